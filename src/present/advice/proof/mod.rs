//! A proof, step by step and on the map.

mod sentences;
mod terms;

pub(crate) use sentences::why;

use crate::advice::toki::Step;
use crate::model::toki::{Cell, Game};
use crate::present::grid::{self, Overlay};
use crate::present::page::Page;
use crate::present::span::Tone;

/// Tells `steps`, and draws them on the map of `game`. With no steps it writes nothing.
pub(super) fn write(page: &mut Page, game: &Game, steps: &[Step], target: Option<Cell>) {
    let mut overlay = Overlay { target, ..Overlay::default() };
    for (number, step) in (1..).zip(steps) {
        if steps.len() > 1 {
            page.put(Tone::Heading, &format!("{number}.")).plain(" ");
        }
        page.prose(&why(step));
        overlay.counts = overlay.counts | step.from;
        overlay.safe = overlay.safe | step.proves.safe;
        overlay.fokimons = overlay.fokimons | step.proves.fokimons;
    }
    if !steps.is_empty() {
        grid::draw_proof(page, game, &overlay);
    }
}
