//! One tab's conversation: a `Repl`, the mode of its table, and what is said besides its replies.

use serde::Deserialize;
use tsify::Tsify;

use super::browser_host::{BrowserHost, GivenFile};
use super::link::{self, Link};
use super::mode::{Mode, Plan, Route};
use super::view::{self, Turn};
use crate::language::{Command, StoreCommand, is_control};
use crate::model::onu::Pick;
use crate::present::phrase::listed;
use crate::present::{question, remedy};
use crate::repl::{Meaning, Repl, Response, Start, Verdict};
use crate::session::Content;
use crate::store::{Export, SessionId};

/// A mode's own controls. No line stands for them, so nothing else can end a mode.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) enum Control {
    BeginPlan,
    PlayPlan,
    LeaveMode,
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

    /// Opens on the session that this tab had before a reload, and on the `lesson` that it was in.
    pub(super) fn open(&mut self, previous: Option<SessionId>, lesson: Option<&str>) -> Turn {
        let mut turn = Turn::of(self.repl.open(&Start::Session(previous), None, &mut self.host));
        if self.return_to(lesson) {
            turn.notice.prose("Welcome back to your lesson.");
        }
        turn
    }

    /// Runs the lines of a `lesson` unseen, and tells whether it is on the table then.
    pub(super) fn return_to(&mut self, lesson: Option<&str>) -> bool {
        for line in lesson.unwrap_or_default().lines() {
            let verdict = self.repl.submit(line, &mut self.host).verdict();
            if verdict != Verdict::Accepted || self.repl.is_asking() {
                self.repl.cancel(&mut self.host);
                break;
            }
        }
        self.mode = Mode::on_arrival(&mut self.repl);
        self.repl.session().lines_of_lesson().is_some()
    }

    pub(super) fn submit(&mut self, text: &str) -> Turn {
        match self.mode.route(text, &self.repl, &mut self.host) {
            Route::Run(line) => {
                self.keep_puzzle_for_after(&line);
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

    /// Takes the games that another tab has played further, if there are any, and says so.
    pub(super) fn catch_up(&mut self) -> Option<Turn> {
        let games = Some(self.repl.catch_up(&mut self.host)).filter(|games| !games.is_empty())?;
        let mut turn = self.idle();
        turn.has_caught_up = games.contains(&self.repl.session().front());
        if turn.has_caught_up {
            self.mode = Mode::on_arrival(&mut self.repl);
        }
        let titles = listed(games.iter().map(|game| game.title()), "and");
        turn.notice.prose(&format!(
            "Your {titles} game was played further in another tab. This is where it stands now."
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
    fn keep_puzzle_for_after(&mut self, line: &str) {
        if self.offers_lesson
            && let Meaning::Commands(commands) = self.repl.meaning(line, &mut self.host)
            && let [Command::Learn(_)] = commands[..]
        {
            let (store, session) = self.repl.store();
            store.set_aside(session);
        }
    }
}
