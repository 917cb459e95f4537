//! What advice draws on the cards, in hand or in the deck.

use std::iter::once;

use serde::Serialize;
use tsify::Tsify;

use crate::advice::onu::{Hint, Odds, Refutation};
use crate::model::onu::Card;
use crate::present::phrase::percent;

#[derive(Serialize, Tsify)]
pub(super) struct CardMark {
    card: String,
    kind: CardMarkKind,
    badge: String,
    /// The same for a screen reader.
    words: String,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum CardMarkKind {
    Plain,
    Good,
    Bad,
}

impl CardMark {
    fn new(card: Card, kind: CardMarkKind, badge: impl ToString, words: String) -> Self {
        Self { card: card.to_string(), kind, badge: badge.to_string(), words }
    }

    fn loser(card: Card) -> Self {
        Self::new(card, CardMarkKind::Bad, "✕", "loses".to_owned())
    }

    /// The line that wins, or else each card's odds.
    pub(super) fn of_hint(hint: &Hint) -> Vec<Self> {
        let with_odds = |&Odds { card, chance, .. }: &Odds| match hint.reasons {
            Some(_) => Self::loser(card),
            None => {
                let is_best = chance == hint.best().chance && chance > 0.0;
                let kind = if is_best { CardMarkKind::Good } else { CardMarkKind::Plain };
                Self::new(card, kind, percent(chance), format!("wins {}", percent(chance)))
            }
        };
        match hint.reasons.as_ref().and_then(|reasons| reasons.winning_line.as_ref()) {
            Some(line) => numbered(line, CardMarkKind::Good, "winning").collect(),
            None => hint.odds().iter().map(with_odds).collect(),
        }
    }

    /// The card that loses, the rest of its main line, and the cards that end it.
    pub(super) fn of_refutation(Refutation { card, main, .. }: &Refutation) -> Vec<Self> {
        let rest = numbered(&main.cards, CardMarkKind::Plain, "losing").skip(1);
        // Not crossed, since one of these may be the card to play instead.
        let culprits = (main.end.cards().into_iter())
            .filter(|card| !main.cards.contains(card))
            .map(|card| Self::new(card, CardMarkKind::Plain, "!", "the trouble".to_owned()));
        once(Self::loser(*card)).chain(rest).chain(culprits).collect()
    }
}

fn numbered(line: &[Card], kind: CardMarkKind, what: &str) -> impl Iterator<Item = CardMark> {
    (1..).zip(line).map(move |(number, &card): (usize, _)| {
        CardMark::new(card, kind, number, format!("play {number} of the {what} line"))
    })
}
