//! What a game shows of its grid.

use super::{Board, Cell, CellSet, Game, Map, Mark, View};

impl Game {
    /// The map as the player sees it: the whole board once the game is over.
    pub(crate) fn map(&self) -> Map {
        if self.status.is_over() { self.board.map() } else { self.shown_map() }
    }

    /// What play has shown, also after the end. Its only Fokimon is one that was landed on.
    pub(crate) fn shown_map(&self) -> Map {
        let layers = [
            (self.killed, Mark::Killed),
            (self.revealed, Mark::Revealed),
            (self.visited, Mark::Empty),
            (self.visited & self.board.tokimons, Mark::Tokimon),
            (self.visited & self.board.fokimons, Mark::Fokimon),
        ];
        Map::painted(Mark::Unvisited, &layers)
    }

    /// Each visited cell, in order, with the number of living Fokimons round
    /// it. There are none under classic rules.
    pub(crate) fn clues(&self) -> impl Iterator<Item = (Cell, usize)> + Clone {
        let counted = if self.rules().has_counts() { self.visited } else { CellSet::EMPTY };
        self.board.clues(counted)
    }

    /// Its view, if it is a quest. No other game pays for making one.
    pub(crate) fn quest_view(&self) -> Option<View> {
        self.rules().aims_spells().then(|| self.view())
    }

    /// In a quest, each Tokimon that is not yet caught, in order, with its count.
    pub(crate) fn sightings(&self) -> impl Iterator<Item = (Cell, usize)> + Clone {
        let in_sight = if self.rules().aims_spells() { self.revealed } else { CellSet::EMPTY };
        self.board.clues(in_sight - self.visited)
    }

    /// In a quest, each cell that a reveal has told of, in order, and whether a Fokimon hides there.
    pub(crate) fn answers(&self) -> impl Iterator<Item = (Cell, bool)> + Clone {
        self.probed.iter().map(|cell| (cell, self.board.fokimons.contains(cell)))
    }

    /// The count of `cell`, if it is visited and the rules have counts.
    pub(crate) fn count(&self, cell: Cell) -> Option<usize> {
        (self.rules().has_counts() && self.visited.contains(cell)).then(|| self.board.count(cell))
    }

    /// The flagged cells, in order.
    pub(crate) fn flags(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.flags.iter()
    }

    /// Whether `cell` has a flag.
    pub(crate) fn is_flagged(&self, cell: Cell) -> bool {
        self.flags.contains(cell)
    }

    /// The whole board, if it is laid and the game is over or in cheat mode.
    pub(crate) fn board(&self) -> Option<&Board> {
        let shown = self.cheat() || self.status.is_over();
        (shown && self.board != Board::EMPTY).then_some(&self.board)
    }

    /// All that play has shown, to hand to a hint. Cheat mode adds nothing to it.
    pub fn view(&self) -> View {
        View {
            rules: self.rules(),
            level: self.level(),
            laid_by_hand: self.laid_by_hand(),
            status: self.status,
            position: self.position,
            spells: self.spells(),
            remaining: self.remaining(),
            living_fokimons: self.living_fokimons(),
            visited: self.visited,
            revealed: self.revealed - self.visited,
            killed: self.killed,
            flags: self.flags,
            clues: self.clues().collect(),
            sightings: self.sightings().collect(),
            probed: self.probed,
            exposed: self.exposed(),
        }
    }
}
