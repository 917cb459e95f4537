//! What earlier releases stored in other ways: autosaves, each of which held a whole session with
//! both its games, and the first list of ended games. Their files are left as they are.

use std::cmp::Reverse;
use std::io;

use serde::Deserialize;

use super::archive::Archive;
use super::ended_games::EndedGame;
use super::restore::silent_adoption;
use super::storage::{Unreadable, from_json, whole_lines};
use super::stored_game::{self, LABEL_START, Label, Relation, StoredGame, fresh_name};
use super::stored_session::{SessionId, StoredSession};
use crate::language::Script;
use crate::model::GameKind;
use crate::results::GameLink;
use crate::session::{self, AdoptedGame, Adoption, Flags, Host, Sealed, Session};

/// Format 1 of the ended games: a journal on each line, with `;` after each command.
const ENDED: &str = "ended";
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

/// Turns each autosave into a session, and logs each ended game. It can be run again and again.
pub(super) fn migrate(archive: &mut Archive) -> io::Result<()> {
    log_ended_games(archive)?;
    for autosave in pending(archive) {
        if let Some(session) = autosave.session_of(archive, &mut Sealed) {
            let mut games = Vec::new();
            for kind in GameKind::ALL {
                let name = autosave.file_of(&session, kind, archive)?;
                let chosen = autosave.label.as_ref().is_some_and(|it| it.asked.contains(&kind));
                games.extend(name.map(|name| GameLink { name, chosen }));
            }
            let stored = StoredSession::new(&autosave.id, autosave.rank, session.front(), games);
            archive.storage.write(&stored.name, &stored.to_text())?;
        } else if autosave.script.is_err() {
            // It may yet be made readable.
            continue;
        }
        archive.storage.append(&[(MIGRATED, autosave.name)])?;
    }
    Ok(())
}

fn log_ended_games(archive: &mut Archive) -> io::Result<()> {
    let Ok(text) = archive.storage.read(ENDED, 0) else { return Ok(()) };
    let game = |line: &str| EndedGame {
        script: line.replace(';', "\n"),
        try_number: 1,
        ..EndedGame::default()
    };
    let mut unlogged: Vec<_> = text.lines().map(game).collect();
    if let Ok(logged) = archive.ended_games() {
        unlogged.retain(|ended| !logged.0.contains(ended));
    }
    // The old file stays, so this is the usual case at every later start.
    if unlogged.is_empty() {
        return Ok(());
    }
    let (games, _) = archive.games()?;
    let unfinished = games.iter().filter(|game| game.label.is_under_way);
    let unfinished: Vec<_> = unfinished.filter_map(StoredGame::journal).collect();
    for ended in unlogged {
        // A line does not say which try it was, so it must not close a game that is here.
        if !unfinished.iter().any(|journal| ended.script.starts_with(journal)) {
            archive.note_ended(ended);
        }
    }
    Ok(())
}

/// The games of the newest autosave that ranks above `rank`, for whoever cannot migrate it.
pub(super) fn newer_autosave(
    archive: &mut Archive,
    rank: Option<u64>,
    host: &mut dyn Host,
) -> Option<Adoption> {
    let mut newer = pending(archive).into_iter().filter(|autosave| Some(autosave.rank) > rank);
    let session = newer.find_map(|autosave| autosave.session_of(archive, host))?;
    let game = |kind| AdoptedGame { kind, replayed: session.clone(), link: None };
    Some(silent_adoption(GameKind::ALL.map(game).into(), session.front()))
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
    /// The session that it holds. If there is none, a warning says why.
    fn session_of(&self, archive: &mut Archive, host: &mut dyn Host) -> Option<Session> {
        let file = archive.storage.describe(&self.name);
        let restored = match self.script.as_deref().map(whole_lines) {
            Err(fault) => Err(format!("cannot read {file}: {fault}")),
            Ok(script) if Script::new(script).next().is_none() => {
                Err(format!("{file} holds no game"))
            }
            Ok(script) => session::run_script(script, Flags::default(), host)
                .map_err(|failure| failure.in_script(&file).to_string()),
        };
        restored.map_err(|warning| archive.warnings.about(&self.name, warning)).ok()
    }

    /// The name of the file that holds its game of this kind, which is written if there is none.
    fn file_of(
        &self,
        session: &Session,
        kind: GameKind,
        archive: &mut Archive,
    ) -> io::Result<Option<String>> {
        let played = self.label.as_ref().map_or(self.rank, |label| label.played);
        let Some(game) = StoredGame::of(session, kind, played) else { return Ok(None) };
        let files = archive.games_of(game.puzzle());
        let tries = archive.last_try(&game, &files);
        let file = match copy_of(&game, files, tries) {
            Some(file) if file.compared_with(&game.script) != Some(Relation::Behind) => {
                return Ok(Some(file.name));
            }
            // A hint did not always reach the kept copy.
            Some(file) => {
                let label = Label { progress: game.label.progress, ..file.label };
                StoredGame { label, script: game.script, ..file }
            }
            None => {
                let imported = archive.storage.read(IMPORTED, 0).unwrap_or_default();
                let is_known = self.label.is_some() || imported.lines().any(|it| it == self.name);
                // That release dropped all but the newest unfinished games. So a game that it knew,
                // and that has no file, is unfinished unless it has ended since.
                let has_result = archive.results.tally.of(game.puzzle()).is_some();
                let may_have_ended = is_known && (has_result || !game.is_fair());
                let label = Label {
                    rank: self.rank,
                    is_under_way: game.label.is_under_way && !may_have_ended,
                    try_number: if game.is_tried() && !is_known { tries + 1 } else { 0 },
                    ..game.label
                };
                let name = fresh_name(&self.id, &label);
                // An earlier run wrote it, and it may have been played since.
                if !matches!(archive.game(&name), Err(Unreadable::Missing)) {
                    return Ok(Some(name));
                }
                StoredGame { name, label, script: game.script }
            }
        };
        archive.write_game(&file).map(|()| Some(file.name))
    }
}

/// The furthest of `files` that is a copy of `game`, whose puzzle has had so many `tries`.
fn copy_of(game: &StoredGame, mut files: Vec<StoredGame>, tries: usize) -> Option<StoredGame> {
    let is = |relation, file: &StoredGame| file.compared_with(&game.script) == Some(relation);
    files.retain(|file| file.is_tried() && (game.continues(file) || is(Relation::Ahead, file)));
    // Where there have been several tries, a further file may be another's.
    let merit = |it: &StoredGame| (tries > 1 && is(Relation::Same, it), it.script.lines().count());
    files.into_iter().max_by_key(merit).filter(|_| game.is_tried())
}
