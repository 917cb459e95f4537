//! The card that closes a game, and the same result for a friend.

use serde::Serialize;
use tsify::Tsify;

use super::offer::{self, Offer};
use crate::present::closing_card::ClosingCard;
use crate::present::narration::Verdict;
use crate::present::puzzle;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct ResultCard {
    is_won: bool,
    title: String,
    /// As in `YOU WIN!`.
    headline: &'static str,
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
    pub(super) fn of(card: ClosingCard) -> Option<Self> {
        let Verdict { is_won, headline, cause } = Verdict::of(card.game)?;
        Some(Self {
            is_won,
            title: puzzle::title(card.scorecard.puzzle),
            headline,
            cause,
            figures: card.figures(),
            remarks: card.remarks(),
            next: offer::sequels(card.game, is_won),
        })
    }
}

impl Share {
    pub(super) fn of(card: ClosingCard) -> Option<Self> {
        let (text, invitation) = (card.shared().join("\n"), card.invitation().join("\n"));
        Some(Self { ending: ResultCard::of(card)?, text, invitation })
    }
}
