//! The ONU table: the top card, the deck, the discards and the hand, with cards at three sizes.

use super::puzzle;
use super::styled_text::{StyledText, Tone};
use crate::model::onu::{Card, Game};

const NOTES_COLUMN: usize = 20;
const WIDTH_WITH_NOTES: usize = 60;

pub(super) fn draw(out: &mut StyledText, game: &Game) {
    let next = game.order().and_then(<[Card]>::first).copied();
    let table = [Pile::Top(game.top()), Pile::Deck { size: game.deck_size(), next }];
    if out.width() >= WIDTH_WITH_NOTES {
        with_notes(out, game, &table);
    } else {
        title(out, game).end_prose();
        FULL.row(out, &table);
        notes(game).for_each(|note| out.say_cards(&note).end_prose());
    }
    let in_hand = |(place, card)| Pile::InHand { card, place, is_playable: game.can_play(card) };
    let hand: Vec<_> = (1..).zip(game.hand()).map(in_hand).collect();
    let size = Size::for_row(hand.len(), out.width());
    for piles in hand.chunks(size.per_row(out.width())) {
        size.row(out, piles);
    }
}

/// The table, with the title and the notes beside it. Each note takes two lines at most.
fn with_notes(out: &mut StyledText, game: &Game, table: &[Pile]) {
    let room = out.width() - NOTES_COLUMN;
    let notes = notes(game).map(|note| textwrap::fill(&note, room)).collect::<Vec<_>>().join("\n");
    let has_gap = notes.lines().count() < FULL.parts.len() - 1;
    let mut lines = has_gap.then_some("").into_iter().chain(notes.lines());
    for line in 0..FULL.parts.len() {
        FULL.line(out, table, line).pad_to(NOTES_COLUMN);
        match line {
            0 => title(out, game),
            _ => out.say_cards(lines.next().unwrap_or_default()),
        }
        .end_line();
    }
}

fn title<'a>(out: &'a mut StyledText, game: &Game) -> &'a mut StyledText {
    out.put(Tone::Heading, "ONU").plain(" · ");
    if let Some(level) = game.level() {
        out.plain(level.into()).plain(" · ");
    }
    puzzle::write_origin(out, None, game.level(), game.seed())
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

/// Something that lies on the table.
#[derive(Clone, Copy)]
enum Pile {
    Top(Card),
    /// `next` is its first card, if it lies face up.
    Deck {
        size: usize,
        next: Option<Card>,
    },
    InHand {
        card: Card,
        place: usize,
        is_playable: bool,
    },
}

/// How large cards are drawn. They shrink so that a long hand takes no more lines.
#[derive(Clone, Copy)]
struct Size {
    parts: &'static [Part],
    /// The width within the frame.
    inside: usize,
}

const FULL: Size = Size {
    parts: &[Part::Top, Part::Name, Part::Colour, Part::Bottom, Part::Label],
    inside: "yellow".len(),
};
const SLIM: Size =
    Size { parts: &[Part::Top, Part::Name, Part::Bottom, Part::Label], inside: "Y+2".len() };
const TINY: Size = Size { parts: &[Part::Name, Part::Label], ..SLIM };

/// One line of a card's picture.
#[derive(Clone, Copy)]
enum Part {
    Top,
    Name,
    Colour,
    Bottom,
    Label,
}

impl Size {
    /// The largest size at which so many cards fit in one row, or else the smallest.
    fn for_row(cards: usize, width: usize) -> Self {
        let fits = |size: &Self| cards <= size.per_row(width);
        [FULL, SLIM].into_iter().find(fits).unwrap_or(TINY)
    }

    fn per_row(self, width: usize) -> usize {
        ((width + 1) / self.pitch()).max(1)
    }

    fn row(self, out: &mut StyledText, piles: &[Pile]) {
        (0..self.parts.len()).for_each(|line| self.line(out, piles, line).end_line());
    }

    /// One line of `piles`, side by side.
    fn line<'a>(self, out: &'a mut StyledText, piles: &[Pile], line: usize) -> &'a mut StyledText {
        for (place, pile) in piles.iter().enumerate() {
            pile.draw(out.pad_to(place * self.pitch()), self.parts[line], self.inside);
        }
        out
    }

    /// The width with the frame and a space.
    fn pitch(self) -> usize {
        self.inside + 3
    }
}

impl Pile {
    /// A playable card has a heavy frame, so it stands out with no colour too.
    fn draw(self, out: &mut StyledText, part: Part, inside: usize) {
        let is_heavy = matches!(self, Self::InHand { is_playable: true, .. });
        let (tone, label_tone, [rule, side], [top, bottom]) = match is_heavy {
            true => (Tone::Heading, Tone::Heading, ["━", "┃"], [["┏", "┓"], ["┗", "┛"]]),
            false => (Tone::Faint, Tone::Plain, ["─", "│"], [["╭", "╮"], ["╰", "╯"]]),
        };
        match part {
            Part::Top => out.put(tone, &top.join(&rule.repeat(inside))),
            Part::Name => self.face(out.put(tone, side), true, inside).put(tone, side),
            Part::Colour => self.face(out.put(tone, side), false, inside).put(tone, side),
            Part::Bottom => out.put(tone, &bottom.join(&rule.repeat(inside))),
            Part::Label => out.put(label_tone, &format!("{:^1$}", self.label(), inside + 2)),
        };
    }

    fn face(self, out: &mut StyledText, is_upper: bool, inside: usize) -> &mut StyledText {
        match self {
            Self::Top(card) | Self::InHand { card, .. } | Self::Deck { next: Some(card), .. } => {
                let text = if is_upper { &card.to_string() } else { card.colour().name() };
                out.put(Tone::Card(card.colour()), &format!("{text:^inside$}"))
            }
            Self::Deck { size, next: None } if is_upper => {
                let tone = if size == 0 { Tone::Bad } else { Tone::Heading };
                let size = format!("{size:^0$}", inside - 2);
                out.put(Tone::Faint, "░").put(tone, &size).put(Tone::Faint, "░")
            }
            Self::Deck { next: None, .. } => out.put(Tone::Faint, &"░".repeat(inside)),
        }
    }

    fn label(self) -> String {
        match self {
            Self::Top(_) => "top".to_owned(),
            Self::Deck { next: None, .. } => "deck".to_owned(),
            Self::Deck { next: Some(_), size } => format!("deck: {size}"),
            Self::InHand { place, is_playable: true, .. } => format!("▲ {place}"),
            Self::InHand { place, .. } => place.to_string(),
        }
    }
}
