//! A host and a store that never leave the process.

use std::collections::BTreeMap;
use std::io;
use std::ops::ControlFlow;

use tokimon::model::Day;
use tokimon::session::Host;
use tokimon::store::Storage;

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

/// Has this text under every name.
pub struct OneFile(pub String);

impl Host for OneFile {
    fn read(&mut self, _name: &str) -> io::Result<String> {
        Ok(self.0.clone())
    }
}

#[derive(Default)]
pub struct Texts(BTreeMap<String, String>);

impl Storage for Texts {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.0.keys().filter(|name| name.starts_with(folder)).cloned().collect())
    }

    fn read(&self, name: &str, start: usize) -> io::Result<String> {
        Ok(self.0.get(name).ok_or(io::ErrorKind::NotFound)?[start..].to_owned())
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

    fn now(&self) -> u64 {
        0
    }
}
