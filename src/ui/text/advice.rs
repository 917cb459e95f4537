//! Hints and reviews, in a player's words.

use super::phrase::percent;
use super::{Page, Tone, counted, listed};
use crate::advice::onu::{self, Choice, Review};
use crate::advice::toki::{self, Clue, Reason};
use crate::model::Status;
use crate::model::onu::Card;
use crate::model::toki::{Action, Spell};
use crate::session::Hint;

const BAR_WIDTH: usize = 20;
const WIDTH_OF_REVIEW: usize = 49;
const WIDTH_WITH_BARS: usize = 40;

pub(super) fn hint(page: &mut Page, hint: &Hint) {
    let look = page.look;
    page.prose(&format!(
        "{} `{}`. {}",
        look.paint(Tone::Heading, "Try"),
        hint.order().verb,
        why(hint)
    ));
    let Hint::Onu(hint) = hint else { return };
    for odds in hint.odds() {
        let name =
            look.paint(Tone::Card(odds.card.colour()), format!("{:<3}", odds.card.to_string()));
        page.plain(&format!("  {name} {:>7}", percent(odds.chance)));
        if look.width >= WIDTH_WITH_BARS {
            let filled = (odds.chance * BAR_WIDTH as f64).round() as usize;
            page.plain("  ")
                .put(Tone::Good, &"━".repeat(filled))
                .put(Tone::Faint, &"·".repeat(BAR_WIDTH - filled));
        }
        page.end_line();
    }
}

/// The reason for a hint, as plain sentences.
pub(in crate::ui) fn why(hint: &Hint) -> String {
    match hint {
        Hint::Toki(hint) => why_toki(hint),
        Hint::Onu(hint) => why_onu(hint),
    }
}

fn why_onu(hint: &onu::Hint) -> String {
    let best = hint.best();
    let standing = match hint.odds() {
        _ if best.chance == 0.0 => return "No order of the deck can be won from here.".to_owned(),
        [_] => "Nothing else goes",
        [_, second, ..] if second.chance == best.chance => "No card is better",
        _ => "It is your best card",
    };
    format!("{standing}: with best play it wins {} of the time.", percent(best.chance))
}

fn why_toki(hint: &toki::Hint) -> String {
    let named = |clue: &Clue| format!("{}'s {}", clue.cell, clue.count);
    match &hint.reason {
        Reason::SafeStart => {
            "The board is laid round your first cell, so any start is safe.".to_owned()
        }
        Reason::Revealed(cell) => format!("A revealed Tokimon is waiting at {cell}."),
        Reason::Cleared(cell) => {
            format!("The Fokimon at {cell} is dead, so that cell is safe and has a count to show.")
        }
        Reason::Zero(cell) => format!("{cell} shows 0, so every cell round it is safe."),
        Reason::CountMet { clue, fokimons, safe } if fokimons.is_empty() => {
            format!("{} shows 0, so {safe} is safe.", clue.cell)
        }
        Reason::CountMet { clue, fokimons, safe } => {
            let plural = if fokimons.len() == 1 { "" } else { "s" };
            format!(
                "{} is the Fokimon{plural} at {}, so {safe} is safe.",
                named(clue),
                listed(fokimons, "and")
            )
        }
        Reason::Overlap { clue, partner, shared, hidden, safe } => format!(
            "{} needs {} among {}. That is all that {} has left, so {safe} is safe.",
            named(partner),
            counted(*hidden, "Fokimon"),
            listed(shared, "and"),
            named(clue)
        ),
        Reason::AllFound(cell) => {
            format!("Every living Fokimon is accounted for, so {cell} is safe.")
        }
        Reason::NothingProvable => {
            let way_out = match hint.action {
                Action::Cast(Spell::Reveal) => {
                    "A reveal risks nothing, and leaves a spell to jump to the Tokimon."
                }
                Action::Cast(_) => "A kill risks nothing, and may open a way.",
                _ => "This is a guess.",
            };
            format!("The counts prove nothing safe within your reach. {way_out}")
        }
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

pub(super) fn review(page: &mut Page, review: &Review, outcome: Option<Status>) {
    let look = page.look;
    if look.width < WIDTH_OF_REVIEW {
        review.choices.iter().for_each(|choice| choice_in_words(page, choice));
    } else if !review.choices.is_empty() {
        page.put(Tone::Heading, "Turn  On   You played    Best          Given away").end_line();
        review.choices.iter().for_each(|choice| choice_in_columns(page, choice));
    }
    let mistakes = review.choices.iter().filter(|choice| choice.given_away() > 0.0).count();
    page.prose(&match (review.choices.len(), mistakes) {
        (0, _) => "You never had a choice of card.".to_owned(),
        (choices, 0) => format!("Flawless: {} and no mistake.", counted(choices, "choice")),
        (choices, _) => {
            format!("{} in {}.", counted(mistakes, "mistake"), counted(choices, "choice"))
        }
    });
    let line = review
        .winning_line
        .as_ref()
        .map(|line| line.iter().map(|&card| look.card(card)).collect::<Vec<_>>());
    page.prose(&match line {
        Some(line) if outcome == Some(Status::Won) => {
            format!("Your winning line: {}", line.join(" "))
        }
        Some(line) => format!("With the deck face up, this wins: {}", line.join(" ")),
        None => "Even with the deck face up, this deal could not be won.".to_owned(),
    });
}

fn choice_in_columns(page: &mut Page, choice: &Choice) {
    let look = page.look;
    let card = |card: Card| look.card(card) + &" ".repeat(3 - card.to_string().len());
    let [played, best] = [choice.played, choice.best]
        .map(|odds| format!("{} {:>7}", card(odds.card), percent(odds.chance)));
    page.plain(&format!("{:>4}  {}  {played}   {best}   ", choice.turn, card(choice.top)));
    match choice.given_away() {
        0.0 => page.put(Tone::Good, "nothing").end_line(),
        loss => page.put(Tone::Bad, &percent(loss)).end_line(),
    }
}

fn choice_in_words(page: &mut Page, choice: &Choice) {
    let [played, best] = [choice.played, choice.best]
        .map(|odds| format!("{} ({})", page.look.card(odds.card), percent(odds.chance)));
    let verdict = match choice.given_away() {
        0.0 => "was best".to_owned(),
        loss => format!("gave away {} against {best}", percent(loss)),
    };
    page.prose(&format!("Turn {}: {played} {verdict}.", choice.turn));
}
