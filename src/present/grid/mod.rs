//! The Tokimon map in its frame, with a panel beside or below it.

mod glyphs;
pub(super) mod legend;

pub(super) use glyphs::Overlay;

use self::glyphs::Glyphs;
use self::legend::{Key, Legend};
use super::page::Page;
use super::span::{Role, Tone};
use super::{origin, rules};
use crate::model::PuzzleKind;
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
/// The least widths at which a panel stands beside the map.
const WIDE: usize = 74;
const SLIM: usize = 60;
const SPACES: &str = "               ";

/// Draws `game` as its player sees it, or the whole board that cheat mode lets them `peek` at.
pub(super) fn draw(page: &mut Page, game: &Game, peek: Option<&Board>) {
    let words = rules::words(game.rules());
    let (glyphs, legend) = match game.board().filter(|_| game.status().is_over()) {
        Some(board) if game.rules().has_counts() => {
            let legend = legend::with_flags((words.final_legend)(game), game, board);
            (Glyphs::finished(game, board), legend)
        }
        _ => {
            (Glyphs::new(game, &peek.map_or_else(|| game.map(), Board::map)), words.legend.to_vec())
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
    draw_marked(page, game, overlay, rules::words(game.rules()).nudge_legend);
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

/// The title, the figures and the legend that go with the map.
struct Panel<'a> {
    game: &'a Game,
    legend: &'a [Key],
}

struct Figure {
    label: &'static str,
    tone: Tone,
    value: usize,
}

impl Panel<'_> {
    /// Ends the map's line of this number with the panel's, if there is room.
    fn beside(&self, page: &mut Page, line: usize) {
        match page.width() {
            WIDE.. => self.wide_line(page.plain(&SPACES[..GAP]), line),
            SLIM.. => self.slim_line(page.plain(&SPACES[..GAP]), line),
            _ => {}
        }
        page.end_line();
    }

    /// Writes the panel as prose, if there was no room for it beside the map.
    fn below(&self, page: &mut Page) {
        if page.width() >= SLIM {
            return;
        }
        self.title(page).end_prose();
        let figures = (0..).map_while(|place| self.figure(place));
        let figures: Vec<_> =
            figures.map(|Figure { label, value, .. }| format!("{label} {value}")).collect();
        page.prose(&figures.join(", "));
        let keys = self.legend.iter();
        let keys: Vec<_> =
            keys.map(|key| format!("{}={}", key.glyph.replace(' ', ""), key.short)).collect();
        page.prose(&keys.join(", "));
    }

    fn wide_line(&self, page: &mut Page, line: usize) {
        match line {
            2 => _ = self.title(page),
            4..=6 => {
                self.write_figure(page, line - 4);
                self.write_figure(page, line - 1);
            }
            8.. => self.write_keys(page, line - 8, 15, |key| key.long),
            _ => {}
        }
    }

    fn slim_line(&self, page: &mut Page, line: usize) {
        // A long legend takes the blank line above it.
        let legend_start = LINES - self.legend.len().div_ceil(2).max(4);
        match line {
            0 => _ = self.name(page),
            1 => _ = origin::write(page, self.game.level(), self.game.seed()),
            3..=7 => self.write_figure(page, line - 3),
            _ if line >= legend_start => {
                self.write_keys(page, line - legend_start, 10, |key| key.short)
            }
            _ => {}
        }
    }

    fn title<'p>(&self, page: &'p mut Page) -> &'p mut Page {
        origin::write(self.name(page).plain(" · "), self.game.level(), self.game.seed())
    }

    fn name<'p>(&self, page: &'p mut Page) -> &'p mut Page {
        let rules = self.game.rules();
        let setting = self.game.level().map_or(rules.into(), Into::into);
        let title = if self.game.level().is_some() {
            PuzzleKind::under(Some(rules))
        } else {
            PuzzleKind::Toki
        };
        page.put(Tone::Heading, title.title()).plain(" · ").plain(setting)
    }

    fn figure(&self, place: usize) -> Option<Figure> {
        let game = self.game;
        let (label, tone, value) = match (place, game.rules().has_counts()) {
            (0, _) => ("Collected", Tone::Good, game.collected()),
            (1, _) => ("Remaining", Tone::Heading, game.remaining()),
            (2, _) => ("Spells left", Tone::Spell, game.spells()),
            (3, true) => ("Fokimons", Tone::Bad, game.living_fokimons()),
            (4, true) => ("Flags", Tone::Heading, game.flags().count()),
            _ => return None,
        };
        Some(Figure { label, tone, value })
    }

    fn write_figure(&self, page: &mut Page, place: usize) {
        if let Some(Figure { label, tone, value }) = self.figure(place) {
            let digits = if value < 10 { 1 } else { 2 };
            pad(pad(page.plain(label), label.len(), 13).show(tone, value), digits, 6);
        }
    }

    fn write_keys(
        &self,
        page: &mut Page,
        line: usize,
        column: usize,
        words: fn(Key) -> &'static str,
    ) {
        for &key in self.legend.chunks(2).nth(line).into_iter().flatten() {
            glyphs::write(page, key.glyph.chars());
            pad(
                page.plain(" ").plain(words(key)),
                key.glyph.chars().count() + 1 + words(key).len(),
                column,
            );
        }
    }
}

/// Adds spaces after something `width` wide, until it fills a `column`.
fn pad(page: &mut Page, width: usize, column: usize) -> &mut Page {
    page.plain(&SPACES[..column.saturating_sub(width).min(SPACES.len())])
}
