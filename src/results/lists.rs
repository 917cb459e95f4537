//! What the store holds besides results, as a player is told of it.

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize, Serializer};

use super::Progress;
use crate::language::{Command, Lesson, Order, StoreCommand, Verb};

/// All that `saves` lists.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct UnfinishedGames {
    /// Newest first.
    #[serde(rename = "saves")]
    pub(crate) games: Vec<UnfinishedGame>,
    pub(crate) damaged: Vec<DamagedGame>,
    /// What the store calls each, in the order of their numbers.
    #[serde(skip)]
    pub(crate) names: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct UnfinishedGame {
    /// What follows `resume` or `forget`; 0 for one of this session's that could not be stored.
    pub(crate) number: usize,
    #[serde(flatten)]
    pub(crate) progress: Progress,
    /// The seconds since it was played or picked up.
    pub(crate) age: u64,
    /// Whether this session has it open, just as it is stored.
    pub(crate) here: bool,
    /// How its code begins, which is all that tells one game laid by hand from another.
    #[serde(skip)]
    pub(crate) code: Option<ArrayString<9>>,
}

impl UnfinishedGame {
    /// The command that puts it in front of the player.
    pub(crate) fn command(&self) -> Command {
        if self.here {
            let prefix = Some(self.progress.puzzle.variety.game);
            Command::Game(Order { prefix, verb: Verb::Show })
        } else {
            Command::Store(StoreCommand::Resume(Some(self.number as i64)))
        }
    }
}

/// A file that cannot be read as a game. It is numbered after the others, for `forget`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct DamagedGame {
    pub(crate) number: usize,
    pub(crate) file: String,
}

/// What `forget` has dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forgotten {
    /// A game.
    Game {
        /// How far it had come.
        progress: Progress,
        /// Whether this session still has it open.
        is_here: bool,
    },
    /// The file of this name, which could not be read.
    File(String),
}

/// A stored game that a session has open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameLink {
    /// What the store calls it.
    pub(crate) name: String,
    /// Whether the player asked for it, and was not merely shown it.
    pub(crate) chosen: bool,
}

/// How much went into an export, or came from one and was new.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Transfer {
    pub(crate) file: String,
    pub(crate) results: usize,
    pub(crate) games: usize,
    pub(crate) lessons: usize,
    /// The puzzles that were won on one side of an import, and lost on the other.
    #[serde(skip)]
    pub(crate) disputed: usize,
    /// The games that were unfinished here, and which an import has shown to be over.
    #[serde(skip)]
    pub(crate) ended: usize,
}

/// The lessons that are done. It is written in JSON as a list of all the lessons.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DoneLessons(pub(crate) Vec<Lesson>);

#[derive(Serialize)]
struct LessonRow {
    name: &'static str,
    title: &'static str,
    done: bool,
}

impl DoneLessons {
    pub(crate) fn has(&self, lesson: Lesson) -> bool {
        self.0.contains(&lesson)
    }

    pub(crate) fn first_left(&self) -> Option<Lesson> {
        Lesson::all().find(|&lesson| !self.has(lesson))
    }
}

impl Serialize for DoneLessons {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let row = |it: Lesson| LessonRow { name: it.name(), title: it.title(), done: self.has(it) };
        serializer.collect_seq(Lesson::all().map(row))
    }
}
