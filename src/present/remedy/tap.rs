//! What to do about a tap that was refused. Whoever taps has buttons, and no commands.

use super::refusal::is_after_lesson;
use crate::advice;
use crate::language::{Refusal, StoreRefusal};
use crate::model::onu;
use crate::model::toki::{self, Obstacle};
use crate::session::Session;

const AFTER_THE_END: &str = "Tap New game for another.";

pub(in crate::present) fn for_tap(refusal: &Refusal, session: &Session) -> Option<String> {
    let cure = match refusal {
        _ if is_after_lesson(refusal, session) => "Tap All lessons for another.",
        Refusal::Toki(refusal) => return for_toki(*refusal, session.toki()?),
        Refusal::Onu(onu::Refusal::GameOver) | Refusal::Advice(advice::Refusal::GameOver) => {
            AFTER_THE_END
        }
        Refusal::Trial(trial) if trial.refusal == onu::Refusal::GameOver => "Take a card back.",
        Refusal::Onu(_) | Refusal::Trial(_) => "Tap a raised card.",
        Refusal::Advice(advice::Refusal::Trapped) => "Tap Undo to go back.",
        Refusal::Store(StoreRefusal::NoResultOn(_)) => {
            "Finish one first, or pick another day in the calendar."
        }
        Refusal::Store(StoreRefusal::HistoryFull) => "Restart makes room, and keeps this game.",
        _ => return None,
    };
    Some(cure.to_owned())
}

fn for_toki(refusal: toki::Refusal, game: &toki::Game) -> Option<String> {
    use toki::Refusal::*;
    let cure = match refusal {
        GameOver => AFTER_THE_END,
        NotStarted => "Tap any cell to start there.",
        NoRoute(cell) => match game.obstacle_to(cell)? {
            Obstacle::CutOff => "Your jump cut you off from there. Tap Undo to go back.",
            Obstacle::Corner(_) => {
                "You walk by sides, not corners. Tap a bright cell beside it first."
            }
            Obstacle::Distance => "Tap a bright cell, beside the ground that you know.",
        },
        Flagged(_) => "If you think it safe after all, hold it to take the flag off.",
        AlreadyThere(cell) if game.count(cell).is_some_and(|count| count > 0) => {
            "Once all its Fokimons are flagged, a tap on a number opens the rest round it."
        }
        NoSpells if game.rules().catches_earn_spells() => {
            "Each catch earns one. Walk to a Tokimon, or tap Undo."
        }
        OutOfReach(_) => "Tap a lit cell, or cancel the spell.",
        Exposed(_) => "Go round it. Only a kill removes it.",
        NotUnknown(..) => "Hold a cell that is still grass.",
        _ => return None,
    };
    Some(cure.to_owned())
}
