//! The commands that open a replay, step through it and leave it.

use std::fmt;

use derive_more::Display;

use super::print::{quoted, spaced};

/// A command for a replay. No script may hold one.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[non_exhaustive]
pub enum ReplayCommand {
    /// Open the script at this place, or else the finished game in front.
    #[display("replay{}", spaced(_0.as_ref()))]
    Open(Option<Place>),
    /// Run this many commands, or else one.
    #[display("next{}", spaced(*_0))]
    Next(Option<usize>),
    /// Take back this many commands, or else one.
    #[display("back{}", spaced(*_0))]
    Back(Option<usize>),
    /// Go to just before the first command at or after this line.
    #[display("until {_0}")]
    Until(usize),
    /// Run to the end.
    #[display("continue")]
    Continue,
    /// Show the lines round the pause.
    #[display("list")]
    List,
    /// End the replay, and play on from its position.
    #[display("take")]
    Take,
    /// End the replay, and bring the player's games back.
    #[display("done")]
    Done,
}

/// A file, and perhaps a line of it, as in `walk.tks:8`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The file's name.
    pub name: String,
    /// Counted from 1. After `learn` it is the number of a lesson.
    pub line: Option<usize>,
}

impl Place {
    /// Reads `NAME` or `NAME:LINE`. An error's `NAME:LINE:COLUMN:` will do too.
    pub(crate) fn of(text: &str) -> Self {
        let (name, line) = match split_number(text.strip_suffix(':').unwrap_or(text)) {
            Some((start, column)) => split_number(start).unwrap_or((start, column)),
            None => return Self { name: text.to_owned(), line: None },
        };
        Self { name: name.to_owned(), line: Some(line) }
    }
}

/// `text` less the `:NUMBER` at its end, and that number.
fn split_number(text: &str) -> Option<(&str, usize)> {
    let (start, digits) = text.rsplit_once(':')?;
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && !start.is_empty()).then(|| (start, digits.parse().unwrap_or(usize::MAX)))
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::of(&self.name).line {
            Some(_) => write!(f, "\"{}\"", self.name)?,
            None => f.write_str(&quoted(&self.name))?,
        }
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}
