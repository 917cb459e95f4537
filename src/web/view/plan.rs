//! Plan mode: the table as some cards would leave it, where each tap tries one more.

use serde::Serialize;
use tsify::Tsify;

use super::cards::{Cards, Face};
use super::offer::Offer;
use crate::language::{Spaces, Verb};
use crate::model::onu::{self, Card, Game, Pick, Trial};
use crate::present::narration;
use crate::session::Event;

const OPENING: &str = "Tap cards to try them. Nothing is played until you say so.";

#[derive(Serialize, Tsify)]
pub(super) struct Plan {
    cards: Cards,
    line: Vec<Face>,
    words: String,
    /// The command that tries one card fewer, unless that would be none.
    shorter: Option<String>,
    play: Offer,
}

impl Plan {
    /// The plan with no card in it yet, if `game` allows one.
    pub(super) fn empty(game: &Game) -> Option<Self> {
        game.trial(&[]).ok().filter(|_| !game.status().is_over()).map(|trial| Self::of(&trial))
    }

    pub(super) fn of(trial: &Trial) -> Self {
        let Trial { cards, events, game } = trial;
        let try_all = |cards: &[Card]| Verb::Try(cards.iter().copied().map(Pick::Card).collect());
        let last_play = events.iter().rposition(|event| matches!(event, onu::Event::Played { .. }));
        let last_turn = &events[last_play.unwrap_or(0)..];
        let shown: Vec<_> = last_turn.iter().copied().map(Event::Onu).collect();
        Self {
            cards: Cards::with_taps(game, &shown, |card| try_all(&[&cards[..], &[card]].concat())),
            line: cards.iter().copied().map(Face::from).collect(),
            words: if cards.is_empty() {
                OPENING.to_owned()
            } else {
                narration::trial(last_turn, game)
            },
            shorter: match &cards[..] {
                [] | [_] => None,
                [earlier @ .., _] => Some(try_all(earlier).to_string()),
            },
            play: Offer::new("Play it", Spaces(cards)).open_if(!cards.is_empty()),
        }
    }
}
