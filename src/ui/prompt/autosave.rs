//! Autosaves: each prompt keeps an ordinary save of its own up to date.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::state_folder::StateFolder;
use crate::language::Script;
use crate::session::{Answer, Sealed, Session};
use crate::ui::files::{read_file, write_atomically};

const FOLDER: &str = "autosaves";
const PREFIX: &str = "auto-";
const KEPT: usize = 20;

/// This prompt's autosave, which exists only once the player has played.
#[derive(Default)]
pub(super) struct Autosave {
    name: Option<String>,
    is_current: Option<bool>,
}

impl Autosave {
    /// Brings the file up to date after a command that had this answer.
    pub(super) fn after(&mut self, answer: &Answer, session: &Session, folder: &mut StateFolder) {
        if self.name.is_none() && !matches!(answer, Answer::Played(_) | Answer::Loaded(_)) {
            return;
        }
        let name = self.name.get_or_insert_with(fresh_name);
        self.is_current = Some(folder.write(|folder| {
            let folder = folder.join(FOLDER);
            fs::create_dir_all(&folder)?;
            write_atomically(&folder.join(name), session.to_script().as_bytes(), true)?;
            for old in newest_first(&folder)?.iter().skip(KEPT) {
                // Another prompt may have removed it first.
                let _ = fs::remove_file(old);
            }
            Ok(())
        }));
    }

    /// Whether the last attempt succeeded, if there has been one.
    pub(super) fn is_current(&self) -> Option<bool> {
        self.is_current
    }
}

/// The autosaves there are, the last one written first.
pub(super) fn all(folder: &StateFolder) -> Vec<PathBuf> {
    folder.path().and_then(|path| newest_first(&path.join(FOLDER))).unwrap_or_default()
}

/// Loads the autosave at `path` into `session`, or gives the reason why not.
pub(super) fn restore(path: &Path, session: &mut Session) -> Result<(), String> {
    let name = path.display().to_string();
    let script = read_file(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    // Every line is written with its ending, so one without was cut short.
    let whole_lines = script.trim_end_matches(|letter| !matches!(letter, '\n' | '\r'));
    if Script::new(whole_lines).next().is_none() {
        return Err(format!("{name} holds no game"));
    }
    session.restore(&name, whole_lines, &mut Sealed).map_err(|refusal| refusal.to_string())
}

/// The time for people to read, and a random part so that no two prompts share a name.
fn fresh_name() -> String {
    let time = humantime::format_rfc3339_seconds(SystemTime::now().max(SystemTime::UNIX_EPOCH));
    format!("{PREFIX}{}-{:08x}.tks", time.to_string().replace(':', ""), rand::random::<u32>())
}

fn newest_first(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut saves: Vec<_> = fs::read_dir(folder)?
        .flatten()
        .filter(|entry| {
            entry
                .file_name()
                .to_str()
                .is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(".tks"))
        })
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    saves.sort();
    Ok(saves.into_iter().rev().map(|(_, path)| path).collect())
}
