//! Unfinished games, as rows to tap.

use serde::Serialize;
use tsify::Tsify;

use super::offer::{self, Offer};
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
            games: games.iter().map(|game| Unfinished::of(game, &kept.games)).collect(),
            more: (more > 0).then(|| Offer::new(format!("{more} more"), see_all)),
            damaged: (kept.damaged.iter())
                .map(|it| Damaged {
                    file: it.file.clone(),
                    forget: forget(it.number, &format!("The damaged {}", it.file)),
                })
                .collect(),
        }
    }
}

impl Unfinished {
    /// `game`, told apart from `all` the others.
    pub(super) fn of(game: &UnfinishedGame, all: &[UnfinishedGame]) -> Self {
        let own = game.progress.puzzle;
        let tries = all.iter().filter(|other| other.progress.puzzle == own).count();
        let progress = format!("{}, {}", unfinished::progress(game, tries), unfinished::when(game));
        let (name, origin) = (puzzle::own_name(own), unfinished::origin(game));
        Self {
            kind: own.variety.kind(),
            command: game.command().to_string(),
            forget: forget(game.number, &format!("{name}, {origin} ({progress})")),
            name,
            origin,
            progress,
        }
    }
}

fn forget(number: usize, game: &str) -> Offer {
    Offer::new("Forget", StoreCommand::Forget(number as i64)).asking(Some(offer::forgetting(game)))
}
