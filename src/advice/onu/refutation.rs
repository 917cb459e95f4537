//! Why a card loses a face-up game: each line of play after it, up to a dead end.

use rustc_hash::FxHashMap;

use super::dead_end::DeadEnd;
use super::position::Position;
use crate::model::onu::Card;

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
