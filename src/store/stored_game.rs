//! The one file of a game: a label, then a script that replays it.

use serde::{Deserialize, Serialize};

use super::ending::Ending;
use super::format::{Unreadable, from_json, to_json, whole_lines};
use super::puzzle::Progress;
use super::stopwatch::Stopwatch;
use crate::language::{Command, Order, Plan, Script, Verb};
use crate::model::GameKind;

pub(super) const FOLDER: &str = "games";
pub(super) const EXTENSION: &str = ".tks";
pub(super) const FORMAT: u64 = 2;
/// A label is a comment, so `load` opens the file too.
pub(super) const LABEL_START: &str = "# tokimon ";

#[derive(Clone, Debug)]
pub(super) struct StoredGame {
    pub(super) name: String,
    pub(super) label: Label,
    /// The game's `new`, and every command since.
    pub(super) script: String,
}

/// What is known of a game without a replay. Format 1 lacks the last four fields.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Label {
    pub(super) format: u64,
    /// Puts the games in order. Clocks can be wrong, so it is above all that were there before.
    pub(super) rank: u64,
    pub(super) played: u64,
    #[serde(flatten)]
    pub(super) progress: Progress,
    /// Whether it is under way. Any other game lasts only while a session has it open.
    #[serde(default = "always")]
    pub(super) kept: bool,
    /// Which try at its puzzle this is; 0 if it is none, or if only the results know.
    #[serde(default, rename = "try")]
    pub(super) try_number: usize,
    /// The puzzle's first ending, if it came in this game. It is written with the move that
    /// made it, so that a death before the results are written loses nothing.
    #[serde(default)]
    pub(super) ending: Option<Ending>,
    /// None unless all of it was played at a keyboard.
    #[serde(default)]
    pub(super) time: Option<Stopwatch>,
}

/// How a file stands to a copy of its game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Relation {
    Behind,
    Same,
    Ahead,
    /// Each has a command that the other lacks.
    Diverged,
}

fn always() -> bool {
    true
}

impl Label {
    /// That of a game under way, which is no known try and has no time.
    pub(super) fn of_kept(progress: Progress, played: u64) -> Self {
        let (format, rank) = (FORMAT, played);
        Self { format, rank, played, progress, kept: true, try_number: 0, ending: None, time: None }
    }
}

impl StoredGame {
    pub(super) fn parse(name: &str, text: &str) -> Result<Self, Unreadable> {
        let (label, rest) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
        let script = whole_lines(rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default());
        let label =
            label.strip_prefix(LABEL_START).ok_or(Unreadable::damaged("it has no label"))?;
        let label = from_json(label, FORMAT)?;
        if script.trim().is_empty() {
            return Err(Unreadable::damaged("it holds no game"));
        }
        Ok(Self { name: name.to_owned(), label, script: script.to_owned() })
    }

    pub(super) fn to_text(&self) -> String {
        format!("{LABEL_START}{}\n{}", to_json(&self.label), self.script)
    }

    pub(super) fn kind(&self) -> GameKind {
        self.label.progress.puzzle.variety.game
    }

    /// How it stands to a copy of a game with this `journal`, unless a line of it is no command.
    ///
    /// A journal only grows, so one copy is further than another exactly when it begins with it.
    pub(super) fn compared_with(&self, journal: &str) -> Option<Relation> {
        Some(match self.journal()? {
            own if own == journal => Relation::Same,
            own if journal.starts_with(&own) => Relation::Behind,
            own if own.starts_with(journal) => Relation::Ahead,
            _ => Relation::Diverged,
        })
    }

    /// Whether it has all of `journal`, and perhaps more.
    pub(super) fn holds(&self, journal: &str) -> bool {
        matches!(self.compared_with(journal), Some(Relation::Same | Relation::Ahead))
    }

    /// The same with its journal for a script, unless that is empty or does not read back.
    pub(super) fn tidied(self) -> Option<Self> {
        let game = Self { script: self.journal()?, ..self };
        // A wrong label can name rules that its `new` may not have.
        (!game.script.is_empty() && game.holds(&game.script)).then_some(game)
    }

    /// Its script as a session would write it.
    pub(super) fn journal(&self) -> Option<String> {
        let line = |(_, parsed): (_, Result<Command, _>)| {
            let mut command = parsed.ok()?;
            // Format 1 names no rules beside a level.
            if let Command::Game(Order { verb: Verb::New(new), .. }) = &mut command
                && let Plan::Toki(options) = &mut new.plan
            {
                options.rules = options.rules.or(self.label.progress.puzzle.variety.rules);
            }
            Some(format!("{command}\n"))
        };
        Script::new(&self.script).map(line).collect()
    }

    /// Its `new`.
    pub(super) fn origin(&self) -> &str {
        self.script.lines().next().unwrap_or_default()
    }

    /// Whether it is neither laid by hand nor in cheat mode.
    pub(super) fn is_fair(&self) -> bool {
        !self.label.progress.puzzle.laid && !self.origin().split(' ').any(|word| word == "cheat")
    }

    /// Whether it has had a move or a hint.
    pub(super) fn is_tried(&self) -> bool {
        Script::new(&self.script).nth(1).is_some()
    }
}
