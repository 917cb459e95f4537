//! How a cast reaches a Tokimon, in words.

use super::why;
use crate::advice::toki::{Case, Catch, Ways};
use crate::model::toki::{Cell, SpellKind};
use crate::present::phrase::listed;

/// `If C7 is safe`.
pub(crate) fn supposition(at: Cell, is_fokimon: bool) -> String {
    format!("If {at} is {}", if is_fokimon { "a Fokimon" } else { "safe" })
}

/// All that follows from one answer to a reveal.
pub(crate) fn case(case: &Case) -> String {
    case.steps.iter().map(why).chain([way_of(case)]).collect::<Vec<_>>().join(" ")
}

pub(crate) fn way_of(case: &Case) -> String {
    format!("You can then walk {}.", over(&case.way))
}

/// Both cases of a reveal, each after its supposition. A jump or a kill has none.
pub(in crate::present) fn cases(catch: &Catch) -> Vec<String> {
    let Ways::Either { safe, fokimon } = &catch.ways else { return Vec::new() };
    let told = |(is_fokimon, answer)| {
        format!("{}: {}", supposition(catch.cast.at, is_fokimon), case(answer))
    };
    [(false, safe), (true, fokimon)].map(told).into()
}

/// What is left to say once the steps and the cases are told.
pub(in crate::present) fn conclusion(Catch { cast, tokimon, ways }: &Catch) -> String {
    let at = cast.at;
    match (ways, cast.spell) {
        (Ways::Either { .. }, _) => {
            format!("Either answer opens a way to the Tokimon at {tokimon}.")
        }
        (Ways::One(_), _) if at == *tokimon => {
            format!("The Tokimon at {at} is two from your ground.")
        }
        (Ways::One(way), spell) => {
            let cell = if spell == SpellKind::Kill { "a Fokimon" } else { "safe" };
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
