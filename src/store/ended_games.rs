//! The log of games that are no longer under way. By it a finished daily opens again, an import
//! brings no ended game back, and a forgotten try is known if it returns.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::log::Tally;
use super::storage::{Unreadable, from_json, to_json, whole_lines};
use super::stored_game::StoredGame;

const FORMAT: u64 = 2;
/// Of a longer journal, which only a program could make, just the beginning is remembered.
const MOST_BYTES: usize = 64 << 10;

/// A try that has ended, was dropped by a win of its puzzle, or was forgotten.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct EndedGame {
    /// Its journal. It comes first, so that the copies of a game stand side by side in order.
    pub(super) script: String,
    #[serde(rename = "try")]
    pub(super) try_number: usize,
    /// The moment of its puzzle's first ending, if its last move made that.
    pub(super) at: Option<u64>,
    pub(super) forgotten: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    format: u64,
    #[serde(flatten)]
    game: &'a EndedGame,
}

impl EndedGame {
    /// A game that has had no move and no hint is no try, and has none.
    pub(super) fn of(game: &StoredGame) -> Option<Self> {
        let (journal, label) = (game.journal().filter(|_| game.is_tried())?, &game.label);
        let script = whole_lines(&journal[..journal.floor_char_boundary(MOST_BYTES)]).to_owned();
        let is_its_last_move = |moves| moves == label.progress.moves && script == journal;
        let ending =
            label.ending.filter(|it| !label.is_under_way && is_its_last_move(it.score.moves));
        let at = ending.and_then(|ending| ending.at);
        Some(Self { script, try_number: game.try_number(), at, forgotten: false })
    }

    pub(super) fn line(&self) -> String {
        to_json(&Line { format: FORMAT, game: self })
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct EndedGames(pub(super) BTreeSet<EndedGame>);

impl Tally for EndedGames {
    const FILE: &'static str = "ended-games";

    fn add(&mut self, line: &str) -> Result<(), Unreadable> {
        from_json(line, FORMAT).map(|game| _ = self.0.insert(game))
    }
}

impl EndedGames {
    /// Those whose journals begin with `start`.
    pub(super) fn continuing(&self, start: &str) -> impl Iterator<Item = &EndedGame> {
        let first = EndedGame { script: start.to_owned(), ..EndedGame::default() };
        self.0.range(first..).take_while(move |game| game.script.starts_with(start))
    }

    /// Those that are the same try as `game`, and went on from where it stands to an end.
    pub(super) fn ends_of(&self, game: &StoredGame) -> impl Iterator<Item = &EndedGame> {
        let is_its_end = |ended: &&EndedGame| ended.try_number == game.try_number();
        self.continuing(&game.script).filter(is_its_end).filter(|ended| !ended.forgotten)
    }

    /// Whether `game` is over, whatever its own file says.
    pub(super) fn closes(&self, game: &StoredGame) -> bool {
        self.ends_of(game).next().is_some()
    }
}
