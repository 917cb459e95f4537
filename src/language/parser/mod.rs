//! The nom parser: a line to a [`Command`].
//!
//! The first word picks an entry of the command table, and that entry's rule
//! reads the rest. Nothing backtracks past a command word, so an error points
//! at the very word that is wrong.

mod atoms;
pub(super) mod game;
mod options;
pub(super) mod session;
mod words;

use std::ops::Range;

use nom::combinator::opt;
use nom::{Finish, Offset, Parser};

pub(super) use game::SPELLS;
pub(super) use options::OPTIONS;
pub(crate) use words::is_blank;
#[cfg(feature = "cli")]
pub(crate) use words::is_control;

use self::words::{Fault, Parsed, command_word, end, fail, reject};
use super::expected::agree;
use super::{Command, Entry, Expected, Order, Problem, Section, SyntaxError, Verb};
use crate::model::GameKind;

/// The longest line that is parsed, in bytes.
pub const MAX_LINE_BYTES: usize = 4096;

/// How the rest of a line is read, once its command word is known.
#[derive(Debug)]
pub(super) enum Rule {
    /// A game command with no arguments.
    Word(Verb),
    /// A game command; the rule is told of any prefix.
    Game(fn(&str, Option<GameKind>) -> Parsed<'_, Verb>),
    /// A game's name, alone or before a command.
    Prefix(GameKind),
    /// A command that addresses no game.
    Session(fn(&str) -> Parsed<'_, Command>),
}

/// Parses one line. A blank line or a comment holds no command.
///
/// ```
/// use tokimon::language::parse;
///
/// let command = parse("  MOVE up  # towards row A")?;
/// assert_eq!(command.unwrap().to_string(), "move w");
///
/// let error = parse("spell revael").unwrap_err();
/// assert_eq!(error.span(), 6..12);
/// assert_eq!(error.suggestion().unwrap(), "reveal");
/// # Ok::<(), tokimon::language::SyntaxError>(())
/// ```
pub fn parse(line: &str) -> Result<Option<Command>, SyntaxError> {
    parse_inline(line)
}

/// For the loop over a script, where copying the result out costs as much as the parse.
#[inline(always)]
pub(super) fn parse_inline(line: &str) -> Result<Option<Command>, SyntaxError> {
    if line.len() > MAX_LINE_BYTES {
        return Err(SyntaxError::new(Problem::LineTooLong, line, 0..0));
    }
    let Fault { word, problem } = match command(line).finish() {
        Ok((rest, command)) => match end(rest).finish() {
            Ok(_) => return Ok(command),
            Err(fault) => fault,
        },
        Err(fault) => fault,
    };
    let start = line.offset(word);
    let problem = if word.contains('\0') { Problem::NotText } else { problem };
    Err(SyntaxError::new(problem, line, start..start + word.len()))
}

/// What may be typed after `start`, which is a line up to the beginning of a word.
pub fn expected_after(start: &str) -> Option<Expected> {
    // No rule accepts this word, so the parser has to say what it wanted.
    let error = parse(&format!("{start}\u{1}")).err()?;
    error.expected().filter(|_| error.span().end > start.len())
}

/// The bytes of `line` that are neither a comment nor the blanks round a command.
pub fn command_span(line: &str) -> Range<usize> {
    let mut quoted = false;
    let starts_comment = |letter| {
        quoted ^= letter == '"';
        letter == '#' && !quoted
    };
    let command =
        line[..line.find(starts_comment).unwrap_or(line.len())].trim_end_matches(is_blank);
    command.len() - command.trim_start_matches(is_blank).len()..command.len()
}

#[inline(always)]
fn command(input: &str) -> Parsed<'_, Option<Command>> {
    let Ok((rest, word)) = command_word(input) else {
        return end(input)
            .map(|(rest, ())| (rest, None))
            .or_else(|_| reject(input, Expected::Command));
    };
    let (rest, command) = match Entry::find(word) {
        Some(Entry { rule: Rule::Session(rule), .. }) => rule(rest)?,
        Some(entry) => known_order(entry, word, rest, None)
            .map(|(rest, order)| (rest, Command::Game(order)))?,
        None => bare_order(input, None, Expected::Command)
            .map(|(rest, order)| (rest, Command::Game(order)))?,
    };
    Ok((rest, Some(command)))
}

/// A game command, after a `!` or after `prefix`.
fn order(input: &str, prefix: Option<GameKind>) -> Parsed<'_, Order> {
    let (rest, word) = opt(command_word).parse(input)?;
    match word.and_then(|word| Some((Entry::find(word)?, word))) {
        Some((entry, word)) => known_order(entry, word, rest, prefix),
        None => bare_order(input, prefix, Expected::GameCommand(prefix)),
    }
}

/// The game command that starts with `word`, which names `entry`.
#[inline(always)]
fn known_order<'a>(
    entry: &Entry,
    word: &'a str,
    rest: &'a str,
    prefix: Option<GameKind>,
) -> Parsed<'a, Order> {
    if let Section::Game(owner) = entry.section
        && !agree(Some(owner), prefix)
    {
        return fail(word, Problem::WrongGame(owner));
    }
    match &entry.rule {
        Rule::Word(verb) => Ok((rest, Order { prefix, verb: verb.clone() })),
        Rule::Game(rule) => rule(rest, prefix).map(|(rest, verb)| (rest, Order { prefix, verb })),
        &Rule::Prefix(game)
            if word.eq_ignore_ascii_case(entry.name) && prefix.is_none() && end(rest).is_err() =>
        {
            order(rest, Some(game))
        }
        &Rule::Prefix(game) => Ok((rest, Order { prefix: Some(game), verb: Verb::Show })),
        Rule::Session(_) => fail(word, Problem::UnknownCommand(Expected::GameCommand(prefix))),
    }
}

/// A move with no command word. A prefix settles what it means.
fn bare_order(input: &str, prefix: Option<GameKind>, expected: Expected) -> Parsed<'_, Order> {
    let (rest, Some(bare)) = opt(atoms::bare).parse(input)? else {
        return reject(input, expected);
    };
    let Some(game) = prefix else {
        return Ok((rest, Order { prefix, verb: Verb::Bare(bare) }));
    };
    match bare.meaning(game) {
        Some(verb) => Ok((rest, Order { prefix, verb })),
        None => fail(words::between(input, rest), Problem::WrongGame(game.other())),
    }
}
