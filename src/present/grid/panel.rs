//! The title, the figures and the legend that go with the map.

use super::legend::{Key, Legend};
use super::{LINES, glyphs};
use crate::model::PuzzleKind;
use crate::model::toki::Game;
use crate::present::page::Page;
use crate::present::puzzle;
use crate::present::span::Tone;

/// The least widths at which a panel stands beside the map.
const WIDE: usize = 74;
const SLIM: usize = 60;
const GAP: &str = "   ";
const SPACES: &str = "               ";

pub(super) struct Panel<'a> {
    pub(super) game: &'a Game,
    pub(super) legend: Legend<'a>,
}

struct Figure {
    label: &'static str,
    tone: Tone,
    value: usize,
}

impl Panel<'_> {
    /// Ends the map's line of this number with the panel's, if there is room.
    pub(super) fn beside(&self, page: &mut Page, line: usize) {
        match page.width() {
            WIDE.. => self.wide_line(page.plain(GAP), line),
            SLIM.. => self.slim_line(page.plain(GAP), line),
            _ => {}
        }
        page.end_line();
    }

    /// Writes the panel as prose, if there was no room for it beside the map.
    pub(super) fn below(&self, page: &mut Page) {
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
            1 => {
                _ = puzzle::write_origin(
                    page,
                    Some(self.game.rules()),
                    self.game.level(),
                    self.game.seed(),
                )
            }
            3..=7 => self.write_figure(page, line - 3),
            _ if line >= legend_start => {
                self.write_keys(page, line - legend_start, 10, |key| key.short)
            }
            _ => {}
        }
    }

    fn title<'p>(&self, page: &'p mut Page) -> &'p mut Page {
        puzzle::write_origin(
            self.name(page).plain(" · "),
            Some(self.game.rules()),
            self.game.level(),
            self.game.seed(),
        )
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
