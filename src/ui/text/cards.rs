//! The ONU table: the top card, the deck, the discards and the hand.

use super::{Look, Page, Tone};
use crate::model::onu::{Card, Game};

/// A card with its label, line by line. Each is [`CARD_WIDTH`] wide.
type Picture = [String; 5];

const CARD_WIDTH: usize = 8;
const PITCH: usize = CARD_WIDTH + 1;
const WIDTH_WITH_NOTES: usize = 66;

pub(super) fn draw(page: &mut Page, game: &Game) {
    let look = page.look;
    let title = format!("{} · seed {}", look.paint(Tone::Heading, "ONU"), game.seed());
    let discards: Vec<_> = game.discarded().map(|card| look.card(card)).collect();
    let discards = format!("Discarded: {}", discards.join(" "));
    let mut table = vec![face(look, game.top(), false, "top"), deck(look, game.deck_size())];
    if look.width >= WIDTH_WITH_NOTES {
        let notes = [title, String::new()].into_iter();
        let mut notes = notes.chain(
            textwrap::wrap(&discards, look.width - 2 * PITCH - 2).into_iter().map(Into::into),
        );
        table.push(std::array::from_fn(|_| format!("  {}", notes.next().unwrap_or_default())));
        side_by_side(page, &table);
    } else {
        page.prose(&title);
        side_by_side(page, &table);
        page.prose(&discards);
    }
    let in_hand = |(place, card): (usize, Card)| {
        let is_playable = game.can_play(card);
        face(
            look,
            card,
            is_playable,
            &if is_playable { format!("▲ {place}") } else { place.to_string() },
        )
    };
    let hand: Vec<_> = (1..).zip(game.hand()).map(in_hand).collect();
    for row in hand.chunks(((look.width + 1) / PITCH).max(1)) {
        side_by_side(page, row);
    }
}

/// A playable card has a heavy frame, so it stands out with no colour too.
fn face(look: Look, card: Card, is_playable: bool, label: &str) -> Picture {
    let inside = [card.to_string().as_str(), card.colour().name()]
        .map(|text| look.paint(Tone::Card(card.colour()), format!("{text:^6}")));
    framed(look, inside, is_playable, label)
}

fn deck(look: Look, size: usize) -> Picture {
    let back = |text| look.paint(Tone::Faint, text);
    let count = look.paint(if size == 0 { Tone::Bad } else { Tone::Heading }, format!("{size:^4}"));
    framed(look, [format!("{}{count}{}", back("░"), back("░")), back("░░░░░░")], false, "deck")
}

fn framed(look: Look, inside: [String; 2], is_heavy: bool, label: &str) -> Picture {
    let (tone, label_tone, [top, side, bottom]) = match is_heavy {
        true => (Tone::Heading, Tone::Heading, ["┏━━━━━━┓", "┃", "┗━━━━━━┛"]),
        false => (Tone::Faint, Tone::Plain, ["╭──────╮", "│", "╰──────╯"]),
    };
    let side = look.paint(tone, side);
    let [upper, lower] = inside.map(|text| format!("{side}{text}{side}"));
    // Only the label itself is painted, so that a line can end without padding.
    let label = format!("{label:^CARD_WIDTH$}").replace(label, &look.paint(label_tone, label));
    [look.paint(tone, top), upper, lower, look.paint(tone, bottom), label]
}

fn side_by_side(page: &mut Page, pictures: &[Picture]) {
    for line in 0..Picture::default().len() {
        let parts: Vec<_> = pictures.iter().map(|picture| picture[line].as_str()).collect();
        page.plain(parts.join(" ").trim_end()).end_line();
    }
}
