//! A player's pencil marks. The game never checks them.

use super::{Cell, CellSet, Facts, Game, Refusal};

/// One of the two pencils, which are for the two cases of an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pencil {
    /// The one that `note` uses unless told otherwise.
    First,
    /// The one of `note 2`.
    Second,
}

/// A change to the notes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum NoteEdit {
    /// With this pencil, mark these cells as Fokimons or as safe.
    Mark {
        /// The pencil.
        pencil: Pencil,
        /// Which of the two marks.
        is_fokimon: bool,
        /// The cells.
        cells: Vec<Cell>,
    },
    /// Rub out the marks of this pencil or of both, on these cells or everywhere.
    Clear(Option<Pencil>, Vec<Cell>),
}

/// What each pencil says. A mark stays while its cell is not `~`, to be shown if it is again.
pub(crate) type Notes = [Facts; 2];

impl Game {
    /// Changes the notes. That is no move.
    pub(crate) fn note(&mut self, edit: &NoteEdit) -> Result<(), Refusal> {
        let (NoteEdit::Mark { cells, .. } | NoteEdit::Clear(_, cells)) = edit;
        self.check_reasoning(cells)?;
        let named: CellSet = cells.iter().copied().collect();
        let others = if cells.is_empty() { CellSet::EMPTY } else { CellSet::ALL - named };
        match *edit {
            NoteEdit::Mark { pencil, is_fokimon, .. } => {
                if let Some(cell) = (named - self.open_to_marks()).first() {
                    return Err(Refusal::NoteOnKnown(cell));
                }
                let marks = if is_fokimon { Facts::fokimons(named) } else { Facts::safe(named) };
                let notes = &mut self.notes[pencil as usize];
                *notes = notes.about(CellSet::ALL - named).and(marks);
            }
            NoteEdit::Clear(Some(pencil), _) => {
                self.notes[pencil as usize] = self.notes[pencil as usize].about(others);
            }
            NoteEdit::Clear(None, _) => self.notes = self.notes.map(|notes| notes.about(others)),
        }
        Ok(())
    }

    /// Refuses unless it is a game of counts under way, and has these `cells` to reason about.
    pub(crate) fn check_reasoning(&self, cells: &[Cell]) -> Result<(), Refusal> {
        if !self.rules().has_counts() {
            return Err(Refusal::NothingToReasonBy);
        }
        self.check_playing().and(self.check_on_grid(cells))
    }

    /// Each `~` cell that has a note, in order, and whether each pencil takes it for a Fokimon.
    pub(crate) fn notes(&self) -> impl Iterator<Item = (Cell, [Option<bool>; 2])> + Clone + use<> {
        let notes @ [first, second] = self.notes;
        let noted = first.and(second).cells();
        let shown = if noted.is_empty() { noted } else { noted & self.open_to_marks() };
        shown.iter().map(move |cell| (cell, notes.map(|notes| notes.is_fokimon(cell))))
    }

    /// All its notes, for the game that `undo` or `redo` leads to.
    pub(crate) fn pencil_marks(&self) -> Notes {
        self.notes
    }

    pub(crate) fn take_over_marks(&mut self, notes: Notes) {
        self.notes = notes;
    }
}
