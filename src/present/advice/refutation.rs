//! Why a card loses, in sentences that can be checked against the cards.

use crate::advice::onu::{DeadEnd, Line, Refutation};
use crate::language::Spaces;
use crate::model::onu::Card;
use crate::present::phrase::{counted, listed};

/// Three lines of a screen, less an indent.
const ROOM: (usize, usize) = (3, 78);

/// All its lines if they fit, and otherwise the main one.
pub(crate) fn why(Refutation { card, main, others }: &Refutation) -> String {
    let end = dead_end(&main.end);
    let several = || {
        format!("{card} loses. Main line, one of several: {}, and then {end}.", Spaces(&main.cards))
    };
    let fits = |words: &String| textwrap::wrap(words, ROOM.1).len() <= ROOM.0;
    match (others.as_deref(), &main.cards[1..]) {
        (Some([]), []) => format!("{card} loses: after it, {end}."),
        (Some([]), forced) => {
            format!("{card} loses. It forces {}, and then {end}.", listed(forced, "and"))
        }
        (Some(others), _) => {
            let lines = [std::slice::from_ref(main), others].concat();
            Some(each_way(*card, &lines)).filter(fits).unwrap_or_else(several)
        }
        (None, _) => several(),
    }
}

fn each_way(card: Card, lines: &[Line]) -> String {
    let mut words = match lines.len() {
        2 => format!("{card} loses either way."),
        _ => format!("{card} loses in each of several ways."),
    };
    for alike in lines.chunk_by(|one, next| one.end == next.end) {
        let plays = listed(alike.iter().map(|line| Spaces(&line.cards)), "or");
        words += &format!(" After {plays}: {}.", dead_end(&alike[0].end));
    }
    words
}

/// The end of a sentence.
pub(super) fn dead_end(end: &DeadEnd) -> String {
    let but = |last: &Option<Card>| {
        last.map_or_else(String::new, |last| {
            format!(" (not counting {last}, the deck's last card)")
        })
    };
    match end {
        DeadEnd::Emptied { top } => format!("{top} draws the last of the deck"),
        DeadEnd::Stuck { top, last } => {
            format!("nothing that is left goes on {top}{}, so you draw the whole deck", but(last))
        }
        DeadEnd::DrawTwos { held, drawn, deck } => {
            let has = |cards: &[Card]| if cards.len() == 1 { "has" } else { "have" };
            let more = match listed(drawn, "and") {
                none if none.is_empty() => none,
                cards => format!(", as {} {cards} once drawn", has(drawn)),
            };
            format!(
                "{} still {} to be played{more}, which would draw the whole deck ({} by then)",
                listed(held, "and"),
                has(held),
                counted(*deck, "card")
            )
        }
        DeadEnd::Stranded { card, last } => {
            format!("{card} can no longer go on anything that is left{}", but(last))
        }
        DeadEnd::Partnerless { card, last } => {
            format!(
                "{card} has no partner left: it goes now or never, and nothing can follow it{}",
                but(last)
            )
        }
        DeadEnd::Split { group, last } => format!(
            "the unplayed cards fall into groups: {} share no colour or number with the rest{}",
            listed(group, "and"),
            but(last)
        ),
    }
}
