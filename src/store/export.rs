//! The one file that carries results, unfinished games and finished lessons to another store.

use std::io;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::archive::Archive;
use super::attempts::Attempts;
use super::format::{Unreadable, to_json};
use super::lessons::DoneLessons;
use super::open_session::OpenSession;
use super::puzzle::{Progress, Puzzle};
use super::stopwatch::Stopwatch;
use super::stored_game::{Label, StoredGame};
use crate::language::{Lesson, MAX_SCRIPT_BYTES};
use crate::model::GameKind;
use crate::session::Session;

const FORMAT: u64 = 1;
const KIND: &str = "export";
/// A front end reads no file that is larger.
pub(super) const MAX_BYTES: usize = MAX_SCRIPT_BYTES;

/// Puzzles in the order of their endings.
pub(super) type ByPuzzle = IndexMap<Puzzle, Attempts, FxBuildHasher>;

pub(crate) struct Export {
    pub(super) results: ByPuzzle,
    /// They have no names, and each one's script is as a session would write it.
    pub(super) games: Vec<StoredGame>,
    pub(super) lessons: Vec<Lesson>,
}

/// How much went into a file, or came from one and was new.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Transfer {
    pub(crate) file: String,
    pub(crate) results: usize,
    pub(crate) games: usize,
    pub(crate) lessons: usize,
    /// The puzzles that were won on one side of an import, and lost on the other.
    #[serde(skip)]
    pub(crate) disputed: usize,
}

#[derive(Debug, Error)]
pub(super) enum BadExport {
    #[error("it is empty")]
    Empty,
    #[error("it is cut short")]
    Cut,
    #[error("it is not an export")]
    Foreign,
    #[error("it is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
}

#[derive(Serialize, Deserialize)]
struct Header {
    tokimon: String,
    format: u64,
}

#[derive(Serialize)]
struct File {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: Body,
}

#[derive(Serialize, Deserialize)]
struct Body {
    results: Vec<ResultRow>,
    games: Vec<GameRow>,
    /// By name. One that only a later release has is passed over.
    #[serde(default)]
    lessons: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct ResultRow {
    #[serde(flatten)]
    puzzle: Puzzle,
    #[serde(flatten)]
    attempts: Attempts,
}

#[derive(Serialize, Deserialize)]
struct GameRow {
    #[serde(flatten)]
    progress: Progress,
    played: u64,
    #[serde(rename = "try")]
    try_number: usize,
    time: Option<Stopwatch>,
    script: String,
}

impl Export {
    /// All that is stored, and any game of `session` that could not be.
    pub(super) fn of(
        archive: &mut Archive,
        open: &OpenSession,
        session: &Session,
    ) -> io::Result<Self> {
        let (mut games, _) = archive.games()?;
        let now = archive.storage.now();
        for kind in GameKind::ALL {
            if let Some(kept) = open.unstored(kind, session) {
                games.retain(|game| !open.has(game, session));
                games.push(open.game(kind).as_stored(kept.progress, now));
            }
        }
        let mut results: ByPuzzle = archive.results()?.all().into_iter().collect();
        for label in games.iter().map(|game| game.label).filter(|label| label.try_number > 0) {
            // The results may have yet to hear of these.
            let held = Attempts { tries: label.try_number, seen: false, first: label.ending };
            let attempts = results.entry(label.progress.puzzle).or_default();
            *attempts = attempts.merged_with(held);
        }
        games.retain(|game| game.label.kept);
        games.sort_by_key(|game| game.label.rank);
        let sound = |game: StoredGame| {
            let file = archive.storage.describe(&game.name);
            let game = game.tidied();
            if game.is_none() {
                archive.warnings.add(format!("{file} is damaged, and is left out of the export"));
            }
            game
        };
        let games = games.into_iter().filter_map(sound).collect();
        Ok(Self { results, games, lessons: DoneLessons::read(&*archive.storage)?.all().to_vec() })
    }

    /// Whether `text` is meant as an export, and so is no script.
    #[cfg(feature = "web")]
    pub(crate) fn is_one(text: &str) -> bool {
        text.trim_start().starts_with('{')
    }

    pub(super) fn parse(text: &str) -> Result<Self, BadExport> {
        match serde_json::from_str(text) {
            _ if text.trim().is_empty() => return Err(BadExport::Empty),
            Ok(Header { tokimon, .. }) if tokimon != KIND => return Err(BadExport::Foreign),
            Ok(Header { format, .. }) if format > FORMAT => {
                return Err(Unreadable::LaterFormat(format).into());
            }
            Ok(_) => {}
            Err(error) if error.is_eof() => return Err(BadExport::Cut),
            Err(error) if text.contains(r#""tokimon":"#) => return Err(damage(&error)),
            Err(_) => return Err(BadExport::Foreign),
        }
        let body: Body = serde_json::from_str(text).map_err(|error| damage(&error))?;
        let games = (1..).zip(body.games).map(|(number, row): (usize, GameRow)| {
            row.into_game().ok_or(Unreadable::Damaged(format!("its game {number} is damaged")))
        });
        Ok(Self {
            results: body.results.into_iter().map(|row| (row.puzzle, row.attempts)).collect(),
            games: games.collect::<Result<_, _>>()?,
            lessons: Lesson::all()
                .filter(|lesson| body.lessons.contains(&lesson.to_string()))
                .collect(),
        })
    }

    pub(super) fn to_text(&self) -> String {
        let result = |(&puzzle, &attempts)| ResultRow { puzzle, attempts };
        let body = Body {
            results: self.results.iter().map(result).collect(),
            games: self.games.iter().map(GameRow::of).collect(),
            lessons: self.lessons.iter().map(Lesson::to_string).collect(),
        };
        to_json(&File { header: Header { tokimon: KIND.to_owned(), format: FORMAT }, body }) + "\n"
    }

    pub(super) fn summary(&self, file: &str) -> Transfer {
        let results = self.results.values().filter(|attempts| attempts.first.is_some()).count();
        Transfer {
            file: file.to_owned(),
            results,
            games: self.games.len(),
            lessons: self.lessons.len(),
            disputed: 0,
        }
    }
}

fn damage(error: &serde_json::Error) -> BadExport {
    let (line, column) = (error.line(), error.column());
    Unreadable::Damaged(format!("it is damaged at line {line}, column {column}")).into()
}

impl GameRow {
    fn of(StoredGame { label, script, .. }: &StoredGame) -> Self {
        let Label { progress, played, try_number, time, .. } = *label;
        Self { progress, played, try_number, time, script: script.clone() }
    }

    fn into_game(self) -> Option<StoredGame> {
        let Self { progress, played, try_number, time, script } = self;
        let label = Label { try_number, time, ..Label::of_kept(progress, played) };
        StoredGame { name: String::new(), label, script }.tidied()
    }
}
