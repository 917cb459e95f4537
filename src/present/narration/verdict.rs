//! How a game ended.

use std::fmt;

use crate::model::Status;
use crate::model::toki::Cell;
use crate::present::span::Tone;
use crate::session::Game;

/// It prints as one line, with stars round a win.
pub(crate) struct Verdict {
    pub(crate) is_won: bool,
    /// As in `YOU WIN!`.
    pub(crate) headline: &'static str,
    /// As in `Every Tokimon is caught.`
    pub(crate) cause: String,
}

impl Verdict {
    pub(crate) fn of(game: &Game) -> Option<Self> {
        const LOST: &str = "YOU LOSE.";
        let (headline, cause) = match (game, game.status()) {
            (_, Status::Waiting | Status::Playing) => return None,
            (Game::Toki(_), Status::Won) => ("YOU WIN!", "Every Tokimon is caught."),
            (Game::Onu(_), Status::Won) => ("ONU! YOU WIN!", "Your hand is empty."),
            (Game::Toki(game), Status::Lost) if game.resigned() => (LOST, "The game was resigned."),
            (Game::Onu(game), Status::Lost) if game.resigned() => (LOST, "The game was resigned."),
            (Game::Toki(game), Status::Lost) if let Some(cell) = game.missed() => {
                (LOST, &*format!("There was no Fokimon to kill at {cell}."))
            }
            (Game::Toki(game), Status::Lost) => {
                let cell = game.position().map_or("", Cell::name);
                (LOST, &*format!("A Fokimon was waiting at {cell}."))
            }
            (Game::Onu(_), Status::Lost) => (LOST, "The deck has run out."),
        };
        Some(Self { is_won: game.status() == Status::Won, headline, cause: cause.to_owned() })
    }

    pub(crate) fn tone(&self) -> Tone {
        if self.is_won { Tone::Good } else { Tone::Bad }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { is_won, headline, cause } = self;
        if *is_won {
            write!(f, "★ {headline} {cause} ★")
        } else {
            write!(f, "{headline} {cause}")
        }
    }
}
