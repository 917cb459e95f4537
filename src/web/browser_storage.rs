//! The browser's storage, as the engine sees it.
//!
//! IndexedDB answers only later, and the store cannot wait. So the engine holds a copy of every
//! text. Within one transaction the worker brings that up to date, makes a call, and writes what
//! the call has changed.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::ops::Bound;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::store::Storage;

/// A log is kept in pieces of about this size, so that a new line rewrites only the last.
const PIECE_BYTES: usize = 32 << 10;

/// A text to store, or with none a name to remove.
#[derive(Serialize, Deserialize, Tsify)]
pub(super) struct Change {
    name: String,
    text: Option<String>,
}

/// What other tabs have done to the database.
#[derive(Deserialize, Tsify)]
pub(super) struct Refresh {
    written: Vec<Change>,
    /// The name of every text that is there now.
    names: Vec<String>,
}

/// What a released page has done to one key of `localStorage` since that was last taken in.
#[derive(Deserialize, Tsify)]
pub(super) struct LegacyEdit {
    name: String,
    before: Option<String>,
    now: Option<String>,
}

/// Its clones share one copy, so the engine can keep one to refresh.
#[derive(Clone, Default)]
pub(super) struct BrowserStorage(Rc<RefCell<Texts>>);

#[derive(Default)]
struct Texts {
    by_name: BTreeMap<String, String>,
    changed: BTreeSet<String>,
    /// Why nothing can be written, if that is so.
    trouble: Option<String>,
    now: u64,
}

impl BrowserStorage {
    pub(super) fn observe(&self, now: u64, trouble: Option<String>) {
        let texts = &mut *self.0.borrow_mut();
        (texts.now, texts.trouble) = (now, trouble);
    }

    pub(super) fn refresh(&self, Refresh { written, names }: Refresh) {
        let (texts, names) = (&mut self.0.borrow_mut().by_name, BTreeSet::from_iter(names));
        texts.retain(|name, _| names.contains(name));
        texts.extend(written.into_iter().filter_map(|it| Some((it.name, it.text?))));
    }

    /// Makes the `edits`, which are in the order of their names.
    pub(super) fn take_in(&self, edits: Vec<LegacyEdit>) {
        let texts = &mut *self.0.borrow_mut();
        for LegacyEdit { mut name, before, now } in edits {
            // Those pages gave each line of a log a key of its own.
            if let Some((log, _)) = name.split_once('#') {
                now.iter().for_each(|lines| texts.append(log, lines));
                continue;
            }
            // A game that has been played here since keeps its text, and theirs gets another name.
            while let Some(file) = name.strip_prefix("games/")
                && let Some(own) = texts.by_name.get(&name).map(|text| moves_in(text))
                && Some(own) != before.as_deref().map(moves_in)
                && !now.as_deref().is_some_and(|theirs| moves_in(theirs).starts_with(own))
            {
                name = format!("games/old-{file}");
            }
            texts.set(name, now);
        }
    }

    pub(super) fn take_changes(&self) -> Vec<Change> {
        let Texts { by_name, changed, .. } = &mut *self.0.borrow_mut();
        let change = |name| Change { text: by_name.get(&name).cloned(), name };
        std::mem::take(changed).into_iter().map(change).collect()
    }

    fn change(&mut self, change: impl FnOnce(&mut Texts)) -> io::Result<()> {
        let texts = &mut *self.0.borrow_mut();
        if let Some(trouble) = &texts.trouble {
            return Err(io::Error::other(trouble.clone()));
        }
        change(texts);
        Ok(())
    }
}

/// The file of a game less its label, which changes without any move.
fn moves_in(file: &str) -> &str {
    file.split_once('\n').map_or(file, |(_, script)| script)
}

impl Texts {
    /// Those whose names begin with `start`, in the order of their names.
    fn under(&self, start: String) -> impl Iterator<Item = (&String, &String)> {
        let onwards = self.by_name.range::<str, _>((Bound::Included(&*start), Bound::Unbounded));
        onwards.take_while(move |(name, _)| name.starts_with(&start))
    }

    fn set(&mut self, name: String, text: Option<String>) {
        self.changed.insert(name.clone());
        match text {
            Some(text) => self.by_name.insert(name, text),
            None => self.by_name.remove(&name),
        };
    }

    fn append(&mut self, log: &str, lines: &str) {
        let full = self.under(format!("{log}#")).take_while(|(_, it)| it.len() >= PIECE_BYTES);
        let name = format!("{log}#{:06}", full.count());
        self.by_name.entry(name.clone()).or_default().extend([lines, "\n"]);
        self.changed.insert(name);
    }
}

impl Storage for BrowserStorage {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.0.borrow().under(format!("{folder}/")).map(|(name, _)| name.clone()).collect())
    }

    fn read(&self, name: &str, mut start: usize) -> io::Result<String> {
        let (texts, mut read) = (self.0.borrow(), None::<String>);
        let pieces = texts.under(format!("{name}#")).map(|(_, piece)| piece);
        for piece in texts.by_name.get(name).into_iter().chain(pieces) {
            read.get_or_insert_default().push_str(piece.get(start..).unwrap_or_default());
            start = start.saturating_sub(piece.len());
        }
        read.ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.change(|texts| texts.set(name.to_owned(), Some(text.to_owned())))
    }

    fn append(&mut self, additions: &[(&str, String)]) -> io::Result<()> {
        self.change(|texts| additions.iter().for_each(|(log, lines)| texts.append(log, lines)))
    }

    /// It is tried in spite of any trouble, since it makes room.
    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().set(name.to_owned(), None);
        Ok(())
    }

    fn now(&self) -> u64 {
        self.0.borrow().now
    }
}
