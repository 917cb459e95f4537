//! Words, blanks and errors: the parts that every rule is built from.
//!
//! Rules take a whole word and compare it. nom's `tag_no_case` would match a
//! word's beginning, and can split a character whose cases differ in length.

use nom::branch::alt;
use nom::bytes::complete::{take_while, take_while1};
use nom::character::complete::{char, one_of};
use nom::combinator::{map_opt, recognize, value, verify};
use nom::error::{ErrorKind, ParseError};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use crate::language::{Expected, Problem, is_blank};
use crate::model::GameKind;

/// The result of a rule: the rest of the line and a value, or a fault.
pub(in crate::language) type Parsed<'a, T> = IResult<&'a str, T, Fault<'a>>;

/// A problem, and the part of the line that has it.
#[derive(Debug)]
pub(in crate::language) struct Fault<'a> {
    pub(super) word: &'a str,
    pub(super) problem: Problem,
}

/// nom's own errors only steer `alt` and `opt`; [`need`] replaces them.
impl<'a> ParseError<&'a str> for Fault<'a> {
    fn from_error_kind(word: &'a str, _: ErrorKind) -> Self {
        Self { word, problem: Problem::ExtraArgument }
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

pub(super) fn blanks(input: &str) -> Parsed<'_, &str> {
    take_while(is_blank).parse(input)
}

/// The next word. It ends at a blank, a comment, a comma or an equals sign.
pub(super) fn word(input: &str) -> Parsed<'_, &str> {
    let in_word = |letter| !is_blank(letter) && !matches!(letter, '#' | ',' | '=');
    preceded(blanks, take_while1(in_word)).parse(input)
}

/// Like [`word`], but `!` and `?` need no space after them.
pub(super) fn command_word(input: &str) -> Parsed<'_, &str> {
    alt((preceded(blanks, recognize(one_of("!?"))), word)).parse(input)
}

/// The next word, if it is `name` in any letter case.
pub(super) fn keyword<'a>(
    name: &'static str,
) -> impl Parser<&'a str, Output = &'a str, Error = Fault<'a>> {
    verify(word, move |word: &str| word.eq_ignore_ascii_case(name))
}

/// The next word, if it is the name of a `T`.
pub(super) fn named<T: std::str::FromStr>(input: &str) -> Parsed<'_, T> {
    map_opt(word, |word| word.parse().ok()).parse(input)
}

pub(super) fn sign<'a>(sign: char) -> impl Parser<&'a str, Output = char, Error = Fault<'a>> {
    preceded(blanks, char(sign))
}

/// Nothing but blanks and a comment.
pub(super) fn end(input: &str) -> Parsed<'_, ()> {
    match next_word(input) {
        "" => Ok((input, ())),
        word => Err(nom::Err::Error(Fault { word, problem: Problem::ExtraArgument })),
    }
}

/// A last argument that may be left out.
pub(super) fn optional<'a, T: Clone>(
    argument: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> impl Parser<&'a str, Output = Option<T>, Error = Fault<'a>> {
    alt((value(None, end), argument.map(Some)))
}

/// Like nom's `cut`: `parser` must match, or the line is wrong at this word.
pub(super) fn need<'a, T>(
    expected: Expected,
    mut parser: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> impl Parser<&'a str, Output = T, Error = Fault<'a>> {
    move |input| match parser.parse(input) {
        Err(nom::Err::Error(_)) => reject(input, expected),
        result => result,
    }
}

/// Fails at the next word, which is not the `expected` one.
pub(super) fn reject<T>(input: &str, expected: Expected) -> Parsed<'_, T> {
    let word = next_word(input);
    let problem = match expected {
        _ if word.is_empty() => Problem::MissingArgument(expected),
        _ if expected.is_command() && is_letter_and_number(word) => {
            Problem::BadArgument(Expected::CellOrCard)
        }
        Expected::Key(None | Some(GameKind::Toki)) if is_letter_and_number(word) => {
            Problem::BadArgument(Expected::Cell)
        }
        _ if expected.is_command() => Problem::UnknownCommand(expected),
        _ => Problem::BadArgument(expected),
    };
    fail(word, problem)
}

pub(super) fn fail<T>(word: &str, problem: Problem) -> Parsed<'_, T> {
    Err(nom::Err::Failure(Fault { word, problem }))
}

/// Fails at `word` if it has an `owner`, and the line is for the other `game`.
pub(super) fn owned_by(
    owner: Option<GameKind>,
    game: Option<GameKind>,
    word: &str,
) -> Parsed<'_, ()> {
    match owner {
        Some(owner) if game == Some(owner.other()) => fail(word, Problem::WrongGame(owner)),
        _ => Ok((word, ())),
    }
}

/// What a rule read to get from `input` to `rest`.
pub(super) fn between<'a>(input: &'a str, rest: &str) -> &'a str {
    input[..input.len() - rest.len()].trim_start_matches(is_blank)
}

/// The word or sign to point at; an empty slice of the line at its end.
pub(super) fn next_word(input: &str) -> &str {
    let input = input.trim_start_matches(is_blank);
    if input.is_empty() || input.starts_with('#') {
        return &input[..0];
    }
    word(input).map_or_else(|_| &input[..1], |(_, word)| word)
}

/// Whether a word such as `K11` or `R+3` was meant as a cell or a card.
fn is_letter_and_number(word: &str) -> bool {
    word.strip_prefix(char::is_alphabetic).is_some_and(|number| number.parse::<u32>().is_ok())
}
