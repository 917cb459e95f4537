//! The card that closes a game.

use serde::Serialize;
use tsify::Tsify;

use super::offer::{self, Offer};
use crate::language::{Order, Verb};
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
        let daily = |order: &Order| {
            let (game, is_today) = (order.game(card.game.kind()), order.verb == Verb::Daily(None));
            let day = if is_today { "Today's" } else { "That day's" };
            Offer::new(format!("{day} {}", game.title()), order)
        };
        let mut next = offer::sequels(card.game, is_won);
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
