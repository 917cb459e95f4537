//! The verdict on a position that is laid by hand. It names no move.

use super::refutation::dead_end;
use crate::advice::{Finding, Grade};
use crate::model::toki::{self, Impasse, Work};
use crate::present::grid;
use crate::present::phrase::{counted, listed, percent};
use crate::present::rules::lock::bars;
use crate::present::styled_text::{StyledText, Tone};

pub(in crate::present) fn write(out: &mut StyledText, grade: &Grade) {
    if let Finding::Board(game, toki::Grade { impasse: Some(impasse), .. }) = &grade.0 {
        grid::draw_impasse(out, game, *impasse);
    }
    match (grade.is_fair(), grade.level()) {
        (false, _) => out.put(Tone::Bad, "Not fair."),
        (true, None) => out.put(Tone::Good, "Fair").plain(", but like no level."),
        (true, Some(level)) => out.put(Tone::Good, "Fair").plain(&format!(", and like {level}.")),
    };
    out.plain(" ").plain(&why(grade)).end_prose();
}

pub(in crate::present) fn why(Grade(finding): &Grade) -> String {
    match finding {
        Finding::Board(game, toki::Grade { impasse, work, .. }) => {
            let stuck = impasse.map(|it| format!(" Where sure steps end, {}.", bars(it)));
            of_board(game, *work, *impasse) + &stuck.unwrap_or_default()
        }
        Finding::Winnable(chance, _) => {
            format!("Some line wins, and random play does {} of the time.", percent(*chance))
        }
        Finding::Unwinnable(None) => "The deck runs out before any card can be played.".to_owned(),
        Finding::Unwinnable(Some((plays, end))) => {
            format!(
                "No line wins: each meets a dead end within {}. In the longest, {}.",
                counted(*plays, "play"),
                dead_end(end)
            )
        }
    }
}

fn of_board(game: &toki::Game, work: Work, impasse: Option<Impasse>) -> String {
    match (work, impasse) {
        (Work::Lock { spells: None, .. }, _) => "Not even two spells are sure to win.".to_owned(),
        (Work::Lock { spells: Some(0), .. }, _) => "Steps alone win, with no spell.".to_owned(),
        (Work::Lock { spells: Some(fewest), casts }, _) => format!(
            "It needs {} and has {}. Given {fewest}, exactly {} sure to win.",
            counted(fewest, "spell"),
            game.spells(),
            counted(casts, "first cast") + if casts == 1 { " is" } else { " are" },
        ),
        (Work::Sense { .. }, Some(_)) => "Reasoning does not reach every Tokimon.".to_owned(),
        (Work::Sense { singles, pairs, chains, free_tokimons }, None) => format!(
            "It takes {} of reasoning by one count, {pairs} by two and {chains} by supposing. \
             Without any, a player catches {}.",
            counted(singles, "round"),
            counted(free_tokimons, "Tokimon"),
        ),
        (Work::Quest { .. }, Some(Impasse { reach, .. })) => {
            let left = game.sightings().map(|(cell, _)| cell).filter(|&it| !reach.contains(it));
            format!("No cast is proved to reach {}.", listed(left, "or"))
        }
        (Work::Quest { locked_away: 0, .. }, None) => "Steps alone win, with no spell.".to_owned(),
        (Work::Quest { locked_away, needs_two_counts }, None) => format!(
            "It has {} locked away, and its proofs take {}.",
            counted(locked_away, "Tokimon"),
            if needs_two_counts { "two counts" } else { "one count at a time" },
        ),
    }
}
