//! The keys and values of `expect`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map_opt, value};

use super::atoms::{card, cards, cell, cells_to_the_end, number};
use super::words::{Parsed, keyword, named, need, next_word, owned_by, word};
use crate::language::{CellState, Expectation, Expected, Key, Value, Verb};
use crate::model::GameKind;
use crate::model::toki::Cell;

pub(super) fn expect(input: &str, prefix: Option<GameKind>) -> Parsed<'_, Verb> {
    if let Ok((rest, cell)) = cell(input) {
        owned_by(Some(GameKind::Toki), prefix, next_word(input))?;
        return need(Expected::CellState, cell_state)
            .map(|state| Verb::ExpectCell(cell, state))
            .parse(rest);
    }
    let (rest, key): (_, Key) = need(Expected::Key(prefix), named).parse(input)?;
    owned_by(key.owner(), prefix, next_word(input))?;
    alt((value(Value::None, keyword("-")), |rest| value_of(key, rest)))
        .map(|value| Verb::Expect(Box::new(Expectation { key, value })))
        .parse(rest)
}

fn value_of(key: Key, input: &str) -> Parsed<'_, Value> {
    match key {
        Key::Status => need(Expected::Status, named).map(Value::Status).parse(input),
        Key::Rules => need(Expected::Rules, named).map(Value::Rules).parse(input),
        Key::Position => need(Expected::Cell, cell).map(Value::Cell).parse(input),
        Key::Top => need(Expected::Card, card).map(|card| Value::Cards(vec![card])).parse(input),
        Key::Level => need(Expected::Level, named).map(Value::Level).parse(input),
        Key::Flags => cells_to_the_end.map(in_grid_order).parse(input),
        Key::Hand | Key::Playable | Key::Discarded => {
            need(Expected::Card, cards).map(Value::Cards).parse(input)
        }
        Key::Laid | Key::Cheat => {
            let truth = alt((value(true, keyword("true")), value(false, keyword("false"))));
            need(Expected::Truth, truth).map(Value::Truth).parse(input)
        }
        Key::Seed
        | Key::Undos
        | Key::Collected
        | Key::Remaining
        | Key::Spells
        | Key::Deck
        | Key::Fokimons => need(Expected::Number, number).map(Value::Number).parse(input),
    }
}

/// Flags have no order of their own, so they may be named in any.
fn in_grid_order(mut cells: Vec<Cell>) -> Value {
    cells.sort();
    Value::Cells(cells)
}

fn cell_state(input: &str) -> Parsed<'_, CellState> {
    let state = |word: &str| {
        CellState::WORDS.into_iter().find(|state| state.to_string().eq_ignore_ascii_case(word))
    };
    alt((number.map(CellState::Count), map_opt(word, state))).parse(input)
}
