//! What each level asks of a quest.

use super::{SpellKind, creatures};
use crate::model::Level;
use crate::model::toki::Depth;

/// The table of levels in docs/quest.md.
pub(super) struct Demands {
    pub(super) tokimons: usize,
    pub(super) fokimons: usize,
    /// The least that wins it, and what it is graded by.
    pub(super) depth: Depth,
    /// How many of the spells must each be the only way at some lock.
    pub(super) sole_spells: usize,
    /// A spell that must be among those.
    pub(super) sole_spell: Option<SpellKind>,
    pub(super) most_zeros: usize,
    pub(super) most_direct_jumps: usize,
    /// A chore is a lock that a jump beside a Tokimon's 0 opens, which takes no thought.
    pub(super) most_chores: usize,
    pub(super) least_gain: usize,
    pub(super) least_decoys: usize,
}

impl Demands {
    pub(super) fn of(level: Level) -> Self {
        let by_level = |row: [usize; 4]| row[level as usize];
        let (tokimons, fokimons) = creatures(level);
        Self {
            tokimons,
            fokimons,
            depth: if level == Level::Easy { Depth::OneCount } else { Depth::TwoCounts },
            sole_spells: by_level([2, 2, 3, 3]),
            sole_spell: (level != Level::Easy).then_some(SpellKind::Reveal),
            most_zeros: by_level([3, 0, 1, 2]),
            most_direct_jumps: by_level([1, 1, 0, 0]),
            most_chores: by_level([1, 0, 0, 1]),
            least_gain: by_level([8, 8, 6, 5]),
            least_decoys: by_level([0, 0, 2, 3]),
        }
    }
}
