//! The two pencils, a hint on one cell, and what advice says of a wrong flag.

use serde_json::{Value, json};

use super::machine::Machine;
use super::seat::Seat;
use super::support::Table;
use crate::repl::{Source, Start};

const BOARD: &str = "new sense toki=J10 foki=B2,E5;start A1";

fn piped(lines: &str) -> Seat {
    let mut seat = Machine::new().open(Source::Pipe, &Start::Fresh, None);
    seat.run(lines);
    seat
}

fn notes(seat: &mut Seat, lines: &str) -> Value {
    seat.run(lines).record()["toki"]["notes"].clone()
}

#[test]
fn a_cell_has_a_mark_of_each_pencil_until_it_is_rubbed_out() {
    let seat = &mut piped(BOARD);
    assert_eq!(
        notes(seat, "note safe C7 D7;note foki D7"),
        json!({"C7":["safe",null],"D7":["foki",null]})
    );
    assert_eq!(notes(seat, "note 2 foki C7;note clear D7"), json!({"C7":["safe","foki"]}));
    assert_eq!(
        notes(seat, "note 2 safe D7;note 1 clear"),
        json!({"C7":[null,"foki"],"D7":[null,"safe"]})
    );
    assert_eq!(notes(seat, "note clear"), json!({}));
    seat.run("expect moves 1;expect hints 0");
}

#[test]
fn undo_and_redo_pass_over_notes_and_a_note_goes_with_its_cell() {
    let seat = &mut piped(BOARD);
    assert_eq!(notes(seat, "note foki A2;goto A2;note safe C7"), json!({"C7":["safe",null]}));
    let both = json!({"A2":["foki",null],"C7":["safe",null]});
    assert_eq!(notes(seat, "undo;expect position A1"), both);
    assert_eq!(notes(seat, "note clear C7;redo;expect position A2"), json!({}));
    let seat = &mut piped("new lock map=@1~~/~!2~/~~~;note 2 foki B1;reveal A2");
    assert_eq!(notes(seat, "goto B1;note safe C3"), json!({"C3":["safe",null]}));
    assert_eq!(notes(seat, "goto B2"), json!({"B1":[null,"foki"],"C3":["safe",null]}));
}

#[test]
fn a_note_needs_an_unknown_cell_of_a_game_of_counts_under_way() {
    let mut table = Table::after(BOARD);
    assert_eq!(table.refusal("note safe C7 A1").code(), "not_unknown");
    table.run("resign;! game_over note clear;! game_over hint C7;new sense;! not_started hint C7");
    table.run("new classic;start A1;! needs_sense note safe C7;! needs_sense hint C7");
    let mut seat = Machine::new().sit();
    assert_eq!(seat.run("easy;resign;replay;next").send("note clear").code(), "in_replay");
}

#[test]
fn a_game_with_only_notes_is_kept_and_is_no_try() {
    let machine = Machine::new();
    machine.sit().run("daily lock;note clear;new easy seed=7;note foki H4;quest").leave();
    assert_eq!(machine.kept().len(), 2);
    machine.sit().run("resume 1").sees("x~").run("restart").win().sees("A clean win.");
    machine.sit().run("daily lock");
    assert_eq!(machine.kept().len(), 1);
    machine.resume().run("daily lock").win().sees("A clean win.");
    assert_eq!((machine.kept(), machine.totals()), (Vec::new(), [2, 2, 2]));
}

#[test]
fn a_hint_on_a_cell_gives_its_proof_or_says_that_there_is_none() {
    let seat = &mut piped("new lock map=~@1~!1~/~1~3~/~~2~~/~~~~3");
    let mut ask = |cell: &str| {
        let hint = seat.run(&format!("hint {cell}")).record()["hint"].clone();
        (hint["verdict"].clone(), hint["command"].clone(), hint["steps"].as_array().unwrap().len())
    };
    assert_eq!(ask("B3"), (json!("safe"), json!("toki goto B3"), 2));
    assert_eq!(ask("C4"), (json!("foki"), json!("toki flag C4"), 1));
    assert_eq!(ask("D3"), (json!("safe"), Value::Null, 2));
    assert_eq!(ask("A3"), (Value::Null, Value::Null, 0));
    assert_eq!(ask("A2"), (json!("safe"), Value::Null, 0));
    seat.run("expect hints 1;save asked;load asked;expect hints 1;! off_grid hint J10");
}

#[test]
fn advice_first_points_out_a_flag_that_is_proved_wrong() {
    let (plain, flagged) =
        (&mut piped("new easy seed=7;flag F4"), &mut piped("new easy seed=7;flag F4 H4"));
    for (line, field) in [("nudge", "cells"), ("hint", "command")] {
        let (plain, flagged) = (plain.run(line).record(), flagged.run(line).record());
        assert!(flagged[line]["why"].as_str().unwrap().starts_with("Your flag on H4 is wrong"));
        assert!(!plain[line]["why"].as_str().unwrap().contains("wrong"));
        assert_eq!(plain[line][field], flagged[line][field]);
    }
}

#[test]
fn the_review_of_a_lost_sweep_names_the_wrong_flag() {
    let mut seat = Machine::new().sit();
    seat.run(BOARD).run("flag A2;sweep A1;review").sees("Your sweep trusted the wrong flag on A2.");
}
