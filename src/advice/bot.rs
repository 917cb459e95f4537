//! Bots, and whole games for them. The game stays here; only its view goes to the bot.

use strum::{Display, EnumString, VariantNames};

use super::onu::{Cache, Position};
use super::unwatched;
use crate::model::onu::{self, Card, Pick};
use crate::model::toki::{self, Action, Cell, Direction};
use crate::model::{Random, Seed, Status};

/// Whatever picks a move from what a player can see.
///
/// An ONU bot is a `Player<onu::View, Card>`, for [`play_onu`]. A Tokimon bot is
/// a `Player<toki::View, toki::Action>`, for [`play_toki`]. One type may be both.
///
/// ```
/// use tokimon::advice::{Player, play_onu};
/// use tokimon::model::Status;
/// use tokimon::model::onu::{Card, Game, View};
///
/// /// Gets rid of the card that has least in common with the rest of its hand.
/// struct Tidy;
///
/// impl Player<View, Card> for Tidy {
///     fn choose(&mut self, view: &View) -> Option<Card> {
///         let links = |&card: &Card| view.hand().filter(|next| next.goes_on(card)).count();
///         view.playable().min_by_key(links)
///     }
/// }
///
/// let outcomes = (0..1000).map(|seed| play_onu(&mut Tidy, Game::deal(seed, drop)));
/// assert!(outcomes.filter(|&status| status == Status::Won).count() > 300);
/// ```
pub trait Player<View, Action> {
    /// The next move, or none to give up.
    fn choose(&mut self, view: &View) -> Option<Action>;
}

/// Lets `player` play `game` until its outcome is certain. If the player gives
/// up, or picks a card that is refused, the game is left [`Status::Playing`].
pub fn play_onu(player: &mut impl Player<onu::View, Card>, mut game: onu::Game) -> Status {
    while !game.status().is_over()
        && let Some(card) = player.choose(game.view())
        && game.play(Pick::Card(card), drop).is_ok()
    {
        if Position::new(game.view()).is_doomed() {
            return Status::Lost;
        }
    }
    game.status()
}

/// Lets `player` play `game` until it ends, or the player gives up or is refused.
/// Moves are not counted, so a player that paces for ever is never stopped.
pub fn play_toki(
    player: &mut impl Player<toki::View, toki::Action>,
    mut game: toki::Game,
) -> Status {
    while !game.status().is_over()
        && let Some(action) = player.choose(&game.view())
        && game.apply(&action, drop).is_ok()
    {}
    game.status()
}

/// How a bot chooses its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Strategy {
    /// Any playable card; any starting cell, then any step, and never a spell.
    Random,
    /// Whatever the hint says.
    Best,
}

/// A [`Player`] of both games. A game's outcome depends on its seed alone; the
/// bot merely gets faster as it remembers ONU positions, which its clones share.
#[derive(Clone, Debug)]
pub struct Bot {
    strategy: Strategy,
    cache: Cache,
    random: Random,
}

impl Bot {
    /// A bot that plays by `strategy`.
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, cache: Cache::default(), random: Random::for_bot(0) }
    }

    /// Starts its random choices afresh, from a stream that no game uses.
    pub fn reseed(&mut self, seed: Seed) {
        self.random = Random::for_bot(seed);
    }
}

impl Player<onu::View, Card> for Bot {
    fn choose(&mut self, view: &onu::View) -> Option<Card> {
        let playable = view.choices();
        match self.strategy {
            _ if !playable.has_several() => playable.first(),
            Strategy::Random => playable.iter().nth(self.random.below(playable.len())),
            Strategy::Best => Some(self.cache.odds(view, &mut unwatched).ok()?.first()?.card),
        }
    }
}

impl Player<toki::View, Action> for Bot {
    fn choose(&mut self, view: &toki::View) -> Option<Action> {
        match (self.strategy, view.position) {
            (Strategy::Best, _) => Some(super::toki::hint(view).ok()?.action),
            (Strategy::Random, None) => {
                Cell::all().nth(self.random.below(Cell::COUNT)).map(Action::Start)
            }
            (Strategy::Random, Some(here)) => {
                let mut ways = Direction::ALL.into_iter().filter(|&way| here.step(way).is_some());
                ways.nth(self.random.below(ways.clone().count())).map(Action::Step)
            }
        }
    }
}
