//! The sense rules: the classic game with counts, on boards that need no guess.
//!
//! Saves replay these moves, so a seed's board and the order in which a level opens are frozen.

mod grader;

use super::moves::Turn;
use super::rules::{Quantity, RuleSet};
use super::{Board, Cell, CellSet, Depth, Game, Prover, classic};
use crate::model::Level;

pub(super) const RULES: RuleSet = RuleSet {
    has_counts: true,
    tokimons: Quantity { allowed: 5..=50, usual: 10 },
    fokimons: Quantity { allowed: 5..=25, usual: 15 },
    level_creatures: |level| Some(creatures(level)),
    lay,
    open,
    ..classic::RULES
};

/// How many Tokimons and how many Fokimons a board of `level` has.
fn creatures(level: Level) -> (usize, usize) {
    match level {
        Level::Easy => (10, 12),
        Level::Medium => (10, 15),
        Level::Hard => (10, 18),
        Level::Expert => (10, 20),
    }
}

/// A board that is no level waits for [`lay_round`].
fn lay(game: &mut Game) -> Option<Cell> {
    let (board, start) = grader::puzzle(game.level()?, &mut game.random);
    game.board = board;
    Some(start)
}

/// Lays the first random board that can be won from `start` without a guess.
pub(super) fn lay_round(game: &mut Game, start: Cell) {
    let (tokimons, fokimons) = (game.tokimons.into(), game.fokimons.into());
    loop {
        game.board = Board::scatter(tokimons, fokimons, start.ring().with(start), &mut game.random);
        let mut prover = Prover::knowing(Depth::TwoCounts, CellSet::EMPTY, CellSet::EMPTY);
        if (game.board.tokimons - game.board.walk(CellSet::of(start), &mut prover)).is_empty() {
            return;
        }
    }
}

/// Visits all that `explore` would from `here`, and leaves the player there.
fn open(turn: &mut Turn, mut here: Cell) {
    while let Some(path) = turn.game.route_to_explore(here) {
        for at in path {
            here = at;
            turn.open(at);
        }
    }
}
