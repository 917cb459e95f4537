//! `expect` on cells, and on the keys that levels and flags bring.

use crate::language::parse;
use crate::model::toki::Cell;

use super::support::Table;

const STATES: [&str; 10] =
    ["unknown", "flagged", "revealed", "killed", "visited", "collected", "0", "1", "2", "9"];

/// The states that `expect` grants `cell`.
fn granted(table: &mut Table, cell: &str) -> String {
    let holds = |state: &&str| table.send(&format!("expect {cell} {state}")).is_ok();
    STATES.into_iter().filter(holds).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_cell_is_all_that_play_has_shown_and_no_more() {
    let mut table = Table::after("new sense toki=A1,J10 foki=B2;A1");
    assert_eq!(granted(&mut table, "A1"), "visited collected 1");
    table.run("d;flag C3;reveal;kill");
    for ending in ["show", "resign"] {
        table.run(ending);
        assert_eq!(
            ["A1", "A2", "B2", "C3", "D4", "J10"].map(|cell| granted(&mut table, cell)),
            [
                "visited collected 0",
                "visited 0",
                "killed",
                "unknown flagged",
                "unknown",
                "revealed"
            ]
        );
    }
    table.run("undo;s;jump J10");
    assert_eq!(
        ["B2", "J10"].map(|cell| granted(&mut table, cell)),
        ["visited 0", "visited collected 0"]
    );
}

#[test]
fn under_classic_rules_no_cell_has_a_count() {
    let mut table = Table::after("new toki=J10 foki=A2;A1;d;expect status lost");
    assert_eq!(
        ["A1", "A2", "J10"].map(|cell| granted(&mut table, cell)),
        ["visited", "visited", "unknown"]
    );
}

#[test]
fn no_answer_tells_two_boards_apart_that_play_has_not() {
    for (mode, ending) in [("cheat", "show"), ("nocheat", "resign"), ("nocheat", "d")] {
        let [one, other] = ["toki=J10 foki=A2,E5", "toki=E5 foki=A2,H1"].map(|layout| {
            let mut table = Table::after(&format!("new sense {mode} {layout};A1;flag E5;{ending}"));
            let claims =
                Cell::all().flat_map(|cell| STATES.map(|state| format!("expect {cell} {state}")));
            claims.map(|claim| table.send(&claim)).collect::<Vec<_>>()
        });
        assert!(one == other, "{mode}, {ending}");
    }
}

#[test]
fn a_failure_names_what_is_so() {
    let mut table = Table::after(
        "new sense toki=J10 foki=B2;A1;flag C3 B2;onu new top=R1 hand=R2,B3,B1 deck=G1",
    );
    for (line, message) in [
        ("expect A1 2", "expected A1 to be 2, but it is 1"),
        ("expect B2 0", "expected B2 to be 0, but it is flagged"),
        ("expect flags -", "expected flags to be -, but it is B2,C3"),
        ("expect fokimons 2", "expected fokimons to be 2, but it is 1"),
        ("expect level easy", "expected level to be easy, but it is -"),
        ("expect playable B1,R2", "expected playable to be B1,R2, but it is R2,B1"),
    ] {
        let refusal = table.refusal(line);
        assert_eq!((refusal.code(), refusal.to_string().as_str()), ("expect_failed", message));
    }
}

#[test]
fn the_keys_follow_play() {
    let mut table = Table::after("new sense toki=J10 foki=B2,E5;A1;expect flags -;flag C3 A2");
    table.run("expect flags A2,C3;expect flags C3 A2;expect fokimons 2;kill;expect fokimons 1");
    table.run("onu new seed=0;expect discarded Y2;R2;expect discarded Y2,R2;expect playable R4,B2");
    table.run("resign;expect playable -");
}

#[test]
fn a_comparison_holds_just_when_it_says() {
    let mut table = Table::after("new sense toki=A1,J10 foki=B2;A1;flag C3 D4;hint;onu new seed=0");
    for (claims, holds) in [
        ("remaining >= 1;remaining>0;remaining<=1;remaining <2;remaining!=2;spells != -", true),
        ("remaining > 1;remaining < 1;remaining >= 2;remaining <= 0;remaining != 1", false),
        ("position != A2;rules != quest;top != -;A1 != unknown;A1>=1;A1 < 2;A1 != 0", true),
        ("position != A1;A1 != visited;A1 > 1;C3 != unknown;E5 >= 0;E5 < 9", false),
        ("flags has D4;flags HAS D4 C3;hand has R2;hand has Y4,R2;playable has R2", true),
        ("flags has C3 E5;hand has G+2;hand has R2,G+2", false),
        ("moves 0;hints 0;locked -", true),
    ] {
        for claim in claims.split(';') {
            assert_eq!(table.send(&format!("expect {claim}")).is_ok(), holds, "{claim}");
        }
    }
    table.run("toki expect moves 2;toki expect hints 1");
    let refusal = table.refusal("expect remaining > 1").to_string();
    assert_eq!(refusal, "expected remaining to be more than 1, but it is 1");
}

#[test]
fn a_comparison_must_suit_its_key() {
    for (claim, fault) in [
        ("status < won", "<"),
        ("spells has 3", "has"),
        ("top has R1", "has"),
        ("spells = 3", "="),
        ("spells==3", "=="),
        ("spells =< 3", "=<"),
        ("spells < -", "-"),
        ("hand has -", "-"),
        ("A1 > visited", "visited"),
    ] {
        let line = format!("expect {claim}");
        assert_eq!(&line[parse(&line).expect_err(claim).span()], fault, "{claim}");
    }
}

#[test]
fn a_quest_tells_whether_it_is_locked_and_no_save_says_so() {
    let mut table = Table::after("new quest toki=A3,J10 foki=A2,B1,B2;A1;expect locked true");
    let save = table.session.to_script();
    assert!(!["locked", "moves", "hints"].iter().any(|key| save.contains(key)), "{save}");
    table.run("new quest toki=A3,J10 foki=J1;A1;expect locked false");
}
