//! Finds the quests of the book. Random boards are almost never good enough, so it
//! moves one creature at a time, and keeps each change that grades no worse.

use super::Quest;
use super::book::{FOKIMON_BYTES, MOST_TOKIMONS};
use super::grade::{Demands, shortfall};
use crate::model::{Level, Random, Seed};

#[cfg(feature = "cli")]
pub(crate) use super::book::{BOARDS_A_LEVEL, RECORD_BYTES};
use crate::model::toki::board::sample;
use crate::model::toki::{Board, Cell, CellSet};

/// After this many changes without a gain, a fresh board is the better bet.
const PATIENCE: usize = 3_000;

/// The record of the book at this `place`, which is all that it depends on.
pub(crate) fn record(place: usize) -> Vec<u8> {
    let Quest { board, start } = search(place);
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

    /// The cells that a creature may move to. Those round the start stay clear.
    fn vacant(&self) -> CellSet {
        CellSet::ALL
            - CellSet::of(self.start).surrounded()
            - self.board.tokimons
            - self.board.fokimons
    }
}
