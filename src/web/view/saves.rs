//! Unfinished games, as rows to tap.

use serde::Serialize;
use tsify::Tsify;

use super::offer::{FORGETTING, Offer};
use crate::language::StoreCommand;
use crate::model::PuzzleKind;
use crate::present::{puzzle, unfinished};
use crate::results::{UnfinishedGame, UnfinishedGames};

#[derive(Serialize, Tsify)]
pub(super) struct Saves {
    games: Vec<Unfinished>,
    /// The way to those that are left out.
    more: Option<Offer>,
    damaged: Vec<Damaged>,
}

#[derive(Serialize, Tsify)]
struct Damaged {
    file: String,
    forget: Offer,
}

#[derive(Serialize, Tsify)]
pub(super) struct Unfinished {
    kind: PuzzleKind,
    name: String,
    origin: String,
    /// As in `4 of 10 caught, 2 hours ago`.
    progress: String,
    command: String,
    forget: Offer,
}

impl Saves {
    pub(super) fn of(kept: &UnfinishedGames, all: bool) -> Self {
        let (games, more) = unfinished::listed(kept, all);
        let see_all = StoreCommand::Saves { all: true };
        Self {
            games: games.iter().map(Unfinished::of).collect(),
            more: (more > 0).then(|| Offer::new(format!("{more} more"), see_all)),
            damaged: (kept.damaged.iter())
                .map(|it| Damaged { file: it.file.clone(), forget: forget(it.number) })
                .collect(),
        }
    }
}

impl Unfinished {
    pub(super) fn of(game: &UnfinishedGame) -> Self {
        let variety = game.progress.puzzle.variety;
        Self {
            kind: variety.kind(),
            name: puzzle::own_name(game.progress.puzzle),
            origin: puzzle::origin(game.progress.puzzle),
            progress: format!("{}, {}", puzzle::progress(game.progress), unfinished::when(game)),
            command: game.command().to_string(),
            forget: forget(game.number),
        }
    }
}

fn forget(number: usize) -> Offer {
    Offer::new("Forget", StoreCommand::Forget(number as i64)).asking(Some(FORGETTING))
}
