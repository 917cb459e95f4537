//! `try` and `faceup`.

use serde_json::json;

use super::machine::Machine;
use super::support::{Table, standing};
use crate::language::parse;
use crate::model::GameKind;
use crate::repl::{Source, Start};

const LAID: &str = "onu new top=R1 hand=R2,R+2,B4 deck=B2,G1,Y3,Y4 faceup";

#[test]
fn a_trial_shows_what_play_would_and_changes_nothing() {
    let mut pipe = Machine::new().open(Source::Pipe, &Start::Fresh, None);
    let before = pipe.run(LAID).record()["onu"].clone();
    assert_eq!(before["order"], json!(["B2", "G1", "Y3", "Y4"]));
    let (tried, script) =
        (pipe.run("try red draw two, 1 B2").record(), pipe.repl.session().to_script());
    assert_eq!((&tried["onu"], &tried["events"]), (&before, &json!([])));
    assert!(!script.contains("try") && !pipe.repl.session().is_tried(GameKind::Onu));
    assert_eq!(tried["trial"], pipe.run("R+2;R2;B2").record()["onu"]);
}

#[test]
fn a_trial_is_refused_as_play_would_be_with_the_cause_and_the_cure() {
    let mut seat = Machine::new().sit();
    for (lines, code, words) in [
        ("onu new hidden;try R2", "needs_face_up", "`new easy`"),
        ("{};try B4", "illegal_card", "You can play R2 or R+2."),
        ("{};try R+2 R2 G1", "illegal_card", "after R2, G1 does not go on R2"),
        ("{};try R+2 R2 G1", "illegal_card", "You would draw B2 and G1. You could then play B2."),
        ("{};try R2 Y4", "not_in_hand", "after R2, Y4 is not in your hand"),
        ("{};try R+2 R2 B2 B4 G1", "game_over", "`try R+2 R2 B2 B4` shows how it ends"),
    ] {
        let lines = lines.replace("{}", LAID);
        let (scene, line) = lines.split_once(';').unwrap();
        let before = standing(seat.run(scene).repl.session());
        assert_eq!(seat.send(line).sees(words).code(), code);
        assert_eq!(standing(seat.repl.session()), before);
    }
}

#[test]
fn faceup_is_for_a_position_of_onu_laid_by_hand_and_a_save_keeps_it() {
    for (line, code) in [
        ("toki new faceup", "wrong_game"),
        ("new sense faceup", "wrong_game"),
        ("new faceup", "incomplete_layout"),
        ("onu new easy faceup", "beside_level"),
        ("new top=R1 hand=R2 deck=R3 hidden faceup", "repeated_option"),
    ] {
        assert_eq!(parse(line).unwrap_err().code(), code, "{line}");
    }
    let mut table =
        Table::after(&format!("{LAID};R2;save kept;new;load kept;try R+2;restart;try R2"));
    table.run(&LAID.replace(" faceup", ""));
    assert_eq!(table.refusal("try R2").code(), "needs_face_up");
}
