//! The lessons that are done. Each has a file of its own, so no prompt can lose another's.

use std::io;

use serde::{Serialize, Serializer};

use super::storage::Storage;
use crate::language::Lesson;

const FOLDER: &str = "lessons";
/// That the file is there is all that it says.
pub(super) const TEXT: &str = "{\"format\":1}\n";

#[derive(Clone, Debug, Default)]
pub(crate) struct DoneLessons(Vec<Lesson>);

#[derive(Serialize)]
struct Row {
    name: &'static str,
    title: &'static str,
    done: bool,
}

impl DoneLessons {
    pub(super) fn read(storage: &dyn Storage) -> io::Result<Self> {
        let files = storage.list(FOLDER)?;
        Ok(Self(Lesson::all().filter(|&lesson| files.contains(&file(lesson))).collect()))
    }

    pub(crate) fn has(&self, lesson: Lesson) -> bool {
        self.0.contains(&lesson)
    }

    pub(crate) fn all(&self) -> &[Lesson] {
        &self.0
    }

    pub(crate) fn first_left(&self) -> Option<Lesson> {
        Lesson::all().find(|&lesson| !self.has(lesson))
    }
}

pub(super) fn file(lesson: Lesson) -> String {
    format!("{FOLDER}/{lesson}")
}

/// As a list of all the lessons.
impl Serialize for DoneLessons {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let row = |it: Lesson| Row { name: it.name(), title: it.title(), done: self.has(it) };
        serializer.collect_seq(Lesson::all().map(row))
    }
}
