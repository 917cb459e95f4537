//! The layouts that fit a lock's counts, and so the cells that are sure.
//!
//! A picture can have millions, so they are not listed. Each question is a search for one, and
//! those that were found are kept, since they answer most of the later questions.

use super::Picture;
use crate::model::toki::{Cell, CellSet, Facts};

pub(super) struct Layouts {
    picture: Picture,
    pub(super) numbered: CellSet,
    /// The `~` cells.
    pub(super) hidden: CellSet,
    /// Each tells of just the cells that touch a count.
    found: Vec<Facts>,
}

impl Layouts {
    pub(super) fn of(picture: &Picture) -> Self {
        let numbered = picture.numbered();
        Self { picture: *picture, numbered, hidden: picture.area() - numbered, found: Vec::new() }
    }

    /// One that fits `facts`, if there is any. It leaves out the cells that touch no count.
    pub(super) fn fitting(&self, facts: Facts) -> Option<Facts> {
        self.meeting(self.numbered, facts)
    }

    /// The same for only some `counts`.
    pub(super) fn meeting(&self, counts: CellSet, facts: Facts) -> Option<Facts> {
        self.search(counts, counts, facts)
    }

    /// The `facts`, which some layout must fit, and those of the `claims` that are true in all.
    pub(super) fn sure(&mut self, mut facts: Facts, claims: Facts) -> Facts {
        let counted = self.numbered.surrounded() & self.hidden;
        let mut open = claims.about(counted - facts.cells());
        let spared_by = |open: Facts, layout: Facts| Facts {
            safe: open.safe - layout.fokimons,
            fokimons: open.fokimons - layout.safe,
        };
        let fits = |layout: &&Facts| layout.shared_with(facts.opposite()).is_empty();
        for &layout in self.found.iter().filter(fits) {
            open = spared_by(open, layout);
            if open.cells().is_empty() {
                break;
            }
        }
        while let Some(cell) = open.cells().first() {
            let claim = Facts::of(cell, open.fokimons.contains(cell));
            match self.fitting(facts.and(claim.opposite())) {
                Some(layout) => {
                    self.found.push(layout.about(counted));
                    open = spared_by(open, layout);
                }
                None => (facts, open) = (facts.and(claim), open.about(open.cells().without(cell))),
            }
        }
        facts
    }

    /// Extends `facts` until they meet `counts`. Only the `changed` ones can force a cell as yet.
    fn search(&self, counts: CellSet, mut changed: CellSet, mut facts: Facts) -> Option<Facts> {
        while let Some(cell) = changed.first() {
            changed = changed.without(cell);
            let forced = self.forced_by(cell, facts)?;
            facts = facts.and(forced);
            changed = changed | (forced.cells().surrounded() & counts).without(cell);
        }
        // Counts that share no undecided cell are met apart, or the search would multiply.
        let undecided = self.hidden - facts.cells();
        let mut unmet = counts & undecided.surrounded();
        while let Some(cell) = (unmet.surrounded() & undecided).first() {
            let touching = cell.ring() & unmet;
            let linked = |group: CellSet| (group.surrounded() & undecided).surrounded() & unmet;
            let wider = |&group: &CellSet| Some(linked(group)).filter(|&it| it != group);
            let group = std::iter::successors(Some(touching), wider).last()?;
            let with = |is_fokimon| facts.and(Facts::of(cell, is_fokimon));
            facts =
                [true, false].into_iter().find_map(|it| self.search(group, touching, with(it)))?;
            unmet = unmet - group;
        }
        Some(facts)
    }

    /// What the count of `cell` alone adds to `facts`, unless they break it.
    fn forced_by(&self, cell: Cell, facts: Facts) -> Option<Facts> {
        let undecided = (cell.ring() & self.hidden) - facts.cells();
        let found = (cell.ring() & facts.fokimons).len();
        match usize::from(self.picture.count(cell)?).checked_sub(found)? {
            0 => Some(Facts::safe(undecided)),
            missing if missing == undecided.len() => Some(Facts::fokimons(undecided)),
            missing => (missing < undecided.len()).then(Facts::default),
        }
    }
}
