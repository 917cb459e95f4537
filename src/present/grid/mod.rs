//! The Tokimon map in its frame, with a panel beside or below it.

mod glyphs;
mod legend;
mod panel;

pub(super) use glyphs::Overlay;

use self::glyphs::Glyphs;
use self::legend::Legend;
use self::panel::Panel;
use super::page::Page;
use super::span::{Role, Tone};
use crate::model::toki::{Board, Cell, Game};

/// The parts of the frame at one of two sizes.
struct Frame {
    is_compact: bool,
    numbers: &'static str,
    top: &'static str,
    left: &'static str,
    right: &'static str,
    bottom: &'static str,
}

const FULL: Frame = Frame {
    is_compact: false,
    numbers: "     1  2  3  4  5  6  7  8  9  10  ",
    top: "  ┌────────────────────────────────┐",
    left: " │ ",
    right: " │",
    bottom: "  └────────────────────────────────┘",
};
const COMPACT: Frame = Frame {
    is_compact: true,
    numbers: "   1 2 3 4 5 6 7 8 910",
    top: " ┌────────────────────┐",
    left: "│",
    right: "│",
    bottom: " └────────────────────┘",
};
const FULL_WIDTH: usize = FULL.numbers.len();
/// The rows, the frame and the numbers.
const LINES: usize = Cell::SIDE + 3;
const GAP: usize = 3;

/// Draws `game` as its player sees it, or the whole board that cheat mode lets them `peek` at.
pub(super) fn draw(page: &mut Page, game: &Game, peek: Option<&Board>) {
    let (glyphs, legend) = match (game.rules(), game.board()) {
        (rules, Some(board)) if rules.has_counts() && game.status().is_over() => {
            (Glyphs::finished(game, board), legend::finished(game, board))
        }
        (rules, _) => {
            let map = peek.map_or_else(|| game.map(), Board::map);
            (Glyphs::new(game, &map), legend::in_play(rules).to_vec())
        }
    };
    framed(page, &glyphs, &Panel { game, legend: &legend });
}

/// Draws what play has shown of `game`, with the cells of a proof marked.
pub(super) fn draw_proof(page: &mut Page, game: &Game, overlay: &Overlay) {
    let legend = if overlay.way.is_empty() { legend::PROOF } else { legend::CATCH };
    draw_marked(page, game, overlay, legend);
}

/// The same, with only the cells that a nudge points to.
pub(super) fn draw_nudge(page: &mut Page, game: &Game, overlay: &Overlay) {
    draw_marked(page, game, overlay, legend::nudge(game.rules()));
}

fn draw_marked(page: &mut Page, game: &Game, overlay: &Overlay, legend: Legend) {
    let (glyphs, panel) = (Glyphs::proof(game, overlay), Panel { game, legend });
    page.as_role(Role::Picture, |page| framed(page, &glyphs, &panel));
}

/// Draws `game` once for each answer to a reveal, under its title: side by side if there is room.
pub(super) fn draw_cases(page: &mut Page, game: &Game, cases: [(String, Overlay); 2]) {
    let cases = cases.map(|(title, overlay)| (title, Glyphs::proof(game, &overlay)));
    let frame = if page.width() < 2 * FULL_WIDTH + GAP { &COMPACT } else { &FULL };
    let column = frame.numbers.len() + GAP;
    let abreast = if page.width() + GAP < 2 * column { 1 } else { 2 };
    page.as_role(Role::Picture, |page| {
        for cases in cases.chunks(abreast) {
            for (place, (title, _)) in cases.iter().enumerate() {
                page.pad_to(place * column + 2).put(Tone::Heading, title);
            }
            page.end_line();
            for line in 0..LINES {
                for (place, (_, glyphs)) in cases.iter().enumerate() {
                    frame.write_line(page.pad_to(place * column), glyphs, line);
                }
                page.end_line();
            }
        }
    });
}

fn framed(page: &mut Page, glyphs: &Glyphs, panel: &Panel) {
    let frame = if page.width() < FULL_WIDTH { &COMPACT } else { &FULL };
    for line in 0..LINES {
        panel.beside(frame.write_line(page, glyphs, line), line);
    }
    panel.below(page);
}

impl Frame {
    fn write_line<'p>(&self, page: &'p mut Page, glyphs: &Glyphs, line: usize) -> &'p mut Page {
        match line.checked_sub(2) {
            None if line == 0 => page.put(Tone::Heading, self.numbers),
            None => page.put(Tone::Faint, self.top),
            Some(Cell::SIDE..) => page.put(Tone::Faint, self.bottom),
            Some(row) => {
                page.letter(Tone::Heading, (b'A' + row as u8).into()).put(Tone::Faint, self.left);
                glyphs.write_row(page, row, self.is_compact);
                page.put(Tone::Faint, self.right)
            }
        }
    }
}
