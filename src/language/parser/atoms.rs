//! The values that commands take: cells, directions, cards and numbers.

use std::num::IntErrorKind;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map_opt, not, value};
use nom::multi::{many_till, many0};
use nom::sequence::preceded;

use super::words::{Parsed, end, keyword, need, sign, word};
use crate::language::{Bare, Expected};
use crate::model::onu::{Card, Colour, Kind, Pick};
use crate::model::toki::{Cell, Direction};

pub(super) fn cell(input: &str) -> Parsed<'_, Cell> {
    map_opt(word, Cell::named).parse(input)
}

/// The direction that `word` names, by its key or in full.
pub(super) fn direction(word: &str) -> Option<Direction> {
    match word.as_bytes() {
        &[key] => Direction::keyed(key),
        _ => Direction::ALL.into_iter().find(|way| way.name().eq_ignore_ascii_case(word)),
    }
}

/// A whole number. One too large to hold is out of every range just the same.
pub(super) fn number(input: &str) -> Parsed<'_, i64> {
    let read = |word: &str| match word.parse::<i64>().map_err(|error| *error.kind()) {
        Ok(number) => Some(number),
        // Overflow is reported before a stray letter further on would be.
        Err(_) if !word.bytes().skip(1).all(|byte| byte.is_ascii_digit()) => None,
        Err(IntErrorKind::PosOverflow) => Some(i64::MAX),
        Err(IntErrorKind::NegOverflow) => Some(i64::MIN),
        Err(_) => None,
    };
    map_opt(word, read).parse(input)
}

/// `R3` and `R+2`, or `red 3` and `red draw two`.
pub(super) fn card(input: &str) -> Parsed<'_, Card> {
    alt((map_opt(word, Card::named), card_in_words)).parse(input)
}

fn card_in_words(input: &str) -> Parsed<'_, Card> {
    let colour = map_opt(word, |word| {
        Colour::ALL.into_iter().find(|colour| colour.name().eq_ignore_ascii_case(word))
    });
    (colour, need(Expected::Kind, kind)).map(|(colour, kind)| Card::new(colour, kind)).parse(input)
}

fn kind(input: &str) -> Parsed<'_, Kind> {
    let two = need(Expected::Two, alt((keyword("two"), keyword("2"))));
    let draw_two = alt((preceded((keyword("draw"), not(end)), two), keyword("draw-two")));
    alt((map_opt(word, Kind::named), value(Kind::DrawTwo, draw_two))).parse(input)
}

pub(super) fn pick(input: &str) -> Parsed<'_, Pick> {
    alt((number.map(Pick::Place), card.map(Pick::Card))).parse(input)
}

pub(super) fn bare(input: &str) -> Parsed<'_, Bare> {
    let both = |word| Some(Bare::CellOrCard(Cell::named(word)?, Card::named(word)?));
    alt((
        map_opt(word, direction).map(Bare::Step),
        map_opt(word, both),
        cell.map(Bare::Cell),
        card_in_words.map(Bare::CardInWords),
        pick.map(Bare::Pick),
    ))
    .parse(input)
}

pub(super) fn cells(input: &str) -> Parsed<'_, Vec<Cell>> {
    list(input, Expected::Cell, cell)
}

pub(super) fn cells_to_the_end(input: &str) -> Parsed<'_, Vec<Cell>> {
    list_to_the_end(input, Expected::Cell, cell)
}

pub(super) fn cards(input: &str) -> Parsed<'_, Vec<Card>> {
    list(input, Expected::Card, card)
}

/// One `item` or more, with commas. After a comma, one must follow.
fn list<T>(input: &str, expected: Expected, item: fn(&str) -> Parsed<'_, T>) -> Parsed<'_, Vec<T>> {
    (item, many0(preceded(sign(','), need(expected, item))))
        .map(|(first, others)| std::iter::once(first).chain(others).collect())
        .parse(input)
}

/// The same, up to the end of the line. Blanks will do for commas.
pub(super) fn list_to_the_end<T>(
    input: &str,
    expected: Expected,
    item: fn(&str) -> Parsed<'_, T>,
) -> Parsed<'_, Vec<T>> {
    let some = || need(expected, move |input| list(input, expected, item));
    (some(), many_till(some(), end))
        .map(|(first, (others, ()))| {
            first.into_iter().chain(others.into_iter().flatten()).collect()
        })
        .parse(input)
}
