//! One tab's conversation: a `Repl`, the mode of its table, and what is said besides its replies.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::browser_host::{BrowserHost, GivenFile};
use super::link::{self, Link};
use super::mode::{Mode, Plan, Route, Stops};
use super::view::{self, Turn};
use crate::language::{Command, Place, ReplayCommand, StoreCommand, is_control, parse};
use crate::model::PuzzleKind;
use crate::model::onu::Pick;
use crate::model::toki::Pencil;
use crate::present::{question, remedy};
use crate::repl::{Meaning, Repl, Response, Start, Verdict};
use crate::session::{Content, Game, Motion, Replay};
use crate::store::{Export, SessionId};

/// A mode's own controls. No line stands for them, so a line cannot end a mode by mistake.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) enum Control {
    BeginPlan,
    PlayPlan,
    FirstPencil,
    SecondPencil,
    LeaveMode,
    /// Move a replay's slider to this step.
    Seek(usize),
}

/// What a file that was picked or dropped is for.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) enum FileUse {
    Load,
    Import,
    Replay,
    Learn,
}

/// A file that begins no game within so many commands is taken for no script.
const MOST_COMMANDS_BEFORE_A_GAME: usize = 100;

/// What a tab has on its table that no save holds, and that a reload must bring back.
#[derive(Serialize, Deserialize, Tsify)]
pub(super) struct Unsaved {
    /// The lines that bring back its lesson.
    lesson: Option<String>,
    /// If that is the player's own, the name of its file, and from the next line on its text.
    file: Option<String>,
    /// The spell that is aimed.
    aim: Option<String>,
}

pub(super) struct Conversation {
    pub(super) repl: Repl,
    pub(super) host: BrowserHost,
    pub(super) mode: Mode,
    /// Whether a lesson has been offered for the puzzle on the table.
    offers_lesson: bool,
}

impl Conversation {
    pub(super) fn new(repl: Repl, host: BrowserHost) -> Self {
        Self { repl, host, mode: Mode::Playing, offers_lesson: false }
    }

    /// Opens on the session that this tab had before a reload, and on what was `unsaved` in it.
    pub(super) fn open(&mut self, previous: Option<SessionId>, unsaved: Unsaved) -> Turn {
        let mut turn = Turn::of(self.repl.open(&Start::Session(previous), None, &mut self.host));
        // Another tab may have played this puzzle in a file of its own.
        self.repl.catch_up(&mut self.host);
        if self.return_to(unsaved) {
            turn.notice.prose("Welcome back to your lesson.");
        }
        turn
    }

    pub(super) fn unsaved(&self) -> Unsaved {
        let aim = if let Mode::Aiming(spell) = self.mode { spell } else { None };
        let session = self.repl.session();
        let file = session.lesson_file().map(|it| format!("{}\n{}", it.name, it.text));
        Unsaved { lesson: session.lines_of_lesson(), file, aim: aim.map(|it| it.to_string()) }
    }

    /// Runs the lines of any lesson unseen, aims again, and tells whether a lesson is on the table.
    pub(super) fn return_to(&mut self, Unsaved { lesson, file, aim }: Unsaved) -> bool {
        let file = file.as_ref().and_then(|it| it.split_once('\n'));
        self.host.file =
            file.map(|(name, text)| GivenFile { name: name.into(), bytes: text.into() });
        for line in lesson.unwrap_or_default().lines() {
            let verdict = self.repl.submit(line, &mut self.host).verdict();
            if verdict != Verdict::Accepted || self.repl.is_asking() {
                self.repl.cancel(&mut self.host);
                break;
            }
        }
        let aim =
            aim.and_then(|spell| Mode::aiming(Some(spell.parse().ok()?), self.repl.session()));
        self.mode = aim.unwrap_or_else(|| Mode::on_arrival(&mut self.repl));
        self.repl.session().lines_of_lesson().is_some()
    }

    pub(super) fn submit(&mut self, text: &str) -> Turn {
        match self.mode.route(text, &self.repl, &mut self.host) {
            Route::Run(line) => {
                self.set_aside_for_lesson(&line);
                // The next lesson is read from the same file, which nobody should pick again.
                if let (None, Some(it)) = (&self.host.file, self.repl.session().lesson_file()) {
                    let (name, bytes) = (it.name.clone(), it.text.clone().into());
                    self.host.file = Some(GivenFile { name, bytes });
                }
                let mut turn = self.run(|repl, host| repl.submit(&line, host));
                // One wrong tap loses a lock, so a newcomer should not meet it unwarned.
                if self.has_begun_first_lock(&turn.response) {
                    self.introduce(&mut turn);
                }
                turn
            }
            Route::Plan(picks) => self.plan(&picks),
            Route::Refuse(why) => self.idle().refusing(why),
        }
    }

    pub(super) fn control(&mut self, control: Control) -> Turn {
        let line = match (control, &self.mode) {
            (Control::LeaveMode, Mode::Replaying(_)) => Some(ReplayCommand::Done),
            (Control::Seek(step), Mode::Replaying(it)) => {
                Some(ReplayCommand::Until(it.line_of(step)))
            }
            (Control::Seek(_), _) | (_, Mode::Replaying(_)) => return self.idle(),
            (Control::BeginPlan, _) => return self.plan(&[]),
            (Control::FirstPencil, _) => return self.take_pencil(Pencil::First),
            (Control::SecondPencil, _) => return self.take_pencil(Pencil::Second),
            (Control::PlayPlan | Control::LeaveMode, _) => None,
        };
        if let Some(line) = line {
            return self.submit(&line.to_string());
        }
        let left = std::mem::replace(&mut self.mode, Mode::Playing);
        if left.plan().is_some() {
            let (store, session) = self.repl.store();
            store.keep_plan(None, session);
        }
        if let (Control::PlayPlan, Some(cards)) = (control, left.plan().and_then(Plan::names)) {
            return self.submit(&cards);
        }
        let mut turn = self.idle();
        if let Mode::Aiming(_) = left {
            question::no_spell_cast(&mut turn.notice);
        }
        turn
    }

    /// Takes a file that was picked or dropped. Its name may be a stranger's.
    pub(super) fn load(&mut self, name: &str, bytes: Vec<u8>, purpose: FileUse) -> Turn {
        let name = name.replace(|letter| letter == '"' || is_control(letter), "_");
        let import = Command::Store(StoreCommand::Import(name.clone()));
        let place = Place { name: name.clone(), line: None };
        let command = match purpose {
            FileUse::Replay => Command::Replay(ReplayCommand::Open(Some(place))),
            FileUse::Learn => Command::LearnFile(place),
            FileUse::Load if !Export::is_one(&encoding_rs::UTF_8.decode(&bytes).0) => {
                Command::Load(name.clone())
            }
            FileUse::Load | FileUse::Import => import,
        };
        if !command.only_looks() {
            self.leave_replay();
        }
        self.host.file = Some(GivenFile { name, bytes });
        self.run(|repl, host| repl.submit_command(command, None, host))
    }

    /// A friend who is sent a puzzle is told its goal, and offered its lesson.
    pub(super) fn follow(&mut self, link: &Link) -> Turn {
        let Some(script) = link.script() else {
            return self.idle().refusing("This link was cut short, or is damaged.");
        };
        self.leave_replay();
        self.host.file =
            Some(GivenFile { name: link::NAME.to_owned(), bytes: script.clone().into() });
        let load = Command::Load(link::NAME.to_owned());
        let mut turn = self.run(|repl, host| repl.submit_command(load, Some(&script), host));
        let is_loaded =
            turn.response.replies.iter().any(|(_, it)| matches!(it.content(), Content::Loaded(_)));
        let (store, session) = self.repl.store();
        if is_loaded
            && session.puzzle_in(&script).is_some()
            && store.earlier_result(session).is_none()
        {
            self.introduce(&mut turn);
        }
        turn
    }

    /// Tells the goal of the puzzle on the table, and offers its lesson to one who is new to it.
    fn introduce(&mut self, turn: &mut Turn) {
        let (store, session) = self.repl.store();
        let Some(kind) = session.game(session.front()).map(Game::puzzle_kind) else { return };
        let lesson = store.overview(session, &mut self.host).lesson_for(kind);
        let offer = lesson.map(|it| format!(" New to it? `{}`.", Command::Learn(it)));
        self.offers_lesson = offer.is_some();
        turn.notice.prose(&format!("{}{}", kind.row().goal, offer.unwrap_or_default()));
    }

    /// Takes the games that another tab has played further. It says so if one is on the table.
    pub(super) fn catch_up(&mut self) -> Option<Turn> {
        let (front, cards) = (self.repl.session().front(), self.repl.session().onu().cloned());
        let is_on_show = self.repl.session().replay().is_none();
        (self.repl.catch_up(&mut self.host).contains(&front) && is_on_show).then_some(())?;
        let mut turn = Turn { has_caught_up: true, ..self.idle() };
        let session = self.repl.session();
        let title = session.game(front)?.puzzle_kind().title();
        let ended = match self.mode {
            Mode::Aiming(spell) if Mode::aiming(spell, session).is_none() => {
                " No spell is aimed now."
            }
            Mode::Pencilling(it) if Mode::pencilling(it, session).is_none() => {
                " Your pencil is put away."
            }
            Mode::Planning(_) if session.onu() != cards.as_ref() => " Your plan is closed.",
            _ => "",
        };
        if !ended.is_empty() || matches!(self.mode, Mode::Playing) {
            self.mode = Mode::on_arrival(&mut self.repl);
        }
        turn.notice.prose(&format!(
            "Your {title} game was played further in another tab. This is where it stands now.{ended}"
        ));
        Some(turn)
    }

    /// A turn in which no line runs.
    pub(super) fn idle(&mut self) -> Turn {
        Turn::of(self.repl.warnings())
    }

    /// Lets the `Repl` answer. The mode lasts, unless its game has moved or left the table.
    fn run(&mut self, answer: impl FnOnce(&mut Repl, &mut BrowserHost) -> Response) -> Turn {
        let front = self.repl.session().front();
        let response = answer(&mut self.repl, &mut self.host);
        if self.repl.session().replay().is_some() {
            return self.in_replay(response);
        } else if let Some(spell) = self.repl.take_aim() {
            self.mode = Mode::Aiming(spell);
        } else if view::moves_the_table(&response) || front != self.repl.session().front() {
            (self.mode, self.offers_lesson) = (Mode::on_arrival(&mut self.repl), false);
        }
        Turn::of(response)
    }

    /// Follows a `response` that leaves a replay open. The table has nothing to draw until that
    /// has come to a game, so it is run on so far.
    fn in_replay(&mut self, mut response: Response) -> Turn {
        let mut steps = response.replies.iter().filter_map(|(_, reply)| reply.step());
        let is_new = steps.any(|step| step.motion == Motion::Opened);
        let has_game = |repl: &Repl| repl.session().replay().is_some_and(Replay::has_game);
        for _ in 0..MOST_COMMANDS_BEFORE_A_GAME {
            let is_at_end = self.repl.session().replay().and_then(Replay::next_line).is_none();
            if has_game(&self.repl) || is_at_end {
                break;
            }
            let next = Command::Replay(ReplayCommand::Next(None));
            response = response.followed_by(self.repl.submit_command(next, None, &mut self.host));
        }
        match self.repl.session().replay() {
            _ if !has_game(&self.repl) => {
                self.leave_replay();
                return self.idle().refusing("That file holds no game to replay.");
            }
            Some(replay) if is_new => self.mode = Mode::Replaying(Stops::of(replay)),
            Some(_) | None => {}
        }
        let is_answered =
            response.replies.last().and_then(|(_, it)| it.step()?.last.as_ref()).is_some();
        let is_check = is_answered
            && (self.repl.session().replay().and_then(Replay::last_command)).is_some_and(|line| {
                parse(line.text).is_ok_and(|it| it.is_some_and(|it| it.is_assertion()))
            });
        let mut turn = Turn::of(response);
        if is_check {
            turn.notice.prose("The script checks the game here, and all is as it expects.");
        }
        turn
    }

    /// Ends any replay unseen, to make way for a file or a link.
    fn leave_replay(&mut self) {
        if self.repl.session().replay().is_some() {
            self.repl.submit_command(Command::Replay(ReplayCommand::Done), None, &mut self.host);
            self.mode = Mode::on_arrival(&mut self.repl);
        }
    }

    fn take_pencil(&mut self, pencil: Pencil) -> Turn {
        if let (Mode::Playing | Mode::Pencilling(_), Some(mode)) =
            (&self.mode, Mode::pencilling(pencil, self.repl.session()))
        {
            self.mode = mode;
        }
        self.idle()
    }

    fn plan(&mut self, picks: &[Pick]) -> Turn {
        let (store, session) = self.repl.store();
        let planned = Plan::of(picks, self.mode.plan().map_or(&[], |plan| &plan.line), session);
        planned.iter().for_each(|plan| store.keep_plan(plan.names(), session));
        let mut turn = self.idle();
        match planned {
            Ok(plan) => {
                turn.has_planned = true;
                self.mode = Mode::Planning(Box::new(plan));
            }
            Err(refusal) => remedy::tap::write(&mut turn.notice, &refusal, self.repl.session()),
        }
        turn
    }

    fn has_begun_first_lock(&mut self, response: &Response) -> bool {
        let (store, session) = self.repl.store();
        let game = session.ordinary_game(session.front()).filter(|_| session.replay().is_none());
        response.replies.last().is_some_and(|(_, reply)| reply.game_begun().is_some())
            && game.is_some_and(|game| game.puzzle_kind() == PuzzleKind::Lock)
            && store.overview(session, &mut self.host).lesson_for(PuzzleKind::Lock).is_some()
    }

    /// The lesson that is offered must not cost the puzzle on the table.
    fn set_aside_for_lesson(&mut self, line: &str) {
        if self.offers_lesson
            && let Meaning::Commands(commands) = self.repl.meaning(line, &mut self.host)
            && let [Command::Learn(_)] = commands[..]
        {
            let (store, session) = self.repl.store();
            store.set_aside(session);
        }
    }
}
