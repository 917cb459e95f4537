//! The `nudge`, `hint`, `review` and `grade` objects.

use std::collections::BTreeMap;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::state::{Object, safe_or_foki};
use crate::advice::onu::{Choice, Refutation};
use crate::advice::toki::{Case, Catch, CellHint, Step};
use crate::language::{Order, Verb};
use crate::model::toki::{Action, Cast, CellSet};
use crate::model::{GameKind, Level};
use crate::present::advice::{grade, hint, nudge, proof, refutation};
use crate::session::{self, Nudged, Review, Session};

/// A hint, with the session that tells the rest of it.
pub(super) struct Hint<'a>(pub(super) &'a session::Hint, pub(super) &'a Session);

impl Serialize for Hint<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(hint, session) = *self;
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("command", &hint.order().to_string())?;
        object.serialize_entry("why", &hint::why(hint, session))?;
        match hint {
            session::Hint::Toki(hint) => {
                object.serialize_entry("risk", &hint.risk)?;
                if session.toki_rules().has_counts() {
                    object.serialize_entry("danger", &hint.danger)?;
                    object.serialize_entry("steps", &hint.steps)?;
                }
                if session.toki_rules().needs_spells() {
                    let catch = hint.catch().filter(|_| matches!(hint.action, Action::Cast(_)));
                    let cases = catch.map(Catch::cases).filter(|cases| !cases.is_empty());
                    let by_answer = cases.map(|cases| Object(cases.iter().map(answer_and_steps)));
                    object.serialize_entry("reaches", &catch.map(|catch| catch.tokimon))?;
                    object.serialize_entry("cases", &by_answer)?;
                }
            }
            session::Hint::Onu(hint) => {
                let odds = hint.odds().iter().map(|odds| (odds.card, odds.chance));
                object.serialize_entry("odds", &Object(odds))?;
                if let Some(reasons) = &hint.reasons {
                    let by_card = reasons.refutations.iter().map(|it| (it.card.to_string(), it));
                    object.serialize_entry("line", &reasons.winning_line)?;
                    object.serialize_entry("reasons", &BTreeMap::from_iter(by_card))?;
                }
            }
        }
        object.end()
    }
}

impl Serialize for CellHint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let order = |action: &Action| format!("{} {action}", GameKind::Toki);
        let sentences = (self.wrong_flag.map(hint::wrong_flag).into_iter())
            .chain(self.steps.iter().map(proof::why))
            .chain([hint::verdict(self)]);
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("command", &self.action.as_ref().map(order))?;
        object.serialize_entry("why", &sentences.collect::<Vec<_>>().join(" "))?;
        object.serialize_entry("verdict", &self.is_fokimon.map(safe_or_foki))?;
        object.serialize_entry("steps", &self.steps)?;
        object.end()
    }
}

fn answer_and_steps(case: &Case) -> (&str, &[Step]) {
    (safe_or_foki(case.is_fokimon), &case.steps)
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("from", &self.from)?;
        object.serialize_entry("total", &self.total())?;
        object.serialize_entry("safe", &self.proves.safe)?;
        object.serialize_entry("foki", &self.proves.fokimons)?;
        object.serialize_entry("why", &proof::why(self))?;
        object.end()
    }
}

impl Serialize for Refutation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("line", &self.main.cards)?;
        object.serialize_entry("why", &refutation::why(self))?;
        object.end()
    }
}

#[derive(Serialize)]
pub(super) struct Nudge {
    why: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<CellSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winnable: Option<bool>,
}

impl Nudge {
    pub(super) fn new(nudge: &session::Nudge, session: &Session) -> Self {
        let (cells, winnable) = match &nudge.0 {
            Nudged::Toki(nudge) => {
                (Some(nudge.counts().into_iter().chain(nudge.tokimon()).collect()), None)
            }
            Nudged::Back(_) => (Some(CellSet::EMPTY), None),
            Nudged::Onu(nudge) => (None, nudge.is_winnable()),
        };
        Self { why: nudge::words(nudge, session, false), cells, winnable }
    }
}

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        match self {
            Self::Toki(review) => {
                object.serialize_entry("guesses", &review.guesses)?;
                if let Some(casts) = &review.casts {
                    object.serialize_entry("wasted", &casts.wasted)?;
                }
            }
            Self::Onu(review) => {
                object.serialize_entry("winnable", &review.winning_line.is_some())?;
                object.serialize_entry("line", &review.winning_line)?;
                object.serialize_entry("choices", &review.choices)?;
            }
        }
        object.end()
    }
}

/// The command that makes it, with its prefix.
impl Serialize for Cast {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let verb = Verb::Toki((*self).into());
        serializer.collect_str(&Order { prefix: Some(GameKind::Toki), verb })
    }
}

impl Serialize for Choice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("turn", &self.turn)?;
        object.serialize_entry("top", &self.top)?;
        object.serialize_entry("played", &self.played.card)?;
        object.serialize_entry("played_odds", &self.played.chance)?;
        object.serialize_entry("best", &self.best.card)?;
        object.serialize_entry("best_odds", &self.best.chance)?;
        object.serialize_entry("given_away", &self.given_away())?;
        object.end()
    }
}

#[derive(Serialize)]
pub(super) struct Grade {
    fair: bool,
    level: Option<Level>,
    why: String,
    #[serde(flatten)]
    lock: Option<LockGrade>,
}

#[derive(Serialize)]
struct LockGrade {
    spells: Option<usize>,
    casts: usize,
}

impl Grade {
    pub(super) fn new(grade: &crate::advice::Grade) -> Self {
        let lock = grade.casts().map(|(spells, casts)| LockGrade { spells, casts });
        let why = grade::why(grade);
        Self { fair: grade.is_fair(), level: grade.level(), why, lock }
    }
}
