//! One turn, and what follows from arriving on a cell.
//!
//! Saves replay turns, so the targets of `explore`, which a level's opening
//! shares, are frozen.

use super::route::route_to_nearest;
use super::{Cell, CellSet, Event, Game, Rules};
use crate::model::Status;

/// One action being carried out. Each method refuses before it changes anything.
pub(super) struct Turn<'a, R> {
    pub(super) game: &'a mut Game,
    pub(super) report: R,
}

impl<R: FnMut(Event)> Turn<'_, R> {
    /// Steps along `path`, until the game ends.
    pub(super) fn follow(&mut self, path: &[Cell]) {
        for &to in path {
            (self.report)(Event::Moved { to });
            self.land(to);
            if self.game.status.is_over() {
                break;
            }
        }
    }

    pub(super) fn land(&mut self, at: Cell) {
        self.game.position = Some(at);
        self.visit(at);
        match self.game.rules() {
            Rules::Classic | Rules::Sense => self.open_round(at),
            Rules::Quest => self.open_ground(),
        }
    }

    pub(super) fn remove_fokimon(&mut self, at: Cell) {
        self.game.board.fokimons = self.game.board.fokimons.without(at);
        self.game.killed = self.game.killed.with(at);
        self.game.flags = self.game.flags.without(at);
        (self.report)(Event::Killed { at });
    }

    /// In a level, visits all that `explore` would from `here`, and leaves the player there.
    pub(super) fn open_round(&mut self, mut here: Cell) {
        while self.game.level().is_some()
            && let Some(path) = self.game.route_to_explore(here)
        {
            for at in path {
                here = at;
                self.open(at);
            }
        }
    }

    /// Visits a safe cell without a step, if it is new and the game goes on.
    pub(super) fn open(&mut self, at: Cell) {
        if !self.game.visited.contains(at) && !self.game.status.is_over() {
            (self.report)(Event::Opened { at });
            self.visit(at);
        }
    }

    fn visit(&mut self, at: Cell) {
        let game = &mut *self.game;
        let uncollected = game.board.tokimons - game.visited;
        game.visited = game.visited.with(at);
        game.flags = game.flags.without(at);
        if game.board.fokimons.contains(at) {
            game.status = Status::Lost;
            (self.report)(Event::Lost { at });
        } else if uncollected.contains(at) {
            (self.report)(Event::Collected { at });
            if game.rules().aims_spells() {
                game.spells += 1;
                (self.report)(Event::Earned);
            }
            if game.remaining() == 0 {
                game.status = Status::Won;
                (self.report)(Event::Won);
            }
        }
    }
}

impl Game {
    /// The one landing that reaches any of `targets` where no route does. Only a quest
    /// has one, since its ground need not be joined.
    pub(super) fn crossing(&self, targets: CellSet) -> Option<Vec<Cell>> {
        Some(vec![(self.reach()? & targets).first()?])
    }

    /// The next leg of `explore`, while the game goes on.
    pub(super) fn route_to_explore(&self, from: Cell) -> Option<Vec<Cell>> {
        let targets = self.board.round_zeros(self.visited) - self.visited;
        route_to_nearest(from, self.known(), targets).filter(|_| !self.status.is_over())
    }
}
