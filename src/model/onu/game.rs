//! The state of one game, the rules of a play, and plays that are only tried.

use arrayvec::ArrayVec;
use thiserror::Error;

use super::{Card, DrawCause, Event, Layout, Pick, Refusal, View};
use crate::model::{Level, Random, Seed, Status};

/// One game of ONU. Only [`Game::play`], or giving up, changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    seed: Seed,
    layout: Layout,
    view: View,
    drawn: usize,
    plays: ArrayVec<Card, { Card::COUNT }>,
}

impl Game {
    /// Deals the game for `seed`, and tells `report` of any draws it forces.
    pub fn deal(seed: Seed, report: impl FnMut(Event)) -> Self {
        Self::lay(Layout::dealt(&mut Random::for_game(seed)), seed, report)
    }

    /// Opens a game at `layout`, and tells `report` of any draws it forces.
    pub(crate) fn lay(layout: Layout, seed: Seed, mut report: impl FnMut(Event)) -> Self {
        let mut game =
            Self { seed, layout, view: View::of(&layout), drawn: 0, plays: ArrayVec::new() };
        game.settle(&mut report);
        game
    }

    /// Plays a card, and tells `report` each thing that happens.
    ///
    /// A refused play changes nothing and reports nothing.
    pub fn play(&mut self, pick: Pick, mut report: impl FnMut(Event)) -> Result<(), Refusal> {
        let card = self.resolve(pick)?;
        self.view.top = card;
        self.view.hand = self.view.hand.without(card);
        self.plays.push(card);
        report(Event::Played { card });
        for _ in 0..card.kind().draws() {
            self.draw(DrawCause::DrawTwo, &mut report);
        }
        self.settle(&mut report);
        Ok(())
    }

    /// Gives the game up as lost, and tells `report` so.
    pub(crate) fn resign(&mut self, mut report: impl FnMut(Event)) -> Result<(), Refusal> {
        if self.status().is_over() {
            return Err(Refusal::GameOver);
        }
        self.view.resigned = true;
        report(Event::Resigned);
        Ok(())
    }

    /// The card that `pick` means, if it may be played.
    fn resolve(&self, pick: Pick) -> Result<Card, Refusal> {
        if self.status().is_over() {
            return Err(Refusal::GameOver);
        }
        let card = match pick {
            Pick::Card(card) if self.view.hand.contains(card) => card,
            Pick::Card(card) => return Err(Refusal::NotInHand(card)),
            Pick::Place(place) => (1..)
                .zip(self.hand())
                .find_map(|(number, card)| (number == place).then_some(card))
                .ok_or(Refusal::IndexOutOfRange(self.view.hand.len()))?,
        };
        if self.can_play(card) { Ok(card) } else { Err(Refusal::IllegalCard(card, self.top())) }
    }

    /// Applies the draw rule, and reports the end if it has come.
    fn settle(&mut self, report: &mut impl FnMut(Event)) {
        while self.view.choices().is_empty() {
            match self.status() {
                Status::Won => return report(Event::Won),
                Status::Lost => return report(Event::Lost),
                Status::Waiting | Status::Playing => self.draw(DrawCause::NothingPlayable, report),
            }
        }
    }

    fn draw(&mut self, cause: DrawCause, report: &mut impl FnMut(Event)) {
        if let Some(&card) = self.layout.deck().get(self.drawn) {
            self.drawn += 1;
            self.view.deck = self.view.deck.without(card);
            self.view.hand = self.view.hand.with(card);
            report(Event::Drew { card, cause });
        }
    }

    /// The seed it was made with.
    pub(crate) fn seed(&self) -> Seed {
        self.seed
    }

    /// Whether the position was laid by hand.
    pub(crate) fn laid_by_hand(&self) -> bool {
        self.layout.is_by_hand()
    }

    /// The level, if the game is one.
    pub(crate) fn level(&self) -> Option<Level> {
        self.view.level()
    }

    /// Whether the player gave up.
    pub(crate) fn resigned(&self) -> bool {
        self.view.resigned
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        self.view.status()
    }

    /// The card on top of the discard pile.
    pub(crate) fn top(&self) -> Card {
        self.view.top
    }

    /// The hand, in the order its cards arrived.
    pub(crate) fn hand(&self) -> impl Iterator<Item = Card> + Clone {
        let arrivals = self.layout.hand().iter().chain(self.layout.deck());
        arrivals.copied().filter(|&card| self.view.hand.contains(card))
    }

    /// Whether `card` is in hand and may be played now.
    pub(crate) fn can_play(&self, card: Card) -> bool {
        self.view.choices().contains(card)
    }

    /// The cards that may be played now, in the order of the hand.
    pub fn playable(&self) -> impl Iterator<Item = Card> + Clone {
        self.hand().filter(|&card| self.can_play(card))
    }

    /// How many cards are in the deck.
    pub(crate) fn deck_size(&self) -> usize {
        self.view.deck.len()
    }

    /// The deck in draw order, if it lies face up.
    pub(crate) fn order(&self) -> Option<&[Card]> {
        self.view.order()
    }

    /// The discard pile from the bottom up, ending with the top card.
    pub(crate) fn discarded(&self) -> impl Iterator<Item = Card> + Clone {
        let before_play = self.layout.out_of_play().iter().copied().chain([self.layout.top()]);
        before_play.chain(self.plays.iter().copied())
    }

    /// All that play has shown, to hand to a hint.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The game before each of its plays, from the first.
    pub(crate) fn earlier(&self) -> impl Iterator<Item = Self> {
        self.plays.iter().scan(Self::lay(self.layout, self.seed, drop), |game, &card| {
            let before = game.clone();
            game.play(Pick::Card(card), drop).ok().and(Some(before))
        })
    }

    /// The game as it was before its first play.
    #[cfg(feature = "web")]
    pub(crate) fn as_dealt(&self) -> Self {
        Self::lay(self.layout, self.seed, drop)
    }

    /// The cards that were drawn after the last play.
    #[cfg(feature = "web")]
    pub(crate) fn last_draws(&self) -> &[Card] {
        &self.layout.deck()[self.earlier().last().map_or(0, |before| before.drawn)..self.drawn]
    }

    /// The cards that have been played, in order.
    pub(crate) fn plays(&self) -> &[Card] {
        &self.plays
    }

    /// The hand as it was dealt and then the deck in draw order, once the game is over.
    pub(crate) fn arrivals(&self) -> Option<Vec<Card>> {
        self.status().is_over().then(|| [self.layout.hand(), self.layout.deck()].concat())
    }

    /// Plays `picks` on a copy.
    pub(crate) fn trial(&self, picks: &[Pick]) -> Result<Trial, Box<BrokenTrial>> {
        let mut trial = Trial { cards: Vec::new(), events: Vec::new(), game: self.clone() };
        if self.order().is_none() {
            return Err(Box::new(BrokenTrial { so_far: trial, refusal: Refusal::NeedsFaceUp }));
        }
        for &pick in picks {
            match trial.game.play(pick, |event| trial.events.push(event)) {
                Ok(()) => trial.cards.push(trial.game.top()),
                Err(refusal) => return Err(Box::new(BrokenTrial { so_far: trial, refusal })),
            }
        }
        Ok(trial)
    }
}

/// Where some plays would lead. The game itself knows nothing of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub(crate) cards: Vec<Card>,
    pub(crate) events: Vec<Event>,
    pub(crate) game: Game,
}

/// A trial as far as it went, and why its next card could not be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.message())]
pub struct BrokenTrial {
    pub(crate) so_far: Trial,
    pub(crate) refusal: Refusal,
}

impl BrokenTrial {
    fn message(&self) -> String {
        match (self.so_far.cards.last(), self.refusal) {
            (None, refusal) => refusal.to_string(),
            (Some(last), Refusal::GameOver) => format!("the game would be over after {last}"),
            (Some(last), refusal) => format!("after {last}, {refusal}"),
        }
    }
}
