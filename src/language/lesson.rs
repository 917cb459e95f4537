//! Lessons: scripts that are built in or come from a file. Their comments are their words.

use std::ops::Range;
use std::sync::Arc;

use super::{Command, Place, Script, SourceLine, Verb, is_blank, parse, steers};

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

/// One of the built-in lessons. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{}", self.name())]
pub struct Lesson(usize);

/// A lesson that can be on the table.
#[derive(Clone, Debug)]
pub(crate) enum AnyLesson {
    BuiltIn(Lesson),
    /// The one at this place in a file, counted from 0. Its words may be a stranger's.
    Own(Arc<LessonFile>, usize),
}

/// A player's own lessons.
#[derive(Debug)]
pub(crate) struct LessonFile {
    pub(crate) name: String,
    pub(crate) text: String,
    /// The title of each lesson, and the numbers of its lines.
    pub(crate) lessons: Vec<(String, Range<usize>)>,
}

/// The comments after one command of a lesson.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Words {
    pub(crate) idea: String,
    /// The line that begins `Typed:`, for a terminal.
    pub(crate) typed: Option<String>,
    /// The line that begins `Tapped:`, for the page.
    pub(crate) tapped: Option<String>,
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
}

impl LessonFile {
    /// Each `new` begins a lesson, whose title is the comment just before it.
    pub(crate) fn of(name: String, text: String) -> Self {
        let (mut lessons, mut title) = (Vec::<(_, Range<_>)>::new(), None);
        for SourceLine { number, text } in Script::new(&text).lines() {
            let Ok(Some(command)) = parse(text) else {
                let words = comment(text).filter(|words| !words.is_empty());
                title = words.map(|words| (number, words)).or(title);
                continue;
            };
            let (start, title) = title.take().unwrap_or((number, "Untitled"));
            if command.order().is_some_and(|it| matches!(it.verb, Verb::New(_) | Verb::Daily(..))) {
                if let Some((_, before)) = lessons.last_mut() {
                    before.end = start;
                }
                let start = if lessons.is_empty() { 1 } else { start };
                lessons.push((harmless(title), start..usize::MAX));
            }
        }
        Self { name, text, lessons }
    }
}

impl AnyLesson {
    pub(crate) fn built_in(&self) -> Option<Lesson> {
        if let &Self::BuiltIn(lesson) = self { Some(lesson) } else { None }
    }

    /// Its number, and how many there are with it.
    pub(crate) fn place(&self) -> (usize, usize) {
        match self {
            Self::BuiltIn(lesson) => (lesson.number(), Lesson::COUNT),
            Self::Own(file, index) => (index + 1, file.lessons.len()),
        }
    }

    pub(crate) fn title(&self) -> &str {
        match self {
            Self::BuiltIn(lesson) => lesson.title(),
            Self::Own(file, index) => &file.lessons[*index].0,
        }
    }

    pub(crate) fn next(&self) -> Option<Self> {
        match self {
            Self::BuiltIn(lesson) => lesson.next().map(Self::BuiltIn),
            Self::Own(file, index) => {
                (index + 1 < file.lessons.len()).then(|| Self::Own(file.clone(), index + 1))
            }
        }
    }

    /// The command that begins it.
    pub(crate) fn command(&self) -> Command {
        match self {
            &Self::BuiltIn(lesson) => Command::Learn(lesson),
            Self::Own(file, index) => {
                Command::LearnFile(Place { name: file.name.clone(), line: Some(index + 1) })
            }
        }
    }

    /// Each command that sets it up or solves it, with what is said once that has been made.
    /// A line that does not parse has failed `tokimon test`, or kept its file from opening.
    pub(crate) fn steps(&self) -> Vec<(Command, Words)> {
        let (text, lines) = match self {
            Self::BuiltIn(lesson) => (SCRIPTS[lesson.0].1, &(1..usize::MAX)),
            Self::Own(file, index) => (&*file.text, &file.lessons[*index].1),
        };
        let mut steps = Vec::new();
        for line in Script::new(text).lines().filter(|line| lines.contains(&line.number)) {
            // The comments round a `grade` or an `expect` are about one position.
            let command = parse(line.text).ok().flatten().filter(|it| !it.only_looks());
            steps.extend(command.map(|command| (command, Words::default())));
            if let Some(((_, words), comment)) = steps.last_mut().zip(comment(line.text)) {
                words.add(&harmless(comment));
            }
        }
        steps
    }
}

impl Words {
    fn add(&mut self, comment: &str) {
        let (text, words) = match comment.split_once(':') {
            Some((tag, how)) if tag.eq_ignore_ascii_case("typed") => {
                (self.typed.get_or_insert_default(), how)
            }
            Some((tag, how)) if tag.eq_ignore_ascii_case("tapped") => {
                (self.tapped.get_or_insert_default(), how)
            }
            _ => (&mut self.idea, comment),
        };
        *text = format!("{text} {}", words.trim()).trim().to_owned();
    }
}

fn comment(line: &str) -> Option<&str> {
    Some(line.trim_start_matches(is_blank).strip_prefix('#')?.trim_matches(is_blank))
}

/// `words` with nothing left in them that a terminal would obey.
fn harmless(words: &str) -> String {
    words.replace(char::is_whitespace, " ").replace(steers, "\u{fffd}")
}
