//! The one file that carries results, games and finished lessons to another store.

use std::collections::BTreeSet;
use std::io;
use std::ops::Bound;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::archive::Archive;
use super::ended_games::EndedGames;
use super::open_session::OpenSession;
use super::results::Attempts;
use super::storage::{Unreadable, to_json};
use super::stored_game::{Label, Stopwatch, StoredGame};
use crate::language::{Lesson, MAX_SCRIPT_BYTES};
use crate::results::{Progress, Puzzle, Transfer};
use crate::session::{Flags, Sealed, Session, run_script};

const FORMAT: u64 = 2;
const KIND: &str = "export";
/// A front end reads no file that is larger.
pub(super) const MAX_BYTES: usize = MAX_SCRIPT_BYTES;

pub(crate) struct Export {
    pub(super) format: u64,
    /// In the order of their endings.
    pub(super) results: IndexMap<Puzzle, Attempts, FxBuildHasher>,
    /// Those that are unfinished, oldest first. Each one's script is as a session would write it.
    pub(super) games: Vec<StoredGame>,
    pub(super) ended: EndedGames,
    pub(super) lessons: Vec<Lesson>,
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
    /// Format 1 has none.
    #[serde(default)]
    ended: EndedGames,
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
        games.retain(|game| game.label.is_under_way);
        games.reverse();
        for own in open.unstored(session, archive.storage.now()) {
            games.retain(|game| game.kind() != own.kind() || !open.has(game, session));
            games.push(own);
        }
        let sound = |game: StoredGame| {
            let file = archive.storage.describe(&game.name);
            let game = game.normalised();
            if game.is_none() {
                archive
                    .warnings
                    .untold
                    .push(format!("{file} is damaged, and is left out of the export"));
            }
            game
        };
        Ok(Self {
            format: FORMAT,
            games: games.into_iter().filter_map(sound).collect(),
            results: archive.results()?.all().collect(),
            ended: archive.ended_games()?.clone(),
            lessons: archive.done_lessons()?.0,
        })
    }

    /// Whether `text` is meant as an export, and so is no script.
    #[cfg(feature = "web")]
    pub(crate) fn is_one(text: &str) -> bool {
        text.trim_start().starts_with('{')
    }

    pub(super) fn parse(text: &str) -> Result<Self, BadExport> {
        let format = match serde_json::from_str(text) {
            _ if text.trim().is_empty() => return Err(BadExport::Empty),
            Ok(Header { tokimon, .. }) if tokimon != KIND => return Err(BadExport::Foreign),
            Ok(Header { format, .. }) if format > FORMAT => {
                return Err(Unreadable::LaterFormat(format).into());
            }
            Ok(Header { format, .. }) => format,
            Err(error) if error.is_eof() => return Err(BadExport::Cut),
            Err(error) if text.contains(r#""tokimon":"#) => return Err(damage(&error)),
            Err(_) => return Err(BadExport::Foreign),
        };
        let body: Body = serde_json::from_str(text).map_err(|error| damage(&error))?;
        let games = (1..).zip(body.games).map(|(number, row): (usize, GameRow)| {
            row.into_game().ok_or(Unreadable::Damaged(format!("its game {number} is damaged")))
        });
        let mut results = IndexMap::<_, Attempts, _>::default();
        for ResultRow { puzzle, attempts } in body.results {
            let known = results.entry(puzzle).or_default();
            *known = known.merged_with(attempts);
        }
        Ok(Self {
            format,
            results,
            ended: body.ended,
            games: games.collect::<Result<_, _>>()?,
            lessons: Lesson::all()
                .filter(|lesson| body.lessons.contains(&lesson.to_string()))
                .collect(),
        })
    }

    /// The same, unless it would put a game that does not replay in the place of an `own` one.
    pub(super) fn checked_against(self, own: &[StoredGame]) -> Result<Self, BadExport> {
        let ended = self.ended.0.iter().map(|game| &game.script);
        let scripts: BTreeSet<_> =
            self.games.iter().map(|game| &game.script).chain(ended).collect();
        let is_damaged = |script: &str| run_script(script, Flags::default(), &mut Sealed).is_err();
        for game in own.iter().filter(|game| game.label.is_under_way) {
            let after =
                scripts.range::<&String, _>((Bound::Excluded(&game.script), Bound::Unbounded));
            if after.take_while(|it| it.starts_with(&game.script)).any(|it| is_damaged(it)) {
                let cause = format!("its copy of `{}` is damaged", game.origin().trim());
                return Err(Unreadable::Damaged(cause).into());
            }
        }
        Ok(self)
    }

    pub(super) fn to_text(&self) -> String {
        let result = |(&puzzle, &attempts)| ResultRow { puzzle, attempts };
        let body = Body {
            results: self.results.iter().map(result).collect(),
            games: self.games.iter().map(GameRow::of).collect(),
            ended: self.ended.clone(),
            lessons: self.lessons.iter().map(Lesson::to_string).collect(),
        };
        to_json(&File { header: Header { tokimon: KIND.to_owned(), format: self.format }, body })
            + "\n"
    }

    pub(super) fn summary(&self, file: &str) -> Transfer {
        let results = self.results.values().filter(|attempts| attempts.first.is_some()).count();
        let (games, lessons) = (self.games.len(), self.lessons.len());
        Transfer { file: file.to_owned(), results, games, lessons, ..Transfer::default() }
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
        let label = Label { try_number, time, ..Label::new(progress, played) };
        StoredGame { name: String::new(), label, script }.normalised()
    }
}
