//! Plan mode: the table of ONU as some cards would leave it.

use serde::Serialize;
use tsify::Tsify;

use super::cards::{Cards, Face};
use super::offer::{self, Caution, Offer};
use crate::language::Verb;
use crate::model::Status;
use crate::model::onu::{self, Card, Pick, Trial};
use crate::present::narration;
use crate::session::{Event, Session};
use crate::web::mode::Plan;

const OPENING: &str = "Tap cards to try them. Nothing is played until you say so.";

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct PlanView {
    cards: Cards,
    line: Vec<PlannedCard>,
    /// How many cards of the line are tried. The rest have been taken back.
    tried: usize,
    words: String,
    /// A finished game can only be studied.
    can_play: bool,
    /// What to ask before it is played.
    caution: Option<Caution>,
}

#[derive(Serialize, Tsify)]
struct PlannedCard {
    face: Face,
    /// The line that tries the cards up to this one.
    command: String,
}

impl PlanView {
    pub(super) fn of(Plan { trial, line }: &Plan, session: &Session) -> Self {
        let Trial { cards, events, game } = trial;
        let last_play = events.iter().rposition(|event| matches!(event, onu::Event::Played { .. }));
        let last_turn = &events[last_play.unwrap_or(0)..];
        let shown: Vec<_> = last_turn.iter().copied().map(Event::Onu).collect();
        let planned = |(place, &card): (usize, &Card)| PlannedCard {
            face: card.into(),
            command: try_all(&line[..=place]).to_string(),
        };
        let is_lost = game.status() == Status::Lost
            || cards.first().is_some_and(|&first| session.was_warned_of(first));
        Self {
            cards: Cards::of(game, &shown),
            line: line.iter().enumerate().map(planned).collect(),
            tried: cards.len(),
            words: match cards[..] {
                [] => OPENING.to_owned(),
                _ => narration::trial(last_turn, game),
            },
            can_play: session.onu().is_some_and(|real| !real.status().is_over()),
            caution: is_lost.then_some(offer::LOSING),
        }
    }
}

/// The button that opens these `cards` in Plan mode.
pub(super) fn offer<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Offer {
    Offer::new("Open in Plan", try_all(cards)).with_icon("plan")
}

pub(super) fn try_all<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Verb {
    Verb::Try(cards.into_iter().copied().map(Pick::Card).collect())
}
