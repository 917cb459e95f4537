//! A game's fields and cells, as `expect` sees them.

use super::Game;
use super::history::History;
use crate::language::{CellState, Comparison, Key, Refusal, Value};
use crate::model::toki::{self, Cell, Mark};

impl Game {
    /// The value of `key`, given its `history` if it has one yet.
    pub(super) fn field(&self, key: Key, history: Option<&History>) -> Value {
        let number = |count: usize| Value::Number(count as i64);
        let (toki, onu) = (self.toki(), self.onu());
        let value = match key {
            Key::Status => Some(Value::Status(self.status())),
            Key::Seed => Some(Value::Number(self.seed().into())),
            Key::Laid => Some(Value::Truth(self.laid_by_hand())),
            Key::Undos => Some(number(history.map_or(0, History::undos))),
            Key::Moves => Some(number(history.map_or(0, History::moves))),
            Key::Hints => Some(number(history.map_or(0, History::hints))),
            Key::Locked => toki.and_then(toki::Game::is_locked).map(Value::Truth),
            Key::Position => toki.and_then(toki::Game::position).map(Value::Cell),
            Key::Collected => toki.map(|game| number(game.collected())),
            Key::Remaining => toki.map(|game| number(game.remaining())),
            Key::Spells => toki.map(|game| number(game.spells())),
            Key::Rules => toki.map(|game| Value::Rules(game.rules())),
            Key::Cheat => toki.map(|game| Value::Truth(game.cheat())),
            Key::Top => onu.map(|game| Value::Cards(vec![game.top()])),
            Key::Hand => onu.and_then(|game| some(game.hand())).map(Value::Cards),
            Key::Deck => onu.map(|game| number(game.deck_size())),
            Key::Level => self.level().map(Value::Level),
            Key::Fokimons => toki.and_then(toki::Game::living_fokimons).map(number),
            Key::Flags => toki.and_then(|game| some(game.flags())).map(Value::Cells),
            Key::Playable => onu.and_then(|game| some(game.playable())).map(Value::Cards),
            Key::Discarded => onu.and_then(|game| some(game.discarded())).map(Value::Cards),
        };
        value.unwrap_or(Value::None)
    }
}

/// The list of `items`, unless there are none.
fn some<T>(items: impl Iterator<Item = T>) -> Option<Vec<T>> {
    Some(items.collect::<Vec<_>>()).filter(|list| !list.is_empty())
}

/// The word that says most of what play has shown of `cell`.
pub(super) fn state_of(game: &toki::Game, cell: Cell) -> CellState {
    match game.shown_map().at(cell) {
        Mark::Unvisited if game.is_flagged(cell) => CellState::Flagged,
        Mark::Unvisited => CellState::Unknown,
        Mark::Revealed => CellState::Revealed,
        Mark::Numbered => CellState::Numbered,
        Mark::Killed => CellState::Killed,
        Mark::Tokimon => CellState::Collected,
        Mark::Empty | Mark::Fokimon => CellState::Visited,
    }
}

/// Refuses unless play has shown `cell` to compare so with what is `expected`.
pub(super) fn expect_cell(
    game: &toki::Game,
    cell: Cell,
    comparison: Comparison,
    expected: CellState,
) -> Result<(), Refusal> {
    game.check_on_grid(&[cell])?;
    let found = match (expected, state_of(game, cell), game.count(cell)) {
        (CellState::Count(_), _, Some(count)) => CellState::Count(count as i64),
        (CellState::Visited, CellState::Collected, _)
        | (CellState::Unknown, CellState::Flagged, _) => expected,
        (_, state, _) => state,
    };
    let holds = match (found, expected) {
        (CellState::Count(found), CellState::Count(expected)) => {
            comparison.holds(&Value::Number(found), &Value::Number(expected))
        }
        _ => comparison == if found == expected { Comparison::Is } else { Comparison::IsNot },
    };
    if holds { Ok(()) } else { Err(Refusal::CellDiffers(cell, comparison, expected, found)) }
}
