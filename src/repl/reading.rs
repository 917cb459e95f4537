//! A line once it has been read: the commands that it stands for, or what stands in their way.

use std::borrow::Cow;

use super::question::{Question, Topic};
use super::shorthand::Moves;
use crate::language::{Command, SourceLine, SyntaxError};
use crate::model::{GameKind, toki};
use crate::session::{Refusal, Session};

pub(super) struct Reading<'a> {
    pub(super) number: usize,
    /// With any abbreviation written out, and after the start of a command that it completes.
    pub(super) text: Cow<'a, str>,
    pub(super) request: Request,
    /// Whether the player has agreed to lose a game by it, or there is no player to ask.
    pub(super) may_drop_games: bool,
    pub(super) origin: Origin,
    /// The prompt and the line to show first, where nobody has just typed it.
    pub(super) echo: Option<(String, String)>,
    pub(super) withdrawn: Option<Box<Withdrawn>>,
    /// The question that a player has answered by it.
    pub(super) answered: Option<Box<Question>>,
}

/// How a line was given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Line,
    /// As the words that the conversation opens on.
    Opening,
    /// By a button, a cell or a key of the page.
    Tap,
}

/// What a line has yet to ask for.
#[derive(Default)]
pub(super) enum Request {
    #[default]
    Nothing,
    Command(Command),
    Moves(Moves),
    Stop(Stop),
    Aside(Aside),
}

/// Why the rest of a line does not run.
pub(super) enum Stop {
    Invalid(SyntaxError),
    /// There is no command if the rest of it was not worth asking for.
    Refused(Option<Command>, Refusal),
    Asked(Box<Question>),
}

/// What a keyboard's line can ask of the screen alone.
#[derive(Clone, Copy)]
pub(super) enum Aside {
    Clear,
    HelpOnShorthands,
    /// To be told that it waits behind a question.
    Wait,
}

/// A question that a line has backed out of.
pub(super) struct Withdrawn {
    pub(super) question: Question,
    /// Whether lines that waited for its answer went with it.
    pub(super) with_lines: bool,
}

impl<'a> Reading<'a> {
    pub(super) fn new(number: usize, text: impl Into<Cow<'a, str>>, request: Request) -> Self {
        let text = text.into();
        Self {
            number,
            text,
            request,
            may_drop_games: false,
            origin: Origin::Line,
            echo: None,
            withdrawn: None,
            answered: None,
        }
    }

    pub(super) fn source(&self) -> SourceLine<'_> {
        SourceLine { number: self.number, text: &self.text }
    }

    /// The next command, as the games stand now.
    pub(super) fn next_command(&mut self, session: &Session) -> Result<Option<Command>, Stop> {
        match &mut self.request {
            Request::Moves(moves) => Ok(moves.next(session).map(Command::from)),
            Request::Aside(_) => Ok(None),
            request => match std::mem::take(request) {
                Request::Command(command) => Ok(Some(command)),
                Request::Stop(stop) => Err(stop),
                _ => Ok(None),
            },
        }
    }

    /// The question that is open once it has come to `stop`. A spell whose target is refused
    /// goes on waiting, or the next cell would be walked onto.
    pub(super) fn question_after<'q>(&'q self, stop: &'q Stop) -> Option<&'q Question> {
        use toki::Refusal::{Exposed, Flagged, OutOfReach};
        match stop {
            Stop::Asked(question) => Some(question),
            Stop::Refused(_, Refusal::Toki(OutOfReach(_) | Flagged(_) | Exposed(_))) => {
                self.answered.as_deref()
            }
            Stop::Refused(..) | Stop::Invalid(_) => None,
        }
    }

    pub(super) fn ask_to_drop(&self, games: Vec<GameKind>, command: Command) -> Box<Question> {
        let topic = Topic::Drop(games, command);
        Box::new(Question { topic, text: self.text.to_string(), line_number: self.number })
    }
}
