//! Where new games come from: the flags, the seeds and the last settings.

use super::history::History;
use super::{Event, Flags, Game, SessionEvent};
use crate::language::{GameOptions, NewGame, Order, Refusal, TokiOptions, Verb};
use crate::model::onu::Layout;
use crate::model::toki::{Placement, Setup};
use crate::model::{GameKind, Level, Seed, onu, toki};

/// Makes a session's games.
#[derive(Clone, Debug)]
pub(super) struct Dealer {
    flags: Flags,
    /// For each kind, the seed of the next game made without `seed=`.
    next_seeds: [Seed; 2],
    /// The last random settings of each kind, if there have been any.
    last_setup: Option<Setup>,
    last_deal: Option<Deal>,
}

/// A game that is made but not yet part of the session.
#[derive(Clone, Debug)]
pub(crate) struct Opening {
    game: Game,
    events: Vec<Event>,
    /// A `new` that makes this game whatever the flags.
    order: Order,
    takes_seed: bool,
    recipe: Recipe,
}

/// The options of a `new`, checked.
#[derive(Clone, Copy, Debug)]
enum Recipe {
    Board(Setup),
    Deal(Deal),
    Position(Layout),
}

/// A random game of ONU.
#[derive(Clone, Copy, Debug, Default)]
enum Deal {
    #[default]
    Hidden,
    Level(Level),
}

impl Deal {
    fn game(self, seed: Seed, report: impl FnMut(onu::Event)) -> onu::Game {
        match self {
            Self::Hidden => onu::Game::deal(seed, report),
            Self::Level(level) => onu::Game::deal_level(level, seed, report),
        }
    }
}

impl Dealer {
    pub(super) fn new(flags: Flags, fallback_seed: Seed) -> Self {
        let next_seeds = [flags.seed().unwrap_or(fallback_seed); 2];
        Self { flags, next_seeds, last_setup: None, last_deal: None }
    }

    pub(super) fn flags(&self) -> &Flags {
        &self.flags
    }

    /// The game that `new` asks for. Nothing changes until it is [accepted](Self::accept).
    pub(super) fn offer(&self, kind: GameKind, new: &NewGame) -> Result<Opening, Refusal> {
        Ok(self.make(kind, self.recipe(kind, &new.options)?, new))
    }

    /// The first line of the journal of that game, found without making it.
    pub(super) fn origin(&self, kind: GameKind, new: &NewGame) -> Option<Order> {
        let seed = new.settled_seed()?;
        Some(self.recipe(kind, &new.options).ok()?.in_full(kind, seed, &new.options))
    }

    fn recipe(&self, kind: GameKind, options: &GameOptions) -> Result<Recipe, Refusal> {
        Ok(match (options, kind) {
            (GameOptions::Code(code), _) => self.recipe(kind, &code.options)?,
            (GameOptions::Again, _) => self.again(kind),
            (&GameOptions::Level(level), GameKind::Toki) => {
                let options = TokiOptions { level: Some(level), ..TokiOptions::default() };
                Recipe::Board(options.setup(&self.flags.options)?)
            }
            (&GameOptions::Level(level), GameKind::Onu) => Recipe::Deal(Deal::Level(level)),
            (GameOptions::Toki(options), _) => Recipe::Board(options.setup(&self.flags.options)?),
            (GameOptions::Hidden, _) => Recipe::Deal(Deal::Hidden),
            (GameOptions::Onu { top, hand, deck, is_face_up }, _) => {
                Recipe::Position(Layout::by_hand(*top, hand, deck)?.turned(*is_face_up))
            }
        })
    }

    /// The game that a plain `new` asks for.
    pub(super) fn offer_plain(&self, kind: GameKind) -> Opening {
        self.make(kind, self.again(kind), &NewGame::default())
    }

    /// The Tokimon game that a plain `new` would make.
    pub(super) fn plain_toki(&self) -> toki::Game {
        toki::Game::open(&self.setup(), self.next_seeds[GameKind::Toki as usize], drop)
    }

    /// The ONU game that a plain `new` would make.
    pub(super) fn plain_onu(&self) -> onu::Game {
        self.last_deal.unwrap_or_default().game(self.next_seeds[GameKind::Onu as usize], drop)
    }

    /// Begins the history of a game, and adds what happened as it opened to `events`.
    pub(super) fn accept(&mut self, opening: Opening, events: &mut Vec<Event>) -> History {
        let next_seed = &mut self.next_seeds[opening.game.kind() as usize];
        *next_seed = next_seed.wrapping_add(opening.takes_seed.into());
        match opening.recipe {
            Recipe::Board(setup) if matches!(setup.placement(), Placement::Random { .. }) => {
                self.last_setup = Some(setup)
            }
            Recipe::Deal(deal) => self.last_deal = Some(deal),
            Recipe::Board(_) | Recipe::Position(_) => {}
        }
        events.extend(opening.events);
        History::new(opening.game, opening.order)
    }

    /// Lets `new` repeat the settings of a game that was loaded.
    pub(super) fn adopt_settings(&mut self, loaded: &Self, kind: GameKind) {
        match kind {
            GameKind::Toki => self.last_setup = loaded.last_setup.or(self.last_setup),
            GameKind::Onu => self.last_deal = loaded.last_deal.or(self.last_deal),
        }
    }

    fn setup(&self) -> Setup {
        self.last_setup.unwrap_or(*self.flags.setup())
    }

    fn again(&self, kind: GameKind) -> Recipe {
        match kind {
            GameKind::Toki => Recipe::Board(self.setup()),
            GameKind::Onu => Recipe::Deal(self.last_deal.unwrap_or_default()),
        }
    }

    fn make(&self, kind: GameKind, recipe: Recipe, new: &NewGame) -> Opening {
        let asked = new.settled_seed();
        let seed = asked.unwrap_or(self.next_seeds[kind as usize]);
        let mut events = vec![Event::Session(SessionEvent::NewGame { game: kind, seed })];
        let report = |event| events.push(Event::Onu(event));
        let game = match recipe {
            Recipe::Deal(deal) => Game::Onu(deal.game(seed, report)),
            Recipe::Position(layout) => Game::Onu(onu::Game::lay(layout, seed, report)),
            Recipe::Board(setup) => {
                Game::Toki(toki::Game::open(&setup, seed, |event| events.push(Event::Toki(event))))
            }
        };
        Opening {
            game,
            events,
            order: recipe.in_full(kind, seed, &new.options),
            takes_seed: asked.is_none(),
            recipe,
        }
    }
}

impl Recipe {
    /// A `new` that leaves nothing to the flags or to the last game. A code among the `written`
    /// options stays one, since spelt out it would give the answer away.
    fn in_full(self, kind: GameKind, seed: Seed, written: &GameOptions) -> Order {
        let options = match self {
            _ if matches!(written, GameOptions::Code(_)) => written.clone(),
            Self::Board(setup) => GameOptions::Toki((&setup).into()),
            Self::Deal(Deal::Hidden) => GameOptions::Hidden,
            Self::Deal(Deal::Level(level)) => GameOptions::Level(level),
            Self::Position(layout) => GameOptions::Onu {
                top: layout.top(),
                hand: layout.hand().into(),
                deck: layout.deck().into(),
                is_face_up: layout.is_face_up(),
            },
        };
        Order {
            prefix: Some(kind),
            verb: Verb::New(Box::new(NewGame { seed: Some(seed), options })),
        }
    }
}
