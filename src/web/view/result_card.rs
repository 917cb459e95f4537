//! The card that closes a game.

use serde::Serialize;
use tsify::Tsify;

use super::offer::{self, Offer};
use crate::language::Order;
use crate::model::{Day, PuzzleKind};
use crate::present::closing_card::ClosingCard;
use crate::present::narration::Verdict;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct ResultCard {
    is_won: bool,
    /// As in `YOU WIN!`.
    headline: &'static str,
    cause: String,
    /// As in `23 moves, 1 hint, 0 undos, 4:07`.
    figures: String,
    remarks: Option<String>,
    next: Vec<Offer>,
}

impl ResultCard {
    pub(super) fn of(card: ClosingCard) -> Option<Self> {
        let Verdict { is_won, headline, cause } = Verdict::of(card.game)?;
        let daily = |&(kind, day): &(PuzzleKind, Option<Day>)| {
            let whose = if day.is_none() { "Today's" } else { "That day's" };
            Offer::new(format!("{whose} {}", kind.title()), Order::daily(kind, day))
        };
        let mut next = offer::sequels(card.game, is_won);
        // A phone has room for six, so a second daily takes the place of a new game.
        next.truncate(next.len() - usize::from(card.scorecard.other_dailies.len() > 1));
        next.extend(card.scorecard.other_dailies.iter().map(daily));
        Some(Self {
            is_won,
            headline,
            cause,
            figures: card.figures(),
            remarks: card.remarks(),
            next,
        })
    }
}
