//! The moves that every rule set shares: how a game begins, and how an action changes it.
//!
//! Saves replay these moves, so what they do is frozen.

use super::route::route;
use super::{
    Action, Board, Cell, CellSet, Direction, Event, Game, Placement, Refusal, Setup, lock, sense,
};
use crate::model::{Seed, Status};

impl Game {
    /// A new game. It waits for its starting cell, unless its setup settles that.
    pub fn new(setup: &Setup, seed: Seed) -> Self {
        Self::open(setup, seed, drop)
    }

    /// As [`Game::new`], but tells `report` of a level's own start and of all that opens.
    pub(crate) fn open(setup: &Setup, seed: Seed, mut report: impl FnMut(Event)) -> Self {
        let mut game = Self::waiting(setup, seed);
        let start = match setup.placement() {
            Placement::Random { .. } => (setup.rules().table().lay)(&mut game),
            Placement::ByHand(_, start) => start,
            Placement::Picture(picture) => Some(lock::set_up(&mut game, picture)),
        };
        if setup.rules().shows_tokimons() {
            game.revealed = game.board.tokimons;
        }
        if let Some(start) = start {
            if !game.laid_by_hand() {
                report(Event::BoardLaid);
            }
            Turn { game: &mut game, report: &mut report }.start(start);
        }
        game
    }

    /// Carries out `action`, and tells `report` each thing that happens.
    ///
    /// A refused action changes nothing and reports nothing.
    pub fn apply(&mut self, action: &Action, mut report: impl FnMut(Event)) -> Result<(), Refusal> {
        if self.status.is_over() {
            return Err(Refusal::GameOver);
        }
        let mut turn = Turn { game: self, report: &mut report };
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
            (&Action::Cast(spell), Some(here)) => {
                (turn.game.rules().table().cast)(&mut turn, here, spell)?
            }
            (Action::Flag(cells), Some(_)) => turn.flag(cells)?,
            (Action::Unflag(cells), Some(_)) => turn.unflag(cells)?,
            (&Action::Sweep(cell), Some(_)) => turn.sweep(cell)?,
        }
        Ok(())
    }

    /// Gives the game up as lost, and tells `report` so.
    pub(crate) fn resign(&mut self, mut report: impl FnMut(Event)) -> Result<(), Refusal> {
        self.check_playing()?;
        self.status = Status::Lost;
        report(Event::Resigned);
        Ok(())
    }

    /// Refuses where any spell would be refused, whatever its target.
    pub(crate) fn check_spells(&self) -> Result<(), Refusal> {
        self.check_playing()?;
        if self.spells == 0 { Err(Refusal::NoSpells) } else { Ok(()) }
    }

    /// Refuses any of `cells` that a lock's grid is too small to have.
    pub(crate) fn check_on_grid(&self, cells: &[Cell]) -> Result<(), Refusal> {
        let outside = cells.iter().find(|&&cell| !self.area().contains(cell));
        outside.map_or(Ok(()), |&cell| Err(Refusal::NoSuchCell(cell, self.corner())))
    }

    pub(crate) fn check_playing(&self) -> Result<(), Refusal> {
        match self.status {
            Status::Waiting => Err(Refusal::NotStarted),
            Status::Playing => Ok(()),
            Status::Won | Status::Lost => Err(Refusal::GameOver),
        }
    }

    /// Whether `explore` would be accepted.
    pub(crate) fn can_explore(&self) -> bool {
        self.clone().apply(&Action::Explore, drop).is_ok()
    }
}

/// One action being carried out. Each method refuses before it changes anything.
pub(super) struct Turn<'a> {
    pub(super) game: &'a mut Game,
    pub(super) report: &'a mut dyn FnMut(Event),
}

impl Turn<'_> {
    fn start(&mut self, cell: Cell) {
        let game = &mut *self.game;
        // Only a random sense board is still to be laid.
        if game.board == Board::EMPTY {
            sense::lay_round(game, cell);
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
        let to = from.step(direction).filter(|&to| self.game.area().contains(to));
        let to = to.ok_or(Refusal::OffGrid(from, direction))?;
        self.heed_flag(to).map(|()| to)
    }

    fn goto(&mut self, from: Cell, to: Cell) -> Result<(), Refusal> {
        if from == to {
            return Err(Refusal::AlreadyThere(to));
        }
        self.game.check_on_grid(&[to])?;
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
        self.need_new_counts()?;
        let mut outcome = Err(Refusal::NothingToExplore);
        while let Some(path) = self.game.position.and_then(|at| self.game.route_to_explore(at)) {
            self.follow(&path);
            outcome = Ok(());
        }
        outcome
    }

    fn flag(&mut self, cells: &[Cell]) -> Result<(), Refusal> {
        let named = self.unknown(cells)?;
        if let Some(cell) = (named & self.game.flags).first() {
            return Err(Refusal::AlreadyFlagged(cell));
        }
        self.game.flags = self.game.flags | named;
        cells.iter().for_each(|&at| (self.report)(Event::Flagged { at }));
        Ok(())
    }

    fn unflag(&mut self, cells: &[Cell]) -> Result<(), Refusal> {
        let named = self.unknown(cells)?;
        if let Some(cell) = (named - self.game.flags).first() {
            return Err(Refusal::NotFlagged(cell));
        }
        self.game.flags = self.game.flags - named;
        cells.iter().for_each(|&at| (self.report)(Event::Unflagged { at }));
        Ok(())
    }

    fn sweep(&mut self, at: Cell) -> Result<(), Refusal> {
        self.need_sense()?;
        self.need_new_counts()?;
        let count = self.game.count(at).ok_or(Refusal::NotVisited(at))?;
        let flags = (at.ring() & self.game.barred()).len();
        if flags != count {
            return Err(Refusal::FlagsMismatch { at, count, flags });
        }
        let mut outcome = Err(Refusal::NothingToSweep(at));
        while let Some(path) = self.game.route_to_sweep(at) {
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

    /// `cells` as a set, if they are all `~` and none is named twice.
    fn unknown(&self, cells: &[Cell]) -> Result<CellSet, Refusal> {
        self.need_sense()?;
        self.game.check_on_grid(cells)?;
        let named = CellSet::distinct(cells.iter().copied()).map_err(Refusal::CellTwice)?;
        if let Some(cell) = (named & (self.game.probed - self.game.visited)).first() {
            return Err(Refusal::Answered(cell));
        }
        match (named - self.game.open_to_marks()).first() {
            Some(cell) => Err(Refusal::NotUnknown(cell, self.game.shown_map().at(cell))),
            None if named.is_empty() => Err(Refusal::NoCellNamed),
            None => Ok(named),
        }
    }

    fn need_sense(&self) -> Result<(), Refusal> {
        if self.game.rules().has_counts() { Ok(()) } else { Err(Refusal::FlagsNeedSense) }
    }

    fn need_new_counts(&self) -> Result<(), Refusal> {
        if self.game.rules().has_hidden_board() { Ok(()) } else { Err(Refusal::NotInLock) }
    }

    /// Steps along `path`, until the game ends or a lock goes back to a reveal.
    pub(super) fn follow(&mut self, path: &[Cell]) {
        for &to in path {
            (self.report)(Event::Moved { to });
            self.land(to);
            if self.game.status.is_over() || self.game.position != Some(to) {
                break;
            }
        }
    }

    fn land(&mut self, at: Cell) {
        (self.game.rules().table().before_landing)(self.game, at);
        self.game.position = Some(at);
        self.visit(at);
        self.open_safe_cells(at);
    }

    pub(super) fn jump(&mut self, to: Cell) {
        (self.report)(Event::Jumped { to });
        self.land(to);
    }

    pub(super) fn remove_fokimon(&mut self, at: Cell) {
        self.game.board.fokimons = self.game.board.fokimons.without(at);
        self.game.killed = self.game.killed.with(at);
        self.game.flags = self.game.flags.without(at);
        (self.report)(Event::Killed { at });
    }

    pub(super) fn open_safe_cells(&mut self, here: Cell) {
        if self.game.opens_by_itself() {
            (self.game.rules().table().open)(self, here);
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
            if game.rules().catches_earn_spells() {
                game.spells += 1;
                (self.report)(Event::Earned);
            }
            if game.remaining() == 0 {
                (game.rules().table().after_last_catch)(self);
            }
        }
    }

    pub(super) fn win(&mut self) {
        self.game.status = Status::Won;
        (self.report)(Event::Won);
    }
}
