//! A disk, a clock and a calendar that the test controls, and that several prompts share.

use std::any::Any;
use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::{fs, io};

use crate::model::Day;
use crate::store::Storage;

pub(crate) const DAY: u64 = 24 * 60 * 60 * 1000;

#[derive(Default)]
pub(crate) struct Disk {
    pub(crate) texts: BTreeMap<String, String>,
    pub(crate) dates: BTreeMap<String, u64>,
    pub(crate) now: u64,
    pub(crate) today: Option<Day>,
    pub(crate) is_full: bool,
    /// The name of a text that is there, and cannot be read.
    pub(crate) unreadable: Option<&'static str>,
    /// The name of a text that can be removed, but not written.
    pub(crate) read_only: Option<String>,
    /// How many more changes reach the disk, as if the prompt were then killed.
    pub(crate) changes_left: Option<usize>,
    /// How many more changes succeed before one, and only that one, fails.
    pub(crate) failing_write: Option<usize>,
    pub(crate) prompts: usize,
    /// The names of the texts that have been read, and `lock` for each time it was taken.
    pub(crate) opened: Vec<String>,
}

#[derive(Clone)]
pub(crate) struct Machine(Rc<RefCell<Disk>>);

impl Machine {
    pub(crate) fn new() -> Self {
        let disk = Disk { now: 1000 * DAY, today: Day::new(2027, 2, 1), ..Disk::default() };
        Self(Rc::new(RefCell::new(disk)))
    }

    /// A machine whose store is a copy of `folder`.
    pub(crate) fn with_store(folder: &str) -> Self {
        let machine = Self::new();
        let mut folders = vec![Path::new(folder).to_owned()];
        while let Some(next) = folders.pop() {
            for path in fs::read_dir(next).unwrap().map(|entry| entry.unwrap().path()) {
                match fs::read_to_string(&path) {
                    Ok(text) => {
                        machine.put(path.strip_prefix(folder).unwrap().to_str().unwrap(), &text)
                    }
                    Err(_) => folders.push(path),
                }
            }
        }
        machine
    }

    pub(crate) fn disk(&self) -> RefMut<'_, Disk> {
        self.0.borrow_mut()
    }

    pub(crate) fn texts(&self) -> BTreeMap<String, String> {
        self.disk().texts.clone()
    }

    pub(crate) fn put(&self, name: &str, text: &str) {
        self.disk().texts.insert(name.to_owned(), text.to_owned());
    }

    pub(crate) fn edit(&self, name: &str, edit: impl FnOnce(&str) -> String) {
        self.put(name, &edit(&self.texts()[name]));
    }

    pub(crate) fn names(&self, start: &str) -> Vec<String> {
        self.disk().texts.keys().filter(|name| name.starts_with(start)).cloned().collect()
    }

    fn change(&self, change: impl FnOnce(&mut BTreeMap<String, String>)) -> io::Result<()> {
        let disk = &mut *self.disk();
        let fails = disk.failing_write == Some(0);
        disk.failing_write = disk.failing_write.and_then(|left| left.checked_sub(1));
        if disk.is_full || fails {
            return Err(io::Error::other("the disk is full"));
        }
        if disk.changes_left != Some(0) {
            disk.changes_left = disk.changes_left.map(|left| left - 1);
            change(&mut disk.texts);
        }
        Ok(())
    }
}

impl Storage for Machine {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.names(&format!("{folder}/")))
    }

    fn read(&self, name: &str, start: usize) -> io::Result<String> {
        let mut disk = self.disk();
        disk.opened.push(name.to_owned());
        if disk.unreadable == Some(name) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Ok(disk
            .texts
            .get(name)
            .ok_or(io::ErrorKind::NotFound)?
            .get(start..)
            .unwrap_or("")
            .to_owned())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        if self.disk().read_only.as_deref() == Some(name) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        self.change(|texts| _ = texts.insert(name.to_owned(), text.to_owned()))
    }

    fn append(&mut self, additions: &[(&str, String)]) -> io::Result<()> {
        self.change(|texts| {
            for (name, lines) in additions {
                *texts.entry(name.to_string()).or_default() += &format!("{lines}\n");
            }
        })
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.change(|texts| _ = texts.remove(name))
    }

    fn now(&self) -> u64 {
        self.disk().now
    }

    fn lock(&self) -> Box<dyn Any> {
        self.disk().opened.push("lock".to_owned());
        Box::new(())
    }

    fn modified(&self, name: &str) -> Option<u64> {
        self.disk().dates.get(name).copied()
    }
}
