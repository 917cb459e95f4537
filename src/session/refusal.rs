//! Every reason for which a session refuses a command.

use strum::VariantNames;
use thiserror::Error;

use crate::advice;
use crate::language::{Bare, CellState, Code, Expectation, SyntaxError, Value};
use crate::model::toki::Cell;
use crate::model::{Day, GameKind, onu, toki};

/// Why a command was refused. The session is as it was before.
///
/// Its message may quote a file's name as it is: escape it before showing it.
#[derive(Clone, Debug, PartialEq, Eq, Error, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// By the rules of Tokimon Finder.
    #[error(transparent)]
    Toki(#[from] toki::Refusal),
    /// By the rules of ONU.
    #[error(transparent)]
    Onu(#[from] onu::Refusal),
    /// By the rules of ONU, in a `try`.
    #[error(transparent)]
    #[strum(serialize = "onu")]
    Trial(#[from] Box<onu::BrokenTrial>),
    /// There can be no such board.
    #[error(transparent)]
    Setup(#[from] toki::SetupError),
    /// There can be no such ONU position.
    #[error(transparent)]
    Layout(#[from] onu::LayoutError),
    /// No advice can be given.
    #[error(transparent)]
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
    #[error("expected {} to be {}, but it is {}", .0.key, .0.value, .1)]
    ExpectFailed(Box<Expectation>, Value),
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
    /// An export would replace the file of this name.
    #[error("{0} exists already, and an export never replaces a file")]
    #[strum(serialize = "file_exists")]
    ExportExists(String),
    /// The file of this name cannot be imported, for this reason.
    #[error("{0} was not imported: {1}")]
    BadExport(String, String),
    /// Play has shown this cell to be not the first of these, but the second.
    #[error("expected {0} to be {1}, but it is {2}")]
    #[strum(serialize = "expect_failed")]
    CellDiffers(Cell, CellState, CellState),
    /// The command after a `!` was refused, but not with the code that it names.
    #[error("expected the refusal `{0}`, but it is `{code}`: {1}", code = .1.code())]
    WrongRefusal(Code, Box<Refusal>),
    /// The command needs the date, and the host has none.
    #[error("today's date is not known here")]
    NoDate,
    /// The player stopped a replay.
    #[error("loading was interrupted")]
    Interrupted,
    /// No other game is kept; or only this many are, and none has the number asked for.
    #[error("{}", .0.map_or("no other game is unfinished".to_owned(), numbered_up_to))]
    NothingToResume(Option<usize>),
    /// The same, for a game that was to be forgotten.
    #[error("{}", .0.map_or("no game is kept".to_owned(), numbered_up_to))]
    NothingToForget(Option<usize>),
    /// The game that had this number in the last list has since ended, or been forgotten.
    #[error("game {0} is no longer kept")]
    #[strum(serialize = "nothing_to_resume")]
    NoLongerKept(i64),
    /// The number of a game to be forgotten has passed to another since the last list.
    #[error("the kept games have new numbers since you listed them")]
    #[strum(serialize = "nothing_to_forget")]
    Renumbered,
    /// A pipe asked for a change to the store.
    #[error("a pipe never changes the kept games or the results")]
    NeedsKeyboard,
    /// A session on its own was given a command for the store.
    #[error("kept games and results are known only to a `Repl`")]
    NoStore,
    /// The game in front is not over.
    #[error("there is no result to share until the game is over")]
    NothingToShare,
    /// The game in front is a lesson.
    #[error("a lesson has no result to share")]
    #[strum(serialize = "nothing_to_share")]
    OnlyALesson,
    /// No puzzle of this day has ended.
    #[error("no puzzle of {0} has a result")]
    #[strum(serialize = "nothing_to_share")]
    NoResultOn(Day),
    /// Another move would make a save too large to load.
    #[error("these games have as many moves as a save can hold")]
    HistoryFull,
}

fn numbered_up_to(last: usize) -> String {
    format!("the kept games are numbered from 1 to {last}")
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
            Self::NotInFront(..) => "not_in_front",
            Self::NothingToUndo => "nothing_to_undo",
            Self::NothingToRedo => "nothing_to_redo",
            Self::ExpectFailed(..) | Self::CellDiffers(..) => "expect_failed",
            Self::NotRefused => "not_refused",
            Self::Cancelled => "cancelled",
            Self::FileExists(_) | Self::ExportExists(_) => "file_exists",
            Self::CannotWrite(..) => "cannot_write",
            Self::CannotRead(..) => "cannot_read",
            Self::BadScript(..) => "bad_script",
            Self::BadExport(..) => "bad_export",
            Self::NoGame(_) => "no_game",
            Self::WrongRefusal(..) => "wrong_refusal",
            Self::NoDate => "no_date",
            Self::Interrupted => "interrupted",
            Self::NothingToResume(_) | Self::NoLongerKept(_) => "nothing_to_resume",
            Self::NothingToForget(_) | Self::Renumbered => "nothing_to_forget",
            Self::NeedsKeyboard => "needs_keyboard",
            Self::NoStore => "no_store",
            Self::NothingToShare | Self::OnlyALesson | Self::NoResultOn(_) => "nothing_to_share",
            Self::HistoryFull => "history_full",
        }
    }

    /// Whether the player stopped the work, which is no verdict on the command.
    pub(crate) fn is_interruption(&self) -> bool {
        matches!(self, Self::Interrupted | Self::Advice(advice::Refusal::Interrupted))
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
