//! The card that closes a game, and the same result for a friend.

use serde::Serialize;
use tsify::Tsify;

use super::offer::{self, Offer};
use crate::model::Status;
use crate::present::narration;
use crate::present::puzzle::Puzzle;
use crate::present::scorecard::Scorecard;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct ResultCard {
    is_won: bool,
    title: String,
    /// As in `YOU WIN!`.
    headline: String,
    cause: String,
    /// As in `23 moves, 1 hint, 0 undos`.
    figures: String,
    remarks: Option<String>,
    next: Vec<Offer>,
}

#[derive(Serialize, Tsify)]
pub(super) struct Share {
    ending: ResultCard,
    /// What `share` prints in a terminal.
    text: String,
    /// The script for a link to the same puzzle.
    invitation: String,
}

impl ResultCard {
    pub(super) fn of(card: &Scorecard) -> Self {
        let is_won = card.game.status() == Status::Won;
        let verdict = narration::verdict(card.game).map(|(_, words)| words).unwrap_or_default();
        // The page draws stars of its own, and sets the last sentence apart.
        let mut sentences: Vec<_> =
            verdict.trim_matches(['★', ' ']).split_inclusive(['!', '.']).collect();
        let cause = sentences.pop().unwrap_or_default().to_owned();
        Self {
            is_won,
            title: Puzzle::of(card.game).title(),
            headline: sentences.concat(),
            cause,
            figures: card.figures(),
            remarks: card.remarks(),
            next: offer::sequels(card.game, is_won),
        }
    }
}

impl Share {
    pub(super) fn of(card: &Scorecard) -> Self {
        let (text, invitation) = (card.shared().join("\n"), card.invitation().join("\n"));
        Self { ending: ResultCard::of(card), text, invitation }
    }
}
