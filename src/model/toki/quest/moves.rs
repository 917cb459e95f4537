//! The moves that only a quest has: aimed spells, and ground that opens by itself.
//!
//! Saves replay these, so what they do is frozen.

use super::{Cast, SpellKind};
use crate::model::Status;
use crate::model::toki::turn::Turn;
use crate::model::toki::{Cell, CellSet, Event, Game, Refusal, Spell};

impl<R: FnMut(Event)> Turn<'_, R> {
    pub(in crate::model::toki) fn aim(&mut self, spell: Spell) -> Result<(), Refusal> {
        let spells = self.game.spells.checked_sub(1).ok_or(Refusal::NoSpells)?;
        let cast @ Cast { spell, at } = spell.aimed().ok_or(Refusal::NeedsTarget(spell.kind()))?;
        let Game { visited, revealed, probed, .. } = *self.game;
        if !spell.range(visited, revealed, probed).contains(at) {
            return Err(Refusal::OutOfReach(cast));
        } else if spell == SpellKind::Jump {
            self.heed_flag(at)?;
        }
        self.game.spells = spells;
        match spell {
            SpellKind::Jump => {
                (self.report)(Event::Jumped { to: at });
                self.land(at);
            }
            SpellKind::Kill => self.kill_at(at),
            SpellKind::Reveal => self.probe(at),
        }
        Ok(())
    }

    fn kill_at(&mut self, at: Cell) {
        if self.game.board.fokimons.contains(at) {
            self.remove_fokimon(at);
            self.game.probed = self.game.probed.without(at);
            self.follow(&[at]);
        } else {
            (self.game.status, self.game.missed) = (Status::Lost, Some(at));
            (self.report)(Event::Missed { at });
        }
    }

    fn probe(&mut self, at: Cell) {
        self.game.probed = self.game.probed.with(at);
        self.game.flags = self.game.flags.without(at);
        (self.report)(Event::Probed { at, foki: self.game.board.fokimons.contains(at) });
        self.open_ground();
    }

    /// Visits each cell beside the ground that is plainly safe, wave by wave, until there is none.
    pub(in crate::model::toki) fn open_ground(&mut self) {
        loop {
            let Game { board, visited, probed, .. } = *self.game;
            let plain = board.tokimons
                | board.round_zeros(visited | board.tokimons)
                | (probed - board.fokimons);
            let wave = (visited.grown() - visited) & plain;
            if wave.is_empty() || self.game.status.is_over() {
                return;
            }
            wave.iter().for_each(|at| self.open(at));
        }
    }
}

impl SpellKind {
    /// The cells that it can be aimed at from this `ground`.
    pub(in crate::model::toki) fn range(
        self,
        ground: CellSet,
        tokimons: CellSet,
        probed: CellSet,
    ) -> CellSet {
        match self {
            Self::Jump => ground.two_away() - ground,
            Self::Kill => ground.grown() - ground - tokimons,
            Self::Reveal => CellSet::ALL - ground - tokimons - probed,
        }
    }
}
