//! Several moves on one line. Each is settled only when its turn comes.

use std::collections::VecDeque;

use crate::language::Verb;
use crate::model::toki::{Action, Cell, Game};
use crate::session::Session;

/// The moves of a line that are still to be made.
pub(in crate::repl) struct Moves {
    queue: Queue,
    has_begun: bool,
}

enum Queue {
    /// Cells to start on, sweep or go to.
    Cells(VecDeque<Cell>),
    /// Cells to flag or unflag.
    Flags(VecDeque<Cell>),
    Verbs(VecDeque<Verb>),
}

impl Moves {
    pub(super) fn cells(cells: VecDeque<Cell>) -> Self {
        Self { queue: Queue::Cells(cells), has_begun: false }
    }

    pub(super) fn flags(cells: VecDeque<Cell>) -> Self {
        Self { queue: Queue::Flags(cells), has_begun: false }
    }

    pub(super) fn verbs(verbs: VecDeque<Verb>) -> Self {
        Self { queue: Queue::Verbs(verbs), has_begun: false }
    }

    /// The next of them, as the games stand now. Once one has ended the game, there are no more.
    pub(in crate::repl) fn next(&mut self, session: &Session) -> Option<Verb> {
        let is_over = session.game(session.front()).is_some_and(|game| game.status().is_over());
        if std::mem::replace(&mut self.has_begun, true) && is_over {
            return None;
        }
        match &mut self.queue {
            Queue::Cells(cells) => Some(Verb::Toki(tap(cells.pop_front()?, session.toki()))),
            Queue::Flags(cells) => toggle(cells, session.toki()).map(Verb::Toki),
            Queue::Verbs(verbs) => verbs.pop_front(),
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
