//! A game of either kind, and its fields as `expect` sees them.

use crate::language::{Key, Value};
use crate::model::{GameKind, Seed, Status, onu, toki};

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
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Toki(_) => GameKind::Toki,
            Self::Onu(_) => GameKind::Onu,
        }
    }

    /// How far it has come.
    pub fn status(&self) -> Status {
        match self {
            Self::Toki(game) => game.status(),
            Self::Onu(game) => game.status(),
        }
    }

    /// The seed it was made with.
    pub fn seed(&self) -> Seed {
        match self {
            Self::Toki(game) => game.seed(),
            Self::Onu(game) => game.seed(),
        }
    }

    /// Whether it was laid by hand.
    pub fn laid_by_hand(&self) -> bool {
        match self {
            Self::Toki(game) => game.laid_by_hand(),
            Self::Onu(game) => game.laid_by_hand(),
        }
    }

    /// The value of `key`, given the count of undos that the history keeps.
    pub(super) fn field(&self, key: Key, undos: usize) -> Value {
        let number = |count: usize| Value::Number(count as i64);
        match (key, self) {
            (Key::Status, _) => Value::Status(self.status()),
            (Key::Seed, _) => Value::Number(self.seed().into()),
            (Key::Laid, _) => Value::Truth(self.laid_by_hand()),
            (Key::Undos, _) => number(undos),
            (Key::Position, Self::Toki(game)) => game.position().map_or(Value::None, Value::Cell),
            (Key::Collected, Self::Toki(game)) => number(game.collected()),
            (Key::Remaining, Self::Toki(game)) => number(game.remaining()),
            (Key::Spells, Self::Toki(game)) => number(game.spells()),
            (Key::Rules, Self::Toki(game)) => Value::Rules(game.rules()),
            (Key::Cheat, Self::Toki(game)) => Value::Truth(game.cheat()),
            (Key::Top, Self::Onu(game)) => Value::Cards(vec![game.top()]),
            (Key::Hand, Self::Onu(game)) if game.hand().next().is_some() => {
                Value::Cards(game.hand().collect())
            }
            (Key::Deck, Self::Onu(game)) => number(game.deck_size()),
            _ => Value::None,
        }
    }
}
