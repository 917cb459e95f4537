//! A write that failed is made up, and a line that changes nothing touches nothing.

use super::keeping::begin;
use super::machine::Machine;
use super::seat::Seat;

const ONE_FROM_A_WIN: &str = "onu new easy seed=1;B1;Y1;Y4;Y2";

/// A prompt at which `before` was typed, and then `during` while the store could not be written.
fn after_a_failure(before: &str, during: &str) -> Seat {
    let mut seat = Machine::new().sit();
    seat.run(before).machine.disk().is_full = true;
    seat.run(during).machine.disk().is_full = false;
    seat
}

#[test]
fn a_win_is_written_by_any_next_line_or_by_leaving() {
    for during in ["G2", "G2;new", "G2;learn 1", "G2;undo;redo"] {
        for next in [None, Some("help"), Some("nonsense"), Some("stats")] {
            let mut seat = after_a_failure(ONE_FROM_A_WIN, during);
            match next {
                Some(line) => _ = seat.send(line).lacks("warning"),
                None => assert!(seat.leave().contains("are saved")),
            }
            let stored = (seat.machine.totals(), seat.machine.kept());
            assert_eq!(stored, ([1; 3], vec![]), "{during};{next:?}");
        }
    }
}

#[test]
fn what_is_owed_counts_at_once_and_is_not_called_saved() {
    let mut seat = after_a_failure(ONE_FROM_A_WIN, "show");
    seat.machine.disk().is_full = true;
    seat.run("G2").sees("A clean win").sees("this result is not recorded yet");
    seat.run("new;stats").sees("1 played").run("saves").sees("No game is unfinished");
    assert!(!seat.leave().contains("are saved"));
}

#[test]
fn a_resignation_a_try_and_a_look_at_the_board_are_all_made_up() {
    for (during, words) in [
        ("toki daily;resign;new", "Not the first ending"),
        ("toki new easy seed=20270201 cheat;new", "seen in cheat mode"),
        ("toki daily;hint", "another try"),
    ] {
        let mut seat = after_a_failure("onu new", during);
        seat.leave();
        seat.machine.sit().run("new easy seed=20270201").win().sees(words);
    }
}

#[test]
fn a_lesson_is_made_up() {
    let mut seat = after_a_failure("learn 1", "show");
    seat.machine.disk().is_full = true;
    seat.win().sees("this lesson is not recorded yet").machine.disk().is_full = false;
    seat.leave();
    assert_eq!(seat.machine.names("lessons/"), ["lessons/one-count"]);
}

#[test]
fn whichever_write_fails_the_store_ends_the_same() {
    let stored = |failing| {
        let mut seat = Machine::new().sit();
        seat.machine.disk().failing_write = failing;
        seat.run("daily;f A1;restart")
            .win()
            .run(ONE_FROM_A_WIN)
            .run("resign;undo;toki new")
            .leave();
        let has_failed = seat.machine.disk().failing_write.take().is_none();
        let ended = seat.machine.texts()["ended-games"].lines().count();
        (has_failed, seat.machine.ask("stats"), seat.machine.kept(), ended)
    };
    let sound = stored(None);
    let failures: Vec<_> = (0..).map(|it| stored(Some(it))).take_while(|it| it.0).collect();
    assert!(failures.len() > 20);
    failures.iter().for_each(|failed| assert_eq!(*failed, sound));
}

/// The texts that `line` reads, and `lock` if it takes that.
fn opened_by(line: &str, seat: &mut Seat) -> Vec<String> {
    seat.machine.disk().opened.clear();
    seat.send(line).machine.disk().opened.clone()
}

#[test]
fn a_look_or_a_refusal_opens_no_game_or_session_and_takes_no_lock() {
    let machine = Machine::new();
    machine.sit().run("new easy seed=1;f A1");
    for scene in ["new easy seed=1", "new easy seed=1;f J1", "new easy;resign", "show"] {
        let mut seat = machine.sit();
        seat.run(scene);
        for line in
            ["help", "show", "rules", "expect undos 0", "expect seed 99", "mvoe", "R9", "redo"]
        {
            let opened = opened_by(line, &mut seat);
            assert!(opened.iter().all(|name| name == "results"), "{scene};{line}: {opened:?}");
        }
    }
}

#[test]
fn a_move_reads_no_other_game_and_no_session() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.run("new easy seed=1");
    (2..9).for_each(|seed| _ = machine.sit().run(&begin(seed)));
    for line in ["f A1", "f A2", "resign"] {
        let mut opened = opened_by(line, &mut seat);
        opened.retain(|name| name.contains('/'));
        assert!(opened.iter().all(|name| name.ends_with("-seed1.tks")), "{line}: {opened:?}");
        assert!(!opened.is_empty());
    }
}

#[test]
fn a_hint_that_was_never_written_counts_though_its_game_was_dropped() {
    let mut seat = after_a_failure(ONE_FROM_A_WIN, "show");
    seat.machine.disk().is_full = true;
    seat.run("hint").send("new").send("y").machine.disk().is_full = false;
    seat.leave();
    seat.machine.sit().run("resume;G2").sees("Not clean: it took a nudge or a hint.");
}

#[test]
fn a_game_that_is_forgotten_is_no_longer_owed() {
    let mut seat = Machine::new().sit();
    seat.run(ONE_FROM_A_WIN).machine.disk().read_only = seat.machine.names("games/").pop();
    seat.run("hint;forget 1;saves");
    assert_eq!(seat.machine.kept(), []);
}
