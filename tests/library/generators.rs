//! Seeded lines and runs of lines, for the property tests.

use crate::language::Expected;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A command word and some of the language's other words, so that many lines parse.
pub(crate) fn word_salad() -> impl Strategy<Value = String> {
    let listed = [
        Expected::Command,
        Expected::Steps,
        Expected::Spell,
        Expected::Option(None),
        Expected::Key(None),
        Expected::CellState,
    ];
    let mut words: Vec<_> = listed.into_iter().flat_map(Expected::words).collect();
    words.extend(
        "B3 a10 2027-01-31 off_grid R+2 red blue 1 -1 , = - # \" true won wd \u{a0} É"
            .split(' ')
            .map(String::from),
    );
    (select(Expected::Command.words()), prop::collection::vec(select(words), 0..4))
        .prop_map(|(first, rest)| format!("{first} {}", rest.join(" ")))
}

/// A line that parses, and that a game may or may not accept.
pub(crate) fn game_line() -> impl Strategy<Value = String> {
    prop_oneof![
        16 => "(toki )?(w|a|s|d|move [wasd]{2,5}|(start|goto|jump) [A-D][1-4]|explore|reveal|kill)",
        16 => "(play )?([0-6]|[RYBG]([1-4]|\\+2))",
        8 => "(! )?(toki |onu )?(undo|undo|redo|show|expect status playing)",
        1 => "new( seed=[0-9]{1,9})?( toki=[0-9]{1,2})?( foki=[0-9])?( sense| classic)?( cheat| nocheat)?",
        1 => "new toki=[AB][1-4],[AB][1-4] foki=[A-D][1-4]( sense)?",
        1 => "onu new( top=R[1-4] hand=[RY][1-4],B[1-4] deck=G1,G\\+2,[RYB][1-4],B\\+2)?",
        2 => "new quest( seed=[0-9]{1,9})?( easy| hard)?( cheat)?|daily quest 2027-01-1[0-9]",
        4 => "(jump|kill|reveal) [A-E][1-5]",
        1 => "new lock( seed=[0-9]{1,9})?( medium| expert)?|daily lock 2027-01-1[0-9]",
        2 => "note( 1| 2)? ((safe|foki) [A-D][1-4]( E5)?|clear( [A-D][1-4])?)|hint [A-D][1-4]",
        1 => "front (toki|onu)|toki hint|(toki )?review",
        10 => "flag [A-C][1-3]( [A-D][1-4])?|(unflag|sweep|sweep) [A-C][1-3]|sweep [A-J][1-9]",
        1 => "(toki |onu )?(resign|restart)",
        1 => "(toki |onu )?(new( seed=[0-9]{1,9})? (easy|medium|hard|expert)|daily 2027-0[1-9]-1[0-9])",
        1 => "new (easy|medium)( sense)?( cheat| nocheat)?|new hidden|(! )?daily",
        1 => "expect ([A-C][1-3] (unknown|flagged|revealed|killed|visited|collected|[0-2])\
            |level (-|easy)|fokimons [0-5]|flags (-|B2|C3,A1)|(playable|discarded) (-|R1,B2))",
        1 => "expect ((moves|hints|spells|deck|B2) ?(!=|<|<=|>|>=) ?[0-3]|hand has R[1-4])",
        1 => (select(Expected::Code.words()), "w|sweep B2|flag A1|undo|resign|onu 1")
            .prop_map(|(code, line)| format!("! {code} {line}")),
    ]
}

pub(crate) fn game_lines() -> impl Strategy<Value = Vec<String>> {
    // Lines drawn one by one seldom come to a redo or a sweep that is accepted.
    let lines = prop_oneof![
        60 => game_line(),
        2 => "undo;redo",
        1 => "new quest toki=C1,A4,J10 foki=A2,B1,B2,C3;start A1;(jump C1|kill B1|reveal B2)",
        1 => "new lock map=@1~~/~!2~/~~~( spells=2)?;reveal A2;(kill A2|goto B1);goto B2",
        1 => "new sense toki=J10,D4 foki=B2,E5;start A1;flag B[12] A3;(unflag A3;)?sweep A1",
    ];
    prop::collection::vec(lines, 0..80)
        .prop_map(|lines| lines.join(";").split_terminator(';').map(String::from).collect())
}

/// Values of `strategy`, the same on every run.
pub(crate) fn samples<S: Strategy>(strategy: S, count: usize) -> Vec<S::Value> {
    let mut runner = TestRunner::new(config(1));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}
