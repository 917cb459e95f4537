//! The rules of a quest: aimed spells, ground that opens by itself, and boards from a book.
//!
//! Saves replay these moves, so what they do is frozen.

mod book;
#[cfg(any(feature = "cli", test))]
pub(crate) mod generator;
#[cfg(any(feature = "cli", test))]
mod grade;
pub(super) mod knowledge;

use self::book::{Quest, creatures};
use super::moves::Turn;
use super::rules::{Quantity, RuleSet};
use super::{Cast, Cell, CellSet, Event, Game, Refusal, Spell, SpellKind};
use crate::model::{Level, Status};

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
    open: |turn, _| open_ground(turn),
    cast: |turn, _, spell| cast(turn, spell),
};

fn lay(game: &mut Game) -> Option<Cell> {
    let Quest { board, start } = Quest::of(game.level()?, game.seed());
    game.board = board;
    Some(start)
}

fn cast(turn: &mut Turn, spell: Spell) -> Result<(), Refusal> {
    let spells = turn.game.spells.checked_sub(1).ok_or(Refusal::NoSpells)?;
    let cast @ Cast { spell, at } = spell.aimed().ok_or(Refusal::NeedsTarget(spell.kind()))?;
    let Game { visited, revealed, probed, .. } = *turn.game;
    if !spell.range(visited, revealed, probed).contains(at) {
        return Err(Refusal::OutOfReach(cast));
    } else if spell == SpellKind::Jump {
        turn.heed_flag(at)?;
    }
    turn.game.spells = spells;
    match spell {
        SpellKind::Jump => turn.jump(at),
        SpellKind::Kill => kill(turn, at),
        SpellKind::Reveal => reveal(turn, at),
    }
    Ok(())
}

fn kill(turn: &mut Turn, at: Cell) {
    if turn.game.board.fokimons.contains(at) {
        turn.remove_fokimon(at);
        turn.game.probed = turn.game.probed.without(at);
        turn.follow(&[at]);
    } else {
        (turn.game.status, turn.game.missed) = (Status::Lost, Some(at));
        (turn.report)(Event::Missed { at });
    }
}

fn reveal(turn: &mut Turn, at: Cell) {
    turn.game.probed = turn.game.probed.with(at);
    turn.game.flags = turn.game.flags.without(at);
    (turn.report)(Event::Probed { at, foki: turn.game.board.fokimons.contains(at) });
    open_ground(turn);
}

/// Visits each cell beside the ground that is plainly safe, wave by wave, until there is none.
fn open_ground(turn: &mut Turn) {
    loop {
        let Game { board, visited, probed, .. } = *turn.game;
        let plain = board.tokimons
            | board.round_zeros(visited | board.tokimons)
            | (probed - board.fokimons);
        let wave = (visited.grown() - visited) & plain;
        if wave.is_empty() || turn.game.status.is_over() {
            return;
        }
        wave.iter().for_each(|at| turn.open(at));
    }
}

impl SpellKind {
    /// The cells that it can be aimed at from this `ground`.
    pub(super) fn range(self, ground: CellSet, tokimons: CellSet, probed: CellSet) -> CellSet {
        match self {
            Self::Jump => ground.two_away() - ground,
            Self::Kill => ground.grown() - ground - tokimons,
            Self::Reveal => CellSet::ALL - ground - tokimons - probed,
        }
    }
}

#[cfg(test)]
mod tests;
