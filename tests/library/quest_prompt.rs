//! A quest at a keyboard: its questions, its completion, its words and its results.

use serde_json::json;

use super::machine::Machine;
use super::seat::Seat;
use crate::repl::{Completion, Source, Start};

const WALLED: &str = "new quest toki=C1,J10 foki=A2,B1,B2,I9;A1";

fn walled() -> Seat {
    let mut seat = Machine::new().sit();
    seat.run(WALLED);
    seat
}

fn completions(seat: &Seat, line: &str) -> String {
    match seat.repl.typing().unwrap().complete(line) {
        Completion::Words { words, .. } => words.concat(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_spell_with_no_target_asks_where() {
    for lines in [&["kill", "B1"][..], &["spell", "3", "b1"], &["jump", "kill", "B1"]] {
        let mut seat = walled();
        let (answer, questions) = lines.split_last().unwrap();
        questions.iter().for_each(|line| _ = seat.send(line));
        assert_eq!(seat.sees("a Fokimon beside your ground").repl.prompt(), "where> ");
        seat.run(answer).sees("The Fokimon at B1 is gone.").sees("+1 spell. 1 to catch.");
    }
    walled().send("reveal").run("").sees("No spell cast.").run("expect spells 1");
    assert_eq!(walled().run("reveal E5").send("kill").code(), "no_spells");
    let mut pipe = Machine::new().open(Source::Pipe, &Start::Fresh, None);
    assert_eq!(pipe.run("new quest").send("kill").code(), "needs_target");
}

#[test]
fn a_spell_whose_target_is_refused_goes_on_waiting() {
    let mut seat = walled();
    assert_eq!(seat.send("kill").send("E5").code(), "out_of_reach");
    seat.run("B1").sees("The Fokimon at B1 is gone.");
    assert_eq!(seat.run("f D1").send("jump").send("D1").code(), "flagged");
    assert!(seat.repl.is_asking() && !seat.send("kill J1").repl.is_asking());
    seat.run("new classic toki=A3 foki=J10;A1");
    assert!(seat.send("jump").send("A1").sees("you are on A1 already").repl.is_asking());
}

#[test]
fn a_sweep_does_not_ask_for_a_flag_on_a_cell_that_was_revealed_safe() {
    let mut seat = Machine::new().sit();
    seat.run("new quest toki=J10 foki=B1,I9;A1;reveal B2").send("sweep A1").sees("1 of A2 and B1.");
    seat.send("flag B2").sees("it is safe");
}

#[test]
fn completion_offers_just_the_legal_targets() {
    let mut seat = walled();
    assert_eq!(
        ["jump ", "spell kill ", "reveal J"].map(|line| completions(&seat, line)),
        ["A3 C1 ", "A2 B1 ", "J1 J2 J3 J4 J5 J6 J7 J8 J9 "]
    );
    assert_eq!(completions(seat.send("kill"), "b"), "B1 ");
    assert_eq!(completions(seat.run("new easy"), "kill "), "");
    assert_eq!(completions(&seat, "daily q"), "quest ");
}

#[test]
fn a_lock_and_a_stranding_are_told_at_once_and_are_no_hint() {
    let mut seat = walled();
    seat.sees("Locked: no step can be proved").lacks("corner");
    seat.run("reveal E5").sees("Stranded: ").sees("`undo`, `restart` or `resign`");
    assert_eq!(seat.repl.session().hints(crate::model::GameKind::Toki), 0);
    seat.run("new quest toki=C3,J10 foki=A2,B1,I9;A1").sees("Locked").sees("at a corner");
    assert_eq!(seat.send("B2").sees("only at a corner").code(), "no_route");
    seat.run("new quest toki=A4,J10 foki=B1,I9;A1;reveal J1;hint")
        .sees("Try `undo`. Your spell caught nothing");
}

#[test]
fn a_daily_quest_is_won_cleanly_with_spells_and_is_the_days_third_result() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.run("daily quest")
        .win()
        .sees("Quest easy: ")
        .sees("3 spells")
        .sees("A clean win. Daily streak: 1 day.");
    seat.run("share")
        .sees("# Quest easy, daily 2027-02-01")
        .sees("toki new seed=20270201 easy quest nocheat")
        .lacks("🟨");
    seat.run("toki daily")
        .lacks("already")
        .win()
        .run("share today")
        .sees("\ndaily quest 2027-02-01");
    seat.run("calendar").sees("[ 1 ★·★·]");
    let rules: Vec<_> = machine
        .ask("calendar")
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["rules"].clone())
        .collect();
    assert_eq!(json!([rules, machine.totals()]), json!([["sense", "quest"], [2, 2, 2]]));
}

#[test]
fn a_daily_quest_goes_on_where_it_was_and_is_not_the_days_level() {
    let machine = Machine::new();
    machine.sit().run("daily quest;reveal J1;undo;daily").lacks("You pick up");
    machine
        .sit()
        .run("quest daily")
        .sees("You pick up Quest easy, daily 2027-02-01.")
        .win()
        .sees("it took an undo");
    machine.sit().run("quest hard;expect rules quest;expect level hard;rules").sees("Quest\n");
}
