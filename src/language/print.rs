//! How the parts of a command are written.

use std::fmt::{self, Display, Formatter, Write};

use super::{Creatures, GameOptions, NewGame, TokiOptions, is_blank};
use crate::model::GameKind;
use crate::model::toki::{Action, Direction, NoteEdit, Pencil, Spell};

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
            Self::Cast(Spell::Reveal(cell)) => write!(f, "spell reveal{}", Spaced(*cell)),
            Self::Cast(Spell::Kill(cell)) => write!(f, "spell kill{}", Spaced(*cell)),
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
        write!(f, "note{} {word}", Spaced(pencil.map(|pencil| pencil as usize + 1)))?;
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
                let face = Spaced(is_face_up.then_some("faceup"));
                write!(f, " top={top} hand={} deck={}{face}", Commas(hand), Commas(deck))
            }
            GameOptions::Toki(TokiOptions { creatures, rules, cheat, level }) => {
                Spaced(*level).fmt(f)?;
                match creatures {
                    Creatures::Counts(toki, foki) => {
                        setting(f, "toki", *toki).and(setting(f, "foki", *foki))?
                    }
                    Creatures::Cells(toki, foki, start) => {
                        write!(f, " toki={} foki={}", Commas(toki), Commas(foki))?;
                        setting(f, "start", *start)?
                    }
                    Creatures::Picture(map, spells) => {
                        setting(f, "map", Some(map)).and(setting(f, "spells", *spells))?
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

/// An optional game, before a space.
pub(super) struct Prefix(pub(super) Option<GameKind>);

impl Display for Prefix {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |game| write!(f, "{game} "))
    }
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
        write_list(f, self.0, ",")
    }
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
pub(super) struct Quoted<'a>(pub(super) &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let name = self.0;
        let needs_quotes = name.contains('#') || name.trim_matches(is_blank) != name;
        if needs_quotes { write!(f, "\"{name}\"") } else { f.write_str(name) }
    }
}
