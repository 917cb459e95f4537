//! Whether a quest is fair, as docs/quest.md defines it, and which level it is like.

use super::{Quest, creatures};
use crate::model::Level;
use crate::model::toki::{Board, CellSet, Depth, Grade, Impasse, Knowledge, Prover, Work};

pub(super) fn grade(quest: &Quest) -> Grade {
    let locked_away = Walker::setting_out(quest, Depth::TwoCounts).uncaught().len();
    let needs_two_counts = !is_fair(quest, Depth::OneCount);
    let impasse = stuck(quest, Depth::TwoCounts)
        .map(|it| Impasse::of(it.ground(), it.knowledge.prover.fokimons(), CellSet::ALL));
    let level = match needs_two_counts {
        true => [Level::Medium, Level::Hard].into_iter().find(|&it| locked_away <= creatures(it).0),
        false => Some(Level::Easy),
    };
    let level = (locked_away > 0 && impasse.is_none()).then(|| level.unwrap_or(Level::Expert));
    Grade { level, impasse, work: Work::Quest { locked_away, needs_two_counts } }
}

pub(super) fn is_fair(quest: &Quest, depth: Depth) -> bool {
    stuck(quest, depth).is_none()
}

/// Where a forgetful player is stuck, unless they win. They are put on each Tokimon that a proved
/// cast reaches, and learn nothing else from the casts.
fn stuck(quest: &Quest, depth: Depth) -> Option<Walker> {
    let mut walker = Walker::setting_out(quest, depth);
    while !walker.uncaught().is_empty() {
        let casts = walker.knowledge.proved_casts();
        let reached = casts.fold(CellSet::EMPTY, |all, (_, reached)| all | reached);
        if reached.is_empty() {
            return Some(walker);
        }
        walker = walker.given(reached);
    }
    None
}

/// A player who has walked as far as the rule of proof allows: to a lock, or to the end.
#[derive(Clone, Copy)]
pub(super) struct Walker {
    pub(super) board: Board,
    pub(super) depth: Depth,
    /// The cells that a reveal has told of.
    pub(super) revealed: CellSet,
    pub(super) knowledge: Knowledge,
}

impl Walker {
    /// The player after the first walk.
    pub(super) fn setting_out(quest: &Quest, depth: Depth) -> Self {
        Self::walking(quest.board, depth, CellSet::of(quest.start), CellSet::EMPTY)
    }

    /// The player after being put on `cells` too, and the walk that follows.
    fn given(&self, cells: CellSet) -> Self {
        Self::walking(self.board, self.depth, self.ground() | cells, self.revealed)
    }

    pub(super) fn ground(&self) -> CellSet {
        self.knowledge.ground
    }

    pub(super) fn uncaught(&self) -> CellSet {
        self.knowledge.uncaught
    }

    pub(super) fn walking(board: Board, depth: Depth, ground: CellSet, revealed: CellSet) -> Self {
        let mut prover =
            Prover::knowing(depth, revealed - board.fokimons, revealed & board.fokimons);
        prover.read(board.clues(board.tokimons | ground));
        let ground = board.walk(ground, &mut prover);
        let knowledge = Knowledge { ground, uncaught: board.tokimons - ground, prover };
        Self { board, depth, revealed, knowledge }
    }
}
