//! The rules for session commands.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_till;
use nom::combinator::{cond, map_opt, opt, value};

use super::atoms::{direction, number};
use super::game::order;
use super::words::{
    Fault, Parsed, command_word, fail, keyword, named, need, next_word, optional, sign, word,
};
use crate::language::entry::{SessionWord, StoreWord};
use crate::language::letters::is_file_name;
use crate::language::names::OptionName;
use crate::language::{
    Code, Command, Date, Entry, Expected, Lesson, Problem, StoreCommand, is_blank,
};

/// What follows the command word `head`.
pub(super) fn command(head: SessionWord, input: &str) -> Parsed<'_, Command> {
    match head {
        SessionWord::Not => not(input),
        SessionWord::Save { replace } => {
            file_name.map(|name| Command::Save { name, replace }).parse(input)
        }
        SessionWord::Load => file_name.map(Command::Load).parse(input),
        SessionWord::Store(head) => {
            store_command(head, input).map(|(rest, command)| (rest, Command::Store(command)))
        }
        SessionWord::Front => need(Expected::Game, named).map(Command::Front).parse(input),
        SessionWord::Rules => {
            optional(need(Expected::Subject, named)).map(Command::Rules).parse(input)
        }
        SessionWord::Help => optional(need(Expected::Topic, map_opt(command_word, topic)))
            .map(Command::Help)
            .parse(input),
        SessionWord::Learn => optional(need(Expected::Lesson, map_opt(word, Lesson::named)))
            .map(|lesson| lesson.map_or(Command::Store(StoreCommand::Lessons), Command::Learn))
            .parse(input),
        SessionWord::Quit => Ok((input, Command::Quit)),
    }
}

fn store_command(head: StoreWord, input: &str) -> Parsed<'_, StoreCommand> {
    let place = || need(Expected::Number, number);
    match head {
        StoreWord::Resume => optional(place()).map(StoreCommand::Resume).parse(input),
        StoreWord::Saves => optional(need(Expected::All, keyword("all")))
            .map(|all| StoreCommand::Saves { all: all.is_some() })
            .parse(input),
        StoreWord::Forget => place().map(StoreCommand::Forget).parse(input),
        StoreWord::Stats => Ok((input, StoreCommand::Stats)),
        StoreWord::Share => {
            let date = alt((value(Date::Today, keyword("today")), named.map(Date::On)));
            optional(need(Expected::DateOrToday, date)).map(StoreCommand::Share).parse(input)
        }
        StoreWord::Export => file_name.map(StoreCommand::Export).parse(input),
        StoreWord::Import => file_name.map(StoreCommand::Import).parse(input),
        StoreWord::Calendar => {
            optional(need(Expected::Month, named)).map(StoreCommand::Calendar).parse(input)
        }
    }
}

fn not(input: &str) -> Parsed<'_, Command> {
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
        _ if word.parse::<OptionName>().is_ok() => "new",
        _ if direction(word).is_some() => "move",
        _ => word,
    };
    Entry::find(word).or_else(|| Entry::find(command))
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
