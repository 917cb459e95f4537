//! Every reason for which a command is refused, and the codes that a `!` may name.
//!
//! A refusal's code is the name of its variant. One that wraps another has none of its own.

use std::collections::BTreeSet;

use derive_more::Display;
use strum::{IntoStaticStr, VariantNames};
use thiserror::Error;

use super::{
    Bare, CellState, Comparison, Expectation, Expected, ReplayCommand, SyntaxError, Value,
};
use crate::advice;
use crate::model::toki::Cell;
use crate::model::{Day, GameKind, onu, toki};

/// Why a command was refused. The session is as it was before.
///
/// Its message may quote a file's name as it is: escape it before showing it.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// By the rules of Tokimon Finder.
    #[error(transparent)]
    #[strum(serialize = "")]
    Toki(#[from] toki::Refusal),
    /// By the rules of ONU.
    #[error(transparent)]
    #[strum(serialize = "")]
    Onu(#[from] onu::Refusal),
    /// By the rules of ONU, in a `try`.
    #[error(transparent)]
    #[strum(serialize = "")]
    Trial(#[from] Box<onu::BrokenTrial>),
    /// There can be no such board.
    #[error(transparent)]
    #[strum(serialize = "")]
    Setup(#[from] toki::SetupError),
    /// There can be no such ONU position.
    #[error(transparent)]
    #[strum(serialize = "")]
    Layout(#[from] onu::LayoutError),
    /// No advice can be given.
    #[error(transparent)]
    #[strum(serialize = "")]
    Advice(#[from] advice::Refusal),
    /// A bare move means nothing in the game that is in front.
    #[error("`{0}` is not a move in {game}, which is in front", game = .1.title())]
    NotInFront(Bare, GameKind),
    /// The history goes back no further.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// Nothing has been undone since the last move.
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// The field has this other value.
    #[error("expected {} {} {}, but it is {}", .0.key, .0.comparison, .0.value, .1)]
    ExpectFailed(Box<Expectation>, Value),
    /// Play has shown this cell to be the second of these, which does not compare with the first.
    #[error("expected {0} {1} {2}, but it is {3}")]
    #[strum(serialize = "expect_failed")]
    CellDiffers(Cell, Comparison, CellState, CellState),
    /// The command needs the date, and the host has none.
    #[error("today's date is not known here")]
    NoDate,
    // No command after a `!` is refused with any of the rest.
    /// The command after a `!` would have succeeded.
    #[error("the command after `!` was not refused")]
    NotRefused,
    /// The player, when asked, chose to keep a game under way.
    #[error("your game goes on")]
    Cancelled,
    /// A save would replace the file of this name.
    #[error("{0} exists already")]
    FileExists(String),
    /// The file of this name could not be written, for this reason.
    #[error("cannot write {0}: {1}")]
    CannotWrite(String, String),
    /// The file of this name could not be read, for this reason.
    #[error("cannot read {0}: {1}")]
    CannotRead(String, String),
    /// The script of this name does not replay to its end.
    #[error("{0} was not loaded: {1}")]
    BadScript(String, Box<Failure>),
    /// A player's script of this name would only clear the table.
    #[error("{0} holds no game: nothing in it begins one or makes a move")]
    NoGame(String),
    /// The command after a `!` was refused, but not with the code that it names.
    #[error("expected the refusal `{0}`, but it is `{code}`: {1}", code = .1.code())]
    WrongRefusal(Code, Box<Refusal>),
    /// A replay is open, and the command would do more than look.
    #[error("a replay is open, and it can only be stepped through and looked at")]
    InReplay,
    /// This command is for a replay, and none is open.
    #[error("no replay is open")]
    NoReplay(ReplayCommand),
    /// The replay has no more commands.
    #[error("the replay is at its end")]
    EndOfReplay,
    /// The replay has run no command.
    #[error("the replay is at its start")]
    #[strum(serialize = "end_of_replay")]
    StartOfReplay,
    /// The script of this name has only so many lines.
    #[error("{0} has no such line: {lines}", lines = lines_up_to(*.1))]
    NoSuchLine(String, usize),
    /// The game in front is not over.
    #[error("a game can be replayed once it is over")]
    #[strum(serialize = "game_not_over")]
    NothingToReplay,
    /// The replay has not come to a game.
    #[error("no game has begun at this point of the replay")]
    #[strum(serialize = "no_game")]
    NothingToTake,
    /// A save of this game alone was asked for, and it has not begun.
    #[error("there is no game of {} to save", .0.title())]
    #[strum(serialize = "no_game")]
    NothingToSave(GameKind),
    /// The file of this name has only so many lessons.
    #[error("{0} has no such lesson: its last is lesson {1}")]
    #[strum(serialize = "no_such_line")]
    NoSuchLesson(String, usize),
    /// A lesson in a file is a game of luck.
    #[error("a lesson needs counts, or a deck that is face up")]
    #[strum(serialize = "bad_script")]
    LessonOfLuck,
    /// A lesson in a file ends with its game not won.
    #[error("the solution of this lesson ends without a win")]
    #[strum(serialize = "bad_script")]
    LessonNotWon,
    /// The player stopped a script that was being loaded.
    #[error("loading was interrupted")]
    Interrupted,
    /// By the store.
    #[error(transparent)]
    #[strum(serialize = "")]
    Store(#[from] StoreRefusal),
}

/// Why the store refused a command.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum StoreRefusal {
    /// No other game is unfinished; or only this many are, and none has the number asked for.
    #[error("{}", .0.map_or("no other game is unfinished".to_owned(), numbered_up_to))]
    NothingToResume(Option<usize>),
    /// The same, for a game that was to be forgotten.
    #[error("{}", .0.map_or("no game is unfinished".to_owned(), numbered_up_to))]
    NothingToForget(Option<usize>),
    /// The game that had this number in the last list has since ended, or been forgotten.
    #[error("game {0} has ended, or been forgotten")]
    #[strum(serialize = "nothing_to_resume")]
    NoLongerKept(i64),
    /// The number of a game to be forgotten has passed to another since the last list.
    #[error("the unfinished games have new numbers since you listed them")]
    #[strum(serialize = "nothing_to_forget")]
    Renumbered,
    /// A pipe asked for a change to the store.
    #[error("a pipe never changes the unfinished games or the results")]
    NeedsKeyboard,
    /// A session on its own was given a command for the store.
    #[error("unfinished games and results are known only to a `Repl`")]
    NoStore,
    /// No game is in front.
    #[error("there is no game to share")]
    NothingToShare,
    /// The game in front is a lesson.
    #[error("a lesson has no result to share")]
    #[strum(serialize = "nothing_to_share")]
    OnlyALesson,
    /// No puzzle of this day has ended.
    #[error("no puzzle of {0} has a result")]
    #[strum(serialize = "nothing_to_share")]
    NoResultOn(Day),
    /// An export would replace the file of this name.
    #[error("{0} exists already, and an export never replaces a file")]
    #[strum(serialize = "file_exists")]
    ExportExists(String),
    /// The file of this name cannot be imported, for this reason.
    #[error("{0} was not imported: {1}")]
    BadExport(String, String),
    /// Another move would make a save too large to load.
    #[error("these games have as many moves as a save can hold")]
    HistoryFull,
}

fn lines_up_to(last: usize) -> String {
    if last == 0 { "it is empty".to_owned() } else { format!("its last is line {last}") }
}

fn numbered_up_to(last: usize) -> String {
    format!("the unfinished games are numbered from 1 to {last}")
}

impl Refusal {
    /// The stable word for this kind of refusal.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Toki(refusal) => refusal.into(),
            Self::Onu(refusal) => refusal.into(),
            Self::Trial(trial) => trial.refusal.into(),
            Self::Setup(error) => error.into(),
            Self::Layout(error) => error.into(),
            Self::Advice(refusal) => refusal.into(),
            Self::Store(refusal) => refusal.into(),
            own => own.into(),
        }
    }

    /// Whether the player stopped the work, which is no verdict on the command.
    pub(crate) fn is_interruption(&self) -> bool {
        matches!(self, Self::Interrupted | Self::Advice(advice::Refusal::Interrupted))
    }

    /// Whether its code is `game_over`.
    pub(crate) fn is_after_the_end(&self) -> bool {
        self.code() == <&str>::from(advice::Refusal::GameOver)
    }

    /// What the command lacks, if that is all that is wrong with it.
    pub(crate) fn missing_argument(&self) -> Option<Expected> {
        let &Self::Toki(toki::Refusal::NeedsTarget(spell)) = self else { return None };
        Some(Expected::Target(spell))
    }

    /// Whether the command might go through with another cell.
    pub(crate) fn blames_the_cell(&self) -> bool {
        use toki::Refusal::{AlreadyThere, Exposed, Flagged, OutOfReach};
        matches!(self, Self::Toki(OutOfReach(_) | AlreadyThere(_) | Flagged(_) | Exposed(_)))
    }
}

/// Refusals of what the grammar has no way to write, such as an empty list.
const UNWRITABLE: [&str; 4] = ["creature_missing", "part_empty", "no_cell_named", "no_levels"];

/// The stable word for a kind of refusal, such as `off_grid`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
pub struct Code(&'static str);

impl Code {
    /// Every one, some more than once. Those of game commands come first.
    pub fn all() -> impl Iterator<Item = Self> {
        let lists = [
            toki::Refusal::VARIANTS,
            toki::SetupError::VARIANTS,
            onu::Refusal::VARIANTS,
            onu::LayoutError::VARIANTS,
            advice::Refusal::VARIANTS,
            Refusal::VARIANTS,
            StoreRefusal::VARIANTS,
        ];
        let names = lists.into_iter().flatten().copied();
        names.filter(|name| !name.is_empty() && !UNWRITABLE.contains(name)).map(Self)
    }

    /// The word itself.
    pub fn name(self) -> &'static str {
        self.0
    }

    /// The code called `name`, in any letter case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|code| code.0.eq_ignore_ascii_case(name))
    }

    /// The codes that a `!` can meet, in the order of the alphabet.
    pub(super) fn of_game_commands() -> BTreeSet<Self> {
        let codes = Self::all().take_while(|code| code.0 != Refusal::NotRefused.code());
        codes.filter(|code| code.0 != Refusal::Interrupted.code()).collect()
    }
}

/// The first line of a script that did not go through.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct Failure {
    /// Its number, from 1.
    pub line: usize,
    /// What went wrong.
    pub cause: Cause,
    /// If it was refused because its game is over, the line that ended that game.
    pub ended_at: Option<usize>,
}

impl Failure {
    /// The refusal to load the script called `name`, in which this happened.
    pub(crate) fn in_script(self, name: &str) -> Refusal {
        match &self.cause {
            Cause::Refused(refusal) if refusal.is_interruption() => Refusal::Interrupted,
            Cause::Refused(_) | Cause::Syntax(_) => {
                Refusal::BadScript(name.to_owned(), Box::new(self))
            }
        }
    }
}

/// The two ways in which a line can fail.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Cause {
    /// It is not a command.
    #[error(transparent)]
    Syntax(SyntaxError),
    /// The command was refused.
    #[error(transparent)]
    Refused(Refusal),
}
