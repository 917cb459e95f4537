//! The rules of each move: how a game begins, and how an action changes it.
//!
//! Saves replay these moves, so the draws for spells are frozen.

use super::board::sample;
use super::grader::puzzle;
use super::quest::Quest;
use super::route::route;
use super::turn::Turn;
use super::{Action, Board, Cell, CellSet, Direction, Event, Game, Refusal, Rules, Setup, Spell};
use crate::model::{Seed, Status};

impl Game {
    /// A new game. It waits for its starting cell, unless it is a level.
    pub fn new(setup: &Setup, seed: Seed) -> Self {
        Self::open(setup, seed, drop)
    }

    /// As [`Game::new`], but tells `report` of a level's own start and of all that opens.
    pub(crate) fn open(setup: &Setup, seed: Seed, mut report: impl FnMut(Event)) -> Self {
        let mut game = Self::waiting(setup, seed);
        if let Some(level) = setup.level() {
            let start;
            (game.board, start) = match setup.rules() {
                Rules::Classic | Rules::Sense => {
                    puzzle(level, game.tokimons.into(), game.fokimons.into(), &mut game.random)
                }
                Rules::Quest => {
                    let Quest { board, start } = Quest::of(level, seed);
                    game.revealed = board.tokimons;
                    (board, start)
                }
            };
            report(Event::BoardLaid);
            Turn { game: &mut game, report }.start(start);
        }
        game
    }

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
            (&Action::Step(direction), Some(here)) => {
                turn.follow(&[turn.next_cell(here, direction)?])
            }
            (Action::Walk(directions), Some(here)) => turn.walk(here, directions)?,
            (&Action::Goto(cell), Some(here)) => turn.goto(here, cell)?,
            (Action::Explore, Some(_)) => turn.explore()?,
            (&Action::Cast(spell), Some(_)) if turn.game.rules().aims_spells() => {
                turn.aim(spell)?
            }
            (&Action::Cast(spell), Some(here)) => turn.cast(here, spell)?,
            (Action::Flag(cells), Some(_)) => turn.flag(cells)?,
            (Action::Unflag(cells), Some(_)) => turn.unflag(cells)?,
            (&Action::Sweep(cell), Some(_)) => turn.sweep(cell)?,
        }
        Ok(())
    }

    /// Gives the game up as lost, and tells `report` so.
    pub(crate) fn resign(&mut self, mut report: impl FnMut(Event)) -> Result<(), Refusal> {
        match self.status {
            Status::Waiting => Err(Refusal::NotStarted),
            Status::Won | Status::Lost => Err(Refusal::GameOver),
            Status::Playing => {
                self.status = Status::Lost;
                report(Event::Resigned);
                Ok(())
            }
        }
    }

    /// Refuses where any spell would be refused, whatever its target.
    pub(crate) fn check_spells(&self) -> Result<(), Refusal> {
        match self.status {
            Status::Waiting => Err(Refusal::NotStarted),
            Status::Won | Status::Lost => Err(Refusal::GameOver),
            Status::Playing if self.spells == 0 => Err(Refusal::NoSpells),
            Status::Playing => Ok(()),
        }
    }

    /// Whether `explore` would be accepted.
    pub(crate) fn can_explore(&self) -> bool {
        self.clone().apply(&Action::Explore, drop).is_ok()
    }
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
            here = self.next_cell(here, direction)?;
            path.push(here);
        }
        self.follow(&path);
        Ok(())
    }

    fn next_cell(&self, from: Cell, direction: Direction) -> Result<Cell, Refusal> {
        let to = from.step(direction).ok_or(Refusal::OffGrid(from, direction))?;
        self.heed_flag(to).map(|()| to)
    }

    fn goto(&mut self, from: Cell, to: Cell) -> Result<(), Refusal> {
        if from == to {
            return Err(Refusal::AlreadyThere(to));
        }
        self.heed_flag(to)?;
        let path =
            route(from, self.game.known(), to).or_else(|| self.game.crossing(CellSet::of(to)));
        let path = path.ok_or(Refusal::NoRoute(to))?;
        self.follow(&path);
        Ok(())
    }

    fn explore(&mut self) -> Result<(), Refusal> {
        if !self.game.rules().has_counts() {
            return Err(Refusal::NeedsSense);
        }
        let mut outcome = Err(Refusal::NothingToExplore);
        while let Some(path) = self.game.position.and_then(|at| self.game.route_to_explore(at)) {
            self.follow(&path);
            outcome = Ok(());
        }
        outcome
    }

    fn cast(&mut self, here: Cell, spell: Spell) -> Result<(), Refusal> {
        if let Spell::Reveal(Some(_)) | Spell::Kill(Some(_)) = spell {
            return Err(Refusal::NeedsQuest(spell.kind()));
        }
        let spells = self.game.spells.checked_sub(1).ok_or(Refusal::NoSpells)?;
        match spell {
            Spell::Jump(to) if to == here => return Err(Refusal::AlreadyThere(to)),
            Spell::Jump(to) => {
                self.heed_flag(to)?;
                (self.report)(Event::Jumped { to });
                self.land(to);
            }
            Spell::Reveal(_) => {
                let hidden = self.game.board.tokimons - self.game.visited - self.game.revealed;
                let at = self.choose(hidden).ok_or(Refusal::NothingToReveal)?;
                self.game.revealed = self.game.revealed.with(at);
                self.game.flags = self.game.flags.without(at);
                (self.report)(Event::Revealed { at });
            }
            Spell::Kill(_) => {
                let at = self.choose(self.game.board.fokimons).ok_or(Refusal::NothingToKill)?;
                self.remove_fokimon(at);
                self.open_round(here);
            }
        }
        self.game.spells = spells;
        Ok(())
    }

    /// One of `cells` at random. With none, the random state is left alone.
    fn choose(&mut self, cells: CellSet) -> Option<Cell> {
        sample(cells, cells.len().min(1), &mut self.game.random).first()
    }
}
