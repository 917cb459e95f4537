//! The rules for game commands.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map_opt, opt, value, verify};

use super::atoms::{bare, cell, cells_to_the_end, direction, list_to_the_end, pick};
use super::words::{
    Parsed, between, command_word, end, fail, keyword, named, need, next_word, optional, owned_by,
    reject, word,
};
use crate::language::entry::Rule;
use crate::language::{Entry, Expected, Order, Problem, Section, Verb};
use crate::model::toki::{Action, Cell, Direction, NoteEdit, Pencil, Spell, SpellKind};
use crate::model::{GameKind, PuzzleKind};

/// A game command after `prefix`. Any other word is not the `expected` one.
pub(super) fn order(
    input: &str,
    prefix: Option<GameKind>,
    expected: Expected,
) -> Parsed<'_, Order> {
    let (rest, word) = opt(command_word).parse(input)?;
    match word.and_then(|word| Some((Entry::find(word)?, word))) {
        Some((entry, word)) => known_order(entry, word, rest, prefix),
        None => bare_order(input, prefix, expected),
    }
}

/// The game command that starts with `word`, which names `entry`.
pub(super) fn known_order<'a>(
    entry: &Entry,
    word: &'a str,
    rest: &'a str,
    prefix: Option<GameKind>,
) -> Parsed<'a, Order> {
    if let Section::Game(owner) = entry.section {
        owned_by(Some(owner), prefix, word)?;
    }
    match entry.rule {
        Rule::Alone(ref verb) => Ok((rest, Order { prefix, verb: verb.clone() })),
        Rule::Game(rule) => rule(rest, prefix).map(|(rest, verb)| (rest, Order { prefix, verb })),
        Rule::Prefix(game)
            if word.eq_ignore_ascii_case(entry.name())
                && prefix.is_none()
                && end(rest).is_err() =>
        {
            order(rest, Some(game), Expected::GameCommand(Some(game)))
        }
        Rule::Prefix(game) => Ok((rest, Order { prefix: Some(game), verb: Verb::Show })),
        Rule::Session(_) => fail(word, Problem::UnknownCommand(Expected::GameCommand(prefix))),
    }
}

/// A move with no command word. A prefix settles what it means.
pub(super) fn bare_order(
    input: &str,
    prefix: Option<GameKind>,
    expected: Expected,
) -> Parsed<'_, Order> {
    let (rest, Some(bare)) = opt(bare).parse(input)? else {
        return reject(input, expected);
    };
    let Some(game) = prefix else {
        return Ok((rest, Order { prefix, verb: Verb::Bare(bare) }));
    };
    match bare.meaning(game) {
        Some(verb) => Ok((rest, Order { prefix, verb })),
        None => fail(between(input, rest), Problem::WrongGame(game.other())),
    }
}

pub(in crate::language) fn at_cell(action: fn(Cell) -> Action, input: &str) -> Parsed<'_, Verb> {
    need(Expected::Cell, cell).map(action).map(Verb::Toki).parse(input)
}

pub(in crate::language) fn at_cells(
    action: fn(Vec<Cell>) -> Action,
    input: &str,
) -> Parsed<'_, Verb> {
    cells_to_the_end.map(action).map(Verb::Toki).parse(input)
}

pub(in crate::language) fn hint(input: &str, prefix: Option<GameKind>) -> Parsed<'_, Verb> {
    if prefix == Some(GameKind::Onu) {
        return Ok((input, Verb::Hint));
    }
    optional(need(Expected::Cell, cell)).map(|at| at.map_or(Verb::Hint, Verb::HintAt)).parse(input)
}

pub(in crate::language) fn note(input: &str) -> Parsed<'_, Verb> {
    let pencil = alt((value(Pencil::First, keyword("1")), value(Pencil::Second, keyword("2"))));
    let mark = |word, mark| value(mark, keyword(word));
    let mark = alt((mark("safe", Some(false)), mark("foki", Some(true)), mark("clear", None)));
    let (rest, (pencil, mark)) = (opt(pencil), need(Expected::Mark, mark)).parse(input)?;
    let Some(is_fokimon) = mark else {
        let clear = |cells: Option<_>| NoteEdit::Clear(pencil, cells.unwrap_or_default());
        return optional(cells_to_the_end).map(clear).map(Verb::Note).parse(rest);
    };
    let pencil = pencil.unwrap_or(Pencil::First);
    cells_to_the_end
        .map(|cells| Verb::Note(NoteEdit::Mark { pencil, is_fokimon, cells }))
        .parse(rest)
}

pub(in crate::language) fn play(input: &str) -> Parsed<'_, Verb> {
    need(Expected::Pick, pick).map(Verb::Play).parse(input)
}

pub(in crate::language) fn trial(input: &str) -> Parsed<'_, Verb> {
    list_to_the_end(input, Expected::Card, pick).map(|(rest, picks)| (rest, Verb::Try(picks)))
}

pub(in crate::language) fn daily(input: &str, prefix: Option<GameKind>) -> Parsed<'_, Verb> {
    let (rest, kind) = opt(verify(named, |kind: &PuzzleKind| kind.needs_naming())).parse(input)?;
    owned_by(kind.map(PuzzleKind::game), prefix, next_word(input))?;
    let may_name_kind = kind.is_none() && prefix != Some(GameKind::Onu);
    let expected = if may_name_kind { Expected::DateOrKind } else { Expected::Date };
    optional(need(expected, named)).map(|day| Verb::Daily(kind, day)).parse(rest)
}

pub(in crate::language) fn walk(input: &str) -> Parsed<'_, Verb> {
    need(Expected::Steps, map_opt(word, steps)).map(Verb::Toki).parse(input)
}

fn steps(word: &str) -> Option<Action> {
    match direction(word) {
        Some(direction) => Some(Action::Step(direction)),
        None => word.bytes().map(Direction::keyed).collect::<Option<_>>().map(Action::Walk),
    }
}

pub(in crate::language) fn spell(input: &str) -> Parsed<'_, Verb> {
    let (rest, name) = need(Expected::Spell, named).parse(input)?;
    cast(name, rest)
}

pub(in crate::language) fn cast(name: SpellKind, input: &str) -> Parsed<'_, Verb> {
    let target = need(Expected::Target(name), cell);
    let (rest, spell) = match name {
        SpellKind::Jump => target.map(Spell::Jump).parse(input)?,
        SpellKind::Reveal => optional(target).map(Spell::Reveal).parse(input)?,
        SpellKind::Kill => optional(target).map(Spell::Kill).parse(input)?,
    };
    Ok((rest, Verb::Toki(Action::Cast(spell))))
}
