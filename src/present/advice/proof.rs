//! A proof in words, step by step, and on the map.

use crate::advice::toki::{Argument, Case, Catch, Count, Hint, Step, Ways};
use crate::model::toki::{Cast, Cell, CellSet, Facts, Game, SpellKind};
use crate::present::grid::{self, Overlay};
use crate::present::phrase::{counted, listed};
use crate::present::styled_text::{StyledText, Tone};

/// More cells than this are described, and left to the map.
const MOST_NAMED: usize = 8;

/// Tells `steps`, and draws them on the map of `game`. With no steps it writes nothing.
pub(super) fn write(out: &mut StyledText, game: &Game, steps: &[Step], target: Option<Cell>) {
    tell(out, steps);
    if !steps.is_empty() {
        grid::draw_proof(out, game, &marked(Overlay { target, ..Overlay::default() }, steps));
    }
}

/// The same for all that `hint` proves, with the way to the Tokimon that a cast reaches.
pub(super) fn write_hint(out: &mut StyledText, game: &Game, hint: &Hint) {
    let Some(catch) = hint.catch() else { return write(out, game, &hint.steps, hint.cell()) };
    tell(out, &hint.steps);
    let at = catch.cast.at;
    let overlay = marked(
        Overlay { target: Some(at), goal: Some(catch.tokimon), ..Overlay::default() },
        &hint.steps,
    );
    match &catch.ways {
        Ways::One(way) => grid::draw_proof(out, game, &Overlay { way, ..overlay }),
        Ways::Either(cases) => {
            let cases = cases.each_ref().map(|case| {
                let title = answer(at, case);
                out.put(Tone::Heading, &format!("{title}: ")).prose(&what_follows(case));
                let mut overlay = marked(Overlay { way: &case.way, ..overlay }, &case.steps);
                let told = if case.is_fokimon { &mut overlay.fokimons } else { &mut overlay.safe };
                *told = told.with(at);
                (title, overlay)
            });
            grid::draw_cases(out, game, &cases);
        }
    }
}

fn tell(out: &mut StyledText, steps: &[Step]) {
    for (number, step) in (1..).zip(steps) {
        if steps.len() > 1 {
            out.put(Tone::Heading, &format!("{number}.")).plain(" ");
        }
        out.prose(&why(step));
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

/// One step, in whole sentences.
pub(crate) fn why(step: &Step) -> String {
    match &step.argument {
        Argument::Met(count) => met(count, step),
        Argument::Full(count) => full(count, step),
        Argument::Overlap { pressing, filled, hidden } => overlap(pressing, filled, *hidden, step),
        Argument::Supposition { links, broken, against, round } => {
            supposition(links, broken, *against, *round, step)
        }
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

fn supposition(
    links: &[Step],
    broken: &Count,
    against: Option<Count>,
    round: CellSet,
    step: &Step,
) -> String {
    let then = |link| match why(link).split_once(' ') {
        Some(("With", rest)) => format!(" Then with {rest}"),
        _ => format!(" Then {}", why(link)),
    };
    let breach = match round.len() {
        _ if let Some(other) = against => {
            format!("need more Fokimons among {} than {} allows", cells(round), named(&other))
        }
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

/// `If C7 is safe`, for a reveal `at` that cell.
pub(crate) fn answer(at: Cell, case: &Case) -> String {
    format!("If {at} is {}", if case.is_fokimon { "a Fokimon" } else { "safe" })
}

/// All that follows from one answer to a reveal.
pub(super) fn what_follows(case: &Case) -> String {
    case.steps.iter().map(why).chain([way_of(case)]).collect::<Vec<_>>().join(" ")
}

pub(crate) fn way_of(case: &Case) -> String {
    let Some(Cast { spell, at }) = case.then else {
        return format!("You can then walk {}.", over(&case.way));
    };
    let Some(place) = case.way.iter().position(|&cell| cell == at) else {
        return format!("You can then reveal {at}, where either answer opens a way.");
    };
    let (before, after) = (&case.way[..place], &case.way[place + 1..]);
    let walks = [
        (!before.is_empty()).then(|| format!("walk over {}", listed(before, "and"))),
        Some(format!("{spell} {}{at}", if spell == SpellKind::Jump { "to " } else { "" })),
        (!after.is_empty()).then(|| format!("walk {}", over(after))),
    ];
    format!("You can then {}.", walks.into_iter().flatten().collect::<Vec<_>>().join(", then "))
}

/// What is left to say once the steps and the cases are told.
pub(super) fn conclusion(Catch { cast, tokimon, ways }: &Catch) -> String {
    let at = cast.at;
    match (ways, cast.spell) {
        (Ways::Either(_), _) => {
            format!("Either answer opens a way to the Tokimon at {tokimon}.")
        }
        (Ways::One(_), _) if at == *tokimon => {
            format!("The Tokimon at {at} is two from your ground.")
        }
        (Ways::One(way), spell) => {
            let cell = if spell == SpellKind::Kill { "a Fokimon" } else { "safe" };
            if way.last() != Some(tokimon) {
                return format!("{at} is {cell}, and from there your other spell wins.");
            }
            format!(
                "{at} is {cell}, and from there you can walk {}.",
                over(way.get(1..).unwrap_or_default())
            )
        }
    }
}

/// `over C6 and C7 to the Tokimon at C8`.
fn over(way: &[Cell]) -> String {
    match way {
        [] => String::new(),
        [tokimon] => format!("to the Tokimon at {tokimon}"),
        [cells @ .., tokimon] => {
            format!("over {} to the Tokimon at {tokimon}", listed(cells, "and"))
        }
    }
}

/// `B2's 1`.
pub(super) fn named(count: &Count) -> String {
    format!("{}'s {}", count.cell, count.count)
}

/// `A1, A2 and B1`.
fn cells(cells: CellSet) -> String {
    listed(cells.iter(), "and")
}

/// `the Fokimons at A1 and A2`.
fn fokimons_at(fokimons: CellSet) -> String {
    format!("the Fokimon{} at {}", if fokimons.len() == 1 { "" } else { "s" }, cells(fokimons))
}

/// `With A1 safe, `, to open a sentence, or nothing.
fn with_safe(needs: Facts) -> String {
    if needs.safe.is_empty() { String::new() } else { format!("With {} safe, ", cells(needs.safe)) }
}

/// `A1 and A2 are safe, and B1 is a Fokimon`.
fn stated(facts: Facts) -> String {
    let claims =
        [(facts.safe, "is safe", "are safe"), (facts.fokimons, "is a Fokimon", "are Fokimons")];
    let claim = |(set, one, many): (CellSet, &str, &str)| {
        let verb = if set.len() == 1 { one } else { many };
        (!set.is_empty()).then(|| format!("{} {verb}", cells(set)))
    };
    claims.into_iter().filter_map(claim).collect::<Vec<_>>().join(", and ")
}
