//! Sense hints in positions that take more than the rule of proof, and among flags.

use crate::advice::Refusal;
use crate::advice::toki::{Reason, hint};
use crate::model::toki::Action;
use crate::model::toki::Rules::Sense;

use super::oracle::{proved_hint, target};
use super::support::{Table, board, cell, cells, joined, turn};

#[test]
fn the_total_proves_what_no_count_can() {
    let hint = proved_hint(&board(Sense, "J10", "A2", "start B3;jump A1;jump B3;jump A1"));
    assert_eq!(
        (&hint.action, &hint.reason),
        (&Action::Goto(cell("B1")), &Reason::Proved(cell("B1")))
    );
    let [step] = &hint.steps[..] else { panic!("{hint:?}") };
    assert_eq!((step.total(), Vec::from_iter(step.from.iter())), (true, cells("B3")));
}

#[test]
fn a_safe_cell_is_found_where_pairs_of_counts_fail() {
    let moves = "start E5;reveal;jump A8;explore;jump E9;goto D9;goto D8";
    let game = board(Sense, "A3,A8,J4,F3", "D6,E6,D5,D7,B10,C7,A6,F9,F10,B6,C10", moves);
    assert!(cells("E8,D10,E10").contains(&target(&proved_hint(&game))));
}

#[test]
fn a_proof_shows_where_the_rest_of_a_count_is() {
    let table = Table::after("new sense foki=25 seed=3972441063;start E5;explore");
    let steps = proved_hint(table.session.toki().unwrap()).steps;
    let [step] = &steps[..] else { panic!("{steps:?}") };
    assert_eq!(
        [
            joined(step.from.iter()),
            joined(step.proves.safe.iter()),
            joined(step.proves.fokimons.iter())
        ],
        ["F4,F5", "G6", "G3"]
    );
}

#[test]
fn once_every_fokimon_is_found_any_other_cell_will_do_for_a_jump() {
    let hint = proved_hint(&board(Sense, "J9", "A2,B1,B2", "start A1"));
    assert_eq!(
        (hint.action.to_string(), hint.reason),
        ("spell jump A3".to_owned(), Reason::Proved(cell("A3")))
    );
}

#[test]
fn a_flag_is_never_trusted_and_comes_off_a_safe_cell() {
    let mut game = board(Sense, "J9", "B1,J1", "start A1;move d");
    let plain = proved_hint(&game);
    turn(&mut game, "flag B2").unwrap();
    assert_eq!(proved_hint(&game), plain);
    turn(&mut game, "flag A3").unwrap();
    let flagged = proved_hint(&game);
    assert_eq!((flagged.action, flagged.steps), (Action::Unflag(cells("A3")), plain.steps));
}

#[test]
fn a_flag_comes_off_the_best_guess_at_no_risk() {
    let game = board(Sense, "J9", "B2,B9,I2", "start A10;jump J1;jump A10;jump A1;flag A2 B1");
    let hint = hint(&game.view()).unwrap();
    assert_eq!(
        (hint.action, hint.risk, hint.danger),
        (Action::Unflag(cells("A2")), Some(0.0), Some(1.0 / 3.0))
    );
}

#[test]
fn only_the_rule_of_proof_makes_a_trap() {
    // It takes the total to show that A2 and B1 are Fokimons.
    let walled = board(Sense, "J9", "A2,B1,D4", "start C3;jump C5;jump E3;jump A1");
    assert_eq!(hint(&walled.view()).map(|hint| (hint.risk, hint.danger)), Ok((None, Some(1.0))));
    let flagged = board(Sense, "J9", "A2,B1,B2", "start J1;jump J2;jump J1;jump A1;flag A2");
    assert_eq!(hint(&flagged.view()), Err(Refusal::Trapped));
}

#[test]
fn a_flag_comes_off_the_cell_of_a_jump_too() {
    let flagged = proved_hint(&board(Sense, "J9", "A2,B1,B2", "start A1;flag A3"));
    assert_eq!(flagged.action, Action::Unflag(cells("A3")));
}
