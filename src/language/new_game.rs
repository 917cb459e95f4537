//! The options of `new`, as they were written.

use super::PuzzleCode;
use crate::model::onu::Card;
use crate::model::toki::{Cell, Creature, Placement, Rules, Setup, SetupError};
use crate::model::{Day, GameKind, Level, PuzzleKind, Seed};

/// What `new` asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NewGame {
    /// The seed, unless the session is to choose it.
    pub seed: Option<Seed>,
    /// The other options.
    pub options: GameOptions,
}

impl NewGame {
    /// The puzzle of this `kind` for `day`.
    pub(crate) fn daily(kind: PuzzleKind, day: Day) -> Self {
        Self { seed: Some(kind.daily_seed(day)), options: GameOptions::puzzle(kind, day.level()) }
    }

    /// The seed that it names, or else that its code holds.
    pub(crate) fn settled_seed(&self) -> Option<Seed> {
        let GameOptions::Code(code) = &self.options else { return self.seed };
        self.seed.or(Some(code.seed))
    }
}

/// The options of `new` besides the seed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameOptions {
    /// None: a random game like the last one.
    #[default]
    Again,
    /// A Tokimon game.
    Toki(TokiOptions),
    /// An ONU position laid by hand.
    Onu {
        /// The top card.
        top: Card,
        /// The hand, in order.
        hand: Vec<Card>,
        /// The deck, in draw order.
        deck: Vec<Card>,
        /// Whether the player sees that order.
        is_face_up: bool,
    },
    /// A level of either game, and nothing else.
    Level(Level),
    /// An ONU deal with its deck face down.
    Hidden,
    /// A position laid by hand, as `share` writes it.
    Code(PuzzleCode),
}

impl GameOptions {
    /// A puzzle of this `kind` and `level`, in the fewest words.
    pub(crate) fn puzzle(kind: PuzzleKind, level: Level) -> Self {
        if !kind.needs_naming() {
            return Self::Level(level);
        }
        Self::Toki(TokiOptions { rules: kind.rules(), level: Some(level), ..Default::default() })
    }

    pub(super) fn owner(&self) -> Option<GameKind> {
        match self {
            Self::Again | Self::Level(_) => None,
            Self::Toki(_) => Some(GameKind::Toki),
            Self::Onu { .. } | Self::Hidden => Some(GameKind::Onu),
            Self::Code(code) => code.options.owner(),
        }
    }
}

/// Tokimon settings, any of which may be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TokiOptions {
    /// `toki=` and `foki=`.
    pub creatures: Creatures,
    /// `classic`, `sense`, `quest` or `lock`.
    pub rules: Option<Rules>,
    /// `cheat` or `nocheat`.
    pub cheat: Option<bool>,
    /// A level, which settles the creatures.
    pub level: Option<Level>,
}

/// The values of `toki=` and `foki=`, in that order. They are not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Creatures {
    /// How many to place at random.
    Counts(Option<i64>, Option<i64>),
    /// Where they are, and any `start=`.
    Cells(Vec<Cell>, Vec<Cell>, Option<Cell>),
    /// In their place, a lock's `map=` and `spells=`.
    Picture(String, Option<u8>),
}

impl Default for Creatures {
    fn default() -> Self {
        Self::Counts(None, None)
    }
}

impl TokiOptions {
    /// The setup these options ask for. One left out is taken from `flags`, and
    /// failing that has its usual value.
    pub(crate) fn setup(&self, flags: &Self) -> Result<Setup, SetupError> {
        let cheat = self.cheat.or(flags.cheat).unwrap_or(false);
        let is_lock =
            self.rules == Some(Rules::Lock) || matches!(self.creatures, Creatures::Picture(..));
        if is_lock && self.cheat == Some(true) {
            return Err(SetupError::NothingToCheat);
        }
        let needed = self.rules.filter(|_| self.creatures == Creatures::default());
        if let Some(level) = self.level.or(needed.and_then(Rules::needed_level)) {
            let rules = self.rules.unwrap_or(Rules::OF_LEVELS);
            return Ok(Setup::for_level(rules, level)?.with_cheat(cheat));
        }
        let rules = self.rules.or(flags.rules).unwrap_or_default();
        let (flagged_tokimons, flagged_fokimons) = match flags.creatures {
            Creatures::Counts(tokimons, fokimons) => (tokimons, fokimons),
            Creatures::Cells(..) | Creatures::Picture(..) => (None, None),
        };
        let count = |asked: Option<i64>, creature| match asked {
            Some(count) => {
                usize::try_from(count).or(Err(SetupError::CountOutOfRange(rules, creature)))
            }
            None => Ok(rules.usual(creature)),
        };
        let setup = match &self.creatures {
            Creatures::Cells(tokimons, fokimons, start) => {
                Setup::by_hand(rules, tokimons, fokimons)?.starting_at(*start)
            }
            Creatures::Picture(map, spells) => Setup::of_lock(map, spells.unwrap_or(1)),
            Creatures::Counts(tokimons, fokimons) => Setup::random(
                rules,
                count(tokimons.or(flagged_tokimons), Creature::Tokimon)?,
                count(fokimons.or(flagged_fokimons), Creature::Fokimon)?,
            ),
        };
        Ok(setup?.with_cheat(cheat))
    }
}

/// Spells out every setting, so that no flag has a say.
impl From<&Setup> for TokiOptions {
    fn from(setup: &Setup) -> Self {
        let (rules, level) = (Some(setup.rules()), setup.level());
        let cheat = setup.rules().has_hidden_board().then(|| setup.cheat());
        if level.is_some() {
            return Self { rules, level, cheat, ..Self::default() };
        }
        let creatures = match setup.placement() {
            Placement::Random { tokimons, fokimons } => {
                Creatures::Counts(Some(tokimons as i64), Some(fokimons as i64))
            }
            Placement::ByHand(board, start) => {
                Creatures::Cells(board.tokimons().collect(), board.fokimons().collect(), start)
            }
            Placement::Picture(it) => Creatures::Picture(it.to_string(), Some(it.spells)),
        };
        Self { creatures, rules, cheat, level }
    }
}
