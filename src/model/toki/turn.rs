//! One turn, and what follows from arriving on a cell.
//!
//! Saves replay turns, so the targets of `explore`, which a level's opening
//! shares, are frozen.

use super::route::route_to_nearest;
use super::{Cell, Event, Game};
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
        self.open_round(at);
    }

    /// In a level, visits all that `explore` would from `here`, and leaves the player there.
    pub(super) fn open_round(&mut self, mut here: Cell) {
        while self.game.level().is_some()
            && let Some(path) = self.game.route_to_explore(here)
        {
            for at in path {
                here = at;
                if !self.game.visited.contains(at) && !self.game.status.is_over() {
                    (self.report)(Event::Opened { at });
                    self.visit(at);
                }
            }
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
            if game.remaining() == 0 {
                game.status = Status::Won;
                (self.report)(Event::Won);
            }
        }
    }
}

impl Game {
    /// The next leg of `explore`, while the game goes on.
    pub(super) fn route_to_explore(&self, from: Cell) -> Option<Vec<Cell>> {
        let targets = self.board.round_zeros(self.visited) - self.visited;
        route_to_nearest(from, self.known(), targets).filter(|_| !self.status.is_over())
    }
}
