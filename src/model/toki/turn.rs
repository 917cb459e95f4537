//! The rules of a turn: how an action changes a game.
//!
//! Saves replay these turns, so the draws for spells and the targets of
//! `explore` are frozen.

use super::board::sample;
use super::route::{nearest, route};
use super::{Action, Board, Cell, CellSet, Direction, Event, Game, Refusal, Rules, Spell};
use crate::model::Status;

impl Game {
    /// Carries out `action`, and tells `report` each thing that happens.
    ///
    /// A refused action changes nothing and reports nothing.
    pub fn apply(&mut self, action: &Action, report: impl FnMut(Event)) -> Result<(), Refusal> {
        if self.status.is_over() {
            return Err(Refusal::GameOver);
        }
        let mut turn = Turn { game: self, report };
        match (action, turn.game.position) {
            (&Action::Start(cell), None) => turn.start(cell),
            (&Action::Start(cell), Some(_)) => return Err(Refusal::AlreadyStarted(cell)),
            (_, None) => return Err(Refusal::NotStarted),
            (&Action::Step(direction), Some(here)) => turn.follow(&[step(here, direction)?]),
            (Action::Walk(directions), Some(here)) => turn.walk(here, directions)?,
            (&Action::Goto(cell), Some(here)) => turn.goto(here, cell)?,
            (Action::Explore, Some(_)) => turn.explore()?,
            (&Action::Cast(spell), Some(here)) => turn.cast(here, spell)?,
        }
        Ok(())
    }
}

/// One action being carried out. Each method refuses before it changes anything.
struct Turn<'a, R> {
    game: &'a mut Game,
    report: R,
}

impl<R: FnMut(Event)> Turn<'_, R> {
    fn start(&mut self, cell: Cell) {
        let game = &mut *self.game;
        if game.board == Board::EMPTY {
            game.board =
                Board::fair(game.tokimons.into(), game.fokimons.into(), cell, &mut game.random);
            (self.report)(Event::BoardLaid);
        }
        game.status = Status::Playing;
        (self.report)(Event::Started { at: cell });
        self.land(cell);
    }

    fn walk(&mut self, from: Cell, directions: &[Direction]) -> Result<(), Refusal> {
        if directions.is_empty() {
            return Err(Refusal::AlreadyThere(from));
        }
        let mut here = from;
        let mut path = Vec::with_capacity(directions.len());
        for &direction in directions {
            here = step(here, direction)?;
            path.push(here);
        }
        self.follow(&path);
        Ok(())
    }

    fn goto(&mut self, from: Cell, to: Cell) -> Result<(), Refusal> {
        if from == to {
            return Err(Refusal::AlreadyThere(to));
        }
        let path = route(from, self.game.view().known(), to).ok_or(Refusal::NoRoute(to))?;
        self.follow(&path);
        Ok(())
    }

    fn explore(&mut self) -> Result<(), Refusal> {
        if self.game.rules() != Rules::Sense {
            return Err(Refusal::NeedsSense);
        }
        let mut outcome = Err(Refusal::NothingToExplore);
        while let Some(path) = self.route_to_explore() {
            self.follow(&path);
            outcome = Ok(());
        }
        outcome
    }

    fn route_to_explore(&self) -> Option<Vec<Cell>> {
        let view = self.game.view();
        let here = view.position.filter(|_| !view.status.is_over())?;
        route(here, view.known(), nearest(here, view.known(), view.touching_zero())?)
    }

    fn cast(&mut self, here: Cell, spell: Spell) -> Result<(), Refusal> {
        let spells = self.game.spells.checked_sub(1).ok_or(Refusal::NoSpells)?;
        match spell {
            Spell::Jump(to) if to == here => return Err(Refusal::AlreadyThere(to)),
            Spell::Jump(to) => {
                (self.report)(Event::Jumped { to });
                self.land(to);
            }
            Spell::Reveal => {
                let hidden = self.game.board.tokimons - self.game.visited - self.game.revealed;
                let at = self.choose(hidden).ok_or(Refusal::NothingToReveal)?;
                self.game.revealed = self.game.revealed.with(at);
                (self.report)(Event::Revealed { at });
            }
            Spell::Kill => {
                let at = self.choose(self.game.board.fokimons).ok_or(Refusal::NothingToKill)?;
                self.game.board.fokimons = self.game.board.fokimons.without(at);
                self.game.killed = self.game.killed.with(at);
                (self.report)(Event::Killed { at });
            }
        }
        self.game.spells = spells;
        Ok(())
    }

    /// One of `cells` at random. With none, the random state is left alone.
    fn choose(&mut self, cells: CellSet) -> Option<Cell> {
        sample(cells, cells.len().min(1), &mut self.game.random).first()
    }

    fn follow(&mut self, path: &[Cell]) {
        for &to in path {
            (self.report)(Event::Moved { to });
            self.land(to);
            if self.game.status.is_over() {
                break;
            }
        }
    }

    fn land(&mut self, at: Cell) {
        let game = &mut *self.game;
        let uncollected = game.board.tokimons - game.visited;
        game.position = Some(at);
        game.visited = game.visited.with(at);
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

fn step(from: Cell, direction: Direction) -> Result<Cell, Refusal> {
    from.step(direction).ok_or(Refusal::OffGrid(from, direction))
}
