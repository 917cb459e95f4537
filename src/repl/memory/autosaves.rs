//! Autosaves: each prompt keeps an ordinary save of both its games up to date.

use std::cmp::Reverse;
use std::io;

use serde::{Deserialize, Serialize};

use super::label::{Label, MOST_KEPT};
use crate::language::{MAX_SCRIPT_BYTES, Script};
use crate::model::GameKind;
use crate::repl::store::Store;
use crate::session::{Host, Session};

const FOLDER: &str = "autosaves";
const PREFIX: &str = "autosaves/auto-";
const EXTENSION: &str = ".tks";

#[derive(Clone, Debug, Serialize, Deserialize)]
struct About {
    /// The games that the player chose, and was not merely shown.
    asked: Vec<GameKind>,
}

/// One autosave in the store.
#[derive(Clone, Debug)]
pub(super) struct Autosave {
    pub(super) name: String,
    pub(super) rank: u64,
    /// Those in save format 1 have none.
    label: Option<Label<About>>,
}

impl Autosave {
    pub(super) fn is_labelled(&self) -> bool {
        self.label.is_some()
    }

    pub(super) fn asked(&self) -> Vec<GameKind> {
        self.label.as_ref().map(|label| label.about.asked.clone()).unwrap_or_default()
    }

    /// Loads it into `session`, or gives the reason why not.
    pub(super) fn restore(
        &self,
        store: &dyn Store,
        session: &mut Session,
        host: &mut dyn Host,
    ) -> Result<(), String> {
        let name = store.describe(&self.name);
        let script =
            store.read(&self.name).map_err(|error| format!("cannot read {name}: {error}"))?;
        // Every line is written with its ending, so one without was cut short.
        let whole_lines = script.trim_end_matches(|letter| !matches!(letter, '\n' | '\r'));
        if Script::new(whole_lines).next().is_none() {
            return Err(format!("{name} holds no game"));
        }
        session.restore(&name, whole_lines, host).map_err(|refusal| refusal.to_string())
    }
}

pub(super) fn name_for(prompt: &str) -> String {
    format!("{PREFIX}{prompt}{EXTENSION}")
}

pub(super) fn newest_first(store: &dyn Store) -> io::Result<Vec<Autosave>> {
    let stored = store.list(FOLDER)?.into_iter();
    let now = store.now();
    let mut all: Vec<_> = stored
        .filter(|stored| stored.name.starts_with(PREFIX) && stored.name.ends_with(EXTENSION))
        .map(|stored| {
            let label = Label::read(&stored.label);
            // A date in the future says nothing of when it was played.
            let date = if stored.modified <= now { stored.modified } else { 0 };
            Autosave {
                rank: label.as_ref().map_or(date, |label| label.rank),
                name: stored.name,
                label,
            }
        })
        .collect();
    all.sort_by_key(|autosave| Reverse((autosave.rank, autosave.name.clone())));
    Ok(all)
}

/// Makes `script` this prompt's autosave, and the newest of all.
pub(super) fn write(store: &mut dyn Store, script: &str, asked: Vec<GameKind>) -> io::Result<()> {
    let name = name_for(&store.prompt());
    let mut others = newest_first(store)?;
    let highest = others.first().map(|newest| newest.rank);
    let text = Label::new(store.now(), highest, Some(store.prompt()), About { asked }).on(script);
    if text.len() > MAX_SCRIPT_BYTES {
        let limit = MAX_SCRIPT_BYTES >> 20;
        return Err(io::Error::other(format!("the games are past the limit of {limit} MiB")));
    }
    store.write(&name, &text)?;
    others.retain(|other| other.name != name);
    for old in others.iter().skip(MOST_KEPT - 1) {
        if !old.label.as_ref().is_some_and(|label| label.is_in_use(store)) {
            // One too many does no harm.
            let _ = store.remove(&old.name);
        }
    }
    Ok(())
}
