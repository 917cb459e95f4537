//! The rules of a quest: aimed spells, ground that opens by itself, and boards from a book.
//!
//! Saves replay these moves, so what they do is frozen. So are the book, and a seed's board in it.

mod fairness;
#[cfg(any(feature = "cli", test))]
pub(crate) mod generator;
pub(super) mod knowledge;

use super::moves::Turn;
use super::rules::{Quantity, RuleSet};
use super::{Board, Cast, Cell, CellSet, Event, Game, Refusal, Spell, SpellKind, classic};
use crate::model::{Level, Seed, Status};

pub(super) const RULES: RuleSet = RuleSet {
    has_counts: true,
    shows_tokimons: true,
    needs_spells: true,
    casts_need_targets: true,
    catches_earn_spells: true,
    needed_level: Some(Level::Easy),
    always_opens: true,
    spells: 1,
    tokimons: Quantity { allowed: 3..=5, usual: 3 },
    fokimons: Quantity { allowed: 16..=24, usual: 16 },
    level_creatures: |level| Some(creatures(level)),
    lay,
    reach: |_, visited, _| visited.grown(),
    open: |turn, _| open_ground(turn, plainly_safe),
    cast,
    grade: |game, start| Some(fairness::grade(&Quest { board: game.board, start })),
    ..classic::RULES
};

fn lay(game: &mut Game) -> Option<Cell> {
    let Quest { board, start } = Quest::of(game.level()?, game.seed());
    game.board = board;
    Some(start)
}

fn cast(turn: &mut Turn, _here: Cell, spell: Spell) -> Result<(), Refusal> {
    let Cast { spell, at } = spend(turn, spell)?;
    match spell {
        SpellKind::Jump => turn.jump(at),
        SpellKind::Kill => kill(turn, at),
        SpellKind::Reveal => reveal(turn, at),
    }
    Ok(())
}

/// Takes a spell from the player, if it can be aimed as they ask.
pub(super) fn spend(turn: &mut Turn, spell: Spell) -> Result<Cast, Refusal> {
    let spells = turn.game.spells.checked_sub(1).ok_or(Refusal::NoSpells)?;
    let cast @ Cast { spell, at } = spell.aimed().ok_or(Refusal::NeedsTarget(spell.kind()))?;
    if !turn.game.view().range(spell).contains(at) {
        return Err(Refusal::OutOfReach(cast));
    } else if spell == SpellKind::Jump {
        turn.heed_flag(at)?;
    }
    turn.game.spells = spells;
    Ok(cast)
}

pub(super) fn kill(turn: &mut Turn, at: Cell) {
    if turn.game.board.fokimons.contains(at) {
        turn.remove_fokimon(at);
        turn.game.probed = turn.game.probed.without(at);
        turn.follow(&[at]);
    } else {
        (turn.game.status, turn.game.missed) = (Status::Lost, Some(at));
        (turn.report)(Event::Missed { at });
    }
}

pub(super) fn reveal(turn: &mut Turn, at: Cell) {
    turn.game.probed = turn.game.probed.with(at);
    turn.game.flags = turn.game.flags.without(at);
    (turn.report)(Event::Probed { at, foki: turn.game.board.fokimons.contains(at) });
    turn.open_safe_cells(at);
}

/// Visits each cell beside the ground that is `plain` to be safe or was revealed so, wave by
/// wave, until there is none.
pub(super) fn open_ground(turn: &mut Turn, plain: fn(&Game) -> CellSet) {
    loop {
        let Game { board, visited, probed, .. } = *turn.game;
        let wave = (visited.grown() - visited) & (plain(turn.game) | (probed - board.fokimons));
        if wave.is_empty() || turn.game.status.is_over() {
            return;
        }
        wave.iter().for_each(|at| turn.open(at));
    }
}

fn plainly_safe(&Game { board, visited, .. }: &Game) -> CellSet {
    board.tokimons | board.round_zeros(visited | board.tokimons)
}

/// More than the dates of a year span as seeds, 0101 to 1231, so that each has its own.
pub(crate) const BOARDS_A_LEVEL: usize = 1_200;
const FOKIMON_BYTES: usize = Cell::COUNT.div_ceil(8);
const MOST_TOKIMONS: usize = 5;
pub(crate) const RECORD_BYTES: usize = FOKIMON_BYTES + 1 + MOST_TOKIMONS;

/// The levels take turns, so that a book which is half made has some of each. A record is
/// the Fokimons, a bit for each cell; the start; and five Tokimons, with repeats if there are fewer.
static BOOK: &[u8; BOARDS_A_LEVEL * Level::ALL.len() * RECORD_BYTES] = include_bytes!("book.bin");

/// A board, and the cell that it is played from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Quest {
    board: Board,
    start: Cell,
}

/// How many Tokimons and how many Fokimons a quest of `level` has.
fn creatures(level: Level) -> (usize, usize) {
    match level {
        Level::Easy => (3, 16),
        Level::Medium => (3, 20),
        Level::Hard => (4, 22),
        Level::Expert => (5, 24),
    }
}

impl Quest {
    /// The board of the book that `seed` takes, turned or mirrored as it says.
    fn of(level: Level, seed: Seed) -> Self {
        let (number, way) = (seed as usize % BOARDS_A_LEVEL, seed as usize / BOARDS_A_LEVEL % 8);
        let record =
            &BOOK.as_chunks::<RECORD_BYTES>().0[number * Level::ALL.len() + level as usize];
        let turned = |cell: Cell| cell.turned(Cell::SIDE, way);
        let is_fokimon = |cell: &Cell| record[cell.index() / 8] >> (cell.index() % 8) & 1 == 1;
        let cell_at = |place: usize| turned(Cell::numbered(record[FOKIMON_BYTES + place]));
        let fokimons = Cell::all().filter(is_fokimon).map(turned).collect();
        let tokimons = (1..=MOST_TOKIMONS).map(cell_at).collect();
        Self { board: Board { tokimons, fokimons }, start: cell_at(0) }
    }
}

#[cfg(test)]
mod tests;
