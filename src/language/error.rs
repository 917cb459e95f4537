//! Syntax errors: a structured problem, and where in the line it lies.

use std::fmt;
use std::ops::Range;

use strum::{IntoStaticStr, VariantNames};

use super::{CodeFault, Expected};
use crate::model::GameKind;

/// The longest line that is parsed, in bytes.
pub(crate) const MAX_LINE_BYTES: usize = 4096;

/// What is wrong with a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Problem {
    /// The word is no command, or none that may stand here.
    UnknownCommand(Expected),
    /// The line ends too soon.
    MissingArgument(Expected),
    /// The word is not what the command takes.
    BadArgument(Expected),
    /// The command was complete before this word.
    ExtraArgument,
    /// The word belongs to this game, and the line addresses the other.
    WrongGame(GameKind),
    /// An option of `new` is settled twice.
    RepeatedOption,
    /// A position laid by hand for this game lacks a part.
    IncompleteLayout(GameKind),
    /// A script tries to use files, unfinished games, results, lessons or replays.
    NotInScript,
    /// A script goes on after `quit`.
    AfterQuit,
    /// The line is too long to be parsed.
    LineTooLong,
    /// The line holds a NUL byte.
    NotText,
    /// An option of `new` settles what the level beside it would.
    BesideLevel,
    /// `spells=` stands without `map=`.
    #[strum(serialize = "incomplete_layout")]
    SpellsWithoutMap,
    /// The value of `code=` has this fault.
    BadCode(CodeFault),
}

impl Problem {
    /// Whether a replay could never come to a line that has it.
    pub(crate) fn defies_replay(self) -> bool {
        matches!(self, Self::AfterQuit | Self::NotText)
    }
}

/// Why a line is not a command, and where.
///
/// Its message quotes the line as it is: escape it before showing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    problem: Problem,
    line: Box<str>,
    span: Range<usize>,
    /// How many bytes at the start of the line its reader does not see.
    unseen: usize,
}

impl SyntaxError {
    pub(super) fn new(problem: Problem, line: &str, span: Range<usize>) -> Self {
        Self { problem, line: line.into(), span, unseen: 0 }
    }

    /// The same error in a line that lacks its first `bytes`.
    pub(crate) fn without_start(self, bytes: usize) -> Self {
        Self { unseen: self.unseen + bytes, ..self }
    }

    /// The words at fault.
    pub(crate) fn found(&self) -> &str {
        &self.line[self.span.clone()]
    }

    /// Whether the word before the fault is this one.
    pub(super) fn follows(&self, word: &str) -> bool {
        let last = self.line[..self.span.start].split_whitespace().next_back();
        last.is_some_and(|last| last.eq_ignore_ascii_case(word))
    }

    /// The line with `word` in the place of the words at fault, and the bytes that it takes there.
    pub(super) fn mended(&self, word: &str) -> (String, Range<usize>) {
        let Range { start, end } = self.span;
        ([&self.line[..start], word, &self.line[end..]].concat(), start..start + word.len())
    }

    /// What is wrong.
    pub(crate) fn problem(&self) -> Problem {
        self.problem
    }

    /// The bytes of the line at fault; none where something is missing.
    pub fn span(&self) -> Range<usize> {
        let start = self.span.start.saturating_sub(self.unseen);
        start..start + self.span.len()
    }

    /// The stable word for this kind of error.
    pub(crate) fn code(&self) -> &'static str {
        self.problem.into()
    }

    /// What the parser looked for at this place.
    pub(crate) fn expected(&self) -> Option<Expected> {
        match self.problem {
            Problem::UnknownCommand(expected)
            | Problem::MissingArgument(expected)
            | Problem::BadArgument(expected) => Some(expected),
            Problem::ExtraArgument
            | Problem::WrongGame(_)
            | Problem::RepeatedOption
            | Problem::IncompleteLayout(_)
            | Problem::NotInScript
            | Problem::AfterQuit
            | Problem::LineTooLong
            | Problem::NotText
            | Problem::SpellsWithoutMap
            | Problem::BadCode(_)
            | Problem::BesideLevel => None,
        }
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = self.found();
        match self.problem {
            Problem::UnknownCommand(_) if found.eq_ignore_ascii_case("clear") => {
                f.write_str("`clear` only clears the screen, alone on a line at the prompt")
            }
            Problem::UnknownCommand(expected) | Problem::BadArgument(expected) => {
                write!(f, "`{found}` is not {expected}")
            }
            Problem::MissingArgument(expected) => write!(f, "{expected} is missing"),
            Problem::ExtraArgument => write!(f, "the command is complete before `{found}`"),
            Problem::WrongGame(owner) => {
                let owner = owner.title();
                write!(f, "`{found}` belongs to {owner}, and this line is for the other game")
            }
            Problem::RepeatedOption => {
                write!(f, "`{found}` repeats or contradicts an earlier option")
            }
            Problem::IncompleteLayout(GameKind::Toki) => {
                f.write_str("a board laid by hand needs cells for both `toki=` and `foki=`")
            }
            Problem::IncompleteLayout(GameKind::Onu) => {
                f.write_str("a position laid by hand needs `top=`, `hand=` and `deck=`")
            }
            Problem::SpellsWithoutMap => f.write_str("`spells=` is for a lock laid by `map=`"),
            Problem::BadCode(fault) => fault.fmt(f),
            Problem::BesideLevel => write!(f, "`{found}` cannot stand beside a level"),
            Problem::NotInScript => f.write_str(
                "a script cannot use files, unfinished games, results, lessons or replays",
            ),
            Problem::AfterQuit => {
                f.write_str("this command comes after `quit`, so it would never run")
            }
            Problem::LineTooLong => {
                write!(f, "the line is longer than the limit of {MAX_LINE_BYTES} bytes")
            }
            Problem::NotText => {
                f.write_str("the line holds a NUL byte; save the script as UTF-8 text")
            }
        }
    }
}

impl std::error::Error for SyntaxError {}
