//! Reviews of sense games.

use crate::advice::toki::{Review, is_guess, review};
use crate::advice::{Refusal, unwatched};
use crate::model::toki::Rules::{Classic, Sense};
use crate::model::toki::{Action, Cell};
use crate::session::{self, Content};

use super::oracle::follow;
use super::support::{Table, board, cell};

fn reviewed(lines: &str) -> Review {
    match Table::after(lines).send("toki review").unwrap().content() {
        Content::Review(review) if let session::Review::Toki(review) = &**review => review.clone(),
        other => panic!("{other:?}"),
    }
}

fn guesses(review: &Review) -> Vec<(Cell, f64, Option<Cell>)> {
    review.guesses.iter().map(|guess| (guess.at, guess.danger, guess.safe)).collect()
}

#[test]
fn each_landing_of_a_walk_is_judged_by_what_was_known_just_before_it() {
    // A2 is a guess. Its count then proves A3 safe, in the middle of the same walk.
    let review = reviewed("new sense toki=A3 foki=B1,J1;start A1;move dd");
    assert_eq!((guesses(&review), review.missed), (vec![(cell("A2"), 1.0 / 3.0, None)], None));
}

#[test]
fn a_loss_shows_the_proof_that_was_missed() {
    let review = reviewed("new sense toki=J9 foki=B1,J1;start A1;move ds;flag A3;move a");
    let (at, danger, safe) = guesses(&review)[2];
    let missed = review.missed.unwrap();
    assert_eq!((at, danger, missed.fokimon, missed.safe), (cell("B1"), 1.0, Some(at), safe));
    let proved = follow(&missed.game.view(), &missed.steps);
    assert_eq!((proved[&at], proved[&safe.unwrap()]), (true, false));
}

#[test]
fn a_wrong_flag_excuses_no_sweep() {
    let review = reviewed("new sense toki=J9 foki=B1,J1;start A1;flag B2;sweep A1");
    let [_, (at, danger, Some(_))] = guesses(&review)[..] else { panic!("{review:?}") };
    assert_eq!((at, danger), (cell("B1"), 0.5));
    assert_eq!(review.missed.unwrap().fokimon, None);
}

#[test]
fn bad_luck_misses_nothing_and_the_start_is_no_guess() {
    let review = reviewed("new sense toki=J9 foki=B1,J1;start A1;move s");
    assert_eq!((guesses(&review), review.missed), (vec![(cell("B1"), 1.0 / 3.0, None)], None));
    let review = reviewed("new sense toki=J9 foki=A1;start A1");
    assert_eq!((guesses(&review), review.missed), (vec![], None));
}

#[test]
fn spells_count_and_moves_taken_back_do_not() {
    let lines =
        "new sense toki=J9,E5 foki=B1;start A1;move s;undo;kill;jump E5;reveal;undo;jump J9";
    assert_eq!(guesses(&reviewed(lines)), []);
    let review = reviewed("new sense toki=J9 foki=B1,J1;start A1;jump J9");
    assert_eq!(guesses(&review), [(cell("J9"), 1.0 / 96.0, None)]);
}

#[test]
fn resigning_a_level_shows_the_way_on() {
    let review = reviewed("new hard seed=1;resign");
    assert_eq!(guesses(&review), []);
    let missed = review.missed.unwrap();
    assert!(!follow(&missed.game.view(), &missed.steps)[&missed.safe.unwrap()]);
}

#[test]
fn only_a_finished_sense_game_is_reviewed() {
    assert_eq!(
        review(&board(Classic, "A1", "A2", ""), &[], &mut unwatched),
        Err(Refusal::NeedsSense)
    );
    for (lines, refusal) in [
        ("new sense", Refusal::GameNotOver),
        ("new easy", Refusal::GameNotOver),
        ("new toki=A1 foki=A2", Refusal::NeedsSense),
        ("new toki=A1 foki=A2;start A1", Refusal::NeedsSense),
    ] {
        assert_eq!(Table::after(lines).refusal("toki review"), refusal.into(), "{lines}");
    }
    assert!(
        review(&board(Sense, "A1", "A2", "start A1"), &[], &mut unwatched)
            .unwrap()
            .guesses
            .is_empty()
    );
}

#[test]
fn a_review_can_be_interrupted() {
    let mut table = Table::after("new sense toki=J9 foki=B1,J1;start A1;move s");
    table.host.impatient = true;
    assert_eq!(table.refusal("toki review"), Refusal::Interrupted.into());
}

#[test]
fn a_safe_walk_past_a_wrong_flag_is_no_guess() {
    let game = board(Sense, "A1", "A2", "start E5;flag E6 D5");
    assert!(!is_guess(&game, &Action::Explore));
}
