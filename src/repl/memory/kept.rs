//! Kept games: each unfinished game, as a script of its own.
//!
//! A game's journal only grows. So one game continues another exactly when its
//! journal begins with the other's, however it came to be played here.

use std::cmp::Reverse;
use std::io;

use super::label::{Label, MOST_KEPT};
use crate::model::GameKind;
use crate::present::puzzle::Progress;
use crate::repl::store::Store;
use crate::session::Session;

const FOLDER: &str = "games";

/// A game as it stood at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Snapshot {
    pub(super) progress: Progress,
    journal: String,
    hints: usize,
    pub(super) is_over: bool,
}

/// One game in the store.
#[derive(Clone, Debug)]
pub(super) struct Kept {
    pub(super) name: String,
    pub(super) label: Label<Progress>,
}

impl Snapshot {
    pub(super) fn of(session: &Session, kind: GameKind) -> Option<Self> {
        let game = session.game(kind)?;
        Some(Self {
            progress: Progress::of(game, session.moves(kind)),
            journal: session.journal(kind)?,
            hints: session.hints(kind),
            is_over: game.status().is_over(),
        })
    }

    pub(super) fn continues(&self, earlier: &Self) -> bool {
        self.journal.starts_with(&earlier.journal)
    }

    /// Whether it has had a move or a hint.
    pub(super) fn is_tried(&self) -> bool {
        self.progress.moves + self.hints > 0
    }

    pub(super) fn is_worth_keeping(&self) -> bool {
        self.progress.moves > 0 && !self.is_over
    }

    /// The kept games that it continues.
    pub(super) fn forerunners(&self, store: &dyn Store) -> io::Result<Vec<String>> {
        let leads_here = |kept: &Kept| {
            let text = store.read(&kept.name).unwrap_or_default();
            text.split_once('\n').is_some_and(|(_, journal)| self.journal.starts_with(journal))
        };
        let same_puzzle = newest_first(store)?
            .into_iter()
            .filter(|kept| kept.label.about.puzzle == self.progress.puzzle);
        Ok(same_puzzle.filter(leads_here).map(|kept| kept.name).collect())
    }

    /// Takes the place of the games that it continues. Unless it is over it is
    /// then kept, as `played` then and by `prompt`, under the name that is given back.
    pub(super) fn keep(
        &self,
        store: &mut dyn Store,
        played: u64,
        prompt: Option<String>,
    ) -> io::Result<Option<String>> {
        if self.progress.moves == 0 {
            return Ok(None);
        }
        let mut superseded = self.forerunners(store)?;
        let mut name = None;
        if !self.is_over {
            let highest = newest_first(store)?.first().map(|newest| newest.label.rank);
            let label = Label::new(played, highest, prompt, self.progress);
            // Two prompts that continue one game must not write to one name.
            let own = format!("{FOLDER}/{}-", store.prompt());
            let reused = superseded.extract_if(.., |name| name.starts_with(&own)).next();
            let name = name.insert(reused.unwrap_or_else(|| format!("{own}{}.tks", label.rank)));
            store.write(name, &label.on(&self.journal))?;
        }
        superseded.iter().try_for_each(|name| store.remove(name))?;
        Ok(name)
    }
}

pub(super) fn newest_first(store: &dyn Store) -> io::Result<Vec<Kept>> {
    let stored = store.list(FOLDER)?.into_iter().filter(|stored| stored.name.ends_with(".tks"));
    let mut all: Vec<_> = stored
        .filter_map(|stored| Some(Kept { label: Label::read(&stored.label)?, name: stored.name }))
        .collect();
    all.sort_by_key(|kept| Reverse(kept.label.rank));
    Ok(all)
}

/// Removes all but the newest, and those that a prompt is playing.
pub(super) fn prune(store: &mut dyn Store) -> io::Result<()> {
    let mut aside = newest_first(store)?;
    aside.retain(|kept| !kept.label.is_in_use(store));
    aside.iter().skip(MOST_KEPT).try_for_each(|old| store.remove(&old.name))
}
