//! What a session holds, and the questions it answers.

use super::dealer::{Dealer, Opening};
use super::history::History;
use super::{Flags, Game, Host, Refusal};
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
    pub(super) keeps_journals: bool,
}

impl Session {
    /// A session with no games yet. Its seed is the flags', or else `fallback_seed`.
    pub fn new(flags: Flags, fallback_seed: Seed) -> Self {
        Self {
            dealer: Dealer::new(flags, fallback_seed),
            histories: [None, None],
            front: GameKind::default(),
            keeps_journals: true,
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
        match self.game(GameKind::Toki)? {
            Game::Toki(game) => Some(game),
            Game::Onu(_) => None,
        }
    }

    /// The ONU game, once it exists.
    pub fn onu(&self) -> Option<&onu::Game> {
        match self.game(GameKind::Onu)? {
            Game::Onu(game) => Some(game),
            Game::Toki(_) => None,
        }
    }

    /// How often `undo` was used in the game of this kind.
    pub fn undos(&self, kind: GameKind) -> usize {
        self.history(kind).map_or(0, History::undos)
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
        under_way.retain(|&kind| self.history(kind).is_some_and(History::is_under_way));
        if under_way.is_empty() || host.may_drop(&under_way) {
            Ok(())
        } else {
            Err(Refusal::Cancelled)
        }
    }

    /// Puts a new game in the place of the last of its kind.
    pub(super) fn open(&mut self, opening: &Opening) {
        self.dealer.accept(opening);
        let history =
            History::new(opening.game.clone(), self.keeps_journals.then_some(&opening.order));
        self.histories[opening.game.kind() as usize] = Some(history);
    }
}
