//! The rules of flags: setting them, heeding them and sweeping by them.
//!
//! Saves replay `sweep`, so the order of its visits is frozen.

use super::route::route_to_nearest;
use super::turn::Turn;
use super::{Cell, CellSet, Event, Refusal};

impl<R: FnMut(Event)> Turn<'_, R> {
    pub(super) fn flag(&mut self, cells: &[Cell]) -> Result<(), Refusal> {
        let named = self.unknown(cells)?;
        if let Some(cell) = (named & self.game.flags).first() {
            return Err(Refusal::AlreadyFlagged(cell));
        }
        self.game.flags = self.game.flags | named;
        cells.iter().for_each(|&at| (self.report)(Event::Flagged { at }));
        Ok(())
    }

    pub(super) fn unflag(&mut self, cells: &[Cell]) -> Result<(), Refusal> {
        let named = self.unknown(cells)?;
        if let Some(cell) = (named - self.game.flags).first() {
            return Err(Refusal::NotFlagged(cell));
        }
        self.game.flags = self.game.flags - named;
        cells.iter().for_each(|&at| (self.report)(Event::Unflagged { at }));
        Ok(())
    }

    pub(super) fn sweep(&mut self, at: Cell) -> Result<(), Refusal> {
        self.need_sense()?;
        let count = self.game.count(at).ok_or(Refusal::NotVisited(at))?;
        let flags = (at.ring() & self.game.barred()).len();
        if flags != count {
            return Err(Refusal::FlagsMismatch { at, count, flags });
        }
        let mut outcome = Err(Refusal::NothingToSweep(at));
        while let Some(path) = self.route_to_sweep(at) {
            self.follow(&path);
            outcome = Ok(());
        }
        outcome
    }

    /// Refuses a landing on `cell` if it has a flag, or a Fokimon that a reveal has found.
    pub(super) fn heed_flag(&self, cell: Cell) -> Result<(), Refusal> {
        match cell {
            _ if self.game.is_flagged(cell) => Err(Refusal::Flagged(cell)),
            _ if self.game.exposed().contains(cell) => Err(Refusal::Exposed(cell)),
            _ => Ok(()),
        }
    }

    fn route_to_sweep(&self, at: Cell) -> Option<Vec<Cell>> {
        let game = &*self.game;
        let here = game.position.filter(|_| !game.status.is_over())?;
        let targets = at.ring() - game.visited - game.barred();
        route_to_nearest(here, game.known(), targets).or_else(|| game.crossing(targets))
    }

    /// `cells` as a set, if they are all `~` and none is named twice.
    fn unknown(&self, cells: &[Cell]) -> Result<CellSet, Refusal> {
        self.need_sense()?;
        let named = CellSet::distinct(cells.iter().copied()).map_err(Refusal::CellTwice)?;
        if let Some(cell) = (named & (self.game.probed - self.game.visited)).first() {
            return Err(Refusal::Answered(cell));
        }
        match (named & self.game.known()).first() {
            Some(cell) => Err(Refusal::NotUnknown(cell, self.game.shown_map().at(cell))),
            None if named.is_empty() => Err(Refusal::NoCellNamed),
            None => Ok(named),
        }
    }

    fn need_sense(&self) -> Result<(), Refusal> {
        if self.game.rules().has_counts() { Ok(()) } else { Err(Refusal::FlagsNeedSense) }
    }
}
