//! A nudge for either game, in 40 words at most.

use super::hint;
use super::proof::named;
use crate::advice::onu::{self, Blunder, Danger};
use crate::advice::toki::{self, Count, Goal, Lead, WrongFlag};
use crate::model::toki::{CellSet, SpellKind};
use crate::present::grid::{self, Overlay};
use crate::present::narration::guide;
use crate::present::phrase::{counted, listed, percent};
use crate::present::styled_text::{StyledText, Tone};
use crate::session::{Nudge, Nudged, Session};

pub(in crate::present) fn write(out: &mut StyledText, nudge: &Nudge, session: &Session) {
    if let (Nudged::Toki(nudge), Some(game)) = (&nudge.0, session.toki()) {
        let counts: CellSet = nudge.counts().into_iter().collect();
        let overlay = Overlay { counts, goal: nudge.tokimon(), ..Overlay::default() };
        if !counts.is_empty() || overlay.goal.is_some() {
            grid::draw_nudge(out, game, &overlay);
        }
    }
    let words = words(nudge, session, out.audience.at_keyboard);
    out.put(Tone::Heading, "Nudge: ").say_in(nudge.game(), &words).end_prose();
    if out.audience.at_keyboard {
        guide(out, "That counts as a hint. Still stuck? `h` now names the move.");
    }
}

/// All its words, with the line for any way back.
pub(crate) fn words(nudge: &Nudge, session: &Session, at_keyboard: bool) -> String {
    let (why, way_back) = match nudge.0 {
        Nudged::Toki(ref nudge) => (for_toki(nudge), None),
        Nudged::Back(moves) => (hint::miscast(moves, session), Some(moves)),
        Nudged::Onu(nudge @ onu::Nudge::Lost(Some(it))) => {
            (for_onu(nudge, session), Some(it.moves_back))
        }
        Nudged::Onu(nudge) => (for_onu(nudge, session), None),
    };
    let Some(moves) = way_back else { return why };
    let each = if moves > 1 && !at_keyboard { " for each" } else { "" };
    format!("{why} Use `{}`{each}.", hint::undo(moves, at_keyboard))
}

fn for_toki(nudge: &toki::Nudge) -> String {
    let lead = lead(&nudge.lead);
    match nudge.goal {
        _ if let Some(WrongFlag::At(at)) = nudge.wrong_flag => {
            format!("{} {lead}", hint::wrong_flag(at))
        }
        _ if nudge.wrong_flag.is_some() => format!("One of your flags is wrong. {lead}"),
        Some(Goal { tokimon, spell: Some(spell), is_at_lock }) => {
            let when = if is_at_lock { "" } else { " already" };
            let aim = match spell {
                SpellKind::Jump if nudge.lead == Lead::Distance => "",
                SpellKind::Jump => " Find a safe landing.",
                SpellKind::Kill => " Find what bars the way.",
                SpellKind::Reveal => " Ask about a cell where either answer opens a way.",
            };
            format!("A spell can{when} reach the Tokimon at {tokimon}.{aim} {lead}")
        }
        Some(Goal { tokimon, .. }) => {
            format!("{lead} Or find a spell that reaches the Tokimon at {tokimon}.")
        }
        None if nudge.goes_on => format!("{lead} Flag what you find, and read on from there."),
        None => lead,
    }
}

fn lead(lead: &Lead) -> String {
    let names = |counts: &[Count]| listed(counts.iter().map(named), "and");
    match lead {
        Lead::Luck => "Under classic rules there is nothing to deduce: each unknown cell is as risky as the next.".to_owned(),
        Lead::AnyStart { is_safe: true } => "Start anywhere: your first cell is safe.".to_owned(),
        Lead::AnyStart { is_safe: false } => "There is nothing to go on until you start.".to_owned(),
        Lead::Shown => "You need no proof yet: a cell that is sure to be safe is on show.".to_owned(),
        Lead::Zero(cell) => format!("Look at {cell}, which counts 0. What can be round it?"),
        Lead::Met(count) => format!("Look at {}. Have you found all that it counts?", named(count)),
        Lead::Full(count) => format!("Look at {}. How many cells could still hide what it counts?", named(count)),
        Lead::Overlap(counts) => format!("Compare {}. How many Fokimons hide in the cells that both touch?", names(counts)),
        Lead::Supposition(counts) => match &counts[..] {
            [first, broken] => format!("Suppose a cell by {} is a Fokimon, or safe. Can {} still be met?", named(first), named(broken)),
            _ => format!("Suppose a nearby cell is a Fokimon, or safe. Can {} still be met?", names(counts)),
        },
        Lead::Total(counts) if counts.is_empty() => "Compare the Fokimons that are alive with those that you have found.".to_owned(),
        Lead::Total(counts) => format!("Add up what counts such as {} need. How many Fokimons are alive?", names(counts)),
        Lead::Listing(counts) if counts.is_empty() => "List the ways to place the Fokimons that are left.".to_owned(),
        Lead::Listing(counts) => format!("List the ways to meet {} and the counts nearby. Where do all agree?", names(counts)),
        Lead::Cases(cells) => format!("The count at {} will then help.", listed(cells, "or")),
        Lead::Fork(cells) => format!("Look at {}. Take each way to place the Fokimons there, and see what it makes safe.", listed(cells, "and")),
        Lead::Distance => "How far is it from your ground?".to_owned(),
        Lead::Nothing => "The counts prove nothing that leads on. What is left is a spell, or luck.".to_owned(),
    }
}

fn for_onu(nudge: onu::Nudge, session: &Session) -> String {
    let is_held = |card| session.onu().is_some_and(|game| game.hand().any(|held| held == card));
    match nudge {
        onu::Nudge::Chance(0.0) => hint::HOPELESS.to_owned(),
        onu::Nudge::Chance(chance) => {
            format!("With best play you win {} of the time.", percent(chance))
        }
        onu::Nudge::Lost(None) => "This game cannot be won, and never could.".to_owned(),
        onu::Nudge::Lost(Some(Blunder { turn, card, moves_back })) => format!(
            "This game can no longer be won. {card} on turn {turn} lost it, so take back {}.",
            counted(moves_back, "move")
        ),
        onu::Nudge::Winnable { choices: 1, .. } => {
            "You can still win, and only one card goes.".to_owned()
        }
        onu::Nudge::Winnable { danger: None, .. } => {
            "You can still win, and no card that goes would spoil that.".to_owned()
        }
        onu::Nudge::Winnable { choices, losers, danger: Some(danger) } => {
            let verb = if losers == 1 { "loses" } else { "lose" };
            let danger = match danger {
                Danger::DrawTwos => "draw-twos take the whole deck. Count what they draw",
                Danger::Stuck => "nothing goes on your card, and you draw the whole deck",
                Danger::Stranded(Some(card)) if is_held(card) => {
                    &format!("{card} gets stranded, with no partner left")
                }
                Danger::Stranded(Some(card)) => {
                    &format!("you draw {card} and it gets stranded, with no partner left")
                }
                Danger::Stranded(None) => "a card gets stranded, with no partner left",
                Danger::Split => "your cards fall into groups that share no colour or number",
            };
            format!(
                "You can still win, but {losers} of the {choices} cards that go {verb}. The danger is that {danger}."
            )
        }
    }
}
