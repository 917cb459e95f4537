//! Where new games come from: the flags, the seeds and the last settings.

use smallvec::smallvec;

use super::reply::Events;
use super::{Event, Flags, Game, Refusal, SessionEvent};
use crate::language::{NewGame, Order, Plan, Verb};
use crate::model::onu::Layout;
use crate::model::toki::{Placement, Setup};
use crate::model::{GameKind, Seed, onu, toki};

/// Makes a session's games.
#[derive(Clone, Debug)]
pub(super) struct Dealer {
    flags: Flags,
    /// For each kind, the seed of the next game made without `seed=`.
    next_seeds: [Seed; 2],
    /// The last random Tokimon settings, if there have been any.
    last_random: Option<Setup>,
}

/// A game that is made but not yet part of the session.
#[derive(Clone, Debug)]
pub(super) struct Opening {
    pub(super) game: Game,
    pub(super) events: Events,
    /// A `new` that makes this game whatever the flags.
    pub(super) order: Order,
    takes_seed: bool,
    setup: Option<Setup>,
}

/// The options of a `new`, checked.
enum Recipe {
    Board(Setup),
    Deal,
    Position(Layout),
}

impl Dealer {
    pub(super) fn new(flags: Flags, fallback_seed: Seed) -> Self {
        Self { next_seeds: [flags.seed().unwrap_or(fallback_seed); 2], flags, last_random: None }
    }

    pub(super) fn flags(&self) -> &Flags {
        &self.flags
    }

    /// The game that `new` asks for. Nothing changes until it is [accepted](Self::accept).
    pub(super) fn offer(&self, kind: GameKind, new: &NewGame) -> Result<Opening, Refusal> {
        let recipe = match &new.plan {
            Plan::Again => self.again(kind),
            Plan::Toki(options) => Recipe::Board(options.setup(&self.flags.options)?),
            Plan::Onu { top, hand, deck } => Recipe::Position(Layout::by_hand(*top, hand, deck)?),
        };
        Ok(self.make(kind, recipe, new))
    }

    /// The game that a plain `new` asks for.
    pub(super) fn offer_plain(&self, kind: GameKind) -> Opening {
        self.make(kind, self.again(kind), &NewGame::default())
    }

    fn again(&self, kind: GameKind) -> Recipe {
        match kind {
            GameKind::Toki => Recipe::Board(self.last_random.unwrap_or(*self.flags.setup())),
            GameKind::Onu => Recipe::Deal,
        }
    }

    fn make(&self, kind: GameKind, recipe: Recipe, new: &NewGame) -> Opening {
        let seed = new.seed.unwrap_or(self.next_seeds[kind as usize]);
        let mut events: Events =
            smallvec![Event::Session(SessionEvent::NewGame { game: kind, seed })];
        let report = |event| events.push(Event::Onu(event));
        let (game, setup) = match recipe {
            Recipe::Board(setup) => (Game::Toki(toki::Game::new(&setup, seed)), Some(setup)),
            Recipe::Deal => (Game::Onu(onu::Game::deal(seed, report)), None),
            Recipe::Position(layout) => (Game::Onu(onu::Game::lay(layout, seed, report)), None),
        };
        let plan = setup.map_or_else(|| new.plan.clone(), |setup| Plan::Toki((&setup).into()));
        let order = Order {
            prefix: Some(kind),
            verb: Verb::New(Box::new(NewGame { seed: Some(seed), plan })),
        };
        Opening { game, events, order, takes_seed: new.seed.is_none(), setup }
    }

    pub(super) fn accept(&mut self, opening: &Opening) {
        let next_seed = &mut self.next_seeds[opening.game.kind() as usize];
        *next_seed = next_seed.wrapping_add(opening.takes_seed.into());
        let random =
            opening.setup.filter(|setup| matches!(setup.placement(), Placement::Random { .. }));
        self.last_random = random.or(self.last_random);
    }

    /// Lets `new` repeat the settings of a game that was loaded.
    pub(super) fn adopt_settings(&mut self, loaded: &Self) {
        self.last_random = loaded.last_random.or(self.last_random);
    }
}
