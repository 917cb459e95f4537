//! The `hint` and `review` objects.

use serde::{Serialize, Serializer};

use crate::advice::onu::{self, Odds};
use crate::model::onu::Card;
use crate::session;
use crate::ui::text;

#[derive(Serialize)]
pub(super) struct Hint {
    command: String,
    why: String,
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Figures {
    Risk(Option<f64>),
    #[serde(serialize_with = "by_card")]
    Odds(Vec<Odds>),
}

impl Hint {
    pub(super) fn new(hint: &session::Hint) -> Self {
        let figures = match hint {
            session::Hint::Toki(hint) => Figures::Risk(hint.risk),
            session::Hint::Onu(hint) => Figures::Odds(hint.odds().to_vec()),
        };
        Self { command: hint.order().to_string(), why: text::why(hint), figures }
    }
}

fn by_card<S: Serializer>(odds: &[Odds], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(odds.iter().map(|odds| (odds.card, odds.chance)))
}

#[derive(Serialize)]
pub(super) struct Review<'a> {
    winnable: bool,
    line: Option<&'a [Card]>,
    choices: Vec<Choice>,
}

#[derive(Serialize)]
struct Choice {
    turn: usize,
    top: Card,
    played: Card,
    played_odds: f64,
    best: Card,
    best_odds: f64,
    given_away: f64,
}

impl<'a> Review<'a> {
    pub(super) fn new(review: &'a onu::Review) -> Self {
        let choices = review.choices.iter().map(|choice| Choice {
            turn: choice.turn,
            top: choice.top,
            played: choice.played.card,
            played_odds: choice.played.chance,
            best: choice.best.card,
            best_odds: choice.best.chance,
            given_away: choice.given_away(),
        });
        let line = review.winning_line.as_deref();
        Self { winnable: line.is_some(), line, choices: choices.collect() }
    }
}
