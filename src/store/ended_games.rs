//! What is remembered of ended games once their files have gone, so that an import
//! brings none of them back, and takes no other try for one of them.

use std::collections::BTreeSet;
use std::io;

use super::storage::Storage;
use super::stored_game::StoredGame;

const NAME: &str = "ended";
/// An earlier release noted only each `new`, and only of games that could have no result.
const UNRECORDED: &str = "unrecorded";

pub(super) struct EndedGames {
    /// Each on one line.
    journals: BTreeSet<String>,
    unrecorded: BTreeSet<String>,
}

impl EndedGames {
    /// A file that cannot be read is taken for an empty one.
    pub(super) fn read(storage: &dyn Storage) -> Self {
        let lines =
            |name| storage.read(name, 0).unwrap_or_default().lines().map(str::to_owned).collect();
        Self { journals: lines(NAME), unrecorded: lines(UNRECORDED) }
    }

    pub(super) fn add(game: &StoredGame, storage: &mut dyn Storage) -> io::Result<()> {
        game.journal().map_or(Ok(()), |journal| storage.append(NAME, &on_one_line(&journal)))
    }

    /// Whether one of them went on from where `game` stands.
    pub(super) fn holds(&self, game: &StoredGame) -> bool {
        let start = on_one_line(&game.script);
        let nearest = self.journals.range(start.clone()..).next();
        nearest.is_some_and(|journal| journal.starts_with(&start))
            || self.unrecorded.contains(game.origin())
    }
}

fn on_one_line(commands: &str) -> String {
    commands.replace('\n', ";")
}
