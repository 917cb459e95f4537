//! How the parts of a command are written.

use std::fmt::{self, Display, Formatter, Write, from_fn};

use super::{Creatures, GameOptions, NewGame, TokiOptions, is_blank};
use crate::model::GameKind;
use crate::model::toki::{Action, NoteEdit, Pencil, Spell};

impl Display for Action {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(way) => write!(f, "move {}", way.key()),
            Self::Walk(ways) => {
                f.write_str("move ")?;
                ways.iter().try_for_each(|way| f.write_char(way.key()))
            }
            Self::Start(cell) => write!(f, "start {cell}"),
            Self::Goto(cell) => write!(f, "goto {cell}"),
            Self::Explore => f.write_str("explore"),
            Self::Cast(Spell::Jump(cell)) => write!(f, "spell jump {cell}"),
            Self::Cast(Spell::Reveal(cell)) => write!(f, "spell reveal{}", spaced(*cell)),
            Self::Cast(Spell::Kill(cell)) => write!(f, "spell kill{}", spaced(*cell)),
            Self::Flag(cells) => write!(f, "flag {}", Spaces(cells)),
            Self::Unflag(cells) => write!(f, "unflag {}", Spaces(cells)),
            Self::Sweep(cell) => write!(f, "sweep {cell}"),
        }
    }
}

impl Display for NoteEdit {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (pencil, word, cells) = match self {
            Self::Mark { pencil, is_fokimon, cells } => {
                let named = Some(*pencil).filter(|&it| it != Pencil::First);
                (named, if *is_fokimon { "foki" } else { "safe" }, cells)
            }
            Self::Clear(pencil, cells) => (*pencil, "clear", cells),
        };
        write!(f, "note{} {word}", spaced(pencil.map(|pencil| pencil as usize + 1)))?;
        cells.iter().try_for_each(|cell| write!(f, " {cell}"))
    }
}

/// Each option after a space.
impl Display for NewGame {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        setting(f, "seed", self.seed)?;
        match &self.options {
            GameOptions::Again => Ok(()),
            GameOptions::Level(level) => write!(f, " {level}"),
            GameOptions::Hidden => f.write_str(" hidden"),
            GameOptions::Code(code) => write!(f, " code={code}"),
            GameOptions::Onu { top, hand, deck, is_face_up } => {
                let face = spaced(is_face_up.then_some("faceup"));
                write!(f, " top={top} hand={} deck={}{face}", commas(hand), commas(deck))
            }
            GameOptions::Toki(TokiOptions { creatures, rules, cheat, level }) => {
                spaced(*level).fmt(f)?;
                match creatures {
                    Creatures::Counts(toki, foki) => {
                        setting(f, "toki", *toki).and(setting(f, "foki", *foki))?
                    }
                    Creatures::Cells(toki, foki, start) => {
                        write!(f, " toki={} foki={}", commas(toki), commas(foki))?;
                        setting(f, "start", *start)?
                    }
                    Creatures::Picture(map, spells) => {
                        setting(f, "map", Some(map)).and(setting(f, "spells", *spells))?
                    }
                }
                let cheat = cheat.map(|on| if on { "cheat" } else { "nocheat" });
                write!(f, "{}{}", spaced(*rules), spaced(cheat))
            }
        }
    }
}

fn setting(f: &mut Formatter<'_>, name: &str, value: Option<impl Display>) -> fmt::Result {
    value.map_or(Ok(()), |value| write!(f, " {name}={value}"))
}

/// An optional game, before a space.
pub(super) fn prefixed(game: Option<GameKind>) -> impl Display {
    from_fn(move |f| game.map_or(Ok(()), |game| write!(f, "{game} ")))
}

/// An optional word, after a space.
pub(super) fn spaced(word: Option<impl Display>) -> impl Display {
    from_fn(move |f| word.as_ref().map_or(Ok(()), |word| write!(f, " {word}")))
}

/// A list, with commas and no spaces.
pub(super) fn commas(items: &[impl Display]) -> impl Display {
    from_fn(|f| write_list(f, items, ","))
}

/// A list, with spaces.
pub(crate) struct Spaces<'a, T>(pub(crate) &'a [T]);

impl<T: Display> Display for Spaces<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_list(f, self.0, " ")
    }
}

fn write_list(f: &mut Formatter<'_>, items: &[impl Display], separator: &str) -> fmt::Result {
    let separators = std::iter::once("").chain(std::iter::repeat(separator));
    separators.zip(items).try_for_each(|(separator, item)| write!(f, "{separator}{item}"))
}

/// A file's name, in quotes if it would otherwise be cut short.
pub(super) fn quoted(name: &str) -> String {
    let needs_quotes = name.contains('#') || name.trim_matches(is_blank) != name;
    if needs_quotes { format!("\"{name}\"") } else { name.to_owned() }
}
