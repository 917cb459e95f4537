//! The Tokimon map, with its counts and legend.

use super::{Page, Tone};
use crate::model::toki::{Cell, Game, Map, Mark, Rules};

/// What one cell shows: the player, the mark and the count.
type Glyphs = [u8; 3];

/// The parts of the frame at one of two sizes.
struct Frame {
    numbers: &'static str,
    top: &'static str,
    left: &'static str,
    right: &'static str,
    bottom: &'static str,
}

const FULL: Frame = Frame {
    numbers: "     1  2  3  4  5  6  7  8  9  10",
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
const FULL_WIDTH: usize = 36;
const WIDTH_WITH_PANEL: usize = 74;
const GAP: &str = "   ";

/// Draws `map`, which is the player's map of `game` or its whole board.
pub(super) fn draw(page: &mut Page, game: &Game, map: &Map) {
    let is_compact = page.look.width < FULL_WIDTH;
    let has_panel = page.look.width >= WIDTH_WITH_PANEL;
    let frame = if is_compact { &COMPACT } else { &FULL };
    page.put(Tone::Heading, frame.numbers).end_line();
    page.put(Tone::Faint, frame.top).end_line();
    for (row, cells) in glyphs(game, map).iter().enumerate() {
        page.letters(&[b'A' + row as u8], |_| Tone::Heading).put(Tone::Faint, frame.left);
        if is_compact {
            letters(page, cells.map(squeeze).as_flattened());
        } else {
            letters(page, cells.as_flattened());
        }
        page.put(Tone::Faint, frame.right);
        if has_panel {
            panel_line(page, game, row);
        }
        page.end_line();
    }
    page.put(Tone::Faint, frame.bottom).end_line();
    if !has_panel {
        panel_below(page, game);
    }
}

fn glyphs(game: &Game, map: &Map) -> [[Glyphs; Cell::SIDE]; Cell::SIDE] {
    let mut rows = [[[b' '; 3]; Cell::SIDE]; Cell::SIDE];
    for (glyphs, mark) in rows.as_flattened_mut().iter_mut().zip(map.rows().as_flattened()) {
        glyphs[1] = mark.symbol() as u8;
    }
    for (cell, count) in game.clues().filter(|_| !game.status().is_over()) {
        let place = if map.at(cell) == Mark::Empty { 1 } else { 2 };
        rows[cell.row()][cell.column()][place] = b'0' + count as u8;
    }
    if let Some(cell) = game.position() {
        rows[cell.row()][cell.column()][0] = b'@';
    }
    rows
}

/// A cell in two columns. Where all three glyphs are wanted, the mark gives way.
fn squeeze(glyphs: Glyphs) -> [u8; 2] {
    match glyphs {
        [player, mark, b' '] => [player, mark],
        [b' ', mark, count] => [mark, count],
        [player, _, count] => [player, count],
    }
}

fn letters(page: &mut Page, letters: &[u8]) {
    page.letters(letters, |place| match letters[place] {
        b'@' => Tone::Player,
        b'$' => Tone::Good,
        b'X' => Tone::Bad,
        b'!' | b'+' => Tone::Spell,
        b'1'..=b'8' => Tone::Clue,
        _ => Tone::Faint,
    });
}

/// The line of the side panel that stands beside `row`.
fn panel_line(page: &mut Page, game: &Game, row: usize) {
    match row {
        0 => title(page.plain(GAP), game),
        2 => count(page, "Collected    ", Tone::Good, game.collected()),
        3 => count(page, "Remaining    ", Tone::Heading, game.remaining()),
        4 => count(page, "Spells left  ", Tone::Spell, game.spells()),
        6 => legend(page, [(b'@', " you          "), (b'~', " unvisited")]),
        7 => legend(page, [(b'$', " Tokimon      "), (b'!', " revealed Tokimon")]),
        8 => legend(page, [(b'X', " Fokimon      "), (b'+', " killed Fokimon")]),
        9 if game.rules() == Rules::Sense => {
            page.plain(GAP).put(Tone::Clue, "0-8").plain(" Fokimons touch that cell");
        }
        _ => {}
    }
}

fn title(page: &mut Page, game: &Game) {
    page.put(Tone::Heading, "Tokimon").plain(" · ").plain(game.rules().into());
    page.plain(" · seed ").number(Tone::Plain, game.seed());
}

fn count(page: &mut Page, label: &str, tone: Tone, count: usize) {
    page.plain(GAP).plain(label).number(tone, count);
}

#[inline]
fn legend<const N: usize>(page: &mut Page, entries: [(u8, &str); N]) {
    page.plain(GAP);
    for (glyph, meaning) in entries {
        letters(page, &[glyph]);
        page.plain(meaning);
    }
}

fn panel_below(page: &mut Page, game: &Game) {
    let (collected, remaining, spells) = (game.collected(), game.remaining(), game.spells());
    page.prose(&format!("Tokimon · {} · seed {}", game.rules(), game.seed()));
    page.prose(&format!("Collected {collected}, remaining {remaining}, spells left {spells}"));
    let counts = if game.rules() == Rules::Sense { ", 0-8=Fokimons touching" } else { "" };
    page.prose(&format!("@=you, ~=unvisited, $=Tokimon, !=revealed, X=Fokimon, +=killed{counts}"));
}
