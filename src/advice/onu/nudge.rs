//! The least that can be said of a hint. It holds no card that could be played.

use super::dead_end::DeadEnd;
use super::hint::{Blunder, Hint};
use crate::model::onu::Card;

/// How a game stands, with no word of what to play.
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
