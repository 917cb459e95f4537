//! The commands that a game has been given since its `new`.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::language::Verb;
use crate::model::onu::{Card, Pick};
use crate::model::toki::{Action, Cell, NoteEdit};

/// An accepted command that a save must repeat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum JournalEntry {
    Toki(Action),
    /// By name, which reads better than a place in the hand.
    Play(Card),
    Resign,
    Undo,
    Redo,
    Hint,
    HintAt(Cell),
    Nudge,
    Note(NoteEdit),
}

impl From<&JournalEntry> for Verb {
    fn from(entry: &JournalEntry) -> Self {
        match entry {
            JournalEntry::Toki(action) => Self::Toki(action.clone()),
            JournalEntry::Play(card) => Self::Play(Pick::Card(*card)),
            JournalEntry::Resign => Self::Resign,
            JournalEntry::Hint => Self::Hint,
            &JournalEntry::HintAt(cell) => Self::HintAt(cell),
            JournalEntry::Note(edit) => Self::Note(edit.clone()),
            JournalEntry::Nudge => Self::Nudge,
            JournalEntry::Undo => Self::Undo,
            JournalEntry::Redo => Self::Redo,
        }
    }
}

/// A list of entries. A long game repeats itself, so each different entry is held once.
#[derive(Clone, Debug, Default)]
pub(super) struct Journal {
    entries: IndexSet<JournalEntry, FxBuildHasher>,
    /// Places in `entries`.
    sequence: Vec<usize>,
}

impl Journal {
    pub(super) fn push(&mut self, entry: JournalEntry) {
        self.sequence.push(self.entries.insert_full(entry).0);
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &JournalEntry> {
        self.sequence.iter().map(|&place| &self.entries[place])
    }

    pub(super) fn last(&self) -> Option<&JournalEntry> {
        self.sequence.last().map(|&place| &self.entries[place])
    }

    /// The Tokimon actions that stand after all undos and redos, in order.
    pub(super) fn standing_actions(&self) -> Vec<Action> {
        let (mut standing, mut undone) = (Vec::new(), Vec::new());
        for entry in self.iter() {
            match entry {
                JournalEntry::Toki(action) => standing.push(Some(action)),
                JournalEntry::Play(_) | JournalEntry::Resign => standing.push(None),
                JournalEntry::Undo => undone.extend(standing.pop()),
                JournalEntry::Redo => standing.extend(undone.pop()),
                JournalEntry::Hint | JournalEntry::HintAt(_) | JournalEntry::Nudge => {}
                JournalEntry::Note(_) => {}
            }
        }
        standing.into_iter().flatten().cloned().collect()
    }
}
