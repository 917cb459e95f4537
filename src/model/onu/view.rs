//! What advice may know: the player's view of a game, or a finished game's record.

use super::{Card, CardSet, Game};

/// A game as its player knows it. Which cards are in the deck follows from the
/// rest; their order and the seed are absent, so a `View` allows no peeking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) top: Card,
    pub(crate) hand: CardSet,
    pub(crate) deck: CardSet,
}

impl View {
    /// The cards that may be played; none once the game is over.
    pub(crate) fn playable(&self) -> CardSet {
        if self.deck.is_empty() { CardSet::EMPTY } else { self.hand & self.top.followers() }
    }
}

/// The whole of a finished game, deck order included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game before its first play.
    pub(crate) opening: Game,
    pub(crate) plays: Vec<Card>,
}
