//! What a line can say. Each parsed command prints as a line that parses back to it.

use derive_more::{Display, From};

use super::print::{Spaces, prefixed, quoted, spaced};
use super::{
    CellState, Code, Comparison, Entry, Expectation, Lesson, NewGame, Place, ReplayCommand,
};
use crate::model::onu::{Card, Pick};
use crate::model::toki::{Action, Cell, Direction, NoteEdit, Rules};
use crate::model::{Day, GameKind, Month, PuzzleKind};

/// One line of the language.
#[derive(Clone, Debug, PartialEq, Eq, Display, From)]
#[non_exhaustive]
pub enum Command {
    /// A command for one of the games.
    Game(Order),
    /// Succeed only if the order is refused, and with this code if one is given.
    #[display("!{} {_1}", spaced(*_0))]
    Not(Option<Code>, Order),
    /// A command about unfinished games or results.
    #[from]
    Store(StoreCommand),
    /// A command that opens a replay, steps through it or leaves it.
    Replay(ReplayCommand),
    /// Write games as a script.
    #[display("{}save{} {}", prefixed(*only), if *replace { "!" } else { "" }, quoted(name))]
    Save {
        /// The one game to write, unless it is both.
        only: Option<GameKind>,
        /// The file's name as typed.
        name: String,
        /// Whether an existing file may be replaced.
        replace: bool,
    },
    /// Replace the games with the outcome of the script of this name.
    #[display("load {}", quoted(_0))]
    Load(String),
    /// Put a game in front without making or showing it.
    #[display("front {_0}")]
    Front(GameKind),
    /// List the commands, or explain one.
    #[display("help{}", spaced(_0.map(Entry::name)))]
    Help(Option<&'static Entry>),
    /// Explain a game: the one in front unless named.
    #[display("rules{}", spaced(*_0))]
    Rules(Option<Subject>),
    /// Begin a lesson, in the place of the game of its kind.
    #[display("learn {_0}")]
    Learn(Lesson),
    /// The same for a lesson of this file: the first, or the one whose number follows a `:`.
    #[display("learn {_0}")]
    LearnFile(Place),
    /// End the session.
    #[display("quit")]
    Quit,
}

/// A command about unfinished games or results.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[non_exhaustive]
pub enum StoreCommand {
    /// Continue the unfinished game of this number, or else the newest.
    #[display("resume{}", spaced(*_0))]
    Resume(Option<i64>),
    /// List the unfinished games.
    #[display("saves{}", spaced(all.then_some("all")))]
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
    #[display("share{}", spaced(*_0))]
    Share(Option<Date>),
    /// Show the daily puzzles of this month, or else of the present one.
    #[display("calendar{}", spaced(*_0))]
    Calendar(Option<Month>),
    /// Write the results, the unfinished games and the finished lessons to a new file of this name.
    #[display("export {}", quoted(_0))]
    Export(String),
    /// Merge in the export of this name.
    #[display("import {}", quoted(_0))]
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

/// What `rules` may be asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Subject {
    /// A game, under the rules that it is being played by.
    Game(GameKind),
    /// One of Tokimon Finder's rule sets.
    Rules(Rules),
}

impl Command {
    /// What it asks of a game, with or without a `!`.
    pub(crate) fn order(&self) -> Option<&Order> {
        match self {
            Self::Game(order) | Self::Not(_, order) => Some(order),
            _ => None,
        }
    }

    /// Whether it is an `expect` or a `!`.
    #[cfg(any(feature = "cli", feature = "web"))]
    pub(crate) fn is_assertion(&self) -> bool {
        let is_expect =
            |order: &Order| matches!(order.verb, Verb::Expect(_) | Verb::ExpectCell(..));
        matches!(self, Self::Not(..)) || self.order().is_some_and(is_expect)
    }

    /// Whether a script may hold it. A script replays the same anywhere, and touches nothing.
    pub(super) fn suits_scripts(&self) -> bool {
        match self {
            Self::Game(_) | Self::Not(..) | Self::Front(_) => true,
            Self::Help(_) | Self::Rules(_) | Self::Quit => true,
            Self::Save { .. } | Self::Load(_) | Self::Store(_) | Self::Learn(_) => false,
            Self::Replay(_) | Self::LearnFile(_) => false,
        }
    }

    /// Whether it leaves the games and the store alone, as all must that is typed in a replay.
    pub(crate) fn only_looks(&self) -> bool {
        match self {
            Self::Game(order) => order.verb.facts().0 == Purpose::Look,
            Self::Not(..) | Self::Replay(_) | Self::Help(_) | Self::Rules(_) | Self::Quit => true,
            Self::Save { .. } | Self::Load(_) | Self::Store(_) => false,
            Self::Front(_) | Self::Learn(_) | Self::LearnFile(_) => false,
        }
    }
}

/// A command for a game, with the `toki` or `onu` that may stand before it.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[display("{}{verb}", prefixed(*prefix))]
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
        let named = Some(kind).filter(|kind| kind.needs_naming());
        Self { prefix: named.is_none().then(|| kind.game()), verb: Verb::Daily(named, day) }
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
    /// Judge whether a position that is laid by hand is fair, and how hard.
    #[display("grade")]
    Grade,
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
    /// Ask what the counts say of this cell.
    #[display("hint {_0}")]
    HintAt(Cell),
    /// Change the pencil marks.
    Note(NoteEdit),
    /// Ask where to look, and not what to do.
    #[display("nudge")]
    Nudge,
    /// Fail unless a field of the state has a value.
    #[display("expect {_0}")]
    Expect(Box<Expectation>),
    /// Fail unless play has shown a cell of the Tokimon map to be so.
    #[display("expect {_0}{} {_2}", spaced(_1.sign()))]
    ExpectCell(Cell, Comparison, CellState),
    /// Lose the game now.
    #[display("resign")]
    Resign,
    /// Begin this game again.
    #[display("restart")]
    Restart,
    /// Begin a daily puzzle: of this kind or else the game's own, and of this day or else today.
    #[display("daily{}{}", spaced(*_0), spaced(*_1))]
    Daily(Option<PuzzleKind>, Option<Day>),
}

/// What a verb does to its game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Move,
    Begin,
    /// It goes back or on through the history.
    Retrace,
    /// It shows, checks or asks for advice.
    Look,
    /// It changes only the notes.
    Annotate,
}

impl Verb {
    /// What it does, and the one game that has this verb, option or key, if only one does.
    fn facts(&self) -> (Purpose, Option<GameKind>) {
        use Purpose::{Annotate, Begin, Look, Move, Retrace};
        match self {
            Self::Toki(_) => (Move, Some(GameKind::Toki)),
            Self::Play(_) => (Move, Some(GameKind::Onu)),
            Self::Bare(_) | Self::Resign => (Move, None),
            Self::New(new) => (Begin, new.options.owner()),
            Self::Daily(kind, _) => (Begin, kind.map(PuzzleKind::game)),
            Self::Restart => (Begin, None),
            Self::Try(_) => (Look, Some(GameKind::Onu)),
            Self::Expect(expectation) => (Look, expectation.key.owner()),
            Self::Note(_) => (Annotate, Some(GameKind::Toki)),
            Self::ExpectCell(..) | Self::HintAt(_) => (Look, Some(GameKind::Toki)),
            Self::Show | Self::Review | Self::Grade | Self::Hint | Self::Nudge => (Look, None),
            Self::Undo | Self::Redo => (Retrace, None),
        }
    }

    pub(crate) fn owner(&self) -> Option<GameKind> {
        self.facts().1
    }

    /// Whether it puts another game in the place of the last.
    pub(crate) fn begins_game(&self) -> bool {
        self.facts().0 == Purpose::Begin
    }

    /// Whether it is a move, which is all that a refereed bot may send.
    pub(crate) fn is_move(&self) -> bool {
        self.facts().0 == Purpose::Move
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
