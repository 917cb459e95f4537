//! The browser's storage, as a worker sees it.
//!
//! A worker cannot reach `localStorage`. So each call brings a copy of all its
//! texts, and takes away the changes to make.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::store::{SessionId, Storage};

/// What the storage holds at one moment.
#[derive(Default, Deserialize, Tsify)]
pub(super) struct StorageCopy {
    #[tsify(type = "Record<string, string>")]
    texts: BTreeMap<String, String>,
    /// Why nothing can be written, if that is so.
    trouble: Option<String>,
    now: u64,
}

/// A text to store, or with none a name to remove.
#[derive(Serialize, Tsify)]
pub(super) struct Change {
    name: String,
    text: Option<String>,
}

/// Its clones share one copy, so the engine can keep one to refresh.
#[derive(Clone)]
pub(super) struct BrowserStorage {
    id: SessionId,
    copy: Rc<RefCell<StorageCopy>>,
    changes: Rc<RefCell<Vec<Change>>>,
}

impl BrowserStorage {
    pub(super) fn new(id: SessionId) -> Self {
        Self { id, copy: Rc::default(), changes: Rc::default() }
    }

    pub(super) fn refresh(&self, copy: StorageCopy) {
        self.copy.replace(copy);
    }

    /// The changes since the last time, in the order they must be made.
    pub(super) fn take_changes(&self) -> Vec<Change> {
        self.changes.take()
    }

    /// The texts whose names begin with `start`, in the order of their names.
    fn under<T>(&self, start: &str, pick: impl Fn(&str, &str) -> T) -> Vec<T> {
        let copy = self.copy.borrow();
        let texts = copy.texts.iter().filter(|(name, _)| name.starts_with(start));
        texts.map(|(name, text)| pick(name, text)).collect()
    }

    fn appended_lines(&self, name: &str) -> Vec<String> {
        self.under(&format!("{name}#"), |_, line| format!("{line}\n"))
    }
}

impl Storage for BrowserStorage {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.under(&format!("{folder}/"), |name, _| name.to_owned()))
    }

    fn read(&self, name: &str, start: usize) -> io::Result<String> {
        let whole = self.copy.borrow().texts.get(name).cloned();
        let appended = || Some(self.appended_lines(name).concat()).filter(|text| !text.is_empty());
        let text = whole.or_else(appended).ok_or(io::ErrorKind::NotFound)?;
        Ok(text.get(start..).unwrap_or_default().to_owned())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        let mut copy = self.copy.borrow_mut();
        if let Some(trouble) = &copy.trouble {
            return Err(io::Error::other(trouble.clone()));
        }
        copy.texts.insert(name.to_owned(), text.to_owned());
        self.changes.borrow_mut().push(Change { name: name.into(), text: Some(text.into()) });
        Ok(())
    }

    /// Storage has no lock. So each line gets a name of its own, which sorts
    /// after all those before it, and which no other tab can pick.
    fn append(&mut self, additions: &[(&str, String)]) -> io::Result<()> {
        additions.iter().try_for_each(|(name, lines)| {
            let place = self.under(&format!("{name}#"), |_, _| ()).len();
            self.write(&format!("{name}#{place:08}-{}", self.id), lines)
        })
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.copy.borrow_mut().texts.remove(name);
        // What is written and removed in one call need take no room.
        self.changes.borrow_mut().retain(|change| change.name != name);
        self.changes.borrow_mut().push(Change { name: name.to_owned(), text: None });
        Ok(())
    }

    fn now(&self) -> u64 {
        self.copy.borrow().now
    }
}
