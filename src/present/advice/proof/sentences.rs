//! Each kind of argument, in words.

use super::terms::{cells, fokimons_at, named, stated, with_safe};
use crate::advice::toki::{Argument, Count, Facts, Step};
use crate::model::toki::CellSet;
use crate::present::phrase::{counted, listed};

/// More cells than this are described, and left to the map.
const MOST_NAMED: usize = 8;

/// One step, in whole sentences.
pub(crate) fn why(step: &Step) -> String {
    match &step.argument {
        Argument::Met(count) => met(count, step),
        Argument::Full(count) => full(count, step),
        Argument::Overlap { pressing, filled, hidden } => overlap(pressing, filled, *hidden, step),
        Argument::Supposition { links, broken, round } => supposition(links, broken, *round, step),
        Argument::Total { living, counts } => total(*living, counts, step),
        Argument::Exhaustion { living, counts } => exhaustion(*living, counts, step),
    }
}

fn met(count: &Count, step: &Step) -> String {
    let so = stated(step.proves);
    match count.count {
        0 => format!("{} shows 0, so {so}.", count.cell),
        _ => format!("{} is met by {}, so {so}.", named(count), fokimons_at(step.needs.fokimons)),
    }
}

fn full(count: &Count, step: &Step) -> String {
    let (name, room) = (named(count), count.unknown - step.needs.safe);
    let cramped = if step.needs.safe.is_empty() {
        format!("{name} touches only {}", counted(room.len(), "unknown cell"))
    } else {
        format!("{}{name} has only {} left", with_safe(step.needs), counted(room.len(), "cell"))
    };
    // Some of the room may have been proved already, and is then not claimed again.
    let which =
        if room == step.proves.fokimons { String::new() } else { format!(" ({})", cells(room)) };
    format!("{cramped}{which}, so {}.", stated(step.proves))
}

fn overlap(pressing: &Count, filled: &Count, hidden: usize, step: &Step) -> String {
    let Step { needs, proves, .. } = *step;
    let (shared, own) =
        (pressing.unknown & filled.unknown, pressing.unknown - filled.unknown - needs.safe);
    let among = format!("{} among {}", counted(hidden, "Fokimon"), cells(shared));
    let (presses, is_filled) = (with_safe(needs) + &named(pressing), named(filled));
    let known = (!needs.fokimons.is_empty()).then(|| fokimons_at(needs.fokimons));
    let (safe, fokimons) =
        (stated(Facts::safe(proves.safe)), stated(Facts::fokimons(proves.fokimons)));
    if proves.safe.is_empty() {
        let has = known.map_or_else(String::new, |known| format!("has {known}, so it "));
        let rest = format!("needs {} more, and has only {} left", own.len(), cells(own));
        return format!(
            "{is_filled} {has}allows at most {among}. {presses} {rest}, so {fokimons}."
        );
    }
    let need = match own.len() {
        0 => among,
        1 => format!("at least {among}, as its only other cell is {}", cells(own)),
        _ => format!("at least {among}, as its only other cells are {}", cells(own)),
    };
    let that = known.map_or_else(|| "That".to_owned(), |known| format!("With {known}, that"));
    let mut words = format!("{presses} needs {need}. {that} meets {is_filled}, so {safe}.");
    if !proves.fokimons.is_empty() {
        words += &format!(" {} allows no more, so {fokimons}.", filled.cell);
    }
    words
}

fn supposition(links: &[Step], broken: &Count, round: CellSet, step: &Step) -> String {
    let then = |link| match why(link).split_once(' ') {
        Some(("With", rest)) => format!(" Then with {rest}"),
        _ => format!(" Then {}", why(link)),
    };
    let breach = match round.len() {
        0 => "have no cell left for a Fokimon".to_owned(),
        left if left < broken.count => format!("have only {} left", cells(round)),
        many => format!("touch {}, at {}", counted(many, "Fokimon"), cells(round)),
    };
    format!(
        "Suppose {}.{} But {} would {breach}. So {}.",
        stated(step.proves.opposite()),
        links.iter().map(then).collect::<String>(),
        named(broken),
        stated(step.proves)
    )
}

fn total(living: usize, counts: &[Count], step: &Step) -> String {
    let found = step.needs.fokimons;
    let so = match (step.proves.safe.len(), counts) {
        (..=MOST_NAMED, _) => stated(step.proves),
        (_, []) => "every other cell is safe".to_owned(),
        (_, [count]) => format!("each undecided cell that {} does not touch is safe", count.cell),
        _ => "each undecided cell that they do not touch is safe".to_owned(),
    };
    match (living, counts) {
        (0, _) => "No Fokimon is left, so every cell is safe.".to_owned(),
        (1, []) => format!("The only living Fokimon is at {}, so {so}.", cells(found)),
        (1, [count]) => format!("{} takes the only living Fokimon, so {so}.", named(count)),
        (_, []) => format!("All {living} living Fokimons are found, so {so}."),
        _ => format!("Only {living} Fokimons are alive. {} So {so}.", shares(counts, step.needs)),
    }
}

/// `With 2 found, B2 needs 1 more and E5 needs 2 more, and they can share none.`
fn shares(counts: &[Count], known: Facts) -> String {
    let (with, more) = match known.fokimons.len() {
        0 => (String::new(), ""),
        found => (format!("With {found} found, "), " more"),
    };
    let share = |count: &Count| format!("{} needs {}{more}", count.cell, count.hidden(known));
    let apart = if counts.len() > 1 { ", and they can share none" } else { "" };
    format!("{with}{}{apart}.", listed(counts.iter().map(share), "and"))
}

fn exhaustion(living: Option<usize>, counts: &[Count], step: &Step) -> String {
    let list = if step.needs.cells().is_empty() { "List" } else { "With what is proved, list" };
    let meet = match counts.len() {
        0 => "fill the undecided cells".to_owned(),
        1..=MOST_NAMED => format!("meet {}", listed(counts.iter().map(named), "and")),
        many => format!("meet the {many} counts at {}", cells(step.from)),
    };
    let in_all = living
        .map_or_else(String::new, |living| format!(" with {} in all", counted(living, "Fokimon")));
    let which = if step.proves.safe.is_empty() { "each" } else { "none" };
    let (cell, so) = (cells(step.proves.cells()), stated(step.proves));
    format!("{list} the ways to {meet}{in_all}: {which} puts a Fokimon on {cell}. So {so}.")
}
