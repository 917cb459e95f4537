//! One game's past: the states for `undo` and `redo`, and the lines for a save.

use std::collections::VecDeque;
use std::fmt::Write;

use super::Game;
use crate::language::{Order, Verb};
use crate::model::onu::Pick;

/// How many moves `undo` can take back.
pub const UNDO_DEPTH: usize = 1000;

/// States and a cursor. The games know nothing of it.
#[derive(Clone, Debug)]
pub(super) struct History {
    states: VecDeque<Game>,
    cursor: usize,
    undos: usize,
    /// The game's `new`, and every command that has changed it since. A
    /// session that will never be saved keeps none.
    journal: Option<String>,
}

impl History {
    pub(super) fn new(game: Game, made_by: Option<&Order>) -> Self {
        Self {
            states: VecDeque::from([game]),
            cursor: 0,
            undos: 0,
            journal: made_by.map(|new| format!("{new}\n")),
        }
    }

    pub(super) fn current(&self) -> &Game {
        &self.states[self.cursor]
    }

    pub(super) fn undos(&self) -> usize {
        self.undos
    }

    pub(super) fn journal(&self) -> &str {
        self.journal.as_deref().unwrap_or_default()
    }

    pub(super) fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.cursor + 1 < self.states.len()
    }

    /// Whether the game is unfinished and a move has been made in it.
    pub(super) fn is_under_way(&self) -> bool {
        self.states.len() > 1 && !self.current().status().is_over()
    }

    /// Moves on to `next`, which `verb` led to, and forgets what could be redone.
    #[inline]
    pub(super) fn advance(&mut self, next: &Game, verb: &Verb) {
        self.states.truncate(self.cursor + 1);
        if self.cursor == UNDO_DEPTH {
            self.states.pop_front();
        }
        self.cursor = self.states.len();
        self.states.push_back(next.clone());
        // A save reads best with every move in full, and cards by name.
        match (verb, next) {
            (Verb::Play(_) | Verb::Bare(_), Game::Onu(game)) => {
                self.note(&Verb::Play(Pick::Card(game.top())))
            }
            (Verb::Bare(bare), _) => self.note(bare.meaning(next.kind()).as_ref().unwrap_or(verb)),
            _ => self.note(verb),
        }
    }

    /// Call only if [`Self::can_undo`].
    pub(super) fn undo(&mut self) {
        self.cursor -= 1;
        self.undos += 1;
        self.note(&Verb::Undo);
    }

    /// Call only if [`Self::can_redo`].
    pub(super) fn redo(&mut self) {
        self.cursor += 1;
        self.note(&Verb::Redo);
    }

    fn note(&mut self, verb: &Verb) {
        if let Some(journal) = &mut self.journal {
            // Writing to a `String` cannot fail.
            let _ = writeln!(journal, "{verb}");
        }
    }
}
