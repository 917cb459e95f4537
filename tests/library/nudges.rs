//! `nudge`, and the `h` that gives it first.

use serde_json::{Value, json};

use super::machine::Machine;
use super::seat::Seat;
use super::support::{Table, standing};
use crate::model::{GameKind, Level};
use crate::repl::{Source, Start};

const CORNER: &str = "new sense toki=A1 foki=B2;start E5;explore";

fn pipe() -> Seat {
    Machine::new().open(Source::Pipe, &Start::Fresh, None)
}

fn words(text: &Value) -> Vec<&str> {
    text.as_str()
        .unwrap()
        .split(' ')
        .map(|word| word.trim_end_matches(['.', ',', ':', '?']))
        .collect()
}

#[test]
fn a_nudge_is_short_marks_where_the_proof_begins_and_never_names_the_move() {
    let games = ["toki new", "new quest", "onu new"].into_iter().flat_map(|new| {
        Level::ALL
            .into_iter()
            .cycle()
            .zip(0..48)
            .map(move |(level, seed)| format!("{new} {level} seed={seed}"))
    });
    let (mut pipe, mut locks) = (pipe(), 0);
    for new in games {
        pipe.run(&new);
        while pipe.send("nudge").code().is_empty() {
            let (nudge, record) = (pipe.record()["nudge"].clone(), pipe.run("hint").record());
            let (hint, said) = (&record["hint"], words(&nudge["why"]));
            let command = words(&hint["command"]);
            let (target, verb) = (command[command.len() - 1], command[command.len() - 2]);
            assert!(said.len() <= 40 && !said.contains(&verb), "{new}: {nudge}");
            assert!(!said.contains(&target) || hint["reaches"] == target, "{new}: {nudge}");
            if let Some(cells) = nudge["cells"].as_array() {
                let is_tokimon = |cell: &&Value| {
                    record["toki"]["sightings"].get(cell.as_str().unwrap()).is_some()
                };
                let first = hint["steps"][0]["from"].as_array().cloned();
                let counts: Vec<_> = cells.iter().filter(|cell| !is_tokimon(cell)).collect();
                assert!(
                    !cells.is_empty() && cells.len() <= 3 && counts.len() <= 2,
                    "{new}: {nudge}"
                );
                assert!(first.is_none_or(|first| counts.iter().all(|cell| first.contains(cell))));
                assert!(hint["reaches"].is_null() || cells.contains(&hint["reaches"]));
                if record["toki"]["locked"] == true {
                    assert!(cells.iter().any(|cell| is_tokimon(&cell)), "{new}: {nudge}");
                    locks += 1;
                }
            }
            pipe.run(hint["command"].as_str().unwrap());
        }
        assert_eq!(pipe.code(), "game_over");
    }
    assert!(locks > 100);
}

#[test]
fn each_kind_of_game_gets_what_it_can_be_told() {
    let nudge = |lines: &str| pipe().run(lines).run("nudge").record()["nudge"].clone();
    let classic = nudge("new classic;start A1");
    assert!(
        classic["cells"] == json!([])
            && classic["why"].as_str().unwrap().contains("nothing to deduce")
    );
    assert_eq!(
        nudge("onu new seed=16"),
        json!({"why": "With best play you win 67.12% of the time."})
    );
    let why = |lines| nudge(lines)["why"].to_string();
    assert!(why("onu new medium seed=3774418197").contains("is that you draw R+2 and"));
    assert!(why("learn stranded").contains("is that B2 gets stranded"));
    let laid = "onu new top=R1 hand=R2,R4,B2,B3 deck=Y1,G1 faceup";
    assert_eq!(nudge(laid)["winnable"], true);
    let lost = nudge(&format!("{laid};play R2;play B2"));
    assert!(
        lost["winnable"] == false && lost["why"].as_str().unwrap().contains("R2 on turn 1"),
        "{lost}"
    );
}

#[test]
fn a_nudge_is_refused_wherever_a_hint_is() {
    for scene in ["onu resign", "new sense toki=J10,J9 foki=A2,B1,B2;J1;reveal;reveal;jump A1"] {
        let mut table = Table::after(scene);
        assert_eq!(table.refusal("nudge"), table.refusal("hint"));
    }
}

#[test]
fn a_nudge_counts_as_the_hint_of_its_position_and_is_kept() {
    let mut table = Table::after(&format!("{CORNER};nudge;hint;goto A2;nudge;save kept"));
    assert_eq!(table.session.hints(GameKind::Toki), 2);
    assert!(table.host.files["kept.tks"].contains("goto A2\nnudge\n"));
    let before = standing(&table.session);
    table.run("new;load kept");
    assert_eq!(standing(&table.session), before);

    let machine = Machine::new();
    machine.sit().run("new easy seed=3;nudge");
    machine.resume().win();
    assert_eq!(machine.totals(), [1, 1, 0]);
}

#[test]
fn h_nudges_first_and_gives_the_hint_once_the_nudge_has_nothing_new() {
    let mut seat = Machine::new().sit();
    seat.run(CORNER)
        .run("h")
        .sees("Look at C3's 1")
        .run("h")
        .sees("Try `goto")
        .run("h")
        .sees("Try `goto");
    seat.run("A2;hint").sees("Try `goto").run("u;h").sees("Look at C3's 1");
    seat.run("f A1;h")
        .sees("Your flag on A1 is wrong")
        .run("h")
        .sees("Try `")
        .run("f A1 B2;h")
        .sees("Have you found all")
        .run("h")
        .sees("Try `goto");
    seat.run("onu h").sees("Nudge: ").run("onu h").sees("Try `play");
}
