//! Words, blanks and errors: the parts that every rule is built from.
//!
//! Rules take a whole word and compare it. nom's `tag_no_case` would match a
//! word's beginning, and can split a character whose cases differ in length.

use nom::character::complete::char;
use nom::combinator::{map_opt, verify};
use nom::error::{ErrorKind, ParseError};
use nom::sequence::preceded;
use nom::{IResult, Input, Parser};

use crate::language::{Expected, Problem};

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

/// White space of any kind, and the invisible marks that editors leave behind.
pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}')
}

/// A character that steers a terminal, or turns the text round it about.
pub(crate) fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[inline(always)]
pub(super) fn blanks(input: &str) -> Parsed<'_, &str> {
    Ok(input.take_split(run(input, is_blank)))
}

/// The length in bytes of the letters that `input` starts with and `keep` accepts.
/// It is `take_while`, but decodes no UTF-8 until it meets some.
#[inline(always)]
fn run(input: &str, keep: impl Fn(char) -> bool) -> usize {
    let ascii = input.bytes().take_while(|&byte| byte.is_ascii() && keep(byte.into())).count();
    match input.as_bytes().get(ascii) {
        Some(byte) if !byte.is_ascii() => input.find(|letter| !keep(letter)).unwrap_or(input.len()),
        _ => ascii,
    }
}

/// The next word. It ends at a blank, a comment, a comma or an equals sign.
#[inline(always)]
pub(super) fn word(input: &str) -> Parsed<'_, &str> {
    let in_word = |letter| !is_blank(letter) && !matches!(letter, '#' | ',' | '=');
    let (input, _) = blanks(input)?;
    match run(input, in_word) {
        0 => Err(nom::Err::Error(Fault::from_error_kind(input, ErrorKind::TakeWhile1))),
        length => Ok(input.take_split(length)),
    }
}

/// Like [`word`], but `!` and `?` need no space after them.
#[inline(always)]
pub(super) fn command_word(input: &str) -> Parsed<'_, &str> {
    let (input, _) = blanks(input)?;
    if input.starts_with(['!', '?']) { Ok(input.take_split(1)) } else { word(input) }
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
#[inline(always)]
pub(super) fn end(input: &str) -> Parsed<'_, ()> {
    match if input.is_empty() { input } else { next_word(input) } {
        "" => Ok((input, ())),
        word => Err(nom::Err::Error(Fault { word, problem: Problem::ExtraArgument })),
    }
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
        Expected::Command | Expected::GameCommand(_) if is_letter_and_number(word) => {
            Problem::BadArgument(Expected::CellOrCard)
        }
        Expected::Command | Expected::GameCommand(_) => Problem::UnknownCommand(expected),
        _ => Problem::BadArgument(expected),
    };
    fail(word, problem)
}

pub(super) fn fail<T>(word: &str, problem: Problem) -> Parsed<'_, T> {
    Err(nom::Err::Failure(Fault { word, problem }))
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
