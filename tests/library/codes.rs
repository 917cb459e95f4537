//! `! CODE COMMAND`.

use crate::language::{Code, Expected, Problem, Refusal, parse};
use crate::session::Content;
use strum::VariantNames;

use super::support::Table;

const SENSE: &str = "new sense toki=J10 foki=B2;A1";
const QUEST: &str = "new quest toki=J10 foki=B2;A1";
const ONU: &str = "onu new top=R1 hand=R2,B3 deck=G1,G2";

/// A code, lines that set the scene, and a command that is then refused with that code.
const CASES: &[(&str, &str, &str)] = &[
    ("already_flagged", "new sense;A1;flag J9", "flag J9"),
    ("already_started", "new easy", "start A1"),
    ("already_there", SENSE, "goto A1"),
    ("bad_picture", "", "new lock map=~"),
    ("card_twice", "", "new top=R1 hand=R1 deck=R2"),
    ("cell_twice", SENSE, "flag C3 C3"),
    ("count_out_of_range", "", "new toki=1"),
    ("expect_failed", SENSE, "expect A1 0"),
    ("flagged", "new sense;A1;flag A2", "d"),
    ("flags_mismatch", SENSE, "sweep A1"),
    ("game_not_over", ONU, "review"),
    ("game_over", "onu resign", "resign"),
    ("illegal_card", ONU, "B3"),
    ("index_out_of_range", ONU, "3"),
    ("needs_face_up", ONU, "try R2"),
    ("needs_quest", SENSE, "kill B2"),
    ("needs_sense", "new toki=J10 foki=B2;A1", "flag B2"),
    ("needs_target", QUEST, "kill"),
    ("no_date", "", "daily"),
    ("no_route", SENSE, "goto J1"),
    ("no_spells", "new sense toki=J10 foki=B2;A1;kill;reveal;jump C3", "jump D4"),
    ("not_flagged", SENSE, "unflag B2"),
    ("not_in_front", ONU, "w"),
    ("not_in_hand", ONU, "R3"),
    ("not_in_lock", "new lock", "explore"),
    ("not_laid", "new easy", "grade"),
    ("not_started", "", "resign"),
    ("not_unknown", SENSE, "flag A1"),
    ("not_visited", SENSE, "sweep B2"),
    ("nothing_to_explore", "new easy", "explore"),
    ("nothing_to_kill", "new toki=J10 foki=B2;A1;kill", "kill"),
    ("nothing_to_redo", SENSE, "redo"),
    ("nothing_to_reveal", "new toki=J10 foki=B2;A1;reveal", "reveal"),
    ("nothing_to_sweep", "new sense toki=J10 foki=A2,B1;A1;flag A2 B1", "sweep A1"),
    ("nothing_to_undo", "new easy", "undo"),
    ("off_grid", SENSE, "move w"),
    ("out_of_reach", QUEST, "kill B2"),
    ("start_on_fokimon", "", "new toki=A1 foki=B2 start=B2"),
    ("too_many_creatures", "", "new toki=60 foki=60"),
    ("trapped", "new sense toki=J10,J9 foki=A2,B1,B2;J1;reveal;reveal;jump A1", "hint"),
];

#[test]
fn a_code_lets_its_own_refusal_pass_and_no_other() {
    for &(code, scene, line) in CASES {
        let mut table = Table::after(scene);
        let refusal = Box::new(table.refusal(line));
        let reply = table.send(&format!("! {code} {line}")).expect(code);
        assert_eq!(*reply.content(), Content::Refused(refusal.clone()));
        for &(other, ..) in CASES.iter().filter(|case| case.0 != code) {
            let expected = Refusal::WrongRefusal(Code::named(other).unwrap(), refusal.clone());
            assert_eq!(table.refusal(&format!("! {other} {line}")), expected);
        }
    }
}

#[test]
fn the_codes_on_offer_are_those_that_a_game_command_can_give() {
    assert_eq!(Expected::Code.words(), CASES.iter().map(|case| case.0).collect::<Vec<_>>());
}

#[test]
fn a_command_that_goes_through_fails_whatever_the_code() {
    assert_eq!(Table::after(SENSE).refusal("! off_grid move d"), Refusal::NotRefused);
    assert_eq!(Table::after("").refusal("! cancelled new easy"), Refusal::NotRefused);
}

#[test]
fn any_other_word_is_a_syntax_error_and_so_is_the_code_of_one() {
    for word in Problem::VARIANTS.iter().chain(&["bogus", "off-grid", "no_cell_named"]) {
        let error = parse(&format!("! {word} move w")).unwrap_err();
        assert_eq!(error.problem(), Problem::UnknownCommand(Expected::Code), "{word}");
        assert_eq!(error.span(), 2..2 + word.len());
    }
    assert_eq!(parse("! off_grid").unwrap_err().code(), "missing_argument");
    assert_eq!(parse("! off_grid off_grid w").unwrap_err().span(), 11..19);
}
