//! The autosaves of earlier releases, each of which held a whole session with both its games.
//!
//! Each becomes a session that names its games. The autosave itself is left as it is.

use std::cmp::Reverse;
use std::io;

use serde::Deserialize;

use super::archive::Archive;
use super::format::{Unreadable, from_json, whole_lines};
use super::open_game::{fresh_name, settle_tries};
use super::snapshot::Snapshot;
use super::stored_game::{self, LABEL_START, Label, Relation, StoredGame};
use super::stored_session::{GameLink, SessionId, StoredSession};
use crate::language::Script;
use crate::model::GameKind;
use crate::session::{Flags, Host, Sealed, Session};

const FOLDER: &str = "autosaves";
const PREFIX: &str = "autosaves/auto-";
/// The autosaves that have been dealt with, one name a line.
const MIGRATED: &str = "migrated";
/// The unlabelled autosaves whose games an earlier release copied to the folder of games.
const IMPORTED: &str = "imported";

struct Autosave {
    name: String,
    id: SessionId,
    rank: u64,
    /// Those in save format 1 have none.
    label: Option<AutosaveLabel>,
    script: Result<String, Unreadable>,
}

#[derive(Deserialize)]
struct AutosaveLabel {
    rank: u64,
    played: u64,
    /// The games that the player chose.
    asked: Vec<GameKind>,
}

/// Turns each autosave into a session, once. If that is cut short, it can be run again.
pub(super) fn migrate(archive: &mut Archive) -> io::Result<()> {
    for autosave in pending(archive) {
        let mut session = Session::new(Flags::default(), 0);
        if autosave.restore(archive, &mut session, &mut Sealed) {
            let mut games = Vec::new();
            for kind in GameKind::ALL {
                let name = autosave.file_of(&session, kind, archive)?;
                let chosen = autosave.label.as_ref().is_some_and(|it| it.asked.contains(&kind));
                games.extend(name.map(|name| GameLink { name, chosen }));
            }
            let stored = StoredSession::new(&autosave.id, autosave.rank, session.front(), games);
            archive.write_session(&stored)?;
        } else if autosave.script.is_err() {
            // It may yet be made readable.
            continue;
        }
        archive.storage.append(MIGRATED, &autosave.name)?;
    }
    Ok(())
}

/// Loads the newest autosave that ranks above `rank`, for whoever cannot migrate it.
pub(super) fn restore_newer(
    archive: &mut Archive,
    rank: Option<u64>,
    session: &mut Session,
    host: &mut dyn Host,
) -> bool {
    let pending = pending(archive);
    let mut newer = pending.iter().filter(|autosave| Some(autosave.rank) > rank);
    newer.any(|autosave| autosave.restore(archive, session, host))
}

/// The autosaves that are yet to be migrated, newest first.
fn pending(archive: &Archive) -> Vec<Autosave> {
    let storage = &*archive.storage;
    let migrated = storage.read(MIGRATED, 0).unwrap_or_default();
    let read = |name: String| {
        let id = name.strip_prefix(PREFIX)?.strip_suffix(stored_game::EXTENSION)?;
        let script = storage.read(&name, 0).map_err(Unreadable::from);
        let first_line = script.as_ref().ok().and_then(|script| script.lines().next());
        let label = first_line.and_then(|line| line.strip_prefix(LABEL_START));
        let (label, script) = match label.map(|json| from_json::<AutosaveLabel>(json, 1)) {
            Some(Err(later @ Unreadable::LaterFormat(_))) => (None, Err(later)),
            label => (label.and_then(Result::ok), script),
        };
        // A date in the future says nothing of when it was played.
        let date = storage.modified(&name).filter(|&date| date <= storage.now());
        let rank = label.as_ref().map(|label| label.rank).or(date).unwrap_or(0);
        Some(Autosave { id: SessionId(id.to_owned()), name, rank, label, script })
    };
    let mut names = storage.list(FOLDER).unwrap_or_default();
    names.retain(|name| migrated.lines().all(|done| done != name));
    let mut pending: Vec<_> = names.into_iter().filter_map(read).collect();
    pending.sort_by_key(|autosave| Reverse((autosave.rank, autosave.name.clone())));
    pending
}

impl Autosave {
    /// Loads it into `session`, or warns of why it cannot.
    fn restore(&self, archive: &mut Archive, session: &mut Session, host: &mut dyn Host) -> bool {
        let file = archive.storage.describe(&self.name);
        let restored = match self.script.as_deref().map(whole_lines) {
            Err(fault) => Err(format!("cannot read {file}: {fault}")),
            Ok(script) if Script::new(script).next().is_none() => {
                Err(format!("{file} holds no game"))
            }
            Ok(script) => session.restore(&file, script, host).map_err(|error| error.to_string()),
        };
        restored.map_err(|warning| archive.warnings.about(&self.name, warning)).is_ok()
    }

    /// The name of the file that holds its game of this kind, which is written if there is none.
    fn file_of(
        &self,
        session: &Session,
        kind: GameKind,
        archive: &mut Archive,
    ) -> io::Result<Option<String>> {
        let Some(game) = Snapshot::of(session, kind) else { return Ok(None) };
        let puzzle = game.progress.puzzle;
        let tries = settle_tries(puzzle, archive);
        let copy = game.is_tried.then(|| copy_of(&game, tries, archive)).flatten();
        let file = match copy {
            Some(file) if file.compared_with(&game.journal) != Some(Relation::Behind) => {
                return Ok(Some(file.name));
            }
            // A hint did not always reach the kept copy.
            Some(file) => {
                let label = Label { progress: game.progress, ..file.label };
                StoredGame { label, script: game.journal, ..file }
            }
            None => {
                let imported = archive.storage.read(IMPORTED, 0).unwrap_or_default();
                let is_known = self.label.is_some() || imported.lines().any(|it| it == self.name);
                // A known game with no file was crowded out, unless it has ended since.
                let may_have_ended = is_known
                    && (archive.results().is_ok_and(|results| results.has_ended(puzzle))
                        || session.game(kind).is_some_and(|game| !game.is_fair()));
                let is_new_try = game.is_tried && !is_known && !puzzle.laid;
                let label = Label {
                    format: stored_game::FORMAT,
                    rank: self.rank,
                    played: self.label.as_ref().map_or(self.rank, |label| label.played),
                    progress: game.progress,
                    kept: game.is_under_way && !may_have_ended,
                    try_number: if is_new_try { tries + 1 } else { 0 },
                    ending: None,
                    time: None,
                };
                let name = fresh_name(&self.id, &label);
                // An earlier run wrote it, and it may have been played since.
                if !matches!(archive.game(&name), Err(Unreadable::Missing)) {
                    return Ok(Some(name));
                }
                StoredGame { name, label, script: game.journal }
            }
        };
        archive.write_game(&file).map(|()| Some(file.name))
    }
}

/// The furthest file that is a copy of `game`.
fn copy_of(game: &Snapshot, tries: usize, archive: &mut Archive) -> Option<StoredGame> {
    let is = |relation, file: &StoredGame| file.compared_with(&game.journal) == Some(relation);
    let mut files = archive.games_of(game.progress.puzzle);
    files.retain(|file| file.is_tried() && (game.continues(file) || is(Relation::Ahead, file)));
    // Where there have been several tries, a further file may be another's.
    files
        .into_iter()
        .max_by_key(|file| (tries > 1 && is(Relation::Same, file), file.script.lines().count()))
}
