//! The rule of proof: all that follows from one count at a time, and from two.
//!
//! It decides which random boards are offered, and so which board a seed gives.
//! What it can prove must therefore never change.

use super::{Cell, CellSet};

/// How many counts may be set against each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    OneCount,
    /// The whole rule.
    TwoCounts,
}

/// Some counts, and all that the rule proves from them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prover {
    depth: Depth,
    counted: CellSet,
    counts: [u8; Cell::COUNT],
    safe: CellSet,
    fokimons: CellSet,
}

/// A count, set against what is proved already.
#[derive(Clone, Copy)]
struct Constraint {
    undecided: CellSet,
    /// How many Fokimons the undecided neighbours hide.
    hidden: usize,
}

/// The counts cannot all be met. Only a false supposition leads here.
struct Contradiction;

impl Prover {
    /// A prover that has read no count, and takes these cells as given.
    pub(crate) fn knowing(depth: Depth, safe: CellSet, fokimons: CellSet) -> Self {
        Self { depth, counted: CellSet::EMPTY, counts: [0; Cell::COUNT], safe, fokimons }
    }

    pub(crate) fn safe(&self) -> CellSet {
        self.safe
    }

    pub(crate) fn fokimons(&self) -> CellSet {
        self.fokimons
    }

    /// The undecided cells that touch a count.
    pub(crate) fn edge(&self) -> CellSet {
        self.counted.surrounded() & self.undecided()
    }

    /// Takes in the true counts of some safe cells, and all that follows from them.
    pub(crate) fn read(&mut self, clues: impl Iterator<Item = (Cell, usize)>) {
        let mut cells = CellSet::EMPTY;
        for (cell, count) in clues {
            self.counts[cell.index()] = count as u8;
            cells = cells.with(cell);
        }
        self.counted = self.counted | cells;
        let changed = cells | self.learn(cells, CellSet::EMPTY);
        // True counts cannot contradict each other.
        let _ = self.follow(changed);
    }

    /// What would be proved if the undecided `cell` did or did not hide a Fokimon,
    /// unless the rule shows that the counts forbid it.
    pub(crate) fn supposing(mut self, cell: Cell, is_fokimon: bool) -> Option<Self> {
        let changed = match is_fokimon {
            true => self.learn(CellSet::EMPTY, CellSet::of(cell)),
            false => self.learn(CellSet::of(cell), CellSet::EMPTY),
        };
        self.follow(changed).ok().map(|()| self)
    }

    /// Applies the rule to the `changed` counts and to all that they affect, until nothing follows.
    fn follow(&mut self, changed: CellSet) -> Result<(), Contradiction> {
        let (mut to_read_alone, mut to_compare) = (changed, changed);
        loop {
            let changed = if let Some(cell) = to_read_alone.first() {
                to_read_alone = to_read_alone.without(cell);
                self.read_alone(cell)?
            } else if let Some(cell) = to_compare.first().filter(|_| self.depth == Depth::TwoCounts)
            {
                to_compare = to_compare.without(cell);
                self.compare(cell)?
            } else {
                return Ok(());
            };
            (to_read_alone, to_compare) = (to_read_alone | changed, to_compare | changed);
        }
    }

    fn read_alone(&mut self, cell: Cell) -> Result<CellSet, Contradiction> {
        let Constraint { undecided, hidden } = self.constraint(cell)?;
        Ok(match hidden {
            0 => self.learn(undecided, CellSet::EMPTY),
            all if all == undecided.len() => self.learn(CellSet::EMPTY, undecided),
            _ => CellSet::EMPTY,
        })
    }

    /// Sets a count against each that shares a cell with it, until one pair proves anything.
    fn compare(&mut self, cell: Cell) -> Result<CellSet, Contradiction> {
        let ours = self.constraint(cell)?;
        for partner in self.counts_touching(ours.undecided).iter() {
            let theirs = self.constraint(partner)?;
            for (pressing, filled) in [(ours, theirs), (theirs, ours)] {
                // With a Fokimon on each cell that only it touches, `pressing` may still
                // need as many in the shared cells as `filled` can allow, or more.
                let outside = pressing.undecided - filled.undecided;
                let room = filled.hidden + outside.len();
                if pressing.hidden > room {
                    return Err(Contradiction);
                } else if pressing.hidden == room && pressing.undecided != filled.undecided {
                    let changed = self.learn(filled.undecided - pressing.undecided, outside);
                    return Ok(changed.with(cell));
                }
            }
        }
        Ok(CellSet::EMPTY)
    }

    fn constraint(&self, cell: Cell) -> Result<Constraint, Contradiction> {
        let (undecided, found) = (cell.ring() & self.undecided(), cell.ring() & self.fokimons);
        let hidden = usize::from(self.counts[cell.index()]).checked_sub(found.len());
        let hidden = hidden.filter(|&hidden| hidden <= undecided.len()).ok_or(Contradiction)?;
        Ok(Constraint { undecided, hidden })
    }

    /// Notes these cells, and gives the counts that touch a newly decided one.
    fn learn(&mut self, safe: CellSet, fokimons: CellSet) -> CellSet {
        let new = (safe | fokimons) & self.undecided();
        (self.safe, self.fokimons) = (self.safe | safe, self.fokimons | fokimons);
        self.counts_touching(new)
    }

    fn counts_touching(&self, cells: CellSet) -> CellSet {
        cells.surrounded() & self.counted
    }

    fn undecided(&self) -> CellSet {
        CellSet::ALL - self.safe - self.fokimons
    }
}
