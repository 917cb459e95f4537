//! The commands that a game has been given since its `new`.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::language::Verb;
use crate::model::onu::{Card, Pick};
use crate::model::toki::Action;

/// An accepted command that a save must repeat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Note {
    Toki(Action),
    /// By name, which reads better than a place in the hand.
    Play(Card),
    Resign,
    Undo,
    Redo,
    Hint,
    Nudge,
}

impl From<&Note> for Verb {
    fn from(note: &Note) -> Self {
        match note {
            Note::Toki(action) => Self::Toki(action.clone()),
            Note::Play(card) => Self::Play(Pick::Card(*card)),
            Note::Resign => Self::Resign,
            Note::Hint => Self::Hint,
            Note::Nudge => Self::Nudge,
            Note::Undo => Self::Undo,
            Note::Redo => Self::Redo,
        }
    }
}

/// A list of notes. A long game repeats itself, so each different note is held once.
#[derive(Clone, Debug, Default)]
pub(super) struct Journal {
    notes: IndexSet<Note, FxBuildHasher>,
    /// Places in `notes`.
    sequence: Vec<usize>,
}

impl Journal {
    pub(super) fn push(&mut self, note: Note) {
        self.sequence.push(self.notes.insert_full(note).0);
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Note> {
        self.sequence.iter().map(|&place| &self.notes[place])
    }

    pub(super) fn last(&self) -> Option<&Note> {
        self.sequence.last().map(|&place| &self.notes[place])
    }

    /// The Tokimon actions that stand after all undos and redos, in order.
    pub(super) fn standing_actions(&self) -> Vec<Action> {
        let (mut standing, mut undone) = (Vec::new(), Vec::new());
        for note in self.iter() {
            match note {
                Note::Toki(action) => standing.push(Some(action)),
                Note::Play(_) | Note::Resign => standing.push(None),
                Note::Undo => undone.extend(standing.pop()),
                Note::Redo => standing.extend(undone.pop()),
                Note::Hint | Note::Nudge => {}
            }
        }
        standing.into_iter().flatten().cloned().collect()
    }
}
