//! How the parts of a command are written.

use std::fmt::{self, Display, Formatter, Write};

use super::parser::is_blank;
use super::{Creatures, NewGame, Order, Plan, TokiOptions};
use crate::model::toki::{Action, Direction, Spell};

impl Display for Order {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(game) = self.prefix {
            write!(f, "{game} ")?;
        }
        self.verb.fmt(f)
    }
}

impl Display for Action {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut steps = |directions: &[Direction]| {
            f.write_str("move ")?;
            directions.iter().try_for_each(|direction| f.write_char(direction.key()))
        };
        match self {
            Self::Step(direction) => steps(&[*direction]),
            Self::Walk(directions) => steps(directions),
            Self::Start(cell) => write!(f, "start {cell}"),
            Self::Goto(cell) => write!(f, "goto {cell}"),
            Self::Explore => f.write_str("explore"),
            Self::Cast(Spell::Jump(cell)) => write!(f, "spell jump {cell}"),
            Self::Cast(Spell::Reveal) => f.write_str("spell reveal"),
            Self::Cast(Spell::Kill) => f.write_str("spell kill"),
        }
    }
}

/// Each option after a space.
impl Display for NewGame {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        setting(f, "seed", self.seed)?;
        match &self.plan {
            Plan::Again => Ok(()),
            Plan::Onu { top, hand, deck } => {
                write!(f, " top={top} hand={} deck={}", Commas(hand), Commas(deck))
            }
            Plan::Toki(TokiOptions { creatures, rules, cheat }) => {
                match creatures {
                    Creatures::Counts(toki, foki) => {
                        setting(f, "toki", *toki).and(setting(f, "foki", *foki))?
                    }
                    Creatures::Cells(toki, foki) => {
                        write!(f, " toki={} foki={}", Commas(toki), Commas(foki))?
                    }
                }
                let cheat = cheat.map(|on| if on { "cheat" } else { "nocheat" });
                write!(f, "{}{}", Spaced(*rules), Spaced(cheat))
            }
        }
    }
}

fn setting(f: &mut Formatter<'_>, name: &str, value: Option<impl Display>) -> fmt::Result {
    value.map_or(Ok(()), |value| write!(f, " {name}={value}"))
}

/// An optional word, after a space.
pub(super) struct Spaced<T>(pub(super) Option<T>);

impl<T: Display> Display for Spaced<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |word| write!(f, " {word}"))
    }
}

/// A list, with commas and no spaces.
pub(super) struct Commas<'a, T>(pub(super) &'a [T]);

impl<T: Display> Display for Commas<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let separators = std::iter::once("").chain(std::iter::repeat(","));
        separators.zip(self.0).try_for_each(|(separator, item)| write!(f, "{separator}{item}"))
    }
}

/// A file's name, in quotes if it would otherwise be cut short.
pub(super) struct Quoted<'a>(pub(super) &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let name = self.0;
        let needs_quotes = name.contains('#') || name.trim_matches(is_blank) != name;
        if needs_quotes { write!(f, "\"{name}\"") } else { f.write_str(name) }
    }
}
