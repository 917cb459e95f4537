//! A line once it has been read: the commands that it stands for, or what stands in their way.

use std::borrow::Cow;

use super::shorthand::Moves;
use crate::language::{Command, Expected, Problem, Refusal, SourceLine, SyntaxError, command_span};
use crate::model::GameKind;
use crate::model::toki::SpellKind;
use crate::present::question;
use crate::session::{Policy, Session};
use crate::store::Wanted;

#[derive(Default)]
pub(super) struct Reading<'a> {
    pub(super) number: usize,
    /// With any abbreviation written out, and after the start of a command that it completes.
    pub(super) text: Cow<'a, str>,
    pub(super) request: Request,
    /// What the store is asked for first. Only if it has no such thing does the command run.
    pub(super) wanted: Option<Wanted>,
    /// Whether the player has agreed to lose a game by it, or there is no player to ask.
    pub(super) may_drop_games: bool,
    pub(super) trigger: Trigger,
    /// The prompt and the line to show first, where nobody has just typed it.
    pub(super) echo: Option<Box<(Cow<'static, str>, String)>>,
    pub(super) withdrawn: Option<Box<Withdrawn>>,
    /// The question that a player has answered by it.
    pub(super) answered: Option<Box<Question>>,
}

/// How a line was given.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Trigger {
    #[default]
    Line,
    /// As the words after the program's name.
    Arguments,
    /// By the prompt itself as it opens, to bring a session back. Nothing is shown of it.
    Restore,
    /// By the prompt itself, to greet a player who gave no line.
    FirstScreen { is_back: bool },
}

impl Trigger {
    pub(super) fn is_opening(self) -> bool {
        self != Self::Line
    }
}

/// What a line has yet to ask for.
#[derive(Default)]
pub(super) enum Request {
    #[default]
    Nothing,
    Command(Command),
    Moves(Moves),
    Stop(Stop),
    Screen(ScreenRequest),
}

/// Why the rest of a line does not run.
pub(super) enum Stop {
    Invalid(Box<SyntaxError>),
    /// There is no command if the rest of it was not worth asking for.
    Refused(Option<Box<Command>>, Box<Refusal>),
    Asked(Box<Question>),
}

/// What a keyboard's line can ask of the screen alone.
#[derive(Clone, Copy)]
pub(super) enum ScreenRequest {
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
        Self { number, text: text.into(), request, ..Self::default() }
    }

    pub(super) fn source(&self) -> SourceLine<'_> {
        SourceLine { number: self.number, text: &self.text }
    }

    /// The next command, as the games stand now.
    pub(super) fn next_command(&mut self, session: &Session) -> Result<Option<Command>, Stop> {
        match &mut self.request {
            Request::Moves(moves) => Ok(moves.next(session).map(Command::from)),
            Request::Screen(_) => Ok(None),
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
        match stop {
            Stop::Asked(question) => Some(question),
            Stop::Refused(_, refusal) if refusal.blames_the_cell() => self.answered.as_deref(),
            Stop::Refused(..) | Stop::Invalid(_) => None,
        }
    }

    /// What comes of the `refusal` of `command`. A player is asked for an argument that it lacks.
    pub(super) fn refused(&self, command: Command, refusal: Refusal, policy: Policy) -> Stop {
        match refusal.missing_argument().and_then(Topic::asking_for) {
            Some(topic) if policy.has_shorthands => Stop::ask(topic, self.source()),
            _ => Stop::Refused(Some(Box::new(command)), Box::new(refusal)),
        }
    }

    pub(super) fn ask_to_drop(&self, games: Vec<GameKind>, command: Command) -> Stop {
        Stop::ask(Topic::Drop(games, command, self.wanted.clone()), self.source())
    }
}

impl Stop {
    pub(super) fn ask(topic: Topic, line: SourceLine) -> Self {
        let text = line.text[..command_span(line.text).end].to_owned();
        Self::Asked(Box::new(Question { topic, text, line_number: line.number }))
    }
}

/// A follow-up question, and the line that waits for its answer.
#[derive(Clone, Debug)]
pub(super) struct Question {
    pub(super) topic: Topic,
    /// The line that raised it, as far as it has been typed, and its number.
    pub(super) text: String,
    pub(super) line_number: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Topic {
    Spell,
    Target(SpellKind),
    /// Whether these games, which cannot be stored, may be dropped for this command.
    Drop(Vec<GameKind>, Command, Option<Wanted>),
}

impl Topic {
    /// The question that would supply what a line with `error` lacks.
    pub(super) fn of(error: &SyntaxError) -> Option<Self> {
        let Problem::MissingArgument(expected) = error.problem() else { return None };
        Self::asking_for(expected)
    }

    fn asking_for(argument: Expected) -> Option<Self> {
        match argument {
            Expected::Spell => Some(Self::Spell),
            Expected::Target(spell) => Some(Self::Target(spell)),
            _ => None,
        }
    }
}

impl Question {
    pub(super) fn is_yes_or_no(&self) -> bool {
        matches!(self.topic, Topic::Drop(..))
    }

    pub(super) fn prompt(&self) -> Cow<'static, str> {
        match &self.topic {
            Topic::Spell => question::SPELL_PROMPT.into(),
            Topic::Target(_) => question::TARGET_PROMPT.into(),
            Topic::Drop(games, ..) => format!("{} [y/N] ", question::drop_games(games)).into(),
        }
    }
}
