//! Finds the quests of the book, and grades them. Random boards are almost never good enough,
//! so it moves one creature at a time, and keeps each change that grades no worse.

#[cfg(feature = "cli")]
pub(crate) use super::{BOARDS_A_LEVEL, RECORD_BYTES};

use super::fairness::{Walker, is_fair};
use super::{FOKIMON_BYTES, MOST_TOKIMONS, Quest, creatures};
use crate::model::toki::board::sample;
use crate::model::toki::{Board, Cast, Cell, CellSet, Depth, SpellKind};
use crate::model::{Level, Random, Seed};

/// After this many changes without a gain, a fresh board is the better bet.
const PATIENCE: usize = 3_000;

/// The record of the book at this `place`, which is all that a first `attempt` depends on.
pub(crate) fn record(place: usize, attempt: usize) -> Vec<u8> {
    let Quest { board, start } = search(place + attempt * Level::ALL.len() * usize::from(u16::MAX));
    let mut record = vec![0; FOKIMON_BYTES];
    board.fokimons().for_each(|cell| record[cell.index() / 8] |= 1 << (cell.index() % 8));
    let cells = std::iter::once(start).chain(board.tokimons().cycle().take(MOST_TOKIMONS));
    record.extend(cells.map(|cell| cell.index() as u8));
    record
}

fn search(place: usize) -> Quest {
    let demands = Demands::of(Level::ALL[place % Level::ALL.len()]);
    let mut random = Random::for_game(place as Seed);
    loop {
        if let Some(quest) = climb(&demands, &mut random) {
            return quest;
        }
    }
}

fn climb(demands: &Demands, random: &mut Random) -> Option<Quest> {
    let mut quest = Quest::scattered(demands, random);
    let (mut least, mut changes_left) = (shortfall(&quest, demands, usize::MAX), PATIENCE);
    while least > 0 {
        changes_left = changes_left.checked_sub(1)?;
        let changed = quest.with_a_creature_moved(random);
        let short = shortfall(&changed, demands, least);
        if short < least {
            changes_left = PATIENCE;
        }
        if short <= least {
            (quest, least) = (changed, short);
        }
    }
    Some(quest)
}

impl Quest {
    fn scattered(demands: &Demands, random: &mut Random) -> Self {
        let mut quest = Self { board: Board::EMPTY, start: Cell::random(random) };
        quest.board.tokimons = sample(quest.vacant(), demands.tokimons, random);
        quest.board.fokimons = sample(quest.vacant(), demands.fokimons, random);
        quest
    }

    fn with_a_creature_moved(mut self, random: &mut Random) -> Self {
        let Board { tokimons, fokimons } = self.board;
        let from = sample(tokimons | fokimons, 1, random);
        let near = from.surrounded() & self.vacant();
        let is_nudged = !near.is_empty() && random.below(2) == 0;
        let to = sample(if is_nudged { near } else { self.vacant() }, 1, random);
        let kind = if (from & tokimons).is_empty() {
            &mut self.board.fokimons
        } else {
            &mut self.board.tokimons
        };
        *kind = (*kind - from) | to;
        self
    }

    /// The cells that a creature may move to. Those around the start stay clear.
    fn vacant(&self) -> CellSet {
        CellSet::ALL
            - CellSet::of(self.start).surrounded()
            - self.board.tokimons
            - self.board.fokimons
    }
}

/// What a level asks of a quest: the table of levels in docs/quest.md.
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

/// What a missing lock costs, and any other flaw, against 1 for a missing cell.
/// Of those that were tried, these lead the generator to its boards soonest.
const LOCK: usize = 6;
const FLAW: usize = 4;

/// One lock of the line that grades a quest.
struct Lock {
    walker: Walker,
    /// There is at least one, and the first is made.
    proved: Vec<Cast>,
    next: Walker,
}

/// 0 if `quest` meets `demands`, and otherwise the more the further it is from them.
/// It stops counting once it is past `limit`.
pub(super) fn shortfall(quest: &Quest, demands: &Demands, limit: usize) -> usize {
    let opening = Walker::setting_out(quest, demands.depth);
    let locks = locks(opening);
    let decoys = || locks.iter().filter(|lock| lock.has_decoy()).count();
    let parts: [&dyn Fn() -> usize; 4] = [
        &|| pace(&opening, &locks, demands) + FLAW * variety(quest, &locks, demands),
        &|| FLAW * demands.least_decoys.saturating_sub(decoys()),
        &|| FLAW * fairness(quest, &locks, demands),
        &|| FLAW * usize::from(demands.least_decoys > 0 && is_won_by_the_nearest(opening)),
    ];
    parts.iter().fold(0, |sum, part| if sum > limit { sum } else { sum + part() })
}

/// The locks that are passed by making the first proved cast at each.
fn locks(mut walker: Walker) -> Vec<Lock> {
    let mut locks = Vec::new();
    loop {
        let proved: Vec<_> = walker.knowledge.proved_casts().map(|(cast, _)| cast).collect();
        let Some(&first) = proved.first() else { return locks };
        let next = walker.after(first);
        locks.push(Lock { walker, proved, next });
        walker = next;
    }
}

/// Each Tokimon needs a lock of its own, and there must be ground to gain between them.
fn pace(opening: &Walker, locks: &[Lock], demands: &Demands) -> usize {
    let first_walk = opening.ground().len() - 1;
    let gains = locks.iter().take(demands.tokimons - 1).map(Lock::gain);
    LOCK * (demands.tokimons - locks.len())
        + (2 * demands.least_gain).saturating_sub(first_walk)
        + gains.map(|gain| demands.least_gain.saturating_sub(gain)).sum::<usize>()
}

/// Each spell needs its turn, and few locks may be given away.
fn variety(quest: &Quest, locks: &[Lock], demands: &Demands) -> usize {
    let is_sole = |&spell: &SpellKind| {
        locks.iter().any(|lock| lock.proved.iter().all(|cast| cast.spell == spell))
    };
    let zeros = quest.board.tokimons - quest.board.fokimons.surrounded();
    let locks_with_jump = |cells| locks.iter().filter(|lock| lock.has_jump_to(cells)).count();
    demands.sole_spells.saturating_sub(SpellKind::ALL.into_iter().filter(is_sole).count())
        + usize::from(!demands.sole_spell.iter().all(is_sole))
        + zeros.len().saturating_sub(demands.most_zeros)
        + locks_with_jump(quest.board.tokimons).saturating_sub(demands.most_direct_jumps)
        + locks_with_jump(zeros.surrounded()).saturating_sub(demands.most_chores)
}

/// The quest must be fair by its depth, and by no less. Thinking harder may open no lock.
fn fairness(quest: &Quest, locks: &[Lock], demands: &Demands) -> usize {
    let is_unfair = |depth| usize::from(!is_fair(quest, depth));
    match demands.depth {
        Depth::TwoCounts => is_unfair(Depth::TwoCounts) + 1 - is_unfair(Depth::OneCount),
        Depth::OneCount => {
            let opens =
                |lock: &&Lock| lock.walker.by_the_whole_rule().ground() != lock.walker.ground();
            is_unfair(Depth::OneCount)
                + is_unfair(Depth::TwoCounts)
                + locks.iter().filter(opens).count()
        }
    }
}

/// Whether a player wins who always makes the riskless cast that is nearest to a Tokimon.
fn is_won_by_the_nearest(walker: Walker) -> bool {
    std::iter::successors(Some(walker), catch_by_the_nearest)
        .any(|walker| walker.uncaught().is_empty())
}

/// The player after the nearest riskless cast, if that catches anything.
fn catch_by_the_nearest(walker: &Walker) -> Option<Walker> {
    let nearest = walker.knowledge.nearest_cast()?;
    Some(walker.after(nearest)).filter(|next| next.uncaught() != walker.uncaught())
}

impl Lock {
    fn gain(&self) -> usize {
        (self.next.ground() - self.walker.ground()).len()
    }

    fn has_jump_to(&self, cells: CellSet) -> bool {
        self.proved.iter().any(|cast| cast.spell == SpellKind::Jump && cells.contains(cast.at))
    }

    fn has_decoy(&self) -> bool {
        catch_by_the_nearest(&self.walker).is_none()
    }
}

impl Walker {
    /// The player after the riskless `cast`, and the walk that follows it.
    fn after(&self, Cast { spell, at }: Cast) -> Self {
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

    /// The same player after walking on by the whole rule.
    fn by_the_whole_rule(&self) -> Self {
        Self::walking(self.board, Depth::TwoCounts, self.ground(), self.revealed)
    }
}
