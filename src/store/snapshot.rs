//! A game as it stands in a session.

use super::ending::Ending;
use super::puzzle::Progress;
use super::stored_game::{Relation, StoredGame};
use crate::model::GameKind;
use crate::session::Session;

pub(super) struct Snapshot {
    pub(super) journal: String,
    pub(super) progress: Progress,
    pub(super) is_tried: bool,
    pub(super) is_under_way: bool,
    /// Whether cheat mode shows a board that could also be played fairly.
    pub(super) is_exposed: bool,
    /// Its ending, if a move has just made one and it is a game that counts.
    pub(super) ended: Option<Ending>,
}

impl Snapshot {
    /// A lesson has none, and so is never stored.
    pub(super) fn of(session: &Session, kind: GameKind) -> Option<Self> {
        let game = session.ordinary_game(kind)?;
        let shows_board = game.toki().is_some_and(|game| game.cheat() && game.board().is_some());
        Some(Self {
            progress: Progress::of(session, game),
            journal: session.journal(kind)?,
            is_tried: session.is_tried(kind),
            is_under_way: session.is_under_way(kind),
            is_exposed: shows_board && !game.laid_by_hand(),
            ended: None,
        })
    }

    pub(super) fn kind(&self) -> GameKind {
        self.progress.puzzle.variety.game
    }

    /// Whether it may take the place of `file`, though nothing says that they are one try.
    pub(super) fn continues(&self, file: &StoredGame) -> bool {
        match file.compared_with(&self.journal) {
            Some(Relation::Same) => true,
            // An ending must not drop what may be another try, still unfinished.
            Some(Relation::Behind) => self.is_under_way || !file.label.kept,
            Some(Relation::Ahead | Relation::Diverged) | None => false,
        }
    }
}
