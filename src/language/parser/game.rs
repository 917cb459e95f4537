//! The rules for game commands. Each reads what follows the command word.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map_opt, value};

use super::atoms::{card, cards, cell, direction, number, pick};
use super::options::new_game;
use super::words::{Parsed, fail, keyword, named, need, next_word, word};
use crate::language::expected::agree;
use crate::language::{Expectation, Expected, Key, Problem, Value, Verb};
use crate::model::GameKind;
use crate::model::toki::{Action, Direction, Spell};

type Prefix = Option<GameKind>;
type SpellRule = fn(&str) -> Parsed<'_, Spell>;

/// The spells, in the order of their numbers.
pub(in crate::language) const SPELLS: [(&str, SpellRule); 3] = [
    ("jump", jump_spell),
    ("reveal", |rest| Ok((rest, Spell::Reveal))),
    ("kill", |rest| Ok((rest, Spell::Kill))),
];

pub(in crate::language) fn start(input: &str, _: Prefix) -> Parsed<'_, Verb> {
    need(Expected::Cell, cell).map(Action::Start).map(Verb::Toki).parse(input)
}

pub(in crate::language) fn walk(input: &str, _: Prefix) -> Parsed<'_, Verb> {
    let steps = |word: &str| match direction(word) {
        Some(direction) => Some(Action::Step(direction)),
        None => word.bytes().map(Direction::keyed).collect::<Option<_>>().map(Action::Walk),
    };
    need(Expected::Steps, map_opt(word, steps)).map(Verb::Toki).parse(input)
}

pub(in crate::language) fn goto(input: &str, _: Prefix) -> Parsed<'_, Verb> {
    need(Expected::Cell, cell).map(Action::Goto).map(Verb::Toki).parse(input)
}

pub(in crate::language) fn spell(input: &str, _: Prefix) -> Parsed<'_, Verb> {
    let rule_for = |word: &str| {
        let mut spells = ["1", "2", "3"].into_iter().zip(SPELLS);
        spells
            .find(|&(number, (name, _))| word == number || word.eq_ignore_ascii_case(name))
            .map(|(_, (_, rule))| rule)
    };
    need(Expected::Spell, map_opt(word, rule_for))
        .flat_map(|rule| rule)
        .map(Action::Cast)
        .map(Verb::Toki)
        .parse(input)
}

pub(in crate::language) fn jump(input: &str, _: Prefix) -> Parsed<'_, Verb> {
    jump_spell.map(Action::Cast).map(Verb::Toki).parse(input)
}

fn jump_spell(input: &str) -> Parsed<'_, Spell> {
    need(Expected::JumpTarget, cell).map(Spell::Jump).parse(input)
}

pub(in crate::language) fn play(input: &str, _: Prefix) -> Parsed<'_, Verb> {
    need(Expected::Pick, pick).map(Verb::Play).parse(input)
}

pub(in crate::language) fn new(input: &str, prefix: Prefix) -> Parsed<'_, Verb> {
    new_game(input, prefix).map(|(rest, new)| (rest, Verb::New(Box::new(new))))
}

pub(in crate::language) fn expect(input: &str, prefix: Prefix) -> Parsed<'_, Verb> {
    let (rest, key): (_, Key) = need(Expected::Key(prefix), named).parse(input)?;
    if let Some(owner) = key.owner().filter(|&owner| !agree(Some(owner), prefix)) {
        return fail(next_word(input), Problem::WrongGame(owner));
    }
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
        Key::Hand => need(Expected::Card, cards).map(Value::Cards).parse(input),
        Key::Laid | Key::Cheat => {
            let truth = alt((value(true, keyword("true")), value(false, keyword("false"))));
            need(Expected::Truth, truth).map(Value::Truth).parse(input)
        }
        Key::Seed | Key::Undos | Key::Collected | Key::Remaining | Key::Spells | Key::Deck => {
            need(Expected::Number, number).map(Value::Number).parse(input)
        }
    }
}
