//! Other ways to write a cell, a card or a file's name.

use crate::language::{Command, is_blank};
use crate::model::onu::{Card, Colour};
use crate::model::toki::Cell;

const NUMBERS: [&str; 4] = ["one", "two", "three", "four"];

/// The words of `line` in lower case, with each cell and each card as one word
/// that the parser knows: `B05`, `5B` and `b 5` as `b5`, and `red two` as `red 2`.
pub(in crate::repl) fn words(line: &str) -> Vec<String> {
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

/// A `save` or `load` whose name is quoted as for a shell, which is what
/// dropping a file on a terminal types, in its usual spelling.
pub(super) fn unquoted(line: &str) -> Option<String> {
    let (command, name) = line.trim_start_matches(is_blank).split_once(is_blank)?;
    // Before a letter, a backslash is part of a Windows path.
    let has_escape = name
        .split('\\')
        .skip(1)
        .any(|after| after.starts_with(|c: char| !c.is_alphanumeric() && c != '.'));
    if !has_escape && !name.trim_start().starts_with('\'') {
        return None;
    }
    let [name] = shlex::split(name)?.try_into().ok()?;
    let command = match command.to_lowercase().as_str() {
        "load" => Command::Load(name),
        "save" => Command::Save { name, replace: false },
        "save!" => Command::Save { name, replace: true },
        _ => return None,
    };
    Some(command.to_string())
}
