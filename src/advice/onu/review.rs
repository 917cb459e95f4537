//! A finished game, judged choice by choice.

use rustc_hash::FxHashSet;

use super::hint::Odds;
use super::position::Position;
use super::solver::{Solver, Watcher};
use crate::advice::Refusal;
use crate::model::Status;
use crate::model::onu::{Card, Game, Pick, Record, View};

/// The verdict on a finished game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Each turn on which more than one card was playable.
    pub choices: Vec<Choice>,
    /// Plays that win this very deck, if any do: the player's own if they won.
    pub winning_line: Option<Vec<Card>>,
}

/// A turn on which the player had a choice.
#[derive(Clone, Copy, Debug, PartialEq)]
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
}

impl Choice {
    /// How much of the chance of winning the choice gave away.
    pub fn given_away(&self) -> f64 {
        self.best.chance - self.played.chance
    }
}

/// Judges each choice by what the player knew, and the deal with the deck face up.
pub fn review(record: &Record, watcher: &mut Watcher) -> Result<Review, Refusal> {
    let mut solver = Solver::best_play();
    let mut game = record.opening.clone();
    let mut choices = Vec::new();
    for (turn, &card) in (1..).zip(&record.plays) {
        if game.view().playable().has_several() {
            let hint = solver.hint(game.view(), watcher)?;
            choices.extend(hint.odds().iter().find(|odds| odds.card == card).map(|&played| {
                let best = if played.chance < hint.best().chance { hint.best() } else { played };
                Choice { turn, top: game.top(), played, best }
            }));
        }
        game = after(&game, card).ok_or(Refusal::GameOver)?;
    }
    let winning_line = match game.status() {
        Status::Won => Some(record.plays.clone()),
        _ => winning_line(&record.opening, &mut FxHashSet::default()),
    };
    Ok(Review { choices, winning_line })
}

fn winning_line(game: &Game, tried: &mut FxHashSet<View>) -> Option<Vec<Card>> {
    if game.status() == Status::Won {
        return Some(Vec::new());
    }
    if Position::new(*game.view()).is_doomed() || !tried.insert(*game.view()) {
        return None;
    }
    game.playable().find_map(|card| {
        let mut line = winning_line(&after(game, card)?, tried)?;
        line.insert(0, card);
        Some(line)
    })
}

fn after(game: &Game, card: Card) -> Option<Game> {
    let mut next = game.clone();
    next.play(Pick::Card(card), drop).ok().map(|()| next)
}
