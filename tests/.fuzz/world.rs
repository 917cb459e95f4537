//! A host and a store that never leave the process.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::ops::ControlFlow;
use std::rc::Rc;

use tokimon::model::Day;
use tokimon::session::Host;
use tokimon::store::Storage;

/// Enough to review a game of Tokimon. ONU's long searches would starve the fuzzer.
const PATIENCE: usize = 200;

#[derive(Default)]
pub struct Desk {
    /// The one file, which goes by any name.
    pub file: String,
    pub days_passed: u8,
}

impl Host for Desk {
    fn read(&mut self, _name: &str) -> io::Result<String> {
        Ok(self.file.clone())
    }

    fn write(&mut self, _name: &str, text: &str, _replace: bool) -> io::Result<()> {
        text.clone_into(&mut self.file);
        Ok(())
    }

    fn watch(&mut self, positions: usize) -> ControlFlow<()> {
        if positions > PATIENCE { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// After February there is no date.
    fn today(&mut self) -> Option<Day> {
        Day::new(2027, 2, self.days_passed.saturating_add(1))
    }
}

/// Its clones share their texts and their clock.
#[derive(Clone, Default)]
pub struct Disk {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    now: Rc<Cell<u64>>,
}

impl Disk {
    pub fn texts(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
    }

    pub fn wait_a_second(&self) {
        self.now.update(|now| now + 1000);
    }
}

impl Storage for Disk {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.texts.borrow().keys().filter(|name| name.starts_with(folder)).cloned().collect())
    }

    fn read(&self, name: &str, start: usize) -> io::Result<String> {
        Ok(self.texts.borrow().get(name).ok_or(io::ErrorKind::NotFound)?[start..].to_owned())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.texts.borrow_mut().insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn append(&mut self, additions: &[(&str, String)]) -> io::Result<()> {
        for (name, lines) in additions {
            *self.texts.borrow_mut().entry(name.to_string()).or_default() += &format!("{lines}\n");
        }
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.texts.borrow_mut().remove(name);
        Ok(())
    }

    fn now(&self) -> u64 {
        self.now.get()
    }
}
