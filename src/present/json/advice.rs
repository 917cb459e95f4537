//! The `nudge`, `hint` and `review` objects.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::advice::onu::{self, Odds};
use crate::advice::toki;
use crate::language::{Order, Verb};
use crate::model::GameKind;
use crate::model::onu::Card;
use crate::model::toki::{Action, Cast, Cell, CellSet};
use crate::present::advice::hint::why;
use crate::present::advice::{nudge, proof, refutation};
use crate::session::{self, Nudged, Session};

#[derive(Serialize)]
pub(super) struct Hint {
    command: String,
    why: String,
    #[serde(flatten)]
    figures: Figures,
    #[serde(flatten)]
    proof: Option<Proof>,
    #[serde(flatten)]
    catch: Option<Catch>,
    #[serde(flatten)]
    reasons: Option<Reasons>,
}

/// What a face-up ONU hint adds.
#[derive(Serialize)]
struct Reasons {
    line: Option<Vec<Card>>,
    reasons: BTreeMap<String, Reason>,
}

#[derive(Serialize)]
struct Reason {
    line: Vec<Card>,
    why: String,
}

impl Reasons {
    fn new(reasons: &onu::Reasons) -> Self {
        let reason = |it: &onu::Refutation| {
            (it.card.to_string(), Reason { line: it.main.cards.clone(), why: refutation::why(it) })
        };
        let line = reasons.winning_line.clone();
        Self { line, reasons: reasons.refutations.iter().map(reason).collect() }
    }
}

#[derive(Serialize)]
pub(super) struct Nudge {
    why: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winnable: Option<bool>,
}

impl Nudge {
    pub(super) fn new(nudge: &session::Nudge, session: &Session) -> Self {
        let (cells, winnable) = match &nudge.0 {
            Nudged::Toki(nudge) => {
                let cells: CellSet = nudge.counts().into_iter().chain(nudge.tokimon()).collect();
                (Some(cells.iter().collect()), None)
            }
            Nudged::Back(_) => (Some(Vec::new()), None),
            Nudged::Onu(nudge) => (None, nudge.is_winnable()),
        };
        Self { why: nudge::words(nudge, session, false), cells, winnable }
    }
}

/// What a quest's hint adds.
#[derive(Serialize)]
struct Catch {
    reaches: Option<Cell>,
    cases: Option<Cases>,
}

#[derive(Serialize)]
struct Cases {
    safe: Vec<Step>,
    foki: Vec<Step>,
}

impl Catch {
    fn new(hint: &toki::Hint) -> Self {
        let catch = hint.catch().filter(|_| matches!(hint.action, Action::Cast(_)));
        let steps = |case: &toki::Case| case.steps.iter().map(Step::new).collect();
        let cases = catch.and_then(|catch| match &catch.ways {
            toki::Ways::One(_) => None,
            toki::Ways::Either { safe, fokimon } => {
                Some(Cases { safe: steps(safe), foki: steps(fokimon) })
            }
        });
        Self { reaches: catch.map(|catch| catch.tokimon), cases }
    }
}

/// What a hint by the counts adds.
#[derive(Serialize)]
struct Proof {
    danger: Option<f64>,
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    from: Vec<Cell>,
    total: bool,
    safe: Vec<Cell>,
    foki: Vec<Cell>,
    why: String,
}

impl Step {
    fn new(step: &toki::Step) -> Self {
        Self {
            from: step.from().collect(),
            total: step.total(),
            safe: step.safe().collect(),
            foki: step.fokimons().collect(),
            why: proof::why(step),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Figures {
    Risk(Option<f64>),
    #[serde(serialize_with = "by_card")]
    Odds(Vec<Odds>),
}

impl Hint {
    pub(super) fn new(hint: &session::Hint, session: &Session) -> Self {
        let rules = session.toki_rules();
        let (figures, proof, catch, reasons) = match hint {
            session::Hint::Toki(hint) => {
                let steps = hint.steps.iter().map(Step::new).collect();
                (
                    Figures::Risk(hint.risk),
                    rules.has_counts().then_some(Proof { danger: hint.danger, steps }),
                    rules.aims_spells().then(|| Catch::new(hint)),
                    None,
                )
            }
            session::Hint::Onu(hint) => (
                Figures::Odds(hint.odds().to_vec()),
                None,
                None,
                hint.reasons.as_ref().map(Reasons::new),
            ),
        };
        Self {
            command: hint.order().to_string(),
            why: why(hint, session),
            figures,
            proof,
            catch,
            reasons,
        }
    }
}

fn by_card<S: Serializer>(odds: &[Odds], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(odds.iter().map(|odds| (odds.card, odds.chance)))
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Review<'a> {
    Toki {
        guesses: Vec<Guess>,
        #[serde(skip_serializing_if = "Option::is_none")]
        wasted: Option<Vec<Wasted>>,
    },
    Onu {
        winnable: bool,
        line: Option<&'a [Card]>,
        choices: Vec<Choice>,
    },
}

#[derive(Serialize)]
pub(super) struct Guess {
    at: Cell,
    danger: f64,
    safe: Option<Cell>,
}

#[derive(Serialize)]
pub(super) struct Wasted {
    cast: String,
    better: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Choice {
    turn: usize,
    top: Card,
    played: Card,
    played_odds: f64,
    best: Card,
    best_odds: f64,
    given_away: f64,
}

impl<'a> Review<'a> {
    pub(super) fn new(review: &'a session::Review) -> Self {
        match review {
            session::Review::Toki(review) => {
                let guess = |&toki::Guess { at, danger, safe }| Guess { at, danger, safe };
                let command = |cast: Cast| {
                    Order { prefix: Some(GameKind::Toki), verb: Verb::Toki(cast.into()) }
                        .to_string()
                };
                let waste = |waste: &toki::Wasted| Wasted {
                    cast: command(waste.cast),
                    better: waste.better.map(command),
                };
                Self::Toki {
                    guesses: review.guesses.iter().map(guess).collect(),
                    wasted: review
                        .casts
                        .as_ref()
                        .map(|casts| casts.wasted.iter().map(waste).collect()),
                }
            }
            session::Review::Onu(review) => {
                let line = review.winning_line.as_deref();
                let choices = review.choices.iter().map(Choice::new).collect();
                Self::Onu { winnable: line.is_some(), line, choices }
            }
        }
    }
}

impl Choice {
    fn new(choice: &onu::Choice) -> Self {
        Self {
            turn: choice.turn,
            top: choice.top,
            played: choice.played.card,
            played_odds: choice.played.chance,
            best: choice.best.card,
            best_odds: choice.best.chance,
            given_away: choice.given_away(),
        }
    }
}
