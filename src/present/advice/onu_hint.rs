//! An ONU hint: the odds of each card, or with the deck face up the lines that win and lose.

use super::refutation;
use crate::advice::onu::{Blunder, Hint, Odds, Reasons};
use crate::language::Spaces;
use crate::present::page::Page;
use crate::present::phrase::{counted, listed, percent};
use crate::present::span::{Flow, Role, Tone};

pub(super) const HOPELESS: &str = "No order of the deck can be won from here.";
const BAR_WIDTH: usize = 20;
const WIDTH_WITH_BARS: usize = 40;

pub(super) fn why(hint: &Hint) -> String {
    match &hint.reasons {
        Some(reasons) => with_the_deck_face_up(reasons, hint.odds().len()),
        None => with_the_deck_hidden(hint),
    }
}

/// What stands under the advice: why each losing card loses, or else a bar for each card.
pub(super) fn write_grounds(page: &mut Page, hint: &Hint) {
    for refutation in hint.refutations() {
        page.say_cards(&refutation::why(refutation)).end(Flow::Detail);
    }
    if hint.reasons.is_none() {
        page.as_role(Role::Picture, |page| hint.odds().iter().for_each(|&odds| bar(page, odds)));
    }
}

fn with_the_deck_face_up(reasons: &Reasons, choices: usize) -> String {
    let Some(line) = &reasons.winning_line else {
        return match reasons.blunder {
            Some(Blunder { turn, card, moves_back }) => format!(
                "Take back {}: no line wins since {card}, on turn {turn}.",
                counted(moves_back, "move")
            ),
            None => "No line wins from here, nor did any from the start.".to_owned(),
        };
    };
    let losers = listed(reasons.refutations.iter().map(|refutation| refutation.card), "or");
    let standing = match choices {
        1 => "Nothing else goes".to_owned(),
        _ if losers.is_empty() => "You can still win with any card that goes".to_owned(),
        _ => format!("You can still win with it, but not with {losers}"),
    };
    format!("{standing}. This line wins: {}.", Spaces(line))
}

fn with_the_deck_hidden(hint: &Hint) -> String {
    let best = hint.best();
    let standing = match hint.odds() {
        _ if best.chance == 0.0 => return HOPELESS.to_owned(),
        [_] => "Nothing else goes",
        [_, second, ..] if second.chance == best.chance => "No card is better",
        _ => "It is your best card",
    };
    format!("{standing}: with best play it wins {} of the time.", percent(best.chance))
}

fn bar(page: &mut Page, odds: Odds) {
    card_and_chance(page.plain("  "), odds);
    if page.width() >= WIDTH_WITH_BARS {
        let filled = (odds.chance * BAR_WIDTH as f64).round() as usize;
        page.plain("  ").put(Tone::Good, &"━".repeat(filled));
        page.put(Tone::Faint, &"·".repeat(BAR_WIDTH - filled));
    }
    page.end_line();
}

pub(super) fn card_and_chance(page: &mut Page, Odds { card, chance, .. }: Odds) -> &mut Page {
    page.put(Tone::Card(card.colour()), &format!("{:<3}", card.to_string()));
    page.plain(&format!(" {:>7}", percent(chance)))
}
