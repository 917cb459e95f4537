//! The lessons: scripts that are built in. Their comments are their words.

use std::fmt;

use super::{Command, parse};

macro_rules! scripts {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../scripts/lessons/", $name, ".tks")))),*]
    };
}

/// Each name and script, in the order of the course. The store knows a lesson by its name.
const SCRIPTS: &[(&str, &str)] = scripts![
    "one-count",
    "found",
    "flags",
    "two-counts",
    "supposing",
    "jump",
    "kill",
    "reveal",
    "waste",
    "matching",
    "draw-twos",
    "stranded",
    "planning",
    "luck",
    "both-answers",
    "far-question",
    "setting-up",
];

/// One of the lessons. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson(usize);

/// The comments after one command of a lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Words {
    pub(crate) idea: String,
    /// The line that begins `Typed:`, for a terminal.
    pub(crate) typed: Option<&'static str>,
    /// The line that begins `Tapped:`, for the page.
    pub(crate) tapped: Option<&'static str>,
}

impl Lesson {
    pub(crate) const COUNT: usize = SCRIPTS.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    /// The one with this name or number.
    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::all()
            .find(|it| it.name().eq_ignore_ascii_case(word) || word.parse() == Ok(it.number()))
    }

    pub(crate) fn name(self) -> &'static str {
        SCRIPTS[self.0].0
    }

    /// Counted from 1.
    pub(crate) fn number(self) -> usize {
        self.0 + 1
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::all().nth(self.number())
    }

    /// Its first line.
    pub(crate) fn title(self) -> &'static str {
        SCRIPTS[self.0].1.lines().next().and_then(comment).unwrap_or_default()
    }

    /// Each of its commands, with what is said once that has been made.
    /// `tokimon test` has seen that every line parses.
    pub(crate) fn steps(self) -> Vec<(Command, Words)> {
        let mut steps = Vec::new();
        for line in SCRIPTS[self.0].1.lines() {
            steps.extend(parse(line).ok().flatten().map(|command| (command, Words::default())));
            if let Some(((_, words), comment)) = steps.last_mut().zip(comment(line)) {
                words.add(comment);
            }
        }
        steps
    }
}

impl Words {
    fn add(&mut self, comment: &'static str) {
        match comment.split_once(": ") {
            Some(("Typed", how)) => self.typed = Some(how),
            Some(("Tapped", how)) => self.tapped = Some(how),
            _ if self.idea.is_empty() => self.idea = comment.to_owned(),
            _ => self.idea = format!("{} {comment}", self.idea),
        }
    }
}

fn comment(line: &str) -> Option<&str> {
    Some(line.strip_prefix('#')?.trim())
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
