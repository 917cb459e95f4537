//! The JSON that programs rely on.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn last(lines: &str) -> Value {
    Sandbox::new().run("--json --seed 0", lines.replace(';', "\n")).objects().pop().unwrap()
}

#[test]
fn an_object_has_these_fields() {
    let script = "onu new seed=7 top=R1 hand=R2,B3 deck=G1\n\n# two games\nnew sense toki=A1,J10 foki=B3\nA1\nMOVE right\n";
    let objects = Sandbox::new().run("--json run -", script).objects();
    let mut map = ["~~~~~~~~~~"; 10];
    map[0] = "$ ~~~~~~~~";
    let discarded =
        "R3 R4 R+2 Y1 Y2 Y3 Y4 Y+2 B1 B2 B4 B+2 G2 G3 G4 G+2 R1".split(' ').collect::<Vec<_>>();
    let expected = json!({
        "file": "-", "line": 6, "command": "move d", "ok": true, "error": null,
        "events": [{"type": "moved", "to": "A2"}], "front": "toki",
        "toki": {
            "status": "playing", "seed": 0, "laid": true, "undos": 0, "rules": "sense", "cheat": false,
            "position": "A2", "collected": 1, "remaining": 1, "spells": 3,
            "map": map, "clues": {"A1": 0, "A2": 1}, "board": null,
            "level": null, "fokimons": 1, "flags": [], "sightings": null, "answers": null, "locked": null,
            "notes": {},
        },
        "onu": {
            "status": "playing", "seed": 7, "laid": true, "undos": 0,
            "top": "R1", "hand": ["R2", "B3"], "playable": ["R2"], "deck": 1, "discarded": discarded,
            "level": null, "order": null,
        },
    });
    assert_eq!((objects.len(), &objects[3]), (4, &expected));
    assert_eq!(objects[0]["toki"], Value::Null);
}

#[test]
fn events_carry_their_cells_and_cards() {
    let events = json!([
        {"type": "played", "card": "R+2"},
        {"type": "drew", "card": "G1", "cause": "draw_two"},
        {"type": "drew", "card": "G2", "cause": "draw_two"},
        {"type": "drew", "card": "G3", "cause": "nothing_playable"},
        {"type": "lost"},
    ]);
    assert_eq!(last("onu new top=R1 hand=R+2 deck=G1,G2,G3;1")["events"], events);
    let events =
        json!([{"type": "jumped", "to": "A2"}, {"type": "collected", "at": "A2"}, {"type": "won"}]);
    assert_eq!(last("new toki=A2 foki=A3;A1;jump A2")["events"], events);
    assert_eq!(last("onu")["events"], json!([{"type": "new_game", "game": "onu", "seed": 0}]));
}

#[test]
fn the_board_is_given_only_at_the_end_or_to_a_cheat() {
    assert_eq!(last("new")["toki"]["board"], Value::Null);
    assert_eq!(last("new sense cheat")["toki"]["board"], Value::Null);
    assert_eq!(
        last("new toki=A1,A2 foki=C3 cheat;A1;kill")["toki"]["board"],
        json!({"toki": ["A1", "A2"], "foki": []})
    );
    let lost = last("new toki=A1 foki=A3;A3");
    assert_eq!(
        (&lost["toki"]["board"]["foki"], &lost["toki"]["map"][0]),
        (&json!(["A3"]), &json!("$ X       "))
    );
}

#[test]
fn errors_have_a_code_even_where_a_not_makes_them_ok() {
    for (line, ok, code) in [
        ("w", false, "not_started"),
        ("! w", true, "not_started"),
        ("spell", false, "missing_argument"),
    ] {
        let object = last(line);
        assert_eq!(
            (&object["ok"], &object["error"]["code"], &object["file"]),
            (&json!(ok), &json!(code), &Value::Null)
        );
        assert_eq!((&object["events"], &object["toki"]), (&json!([]), &Value::Null));
    }
}

#[test]
fn a_file_that_is_not_run_gives_an_object_for_each_syntax_error() {
    let objects = Sandbox::new().run("--json run -", "show\nmvoe # a slip\nK11").objects();
    assert_eq!(
        objects.iter().map(|object| &object["command"]).collect::<Vec<_>>(),
        ["mvoe", "K11"]
    );
}

#[test]
fn a_hint_has_a_command_that_can_be_sent_back() {
    let hint = &last("onu;toki hint")["hint"];
    assert_eq!((&hint["command"], &hint["risk"]), (&json!("toki start B2"), &json!(0.05)));
    assert_eq!(last("new sense toki=A1 foki=A2;hint")["hint"].get("risk"), Some(&Value::Null));
    let hint = &last("onu new top=R1 hand=R2,R3,B3 deck=G1;hint")["hint"];
    assert_eq!(
        (&hint["command"], &hint["odds"]),
        (&json!("onu play R2"), &json!({"R2": 1.0, "R3": 0.0}))
    );
}

#[test]
fn a_review_lists_the_choices() {
    let choice = json!({"turn": 1, "top": "R1", "played": "R3", "played_odds": 0.0, "best": "R2", "best_odds": 1.0, "given_away": 1.0});
    let review = &last("onu new top=R1 hand=R2,R3,B3 deck=G1;R3;R2;review")["review"];
    assert_eq!((&review["winnable"], &review["line"]), (&json!(true), &json!(["R2", "R3", "B3"])));
    assert_eq!(review["choices"][0], choice);
}

#[test]
fn help_comes_as_text_and_quiet_leaves_only_errors() {
    assert!(last("help goto")["text"].as_str().unwrap().starts_with("goto CELL"));
    assert_eq!(Sandbox::new().run("--json --quiet", "show\nw\n").objects().len(), 1);
}

#[test]
fn a_quest_has_its_sightings_answers_hints_and_review() {
    let lines = "new easy\nnew quest toki=C1,J10 foki=A2,B1,B2,I9\nA1\nhint\nreveal A2\nresign\ntoki review\n\
                 new quest easy seed=9\nhint\nreveal E4\nhint";
    let records = Sandbox::new().run("--json", lines).objects();
    let quest = |place: usize| {
        ["sightings", "answers", "locked"].map(|name| records[place]["toki"][name].clone())
    };
    assert_eq!(json!(quest(0)), json!([null, null, null]));
    assert_eq!(json!(quest(4)), json!([{"C1": 2, "J10": 1}, {"A2": "foki"}, true]));
    let toki = &records[4]["toki"];
    assert_eq!(
        json!([toki["map"][0], toki["map"][2], toki["clues"], toki["flags"]]),
        json!([" ~~~~~~~~~", "!~~~~~~~~~", {"A1": 3}, []])
    );
    assert_eq!(records[4]["events"], json!([{"type": "probed", "at": "A2", "foki": true}]));
    assert_eq!(
        records[6]["review"]["wasted"],
        json!([{"cast": "toki spell reveal A2", "better": "toki spell jump C1"}])
    );
    let hint =
        |place: usize| ["command", "reaches"].map(|name| records[place]["hint"][name].clone());
    assert_eq!(
        json!([hint(3), hint(8)]),
        json!([["toki spell jump C1", "C1"], ["toki spell reveal E4", "F4"]])
    );
    let cases = &records[8]["hint"]["cases"];
    assert_eq!(
        json!([cases["safe"], cases["foki"][0]["from"], records[3]["hint"]["cases"]]),
        json!([[], ["E5"], null])
    );
    assert_eq!(records[10]["hint"].get("reaches"), Some(&json!(null)));
}
