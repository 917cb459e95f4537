//! A host and a store that never leave the process.

use std::collections::BTreeMap;
use std::io;
use std::ops::ControlFlow;

use tokimon::model::Day;
use tokimon::repl::{Store, Stored};
use tokimon::session::Host;

/// Stops the long searches, which would starve the fuzzer.
pub struct Impatient;

impl Host for Impatient {
    fn watch(&mut self, _positions: usize) -> ControlFlow<()> {
        ControlFlow::Break(())
    }

    fn today(&mut self) -> Option<Day> {
        Day::new(2027, 2, 1)
    }
}

#[derive(Default)]
pub struct Texts(BTreeMap<String, String>);

impl Store for Texts {
    fn list(&self, folder: &str) -> io::Result<Vec<Stored>> {
        let stored = |(name, text): (&String, &String)| {
            let label = text.lines().next().unwrap_or_default().to_owned();
            Stored { name: name.clone(), label, modified: 0 }
        };
        Ok(self.0.iter().filter(|(name, _)| name.starts_with(folder)).map(stored).collect())
    }

    fn read(&self, name: &str) -> io::Result<String> {
        Ok(self.0.get(name).ok_or(io::ErrorKind::NotFound)?.clone())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.0.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn append(&mut self, name: &str, line: &str) -> io::Result<()> {
        *self.0.entry(name.to_owned()).or_default() += &format!("{line}\n");
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name);
        Ok(())
    }

    fn prompt(&self) -> String {
        "only".to_owned()
    }

    fn is_open(&self, _prompt: &str) -> bool {
        true
    }

    fn now(&self) -> u64 {
        0
    }
}
