//! Several moves on one line. Each is settled only when its turn comes.

use std::collections::VecDeque;

use crate::language::Verb;
use crate::model::toki::{Action, Cell, CellSet, Game};
use crate::session::Session;

/// The moves of a line that are still to be made.
pub(in crate::repl) struct Moves {
    queue: Queue,
    /// Once the first has been made: how many answers of a lock had been played before it.
    answers_played: Option<usize>,
}

enum Queue {
    /// Cells to start on, sweep or go to.
    Cells {
        cells: VecDeque<Cell>,
        /// Those that were open when the line began, or that it has gone to since.
        known: CellSet,
    },
    /// Cells to flag or unflag.
    Flags(VecDeque<Cell>),
    Verbs(VecDeque<Verb>),
}

impl Moves {
    pub(super) fn cells(cells: VecDeque<Cell>) -> Self {
        Self { queue: Queue::Cells { cells, known: CellSet::default() }, answers_played: None }
    }

    pub(super) fn flags(cells: VecDeque<Cell>) -> Self {
        Self { queue: Queue::Flags(cells), answers_played: None }
    }

    pub(super) fn verbs(verbs: VecDeque<Verb>) -> Self {
        Self { queue: Queue::Verbs(verbs), answers_played: None }
    }

    /// The next of them, as the games stand now. Once one has ended the game, there are no more.
    pub(in crate::repl) fn next(&mut self, session: &Session) -> Option<Verb> {
        let is_over = session.game(session.front()).is_some_and(|game| game.status().is_over());
        let played = session.toki().and_then(Game::lock).map_or(0, |lock| lock.ways.len());
        let before = self.answers_played.replace(played);
        // Cells that were typed for one answer could lose on the other.
        let is_rewound = before < Some(played) && matches!(self.queue, Queue::Cells { .. });
        let has_begun = before.is_some();
        if has_begun && (is_over || is_rewound) {
            return None;
        }
        match &mut self.queue {
            Queue::Cells { cells, known } => {
                let visited = session.toki().map(|game| game.view().visited).unwrap_or_default();
                if !has_begun {
                    *known = visited;
                }
                // It was typed as a step, and would now be a sweep into cells that nobody typed.
                cells.retain(|&cell| known.contains(cell) || !visited.contains(cell));
                let place = session.toki().map_or(0, |game| first_in_reach(cells, game));
                let cell = cells.remove(place)?;
                *known = *known | CellSet::from_iter([cell]);
                Some(Verb::Toki(tap(cell, session.toki())))
            }
            Queue::Flags(cells) => toggle(cells, session.toki()).map(Verb::Toki),
            // A count that is too large goes as far as it can.
            Queue::Verbs(verbs) => verbs.pop_front().filter(|verb| match verb {
                Verb::Undo if has_begun => session.can_undo(session.front()),
                Verb::Redo if has_begun => session.can_redo(session.front()),
                _ => true,
            }),
        }
    }

    /// The commands that they most likely stand for, with no game to ask.
    pub(in crate::repl) fn unsettled(self) -> VecDeque<Verb> {
        match self.queue {
            Queue::Cells { cells, .. } => {
                cells.into_iter().map(|cell| Verb::Toki(Action::Goto(cell))).collect()
            }
            Queue::Flags(cells) => [Verb::Toki(Action::Flag(cells.into()))].into(),
            Queue::Verbs(verbs) => verbs,
        }
    }
}

/// The place of the cell to take next. One with no route waits, if the others could give it one.
fn first_in_reach(cells: &VecDeque<Cell>, game: &Game) -> usize {
    let can_wait = |&cell: &Cell| {
        game.obstacle_to(cell).is_some() && game.could_lead_to(cell, cells.iter().copied())
    };
    cells.iter().position(|cell| !can_wait(cell)).unwrap_or(0)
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
