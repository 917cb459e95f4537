//! A hint for either game.

use super::{onu_hint, proof, toki_hint};
use crate::advice::toki::Step;
use crate::language::Verb;
use crate::present::page::Page;
use crate::present::span::{Role, Tone};
use crate::session::{Hint, Session};

/// The steps come first and the command last, so that a long proof does not push
/// the map off the screen.
pub(in crate::present) fn write(page: &mut Page, hint: &Hint, session: &Session) {
    if let (Hint::Toki(hint), Some(game)) = (hint, session.toki()) {
        proof::write(page, game, &hint.steps, hint.cell());
    }
    let verb =
        if page.audience.at_keyboard { suggestion(hint, session) } else { hint.order().verb };
    page.put(Tone::Heading, "Try").prose(&format!(" `{verb}`. {}", conclusion(hint)));
    if let Hint::Onu(hint) = hint {
        page.as_role(Role::Picture, |page| {
            hint.odds().iter().for_each(|&odds| onu_hint::bar(page, odds));
        });
    }
}

/// What a player is told to try: the hint's move, unless it is sure to lose and there is a way back.
pub(crate) fn suggestion(hint: &Hint, session: &Session) -> Verb {
    match hint {
        Hint::Onu(odds) if odds.best().chance == 0.0 && session.can_undo(hint.game()) => Verb::Undo,
        Hint::Toki(_) | Hint::Onu(_) => hint.order().verb,
    }
}

/// The whole reason for a hint: its steps, and then its conclusion.
pub(crate) fn why(hint: &Hint) -> String {
    let steps: &[Step] = match hint {
        Hint::Toki(hint) => &hint.steps,
        Hint::Onu(_) => &[],
    };
    steps.iter().map(proof::why).chain([conclusion(hint)]).collect::<Vec<_>>().join(" ")
}

/// What is left to say after the steps.
pub(crate) fn conclusion(hint: &Hint) -> String {
    match hint {
        Hint::Toki(hint) => toki_hint::why(hint),
        Hint::Onu(hint) => onu_hint::why(hint),
    }
}
