//! Sending a position that is laid by hand: its code, and a save of one game.

use super::machine::Machine;
use super::saves::contrary_flags;
use super::seat::Seat;
use super::support::{Table, command};
use crate::language::{CodeFault, Problem, PuzzleCode, parse};
use crate::repl::{Source, Start};

const QUEST: &str = "new quest toki=C3 foki=B3,C1,E6,G2,H8";

/// Each code of the fixture, and the line that it was made from.
fn fixture() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../state/codes-1.tsv").lines().map(|row| row.split_once('\t').unwrap())
}

fn shared(seat: &mut Seat) -> String {
    seat.run("share").text().lines().rfind(|line| !line.is_empty()).unwrap().to_owned()
}

#[test]
fn a_stored_code_lays_its_position_whatever_the_flags_and_is_written_as_it_was() {
    for (code, line) in fixture() {
        let (typed, mut friend) = (Table::after(line), Table::with_flags(contrary_flags()));
        friend.run(&format!("new code={}", code.to_lowercase()));
        let kind = typed.session.front();
        assert_eq!(friend.session.game(friend.session.front()), typed.session.game(kind), "{line}");
        assert_eq!(shared(Machine::new().sit().run(line)), format!("new code={code}"));
    }
    assert!(fixture().count() >= 7);
}

#[test]
fn what_is_shared_has_the_start_and_neither_the_answer_nor_cheat_mode() {
    let mut seat = Machine::new().sit();
    let line = shared(seat.run(&format!("{QUEST} cheat;start A1;reveal B3")));
    assert_eq!(shared(seat.run("resign")), line);
    seat.lacks("foki").lacks("B3");
    Table::after(&format!("{line};expect cheat false;restart;expect position A1;expect spells 1"));
    let unlucky = shared(seat.run(&format!("{QUEST};start B3")));
    Table::after(&format!("{unlucky};expect status waiting"));
}

#[test]
fn a_game_that_a_code_opened_is_never_spelt_out() {
    let (machine, line) = (Machine::new(), shared(Machine::new().sit().run(QUEST).run("start A1")));
    let code = line.strip_prefix("new ").unwrap();
    let mut seat = machine.sit();
    seat.run(&line).run("restart;reveal B3;save it;export all");
    for text in seat.host.files.values().chain(machine.texts().values()) {
        assert!(!text.contains("foki="), "{text}");
    }
    assert!(seat.host.files["it.tks"].contains(code));
    assert_eq!(shared(seat.run("load it")), line);
    assert_eq!(shared(&mut machine.resume()), line);
    let record = machine.open(Source::Pipe, &Start::Fresh, None).run(&line).record();
    assert_eq!(record["command"], line);
}

#[test]
fn every_cut_and_every_typo_is_refused() {
    let fault = |code: &str| match parse(&format!("new code={code}")).expect_err(code).problem() {
        Problem::BadCode(fault) => fault,
        other => panic!("{code}: {other:?}"),
    };
    for (code, _) in fixture() {
        for place in 1..code.len() {
            assert_eq!(fault(&code[..place]), CodeFault::Cut);
            fault(&[&code[..place], &code[place + 1..]].concat());
            let others = ('A'..='Z').chain('0'..='9').chain(['é']);
            for typo in others.filter(|&it| !code[place..].starts_with(it)) {
                let fault = fault(&format!("{}{typo}{}", &code[..place], &code[place + 1..]));
                // The first two letters give the length.
                assert!(fault == CodeFault::Mistyped || place <= 2, "{code} {place} {typo}");
            }
        }
        assert_eq!(fault(&format!("{code}A")), CodeFault::Mistyped);
        assert_eq!(fault(&format!("2{}", &code[1..])), CodeFault::Later);
        assert_eq!(code.parse::<PuzzleCode>().unwrap().to_string(), code);
    }
}

#[test]
fn a_code_takes_a_seed_and_nothing_else() {
    let (code, _) = fixture().next().unwrap();
    Machine::new().sit().send(code).sees("goes after `new code=`");
    Table::after(&format!("toki new code={code} seed=9;expect seed 9"));
    for (line, error) in [
        (format!("new code={code} cheat"), "repeated_option"),
        (format!("new easy code={code}"), "repeated_option"),
        (format!("onu new code={code}"), "wrong_game"),
    ] {
        assert_eq!(parse(&line).unwrap_err().code(), error);
    }
}

#[test]
fn games_laid_by_hand_are_listed_by_their_codes() {
    let (machine, mut starts) = (Machine::new(), Vec::new());
    for start in ["A1", "A2"] {
        let line = shared(machine.sit().run(&format!("{QUEST};start {start}")));
        starts.push(format!("laid by hand ({})", &line["new code=".len()..][..9]));
    }
    assert_ne!(starts[0], starts[1]);
    machine.sit().run("saves").sees(&starts[0]).sees(&starts[1]);
}

#[test]
fn one_game_can_be_saved_without_the_other() {
    let mut seat = Machine::new().sit();
    assert_eq!(seat.send("onu save cards").code(), "no_game");
    seat.run("onu daily").win().run(QUEST).run("save both").sees("both games");
    seat.run("toki save 'my quest'").sees("It holds Quest, laid by hand.").run("onu save");
    assert!(!seat.host.files["my quest.tks"].contains("onu"));
    assert!(!seat.host.files["tokimon-2027-02-01.tks"].contains("foki"));
    seat.run("load tokimon-2027-02-01;expect status won");
    assert_eq!(command("ONU  save!  a b").to_string(), "onu save! a b");
}
