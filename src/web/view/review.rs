//! The review of an ONU game, choice by choice.

use serde::Serialize;
use tsify::Tsify;

use super::cards::Face;
use crate::advice::onu::{self, Choice, Odds};
use crate::present::advice::onu_review::{choice_line, summary, verdict, weighed};
use crate::present::phrase::percent;
use crate::session::Session;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Review {
    choices: Vec<Judged>,
    summary: Vec<String>,
    winning_line: Vec<Face>,
}

#[derive(Serialize, Tsify)]
struct Judged {
    turn: usize,
    top: Face,
    played: Chance,
    /// A better card, if there was one.
    better: Option<Chance>,
    verdict: &'static str,
    /// All of that, as a sentence.
    words: String,
}

#[derive(Serialize, Tsify)]
struct Chance {
    face: Face,
    share: f64,
    words: String,
}

impl Review {
    pub(super) fn of(review: &onu::Review, session: &Session) -> Self {
        let is_level = session.onu().is_some_and(|game| game.level().is_some());
        let judged = |choice: &Choice| Judged {
            turn: choice.turn,
            top: choice.top.into(),
            played: choice.played.into(),
            better: (choice.given_away() > 0.0).then(|| choice.best.into()),
            verdict: verdict(choice),
            words: choice_line(choice, is_level),
        };
        Self {
            choices: weighed(review).map(judged).collect(),
            summary: summary(review, session),
            winning_line: review.winning_line.iter().flatten().copied().map(Face::from).collect(),
        }
    }
}

impl From<Odds> for Chance {
    fn from(Odds { card, chance, .. }: Odds) -> Self {
        Self { face: card.into(), share: chance, words: percent(chance) }
    }
}
