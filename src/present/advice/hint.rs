//! A hint for either game.

use super::{onu_hint, proof, refutation, toki_hint};
use crate::language::Verb;
use crate::present::page::Page;
use crate::present::span::Tone;
use crate::session::{Hint, Session};

/// The steps come first and the command last, so that a long proof does not push
/// the map off the screen.
pub(in crate::present) fn write(page: &mut Page, hint: &Hint, session: &Session) {
    if let (Hint::Toki(hint), Some(game)) = (hint, session.toki()) {
        proof::write_hint(page, game, hint);
    }
    let line = suggestion(hint, session, page.audience.at_keyboard);
    let advice = format!(" `{line}`. {}", conclusion(hint, session));
    page.put(Tone::Heading, "Try").say_in(hint.game(), &advice).end_prose();
    if let Hint::Onu(hint) = hint {
        onu_hint::write_grounds(page, hint);
    }
}

/// What a reader is told to try: the hint's move, unless there is a better way back.
pub(crate) fn suggestion(hint: &Hint, session: &Session, at_keyboard: bool) -> String {
    let is_lost =
        matches!(hint, Hint::Onu(hint) if hint.reasons.is_none() && hint.best().chance == 0.0);
    match way_back(hint, session) {
        Some(moves) => undo(moves, at_keyboard),
        None if at_keyboard && is_lost && session.can_undo(hint.game()) => Verb::Undo.to_string(),
        None => hint.order().verb.to_string(),
    }
}

/// What takes back so many `moves`, or where there are no shorthands the first of them.
pub(super) fn undo(moves: usize, at_keyboard: bool) -> String {
    if at_keyboard && moves > 1 {
        format!("{} {moves}", Verb::Undo)
    } else {
        Verb::Undo.to_string()
    }
}

/// The moves to take back: to before a spell that left only guesses, or a card that lost.
pub(crate) fn way_back(hint: &Hint, session: &Session) -> Option<usize> {
    match hint {
        Hint::Toki(hint) => session.way_back(hint),
        Hint::Onu(hint) => Some(hint.blunder()?.moves_back),
    }
}

/// The whole reason for a hint, in the order in which it is told.
pub(crate) fn why(hint: &Hint, session: &Session) -> String {
    let (mut sentences, conclusion) = (Vec::new(), conclusion(hint, session));
    match hint {
        Hint::Toki(hint) => {
            sentences.extend(hint.steps.iter().map(proof::why));
            sentences.extend(hint.catch().into_iter().flat_map(proof::catch::cases));
            sentences.push(conclusion);
        }
        Hint::Onu(hint) => {
            sentences.push(conclusion);
            sentences.extend(hint.refutations().iter().map(refutation::why));
        }
    }
    sentences.join(" ")
}

/// What a hint comes to, without its steps or its refutations.
pub(crate) fn conclusion(hint: &Hint, session: &Session) -> String {
    match hint {
        Hint::Toki(hint) => match session.way_back(hint) {
            Some(moves) => toki_hint::cut_off(moves, session.toki_rules().aims_spells()),
            None => toki_hint::why(hint),
        },
        Hint::Onu(hint) => onu_hint::why(hint),
    }
}
