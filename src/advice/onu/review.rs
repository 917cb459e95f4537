//! A finished game, judged choice by choice.

use super::hint::{Hint, Odds};
use super::position::{Position, winning_line};
use super::refutation::Refutation;
use super::solver::Cache;
use crate::advice::{Refusal, Watcher};
use crate::model::Status;
use crate::model::onu::{Card, Game, View};

/// The verdict on a finished game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Each turn on which more than one card was playable.
    pub choices: Vec<Choice>,
    /// Plays that win this very deck from the deal, if any do.
    pub winning_line: Option<Vec<Card>>,
    /// How many of those are the player's own: all after a win, and with the deck face up all
    /// before the turn that lost.
    pub(crate) plays_kept: usize,
    /// If the player resigned, the best card that they could have played instead.
    pub resigned: Option<Odds>,
}

/// A turn on which the player had a choice.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// Which play it was, from 1.
    pub turn: usize,
    /// The top card at the time.
    pub top: Card,
    /// What the player chose.
    pub played: Odds,
    /// The best card: the one played, if none was better.
    pub best: Odds,
    /// Whether some card was better than another.
    pub mattered: bool,
    /// With the deck face up, one for each card that would have lost.
    pub(crate) refutations: Vec<Refutation>,
}

impl Choice {
    fn new(turn: usize, top: Card, card: Card, hint: &Hint) -> Option<Self> {
        let &played = hint.odds().iter().find(|odds| odds.card == card)?;
        let best = if played.chance < hint.best().chance { hint.best() } else { played };
        let mattered = hint.odds().iter().any(|odds| odds.chance < best.chance);
        Some(Self { turn, top, played, best, mattered, refutations: hint.refutations().to_vec() })
    }

    /// How much of the chance of winning the choice gave away.
    pub(crate) fn given_away(&self) -> f64 {
        self.best.chance - self.played.chance
    }
}

impl Cache {
    /// Judges each choice by what the player knew, and the deal with the deck face up.
    pub(crate) fn review(&self, game: &Game, watcher: &mut Watcher) -> Result<Review, Refusal> {
        let (arrivals, plays) = (game.arrivals().ok_or(Refusal::GameNotOver)?, game.plays());
        let earlier: Vec<_> = game.earlier().map(|before| *before.view()).collect();
        let mut choices = Vec::new();
        for (turn, (view, &card)) in (1..).zip(earlier.iter().zip(plays)) {
            if view.choices().has_several() {
                choices.extend(Choice::new(turn, view.top, card, &self.hint(view, &[], watcher)?));
            }
        }
        let blunder = choices.iter().find(|choice| choice.given_away() > 0.0);
        let plays_kept = match (game.status(), game.order(), blunder) {
            (Status::Won, ..) | (_, Some(_), None) => plays.len(),
            (_, Some(_), Some(blunder)) => blunder.turn - 1,
            (_, None, _) => 0,
        };
        let last = View { resigned: false, ..*game.view() };
        let position = Position::new(earlier.get(plays_kept).unwrap_or(&last));
        let winning_line =
            winning_line(position, &arrivals).map(|rest| [&plays[..plays_kept], &rest].concat());
        let resigned = game.resigned().then(|| self.odds(&last, watcher)).transpose()?;
        // Of several cards that are as good, the one that the line goes on with.
        let next = winning_line.as_ref().and_then(|line| line.strip_prefix(plays)?.first());
        let resigned = resigned.and_then(|odds| {
            let best = odds.first()?;
            let in_line = odds.iter().find(|it| Some(&it.card) == next && it.chance == best.chance);
            Some(*in_line.unwrap_or(best))
        });
        Ok(Review { choices, winning_line, plays_kept, resigned })
    }
}
