//! The rules for game commands.

use nom::Parser;
use nom::combinator::{map_opt, opt};

use super::atoms::{bare, cell, cells_to_the_end, direction, pick, picks_to_the_end};
use super::expect::expect;
use super::options::new_game;
use super::words::{
    Parsed, between, command_word, end, fail, keyword, named, need, optional, owned_by, reject,
    word,
};
use crate::language::entry::{GameWord, Head};
use crate::language::{Entry, Expected, Order, Problem, Section, Verb};
use crate::model::GameKind;
use crate::model::toki::{Action, Direction, Spell, SpellKind};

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
    match entry.head {
        Head::Game(head) => {
            verb(head, rest, prefix).map(|(rest, verb)| (rest, Order { prefix, verb }))
        }
        Head::Prefix(game)
            if word.eq_ignore_ascii_case(entry.name) && prefix.is_none() && end(rest).is_err() =>
        {
            order(rest, Some(game), Expected::GameCommand(Some(game)))
        }
        Head::Prefix(game) => Ok((rest, Order { prefix: Some(game), verb: Verb::Show })),
        Head::Session(_) => fail(word, Problem::UnknownCommand(Expected::GameCommand(prefix))),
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

/// What follows the command word `head`.
fn verb(head: GameWord, input: &str, prefix: Option<GameKind>) -> Parsed<'_, Verb> {
    let target = || need(Expected::Cell, cell);
    match head {
        GameWord::Start => target().map(Action::Start).map(Verb::Toki).parse(input),
        GameWord::Move => need(Expected::Steps, map_opt(word, steps)).map(Verb::Toki).parse(input),
        GameWord::Goto => target().map(Action::Goto).map(Verb::Toki).parse(input),
        GameWord::Explore => Ok((input, Verb::Toki(Action::Explore))),
        GameWord::Flag => cells_to_the_end.map(Action::Flag).map(Verb::Toki).parse(input),
        GameWord::Unflag => cells_to_the_end.map(Action::Unflag).map(Verb::Toki).parse(input),
        GameWord::Sweep => target().map(Action::Sweep).map(Verb::Toki).parse(input),
        GameWord::Spell => {
            let (rest, name) = need(Expected::Spell, named).parse(input)?;
            cast(name, rest)
        }
        GameWord::Cast(name) => cast(name, input),
        GameWord::Play => need(Expected::Pick, pick).map(Verb::Play).parse(input),
        GameWord::Try => picks_to_the_end.map(Verb::Try).parse(input),
        GameWord::Review => Ok((input, Verb::Review)),
        GameWord::New => {
            new_game(input, prefix).map(|(rest, new)| (rest, Verb::New(Box::new(new))))
        }
        GameWord::Daily => daily(input, prefix),
        GameWord::Restart => Ok((input, Verb::Restart)),
        GameWord::Resign => Ok((input, Verb::Resign)),
        GameWord::Show => Ok((input, Verb::Show)),
        GameWord::Hint => Ok((input, Verb::Hint)),
        GameWord::Nudge => Ok((input, Verb::Nudge)),
        GameWord::Undo => Ok((input, Verb::Undo)),
        GameWord::Redo => Ok((input, Verb::Redo)),
        GameWord::Expect => expect(input, prefix),
    }
}

fn daily(input: &str, prefix: Option<GameKind>) -> Parsed<'_, Verb> {
    let date = |expected| optional(need(expected, named));
    match opt(keyword("quest")).parse(input)? {
        (rest, Some(word)) => {
            owned_by(Some(GameKind::Toki), prefix, word)?;
            date(Expected::Date).map(Verb::DailyQuest).parse(rest)
        }
        (_, None) if prefix == Some(GameKind::Onu) => {
            date(Expected::Date).map(Verb::Daily).parse(input)
        }
        (_, None) => date(Expected::DateOrQuest).map(Verb::Daily).parse(input),
    }
}

fn steps(word: &str) -> Option<Action> {
    match direction(word) {
        Some(direction) => Some(Action::Step(direction)),
        None => word.bytes().map(Direction::keyed).collect::<Option<_>>().map(Action::Walk),
    }
}

fn cast(name: SpellKind, input: &str) -> Parsed<'_, Verb> {
    let target = need(Expected::Target(name), cell);
    let (rest, spell) = match name {
        SpellKind::Jump => target.map(Spell::Jump).parse(input)?,
        SpellKind::Reveal => optional(target).map(Spell::Reveal).parse(input)?,
        SpellKind::Kill => optional(target).map(Spell::Kill).parse(input)?,
    };
    Ok((rest, Verb::Toki(Action::Cast(spell))))
}
