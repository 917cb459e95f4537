//! The Tokimon map in its frame, with a panel beside or below it.

mod glyphs;
pub(super) mod legend;

pub(super) use glyphs::Overlay;

use self::glyphs::Glyphs;
use self::legend::{Key, Legend};
use super::styled_text::{Role, StyledText, Tone};
use super::{puzzle, rules};
use crate::model::toki::{Board, Cell, Game, Impasse};
use crate::model::{PuzzleKind, Status};

/// The frame at one of two sizes. Its strings are those of a whole grid, to be cut for a lock.
struct Frame {
    /// How many columns a cell takes, and how many lie between a side of the frame and the cells.
    cell: usize,
    margin: usize,
    numbers: &'static str,
}

const FULL: Frame = Frame { cell: 3, margin: 1, numbers: "     1  2  3  4  5  6  7  8  9  10  " };
const COMPACT: Frame = Frame { cell: 2, margin: 0, numbers: "   1 2 3 4 5 6 7 8 910" };
const RULE: &str = "────────────────────────────────";
/// The lines of a whole grid: the rows, the frame and the numbers.
const LINES: usize = Cell::SIDE + 3;
/// The fewest that the panel of a lock needs.
const LINES_OF_A_LOCK: usize = 8;
const GAP: usize = 3;
/// The least widths at which a panel stands beside the map.
const WIDE: usize = 74;
const SLIM: usize = 60;
const SPACES: &str = "                  ";

/// Draws `game` as its player sees it, or the whole board that cheat mode lets them `peek` at.
pub(super) fn draw(out: &mut StyledText, game: &Game, peek: Option<&Board>) {
    let words = rules::words(game.rules());
    let final_legend = || (words.final_legend)(game);
    let (glyphs, legend) = match (game.board().filter(|_| game.status().is_over()), game.lock()) {
        (_, Some(lock)) if game.status() == Status::Won && lock.ways.len() > 1 => {
            let titled = |way| (rules::lock::answers(way).collect(), Glyphs::new(way, &way.map()));
            return abreast(out, &lock.ways.iter().map(titled).collect::<Vec<_>>());
        }
        _ if let Some(it) = game.stranding() => {
            (Glyphs::stuck(game, it.impasse), final_legend().to_vec())
        }
        (Some(board), _) if game.rules().has_counts() => {
            (Glyphs::finished(game, board), legend::with_flags(final_legend(), game, board))
        }
        _ => {
            let notes = game.notes().next().map(|_| legend::NOTES).into_iter().flatten();
            let legend = words.legend.iter().copied().chain(notes).collect();
            (Glyphs::new(game, &peek.map_or_else(|| game.map(), Board::map)), legend)
        }
    };
    framed(out, &glyphs, &Panel { game, legend: &legend });
}

/// Draws `game` with the `impasse` that it leads to.
pub(super) fn draw_impasse(out: &mut StyledText, game: &Game, impasse: Impasse) {
    let legend = if game.lock().is_some() { legend::LOCK_IMPASSE } else { legend::IMPASSE };
    picture(out, game, Glyphs::stuck(game, impasse), legend);
}

/// Draws what play has shown of `game`, with the cells of a proof marked.
pub(super) fn draw_proof(out: &mut StyledText, game: &Game, overlay: &Overlay) {
    let legend = if overlay.way.is_empty() { legend::PROOF } else { legend::CATCH };
    picture(out, game, Glyphs::proof(game, overlay), legend);
}

/// The same, with only the cells that a nudge points to.
pub(super) fn draw_nudge(out: &mut StyledText, game: &Game, overlay: &Overlay) {
    picture(out, game, Glyphs::proof(game, overlay), rules::words(game.rules()).nudge_legend);
}

fn picture(out: &mut StyledText, game: &Game, glyphs: Glyphs, legend: Legend) {
    out.as_role(Role::Picture, |out| framed(out, &glyphs, &Panel { game, legend }));
}

/// Draws `game` once for each answer to a reveal, under its title.
pub(super) fn draw_cases(out: &mut StyledText, game: &Game, cases: &[(String, Overlay); 2]) {
    let maps = cases.each_ref().map(|(title, it)| (vec![title.clone()], Glyphs::proof(game, it)));
    out.as_role(Role::Picture, |out| abreast(out, &maps));
}

/// Draws maps of one size, each under the lines of its title, side by side where there is room.
fn abreast(out: &mut StyledText, maps: &[(Vec<String>, Glyphs)]) {
    let Some((_, first)) = maps.first() else { return };
    let title = maps.iter().flat_map(|(title, _)| title).map(|line| line.len() + 2).max();
    let column = |frame: &Frame| frame.width(first).max(title.unwrap_or(0)) + GAP;
    let frame = if out.width() + GAP < maps.len() * column(&FULL) { &COMPACT } else { &FULL };
    for maps in maps.chunks(((out.width() + GAP) / column(frame)).max(1)) {
        for line in 0..maps.iter().map(|(title, _)| title.len()).max().unwrap_or(0) {
            for (place, (title, _)) in maps.iter().enumerate() {
                let words = title.get(line).map_or("", String::as_str);
                out.pad_to(place * column(frame) + 2).put(Tone::Heading, words);
            }
            out.end_line();
        }
        for line in 0..first.corner.row() + 4 {
            for (place, (_, glyphs)) in maps.iter().enumerate() {
                frame.write_line(out.pad_to(place * column(frame)), glyphs, line);
            }
            out.end_line();
        }
    }
}

fn framed(out: &mut StyledText, glyphs: &Glyphs, panel: &Panel) {
    let frame = if out.width() < FULL.width(glyphs) { &COMPACT } else { &FULL };
    let panel_lines = if out.width() < SLIM { 0 } else { LINES_OF_A_LOCK };
    for line in 0..panel_lines.max(glyphs.corner.row() + 4) {
        panel.beside(frame.write_line(out, glyphs, line), line, frame.width(glyphs));
    }
    panel.below(out);
}

impl Frame {
    /// The columns between its two sides.
    fn inside(&self, glyphs: &Glyphs) -> usize {
        self.cell * (glyphs.corner.column() + 1) + 2 * self.margin
    }

    fn width(&self, glyphs: &Glyphs) -> usize {
        self.inside(glyphs) + self.margin + 3
    }

    fn write_line<'p>(
        &self,
        out: &'p mut StyledText,
        glyphs: &Glyphs,
        line: usize,
    ) -> &'p mut StyledText {
        let (margin, inside) = (&SPACES[..self.margin], self.inside(glyphs));
        let mut border = |left, right| {
            let parts = [&SPACES[..=self.margin], left, &RULE[..inside * '─'.len_utf8()], right];
            parts.iter().for_each(|part| _ = out.put(Tone::Faint, part));
        };
        match line.checked_sub(2) {
            None if line == 0 => {
                let end = if glyphs.corner == Cell::LAST { self.numbers.len() } else { inside + 2 };
                out.put(Tone::Heading, &self.numbers[..end]);
            }
            None => border("┌", "┐"),
            Some(row) if row == glyphs.corner.row() + 1 => border("└", "┘"),
            Some(row) if row > glyphs.corner.row() => {}
            Some(row) => {
                out.letter(Tone::Heading, (b'A' + row as u8).into());
                out.put(Tone::Faint, margin).put(Tone::Faint, "│").put(Tone::Faint, margin);
                glyphs.write_row(out, row, self.margin == 0);
                out.put(Tone::Faint, margin).put(Tone::Faint, "│");
            }
        }
        out
    }
}

/// The title, the figures and the legend that go with the map.
struct Panel<'a> {
    game: &'a Game,
    legend: &'a [Key],
}

impl Panel<'_> {
    /// Ends the map's line of this number with the panel's, if there is room.
    fn beside(&self, out: &mut StyledText, line: usize, map_width: usize) {
        match out.width() {
            SLIM.. if self.game.lock().is_some() => {
                self.lock_line(out.pad_to(map_width + GAP), line)
            }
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
        let figures: Vec<_> = figures.map(|(label, _, value)| format!("{label} {value}")).collect();
        out.prose(&figures.join(", "));
        let keys = self.legend.iter();
        let keys: Vec<_> =
            keys.map(|key| format!("{}={}", key.glyph.replace(' ', ""), key.short)).collect();
        out.prose(&keys.join(", "));
    }

    fn lock_line(&self, out: &mut StyledText, line: usize) {
        let legend_start = LINES_OF_A_LOCK - self.legend.len().div_ceil(2).max(4);
        match line {
            1 => _ = self.title(out),
            2 => {
                self.write_figure(out, 0);
                let answers: Vec<_> = rules::lock::answers(self.game).collect();
                out.put(Tone::Spell, &answers.join(", "));
            }
            _ if line < legend_start => {}
            _ if out.width() < WIDE => {
                self.write_keys(out, line - legend_start, 14, |key| key.short)
            }
            _ => self.write_keys(out, line - legend_start, 18, |key| key.long),
        }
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
            1 => _ = self.origin(out),
            3..=7 => self.write_figure(out, line - 3),
            _ if line >= legend_start => {
                self.write_keys(out, line - legend_start, 10, |key| key.short)
            }
            _ => {}
        }
    }

    fn title<'p>(&self, out: &'p mut StyledText) -> &'p mut StyledText {
        self.origin(self.name(out).plain(" · "))
    }

    fn origin<'p>(&self, out: &'p mut StyledText) -> &'p mut StyledText {
        puzzle::write_origin(out, Some(self.game.rules()), self.game.level(), self.game.seed())
    }

    fn name<'p>(&self, out: &'p mut StyledText) -> &'p mut StyledText {
        let (kind, setting) = match self.game.level() {
            Some(level) => (PuzzleKind::under(Some(self.game.rules())), level.into()),
            None => (PuzzleKind::Toki, self.game.rules().into()),
        };
        out.put(Tone::Heading, kind.title()).plain(" · ").plain(setting)
    }

    /// The label, the tone and the value of the figure in this `place`.
    fn figure(&self, place: usize) -> Option<(&'static str, Tone, usize)> {
        let game = self.game;
        Some(match (place, game.rules().has_counts()) {
            (0, _) if game.lock().is_some() => ("Spells left", Tone::Spell, game.spells()),
            _ if game.lock().is_some() => return None,
            (0, _) => ("Collected", Tone::Good, game.collected()),
            (1, _) => ("Remaining", Tone::Heading, game.remaining()),
            (2, _) => ("Spells left", Tone::Spell, game.spells()),
            (3, true) => ("Fokimons", Tone::Bad, game.living_fokimons()?),
            (4, true) => ("Flags", Tone::Heading, game.flags().count()),
            _ => return None,
        })
    }

    fn write_figure(&self, out: &mut StyledText, place: usize) {
        if let Some((label, tone, value)) = self.figure(place) {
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
            let width = key.glyph.chars().count() + 1 + words(key).len();
            pad(out.plain(" ").plain(words(key)), width, column);
        }
    }
}

/// Adds spaces after something `width` wide, until it fills a `column`.
fn pad(out: &mut StyledText, width: usize, column: usize) -> &mut StyledText {
    out.plain(&SPACES[..column.saturating_sub(width).min(SPACES.len())])
}
