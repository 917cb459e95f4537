//! How a game went, in a few squares that name no cell or card.

use serde::{Deserialize, Serialize};

use super::Game;
use super::history::{History, PastMove};
use super::journal::Note;
use crate::advice;
use crate::model::{Status, onu};

/// As many as fit on one line of a phone's chat.
const MOST_SQUARES: usize = 10;

/// How a move was found. Later ones are worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Square {
    Proved,
    Hinted,
    Guessed,
    Lost,
}

/// A game in equal stretches, each as bad as its worst move. It is stored as in `pphgl`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Strip([Option<Square>; MOST_SQUARES]);

impl Strip {
    pub(super) fn of(history: &History) -> Self {
        let mut moves = Vec::new();
        history.retrace(|made| moves.extend(Square::of(&made)));
        let (mut strip, length) = (Self::default(), moves.len().min(MOST_SQUARES));
        for (place, &square) in moves.iter().enumerate() {
            let stretch = &mut strip.0[place * length / moves.len()];
            *stretch = Some(square).max(*stretch);
        }
        strip
    }

    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        self.0.into_iter().flatten()
    }
}

impl Square {
    const ALL: [Self; 4] = [Self::Proved, Self::Hinted, Self::Guessed, Self::Lost];

    /// A move that gains no ground has none.
    fn of(made: &PastMove) -> Option<Self> {
        let square = match (made.before, made.note, made.after) {
            (_, _, after) if after.status() == Status::Lost => Self::Lost,
            (Game::Toki(before), Note::Toki(action), Game::Toki(after)) => {
                after.has_gained_on(before).then_some(())?;
                if advice::toki::is_guess(before, action) { Self::Guessed } else { Self::Proved }
            }
            (Game::Onu(before), &Note::Play(card), _) => Self::of_play(before, card),
            _ => return None,
        };
        Some(if made.was_hinted && square != Self::Lost { Self::Hinted } else { square })
    }

    /// With the deck hidden every choice is a guess. Face up, a card keeps a win or throws it away.
    fn of_play(game: &onu::Game, card: onu::Card) -> Self {
        if game.order().is_none() {
            return if game.playable().count() > 1 { Self::Guessed } else { Self::Proved };
        }
        let odds = advice::onu::Cache::default().odds(game.view(), &mut advice::unwatched);
        let wins = |odds: &advice::onu::Odds| odds.card == card && odds.chance > 0.0;
        if odds.is_ok_and(|odds| odds.iter().any(wins)) { Self::Proved } else { Self::Lost }
    }

    fn letter(self) -> char {
        match self {
            Self::Proved => 'p',
            Self::Hinted => 'h',
            Self::Guessed => 'g',
            Self::Lost => 'l',
        }
    }
}

impl From<Strip> for String {
    fn from(strip: Strip) -> Self {
        strip.squares().map(Square::letter).collect()
    }
}

impl TryFrom<String> for Strip {
    type Error = &'static str;

    fn try_from(letters: String) -> Result<Self, Self::Error> {
        let mut strip = Self::default();
        for (place, letter) in letters.chars().enumerate() {
            let square = Square::ALL.into_iter().find(|square| square.letter() == letter);
            *strip.0.get_mut(place).ok_or("a strip is too long")? =
                Some(square.ok_or("a strip has an unknown letter")?);
        }
        Ok(strip)
    }
}
