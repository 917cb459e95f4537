//! A finished sense game: its guesses, and the proof that was missed.

use super::proof;
use crate::advice::toki::{Guess, Missed, Review};
use crate::model::toki::Game;
use crate::model::{GameKind, Status};
use crate::present::page::Page;
use crate::present::phrase::percent;
use crate::session::Session;

pub(in crate::present) fn write(page: &mut Page, review: &Review, session: &Session) {
    review.guesses.iter().for_each(|guess| page.prose(&guess_line(guess)));
    page.prose(&summary(review, session));
    if let Some(missed) = &review.missed {
        if !missed.steps.is_empty() {
            page.prose("This is the proof that you missed.");
        }
        proof::write(page, &missed.game, &missed.steps, missed.safe);
        page.prose(&missed_line(missed));
    }
}

pub(crate) fn guess_line(guess: &Guess) -> String {
    let landing = match guess.danger {
        1.0 => format!("{} was certain to be a Fokimon", guess.at),
        danger => format!("{} was a guess, with a danger of {}", guess.at, percent(danger)),
    };
    match guess.safe {
        Some(safe) => format!("{landing}; {safe} was safe."),
        None => format!("{landing}; nothing in reach was safe."),
    }
}

pub(crate) fn summary(review: &Review, session: &Session) -> String {
    let needless = review.guesses.iter().filter(|guess| guess.safe.is_some()).count();
    let is_won = session.toki().map(Game::status) == Some(Status::Won);
    let had_help = session.hints(GameKind::Toki) + session.undos(GameKind::Toki) > 0;
    match (review.guesses.len(), needless) {
        (0, _) if is_won && !had_help => {
            "Flawless: every landing was safe by the counts.".to_owned()
        }
        (0, _) => "No guess: every landing was safe by the counts.".to_owned(),
        (1, 0) => "1 guess, with no safe step to take instead.".to_owned(),
        (1, _) => "1 guess, which was not needed.".to_owned(),
        (guesses, 0) => format!("{guesses} guesses, with no safe step to take instead."),
        (guesses, _) if needless == guesses => format!("{guesses} guesses, none of them needed."),
        (guesses, _) => format!("{guesses} guesses, {needless} of them not needed."),
    }
}

/// What the missed proof comes to.
pub(crate) fn missed_line(missed: &Missed) -> String {
    let fokimon = missed.fokimon.map(|cell| format!("{cell} had to be a Fokimon."));
    let safe = missed.safe.map(|cell| format!("{cell} was safe, and in reach."));
    fokimon.into_iter().chain(safe).collect::<Vec<_>>().join(" ")
}
