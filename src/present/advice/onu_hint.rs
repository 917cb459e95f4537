//! The odds of each card, in words and in bars.

use crate::advice::onu::{Hint, Odds};
use crate::present::page::Page;
use crate::present::phrase::{listed, percent};
use crate::present::span::Tone;

const BAR_WIDTH: usize = 20;
const WIDTH_WITH_BARS: usize = 40;

pub(super) fn why(hint: &Hint) -> String {
    if hint.face_up { with_the_deck_face_up(hint) } else { with_the_deck_hidden(hint) }
}

fn with_the_deck_face_up(hint: &Hint) -> String {
    let others = &hint.odds()[1..];
    let losers: Vec<_> =
        others.iter().filter(|odds| odds.chance == 0.0).map(|odds| odds.card).collect();
    if hint.best().chance == 0.0 {
        "No line wins from here: `undo` goes back, and `restart` begins again.".to_owned()
    } else if others.is_empty() {
        "Nothing else goes, and you can still win.".to_owned()
    } else if losers.is_empty() {
        "You can still win with any card that goes.".to_owned()
    } else {
        format!("You can still win with it, but not with {}.", listed(losers, "or"))
    }
}

fn with_the_deck_hidden(hint: &Hint) -> String {
    let best = hint.best();
    let standing = match hint.odds() {
        _ if best.chance == 0.0 => return "No order of the deck can be won from here.".to_owned(),
        [_] => "Nothing else goes",
        [_, second, ..] if second.chance == best.chance => "No card is better",
        _ => "It is your best card",
    };
    format!("{standing}: with best play it wins {} of the time.", percent(best.chance))
}

pub(super) fn bar(page: &mut Page, odds: Odds) {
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
