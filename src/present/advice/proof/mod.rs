//! A proof, step by step and on the map.

pub(crate) mod catch;
mod sentences;
pub(super) mod terms;

pub(crate) use sentences::why;

use crate::advice::toki::{Hint, Step, Ways};
use crate::model::toki::{Cell, Game};
use crate::present::grid::{self, Overlay};
use crate::present::page::Page;
use crate::present::span::Tone;

/// Tells `steps`, and draws them on the map of `game`. With no steps it writes nothing.
pub(super) fn write(page: &mut Page, game: &Game, steps: &[Step], target: Option<Cell>) {
    tell(page, steps);
    if !steps.is_empty() {
        grid::draw_proof(page, game, &marked(Overlay { target, ..Overlay::default() }, steps));
    }
}

/// The same for all that `hint` proves, with the way to the Tokimon that a cast reaches.
pub(super) fn write_hint(page: &mut Page, game: &Game, hint: &Hint) {
    let Some(catch) = hint.catch() else { return write(page, game, &hint.steps, hint.cell()) };
    tell(page, &hint.steps);
    let at = catch.cast.at;
    let overlay = marked(
        Overlay { target: Some(at), goal: Some(catch.tokimon), ..Overlay::default() },
        &hint.steps,
    );
    match &catch.ways {
        Ways::One(way) => grid::draw_proof(page, game, &Overlay { way, ..overlay }),
        Ways::Either { safe, fokimon } => {
            let cases = [(false, safe), (true, fokimon)].map(|(is_fokimon, case)| {
                let title = catch::supposition(at, is_fokimon);
                page.put(Tone::Heading, &format!("{title}: ")).prose(&catch::case(case));
                let mut overlay = marked(Overlay { way: &case.way, ..overlay }, &case.steps);
                let answer = if is_fokimon { &mut overlay.fokimons } else { &mut overlay.safe };
                *answer = answer.with(at);
                (title, overlay)
            });
            grid::draw_cases(page, game, cases);
        }
    }
}

fn tell(page: &mut Page, steps: &[Step]) {
    for (number, step) in (1..).zip(steps) {
        if steps.len() > 1 {
            page.put(Tone::Heading, &format!("{number}.")).plain(" ");
        }
        page.prose(&why(step));
    }
}

fn marked<'a>(overlay: Overlay<'a>, steps: &[Step]) -> Overlay<'a> {
    steps.iter().fold(overlay, |overlay, step| Overlay {
        counts: overlay.counts | step.from,
        safe: overlay.safe | step.proves.safe,
        fokimons: overlay.fokimons | step.proves.fokimons,
        ..overlay
    })
}
