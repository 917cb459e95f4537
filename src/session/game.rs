//! A game of either kind.

use super::Event;
use super::journal::JournalEntry;
use crate::language::Refusal;
use crate::model::{GameKind, Level, PuzzleKind, Seed, Status, onu, toki};

/// A game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    /// Tokimon Finder.
    Toki(toki::Game),
    /// ONU.
    Onu(onu::Game),
}

impl Game {
    /// Which kind it is.
    pub(crate) fn kind(&self) -> GameKind {
        match self {
            Self::Toki(_) => GameKind::Toki,
            Self::Onu(_) => GameKind::Onu,
        }
    }

    pub(crate) fn puzzle_kind(&self) -> PuzzleKind {
        PuzzleKind::under(self.toki().map(toki::Game::rules))
    }

    /// How far it has come.
    pub(crate) fn status(&self) -> Status {
        match self {
            Self::Toki(game) => game.status(),
            Self::Onu(game) => game.status(),
        }
    }

    /// The seed it was made with.
    pub(crate) fn seed(&self) -> Seed {
        match self {
            Self::Toki(game) => game.seed(),
            Self::Onu(game) => game.seed(),
        }
    }

    /// Whether it was laid by hand.
    pub(crate) fn laid_by_hand(&self) -> bool {
        match self {
            Self::Toki(game) => game.laid_by_hand(),
            Self::Onu(game) => game.laid_by_hand(),
        }
    }

    /// Its level, if it is one.
    pub(crate) fn level(&self) -> Option<Level> {
        match self {
            Self::Toki(game) => game.level(),
            Self::Onu(game) => game.level(),
        }
    }

    /// Gives it up as lost, and tells `report` so.
    pub(crate) fn resign(&mut self, mut report: impl FnMut(Event)) -> Result<(), Refusal> {
        match self {
            Self::Toki(game) => Ok(game.resign(|event| report(Event::Toki(event)))?),
            Self::Onu(game) => Ok(game.resign(|event| report(Event::Onu(event)))?),
        }
    }

    /// The game after the move in `entry`, which it has accepted once before.
    pub(super) fn after(&self, entry: &JournalEntry) -> Self {
        let mut next = self.clone();
        match (&mut next, entry) {
            (Self::Toki(game), JournalEntry::Toki(action)) => _ = game.apply(action, drop),
            (Self::Onu(game), &JournalEntry::Play(card)) => {
                _ = game.play(onu::Pick::Card(card), drop)
            }
            (game, JournalEntry::Resign) => _ = game.resign(drop),
            _ => {}
        }
        next
    }

    /// Whether the player could not have known the board or the deal.
    pub(crate) fn is_fair(&self) -> bool {
        !self.laid_by_hand() && !self.is_cheat()
    }

    pub(crate) fn is_cheat(&self) -> bool {
        self.toki().is_some_and(toki::Game::cheat)
    }

    pub(crate) fn toki(&self) -> Option<&toki::Game> {
        match self {
            Self::Toki(game) => Some(game),
            Self::Onu(_) => None,
        }
    }

    pub(crate) fn onu(&self) -> Option<&onu::Game> {
        match self {
            Self::Onu(game) => Some(game),
            Self::Toki(_) => None,
        }
    }
}
