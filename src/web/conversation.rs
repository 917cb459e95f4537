//! One tab's conversation: a `Repl`, the mode of its table, and what is said besides its replies.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::browser_host::{BrowserHost, GivenFile};
use super::link::{self, Link};
use super::mode::{Mode, Plan, Route};
use super::view::{self, Turn};
use crate::language::{Command, StoreCommand, is_control};
use crate::model::onu::Pick;
use crate::present::{question, remedy};
use crate::repl::{Meaning, Repl, Response, Start, Verdict};
use crate::session::Content;
use crate::store::{Export, SessionId};

/// A mode's own controls. No line stands for them, so a line cannot end a mode by mistake.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) enum Control {
    BeginPlan,
    PlayPlan,
    LeaveMode,
}

/// What a tab has on its table that no save holds, and that a reload must bring back.
#[derive(Serialize, Deserialize, Tsify)]
pub(super) struct Unsaved {
    /// The lines that bring back its lesson.
    lesson: Option<String>,
    /// The spell that is aimed.
    aim: Option<String>,
}

pub(super) struct Conversation {
    pub(super) repl: Repl,
    pub(super) host: BrowserHost,
    pub(super) mode: Mode,
    /// Whether a lesson has been offered for the puzzle on the table, which a link brought.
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
        Unsaved { lesson: self.repl.session().lines_of_lesson(), aim: aim.map(|it| it.to_string()) }
    }

    /// Runs the lines of any lesson unseen, aims again, and tells whether a lesson is on the table.
    pub(super) fn return_to(&mut self, Unsaved { lesson, aim }: Unsaved) -> bool {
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
                self.run(|repl, host| repl.submit(&line, host))
            }
            Route::Plan(picks) => self.plan(&picks),
            Route::Refuse(why) => self.idle().refusing(why),
        }
    }

    pub(super) fn control(&mut self, control: Control) -> Turn {
        if let Control::BeginPlan = control {
            return self.plan(&[]);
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

    /// Loads or imports a file that was picked or dropped. Its name may be a stranger's.
    pub(super) fn load(&mut self, name: &str, bytes: Vec<u8>, is_import: bool) -> Turn {
        let name = name.replace(|letter| letter == '"' || is_control(letter), "_");
        let command = match is_import || Export::is_one(&encoding_rs::UTF_8.decode(&bytes).0) {
            true => Command::Store(StoreCommand::Import(name.clone())),
            false => Command::Load(name.clone()),
        };
        self.host.file = Some(GivenFile { name, bytes });
        self.run(|repl, host| repl.submit_command(command, None, host))
    }

    /// A friend who is sent a puzzle is told its goal, and offered its lesson.
    pub(super) fn follow(&mut self, link: &Link) -> Turn {
        let Some(script) = link.script() else {
            return self.idle().refusing("This link was cut short, or is damaged.");
        };
        self.host.file =
            Some(GivenFile { name: link::NAME.to_owned(), bytes: script.clone().into() });
        let load = Command::Load(link::NAME.to_owned());
        let mut turn = self.run(|repl, host| repl.submit_command(load, Some(&script), host));
        let is_loaded =
            turn.response.replies.iter().any(|(_, it)| matches!(it.content(), Content::Loaded(_)));
        let (store, session) = self.repl.store();
        if let Some(game) = session.game(session.front())
            && is_loaded
            && session.puzzle_in(&script).is_some()
            && store.earlier_result(session).is_none()
        {
            let lesson = store.overview(session, &mut self.host).lesson_for(game.puzzle_kind());
            let offer = lesson.map(|it| format!(" New to it? `{}`.", Command::Learn(it)));
            self.offers_lesson = offer.is_some();
            turn.notice.prose(&format!(
                "{}{}",
                game.puzzle_kind().row().goal,
                offer.unwrap_or_default()
            ));
        }
        turn
    }

    /// Takes the games that another tab has played further. It says so if one is on the table.
    pub(super) fn catch_up(&mut self) -> Option<Turn> {
        let (front, cards) = (self.repl.session().front(), self.repl.session().onu().cloned());
        self.repl.catch_up(&mut self.host).contains(&front).then_some(())?;
        let mut turn = Turn { has_caught_up: true, ..self.idle() };
        let session = self.repl.session();
        let title = session.game(front)?.puzzle_kind().title();
        let ended = match self.mode {
            Mode::Aiming(spell) if Mode::aiming(spell, session).is_none() => {
                " No spell is aimed now."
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
        if let Some(spell) = self.repl.take_aim() {
            self.mode = Mode::Aiming(spell);
        } else if view::moves_the_table(&response) || front != self.repl.session().front() {
            (self.mode, self.offers_lesson) = (Mode::on_arrival(&mut self.repl), false);
        }
        Turn::of(response)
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

    /// The lesson that a link offers must not cost the puzzle that it brought.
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
