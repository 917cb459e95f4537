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

mod background;
mod completion;
mod effect;
mod options;
mod question;
mod reader;
mod reading;
mod recording;
#[cfg(feature = "cli")]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix referees a program"))]
pub(crate) mod referee;
mod renderer;
mod response;
mod shorthand;
mod start;
mod typing;

pub use completion::Completion;
pub use options::{Format, Options, Source};
pub use recording::Recording;
pub use response::{Fault, Response, Verdict};
pub use start::Start;
pub use typing::{Ghost, Typing};

#[cfg(feature = "cli")]
pub(crate) use recording::ScriptEnd;
#[cfg(feature = "web")]
pub(crate) use {effect::Reply, question::Topic};

use self::background::Background;
use self::effect::Effect;
use self::reader::{Input, Reader};
use self::reading::{Origin, Reading, Stop};
use self::renderer::Renderer;
use crate::language::{Command, StoreCommand};
use crate::model::{GameKind, Seed};
use crate::present::greeting;
use crate::session::{self, Flags, Host, Refusal, Session};
use crate::store::{KeptGame, Puzzle, SessionId, Storage, Store};

/// A session, and the conversation about it.
pub struct Repl {
    options: Options,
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
        let mut line = self.reader.read(input, &self.session, &self.options, host);
        let mut replies = Vec::new();
        let stop = loop {
            let command = match line.next_command(&self.session) {
                Ok(Some(command)) => command,
                Ok(None) => break None,
                Err(question_or_error) => break Some(question_or_error),
            };
            let effect = match self.plan(&command, host) {
                Ok(effect) => effect,
                Err(refusal) => break Some(Stop::Refused(Some(command), refusal)),
            };
            let at_risk = if line.may_drop_games { Vec::new() } else { self.keep(&effect) };
            if !at_risk.is_empty() {
                break Some(Stop::Asked(line.ask_to_drop(at_risk, command)));
            }
            let reply = match self.commit(effect, host) {
                Ok(reply) => reply,
                Err(refusal) => break Some(Stop::Refused(Some(command), refusal)),
            };
            self.record(&line, &reply, host);
            let is_taken_back = reply.is_taken_back();
            replies.push((command, reply));
            if is_taken_back {
                break None;
            }
        };
        if let Some(question) = stop.as_ref().and_then(|stop| line.question_after(stop)) {
            self.reader.await_answer(question);
        }
        self.render(&line, replies, stop, host)
    }

    /// Tries `command` on a copy.
    fn plan(&mut self, command: &Command, host: &mut dyn Host) -> Result<Effect, Refusal> {
        if let Command::Store(command) = command {
            return Ok(Effect::Store(Box::new(self.store.plan(command, &self.session, host)?)));
        }
        let effect = self.session.plan(command, host)?;
        if let Some(begun) = self.begun_daily(command, &effect, host) {
            return self.plan(&begun.command(), host);
        }
        match effect {
            effect if effect.lengthens_history() && self.store.is_full() => {
                Err(Refusal::HistoryFull)
            }
            // Text from a pipe may be a stranger's, so it never replaces a file.
            session::Effect::Save { name, .. } if !self.options.at_keyboard() => {
                Ok(Effect::Session(session::Effect::Save { name, replace: false }))
            }
            session::Effect::Load { name, .. } if self.options.at_keyboard() => {
                Ok(Effect::Session(session::Effect::Load { name, needs_game: true }))
            }
            effect => Ok(Effect::Session(effect)),
        }
    }

    /// The try that a player's `daily` goes on with, in place of the fresh game of its `effect`.
    fn begun_daily(
        &mut self,
        command: &Command,
        effect: &session::Effect,
        host: &mut dyn Host,
    ) -> Option<KeptGame> {
        let is_daily = command.order()?.verb.is_daily();
        let (game, journal) =
            (is_daily && self.options.at_keyboard()).then(|| effect.opening())??;
        self.store.try_to_continue(Puzzle::of(game), &journal, &self.session, host)
    }

    /// The try that goes on in place of a link or a paste, if that `script` only names a puzzle.
    fn begun_puzzle(&mut self, script: &str, host: &mut dyn Host) -> Option<KeptGame> {
        let named = self.options.at_keyboard().then(|| session::named_puzzle(script, host))??;
        let (game, journal) = (named.game(named.front())?, named.journal(named.front())?);
        self.store.try_to_continue(Puzzle::of(game), &journal, &self.session, host)
    }

    /// Makes sure that the games which `effect` replaces are stored, and gives any that are not.
    fn keep(&mut self, effect: &Effect) -> Vec<GameKind> {
        self.store.keep(&self.session, |kind| effect.replaces(kind))
    }

    /// Makes `effect` happen, with any file that it needs.
    fn commit(&mut self, effect: Effect, host: &mut dyn Host) -> Result<effect::Reply, Refusal> {
        Ok(match effect {
            Effect::Session(effect) => effect::Reply::Session(self.session.commit(effect, host)?),
            Effect::Store(effect) => effect::Reply::Store(Box::new(self.store.commit(
                *effect,
                &mut self.session,
                host,
            )?)),
        })
    }

    /// Stores the session, before anything of it is shown.
    fn record(&mut self, line: &Reading, reply: &effect::Reply, host: &mut dyn Host) {
        let mut played = reply.of_session();
        // To open a prompt on a game is only to look at it.
        if line.origin == Origin::Opening
            && let Some(kind) = reply.game_begun().filter(|&kind| !self.session.is_tried(kind))
            && self.session.lesson(kind).is_none()
        {
            self.store.choose(kind);
            played = None;
        }
        self.store.record(&self.session, played, host);
    }

    /// Puts all that came of `line` into words, or into JSON.
    fn render(
        &mut self,
        line: &Reading,
        replies: Vec<(Command, effect::Reply)>,
        stop: Option<Stop>,
        host: &mut dyn Host,
    ) -> Response {
        let (session, store) = (&self.session, &mut self.store);
        let mut renderer = Renderer::new(&self.options, session);
        if self.options.at_keyboard() {
            let first = replies.first().map(|(_, reply)| reply);
            renderer = renderer.with_background(Background::read(first, store, session, host));
        }
        renderer.line(line, replies, store.take_warnings(), stop)
    }
}

/// What a front end calls.
impl Repl {
    /// A conversation with no games yet. Its seed is the flags', or else `fallback_seed`.
    pub fn new(flags: Flags, fallback_seed: Seed, options: Options) -> Self {
        let session = Session::new(flags, fallback_seed);
        Self { options, reader: Reader::default(), session, store: Store::none() }
    }

    /// The same, with somewhere to keep games and results. Only a keyboard's lines write there.
    #[must_use]
    pub fn with_storage(self, storage: impl Storage + 'static, id: SessionId) -> Self {
        Self { store: Store::new(Box::new(storage), id, !self.options.at_keyboard()), ..self }
    }

    /// Opens the conversation, with `game` in front if one is given. A player is
    /// greeted and shown a game; a pipe gets none until it asks.
    pub fn open(&mut self, start: &Start, game: Option<GameKind>, host: &mut dyn Host) -> Response {
        self.store.tidy();
        let input = match start {
            Start::Line(text) => Input::OpeningLine(text),
            Start::Script(name) => Input::OpeningCommand(Command::Load(name.clone())),
            Start::Lesson => Input::OpeningCommand(match self.store.done_lessons().first_left() {
                Some(lesson) => Command::Learn(lesson),
                None => Command::Store(StoreCommand::Lessons),
            }),
            Start::Fresh | Start::LastSession | Start::Session(_) => {
                let parts = (&mut self.session, &mut self.store);
                return start::open(start, game, parts, &self.options, host);
            }
        };
        self.session.bring_to_front(game.unwrap_or_default());
        let response = self.run(input, host);
        start::introduce(response, (&self.session, &mut self.store), &self.options, host)
    }

    /// Answers a line, or each line of a paste in turn. It never waits: a
    /// follow-up question is part of the response, and the next line answers it.
    pub fn submit(&mut self, text: &str, host: &mut dyn Host) -> Response {
        let response = if !text.contains('\n') {
            self.run(Input::Typed(text), host)
        } else if let Some(begun) = self.begun_puzzle(text, host) {
            self.run(Input::Command(begun.command()), host)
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
        if self.options.at_keyboard() {
            let is_saved = self.store.close(&self.session);
            renderer.warn(self.store.take_warnings());
            renderer.say(|page| greeting::goodbye(page, is_saved));
        }
        Response { is_last: true, ..cancelled.followed_by(renderer.finish()) }
    }

    /// The games as they stand.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Makes pictures fit this many columns from now on.
    pub fn set_width(&mut self, width: usize) {
        self.options.width = width;
    }

    /// What stands before the next line.
    pub fn prompt(&self) -> String {
        self.reader.prompt(self.session.front())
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
        Some(Typing::new(&self.session, begun, self.options.has_shorthands()))
    }
}

/// What only the page calls, since its engine can be ended and its storage has no lock.
#[cfg(feature = "web")]
impl Repl {
    /// As [`Self::submit`], for the line that a tap stands for.
    pub(crate) fn tap(&mut self, line: &str, host: &mut dyn Host) -> Response {
        let response = self.run(Input::Tapped(line), host);
        self.with_waiting_lines(response, host)
    }

    /// Runs a command that the player gave by other means than a line.
    pub(crate) fn submit_command(&mut self, command: Command, host: &mut dyn Host) -> Response {
        self.run(Input::Command(command), host)
    }

    /// Runs `load`, which gives this `script`. If that only names a puzzle, a try at it goes on.
    pub(crate) fn follow_link(
        &mut self,
        load: Command,
        script: &str,
        host: &mut dyn Host,
    ) -> Response {
        let begun = self.begun_puzzle(script, host);
        self.submit_command(begun.map_or(load, |begun| begun.command()), host)
    }

    /// Carries on from the save of a conversation that was cut off. It is no new try at its games.
    pub(crate) fn take_over(&mut self, script: &str, host: &mut dyn Host) -> Result<(), Refusal> {
        self.session.restore("the session", script, host)?;
        self.store.take_over(&self.session);
        Ok(())
    }

    /// Stores again what another tab has written over, or all if the last writes `are_lost`.
    pub(crate) fn check_store(&mut self, are_lost: bool) -> Response {
        self.store.check(&self.session, are_lost);
        let mut renderer = Renderer::new(&self.options, &self.session);
        renderer.warn(self.store.take_warnings());
        renderer.finish()
    }

    pub(crate) fn overview(&mut self, host: &mut dyn Host) -> crate::store::Overview {
        self.store.overview(&self.session, host)
    }

    /// What the open question is about.
    pub(crate) fn topic(&self) -> Option<&Topic> {
        self.reader.question().map(|question| &question.topic)
    }
}
