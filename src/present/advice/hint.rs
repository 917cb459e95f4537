//! A hint for either game.

use super::{onu_hint, proof, toki_hint};
use crate::language::Verb;
use crate::present::page::Page;
use crate::present::span::{Role, Tone};
use crate::session::{Hint, Session};

/// The steps come first and the command last, so that a long proof does not push
/// the map off the screen.
pub(in crate::present) fn write(page: &mut Page, hint: &Hint, session: &Session) {
    if let (Hint::Toki(hint), Some(game)) = (hint, session.toki()) {
        proof::write_hint(page, game, hint);
    }
    let line = suggestion(hint, session, page.audience.at_keyboard);
    page.put(Tone::Heading, "Try").prose(&format!(" `{line}`. {}", conclusion(hint, session)));
    if let Hint::Onu(hint) = hint {
        page.as_role(Role::Picture, |page| {
            hint.odds().iter().for_each(|&odds| onu_hint::bar(page, odds));
        });
    }
}

/// What a reader is told to try: the hint's move, unless there is a better way back.
pub(crate) fn suggestion(hint: &Hint, session: &Session, at_keyboard: bool) -> String {
    let is_lost = matches!(hint, Hint::Onu(odds) if odds.best().chance == 0.0);
    match way_back(hint, session) {
        Some(moves @ 2..) if at_keyboard => format!("{} {moves}", Verb::Undo),
        Some(_) => Verb::Undo.to_string(),
        None if at_keyboard && is_lost && session.can_undo(hint.game()) => Verb::Undo.to_string(),
        None => hint.order().verb.to_string(),
    }
}

/// The moves to take back in place of a guess that only a spell has made needful.
pub(crate) fn way_back(hint: &Hint, session: &Session) -> Option<usize> {
    matches!(hint, Hint::Toki(hint) if hint.is_guess()).then(|| session.moves_since_wrong_cast())?
}

/// The whole reason for a hint: its steps, and then its conclusion.
pub(crate) fn why(hint: &Hint, session: &Session) -> String {
    let mut sentences = Vec::new();
    if let Hint::Toki(hint) = hint {
        sentences.extend(hint.steps.iter().map(proof::why));
        sentences.extend(hint.catch().into_iter().flat_map(proof::catch::cases));
    }
    sentences.push(conclusion(hint, session));
    sentences.join(" ")
}

/// What is left to say after the steps.
pub(crate) fn conclusion(hint: &Hint, session: &Session) -> String {
    match (hint, way_back(hint, session)) {
        (_, Some(moves)) => toki_hint::cut_off(moves, session.toki_rules().aims_spells()),
        (Hint::Toki(hint), None) => toki_hint::why(hint),
        (Hint::Onu(hint), None) => onu_hint::why(hint),
    }
}
