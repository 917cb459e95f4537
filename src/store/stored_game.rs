//! The one file of a game: a label, then a script that replays it.

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

use super::storage::{Unreadable, from_json, to_json, whole_lines};
use super::stored_session::SessionId;
use crate::language::{Command, GameOptions, Order, PuzzleCode, Script, Verb};
use crate::model::toki::Action;
use crate::model::{GameKind, Seed};
use crate::results::{Ending, Progress, Puzzle};
use crate::session::Session;

pub(super) const FOLDER: &str = "games";
pub(super) const EXTENSION: &str = ".tks";
const FORMAT: u64 = 3;
/// A label is a comment, so `load` opens the file too.
pub(super) const LABEL_START: &str = "# tokimon ";
/// A longer pause is taken for a break.
const LONGEST_GAP_MS: u64 = 5 * 60 * 1000;

#[derive(Clone, Debug)]
pub(super) struct StoredGame {
    /// Empty until it has a file.
    pub(super) name: String,
    pub(super) label: Label,
    /// The game's `new`, and every command since.
    pub(super) script: String,
}

/// What is known of a game without a replay. Format 1 has no field after `progress`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Label {
    pub(super) format: u64,
    /// Puts the games in order. Clocks can be wrong, so it is above all that were there before.
    pub(super) rank: u64,
    pub(super) played: u64,
    #[serde(flatten)]
    pub(super) progress: Progress,
    /// Any other game lasts only while a session has it open.
    #[serde(default = "always", rename = "kept")]
    pub(super) is_under_way: bool,
    /// Which try at its puzzle this is; 0 if it is none, or if only the results know.
    #[serde(default, rename = "try")]
    pub(super) try_number: usize,
    /// The puzzle's first ending, if it came in this game. It is written with the move that
    /// made it, so that a crash before the results are written loses nothing.
    pub(super) ending: Option<Ending>,
    /// None unless all of it was played at a keyboard.
    pub(super) time: Option<Stopwatch>,
    /// The cards that are being tried on the page, by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) plan: Option<String>,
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
    pub(super) fn new(progress: Progress, played: u64) -> Self {
        let (format, rank) = (FORMAT, 0);
        Self {
            format,
            rank,
            played,
            progress,
            is_under_way: true,
            try_number: 0,
            ending: None,
            time: None,
            plan: None,
        }
    }
}

impl StoredGame {
    /// The game of this kind as it stands `now` in `session`, unless it is a lesson.
    pub(super) fn of(session: &Session, kind: GameKind, now: u64) -> Option<Self> {
        let progress = session.progress(session.ordinary_game(kind)?);
        let label = Label { is_under_way: session.is_under_way(kind), ..Label::new(progress, now) };
        Some(Self { name: String::new(), label, script: session.journal(kind)? })
    }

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
        self.puzzle().variety.game
    }

    pub(super) fn puzzle(&self) -> Puzzle {
        self.label.progress.puzzle
    }

    /// Which try it is. One that an earlier release left without a number is taken for the first.
    pub(super) fn try_number(&self) -> usize {
        self.label.try_number.max(1)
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

    /// Whether it may take the place of `file`, though nothing says that they are one try.
    pub(super) fn continues(&self, file: &Self) -> bool {
        match file.compared_with(&self.script) {
            Some(Relation::Same) => true,
            // An ending must not drop what may be another try, still unfinished.
            Some(Relation::Behind) => self.label.is_under_way || !file.label.is_under_way,
            Some(Relation::Ahead | Relation::Diverged) | None => false,
        }
    }

    /// The same with its journal for a script, unless that is empty or does not read back.
    pub(super) fn normalised(self) -> Option<Self> {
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
                && let GameOptions::Toki(options) = &mut new.options
            {
                options.rules = options.rules.or(self.puzzle().variety.rules);
            }
            Some(format!("{command}\n"))
        };
        Script::new(&self.script).map(line).collect()
    }

    /// Its `new`, with the line's ending.
    pub(super) fn origin(&self) -> &str {
        self.script.split_inclusive('\n').next().unwrap_or_default()
    }

    /// If it is laid by hand, the first letters of its code, which hold the checksum.
    pub(super) fn start_of_code(&self) -> Option<ArrayString<9>> {
        let commands = Script::new(&self.script).take(if self.puzzle().laid { 2 } else { 0 });
        let mut verbs = commands.filter_map(|(_, it)| Some(it.ok()?.order()?.verb.clone()));
        let Verb::New(new) = verbs.next()? else { return None };
        let start =
            if let Some(Verb::Toki(Action::Start(at))) = verbs.next() { Some(at) } else { None };
        PuzzleCode::of(&new, start)?.to_string().get(..9)?.parse().ok()
    }

    /// Whether it is neither laid by hand nor in cheat mode.
    pub(super) fn is_fair(&self) -> bool {
        !self.puzzle().laid && !self.origin().split_whitespace().any(|word| word == "cheat")
    }

    /// Whether it has had a move or a hint.
    pub(super) fn is_tried(&self) -> bool {
        let is_note =
            |command: &Command| matches!(command.order(), Some(Order { verb: Verb::Note(_), .. }));
        Script::new(&self.script).skip(1).any(|(_, parsed)| !parsed.as_ref().is_ok_and(is_note))
    }
}

/// The name for a game of `puzzle`. Its seed is in it, so that the others need not be read.
pub(super) fn name(stem: &str, puzzle: Puzzle) -> String {
    format!("{FOLDER}/{stem}-{}-seed{}{EXTENSION}", puzzle.variety.game, puzzle.seed)
}

pub(super) fn fresh_name(id: &SessionId, label: &Label) -> String {
    name(&format!("{id}-{}", label.rank), label.progress.puzzle)
}

/// The seed in a game's `name`. An earlier release put none there.
pub(super) fn seed_in(name: &str) -> Option<Seed> {
    name.strip_suffix(EXTENSION)?.rsplit_once("-seed")?.1.parse().ok()
}

/// Adds up the gaps between a game's commands. Its times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stopwatch {
    elapsed: u64,
    /// When the last command came.
    last: u64,
}

impl Stopwatch {
    pub(super) fn started(now: u64) -> Self {
        Self { elapsed: 0, last: now }
    }

    /// The same, after a command that came `now`.
    pub(super) fn at(self, now: u64) -> Self {
        let gap = now.saturating_sub(self.last).min(LONGEST_GAP_MS);
        Self { elapsed: self.elapsed.saturating_add(gap), last: now }
    }

    /// The same, for a player who has been away until `now`.
    pub(super) fn resumed(self, now: u64) -> Self {
        Self { last: now, ..self }
    }

    pub(super) fn seconds(self) -> u64 {
        self.elapsed / 1000
    }
}
