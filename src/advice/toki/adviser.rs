//! Sends a view to the advice of its rule set.

use super::hint::Hint;
use super::outlook::Outlook;
use super::{classic, quest, sense};
use crate::advice::Refusal;
use crate::model::toki::{Rules, View};

/// The best next action for a player who has seen `view`.
pub fn hint(view: &View) -> Result<Hint, Refusal> {
    if view.status.is_over() {
        return Err(Refusal::GameOver);
    }
    let Some(here) = view.position else {
        return Ok(match view.rules {
            Rules::Classic => classic::opening(view),
            Rules::Sense => sense::opening(view),
            Rules::Quest => quest::opening(view),
        });
    };
    let outlook = Outlook::new(view, here);
    let advice = match view.rules {
        Rules::Classic => classic::advise(&outlook),
        Rules::Sense => sense::advise(&outlook),
        Rules::Quest => quest::advise(&outlook),
    };
    advice.ok_or(Refusal::Trapped)
}

/// Whether [`hint`] would be refused, without the search for one.
pub(crate) fn check_hint(view: &View) -> Result<(), Refusal> {
    let is_trapped = |here| match view.rules {
        Rules::Classic => false,
        Rules::Sense | Rules::Quest => sense::is_trapped(&Outlook::new(view, here)),
    };
    if view.status.is_over() {
        Err(Refusal::GameOver)
    } else if view.position.is_some_and(is_trapped) {
        Err(Refusal::Trapped)
    } else {
        Ok(())
    }
}
