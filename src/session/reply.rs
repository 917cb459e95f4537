//! What an accepted command gives back, whether it was for a game, the session or the store.

use serde::Serialize;
use strum::VariantNames;

use super::{Correction, ReplayStep};
use crate::advice;
use crate::language::{Entry, Lesson, Order, Refusal, Verb};
use crate::model::onu::Pick;
use crate::model::{GameKind, Seed, onu, toki};
use crate::results::{
    Calendar, DoneLessons, Forgotten, GameLink, Puzzle, PuzzleResult, Scorecard, Stats, Transfer,
    UnfinishedGames,
};

/// What an accepted command gives back.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub(super) events: Vec<Event>,
    pub(super) content: Content,
    pub(crate) change: Option<Change>,
}

/// What a command did to the games, for the store to follow. A lesson's moves are no change.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    /// A game was made only because a command needed one to look at.
    Dealt(GameKind),
    /// A game was asked for, and has taken the place of the last.
    Opened(GameKind),
    /// A move, a hint, a note, an undo or a redo.
    Advanced(GameKind),
    /// A move has ended the game. A `redo` or a `load` only repeats an ending.
    Ended(GameKind),
    /// A script has replaced both games.
    Loaded,
    /// These games have come from the store, each from this file if it has one.
    Adopted(Vec<(GameKind, Option<GameLink>)>),
    LessonWon(Lesson),
    /// A replay has given advice on this puzzle, which is not on the player's own table.
    HelpedWith(Puzzle),
}

impl Reply {
    /// What happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What there is to show.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// What it did to a replay, if that is what it was for.
    pub(crate) fn step(&self) -> Option<&ReplayStep> {
        if let Content::Stepped(step) = &self.content { Some(step) } else { None }
    }

    /// The games that it took from the store.
    pub(crate) fn adopted(&self) -> Vec<GameKind> {
        let Some(Change::Adopted(games)) = &self.change else { return Vec::new() };
        games.iter().map(|&(kind, _)| kind).collect()
    }

    /// The kind of game that it made, if it made one.
    pub(crate) fn game_begun(&self) -> Option<GameKind> {
        let &[Event::Session(SessionEvent::NewGame { game, .. }), ..] = self.events() else {
            return None;
        };
        Some(game)
    }

    /// Whether all that it does is to put a game before the player.
    pub(crate) fn only_shows_a_game(&self) -> bool {
        match self.content {
            Content::Shown(_) | Content::Loaded(_) | Content::Resumed(_) => true,
            Content::ReplayEnded { .. } => true,
            Content::Played(_) => self.game_begun().is_some(),
            _ => false,
        }
    }
}

/// What a front end should show for a command.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Content {
    /// This game, which the command changed.
    Played(GameKind),
    /// This game, as it was.
    Shown(GameKind),
    /// Advice.
    Hint(Box<Hint>),
    /// What the counts say of one cell.
    CellHint(Box<advice::toki::CellHint>),
    /// Where to look.
    Nudge(Box<Nudge>),
    /// Where some cards would lead.
    Trial(Box<onu::Trial>),
    /// Why a move in a lesson was not kept.
    TakenBack(Box<Correction>),
    /// The verdict on a finished game.
    Review(Box<Review>),
    /// The verdict on a position that is laid by hand.
    Grade(Box<advice::Grade>),
    /// Nothing: the command did as it said.
    Done,
    /// The refusal that a `!` hoped for.
    Refused(Box<Refusal>),
    /// The name of the file written, and its one game unless it has both.
    Saved(String, Option<GameKind>),
    /// The name of the file read.
    Loaded(String),
    /// A replay was opened, moved through or listed.
    Stepped(Box<ReplayStep>),
    /// The replay has ended.
    ReplayEnded {
        /// Whether its games are now the player's.
        is_taken: bool,
    },
    /// The list of commands, or one of them.
    Help(Option<&'static Entry>),
    /// How to play Tokimon Finder under these rules, or else ONU.
    Rules(Option<toki::Rules>),
    /// The session is to end.
    Quit,
    /// This game, which has come from the store.
    Resumed(GameKind),
    /// The unfinished games, and whether to list them all.
    Saves(Box<UnfinishedGames>, bool),
    /// That is gone, and these are left.
    Forgotten(Box<Forgotten>, Box<UnfinishedGames>),
    /// The results, added up.
    Stats(Box<Stats>),
    /// The list of lessons.
    Lessons(DoneLessons),
    /// A month of daily puzzles.
    Calendar(Box<Calendar>),
    /// What an export holds.
    Exported(Box<Transfer>),
    /// What an import added.
    Imported(Box<Transfer>),
    /// The game in front, which is over, for a friend.
    Share(Box<Scorecard>),
    /// The puzzle in front, which is not over, for a friend.
    SharePuzzle,
    /// Recorded results for a friend, and the daily streak.
    ShareResults(Box<[PuzzleResult]>, usize),
}

/// A review of either game.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a reply holds it in a box")]
pub enum Review {
    /// Of Tokimon Finder.
    Toki(advice::toki::Review),
    /// Of ONU.
    Onu(advice::onu::Review),
}

/// A hint for either game.
#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// For Tokimon Finder.
    Toki(advice::toki::Hint),
    /// For ONU.
    Onu(advice::onu::Hint),
}

impl Hint {
    pub(crate) fn game(&self) -> GameKind {
        match self {
            Self::Toki(_) => GameKind::Toki,
            Self::Onu(_) => GameKind::Onu,
        }
    }

    /// The command that follows the advice, with its prefix.
    pub fn order(&self) -> Order {
        let verb = match self {
            Self::Toki(hint) => Verb::Toki(hint.action.clone()),
            Self::Onu(hint) => Verb::Play(Pick::Card(hint.best().card)),
        };
        Order { prefix: Some(self.game()), verb }
    }
}

/// A nudge for either game.
#[derive(Clone, Debug, PartialEq)]
pub struct Nudge(pub(crate) Nudged);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Nudged {
    Toki(advice::toki::Nudge),
    /// A spell has left only guesses in Tokimon, and so many moves lead back to before it.
    Back(usize),
    Onu(advice::onu::Nudge),
}

impl Nudge {
    pub(crate) fn game(&self) -> GameKind {
        match self.0 {
            Nudged::Toki(_) | Nudged::Back(_) => GameKind::Toki,
            Nudged::Onu(_) => GameKind::Onu,
        }
    }
}

/// Something that happened, in a game or to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Event {
    /// To a game as a whole.
    Session(SessionEvent),
    /// In Tokimon Finder.
    Toki(toki::Event),
    /// In ONU.
    Onu(onu::Event),
}

/// Something that happened to a game as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum SessionEvent {
    /// A game was made.
    NewGame {
        /// Its kind.
        game: GameKind,
        /// Its seed.
        seed: Seed,
    },
    /// A move was taken back.
    Undone {
        /// In which game.
        game: GameKind,
    },
    /// A move was made again.
    Redone {
        /// In which game.
        game: GameKind,
    },
}
