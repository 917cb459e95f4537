//! Which word is offered for a wrong one, and when none is.

use std::collections::BTreeSet;
use std::fs;

use super::machine::Machine;
use crate::language::{COMMANDS, Expected, parse};
use crate::model::GameKind::{Onu, Toki};

fn suggestion(line: &str) -> Option<String> {
    parse(line).expect_err(line).suggestion()
}

#[test]
fn a_likely_word_is_suggested() {
    for (line, word) in [
        ("spell revael", "reveal"),
        ("MVOE w", "move"),
        ("dwon", "down"),
        ("play yelow 3", "yellow"),
        ("spell re", "reveal"),
        ("q", "quit"),
        ("ju", "jump"),
        ("y 3", "yellow"),
        ("sav a", "save"),
        ("savee a", "save"),
        ("svae! a", "save!"),
        ("redd", "redo"),
        ("redd 3", "red"),
        ("onu paly", "play"),
        ("new sed=3", "seed="),
        ("new tpo=R1", "top="),
        ("expect spell 3", "spells"),
        ("expect status wn", "won"),
        ("cast reveal", "spell"),
        ("look", "show"),
        ("board", "show"),
        ("status", "show"),
        ("north", "up"),
        ("move west", "left"),
        ("uno", "onu"),
        ("uno play 3", "onu"),
        ("source walk.tks", "load"),
        ("run walk", "load"),
        ("safe E4", "goto"),
        ("open E4", "goto"),
        ("open walk.tks", "load"),
        ("walk B6", "goto"),
        ("go north", "move"),
        ("expect hand hsa R3", "has"),
        ("wwdd", "move wwdd"),
        ("toki wwdd", "move wwdd"),
    ] {
        assert_eq!(suggestion(line).as_deref(), Some(word), "{line}");
    }
}

#[test]
fn a_word_with_no_one_meaning_gets_a_cure() {
    let mut seat = Machine::new().sit();
    seat.send("safe E4").sees("`note safe C3`").sees("`goto C3`");
    seat.send("expect remaining = 10").sees("leave the sign out");
    seat.send("expect remaining == 10").sees("leave the sign out");
}

#[test]
fn a_guess_is_not() {
    let too_little = ["e", "ex", "exp", "re", "rev", "y", "us", "spell"];
    let as_near_to_two = ["new doki=5"];
    let not_valid_there = ["! save x", "! svae x", "onu mvoe w", "spell wwdd", "new sense snse"];
    let no_word = ["xyzzy", "start K1", "move w w"];
    for line in [&too_little[..], &as_near_to_two, &not_valid_there, &no_word].concat() {
        assert_eq!(suggestion(line), None, "{line}");
    }
}

/// Lines that between them use every word, in each kind of place where it may stand.
fn lines() -> Vec<String> {
    let each = |expected: Expected, line: &'static str| {
        expected.words().into_iter().map(move |word| line.replace('_', &word))
    };
    let examples = COMMANDS.iter().flat_map(|entry| entry.examples).map(|&line| line.to_owned());
    let others = [
        "exit",
        "rules tokimon",
        "help down",
        "help cheat",
        "share today",
        "new classic nocheat",
        "red draw two",
        "play yellow draw-two",
        "onu blue 1",
        "expect top green 2",
        "expect hand has R1",
    ];
    examples
        .chain(others.map(String::from))
        .chain(each(Expected::Steps, "_").chain(each(Expected::Steps, "move _")))
        .chain(["new code=1BKTLMIQUCMHXL5RQYNC4TGPC".to_owned()])
        .chain(["medium", "expert"].map(|level| format!("new {level}")))
        .chain(each(Expected::Topic, "help _"))
        .chain(each(Expected::Key(Some(Toki)), "toki expect _ -"))
        .chain(each(Expected::Key(Some(Onu)), "onu expect _ -"))
        .chain(each(Expected::Status, "expect status _"))
        .chain(each(Expected::Truth, "expect laid _"))
        .chain(each(Expected::Rules, "expect rules _").chain(each(Expected::Rules, "rules _")))
        .collect()
}

#[test]
fn every_word_of_the_grammar_is_suggested_for_a_slip() {
    let is_word = |word: &&str| {
        word.len() > 2 && word.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'_' | b'-'))
    };
    let mut suggested = BTreeSet::new();
    for line in lines() {
        assert!(parse(&line).is_ok(), "{line}");
        for word in line.split([' ', '=']).filter(is_word) {
            // Its first letter is struck twice.
            let at = word.as_ptr().addr() - line.as_ptr().addr();
            let slipped = [&line[..=at], &line[at..]].concat();
            // A slip in a file's name or in a walk makes another.
            if parse(&slipped).is_err() {
                let offered = suggestion(&slipped).map(|word| word.replace('=', ""));
                assert_eq!(offered.as_deref(), Some(word), "{slipped}");
                suggested.insert(word.to_owned());
            }
        }
    }
    let page = fs::read_to_string("docs/language.md").unwrap();
    let grammar = page.split("```ebnf").nth(1).unwrap();
    let quoted = grammar.split('"').skip(1).step_by(2);
    let words: Vec<_> = quoted.flat_map(|words| words.split(' ')).filter(is_word).collect();
    assert!(words.len() > COMMANDS.len());
    for word in words {
        assert!(suggested.contains(word), "no line has `{word}`");
    }
}
