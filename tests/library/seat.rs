//! A player at a keyboard, with a store and a calendar that the test controls.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::rc::Rc;

use serde_json::Value;
use tokimon::model::{Day, GameKind};
use tokimon::repl::{Format, Options, Repl, Response, Source, Start, Store, Stored, Verdict};
use tokimon::session::{Flags, Host, Sealed};

use crate::support::{Memory, command};

pub(crate) const DAY: u64 = 24 * 60 * 60 * 1000;

/// What the prompts of one machine share.
#[derive(Default)]
pub(crate) struct Disk {
    /// Each text, with when it was written.
    pub(crate) texts: BTreeMap<String, (String, u64)>,
    pub(crate) now: u64,
    pub(crate) today: Option<Day>,
    pub(crate) is_full: bool,
    open: BTreeSet<String>,
    prompts: usize,
}

#[derive(Clone)]
pub(crate) struct Machine(pub(crate) Rc<RefCell<Disk>>);

impl Machine {
    pub(crate) fn new() -> Self {
        let disk = Disk { now: 1000 * DAY, today: Day::new(2027, 2, 1), ..Disk::default() };
        Self(Rc::new(RefCell::new(disk)))
    }

    pub(crate) fn disk(&self) -> std::cell::RefMut<'_, Disk> {
        self.0.borrow_mut()
    }

    pub(crate) fn names(&self, folder: &str) -> Vec<String> {
        self.disk().texts.keys().filter(|name| name.starts_with(folder)).cloned().collect()
    }

    pub(crate) fn sit(&self) -> Seat {
        self.open(Source::Keyboard, &Start::Fresh, None)
    }

    pub(crate) fn open(&self, source: Source, start: &Start, game: Option<GameKind>) -> Seat {
        self.disk().prompts += 1;
        let prompt = format!("p{}", self.disk().prompts);
        self.disk().open.insert(prompt.clone());
        let mut options = Options::new(source);
        options.format = Format::Both;
        let drawer = Drawer { machine: self.clone(), prompt };
        let mut repl = Repl::new(Flags::default(), 7, options).with_store(drawer);
        let mut desk = Desk { machine: self.clone(), files: Memory::default() };
        let last = repl.open(start, game, &mut desk);
        Seat { repl, desk, last }
    }
}

/// One prompt's view of the disk. Dropping it is the end of the process.
struct Drawer {
    machine: Machine,
    prompt: String,
}

impl Drawer {
    fn change(&self, change: impl FnOnce(&mut Disk)) -> io::Result<()> {
        let mut disk = self.machine.disk();
        if disk.is_full {
            return Err(io::Error::other("the disk is full"));
        }
        change(&mut disk);
        Ok(())
    }
}

impl Store for Drawer {
    fn list(&self, folder: &str) -> io::Result<Vec<Stored>> {
        let stored = |name: String| {
            let (text, modified) = &self.machine.disk().texts[&name];
            Stored {
                label: text.lines().next().unwrap_or("").to_owned(),
                modified: *modified,
                name,
            }
        };
        Ok(self.machine.names(folder).into_iter().map(stored).collect())
    }

    fn read(&self, name: &str) -> io::Result<String> {
        Ok(self.machine.disk().texts.get(name).ok_or(io::ErrorKind::NotFound)?.0.clone())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.change(|disk| _ = disk.texts.insert(name.to_owned(), (text.to_owned(), disk.now)))
    }

    fn append(&mut self, name: &str, line: &str) -> io::Result<()> {
        self.change(|disk| disk.texts.entry(name.to_owned()).or_default().0 += &format!("{line}\n"))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.change(|disk| _ = disk.texts.remove(name))
    }

    fn prompt(&self) -> String {
        self.prompt.clone()
    }

    fn is_open(&self, prompt: &str) -> bool {
        self.machine.disk().open.contains(prompt)
    }

    fn now(&self) -> u64 {
        self.machine.disk().now
    }
}

impl Drop for Drawer {
    fn drop(&mut self) {
        self.machine.disk().open.remove(&self.prompt);
    }
}

pub(crate) struct Desk {
    machine: Machine,
    pub(crate) files: Memory,
}

impl Host for Desk {
    fn read(&mut self, name: &str) -> io::Result<String> {
        self.files.read(name)
    }

    fn write(&mut self, name: &str, text: &str, replace: bool) -> io::Result<()> {
        self.files.write(name, text, replace)
    }

    fn today(&mut self) -> Option<Day> {
        self.machine.disk().today
    }
}

pub(crate) struct Seat {
    pub(crate) repl: Repl,
    pub(crate) desk: Desk,
    pub(crate) last: Response,
}

impl Seat {
    pub(crate) fn send(&mut self, line: &str) -> &mut Self {
        self.last = self.repl.submit(line, &mut self.desk);
        self
    }

    /// Types `lines`, which `;` separates and which must all go through.
    #[track_caller]
    pub(crate) fn run(&mut self, lines: &str) -> &mut Self {
        for line in lines.split(';') {
            self.send(line);
            assert!(self.last.verdict() == Verdict::Accepted, "`{line}`: {}", self.text());
            assert!(!self.repl.is_asking(), "`{line}` asks {}", self.repl.prompt());
        }
        self
    }

    /// Wins the game in front by the hints of a copy, so that this one has had none.
    pub(crate) fn win(&mut self) -> &mut Self {
        while let Ok(reply) = self.repl.session().clone().execute(&command("hint"), &mut Sealed) {
            let tokimon::session::Answer::Hint(hint) = reply.answer() else { panic!("no hint") };
            self.run(&hint.order().to_string());
        }
        self
    }

    pub(crate) fn text(&self) -> String {
        self.last.page().to_string()
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "no `{words}` in:\n{}", self.text());
        self
    }

    pub(crate) fn records(&self) -> Vec<Value> {
        self.last.records().iter().map(|record| serde_json::from_str(record).unwrap()).collect()
    }

    /// The field of the record for `command` that has its name.
    pub(crate) fn ask(&mut self, command: &str) -> Value {
        self.run(command).records()[0][command].clone()
    }

    pub(crate) fn code(&self) -> &str {
        self.last.fault().map_or("", |fault| fault.code)
    }

    /// Leaves, and gives the last words.
    pub(crate) fn leave(mut self) -> String {
        self.repl.close().page().to_string()
    }
}
