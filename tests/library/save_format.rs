//! Format 2: what a save keeps, and what its `expect` lines catch.

use std::fs;

use crate::language::{Cause, Command, MAX_LINE_BYTES, Order, Verb};
use crate::model::GameKind::{Onu, Toki};
use crate::model::Level;
use crate::model::toki::{Action, Direction};
use crate::session::{Flags, Sealed, run_script};

use super::saves::contrary_flags;
use super::support::Table;

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("tests/saves/format-2/{name}")).unwrap()
}

#[test]
fn a_save_is_written_back_as_it_was() {
    let entries: Vec<_> = fs::read_dir("tests/saves/format-2").unwrap().collect();
    assert!(entries.len() >= 8);
    for entry in entries {
        let script = fs::read_to_string(entry.unwrap().path()).unwrap();
        let session = run_script(&script, contrary_flags(), &mut Sealed).unwrap();
        // These name no rules beside a level.
        let written = Level::ALL.iter().fold(session.to_script(), |script, level| {
            script.replace(&format!(" {level} sense "), &format!(" {level} "))
        });
        assert_eq!(written, script);
    }
}

#[test]
fn hints_come_back_with_their_own_game() {
    let script = fixture("classic-and-hidden.tks");
    let session = run_script(&script, Flags::default(), &mut Sealed).unwrap();
    assert_eq!([Toki, Onu].map(|kind| session.hints(kind)), [0, 1]);
}

#[test]
fn loading_refuses_a_hint_just_where_play_would() {
    let trapped =
        "new sense toki=J10,J9 foki=A2,B1,B2\nstart J1\nreveal\nreveal\njump A1\n".to_owned();
    let ending_in = |last| run_script(&(trapped.clone() + last), Flags::default(), &mut Sealed);
    assert!(ending_in("! trapped hint").is_ok());
    assert!(ending_in("hint").is_err());
    assert!(ending_in("undo\nhint").is_ok());
}

#[test]
fn an_edit_that_still_plays_fails_an_expect() {
    for (name, was, now) in [
        ("classic-and-hidden.tks", "spell reveal", "spell kill"),
        ("classic-and-hidden.tks", "spell kill", "spell reveal"),
        ("classic-and-hidden.tks", "reveal\nmove ds\nspell kill", "kill\nmove ds\nspell reveal"),
        ("classic-and-hidden.tks", "foki=5", "foki=6"),
        ("classic-and-hidden.tks", "play B2\nundo\n", ""),
        ("toki-hard-spells.tks", "spell reveal", "spell kill"),
        ("toki-hard-spells.tks", "jump E5", "jump E6"),
        ("toki-hard-spells.tks", "redo\n", ""),
        ("daily.tks", "flag B6", "flag B6 J10"),
        ("daily.tks", "sweep C6\n", ""),
        ("daily.tks", "resign\n", ""),
        ("laid-by-hand.tks", "unflag B3\nsweep A2", "unflag A3\nsweep A2"),
        ("laid-by-hand.tks", "foki=B3,E5", "foki=B3"),
        ("laid-by-hand.tks", "deck=G1", "deck=G3"),
        ("medium-levels.tks", "medium cheat", "medium nocheat"),
        ("medium-levels.tks", "medium cheat", "hard cheat"),
    ] {
        let edited = fixture(name).replacen(was, now, 1);
        let failure = run_script(&edited, Flags::default(), &mut Sealed).expect_err(was);
        let Cause::Refused(refusal) = failure.cause else { panic!("{failure}") };
        assert_eq!(refusal.code(), "expect_failed", "{name}: {was}");
    }
}

#[test]
fn a_walk_is_saved_only_if_its_line_would_load() {
    for (line_bytes, fits) in [(MAX_LINE_BYTES, true), (MAX_LINE_BYTES + 1, false)] {
        let mut table = Table::after("new toki=J10 foki=J9;start B1");
        let steps = [Direction::Up, Direction::Down].into_iter().cycle();
        let walk = Action::Walk(steps.take(line_bytes - "move ".len()).collect());
        let order = Order { prefix: None, verb: Verb::Toki(walk) };
        table.session.execute(&Command::Game(order), &mut Sealed).unwrap();
        assert_eq!([table.send("save long").is_ok(), table.send("load long").is_ok()], [fits; 2]);
    }
}

#[test]
fn a_level_is_saved_with_its_rules() {
    let script = Table::after("new easy seed=1").session.to_script();
    assert!(script.contains("\ntoki new seed=1 easy sense nocheat\n"), "{script}");
}
