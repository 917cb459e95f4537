//! A finished game of counts: its guesses, its wasted spells, and the proof that was missed.

use super::hint::toki_conclusion;
use super::proof;
use crate::advice::toki::{BlindKill, CastReview, Guess, Hint, Missed, Review, Wasted};
use crate::model::toki::{Cell, Game};
use crate::model::{GameKind, Status};
use crate::present::lesson;
use crate::present::phrase::{counted, listed, percent};
use crate::present::styled_text::StyledText;
use crate::session::Session;

pub(in crate::present) fn write(out: &mut StyledText, review: &Review, session: &Session) {
    let is_lock = session.toki().is_some_and(|game| game.lock().is_some());
    if !is_lock {
        review.guesses.iter().for_each(|guess| out.prose(&guess_line(guess)));
        cast_lines(review).iter().for_each(|(.., line)| out.prose(line));
    }
    out.prose(&summary(review, session));
    if let Some((game, hint)) = review.passed_over() {
        if !is_lock {
            out.prose("This is the cast that you missed.");
        }
        proof::write_hint(out, game, hint);
        out.prose(&passed_over_line(hint));
    }
    if let Some(missed) = &review.missed {
        if !missed.steps.is_empty() {
            out.prose("This is the proof that you missed.");
        }
        proof::write(out, &missed.game, &missed.steps, missed.safe);
        out.prose(&missed_line(missed));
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

/// A line for each cast that was a gamble or a waste, with its target and that of a better one.
pub(crate) fn cast_lines(review: &Review) -> Vec<(Cell, Option<Cell>, String)> {
    let Some(CastReview { wasted, blind_kills, .. }) = &review.casts else { return Vec::new() };
    let blind = blind_kills.iter().map(|&BlindKill { at, chance }| {
        let verdict = match chance {
            0.0 => "certain to miss",
            _ => &format!("a guess, with a chance of {}", percent(chance)),
        };
        (at, None, format!("The kill at {at} was {verdict}."))
    });
    let wasted = wasted.iter().map(|&Wasted { cast, better }| {
        let named = better.map_or("no cast".to_owned(), |better| better.to_string());
        let words = format!("Your {cast} caught nothing; {named} was proved to reach a Tokimon.");
        (cast.at, better.map(|better| better.at), words)
    });
    blind.chain(wasted).collect()
}

pub(crate) fn passed_over_line(hint: &Hint) -> String {
    let cast = hint.catch().map(|catch| format!("The cast to find was {}. ", catch.cast));
    cast.unwrap_or_default() + &toki_conclusion(hint)
}

pub(crate) fn summary(review: &Review, session: &Session) -> String {
    let flags = review.wrong_flags;
    let (cells, which) =
        (listed(flags.iter(), "and"), if flags.len() == 1 { "flag on" } else { "flags on" });
    match &review.mistake {
        Some(mistake) => format!("Your mistake: {}", lesson::why_in_toki(mistake)),
        _ if session.toki().is_some_and(|game| game.lock().is_some()) => {
            "Every move that you made was sure.".to_owned()
        }
        _ if flags.is_empty() => tally(review, session),
        _ => format!("Your sweep trusted the wrong {which} {cells}. {}", tally(review, session)),
    }
}

fn tally(review: &Review, session: &Session) -> String {
    let Some(CastReview { wasted, blind_kills, .. }) = &review.casts else {
        return landings(review, session);
    };
    let spells = match (wasted.len(), blind_kills.len()) {
        _ if let Some(cell) = session.toki().and_then(Game::missed) => {
            format!("The kill at {cell} lost the game.")
        }
        (0, 0) => "No spell was wasted.".to_owned(),
        (0, kills) => format!("{} by luck.", counted(kills, "kill")),
        (spells, _) => format!("{} wasted.", counted(spells, "spell")),
    };
    match review.guesses.is_empty() && wasted.len() + blind_kills.len() > 0 {
        true => format!("Every landing was safe by the counts. {spells}"),
        false => format!("{} {spells}", landings(review, session)),
    }
}

fn landings(review: &Review, session: &Session) -> String {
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
