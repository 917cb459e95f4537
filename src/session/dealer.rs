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

impl Dealer {
    pub(super) fn new(flags: Flags, fallback_seed: Seed) -> Self {
        Self { next_seeds: [flags.seed().unwrap_or(fallback_seed); 2], flags, last_random: None }
    }

    pub(super) fn flags(&self) -> &Flags {
        &self.flags
    }

    /// The game that `new` asks for. Nothing changes until it is [accepted](Self::accept).
    pub(super) fn offer(&self, kind: GameKind, new: &NewGame) -> Result<Opening, Refusal> {
        let seed = new.seed.unwrap_or(self.next_seeds[kind as usize]);
        let mut events: Events =
            smallvec![Event::Session(SessionEvent::NewGame { game: kind, seed })];
        let report = |event| events.push(Event::Onu(event));
        let toki = |setup: Setup| (Game::Toki(toki::Game::new(&setup, seed)), Some(setup));
        let (game, setup) = match (&new.plan, kind) {
            (Plan::Again, GameKind::Toki) => toki(self.last_random.unwrap_or(*self.flags.setup())),
            (Plan::Toki(options), _) => toki(options.setup(&self.flags.options)?),
            (Plan::Again, GameKind::Onu) => (Game::Onu(onu::Game::deal(seed, report)), None),
            (Plan::Onu { top, hand, deck }, _) => {
                (Game::Onu(onu::Game::lay(Layout::by_hand(*top, hand, deck)?, seed, report)), None)
            }
        };
        let plan = setup.map_or_else(|| new.plan.clone(), |setup| Plan::Toki((&setup).into()));
        let order = Order {
            prefix: Some(kind),
            verb: Verb::New(Box::new(NewGame { seed: Some(seed), plan })),
        };
        Ok(Opening { game, events, order, takes_seed: new.seed.is_none(), setup })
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
