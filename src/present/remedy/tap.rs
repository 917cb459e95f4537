//! A refusal for a player who tapped. They have buttons, and no commands or line numbers.

use super::refusal::{for_refusal, matching_rule};
use crate::advice;
use crate::language::{Cause, Refusal, StoreRefusal};
use crate::model::onu;
use crate::model::toki::{self, Obstacle};
use crate::present::phrase::{capitalised, escaped};
use crate::present::question::range;
use crate::present::styled_text::{Role, StyledText};
use crate::session::{Guide, Session};

const AFTER_THE_END: &str = "Tap New game for another.";

/// Writes the cause and the cure. Where tapping has no cure of its own, the typed one holds.
pub(crate) fn write(out: &mut StyledText, refusal: &Refusal, session: &Session) {
    let cure = cure(refusal, session).or_else(|| for_refusal(refusal, None, session));
    out.as_role(Role::Trouble, |out| {
        out.plain(&escaped(&cause(refusal))).plain(". ").prose(&cure.unwrap_or_default());
    });
}

fn cause(refusal: &Refusal) -> String {
    let (name, why) = match refusal {
        Refusal::BadScript(name, failure) => match &failure.cause {
            Cause::Syntax(_) => (name, "it is not a saved game, or it is damaged".to_owned()),
            Cause::Refused(it @ (Refusal::LessonOfLuck | Refusal::LessonNotWon)) => {
                (name, it.to_string())
            }
            Cause::Refused(refusal) => (name, format!("it stops part way, as {refusal}")),
        },
        Refusal::InReplay => return "This is a replay".to_owned(),
        Refusal::NoGame(name) => (name, "it holds no game".to_owned()),
        Refusal::Store(StoreRefusal::BadExport(name, why)) => {
            let why = if why.contains("damaged") { "it is damaged" } else { why };
            return format!("Cannot import {name}: {why}");
        }
        _ => return capitalised(&refusal.to_string()),
    };
    format!("Cannot open {name}: {why}")
}

fn cure(refusal: &Refusal, session: &Session) -> Option<String> {
    let cure = match refusal {
        _ if refusal.is_after_the_end()
            && let Some(guide) = session.guide(session.front()) =>
        {
            match guide {
                Guide::Lesson(_) => "Tap All lessons for another.",
                Guide::Replay(_) => "Tap Back to see how it came to that.",
            }
        }
        Refusal::InReplay => "To make moves of your own, tap Play from here.",
        Refusal::EndOfReplay => "Tap Back, or Done.",
        Refusal::StartOfReplay | Refusal::NothingToTake => "Tap Next.",
        Refusal::Toki(refusal) => return for_toki(*refusal, session.toki()?),
        Refusal::Trial(trial) if trial.refusal == onu::Refusal::GameOver => "Take a card back.",
        Refusal::Trial(trial) => return Some(for_onu(trial.refusal)),
        Refusal::Onu(refusal) => return Some(for_onu(*refusal)),
        Refusal::Advice(advice::Refusal::GameOver) => AFTER_THE_END,
        Refusal::BadScript(..) => "Your games are as they were, and the log has the details.",
        Refusal::Store(StoreRefusal::NoResultOn(_)) => {
            "Finish one first, or pick another day in the calendar."
        }
        _ => return None,
    };
    Some(cure.to_owned())
}

fn for_onu(refusal: onu::Refusal) -> String {
    match refusal {
        onu::Refusal::GameOver => AFTER_THE_END.to_owned(),
        onu::Refusal::IllegalCard(card, _) => format!("{} Tap a raised card.", matching_rule(card)),
        _ => "Tap a raised card.".to_owned(),
    }
}

fn for_toki(refusal: toki::Refusal, game: &toki::Game) -> Option<String> {
    use toki::Refusal::*;
    let cure = match refusal {
        GameOver => AFTER_THE_END,
        NotStarted => "Tap any cell to start there.",
        NoRoute(cell) => match game.obstacle_to(cell)? {
            Obstacle::CutOff => "Your jump cut you off from there. Tap Undo to go back.",
            Obstacle::Corner(corner) => &format!(
                "You walk by sides, and it touches {corner} only at a corner. Tap a bright cell beside it first."
            ),
            Obstacle::Distance => "Tap a bright cell, beside the ground that you know.",
        },
        Flagged(_) => "If you think it safe after all, hold it to take the flag off.",
        NoteOnKnown(_) => "Tap a cell that is still grass.",
        AlreadyThere(_) if game.lock().is_some() => "Tap a bright cell that is sure to be safe.",
        AlreadyThere(cell) if game.count(cell).is_some_and(|count| count > 0) => {
            "Once all its Fokimons are flagged, a tap on a number opens the rest round it."
        }
        OutOfReach(cast) => &format!("Tap {}. Those are lit.", range(cast.spell)),
        NotUnknown(..) => "No Fokimon can hide there. Hold a cell that is still grass.",
        NeedsSense | FlagsNeedSense => "Every level has them.",
        _ => return None,
    };
    Some(cure.to_owned())
}
