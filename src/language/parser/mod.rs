//! The nom parser: a line to a [`Command`].
//!
//! The first word picks an entry of the command table, and the rule for that
//! word reads the rest. Nothing backtracks past a command word, so an error points
//! at the very word that is wrong.

mod atoms;
pub(super) mod expect;
pub(super) mod game;
pub(super) mod options;
pub(super) mod session;
mod words;

use std::ops::Range;

use nom::combinator::opt;
use nom::sequence::terminated;
use nom::{Finish, Offset, Parser};

pub(super) use self::words::Parsed;

use self::words::{Fault, command_word, end, reject};
use super::entry::Rule;
use super::{Command, Entry, Expected, MAX_LINE_BYTES, Problem, SyntaxError, is_blank};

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
    if line.len() > MAX_LINE_BYTES {
        return Err(SyntaxError::new(Problem::LineTooLong, "", 0..0));
    }
    let Fault { word, problem } = match terminated(command, end).parse(line).finish() {
        Ok((_, command)) => return Ok(command),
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

/// The bytes of `line` that are neither a comment nor the blanks around a command.
pub(crate) fn command_span(line: &str) -> Range<usize> {
    let mut quoted = false;
    let starts_comment = |letter| {
        quoted ^= letter == '"';
        letter == '#' && !quoted
    };
    let command =
        line[..line.find(starts_comment).unwrap_or(line.len())].trim_end_matches(is_blank);
    command.len() - command.trim_start_matches(is_blank).len()..command.len()
}

fn command(input: &str) -> Parsed<'_, Option<Command>> {
    let Ok((rest, word)) = command_word(input) else {
        return end(input)
            .map(|(rest, ())| (rest, None))
            .or_else(|_| reject(input, Expected::Command));
    };
    let of_game = |(rest, order)| (rest, Command::Game(order));
    let (rest, command) = match Entry::find(word) {
        Some(Entry { rule: Rule::Session(rule), .. }) => rule(rest)?,
        Some(entry @ &Entry { rule: Rule::Prefix(game), .. })
            if word.eq_ignore_ascii_case(entry.name())
                && let (rest, Some(save)) = opt(|it| session::save_of(game, it)).parse(rest)? =>
        {
            (rest, save)
        }
        Some(entry) => of_game(game::known_order(entry, word, rest, None)?),
        None => of_game(game::bare_order(input, None, Expected::Command)?),
    };
    Ok((rest, Some(command)))
}
