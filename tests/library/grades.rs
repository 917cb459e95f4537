//! `start=` and `grade`.

use serde_json::{Value, json};

use super::machine::Machine;
use super::support::{Table, joined};
use crate::model::toki::{self, Rules, Setup};
use crate::model::{Level, onu};
use crate::repl::{Source, Start};

const WALLED_IN: &str = "new quest toki=A1,J10 foki=A2,B1,B2,A3,C1,C2,B3,C3,I9,I10,J9";

fn grade(lines: &str) -> Value {
    let mut seat = Machine::new().open(Source::Pipe, &Start::Fresh, None);
    seat.run(lines).run("grade").record()["grade"].clone()
}

fn verdict(lines: &str) -> (Value, Value) {
    let grade = grade(lines);
    (grade["fair"].clone(), grade["level"].clone())
}

/// The line that lays a level's board by hand.
fn laid(rules: Rules, level: Level, seed: u32) -> String {
    let game = toki::Game::new(&Setup::for_level(rules, level).unwrap().with_cheat(true), seed);
    if let Some(lock) = game.lock() {
        return format!("new lock map={} spells={}", lock.picture, lock.picture.spells);
    }
    let (board, start) = (game.board().unwrap(), game.position().unwrap());
    let (toki, foki) = (joined(board.tokimons()), joined(board.fokimons()));
    format!("new {rules} toki={toki} foki={foki} start={start}")
}

#[test]
fn a_start_begins_the_game_and_lasts_through_a_restart_and_a_save() {
    let mut table = Table::after("new quest toki=C3 foki=B3,C1,E6,G2,H8 start=A1");
    table.run("expect position A1;expect moves 0;reveal B3;restart;expect position A1");
    table.run("expect spells 1;save it;new easy;load it;restart;expect position A1");
    assert_eq!(table.refusal("undo").code(), "nothing_to_undo");
    table.run("new toki=A1 foki=B2 start=A1;expect status won");
}

#[test]
fn every_board_of_the_books_is_fair_and_like_its_own_level() {
    let mut seat = Machine::new().open(Source::Pipe, &Start::Fresh, None);
    for (rules, boards) in [(Rules::Lock, 1200), (Rules::Quest, 1200), (Rules::Sense, 30)] {
        for (level, number) in
            Level::ALL.into_iter().flat_map(|it| (0..boards).map(move |n| (it, n)))
        {
            let line = laid(rules, level, number + number % 8 * 1200);
            let grade = &seat.run(&line).run("grade").record()["grade"];
            assert_eq!((&grade["fair"], &grade["level"]), (&json!(true), &json!(level)), "{line}");
        }
    }
}

#[test]
fn a_deal_of_a_level_is_like_that_level() {
    for (level, seed) in Level::ALL.into_iter().cycle().zip(0..60) {
        let game = onu::Game::deal_level(level, seed, drop);
        let (hand, deck) = (joined(game.hand()), joined(game.order().unwrap()));
        let line = format!("new top={} hand={hand} deck={deck} faceup", game.top());
        assert_eq!(verdict(&line), (json!(true), json!(level)), "{line}");
    }
}

#[test]
fn a_lock_gets_the_spells_and_the_casts_of_the_reference() {
    for row in include_str!("../data/locks.tsv").lines().skip(1) {
        let [map, spells, casts] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let (grade, spells) = (grade(&format!("new lock map={map}")), spells.parse::<u8>().ok());
        let casts = casts.split(',').filter(|&cast| cast != "-").count();
        assert_eq!([&grade["spells"], &grade["casts"]], [&json!(spells), &json!(casts)], "{row}");
        assert_eq!(grade["fair"], spells.is_some_and(|it| it <= 1), "{row}");
    }
}

#[test]
fn what_is_not_fair_shows_where_a_player_is_stuck() {
    for (lines, words) in [
        (&*format!("{WALLED_IN};start F6"), "No cast is proved to reach A1."),
        ("new sense toki=A1 foki=B1,A3,B3,C2 start=J10", "A3, B1, B3 and C2 hide Fokimons"),
        ("new lock map=@2~~~~/2~~~~/~~~2~/2~~~~/~~!2~~", "C3, D2 and E1 cannot be proved safe"),
        ("new top=R1 hand=R2,B3,G4 deck=Y1,Y2 faceup", "nothing that is left goes on R2"),
        ("new top=R1 hand=B3 deck=Y2 faceup", "before any card can be played"),
    ] {
        assert_eq!(verdict(lines), (json!(false), Value::Null), "{lines}");
        assert!(grade(lines)["why"].as_str().unwrap().contains(words), "{}", grade(lines));
    }
}

#[test]
fn it_judges_the_opening_and_leaves_no_trace() {
    for (opening, moves) in [
        ("new quest toki=C3 foki=B3,C1,E6;start A1", "reveal J10;resign"),
        ("new lock map=@1~~/~!2~/~~~", "reveal A2;goto B1"),
        ("new top=R1 hand=R2,R3,B2 deck=G4,Y4 faceup", "R2"),
    ] {
        assert_eq!(grade(&format!("{opening};{moves}")), grade(opening));
        assert_eq!(grade(opening)["fair"], true);
        let mut table = Table::after(opening);
        let before = table.session.to_script();
        table.run("grade");
        assert_eq!(table.session.to_script(), before);
    }
}

#[test]
fn it_refuses_what_it_cannot_judge() {
    for (lines, code) in [
        ("", "not_laid"),
        ("onu new hard", "not_laid"),
        ("new lock", "not_laid"),
        ("new toki=A1 foki=B2 start=C3", "needs_sense"),
        ("new top=R1 hand=R2 deck=G4", "needs_face_up"),
        (WALLED_IN, "not_started"),
        ("new sense toki=A1 foki=B2;start B2", "not_started"),
    ] {
        assert_eq!(Table::after(lines).refusal("grade").code(), code, "{lines}");
    }
}
