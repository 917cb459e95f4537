//! The odds of each playable card, with the deck face up the reasons for them, and the nudge.

use super::position::{Position, winning_line_in};
use super::refutation::{DeadEnd, Refutation, Refuter};
use super::solver::{Cache, Solver};
use crate::advice::{Refusal, Watcher};
use crate::model::onu::{Card, View};

/// A card, with the exact chance of winning by playing it and then playing best.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The card.
    pub card: Card,
    /// The chance, from 0 to 1.
    pub chance: f64,
}

/// The odds of every playable card, of which there is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    odds: Vec<Odds>,
    /// With the deck face up, each chance is 1 or 0, and this is why.
    pub(crate) reasons: Option<Reasons>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reasons {
    /// Plays that win, beginning with the best card.
    pub(crate) winning_line: Option<Vec<Card>>,
    /// One for each card that loses.
    pub(crate) refutations: Vec<Refutation>,
    /// If no line wins, the play since which none has, if it is among the earlier views given.
    pub(crate) blunder: Option<Blunder>,
}

/// The play that threw a win away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blunder {
    /// Counted from 1.
    pub(crate) turn: usize,
    pub(crate) card: Card,
    /// How many moves to take back, with itself.
    pub(crate) moves_back: usize,
}

impl Hint {
    /// The card to play.
    pub(crate) fn best(&self) -> Odds {
        self.odds[0]
    }

    /// All the playable cards, best first.
    pub(crate) fn odds(&self) -> &[Odds] {
        &self.odds
    }

    pub(crate) fn refutations(&self) -> &[Refutation] {
        self.reasons.as_ref().map_or(&[], |reasons| &reasons.refutations)
    }

    pub(crate) fn blunder(&self) -> Option<Blunder> {
        self.reasons.as_ref()?.blunder
    }
}

/// The exact odds of each playable card, by what `view` shows of the deck.
pub fn hint(view: &View, watcher: &mut Watcher) -> Result<Hint, Refusal> {
    Cache::default().hint(view, &[], watcher)
}

impl Cache {
    /// As [`hint`], but without solving again what the cache holds. `earlier` are the views
    /// before each play so far.
    pub(crate) fn hint(
        &self,
        view: &View,
        earlier: &[View],
        watcher: &mut Watcher,
    ) -> Result<Hint, Refusal> {
        let odds = self.odds(view, watcher)?;
        Ok(Hint { reasons: Reasons::of(view, &odds, earlier), odds })
    }

    /// The odds alone, best first. There is at least one card.
    pub(crate) fn odds(&self, view: &View, watcher: &mut Watcher) -> Result<Vec<Odds>, Refusal> {
        let (position, mut solver) = (Position::new(view), Solver::best_play(self, watcher));
        let weigh = |card| {
            let next = position.after_playing(card);
            let chance = match view.order() {
                Some(_) => winning_line_in(view, next).map_or(0.0, |_| 1.0),
                None => solver.chance(next)?,
            };
            Ok(Odds { card, chance })
        };
        let mut odds = view.playable().map(weigh).collect::<Result<Vec<_>, _>>()?;
        odds.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        if odds.is_empty() { Err(Refusal::GameOver) } else { Ok(odds) }
    }
}

impl Reasons {
    fn of(view: &View, odds: &[Odds], earlier: &[View]) -> Option<Self> {
        let (position, mut refuter) = (Position::new(view), Refuter::new(view.order()?));
        let losers = odds.iter().filter(|odds| odds.chance == 0.0);
        let winning_line = odds.first().filter(|best| best.chance > 0.0).and_then(|best| {
            let rest = winning_line_in(view, position.after_playing(best.card))?;
            Some([vec![best.card], rest].concat())
        });
        Some(Self {
            refutations: losers.filter_map(|odds| refuter.refute(position, odds.card)).collect(),
            blunder: winning_line.is_none().then(|| Blunder::before(view, earlier)).flatten(),
            winning_line,
        })
    }
}

impl Blunder {
    /// The one that led to `view`, which is lost, unless the game always was.
    fn before(view: &View, earlier: &[View]) -> Option<Self> {
        let can_win = |view: &View| winning_line_in(view, Position::new(view)).is_some();
        let turn = earlier.iter().rposition(can_win)? + 1;
        let card = earlier.get(turn).unwrap_or(view).top();
        Some(Self { turn, card, moves_back: earlier.len() + 1 - turn })
    }
}

/// The least that can be said of a hint: how the game stands, with no card that could be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Nudge {
    /// With the deck hidden, that of the best card.
    Chance(f64),
    /// Of so many `choices`, so many `losers` lead to a `danger`.
    Winnable { choices: usize, losers: usize, danger: Option<Danger> },
    /// No line wins, since this play or from the start.
    Lost(Option<Blunder>),
}

/// The kind of dead end that a wrong card leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Danger {
    DrawTwos,
    Stuck,
    /// The card is given only if it does not go now.
    Stranded(Option<Card>),
    Split,
}

impl Nudge {
    pub(crate) fn of(hint: &Hint) -> Self {
        let Some(reasons) = &hint.reasons else { return Self::Chance(hint.best().chance) };
        if reasons.winning_line.is_none() {
            return Self::Lost(reasons.blunder);
        }
        let lines = reasons.refutations.iter().map(|refutation| &refutation.main);
        let is_playable = |card| hint.odds().iter().any(|odds| odds.card == card);
        let danger = lines.min_by_key(|line| line.cards.len()).map(|nearest| match nearest.end {
            DeadEnd::Emptied { .. } | DeadEnd::DrawTwos { .. } => Danger::DrawTwos,
            DeadEnd::Stuck { .. } => Danger::Stuck,
            DeadEnd::Stranded { card, .. } | DeadEnd::Partnerless { card, .. } => {
                Danger::Stranded((!is_playable(card)).then_some(card))
            }
            DeadEnd::Split { .. } => Danger::Split,
        });
        Self::Winnable { choices: hint.odds().len(), losers: reasons.refutations.len(), danger }
    }

    /// Whether some line wins, if the deck lies face up.
    pub(crate) fn is_winnable(self) -> Option<bool> {
        match self {
            Self::Chance(_) => None,
            Self::Winnable { .. } => Some(true),
            Self::Lost(_) => Some(false),
        }
    }
}
