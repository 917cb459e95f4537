//! What each cell of the map shows, in three columns.

use crate::model::toki::{Board, Cell, CellSet, Direction, Game, Impasse, Map, Mark, Pencil};
use crate::present::styled_text::{StyledText, Tone};

/// The cells that a proof speaks of.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::present) struct Overlay<'a> {
    /// The visited cells whose counts it uses.
    pub(in crate::present) counts: CellSet,
    pub(in crate::present) safe: CellSet,
    pub(in crate::present) fokimons: CellSet,
    /// The cell to go to, or to aim at.
    pub(in crate::present) target: Option<Cell>,
    /// The Tokimon to reach.
    pub(in crate::present) goal: Option<Cell>,
    /// Cells that lead to a Tokimon, which is the last of them.
    pub(in crate::present) way: &'a [Cell],
}

/// For each cell: the player, then its mark, then its count or its flag. A
/// count or a flag that is alone takes the middle. The two pencils write on either side.
pub(super) struct Glyphs {
    cells: [[[char; 3]; Cell::SIDE]; Cell::SIDE],
    pub(super) corner: Cell,
}

impl Glyphs {
    /// `map`, with the counts, the flags and the player of `game`.
    pub(super) fn new(game: &Game, map: &Map) -> Self {
        let cells = map.rows().map(|row| row.map(|mark| [' ', mark.symbol(), ' ']));
        let mut glyphs = Self { cells, corner: game.corner() };
        // A lock's counts are everywhere, so they do not show where the player has been.
        for cell in game.lock().into_iter().flat_map(|_| game.view().visited()) {
            glyphs.at(cell)[usize::from(game.count(cell).is_none())] = '•';
        }
        for (cell, count) in game.clues().chain(game.sightings()) {
            let is_alone = matches!(map.at(cell), Mark::Empty | Mark::Numbered);
            glyphs.at(cell)[if is_alone { 1 } else { 2 }] = digit(count);
        }
        for (cell, marks) in game.notes().filter(|_| !game.status().is_over()) {
            let [first, _, second] = glyphs.at(cell);
            [*first, *second] = marks.map(|mark| mark.map_or(' ', |it| if it { 'x' } else { 'o' }));
        }
        for cell in game.flags() {
            glyphs.at(cell)[1] = 'F';
        }
        for (cell, is_fokimon) in
            game.answers().filter(|&(cell, _)| map.at(cell) == Mark::Unvisited)
        {
            glyphs.at(cell)[1] = if is_fokimon { Mark::Fokimon.symbol() } else { '✓' };
        }
        if let Some(cell) = game.position() {
            glyphs.at(cell)[0] = '@';
        }
        glyphs
    }

    /// A game of counts as it was left, with all that was still hidden in it.
    pub(super) fn finished(game: &Game, board: &Board) -> Self {
        let map = game.shown_map();
        let mut glyphs = Self::new(game, &map);
        for cell in board.tokimons().filter(|&cell| map.at(cell) == Mark::Unvisited) {
            glyphs.uncover(cell, Mark::Revealed.symbol());
        }
        for cell in board.fokimons() {
            glyphs.uncover(cell, Mark::Fokimon.symbol());
        }
        game.missed().into_iter().for_each(|cell| glyphs.bracket(cell));
        glyphs
    }

    /// `game`, with how far sure moves would get and what stops them.
    pub(super) fn stuck(game: &Game, Impasse { reach, fokimons, unsure }: Impasse) -> Self {
        let mut glyphs = Self::new(game, &game.shown_map());
        for (cells, glyph) in [(reach & game.view().hidden(), '✓'), (fokimons, 'X'), (unsure, '?')]
        {
            cells.iter().for_each(|cell| glyphs.uncover(cell, glyph));
        }
        glyphs
    }

    pub(super) fn proof(game: &Game, overlay: &Overlay) -> Self {
        let map = game.shown_map();
        let mut glyphs = Self::new(game, &map);
        for (cell, count) in game.clues().chain(game.sightings()) {
            match (map.at(cell), overlay.counts.contains(cell)) {
                (Mark::Revealed, is_used) if is_used || overlay.goal == Some(cell) => {
                    glyphs.at(cell)[0] = '>';
                }
                (_, true) => *glyphs.at(cell) = ['[', digit(count), ']'],
                (_, false) => {}
            }
        }
        overlay.safe.iter().for_each(|cell| glyphs.uncover(cell, '✓'));
        overlay.fokimons.iter().for_each(|cell| glyphs.uncover(cell, Mark::Fokimon.symbol()));
        for (&cell, &next) in overlay.way.iter().zip(overlay.way.iter().skip(1)) {
            // A Fokimon to be killed, or a Tokimon or a lock's count on the way, stays in sight.
            if !matches!(glyphs.at(cell)[1], 'X' | '!') && map.at(cell) != Mark::Numbered {
                cell.direction_to(next)
                    .into_iter()
                    .for_each(|way| glyphs.uncover(cell, arrow(way)));
            }
        }
        overlay.target.into_iter().for_each(|cell| glyphs.bracket(cell));
        glyphs
    }

    fn bracket(&mut self, cell: Cell) {
        let [before, _, after] = self.at(cell);
        (*before, *after) = ('(', ')');
    }

    /// Shows what `cell` holds. Its flag moves aside, to be seen as right or wrong.
    fn uncover(&mut self, cell: Cell, glyph: char) {
        let [_, mark, after] = self.at(cell);
        *after = if *mark == 'F' { 'F' } else { ' ' };
        *mark = glyph;
    }

    fn at(&mut self, cell: Cell) -> &mut [char; 3] {
        &mut self.cells[cell.row()][cell.column()]
    }

    pub(super) fn write_row(&self, out: &mut StyledText, row: usize, is_compact: bool) {
        for &cell in &self.cells[row][..=self.corner.column()] {
            match cell {
                _ if is_compact => write(out, squeeze(cell).into_iter()),
                // Most of a map, and quicker to write whole.
                [' ', '~', ' '] => _ = out.put(Tone::Faint, " ~ "),
                _ => write(out, cell.into_iter()),
            }
        }
    }
}

fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '↑',
        Direction::Left => '←',
        Direction::Down => '↓',
        Direction::Right => '→',
    }
}

fn digit(count: usize) -> char {
    (b'0' + count as u8).into()
}

/// A cell in two columns. Where all three glyphs are wanted, the mark or a bracket gives way.
fn squeeze(glyphs: [char; 3]) -> [char; 2] {
    match glyphs {
        [before, mark, ' ' | ']' | ')'] => [before, mark],
        [' ', mark, count] => [mark, count],
        [player, _, count] => [player, count],
    }
}

/// Writes each glyph in the tone of what it stands for.
pub(super) fn write(out: &mut StyledText, glyphs: impl Iterator<Item = char>) {
    for (place, glyph) in glyphs.enumerate() {
        let tone = match glyph {
            'o' | 'x' => Tone::Pencil(if place == 0 { Pencil::First } else { Pencil::Second }),
            '@' => Tone::Player,
            '$' | '•' | '✓' | '↑' | '←' | '↓' | '→' => Tone::Good,
            'X' | '?' => Tone::Bad,
            'F' => Tone::Flag,
            '!' | '+' => Tone::Spell,
            '[' | ']' | '(' | ')' | '>' => Tone::Heading,
            '1'..='8' => Tone::Count(glyph as u8 - b'0'),
            _ => Tone::Faint,
        };
        out.letter(tone, glyph);
    }
}
