//! What a session holds, and the questions it answers.

use super::dealer::Dealer;
use super::history::History;
use super::{Flags, Game, Host, Refusal};
use crate::advice::onu::Cache;
use crate::language::Order;
use crate::model::toki::{Action, Cell};
use crate::model::{GameKind, Seed, onu, toki};

/// One game of each kind, side by side. [`Session::execute`] changes it.
///
/// ```
/// use tokimon::language::parse;
/// use tokimon::session::{Flags, Sealed, Session};
///
/// let mut session = Session::new(Flags::default(), 0);
/// for line in ["new toki=A2 foki=J10", "start A1", "move d", "expect status won"] {
///     if let Some(command) = parse(line)? {
///         session.execute(&command, &mut Sealed)?;
///     }
/// }
/// assert_eq!(session.toki().unwrap().collected(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    pub(super) dealer: Dealer,
    /// By [`GameKind`].
    pub(super) histories: [Option<History>; 2],
    pub(super) front: GameKind,
    /// The ONU positions that hints and reviews have solved.
    pub(super) solved: Cache,
}

impl Session {
    /// A session with no games yet. Its seed is the flags', or else `fallback_seed`.
    pub fn new(flags: Flags, fallback_seed: Seed) -> Self {
        Self {
            dealer: Dealer::new(flags, fallback_seed),
            histories: [None, None],
            front: GameKind::default(),
            solved: Cache::default(),
        }
    }

    /// The game that bare moves and unprefixed commands address.
    pub fn front(&self) -> GameKind {
        self.front
    }

    /// The game of this kind, once it exists.
    pub fn game(&self, kind: GameKind) -> Option<&Game> {
        self.history(kind).map(History::current)
    }

    /// The Tokimon game, once it exists.
    pub fn toki(&self) -> Option<&toki::Game> {
        self.game(GameKind::Toki)?.toki()
    }

    /// The ONU game, once it exists.
    pub fn onu(&self) -> Option<&onu::Game> {
        self.game(GameKind::Onu)?.onu()
    }

    /// How often `undo` was used in the game of this kind.
    pub fn undos(&self, kind: GameKind) -> usize {
        self.history(kind).map_or(0, History::undos)
    }

    /// How many moves the game of this kind has accepted, those taken back included.
    /// A `redo` is none, and nor is a level's own start.
    pub fn moves(&self, kind: GameKind) -> usize {
        self.history(kind).map_or(0, History::moves)
    }

    /// How many hints were given in the game of this kind.
    pub fn hints(&self, kind: GameKind) -> usize {
        self.history(kind).map_or(0, History::hints)
    }

    /// The `new` that makes the game of this kind, with its prefix, its seed and every setting.
    pub(crate) fn origin(&self, kind: GameKind) -> Option<&Order> {
        self.history(kind).map(History::origin)
    }

    /// A script that replays the game of this kind alone. Play only ever adds to its end.
    pub(crate) fn journal(&self, kind: GameKind) -> Option<String> {
        self.history(kind).map(History::to_script)
    }

    /// Takes the game of this kind from `other`, if it has one, with its history.
    /// A plain `new` then repeats its settings. The front stays as it is.
    pub(crate) fn adopt(&mut self, other: &Self, kind: GameKind) {
        if let Some(history) = other.history(kind) {
            self.histories[kind as usize] = Some(history.clone());
            self.dealer.adopt_settings(&other.dealer, kind);
        }
    }

    /// The cell that the player chose to start Tokimon on.
    pub(crate) fn start(&self) -> Option<Cell> {
        match *self.history(GameKind::Toki)?.line_of_play()?.1.first()? {
            Action::Start(cell) => Some(cell),
            _ => None,
        }
    }

    /// The count that Tokimon's last command swept round, if it was a sweep.
    pub(crate) fn swept(&self) -> Option<Cell> {
        let &Action::Sweep(cell) = self.history(GameKind::Toki)?.last_action()? else {
            return None;
        };
        Some(cell)
    }

    pub(crate) fn bring_to_front(&mut self, kind: GameKind) {
        self.front = kind;
    }

    /// Whether the game of this kind is unfinished, and has a move in it.
    pub(crate) fn is_under_way(&self, kind: GameKind) -> bool {
        self.history(kind).is_some_and(History::is_under_way)
    }

    /// Whether the game of this kind has a move to take back.
    pub fn can_undo(&self, kind: GameKind) -> bool {
        self.history(kind).is_some_and(History::can_undo)
    }

    /// Whether the game of this kind has a move to make again.
    pub fn can_redo(&self, kind: GameKind) -> bool {
        self.history(kind).is_some_and(History::can_redo)
    }

    pub(super) fn history(&self, kind: GameKind) -> Option<&History> {
        self.histories[kind as usize].as_ref()
    }

    /// Refuses unless the host agrees to lose those of `kinds` that are under way.
    pub(super) fn ask_to_drop(
        &self,
        kinds: &[GameKind],
        host: &mut dyn Host,
    ) -> Result<(), Refusal> {
        let mut under_way = kinds.to_vec();
        under_way.retain(|&kind| self.is_under_way(kind));
        if under_way.is_empty() || host.may_drop(&under_way) {
            Ok(())
        } else {
            Err(Refusal::Cancelled)
        }
    }
}
