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

use crate::repl::{Store, Stored};

/// What the storage holds at one moment.
#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Stock {
    #[tsify(type = "Record<string, string>")]
    texts: BTreeMap<String, String>,
    open_prompts: Vec<String>,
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

/// The [`Store`]. Its clones share one stock, so the engine can keep one to refill.
#[derive(Clone)]
pub(super) struct Shelf {
    prompt: String,
    stock: Rc<RefCell<Stock>>,
    changes: Rc<RefCell<Vec<Change>>>,
}

impl Shelf {
    pub(super) fn new(prompt: String) -> Self {
        Self { prompt, stock: Rc::default(), changes: Rc::default() }
    }

    pub(super) fn refill(&self, stock: Stock) {
        self.stock.replace(stock);
    }

    /// The changes since the last time, in the order they must be made.
    pub(super) fn take_changes(&self) -> Vec<Change> {
        self.changes.take()
    }

    /// The texts whose names begin with `start`, in the order of their names.
    fn under<T>(&self, start: &str, pick: impl Fn(&str, &str) -> T) -> Vec<T> {
        let stock = self.stock.borrow();
        let texts = stock.texts.iter().filter(|(name, _)| name.starts_with(start));
        texts.map(|(name, text)| pick(name, text)).collect()
    }

    fn appended_lines(&self, name: &str) -> Vec<String> {
        self.under(&format!("{name}#"), |_, line| format!("{line}\n"))
    }
}

impl Store for Shelf {
    fn list(&self, folder: &str) -> io::Result<Vec<Stored>> {
        Ok(self.under(&format!("{folder}/"), |name, text| Stored {
            name: name.to_owned(),
            label: text.lines().next().unwrap_or_default().to_owned(),
            modified: 0,
        }))
    }

    fn read(&self, name: &str) -> io::Result<String> {
        let whole = self.stock.borrow().texts.get(name).cloned();
        let appended = || Some(self.appended_lines(name).concat()).filter(|text| !text.is_empty());
        whole.or_else(appended).ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        let mut stock = self.stock.borrow_mut();
        if let Some(trouble) = &stock.trouble {
            return Err(io::Error::other(trouble.clone()));
        }
        stock.texts.insert(name.to_owned(), text.to_owned());
        self.changes.borrow_mut().push(Change { name: name.into(), text: Some(text.into()) });
        Ok(())
    }

    /// Storage has no lock. So each line gets a name of its own, which sorts
    /// after all those before it, and which no other tab can pick.
    fn append(&mut self, name: &str, line: &str) -> io::Result<()> {
        let place = self.appended_lines(name).len();
        self.write(&format!("{name}#{place:08}-{}", self.prompt), line)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.stock.borrow_mut().texts.remove(name);
        self.changes.borrow_mut().push(Change { name: name.to_owned(), text: None });
        Ok(())
    }

    fn prompt(&self) -> String {
        self.prompt.clone()
    }

    fn is_open(&self, prompt: &str) -> bool {
        prompt == self.prompt || self.stock.borrow().open_prompts.iter().any(|open| open == prompt)
    }

    fn now(&self) -> u64 {
        self.stock.borrow().now
    }
}
