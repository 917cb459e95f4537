//! A player who walks as far as the rule of proof allows. Boards are graded by such a player.

use super::{Cast, Quest, SpellKind, Standpoint};
use crate::model::toki::{Board, CellSet, Depth, Prover};

/// A player at a lock, or at the end of a quest.
#[derive(Clone, Copy)]
pub(super) struct Walker {
    board: Board,
    depth: Depth,
    /// The cells that a reveal has told of.
    revealed: CellSet,
    pub(super) standpoint: Standpoint,
}

impl Walker {
    /// The player after the first walk.
    pub(super) fn setting_out(quest: &Quest, depth: Depth) -> Self {
        Self::walking(quest.board, depth, CellSet::of(quest.start), CellSet::EMPTY)
    }

    /// The player after the riskless `cast`, and the walk that follows it.
    pub(super) fn after(&self, Cast { spell, at }: Cast) -> Self {
        let (mut board, mut ground, mut revealed) = (self.board, self.ground(), self.revealed);
        match spell {
            SpellKind::Jump => ground = ground.with(at),
            SpellKind::Kill => {
                (board.fokimons, ground) = (board.fokimons.without(at), ground.with(at))
            }
            SpellKind::Reveal => revealed = revealed.with(at),
        }
        Self::walking(board, self.depth, ground, revealed)
    }

    /// The player after being put on `cells` too, and the walk that follows.
    pub(super) fn given(&self, cells: CellSet) -> Self {
        Self::walking(self.board, self.depth, self.ground() | cells, self.revealed)
    }

    /// The same player after walking on by the whole rule.
    pub(super) fn by_the_whole_rule(&self) -> Self {
        Self::walking(self.board, Depth::TwoCounts, self.ground(), self.revealed)
    }

    pub(super) fn ground(&self) -> CellSet {
        self.standpoint.ground
    }

    pub(super) fn uncaught(&self) -> CellSet {
        self.standpoint.uncaught
    }

    fn walking(board: Board, depth: Depth, ground: CellSet, revealed: CellSet) -> Self {
        let mut prover =
            Prover::knowing(depth, revealed - board.fokimons, revealed & board.fokimons);
        prover.read(board.clues(board.tokimons | ground));
        let ground = board.walk(ground, &mut prover);
        let standpoint = Standpoint { ground, uncaught: board.tokimons - ground, prover };
        Self { board, depth, revealed, standpoint }
    }
}
