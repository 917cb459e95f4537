//! A hint for either game.

use super::{onu_hint, proof, toki_hint};
use crate::advice::toki::Step;
use crate::present::page::Page;
use crate::present::span::{Role, Tone};
use crate::session::{Hint, Session};

/// The steps come first and the command last, so that a long proof does not push
/// the map off the screen.
pub(in crate::present) fn write(page: &mut Page, hint: &Hint, session: &Session) {
    if let (Hint::Toki(hint), Some(game)) = (hint, session.toki()) {
        proof::write(page, game, &hint.steps, hint.cell());
    }
    page.put(Tone::Heading, "Try").prose(&format!(
        " `{}`. {}",
        hint.order().verb,
        conclusion(hint)
    ));
    if let Hint::Onu(hint) = hint {
        page.as_role(Role::Picture, |page| {
            hint.odds().iter().for_each(|&odds| onu_hint::bar(page, odds));
        });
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
