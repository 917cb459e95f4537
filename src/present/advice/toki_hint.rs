//! Why a Tokimon hint is worth taking.

use super::proof::catch;
use crate::advice::toki::{Hint, Reason};
use crate::model::toki::{Action, Spell};
use crate::present::phrase::{counted, percent};

/// What is left to say once the hint's steps, if it has any, are told.
pub(super) fn why(hint: &Hint) -> String {
    let why = reason(hint);
    if let (Action::Unflag(_), Some(cell)) = (&hint.action, hint.cell()) {
        format!("{why} Your flag bars the way to {cell}.")
    } else if !hint.steps.is_empty()
        && hint.catch().is_none()
        && matches!(hint.action, Action::Cast(_))
    {
        format!("{why} It takes a jump, as you walk by sides and no safe step is left.")
    } else {
        why
    }
}

pub(super) fn cut_off(moves: usize, is_quest: bool) -> String {
    let (cause, cure) = match is_quest {
        true => ("Your spell caught nothing", "you have it again"),
        false => ("Your jump cut you off", "a safe step is in reach again"),
    };
    let moves = counted(moves, "move");
    format!("{cause}, and any step from here is a guess. Take back {moves}, and {cure}.")
}

fn reason(hint: &Hint) -> String {
    match &hint.reason {
        Reason::SafeStart => {
            "The board is laid round your first cell, so any start is safe.".to_owned()
        }
        Reason::Revealed(cell) => format!("A revealed Tokimon is waiting at {cell}."),
        Reason::Cleared(cell) => {
            format!("The Fokimon at {cell} is dead, so that cell is safe and has a count to show.")
        }
        Reason::Zero(cell) => format!("{cell} shows 0, so every cell round it is safe."),
        Reason::CountMet { safe, .. }
        | Reason::Overlap { safe, .. }
        | Reason::AllFound(safe)
        | Reason::Proved(safe) => format!("There is no danger at {safe}."),
        Reason::Catches(catch) => catch::conclusion(catch),
        Reason::NothingProvable => nothing_provable(hint),
        &Reason::Gamble { fokimons: 0, .. } => {
            "No Fokimon is left, so every cell is safe.".to_owned()
        }
        &Reason::Gamble { fokimons, unknown, reveals, fetching } => {
            let aim = if fetching {
                "leads towards a revealed Tokimon"
            } else {
                "best widens your safe ground"
            };
            let spells = match reveals {
                0 => String::new(),
                1 => " Keep a spell to reveal the last Tokimon.".to_owned(),
                _ => format!(" Keep {reveals} spells to reveal the last {reveals} Tokimons."),
            };
            let risk = percent(fokimons as f64 / unknown as f64);
            format!(
                "Every unknown cell has the same risk, {fokimons} in {unknown} ({risk}), and this one {aim}.{spells}"
            )
        }
        Reason::KillPays => {
            "With so few Fokimons, a kill now is worth more than a reveal later.".to_owned()
        }
        Reason::RevealTheRest => {
            "You have a spell for each hidden Tokimon, so stop searching.".to_owned()
        }
    }
}

fn nothing_provable(hint: &Hint) -> String {
    let way_out = match (&hint.action, hint.danger) {
        (Action::Cast(_) | Action::Unflag(_), None | Some(0.0)) if hint.cell().is_some() => {
            "No cast is proved to reach a Tokimon, but this one risks nothing.".to_owned()
        }
        (Action::Start(_), _) => {
            return "A board laid by hand has no safe start, so this is a guess.".to_owned();
        }
        (_, Some(1.0)) => {
            return "Every way on is a Fokimon. Only `undo` or `resign` avoids one.".to_owned();
        }
        (_, Some(danger)) => {
            format!("This is a guess, at the least danger there is: {}.", percent(danger))
        }
        (Action::Cast(Spell::Reveal(_)), None) => {
            "A reveal risks nothing, and leaves a spell to jump to the Tokimon.".to_owned()
        }
        (_, None) => "A kill risks nothing, and may open a way.".to_owned(),
    };
    format!("The counts prove nothing safe within your reach. {way_out}")
}
