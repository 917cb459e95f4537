//! What a line can say. Each parsed command prints as a line that parses back to it.

use derive_more::Display;

use super::punctuation::{Quoted, Spaced, Spaces};
use super::{CellState, Code, Entry, Expectation, Lesson, NewGame, Subject};
use crate::model::onu::{Card, Pick};
use crate::model::toki::{Action, Cell, Direction};
use crate::model::{Day, GameKind, Month, PuzzleKind};

/// One line of the language.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[non_exhaustive]
pub enum Command {
    /// A command for one of the games.
    Game(Order),
    /// Succeed only if the order is refused, and with this code if one is given.
    #[display("!{} {_1}", Spaced(*_0))]
    Not(Option<Code>, Order),
    /// A command about kept games or results.
    Store(StoreCommand),
    /// Write both games as a script.
    #[display("save{} {}", if *replace { "!" } else { "" }, Quoted(name))]
    Save {
        /// The file's name as typed.
        name: String,
        /// Whether an existing file may be replaced.
        replace: bool,
    },
    /// Replace the games with the outcome of the script of this name.
    #[display("load {}", Quoted(_0))]
    Load(String),
    /// Put a game in front without making or showing it.
    #[display("front {_0}")]
    Front(GameKind),
    /// List the commands, or explain one.
    #[display("help{}", Spaced(_0.map(|entry| entry.name)))]
    Help(Option<&'static Entry>),
    /// Explain a game: the one in front unless named.
    #[display("rules{}", Spaced(*_0))]
    Rules(Option<Subject>),
    /// Begin a lesson, in the place of the game of its kind.
    #[display("learn {_0}")]
    Learn(Lesson),
    /// End the session.
    #[display("quit")]
    Quit,
}

/// A command about kept games or results.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[non_exhaustive]
pub enum StoreCommand {
    /// Continue the unfinished game of this number, or else the newest.
    #[display("resume{}", Spaced(*_0))]
    Resume(Option<i64>),
    /// List the unfinished games.
    #[display("saves{}", Spaced(all.then_some("all")))]
    Saves {
        /// Whether to go on past the newest.
        all: bool,
    },
    /// Drop the unfinished game of this number.
    #[display("forget {_0}")]
    Forget(i64),
    /// List the lessons, and which are done.
    #[display("learn")]
    Lessons,
    /// Add up the results.
    #[display("stats")]
    Stats,
    /// Tell a friend the results of a day, or else of the game in front.
    #[display("share{}", Spaced(*_0))]
    Share(Option<Date>),
    /// Show the daily puzzles of this month, or else of the present one.
    #[display("calendar{}", Spaced(*_0))]
    Calendar(Option<Month>),
    /// Write the results, the unfinished games and the finished lessons to a new file of this name.
    #[display("export {}", Quoted(_0))]
    Export(String),
    /// Merge in the export of this name.
    #[display("import {}", Quoted(_0))]
    Import(String),
}

/// A day, as `share` names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Date {
    /// Whichever it is where the player is.
    #[display("today")]
    Today,
    /// This one.
    On(Day),
}

impl StoreCommand {
    /// Whether it changes what is stored, which a pipe may not. No script may use the store at all.
    pub(crate) fn changes_store(&self) -> bool {
        match self {
            Self::Forget(_) | Self::Import(_) => true,
            Self::Resume(_) | Self::Saves { .. } | Self::Export(_) => false,
            Self::Stats | Self::Share(_) | Self::Calendar(_) | Self::Lessons => false,
        }
    }
}

/// Whether a script may hold a command.
pub(super) enum InScripts {
    Allowed,
    Forbidden,
    /// Only with its date, which has been left out.
    NeedsDate,
}

impl Command {
    /// What it asks of a game, with or without a `!`.
    pub(crate) fn order(&self) -> Option<&Order> {
        match self {
            Self::Game(order) | Self::Not(_, order) => Some(order),
            Self::Save { .. }
            | Self::Load(_)
            | Self::Front(_)
            | Self::Help(_)
            | Self::Rules(_)
            | Self::Store(_)
            | Self::Learn(_)
            | Self::Quit => None,
        }
    }

    /// Whether it is an `expect` or a `!`.
    #[cfg(feature = "cli")]
    pub(crate) fn is_assertion(&self) -> bool {
        let is_expect =
            |order: &Order| matches!(order.verb, Verb::Expect(_) | Verb::ExpectCell(..));
        matches!(self, Self::Not(..)) || self.order().is_some_and(is_expect)
    }

    /// Whether a script may hold it. A script replays the same anywhere, and touches nothing.
    pub(super) fn in_scripts(&self) -> InScripts {
        match self {
            Self::Game(order) | Self::Not(_, order) => order.verb.in_scripts(),
            Self::Front(_) | Self::Help(_) | Self::Rules(_) | Self::Quit => InScripts::Allowed,
            Self::Save { .. } | Self::Load(_) | Self::Store(_) | Self::Learn(_) => {
                InScripts::Forbidden
            }
        }
    }
}

/// A command for a game, with the `toki` or `onu` that may stand before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    /// The game named in front of the verb.
    pub prefix: Option<GameKind>,
    /// What is asked.
    pub verb: Verb,
}

impl From<Verb> for Command {
    fn from(verb: Verb) -> Self {
        Self::Game(Order { prefix: None, verb })
    }
}

impl Order {
    /// The one that begins the puzzle of this `kind` for `day`, or else for today.
    pub(crate) fn daily(kind: PuzzleKind, day: Option<Day>) -> Self {
        match kind {
            PuzzleKind::Quest => Self { prefix: None, verb: Verb::DailyQuest(day) },
            PuzzleKind::Toki | PuzzleKind::Onu => {
                Self { prefix: Some(kind.game()), verb: Verb::Daily(day) }
            }
        }
    }

    /// The game that is addressed while `front` is in front.
    pub(crate) fn game(&self, front: GameKind) -> GameKind {
        let usual = if matches!(self.verb, Verb::Review) { GameKind::Onu } else { front };
        self.verb.owner().or(self.prefix).unwrap_or(usual)
    }
}

/// What is asked of a game.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[non_exhaustive]
pub enum Verb {
    /// Take a turn at Tokimon.
    Toki(Action),
    /// Play an ONU card.
    #[display("play {_0}")]
    Play(Pick),
    /// See where these cards would lead, and play none.
    #[display("try {}", Spaces(_0))]
    Try(Vec<Pick>),
    /// Make a move in the game in front, and in no other.
    Bare(Bare),
    /// Judge a finished game. Without a prefix it is ONU, whichever is in front.
    #[display("review")]
    Review,
    /// Begin another game.
    #[display("new{_0}")]
    New(Box<NewGame>),
    /// Show the game again.
    #[display("show")]
    Show,
    /// Take back the last move.
    #[display("undo")]
    Undo,
    /// Make again the last move taken back.
    #[display("redo")]
    Redo,
    /// Ask for advice.
    #[display("hint")]
    Hint,
    /// Ask where to look, and not what to do.
    #[display("nudge")]
    Nudge,
    /// Fail unless a field of the state has a value.
    #[display("expect {_0}")]
    Expect(Box<Expectation>),
    /// Fail unless play has shown a cell of the Tokimon map to be so.
    #[display("expect {_0} {_1}")]
    ExpectCell(Cell, CellState),
    /// Lose the game now.
    #[display("resign")]
    Resign,
    /// Begin this game again.
    #[display("restart")]
    Restart,
    /// Begin the puzzle of this day, or else of today.
    #[display("daily{}", Spaced(*_0))]
    Daily(Option<Day>),
    /// The same for the day's quest.
    #[display("daily quest{}", Spaced(*_0))]
    DailyQuest(Option<Day>),
}

impl Verb {
    /// The one game that has this verb, option or key, if only one does.
    pub(crate) fn owner(&self) -> Option<GameKind> {
        match self {
            Self::Toki(_) | Self::ExpectCell(..) | Self::DailyQuest(_) => Some(GameKind::Toki),
            Self::Play(_) | Self::Try(_) => Some(GameKind::Onu),
            Self::New(new) => new.plan.owner(),
            Self::Expect(expectation) => expectation.key.owner(),
            Self::Bare(_)
            | Self::Review
            | Self::Show
            | Self::Undo
            | Self::Redo
            | Self::Hint
            | Self::Nudge
            | Self::Resign
            | Self::Restart
            | Self::Daily(_) => None,
        }
    }

    /// Whether it begins one of a day's puzzles.
    pub(crate) fn is_daily(&self) -> bool {
        matches!(self, Self::Daily(_) | Self::DailyQuest(_))
    }

    /// Whether it puts another game in the place of the last.
    pub(crate) fn begins_game(&self) -> bool {
        match self {
            Self::New(_) | Self::Restart | Self::Daily(_) | Self::DailyQuest(_) => true,
            Self::Toki(_) | Self::Play(_) | Self::Bare(_) | Self::Resign => false,
            Self::Undo | Self::Redo | Self::Hint | Self::Nudge => false,
            Self::Show | Self::Review | Self::Try(_) => false,
            Self::Expect(_) | Self::ExpectCell(..) => false,
        }
    }

    /// Whether it is a move, which is all that a refereed bot may send.
    pub(crate) fn is_move(&self) -> bool {
        match self {
            Self::Toki(_) | Self::Play(_) | Self::Bare(_) | Self::Resign => true,
            Self::New(_) | Self::Restart | Self::Daily(_) | Self::DailyQuest(_) => false,
            Self::Undo | Self::Redo | Self::Hint | Self::Nudge => false,
            Self::Show | Self::Review | Self::Try(_) => false,
            Self::Expect(_) | Self::ExpectCell(..) => false,
        }
    }

    fn in_scripts(&self) -> InScripts {
        match self {
            Self::Daily(None) | Self::DailyQuest(None) => InScripts::NeedsDate,
            Self::New(_) | Self::Restart | Self::Daily(Some(_)) => InScripts::Allowed,
            Self::DailyQuest(Some(_)) => InScripts::Allowed,
            Self::Toki(_) | Self::Play(_) | Self::Bare(_) | Self::Resign => InScripts::Allowed,
            Self::Undo | Self::Redo | Self::Hint | Self::Nudge => InScripts::Allowed,
            Self::Show | Self::Review | Self::Try(_) => InScripts::Allowed,
            Self::Expect(_) | Self::ExpectCell(..) => InScripts::Allowed,
        }
    }
}

/// A move with no command word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[non_exhaustive]
pub enum Bare {
    /// A starting cell.
    Cell(Cell),
    /// A step.
    #[display("{}", _0.key())]
    Step(Direction),
    /// A card, by name or by place.
    Pick(Pick),
    /// A card written out, as in `blue 3`, which no cell can be taken for.
    #[display("{} {}", _0.colour().name(), _0.kind().symbol())]
    CardInWords(Card),
    /// A word such as `B3`, which is both.
    #[display("{_0}")]
    CellOrCard(Cell, Card),
}

impl Bare {
    /// What it means in `game`, if anything.
    pub(crate) fn meaning(self, game: GameKind) -> Option<Verb> {
        match (game, self) {
            (GameKind::Toki, Self::Cell(cell) | Self::CellOrCard(cell, _)) => {
                Some(Verb::Toki(Action::Start(cell)))
            }
            (GameKind::Toki, Self::Step(direction)) => Some(Verb::Toki(Action::Step(direction))),
            (GameKind::Onu, Self::Pick(pick)) => Some(Verb::Play(pick)),
            (GameKind::Onu, Self::CardInWords(card) | Self::CellOrCard(_, card)) => {
                Some(Verb::Play(Pick::Card(card)))
            }
            (GameKind::Toki, Self::Pick(_) | Self::CardInWords(_))
            | (GameKind::Onu, Self::Cell(_) | Self::Step(_)) => None,
        }
    }
}
