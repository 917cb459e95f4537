//! Several moves on one line. Each is settled only when its turn comes.

use std::collections::VecDeque;

use crate::language::Verb;
use crate::model::toki::{Action, Cell, Game};
use crate::session::Session;

/// The moves that are still to be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::repl) enum Moves {
    /// Cells to start on, sweep or go to.
    Cells(VecDeque<Cell>),
    /// Cells to flag or unflag.
    Flags(VecDeque<Cell>),
    Verbs(VecDeque<Verb>),
}

impl Moves {
    /// The next of them, as the games stand now.
    pub(in crate::repl) fn next(&mut self, session: &Session) -> Option<Verb> {
        match self {
            Self::Cells(cells) => Some(Verb::Toki(tap(cells.pop_front()?, session.toki()))),
            Self::Flags(cells) => toggle(cells, session.toki()).map(Verb::Toki),
            Self::Verbs(verbs) => verbs.pop_front(),
        }
    }
}

fn tap(cell: Cell, game: Option<&Game>) -> Action {
    match game.filter(|game| game.position().is_some()) {
        None => Action::Start(cell),
        Some(game) if game.clone().apply(&Action::Sweep(cell), drop).is_ok() => Action::Sweep(cell),
        Some(_) => Action::Goto(cell),
    }
}

/// Takes the cells that need a flag first, since only those can be refused.
fn toggle(cells: &mut VecDeque<Cell>, game: Option<&Game>) -> Option<Action> {
    let (flagged, bare): (Vec<_>, Vec<_>) =
        cells.drain(..).partition(|&cell| game.is_some_and(|game| game.is_flagged(cell)));
    if bare.is_empty() {
        return (!flagged.is_empty()).then_some(Action::Unflag(flagged));
    }
    cells.extend(flagged);
    Some(Action::Flag(bare))
}
