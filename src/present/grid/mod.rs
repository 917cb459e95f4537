//! The Tokimon map in its frame, with a panel beside or below it.

mod glyphs;
mod legend;
mod panel;

pub(super) use glyphs::Overlay;

use self::glyphs::Glyphs;
use self::panel::Panel;
use super::page::Page;
use super::span::{Role, Tone};
use crate::model::toki::{Board, Game, Rules};

/// The parts of the frame at one of two sizes.
struct Frame {
    numbers: &'static str,
    top: &'static str,
    left: &'static str,
    right: &'static str,
    bottom: &'static str,
}

const FULL: Frame = Frame {
    numbers: "     1  2  3  4  5  6  7  8  9  10  ",
    top: "  ┌────────────────────────────────┐",
    left: " │ ",
    right: " │",
    bottom: "  └────────────────────────────────┘",
};
const COMPACT: Frame = Frame {
    numbers: "   1 2 3 4 5 6 7 8 910",
    top: " ┌────────────────────┐",
    left: "│",
    right: "│",
    bottom: " └────────────────────┘",
};
const FULL_WIDTH: usize = FULL.numbers.len();

/// Draws `game` as its player sees it, or the whole board that cheat mode lets them `peek` at.
pub(super) fn draw(page: &mut Page, game: &Game, peek: Option<&Board>) {
    let (glyphs, legend) = match (game.rules(), game.board()) {
        (Rules::Sense, Some(board)) if game.status().is_over() => {
            (Glyphs::finished(game, board), legend::FINISHED)
        }
        (rules, _) => {
            let map = peek.map_or_else(|| game.map(), Board::map);
            (Glyphs::new(game, &map), legend::in_play(rules))
        }
    };
    framed(page, &glyphs, &Panel { game, legend });
}

/// Draws what play has shown of `game`, with the cells of a proof marked.
pub(super) fn draw_proof(page: &mut Page, game: &Game, overlay: &Overlay) {
    let (glyphs, panel) = (Glyphs::proof(game, overlay), Panel { game, legend: legend::PROOF });
    page.as_role(Role::Picture, |page| framed(page, &glyphs, &panel));
}

fn framed(page: &mut Page, glyphs: &Glyphs, panel: &Panel) {
    let is_compact = page.width() < FULL_WIDTH;
    let frame = if is_compact { &COMPACT } else { &FULL };
    panel.beside(page.put(Tone::Heading, frame.numbers), 0);
    panel.beside(page.put(Tone::Faint, frame.top), 1);
    for (row, letter) in ('A'..='J').enumerate() {
        page.letter(Tone::Heading, letter).put(Tone::Faint, frame.left);
        glyphs.write_row(page, row, is_compact);
        panel.beside(page.put(Tone::Faint, frame.right), 2 + row);
    }
    panel.beside(page.put(Tone::Faint, frame.bottom), 12);
    panel.below(page);
}
