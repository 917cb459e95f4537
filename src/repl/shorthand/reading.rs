//! Tells a shorthand from an ordinary line.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::moves::Moves;
use super::spelling;
use crate::language::{
    Command, Expected, MAX_LINE_BYTES, Order, Verb, command_span, is_blank, parse,
};
use crate::model::toki::Cell;
use crate::model::{GameKind, Level};
use crate::session::{Session, UNDO_DEPTH};

/// The first words that stand for others, each with what it stands for.
const ABBREVIATIONS: [(&str, &str); 6] =
    [("u", "undo"), ("h", "hint"), ("q", "quit"), ("go", "goto"), ("f", "flag"), ("again", "new")];

/// The shorthands that can stand where the parser has `expected` something, for completion.
pub(in crate::repl) fn words_for(expected: Expected) -> &'static [&'static str] {
    match expected {
        Expected::Command => &["easy", "medium", "hard", "expert", "again", "clear"],
        Expected::GameCommand(Some(_)) => &["easy", "medium", "hard", "expert"],
        Expected::Option(None) => &["game", "onu"],
        Expected::Topic => &["keys"],
        _ => &[],
    }
}

/// What a shorthand stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::repl) enum Shorthand {
    Line(String),
    Moves(Moves),
    SaveUnderAFreeName,
    Clear,
    /// The help on shorthands.
    Help,
}

impl Shorthand {
    /// What Enter on an empty line stands for: the one card that goes, if ONU is in front.
    pub(in crate::repl) fn of_enter(session: &Session) -> Option<Self> {
        let game = session.onu().filter(|_| session.front() == GameKind::Onu)?;
        let [card] = game.playable().collect::<Vec<_>>()[..] else { return None };
        Some(Self::Line(format!("play {card}")))
    }

    /// What `line` stands for while `front` is in front, if it is a shorthand.
    pub(in crate::repl) fn read(line: &str, front: GameKind) -> Option<Self> {
        if line.len() > MAX_LINE_BYTES {
            return None;
        }
        if let Some(line) = spelling::unquoted(line) {
            return Some(Self::Line(line));
        }
        let line = &line[command_span(line)];
        let words = spelling::words(line);
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        match (&words[..], front) {
            ([], _) => None,
            (["review"], GameKind::Toki) => Some(Self::Line("toki review".to_owned())),
            (words, GameKind::Toki) if let Some(cells) = cells(words) => {
                Some(Self::Moves(Moves::Cells(cells)))
            }
            _ if parse(line).is_ok() => None,
            (words, _) => {
                Self::of_words(words, front).or_else(|| respelled(line, words).map(Self::Line))
            }
        }
    }

    /// A shorthand that no rule of the parser comes near.
    fn of_words(words: &[&str], front: GameKind) -> Option<Self> {
        let line = |line: String| Some(Self::Line(line));
        let is_game = |word: &str| word.parse::<GameKind>().is_ok();
        match *words {
            ["clear"] => Some(Self::Clear),
            ["save" | "save!"] => Some(Self::SaveUnderAFreeName),
            ["help" | "?", topic] if is_topic(topic) => Some(Self::Help),
            ["new", "game"] => line("new".to_owned()),
            [command @ ("new" | "daily"), game, ref rest @ ..]
                if is_game(game) && rest.first() != Some(&"=") =>
            {
                line(format!("{game} {command} {}", rest.join(" ")))
            }
            ["f", ref names @ ..] if let Some(cells) = cells(names) => {
                Some(Self::Moves(Moves::Flags(cells)))
            }
            [verb @ ("undo" | "u" | "redo"), times] => {
                let times = times.parse::<usize>().ok().filter(|&times| times > 0)?;
                let verb = if verb == "redo" { Verb::Redo } else { Verb::Undo };
                Some(Self::Moves(Moves::Verbs(vec![verb; times.min(UNDO_DEPTH + 1)].into())))
            }
            // Like a bare `d`, a walk is no move while ONU is in front.
            [first, ..] if words.iter().all(|word| is_run_of_steps(word)) => match front {
                GameKind::Toki => line(format!("move {}", words.concat())),
                GameKind::Onu => line(first[..1].to_owned()),
            },
            [_, _, ..] if front == GameKind::Onu => {
                let plays: Option<_> = words.iter().map(|word| play(word)).collect();
                plays.map(|plays| Self::Moves(Moves::Verbs(plays)))
            }
            _ => None,
        }
    }
}

/// `line`, with an abbreviation or a level written out where it stands first, or after a game.
pub(in crate::repl) fn with_first_word_in_full(line: &str) -> Cow<'_, str> {
    let (prefix, order) = match split_first_word(line) {
        (game, order) if game.parse::<GameKind>().is_ok() => (format!("{game} "), order),
        _ => (String::new(), line),
    };
    let (first, rest) = split_first_word(order);
    match ABBREVIATIONS.iter().find(|(short, _)| short.eq_ignore_ascii_case(first)) {
        Some((_, long)) => format!("{prefix}{long}{rest}").into(),
        None if first.parse::<Level>().is_ok() => format!("{prefix}new {first}{rest}").into(),
        None => line.into(),
    }
}

fn split_first_word(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches(is_blank);
    line.split_at(line.find(is_blank).unwrap_or(line.len()))
}

/// The command that `line` becomes once its words are written as usual. Failing
/// that, an abbreviation is still written out, so that the error is about the rest.
fn respelled(line: &str, words: &[&str]) -> Option<String> {
    let usual = with_first_word_in_full(&words.join(" ")).into_owned();
    let names_a_file =
        |command: &Command| matches!(command, Command::Save { .. } | Command::Load(_));
    match (parse(&usual), with_first_word_in_full(line)) {
        (Ok(Some(command)), _) if !names_a_file(&command) => Some(usual),
        (_, Cow::Owned(in_full)) => Some(in_full),
        (_, Cow::Borrowed(_)) => None,
    }
}

/// The cells that `words` name, if they all do and there are some.
fn cells(words: &[&str]) -> Option<VecDeque<Cell>> {
    words.iter().map(|word| Cell::named(word)).collect::<Option<_>>().filter(|_| !words.is_empty())
}

/// The play that `word` means, if it names a card. Places shift as cards are played.
fn play(word: &str) -> Option<Verb> {
    let Ok(Some(Command::Game(Order { verb: Verb::Bare(bare), .. }))) = parse(word) else {
        return None;
    };
    bare.meaning(GameKind::Onu).filter(|_| !word.starts_with(|c: char| !c.is_alphabetic()))
}

/// Whether `word` is one of `w`, `a`, `s` and `d`, once or more.
fn is_run_of_steps(word: &str) -> bool {
    "wasd".chars().any(|key| word.chars().all(|letter| letter == key))
}

fn is_topic(word: &str) -> bool {
    let is_abbreviation = ABBREVIATIONS.iter().any(|&(short, _)| short == word);
    is_abbreviation || ["keys", "shorthand", "shorthands", "shortcuts", "clear"].contains(&word)
}
