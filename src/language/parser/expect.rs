//! The rule for `expect`: a key or a cell, any comparison, and a value.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, take_while1};
use nom::combinator::{map_opt, opt, value};
use nom::sequence::preceded;
use strum::VariantArray;

use super::atoms::{card, cards, cell, cells_to_the_end, number};
use super::words::{Parsed, between, blanks, fail, keyword, named, need, owned_by};
use crate::language::{
    CellState, Comparison, Expectation, Expected, Key, Problem, Value, Verb, is_blank,
};
use crate::model::GameKind;
use crate::model::toki::Cell;

const SIGNS: &str = "<>!=";

pub(in crate::language) fn expect(input: &str, prefix: Option<GameKind>) -> Parsed<'_, Verb> {
    if let Ok((rest, cell)) = map_opt(before_sign, Cell::named).parse(input) {
        owned_by(Some(GameKind::Toki), prefix, between(input, rest))?;
        let (rest, comparison) = comparison(rest, true, false)?;
        let (rest, state) = match comparison.needs_number() {
            true => need(Expected::Number, number).map(CellState::Count).parse(rest)?,
            false => need(Expected::CellState, cell_state).parse(rest)?,
        };
        return Ok((rest, Verb::ExpectCell(cell, comparison, state)));
    }
    let key = map_opt(before_sign, |word| word.parse::<Key>().ok());
    let (rest, key) = need(Expected::Key(prefix), key).parse(input)?;
    owned_by(key.owner(), prefix, between(input, rest))?;
    let (rest, comparison) = comparison(rest, key.is_number(), key.is_list())?;
    let (rest, value) = match keyword("-").parse(rest) {
        Ok((rest, _)) if matches!(comparison, Comparison::Is | Comparison::IsNot) => {
            (rest, Value::None)
        }
        _ => value_of(key, rest)?,
    };
    Ok((rest, Verb::Expect(Box::new(Expectation { key, comparison, value }))))
}

/// The next word. A sign needs no space before it.
fn before_sign(input: &str) -> Parsed<'_, &str> {
    let in_word = |letter| !is_blank(letter) && letter != '#' && !SIGNS.contains(letter);
    preceded(blanks, take_while1(in_word)).parse(input)
}

/// The comparison that comes next, which must be one that the key has.
fn comparison(input: &str, is_number: bool, is_list: bool) -> Parsed<'_, Comparison> {
    let (rest, sign) = opt(alt((preceded(blanks, is_a(SIGNS)), keyword("has")))).parse(input)?;
    let Some(sign) = sign else { return Ok((rest, Comparison::Is)) };
    let is_it = |it: &&Comparison| it.sign().is_some_and(|own| own.eq_ignore_ascii_case(sign));
    match Comparison::VARIANTS.iter().find(is_it) {
        Some(&it) if (is_number || !it.needs_number()) && (is_list || it != Comparison::Has) => {
            Ok((rest, it))
        }
        _ => fail(sign, Problem::BadArgument(Expected::Comparison)),
    }
}

fn value_of(key: Key, input: &str) -> Parsed<'_, Value> {
    match key {
        Key::Status => need(Expected::Status, named).map(Value::Status).parse(input),
        Key::Rules => need(Expected::Rules, named).map(Value::Rules).parse(input),
        Key::Position => need(Expected::Cell, cell).map(Value::Cell).parse(input),
        Key::Top => need(Expected::Card, card).map(|card| Value::Cards(vec![card])).parse(input),
        Key::Level => need(Expected::Level, named).map(Value::Level).parse(input),
        Key::Flags => cells_to_the_end.map(in_grid_order).parse(input),
        Key::Laid | Key::Cheat | Key::Locked => {
            let truth = alt((value(true, keyword("true")), value(false, keyword("false"))));
            need(Expected::Truth, truth).map(Value::Truth).parse(input)
        }
        _ if key.is_list() => need(Expected::Card, cards).map(Value::Cards).parse(input),
        _ => need(Expected::Number, number).map(Value::Number).parse(input),
    }
}

/// Flags have no order of their own, so they may be named in any.
fn in_grid_order(mut cells: Vec<Cell>) -> Value {
    cells.sort();
    Value::Cells(cells)
}

fn cell_state(input: &str) -> Parsed<'_, CellState> {
    alt((number.map(CellState::Count), named)).parse(input)
}
