//! Finds the locks of the book. It changes one cell at a time, and keeps each change that leaves
//! the picture no further from its [`Brief`].

use super::Picture;
use super::judge::{Judge, Situation};
use super::picture::MOST_SIDE;
use super::study::{Idea, Reasoning, Study};
use crate::model::toki::board::{choose, sample};
use crate::model::toki::{Cell, CellSet};
use crate::model::{Level, Random, Seed};

#[cfg(feature = "cli")]
pub(crate) use super::book::RECORD_BYTES;

/// After this many changes without a gain, a fresh picture is the better bet.
const PATIENCE: usize = 400;
/// What a flaw costs, against 1 for a near miss that is lacking.
const FLAW: usize = 3;
const HOPELESS: usize = 1_000;

/// The record of the book at this `place`. A further `attempt` replaces one that is there already.
pub(crate) fn record(place: usize, attempt: usize) -> Vec<u8> {
    let brief = Brief::at(place);
    let mut random = Random::for_game((attempt << 18 | place) as Seed);
    loop {
        // Ties between ways fall otherwise once it is turned, so it is judged again.
        let found = climb(&brief, &mut random).map(|picture| picture.standard());
        if let Some(picture) = found.filter(|picture| brief.shortfall(picture) == 0) {
            return picture.record();
        }
    }
}

/// What one place of the book asks of its lock: the table of levels in docs/locks.md.
#[derive(Debug)]
pub(super) struct Brief {
    pub(super) level: Level,
    pub(super) idea: Idea,
    side: usize,
    /// Whether the key lies beside the ground. Left to chance it would be too easy to guess.
    is_beside: Option<bool>,
    /// Whether it may share a side with the Tokimon, which is where players look next.
    may_be_by_tokimon: bool,
    /// Whether the key may be a cell that a player would try first, without a thought.
    may_be_obvious: bool,
}

impl Brief {
    pub(super) fn at(place: usize) -> Self {
        use Idea::{Doors, Feint, Order, Roads, Setup, Switch};
        let (level, number) = (Level::ALL[place % Level::ALL.len()], place / Level::ALL.len());
        // The two days of a week that have the same level take the two ideas of one pair.
        let pairs: &[_] = match level {
            Level::Easy => &[[Doors, Doors]],
            Level::Medium => &[[Roads, Setup], [Roads, Setup], [Roads, Setup], [Feint, Setup]],
            Level::Hard => &[[Roads, Switch], [Roads, Switch], [Roads, Switch], [Feint, Switch]],
            Level::Expert => &[[Order, Switch]],
        };
        let mut week = Random::for_bot((number / 2) as Seed);
        let idea = pairs[week.below(pairs.len())][(week.below(2) + number) % 2];
        let mut random = Random::for_bot(!(place as Seed));
        let side = match (level, idea) {
            (Level::Hard, Roads | Feint) | (Level::Expert, Switch) => 6,
            _ => 5,
        };
        let is_beside = (idea != Feint && idea != Doors).then(|| random.below(3) == 0);
        let may_be_obvious = random.below(4) == 0;
        let may_be_by_tokimon = idea == Doors || random.below(3) == 0;
        Self { level, idea, side, is_beside, may_be_by_tokimon, may_be_obvious }
    }

    /// 0 if `picture` meets it, and otherwise the more the further it is from that.
    pub(super) fn shortfall(&self, picture: &Picture) -> usize {
        let study = match study(picture) {
            Ok(study) => study,
            Err(short) => return short,
        };
        let short = study.shortfall(self.level) + self.style(picture, &study);
        if short > 0 {
            return short + FLAW;
        }
        let can_go = |&cell: &Cell| {
            let less = picture.with(cell, None);
            self::study(&less).is_ok_and(|it| it.shortfall(self.level) == 0)
        };
        let counts = picture.numbered().without(picture.start).without(picture.tokimon);
        counts.iter().filter(can_go).take(FLAW).count()
    }

    fn style(&self, picture: &Picture, study: &Study) -> usize {
        use Reasoning::{OneCount, Supposing, TwoCounts};
        let (reasoning, near_misses) = match (self.level, self.idea) {
            // One count alone hardly ever hides a key.
            (Level::Easy, _) if self.may_be_obvious => (OneCount..=OneCount, 4),
            (Level::Easy, _) => (OneCount..=TwoCounts, 4),
            (Level::Medium, Idea::Setup) => (OneCount..=TwoCounts, 0),
            (Level::Medium, _) => (TwoCounts..=TwoCounts, 0),
            (Level::Hard, _) => (TwoCounts..=TwoCounts, 5),
            (Level::Expert, Idea::Order) => (TwoCounts..=Supposing, 5),
            (Level::Expert, _) => (TwoCounts..=Supposing, 10),
        };
        let idle = picture.area() - picture.numbered().surrounded();
        let flaws = [
            !reasoning.contains(&study.reasoning),
            self.is_beside.is_some_and(|it| it != study.is_beside_ground),
            study.casts.iter().any(|it| it.at.steps_to(picture.tokimon) == 1)
                && !self.may_be_by_tokimon,
            study.is_obvious && !self.may_be_obvious,
        ];
        // A door is always beside the ground, so other cells must be too.
        let doubts = if self.idea == Idea::Doors && !self.may_be_obvious { 5 } else { 3 };
        study.distance_from(self.idea) * FLAW
            + usize::saturating_sub(doubts, study.unsure_steps)
            + flaws.into_iter().filter(|&it| it).count()
            + usize::saturating_sub(near_misses, study.near_misses)
            + idle.len().saturating_sub(self.side - 1)
    }
}

/// The study of `picture` if it needs just its spells, or else how far it is from that.
fn study(picture: &Picture) -> Result<Study, usize> {
    let mut judge = Judge::of(picture);
    if !judge.is_possible() {
        return Err(usize::MAX);
    }
    let (opening, spells) = (judge.settled(Situation::opening(picture)), picture.spells.into());
    if judge.wins(opening, spells - 1) {
        return Err(2 * HOPELESS);
    }
    Study::of(&mut judge, opening, spells)
        .map_err(|near_misses| HOPELESS - near_misses.min(4) + opening.facts.cells().len() / 7)
}

fn climb(brief: &Brief, random: &mut Random) -> Option<Picture> {
    let mut picture = Picture::scattered(brief, random)?;
    let (mut least, mut changes_left) = (brief.shortfall(&picture), PATIENCE);
    while least > 0 {
        changes_left = changes_left.checked_sub(1)?;
        let Some(changed) = picture.changed(random) else { continue };
        let short = brief.shortfall(&changed);
        if short < least {
            changes_left = PATIENCE;
        }
        if short <= least {
            (picture, least) = (changed, short);
        }
    }
    Some(picture)
}

impl Picture {
    fn scattered(brief: &Brief, random: &mut Random) -> Option<Self> {
        let corner = Cell::new(brief.side - 1, brief.side - 1)?;
        let area = CellSet::up_to(corner);
        let (numbered, counts) = (sample(area, brief.side + 2, random), [[None; MOST_SIDE]; _]);
        let fokimons = sample(area - numbered, area.len() / 3, random);
        let (start, tokimon) = (numbered.first()?, numbered.iter().last()?);
        let blank = Self { corner, counts, start, tokimon, spells: brief.idea.spells() };
        let count = |cell: Cell| (cell.ring() & fokimons).len().max(1) as u8;
        Some(numbered.iter().fold(blank, |picture, cell| picture.with(cell, Some(count(cell)))))
    }

    /// The same with one count changed, added, dropped or moved, or a mark on another count.
    fn changed(&self, random: &mut Random) -> Option<Self> {
        let (numbered, count) = (self.numbered(), Some([1, 1, 1, 2, 2, 3, 3, 4][random.below(8)]));
        let mut one_of = |cells| choose(cells, random);
        let (old, new) = (one_of(numbered)?, one_of(self.area() - numbered)?);
        let near = one_of((old.ring() & self.area()) - numbered)?;
        let changed = match random.below(8) {
            0 | 1 => self.with(old, count),
            2 => self.with(new, count),
            3 => self.with(old, None),
            4 => Self { start: old, ..*self },
            5 => Self { tokimon: old, ..*self },
            _ => {
                let moved = |cell| if cell == old { near } else { cell };
                let picture = self.with(old, None).with(near, self.count(old));
                Self { start: moved(self.start), tokimon: moved(self.tokimon), ..picture }
            }
        };
        let has_marks = changed.count(changed.start).and(changed.count(changed.tokimon)).is_some();
        (has_marks && changed != *self).then_some(changed)
    }

    pub(super) fn with(mut self, cell: Cell, count: Option<u8>) -> Self {
        self.counts[cell.row()][cell.column()] = count;
        self
    }
}
