//! Other ways to write a command's word, a cell, a card or a file's name.

use crate::language::{
    Command, MAX_LINE_BYTES, Place, ReplayCommand, StoreCommand, SyntaxError, command_span,
    is_blank, is_file_name, parse,
};
use crate::model::onu::{Card, Colour};
use crate::model::toki::Cell;
use crate::model::{Day, GameKind, Level, PuzzleKind};

const NUMBERS: [&str; 4] = ["one", "two", "three", "four"];
/// The first words that stand for others, each with what it stands for.
const ABBREVIATIONS: [(&str, &str); 6] =
    [("u", "undo"), ("h", "hint"), ("q", "quit"), ("go", "goto"), ("f", "flag"), ("again", "new")];

pub(super) fn is_abbreviation(word: &str) -> bool {
    ABBREVIATIONS.iter().any(|&(short, _)| short == word)
}

/// `line` with an abbreviation, a level, `quest` or `lock` written out, or a game put before its command, if it has one.
pub(in crate::repl) fn in_full(line: &str) -> Option<String> {
    let is_game = |word: &str| word.parse::<GameKind>().is_ok();
    let (prefix, order) = match split_first_word(line) {
        (game, order) if is_game(game) => (format!("{game} "), order),
        _ => (String::new(), line),
    };
    let (first, rest) = split_first_word(order);
    let (second, options) = split_first_word(rest);
    let is_first = |word: &str| word.eq_ignore_ascii_case(first);
    let is_kind = first.parse().is_ok_and(PuzzleKind::needs_naming);
    let names_game = prefix.is_empty() && is_game(second) && !options.trim_start().starts_with('=');
    match ABBREVIATIONS.iter().find(|(short, _)| is_first(short)) {
        Some((_, long)) => Some(format!("{prefix}{long}{rest}")),
        None if is_kind && second.eq_ignore_ascii_case("daily") => {
            Some(format!("{prefix}{second} {first}{options}"))
        }
        None if first.parse::<Level>().is_ok() || is_kind => {
            Some(format!("{prefix}new {first}{rest}"))
        }
        None if names_game && (is_first("new") || is_first("daily")) => {
            Some(format!("{second} {first}{options}"))
        }
        None => None,
    }
}

/// `line` with the date in the place of a last word `yesterday`, if it is a command that takes one.
pub(in crate::repl) fn dated(line: &str, today: impl FnOnce() -> Option<Day>) -> Option<String> {
    let (command, day) = line[command_span(line)].rsplit_once(is_blank)?;
    let takes_date = |word: &str| ["daily", "share"].iter().any(|it| it.eq_ignore_ascii_case(word));
    let mut words = command.split(is_blank).filter(|word| !word.is_empty());
    let first = words.find(|word| word.parse::<PuzzleKind>().is_err())?;
    (day.eq_ignore_ascii_case("yesterday") && takes_date(first)).then_some(())?;
    Some(format!("{command} {}", today()?.previous()?))
}

fn split_first_word(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches(is_blank);
    line.split_at(line.find(is_blank).unwrap_or(line.len()))
}

/// As [`parse`], but a line that fails is given its cells and cards in their usual spelling.
pub(in crate::repl) fn parse_leniently(line: &str) -> Result<Option<Command>, SyntaxError> {
    parse(line).or_else(|error| {
        if line.len() > MAX_LINE_BYTES {
            return Err(error);
        }
        let usual = words(&line[command_span(line)]).join(" ");
        match parse(&in_full(&usual).unwrap_or(usual)) {
            // A file's name is nobody's to respell.
            Ok(Some(Command::Save { .. } | Command::Load(_) | Command::LearnFile(_)))
            | Ok(Some(Command::Replay(ReplayCommand::Open(_))))
            | Ok(Some(Command::Store(StoreCommand::Export(_) | StoreCommand::Import(_))))
            | Ok(None)
            | Err(_) => Err(error),
            mended => mended,
        }
    })
}

/// The words of `line` in lower case, with each cell and each card as one word
/// that the parser knows: `B05`, `5B` and `b 5` as `b5`, and `red two` as `red 2`.
pub(super) fn words(line: &str) -> Vec<String> {
    let line = line.to_lowercase();
    let words: Vec<_> = line
        .split(|letter| is_blank(letter) || letter == ',')
        .filter(|word| !word.is_empty())
        .collect();
    let (mut rest, mut respelled) = (&words[..], Vec::new());
    while !rest.is_empty() {
        let (word, length) = first_word(rest);
        respelled.push(word);
        rest = &rest[length..];
    }
    respelled
}

/// The first word as the parser would have it, and how many of `words` it takes.
fn first_word(words: &[&str]) -> (String, usize) {
    let is_colour = |word: &str| Colour::ALL.iter().any(|colour| colour.name() == word);
    match *words {
        [colour, "draw", "two" | "2", ..] if is_colour(colour) => (format!("{colour} +2"), 3),
        [colour, kind, ..] if is_colour(colour) => {
            let number = (1..).zip(NUMBERS).find(|&(_, name)| name == kind);
            (number.map_or_else(|| format!("{colour} {kind}"), |(n, _)| format!("{colour} {n}")), 2)
        }
        [letter, number, ..]
            if letter.len() == 1
                && let Some(name) = name(letter, number) =>
        {
            (name, 2)
        }
        [word, ..] => {
            let is_letter = |letter: char| letter.is_ascii_alphabetic();
            let (letter, number) =
                (word.trim_matches(|letter| !is_letter(letter)), word.trim_matches(is_letter));
            (name(letter, number).unwrap_or_else(|| word.to_owned()), 1)
        }
        [] => (String::new(), 0),
    }
}

/// The name of the cell or the card with this letter and number, if there is one.
fn name(letter: &str, number: &str) -> Option<String> {
    let name = format!("{letter}{}", number.trim_start_matches('0'));
    let exists = Cell::named(&name).is_some() || Card::named(&name).is_some();
    (letter.len() == 1 && exists).then_some(name)
}

/// A command whose file's name is quoted as for a shell, which is what
/// dropping a file on a terminal types.
pub(super) fn unquoted(line: &str) -> Option<Command> {
    let (first, rest) = split_first_word(line);
    let only = first.parse::<GameKind>().ok();
    let (command, name) = if only.is_some() { split_first_word(rest) } else { (first, rest) };
    let name = name.trim_start_matches(is_blank);
    if !name.starts_with('\'') && !is_escaped(name) {
        return None;
    }
    let [name] = shlex::split(name)?.try_into().ok()?;
    match command.to_lowercase().as_str() {
        _ if !is_file_name(&name) => None,
        "save" => Some(Command::Save { only, name, replace: false }),
        "save!" => Some(Command::Save { only, name, replace: true }),
        _ if only.is_some() => None,
        "load" => Some(Command::Load(name)),
        "learn" => Some(Command::LearnFile(Place::of(&name))),
        "replay" => Some(Command::Replay(ReplayCommand::Open(Some(Place::of(&name))))),
        "export" => Some(Command::Store(StoreCommand::Export(name))),
        "import" => Some(Command::Store(StoreCommand::Import(name))),
        _ => None,
    }
}

/// Whether `name` has backslashes, and all are escapes. Any other is part of a Windows path.
fn is_escaped(name: &str) -> bool {
    let is_literal = cfg!(windows) || name.starts_with('"') || name.get(1..3) == Some(":\\");
    let needs_escape =
        |sign: char| sign == ' ' || sign.is_ascii_punctuation() && !"._-".contains(sign);
    // An escaped backslash escapes nothing itself.
    let mut escaped = name.split(r"\\").flat_map(|part| part.split('\\').skip(1));
    !is_literal && name.contains('\\') && escaped.all(|rest| rest.starts_with(needs_escape))
}
