//! The Tokimon map in its frame, with a panel beside or below it.

mod glyphs;
pub(super) mod legend;

pub(super) use glyphs::Overlay;

use self::glyphs::Glyphs;
use self::legend::{Key, Legend};
use super::styled_text::{Role, StyledText, Tone};
use super::{puzzle, rules};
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
pub(super) fn draw(out: &mut StyledText, game: &Game, peek: Option<&Board>) {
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
    framed(out, &glyphs, &Panel { game, legend: &legend });
}

/// Draws what play has shown of `game`, with the cells of a proof marked.
pub(super) fn draw_proof(out: &mut StyledText, game: &Game, overlay: &Overlay) {
    let legend = if overlay.way.is_empty() { legend::PROOF } else { legend::CATCH };
    draw_marked(out, game, overlay, legend);
}

/// The same, with only the cells that a nudge points to.
pub(super) fn draw_nudge(out: &mut StyledText, game: &Game, overlay: &Overlay) {
    draw_marked(out, game, overlay, rules::words(game.rules()).nudge_legend);
}

fn draw_marked(out: &mut StyledText, game: &Game, overlay: &Overlay, legend: Legend) {
    let (glyphs, panel) = (Glyphs::proof(game, overlay), Panel { game, legend });
    out.as_role(Role::Picture, |out| framed(out, &glyphs, &panel));
}

/// Draws `game` once for each answer to a reveal, under its title: side by side if there is room.
pub(super) fn draw_cases(out: &mut StyledText, game: &Game, cases: [(String, Overlay); 2]) {
    let cases = cases.map(|(title, overlay)| (title, Glyphs::proof(game, &overlay)));
    let frame = if out.width() < 2 * FULL_WIDTH + GAP { &COMPACT } else { &FULL };
    let column = frame.numbers.len() + GAP;
    let abreast = if out.width() + GAP < 2 * column { 1 } else { 2 };
    out.as_role(Role::Picture, |out| {
        for cases in cases.chunks(abreast) {
            for (place, (title, _)) in cases.iter().enumerate() {
                out.pad_to(place * column + 2).put(Tone::Heading, title);
            }
            out.end_line();
            for line in 0..LINES {
                for (place, (_, glyphs)) in cases.iter().enumerate() {
                    frame.write_line(out.pad_to(place * column), glyphs, line);
                }
                out.end_line();
            }
        }
    });
}

fn framed(out: &mut StyledText, glyphs: &Glyphs, panel: &Panel) {
    let frame = if out.width() < FULL_WIDTH { &COMPACT } else { &FULL };
    for line in 0..LINES {
        panel.beside(frame.write_line(out, glyphs, line), line);
    }
    panel.below(out);
}

impl Frame {
    fn write_line<'p>(
        &self,
        out: &'p mut StyledText,
        glyphs: &Glyphs,
        line: usize,
    ) -> &'p mut StyledText {
        match line.checked_sub(2) {
            None if line == 0 => out.put(Tone::Heading, self.numbers),
            None => out.put(Tone::Faint, self.top),
            Some(Cell::SIDE..) => out.put(Tone::Faint, self.bottom),
            Some(row) => {
                out.letter(Tone::Heading, (b'A' + row as u8).into()).put(Tone::Faint, self.left);
                glyphs.write_row(out, row, self.is_compact);
                out.put(Tone::Faint, self.right)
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
    fn beside(&self, out: &mut StyledText, line: usize) {
        match out.width() {
            WIDE.. => self.wide_line(out.plain(&SPACES[..GAP]), line),
            SLIM.. => self.slim_line(out.plain(&SPACES[..GAP]), line),
            _ => {}
        }
        out.end_line();
    }

    /// Writes the panel as prose, if there was no room for it beside the map.
    fn below(&self, out: &mut StyledText) {
        if out.width() >= SLIM {
            return;
        }
        self.title(out).end_prose();
        let figures = (0..).map_while(|place| self.figure(place));
        let figures: Vec<_> =
            figures.map(|Figure { label, value, .. }| format!("{label} {value}")).collect();
        out.prose(&figures.join(", "));
        let keys = self.legend.iter();
        let keys: Vec<_> =
            keys.map(|key| format!("{}={}", key.glyph.replace(' ', ""), key.short)).collect();
        out.prose(&keys.join(", "));
    }

    fn wide_line(&self, out: &mut StyledText, line: usize) {
        match line {
            2 => _ = self.title(out),
            4..=6 => {
                self.write_figure(out, line - 4);
                self.write_figure(out, line - 1);
            }
            8.. => self.write_keys(out, line - 8, 15, |key| key.long),
            _ => {}
        }
    }

    fn slim_line(&self, out: &mut StyledText, line: usize) {
        // A long legend takes the blank line above it.
        let legend_start = LINES - self.legend.len().div_ceil(2).max(4);
        match line {
            0 => _ = self.name(out),
            1 => {
                _ = puzzle::write_origin(
                    out,
                    Some(self.game.rules()),
                    self.game.level(),
                    self.game.seed(),
                )
            }
            3..=7 => self.write_figure(out, line - 3),
            _ if line >= legend_start => {
                self.write_keys(out, line - legend_start, 10, |key| key.short)
            }
            _ => {}
        }
    }

    fn title<'p>(&self, out: &'p mut StyledText) -> &'p mut StyledText {
        puzzle::write_origin(
            self.name(out).plain(" · "),
            Some(self.game.rules()),
            self.game.level(),
            self.game.seed(),
        )
    }

    fn name<'p>(&self, out: &'p mut StyledText) -> &'p mut StyledText {
        let rules = self.game.rules();
        let setting = self.game.level().map_or(rules.into(), Into::into);
        let title = if self.game.level().is_some() {
            PuzzleKind::under(Some(rules))
        } else {
            PuzzleKind::Toki
        };
        out.put(Tone::Heading, title.title()).plain(" · ").plain(setting)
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

    fn write_figure(&self, out: &mut StyledText, place: usize) {
        if let Some(Figure { label, tone, value }) = self.figure(place) {
            let digits = if value < 10 { 1 } else { 2 };
            pad(pad(out.plain(label), label.len(), 13).show(tone, value), digits, 6);
        }
    }

    fn write_keys(
        &self,
        out: &mut StyledText,
        line: usize,
        column: usize,
        words: fn(Key) -> &'static str,
    ) {
        for &key in self.legend.chunks(2).nth(line).into_iter().flatten() {
            glyphs::write(out, key.glyph.chars());
            pad(
                out.plain(" ").plain(words(key)),
                key.glyph.chars().count() + 1 + words(key).len(),
                column,
            );
        }
    }
}

/// Adds spaces after something `width` wide, until it fills a `column`.
fn pad(out: &mut StyledText, width: usize, column: usize) -> &mut StyledText {
    out.plain(&SPACES[..column.saturating_sub(width).min(SPACES.len())])
}
