//! One game's past: the states for `undo` and `redo`, and the commands for a save.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::Game;
use super::journal::{Journal, JournalEntry};
use crate::language::{AnyLesson, Order, Verb};
use crate::model::onu;
use crate::model::toki::{self, Action, Cell, CellSet, View};

/// How many moves `undo` can take back.
pub(crate) const UNDO_DEPTH: usize = 1000;

/// States and a cursor. The games know nothing of it.
#[derive(Clone, Debug)]
pub(super) struct History {
    /// A `new` that makes this game whatever the flags.
    origin: Order,
    /// The game as that `new` made it.
    opening: Game,
    journal: Journal,
    states: VecDeque<Game>,
    cursor: usize,
    moves: usize,
    undos: usize,
    /// Whether an undo took back more than flags.
    has_retracted: bool,
    /// All the hints on one position count as one.
    hinted: FxHashSet<Position>,
    /// The game as it stood at its last hint or nudge.
    last_advised: Option<Game>,
    lesson: Option<AnyLesson>,
}

/// A move that was made, whether or not it still stands.
pub(super) struct PastMove<'a> {
    pub(super) before: &'a Game,
    pub(super) entry: &'a JournalEntry,
    pub(super) after: &'a Game,
    pub(super) was_hinted: bool,
}

impl History {
    pub(super) fn new(game: Game, origin: Order) -> Self {
        Self {
            origin,
            opening: game.clone(),
            journal: Journal::default(),
            states: [game].into(),
            cursor: 0,
            moves: 0,
            undos: 0,
            has_retracted: false,
            hinted: FxHashSet::default(),
            last_advised: None,
            lesson: None,
        }
    }

    /// The same as the opening of `lesson`. Its moves so far are not the player's, to count or to undo.
    pub(super) fn into_lesson(self, lesson: AnyLesson) -> Self {
        let states = [self.current().clone()].into();
        Self { states, cursor: 0, moves: 0, lesson: Some(lesson), ..self }
    }

    pub(super) fn lesson(&self) -> Option<&AnyLesson> {
        self.lesson.as_ref()
    }

    pub(super) fn origin(&self) -> &Order {
        &self.origin
    }

    pub(super) fn opening(&self) -> &Game {
        &self.opening
    }

    /// For Tokimon, the game as it opened and the actions that lead from there to
    /// where it stands. Resigning is no action.
    pub(super) fn line_of_play(&self) -> Option<(&toki::Game, Vec<Action>)> {
        Some((self.opening.toki()?, self.journal.standing_actions()))
    }

    /// The last command, if it was a Tokimon action.
    pub(super) fn last_action(&self) -> Option<&Action> {
        let JournalEntry::Toki(action) = self.journal.last()? else { return None };
        Some(action)
    }

    pub(super) fn current(&self) -> &Game {
        &self.states[self.cursor]
    }

    /// The states that `undo` would go back through, beginning with the current one.
    pub(super) fn past(&self) -> impl Iterator<Item = &Game> + Clone {
        self.states.range(..=self.cursor).rev()
    }

    pub(super) fn moves(&self) -> usize {
        self.moves
    }

    pub(super) fn hints(&self) -> usize {
        self.hinted.len()
    }

    pub(super) fn has_retracted(&self) -> bool {
        self.has_retracted
    }

    pub(super) fn undos(&self) -> usize {
        self.undos
    }

    /// Plays the game again from its opening, and shows `visit` each move.
    pub(super) fn retrace(&self, mut visit: impl FnMut(PastMove)) {
        let mut again = Self::new(self.opening.clone(), self.origin.clone());
        for entry in self.journal.iter() {
            match entry {
                JournalEntry::Note(_) => {}
                JournalEntry::Hint | JournalEntry::HintAt(_) | JournalEntry::Nudge => {
                    again.count_hint(entry.clone())
                }
                JournalEntry::Undo => again.undo(),
                JournalEntry::Redo => again.redo(),
                JournalEntry::Toki(_) | JournalEntry::Play(_) | JournalEntry::Resign => {
                    let (before, after) = (again.current(), again.current().after(entry));
                    let was_hinted = again.hinted.contains(&Position::of(before));
                    visit(PastMove { before, entry, after: &after, was_hinted });
                    again.advance(after, entry.clone());
                }
            }
        }
    }

    /// The game's `new` and every command since, one a line.
    pub(super) fn to_script(&self) -> String {
        let mut script = format!("{}\n", self.origin);
        script.extend(self.journal.iter().map(|entry| format!("{}\n", Verb::from(entry))));
        script
    }

    pub(super) fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.cursor + 1 < self.states.len()
    }

    /// Moves on to `next`, which the move in `entry` led to, and forgets what could be redone.
    pub(super) fn advance(&mut self, next: Game, entry: JournalEntry) {
        self.states.truncate(self.cursor + 1);
        if self.cursor == UNDO_DEPTH {
            self.states.pop_front();
        }
        self.cursor = self.states.len();
        self.states.push_back(next);
        self.moves += 1;
        self.journal.push(entry);
    }

    pub(super) fn last_advised(&self) -> Option<&Game> {
        self.last_advised.as_ref()
    }

    /// Counts the hint or the nudge in `entry`. It is no move, so what could be redone still can.
    pub(super) fn count_hint(&mut self, entry: JournalEntry) {
        self.hinted.insert(Position::of(self.current()));
        self.last_advised = Some(self.current().clone());
        self.journal.push(entry);
    }

    /// Takes the `noted` game in the place of the current one. That is no move either.
    pub(super) fn annotate(&mut self, noted: Game, entry: JournalEntry) {
        self.states[self.cursor] = noted;
        self.journal.push(entry);
    }

    /// Whether it has had any command, if only a note.
    pub(super) fn is_begun(&self) -> bool {
        self.journal.last().is_some()
    }

    /// The notes go along, since they are no part of any move.
    fn go_to(&mut self, cursor: usize) {
        let left = self.current().toki().map(toki::Game::pencil_marks);
        if let (Game::Toki(game), Some(notes)) = (&mut self.states[cursor], left) {
            game.take_over_marks(notes);
        }
        self.cursor = cursor;
    }

    /// Call only if [`Self::can_undo`].
    pub(super) fn undo(&mut self) {
        self.go_to(self.cursor - 1);
        let states = self.current().toki().zip(self.states[self.cursor + 1].toki());
        self.has_retracted |= !states.is_some_and(|(now, was)| now.differs_only_in_flags(was));
        self.undos += 1;
        self.journal.push(JournalEntry::Undo);
    }

    /// Call only if [`Self::can_redo`].
    pub(super) fn redo(&mut self) {
        self.go_to(self.cursor + 1);
        self.journal.push(JournalEntry::Redo);
    }
}

/// What a hint is about: all that play has shown. Flags prove nothing, so they are no part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Position {
    Toki { here: Option<Cell>, spells: usize, marks: [CellSet; 5] },
    Onu(onu::View),
}

impl Position {
    pub(super) fn of(game: &Game) -> Self {
        match game {
            Game::Toki(game) => {
                let View { position, spells, visited, revealed, killed, probed, exposed, .. } =
                    game.view();
                Self::Toki {
                    here: position,
                    spells,
                    marks: [visited, revealed, killed, probed, exposed],
                }
            }
            Game::Onu(game) => Self::Onu(*game.view()),
        }
    }
}
