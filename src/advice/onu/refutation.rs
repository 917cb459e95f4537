//! Why a card loses a face-up game: each line of play after it, up to a dead end that can be
//! seen at a glance.

use rustc_hash::FxHashMap;

use super::position::Position;
use crate::model::onu::{Card, CardSet, Kind};

/// More lines than this could not be told in a few words.
const MOST_LINES: usize = 3;

/// The reason why one card loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    pub(crate) card: Card,
    /// The longest line. If there is no other, each play after the first is forced.
    pub(crate) main: Line,
    /// All the other lines, unless they are too many.
    pub(crate) others: Option<Vec<Line>>,
}

/// Plays that begin with the losing card, and where they lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) cards: Vec<Card>,
    pub(crate) end: DeadEnd,
}

/// Refutes the losing cards of one position, whose deck lies in this `order`.
pub(super) struct Refuter<'a> {
    order: &'a [Card],
    /// For each lost position, the plays in its longest line.
    lengths: FxHashMap<Position, u8>,
}

impl<'a> Refuter<'a> {
    pub(super) fn new(order: &'a [Card]) -> Self {
        Self { order, lengths: FxHashMap::default() }
    }

    /// Why `card` loses from `position`. It must be a card that does.
    pub(super) fn refute(&mut self, position: Position, card: Card) -> Option<Refutation> {
        let main = self.longest_line(position, card)?;
        let mut lines = Vec::new();
        self.list_lines(position, vec![card], &mut lines);
        let is_whole = lines.len() <= MOST_LINES;
        lines.retain(|line| *line != main);
        Some(Refutation { card, main, others: is_whole.then_some(lines) })
    }

    fn longest_line(&mut self, position: Position, card: Card) -> Option<Line> {
        let (mut cards, mut position) = (vec![card], self.after(position, card));
        loop {
            if let Some(end) = DeadEnd::of(position, self.order) {
                return Some(Line { cards, end });
            }
            let choices = position.choices().iter();
            let card = choices.max_by_key(|&card| self.length(self.after(position, card)))?;
            cards.push(card);
            position = self.after(position, card);
        }
    }

    fn length(&mut self, position: Position) -> u8 {
        if let Some(&length) = self.lengths.get(&position) {
            return length;
        }
        if DeadEnd::of(position, self.order).is_some() {
            return 0;
        }
        let lengths = position.choices().iter().map(|card| self.length(self.after(position, card)));
        let length = 1 + lengths.max().unwrap_or(0);
        self.lengths.insert(position, length);
        length
    }

    /// Adds the lines that go on from `cards`, whose last is played in `position`, until there are too many.
    fn list_lines(&self, position: Position, cards: Vec<Card>, lines: &mut Vec<Line>) {
        let Some(&card) = cards.last().filter(|_| lines.len() <= MOST_LINES) else { return };
        let position = self.after(position, card);
        match DeadEnd::of(position, self.order) {
            Some(end) => lines.push(Line { cards, end }),
            None => position
                .choices()
                .iter()
                .for_each(|next| self.list_lines(position, [&cards[..], &[next]].concat(), lines)),
        }
    }

    /// The position after `card` and its draws, short of the one that would lose.
    fn after(&self, position: Position, card: Card) -> Position {
        let mut position = position.after_playing(card);
        while position.choices().is_empty() && position.deck.has_several() {
            position = position.after_drawing(self.order[self.order.len() - position.deck.len()]);
        }
        position
    }
}

/// Why no line wins from a position.
///
/// To draw the deck's last card loses, so it is left out of account. `last` names it where it
/// matches the cards in question, since a player would take it for a way out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DeadEnd {
    /// The draw-two just played takes all that is left of the deck.
    Emptied { top: Card },
    /// Nothing goes on the top card, so the whole deck is drawn.
    Stuck { top: Card, last: Option<Card> },
    /// The draw-twos that are `held`, and those that they have `drawn`, would take a `deck` this large.
    DrawTwos { held: Vec<Card>, drawn: Vec<Card>, deck: usize },
    /// This card in hand goes on nothing that is left.
    Stranded { card: Card, last: Option<Card> },
    /// This card in hand goes on the top card, but on no other, and so none goes on it.
    Partnerless { card: Card, last: Option<Card> },
    /// This `group` shares nothing with the rest of the hand and the deck, and both have a card in hand.
    Split { group: Vec<Card>, last: Option<Card> },
}

impl DeadEnd {
    /// The plainest that holds of `position`, which has made every draw but that of the last card.
    fn of(position: Position, order: &[Card]) -> Option<Self> {
        let deck = &order[order.len() - position.deck.len()..];
        let (Position { top, hand, .. }, &last) = (position, deck.last()?);
        let last_beside = |cards: CardSet| links(cards).contains(last).then_some(last);
        if position.owed > 0 {
            return Some(Self::Emptied { top });
        }
        if position.choices().is_empty() {
            return Some(Self::Stuck { top, last: last_beside(CardSet::EMPTY.with(top)) });
        }
        if let Some(draw_twos) = Self::of_draw_twos(hand, deck) {
            return Some(draw_twos);
        }
        let left = (hand | position.deck).without(last);
        let groups = hand.iter().map(|card| group_of(card, left));
        let group = groups
            .filter(|&group| !(hand - group).is_empty())
            .min_by_key(|group| (group.len(), links(*group).contains(top)))?;
        let (last, group): (_, Vec<_>) = (last_beside(group), group.iter().collect());
        Some(match group[..] {
            [card] if card.goes_on(top) => Self::Partnerless { card, last },
            [card] => Self::Stranded { card, last },
            _ => Self::Split { group, last },
        })
    }

    fn of_draw_twos(hand: CardSet, deck: &[Card]) -> Option<Self> {
        let is_draw_two = |card: &Card| card.kind() == Kind::DrawTwo;
        let held: Vec<_> = hand.iter().filter(is_draw_two).collect();
        let mut drawn = Vec::new();
        loop {
            let owed = Kind::DrawTwo.draws() * (held.len() + drawn.len());
            if owed >= deck.len() {
                return Some(Self::DrawTwos { held, drawn, deck: deck.len() });
            }
            drawn.push(*deck[..owed].iter().filter(|card| is_draw_two(card)).nth(drawn.len())?);
        }
    }

    /// The cards that it is about.
    #[cfg(feature = "web")]
    pub(crate) fn cards(&self) -> Vec<Card> {
        match self {
            &(Self::Emptied { top: card }
            | Self::Stuck { top: card, .. }
            | Self::Stranded { card, .. }
            | Self::Partnerless { card, .. }) => vec![card],
            Self::DrawTwos { held, drawn, .. } => [&held[..], drawn].concat(),
            Self::Split { group, .. } => group.clone(),
        }
    }
}

/// The cards that go on any of `cards`. Each of those goes on them too.
fn links(cards: CardSet) -> CardSet {
    cards.iter().fold(CardSet::EMPTY, |links, card| links | card.followers())
}

/// All of `cards` that a run of plays could lead to from `card`.
fn group_of(card: Card, cards: CardSet) -> CardSet {
    let mut group = CardSet::EMPTY.with(card);
    loop {
        match links(group) & cards {
            grown if grown == group => return group,
            grown => group = grown,
        }
    }
}
