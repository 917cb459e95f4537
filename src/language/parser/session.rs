//! The rules for session commands. Each reads what follows the command word.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_till;
use nom::combinator::{cond, map_opt, opt, value};

use super::atoms::direction;
use super::options::find_option;
use super::order;
use super::words::{
    Fault, Parsed, command_word, end, fail, is_blank, is_control, keyword, named, need, sign,
};
use crate::language::{Command, Entry, Expected, Problem};
use crate::model::GameKind;
use crate::model::toki::Rules;

pub(in crate::language) fn not(input: &str) -> Parsed<'_, Command> {
    order(input, None).map(|(rest, order)| (rest, Command::Not(order)))
}

pub(in crate::language) fn save<const REPLACE: bool>(input: &str) -> Parsed<'_, Command> {
    file_name.map(|name| Command::Save { name, replace: REPLACE }).parse(input)
}

pub(in crate::language) fn load(input: &str) -> Parsed<'_, Command> {
    file_name.map(Command::Load).parse(input)
}

pub(in crate::language) fn front(input: &str) -> Parsed<'_, Command> {
    need(Expected::Game, named).map(Command::Front).parse(input)
}

pub(in crate::language) fn rules(input: &str) -> Parsed<'_, Command> {
    let tokimon = value(GameKind::Toki, alt((keyword("tokimon"), named::<Rules>.map(|_| ""))));
    optional(need(Expected::Game, alt((named, tokimon)))).map(Command::Rules).parse(input)
}

pub(in crate::language) fn help(input: &str) -> Parsed<'_, Command> {
    optional(need(Expected::Topic, map_opt(command_word, topic))).map(Command::Help).parse(input)
}

/// The entry that explains `word`: a command, a direction or an option of `new`.
fn topic(word: &str) -> Option<&'static Entry> {
    let command = direction(word).map(|_| "move").or(find_option(word).map(|_| "new"));
    Entry::find(word).or_else(|| Entry::find(command?))
}

/// A last argument that may be left out.
fn optional<'a, T: Clone>(
    argument: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> impl Parser<&'a str, Output = Option<T>, Error = Fault<'a>> {
    alt((value(None, end), argument.map(Some)))
}

/// The rest of the line up to a comment, or whatever stands in quotes.
fn file_name(input: &str) -> Parsed<'_, String> {
    let (rest, quote) = opt(sign('"')).parse(input)?;
    let (rest, name) = take_till(|letter| letter == quote.unwrap_or('#')).parse(rest)?;
    let name = if quote.is_some() { name } else { name.trim_matches(is_blank) };
    if name.is_empty() {
        return fail(&rest[..0], Problem::MissingArgument(Expected::FileName));
    }
    if name.contains(is_control) || name.ends_with('/') {
        return fail(name, Problem::BadArgument(Expected::FileName));
    }
    cond(quote.is_some(), need(Expected::ClosingQuote, sign('"')))
        .map(|_| name.to_owned())
        .parse(rest)
}
