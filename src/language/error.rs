//! Syntax errors: a structured problem, and where in the line it lies.

use std::fmt;
use std::ops::Range;

use strum::{IntoStaticStr, VariantNames};

use super::{Entry, Expected, MAX_LINE_BYTES, parse};
use crate::model::GameKind;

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
    /// A script tries to `save` or `load`.
    NotInScript,
    /// A script goes on after `quit`.
    AfterQuit,
    /// The line is longer than [`MAX_LINE_BYTES`].
    LineTooLong,
    /// The line holds a NUL byte.
    NotText,
}

/// Why a line is not a command, and where.
///
/// Its message quotes the line as it is: escape it before showing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    problem: Problem,
    start: usize,
    found: String,
}

impl SyntaxError {
    pub(super) fn new(problem: Problem, line: &str, span: Range<usize>) -> Self {
        Self { problem, start: span.start, found: line[span].to_owned() }
    }

    /// The same error in a line that lacks its first `bytes`.
    #[cfg(feature = "cli")]
    pub(crate) fn without_start(self, bytes: usize) -> Self {
        Self { start: self.start.saturating_sub(bytes), ..self }
    }

    /// What is wrong.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// The bytes of the line at fault; none where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.found.len()
    }

    /// The stable word for this kind of error.
    pub fn code(&self) -> &'static str {
        self.problem.into()
    }

    /// What the parser looked for at this place.
    pub fn expected(&self) -> Option<Expected> {
        match self.problem {
            Problem::UnknownCommand(expected)
            | Problem::MissingArgument(expected)
            | Problem::BadArgument(expected) => Some(expected),
            _ => None,
        }
    }

    /// The valid word nearest to the one found, if one is near.
    pub fn suggestion(&self) -> Option<String> {
        let expected = self.expected()?;
        let is_misplaced =
            matches!(expected, Expected::GameCommand(_)) && Entry::find(&self.found).is_some();
        if self.found.is_empty() || is_misplaced {
            return None;
        }
        let found = self.found.to_lowercase();
        let distance = |word: &str| strsim::damerau_levenshtein(&found, word.trim_end_matches('='));
        let slips_allowed = found.chars().count().div_ceil(3).min(3);
        // Cells and cards are all a slip apart, so the nearest would be a guess.
        let words =
            expected.words().into_iter().filter(|word| word.starts_with(char::is_lowercase));
        let nearest = words
            .filter(|word| distance(word) <= slips_allowed || word.starts_with(&found))
            .min_by_key(|word| distance(word));
        nearest.or_else(|| {
            let walk = format!("move {found}");
            (expected == Expected::Command && parse(&walk).is_ok()).then_some(walk)
        })
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = &self.found;
        match self.problem {
            Problem::UnknownCommand(expected) | Problem::BadArgument(expected) => {
                write!(f, "`{found}` is not {expected}")
            }
            Problem::MissingArgument(expected) => write!(f, "{expected} is missing"),
            Problem::ExtraArgument => write!(f, "the command is complete before `{found}`"),
            Problem::WrongGame(owner) => {
                write!(
                    f,
                    "`{found}` belongs to {}, and this line is for the other game",
                    owner.title()
                )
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
            Problem::NotInScript => f.write_str("a script cannot read or write files"),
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
