//! The rules for commands to the session, the store and a replay.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_till;
use nom::combinator::{cond, map_opt, opt, value};
use nom::sequence::preceded;

use super::atoms::{direction, number};
use super::game::order;
use super::options::is_option;
use super::words::{
    Fault, Parsed, command_word, fail, keyword, named, need, next_word, optional, sign, word,
};
use crate::language::{
    Code, Command, Date, Entry, Expected, Lesson, Place, Problem, ReplayCommand, StoreCommand,
    Subject, command_span, is_blank, is_file_name,
};
use crate::model::GameKind;

pub(in crate::language) fn file<C: Into<Command>>(
    command: impl Fn(String) -> C,
    input: &str,
) -> Parsed<'_, Command> {
    file_name.map(|name| command(name).into()).parse(input)
}

pub(in crate::language) fn save(replace: bool, input: &str) -> Parsed<'_, Command> {
    file(|name| Command::Save { only: None, name, replace }, input)
}

/// The one command of the session that may follow a game's name.
pub(super) fn save_of(game: GameKind, input: &str) -> Parsed<'_, Command> {
    let (rest, replace) =
        alt((value(false, keyword("save")), value(true, keyword("save!")))).parse(input)?;
    file(|name| Command::Save { only: Some(game), name, replace }, rest)
}

pub(in crate::language) fn front(input: &str) -> Parsed<'_, Command> {
    need(Expected::Game, named).map(Command::Front).parse(input)
}

pub(in crate::language) fn rules(input: &str) -> Parsed<'_, Command> {
    let game = alt((named, value(GameKind::Toki, keyword("tokimon"))));
    let subject = alt((game.map(Subject::Game), named.map(Subject::Rules)));
    optional(need(Expected::Subject, subject)).map(Command::Rules).parse(input)
}

pub(in crate::language) fn help(input: &str) -> Parsed<'_, Command> {
    optional(need(Expected::Topic, map_opt(command_word, topic))).map(Command::Help).parse(input)
}

pub(in crate::language) fn learn(input: &str) -> Parsed<'_, Command> {
    // No lesson's name has any of these.
    if input[command_span(input)].contains(['.', '/', ':', '"']) {
        return place.map(Command::LearnFile).parse(input);
    }
    optional(need(Expected::Lesson, map_opt(word, Lesson::named)))
        .map(|lesson| lesson.map_or(StoreCommand::Lessons.into(), Command::Learn))
        .parse(input)
}

pub(in crate::language) fn resume(input: &str) -> Parsed<'_, Command> {
    optional(need(Expected::Number, number)).map(StoreCommand::Resume).map(From::from).parse(input)
}

pub(in crate::language) fn saves(input: &str) -> Parsed<'_, Command> {
    optional(need(Expected::All, keyword("all")))
        .map(|all| StoreCommand::Saves { all: all.is_some() }.into())
        .parse(input)
}

pub(in crate::language) fn forget(input: &str) -> Parsed<'_, Command> {
    need(Expected::Number, number).map(StoreCommand::Forget).map(From::from).parse(input)
}

pub(in crate::language) fn share(input: &str) -> Parsed<'_, Command> {
    let date = alt((value(Date::Today, keyword("today")), named.map(Date::On)));
    optional(need(Expected::DateOrToday, date))
        .map(|day| StoreCommand::Share(day).into())
        .parse(input)
}

pub(in crate::language) fn calendar(input: &str) -> Parsed<'_, Command> {
    optional(need(Expected::Month, named)).map(StoreCommand::Calendar).map(From::from).parse(input)
}

pub(in crate::language) fn replay(input: &str) -> Parsed<'_, Command> {
    optional(place).map(ReplayCommand::Open).map(Command::Replay).parse(input)
}

pub(in crate::language) fn steps(
    command: fn(Option<usize>) -> ReplayCommand,
    input: &str,
) -> Parsed<'_, Command> {
    optional(positive).map(command).map(Command::Replay).parse(input)
}

pub(in crate::language) fn until(input: &str) -> Parsed<'_, Command> {
    positive.map(ReplayCommand::Until).map(Command::Replay).parse(input)
}

pub(in crate::language) fn not(input: &str) -> Parsed<'_, Command> {
    if let (rest, Some(code)) = opt(map_opt(word, Code::named)).parse(input)? {
        let (rest, order) = order(rest, None, Expected::CommandAfterCode)?;
        return Ok((rest, Command::Not(Some(code), order)));
    }
    match order(input, None, Expected::GameCommand(None)) {
        Err(nom::Err::Failure(Fault { word, problem: Problem::UnknownCommand(_) }))
            if starts_like_code(input, word) =>
        {
            fail(word, Problem::UnknownCommand(Expected::Code))
        }
        parsed => parsed.map(|(rest, order)| (rest, Command::Not(None, order))),
    }
}

/// Whether `input` starts with the `unknown` word, and that was meant as a code:
/// it looks like one, or a command follows it.
fn starts_like_code(input: &str, unknown: &str) -> bool {
    let is_command = |word| Entry::find(word).is_some();
    word(input).is_ok_and(|(rest, first)| {
        first == unknown
            && !is_command(first)
            && (first.contains('_') || is_command(next_word(rest)))
    })
}

/// The entry that explains `word`: a command, a direction, or what may follow `new`.
fn topic(word: &str) -> Option<&'static Entry> {
    let command = match word.to_ascii_lowercase().as_str() {
        "level" | "levels" => "new",
        "lesson" | "lessons" => "learn",
        _ if is_option(word) => "new",
        _ if direction(word).is_some() => "move",
        _ => word,
    };
    Entry::find(word).or_else(|| Entry::find(command))
}

fn positive(input: &str) -> Parsed<'_, usize> {
    let fitted = |number: i64| (number > 0).then(|| number.try_into().unwrap_or(usize::MAX));
    need(Expected::Positive, map_opt(number, fitted)).parse(input)
}

/// A file and any line, which may stand within the name's quotes or after them.
fn place(input: &str) -> Parsed<'_, Place> {
    let place = |(name, line): (String, Option<usize>)| match line {
        Some(_) => Place { name, line },
        None => Place::of(&name),
    };
    (file_name, opt(preceded(sign(':'), positive))).map(place).parse(input)
}

/// The rest of the line up to a comment, or whatever stands in quotes.
fn file_name(input: &str) -> Parsed<'_, String> {
    let (rest, quote) = opt(sign('"')).parse(input)?;
    let (rest, name) = take_till(|letter| letter == quote.unwrap_or('#')).parse(rest)?;
    let name = if quote.is_some() { name } else { name.trim_matches(is_blank) };
    if name.is_empty() {
        return fail(&rest[..0], Problem::MissingArgument(Expected::FileName));
    }
    if !is_file_name(name) {
        return fail(name, Problem::BadArgument(Expected::FileName));
    }
    cond(quote.is_some(), need(Expected::ClosingQuote, sign('"')))
        .map(|_| name.to_owned())
        .parse(rest)
}
