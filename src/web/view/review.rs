//! The review of an ONU game, choice by choice.

use serde::Serialize;
use tsify::Tsify;

use super::cards::Face;
use crate::advice::onu::{self, Choice, Odds, Refutation};
use crate::present::advice::onu_review::{choice_line, summary, verdict, weighed};
use crate::present::advice::refutation;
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
    /// With the deck face up, one for each card that would have lost.
    reasons: Vec<Reason>,
}

#[derive(Serialize, Tsify)]
struct Reason {
    line: Vec<Face>,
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
        let is_face_up = session.onu().is_some_and(|game| game.order().is_some());
        let judged = |choice: &Choice| Judged {
            turn: choice.turn,
            top: choice.top.into(),
            played: choice.played.into(),
            better: (choice.given_away() > 0.0).then(|| choice.best.into()),
            verdict: verdict(choice),
            words: choice_line(choice, is_face_up),
            reasons: choice.refutations.iter().map(Reason::from).collect(),
        };
        Self {
            choices: weighed(review).map(judged).collect(),
            summary: summary(review, session),
            winning_line: review.winning_line.iter().flatten().copied().map(Face::from).collect(),
        }
    }
}

impl From<&Refutation> for Reason {
    fn from(refutation: &Refutation) -> Self {
        let line = refutation.main.cards.iter().copied().map(Face::from).collect();
        Self { line, words: refutation::why(refutation) }
    }
}

impl From<Odds> for Chance {
    fn from(Odds { card, chance, .. }: Odds) -> Self {
        Self { face: card.into(), share: chance, words: percent(chance) }
    }
}
