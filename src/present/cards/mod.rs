//! The ONU table: the top card, the deck, the discards and the hand.

mod pile;

use self::pile::{Pile, Size};
use super::page::Page;
use super::puzzle;
use super::span::Tone;
use crate::model::onu::{Card, Game};

const NOTES_COLUMN: usize = 20;
const WIDTH_WITH_NOTES: usize = 60;

pub(super) fn draw(page: &mut Page, game: &Game) {
    let next = game.order().and_then(<[Card]>::first).copied();
    let table = [Pile::Top(game.top()), Pile::Deck { size: game.deck_size(), next }];
    if page.width() >= WIDTH_WITH_NOTES {
        with_notes(page, game, &table);
    } else {
        title(page, game).end_prose();
        Size::Full.row(page, &table);
        notes(game).for_each(|note| page.say_cards(&note).end_prose());
    }
    let in_hand = |(place, card)| Pile::InHand { card, place, is_playable: game.can_play(card) };
    let hand: Vec<_> = (1..).zip(game.hand()).map(in_hand).collect();
    let size = Size::for_row(hand.len(), page.width());
    for piles in hand.chunks(size.per_row(page.width())) {
        size.row(page, piles);
    }
}

/// The table, with the title and the notes beside it. Each note takes two lines at most.
fn with_notes(page: &mut Page, game: &Game, table: &[Pile]) {
    let room = page.width() - NOTES_COLUMN;
    let notes = notes(game).map(|note| textwrap::fill(&note, room)).collect::<Vec<_>>().join("\n");
    let has_gap = notes.lines().count() < Size::Full.height() - 1;
    let mut lines = has_gap.then_some("").into_iter().chain(notes.lines());
    for line in 0..Size::Full.height() {
        Size::Full.line(page, table, line).pad_to(NOTES_COLUMN);
        match line {
            0 => title(page, game),
            _ => page.say_cards(lines.next().unwrap_or_default()),
        }
        .end_line();
    }
}

fn title<'a>(page: &'a mut Page, game: &Game) -> &'a mut Page {
    page.put(Tone::Heading, "ONU").plain(" · ");
    if let Some(level) = game.level() {
        page.plain(level.into()).plain(" · ");
    }
    puzzle::write_origin(page, None, game.level(), game.seed())
}

/// What is known of the deck, unless it is empty, and then the discards.
fn notes(game: &Game) -> impl Iterator<Item = String> {
    let is_unseen = |card: &Card| game.view().deck.contains(*card);
    let deck = match game.order() {
        Some(order) => note("Deck order:", order.iter().copied()),
        None => note("Unseen:", Card::ALL.into_iter().filter(is_unseen)),
    };
    (game.deck_size() > 0).then_some(deck).into_iter().chain([note("Discarded:", game.discarded())])
}

fn note(label: &str, cards: impl Iterator<Item = Card>) -> String {
    cards.fold(label.to_owned(), |note, card| format!("{note} {card}"))
}
