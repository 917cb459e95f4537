//! One line in, one response out: the whole conversation, for any front end.
//!
//! A front end reads a line, hands it to [`Repl::submit`] and shows the
//! [`Response`]. Nothing here waits for input or touches a terminal or a file:
//! the world is handed in, as a [`Host`] and a [`Storage`].
//!
//! ```
//! use tokimon::repl::{Options, Repl, Source};
//! use tokimon::session::{Flags, Sealed};
//!
//! let mut repl = Repl::new(Flags::default(), 7, Options::new(Source::Pipe));
//! repl.submit("start A1", &mut Sealed);
//! repl.submit("jump", &mut Sealed);
//! assert_eq!(repl.prompt(), "where> ");
//! let response = repl.submit("B2", &mut Sealed);
//! assert!(response.page().to_string().contains("You caught a Tokimon at B2"));
//! ```
//!
//! To follow a line through, begin at `Repl::run` in this file.

mod completion;
mod options;
mod reader;
mod reading;
#[cfg(feature = "cli")]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix referees a program"))]
pub(crate) mod referee;
mod renderer;
mod response;
mod script_runner;
mod shorthand;
#[cfg(feature = "web")]
mod tab;
mod typing;

pub use completion::Completion;
pub use options::{Format, Options, Source, Start};
pub use response::{Fault, Response, Verdict};
pub use script_runner::ScriptRunner;
pub use typing::{Ghost, Typing};

#[cfg(feature = "cli")]
pub(crate) use script_runner::ScriptEnd;
#[cfg(feature = "web")]
pub(crate) use tab::Meaning;

use self::reader::{Context, Input, Reader};
use self::reading::{Reading, Trigger};
use self::renderer::{Lookups, Renderer};
use crate::language::{Command, Refusal, StoreCommand, Verb};
use crate::model::{GameKind, Seed};
use crate::present::greeting;
use crate::session::{self, Content, Flags, Host, Policy, Reply, Session};
use crate::store::{Effect, SessionId, Storage, Store, Wanted};

const NO_SESSION: &str = "there is no session to resume";

/// A session, and the conversation about it.
pub struct Repl {
    options: Options,
    policy: Policy,
    reader: Reader,
    session: Session,
    store: Store,
}

/// The way of a line.
impl Repl {
    /// Takes one line through every stage, whether a person, a program or a script gave it.
    ///
    /// A list of cells is several commands, and each depends on the move before it.
    fn run(&mut self, input: Input, host: &mut dyn Host) -> Response {
        self.store.retry(&self.session);
        let context = &mut Context { session: &self.session, policy: self.policy, host };
        let mut line = self.reader.read(input, context);
        let mut replies = Vec::new();
        let stop = loop {
            let command = match line.next_command(&self.session) {
                Ok(Some(command)) => command,
                Ok(None) => break None,
                Err(question_or_error) => break Some(question_or_error),
            };
            let effect = match self.plan(&command, line.wanted.as_ref(), host) {
                Ok(effect) => effect,
                Err(refusal) => break Some(line.refused(command, refusal, self.policy)),
            };
            if !line.may_drop_games
                && let Some(at_risk) = self.store.protect(&effect, &self.session)
            {
                break Some(line.ask_to_drop(at_risk, command));
            }
            let reply = match self.commit(effect, host) {
                Ok(reply) => reply,
                Err(refusal) => break Some(line.refused(command, refusal, self.policy)),
            };
            self.store.persist(&reply, line.trigger.is_opening(), &self.session, host);
            // The moves that were typed after one that a lesson takes back make no sense.
            let is_taken_back = matches!(reply.content(), Content::TakenBack(_));
            replies.push((command, reply));
            if is_taken_back {
                break None;
            }
        };
        if let Some(question) = stop.as_ref().and_then(|stop| line.question_after(stop)) {
            self.reader.await_answer(question);
        }
        let lookups = self.look_up(&line, replies.first().map(|(_, reply)| reply), host);
        Renderer::new(&self.options, &self.session).line(&line, replies, stop, lookups)
    }

    /// What `command` would do, unless the store has what is `wanted` in its place.
    fn plan(
        &mut self,
        command: &Command,
        wanted: Option<&Wanted>,
        host: &mut dyn Host,
    ) -> Result<Effect, Refusal> {
        self.session.admit(command)?;
        if let Some(wanted) = wanted
            && let Some(adoption) = self.store.find(wanted, &self.session, host)?
        {
            return Ok(Effect::Session(session::Effect::Adopt(Box::new(adoption))));
        }
        if let Command::Store(command) = command {
            return self.store.plan(command, &self.session, host);
        }
        let effect = self.session.plan(command, self.policy, host)?;
        self.store.check_room(&effect)?;
        Ok(Effect::Session(effect))
    }

    /// Makes `effect` happen. Only the session changes the games.
    fn commit(&mut self, effect: Effect, host: &mut dyn Host) -> Result<Reply, Refusal> {
        let effect = self.store.commit(effect, &self.session, host)?;
        self.session.commit(effect, host)
    }

    /// What the store has to add to a line whose `first` command gave this reply.
    fn look_up(&mut self, line: &Reading, first: Option<&Reply>, host: &mut dyn Host) -> Lookups {
        let (session, store, mut lookups) = (&self.session, &mut self.store, Lookups::default());
        if self.policy.has_player && line.trigger != Trigger::Restore && session.replay().is_none()
        {
            if let Some(reply) = first.filter(|reply| reply.only_shows_a_game()) {
                let is_fresh = !session.is_tried(session.front());
                let is_first_screen = matches!(line.trigger, Trigger::FirstScreen { .. });
                if is_fresh && (reply.change.is_some() || is_first_screen) {
                    lookups.earlier_try = store.earlier_try(session).map(Box::new);
                }
                let opens_on_a_game = matches!(reply.change, Some(session::Change::Opened(_)));
                if is_first_screen || opens_on_a_game && line.trigger == Trigger::Arguments {
                    lookups.overview = Some(Box::new(store.overview(session, host)));
                }
                lookups.earlier_result = store.earlier_result(session).map(Box::new);
            }
            lookups.scorecard = store.scorecard(session, host).map(Box::new);
        }
        Lookups { warnings: store.take_warnings(), ..lookups }
    }
}

/// What a front end calls.
impl Repl {
    /// A conversation with no games yet. Its seed is the flags', or else `fallback_seed`.
    pub fn new(flags: Flags, fallback_seed: Seed, options: Options) -> Self {
        let (session, policy) = (Session::new(flags, fallback_seed), options.policy());
        Self { options, policy, reader: Reader::default(), session, store: Store::none() }
    }

    /// The same, with somewhere to store games and results. Only a keyboard's lines write there.
    #[must_use]
    pub fn with_storage(self, storage: impl Storage + 'static, id: SessionId) -> Self {
        Self { store: Store::new(Box::new(storage), id, self.policy.persists), ..self }
    }

    /// Opens the conversation, with `game` in front if one is given. A player is
    /// greeted and shown a game; a pipe gets none until it asks.
    pub fn open(&mut self, start: &Start, game: Option<GameKind>, host: &mut dyn Host) -> Response {
        self.store.tidy();
        let wanted = match start {
            Start::LastSession => Some(Wanted::LastSession),
            Start::Session(id) => id.clone().map(Wanted::Session),
            Start::Fresh | Start::Line(_) | Start::Script(_) | Start::Lesson => None,
        };
        let front = |wanted| {
            Input::Command(Command::Front(game.unwrap_or_default()), wanted, Trigger::Restore)
        };
        let mut response = self.run(front(wanted), host);
        let is_back = response.replies.iter().any(|(_, reply)| reply.change.is_some());
        if is_back && game.is_some() {
            response = response.followed_by(self.run(front(None), host));
        }
        let argument = |command| Input::Command(command, None, Trigger::Arguments);
        let input = match start {
            Start::Line(text) => Input::OpeningLine(text),
            Start::Script(name) => argument(Command::Load(name.clone())),
            Start::Lesson => {
                let next = self.store.done_lessons().first_left();
                argument(next.map_or(StoreCommand::Lessons.into(), Command::Learn))
            }
            Start::Fresh | Start::LastSession | Start::Session(_) => {
                return self.first_screen(response, start, is_back, host);
            }
        };
        response.replies.clear();
        let response = response.followed_by(self.run(input, host));
        let only_asks = |(command, _): &(Command, Reply)| {
            use StoreCommand::{Calendar, Saves, Stats};
            matches!(command, Command::Store(Stats | Saves { .. } | Calendar(_)))
        };
        let is_last =
            response.verdict() != Verdict::Accepted || response.replies.iter().any(only_asks);
        Response { is_last: is_last || response.is_last, ..response }
    }

    /// What follows the `response` to a `start` that has no line of its own.
    fn first_screen(
        &mut self,
        mut response: Response,
        start: &Start,
        is_back: bool,
        host: &mut dyn Host,
    ) -> Response {
        let has_game = self.session.game(self.session.front()).is_some();
        if self.policy.has_player && (has_game || !matches!(start, Start::Session(_))) {
            let show = Input::Command(Verb::Show.into(), None, Trigger::FirstScreen { is_back });
            response = response.followed_by(self.run(show, host));
        }
        // Last, since a greeting and a board fill the screen.
        let mut renderer = Renderer::new(&self.options, &self.session);
        match *start == Start::LastSession && !is_back {
            true if self.policy.has_player => renderer.warn(&[NO_SESSION.to_owned()]),
            true => renderer.error(NO_SESSION),
            false => {}
        }
        Response { replies: Vec::new(), ..response.followed_by(renderer.finish()) }
    }

    /// Answers a line, or each line of a paste in turn. It never waits: a
    /// follow-up question is part of the response, and the next line answers it.
    pub fn submit(&mut self, text: &str, host: &mut dyn Host) -> Response {
        let response = if !text.contains('\n') {
            self.run(Input::Typed(text), host)
        } else if self.policy.continues_puzzles
            && self.session.replay().is_none()
            && let Some((order, puzzle)) = self.session.puzzle_in(text)
            && self.store.knows(&puzzle, &self.session)
        {
            let wanted = Some(Wanted::Puzzle(puzzle));
            self.run(Input::Command(Command::Game(order), wanted, Trigger::Line), host)
        } else {
            self.reader.queue(text);
            Renderer::new(&self.options, &self.session).finish()
        };
        self.with_waiting_lines(response, host)
    }

    /// `response`, and then those to the lines that were pasted or typed ahead.
    fn with_waiting_lines(&mut self, mut response: Response, host: &mut dyn Host) -> Response {
        while let Some(line) = self.reader.next_waiting() {
            if !response.is_last() && !host.is_interrupted() {
                response = response.followed_by(self.run(Input::Waited(&line), host));
            }
        }
        response
    }

    /// Drops the open question, if there is one, as Ctrl-C does.
    pub fn cancel(&mut self, host: &mut dyn Host) -> Response {
        self.run(Input::Cancel, host)
    }

    /// Ends the conversation. The response says that a player's games are saved only if they are.
    pub fn close(&mut self, host: &mut dyn Host) -> Response {
        let cancelled = self.cancel(host);
        let mut renderer = Renderer::new(&self.options, &self.session);
        if self.policy.has_player {
            let is_saved = self.store.close(&self.session);
            renderer.warn(&self.store.take_warnings());
            renderer.say(|out| greeting::goodbye(out, is_saved));
        }
        Response { is_last: true, ..cancelled.followed_by(renderer.finish()) }
    }

    /// The games as they stand. During a replay, its position is [`Session::shown`].
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Makes pictures fit this many columns from now on.
    pub fn set_width(&mut self, width: usize) {
        self.options.width = width;
    }

    /// What stands before the next line.
    pub fn prompt(&self) -> String {
        self.reader.prompt(&self.session).into_owned()
    }

    /// Whether the next line will be taken as the answer to a question.
    pub fn is_asking(&self) -> bool {
        self.reader.question().is_some()
    }

    /// Help with typing the next line, unless that is a mere yes or no.
    pub fn typing(&self) -> Option<Typing> {
        let begun = match self.reader.question() {
            None => String::new(),
            Some(question) if question.is_yes_or_no() => return None,
            Some(question) => format!("{} ", question.text),
        };
        Some(Typing::new(&self.session, begun, self.policy.has_shorthands))
    }
}
