//! Results, `stats`, the closing card and `share`.

use crate::model::Day;
use serde_json::json;

use super::machine::Machine;

const LEVEL: &str = "toki new easy seed=1";
const REPEAT: &str = "Not the first ending";

fn streak_on(machine: &Machine, day: u8) -> u64 {
    machine.disk().today = Day::new(2027, 2, day);
    machine.ask("stats")["daily_streak"].as_u64().unwrap()
}

#[test]
fn a_win_is_clean_only_without_help() {
    for (before, clean) in [
        ("show", 1),
        ("flag A1;unflag A1", 1),
        ("restart", 1),
        ("! hint", 1),
        ("flag A1;save a;load a", 1),
        ("flag A1;new;resume", 1),
        ("hint", 0),
        ("flag A1;undo", 0),
        ("reveal", 0),
        ("hint;restart", 0),
        ("flag A1;restart", 0),
        ("flag A1;save a;unflag A1;load a", 0),
        ("new easy seed=1 cheat;flag A1;new easy seed=1 nocheat", 0),
    ] {
        let mut seat = Machine::new().sit();
        seat.run(LEVEL);
        before.split(';').for_each(|line| _ = seat.send(line));
        assert_eq!(seat.win().text().contains("A clean win."), clean == 1, "{before}");
        assert_eq!(seat.machine.totals(), [1, 1, clean], "{before}");
    }
}

#[test]
fn a_try_is_the_same_try_in_the_next_prompt_and_a_spell_is_fair_outside_a_level() {
    let machine = Machine::new();
    machine.sit().run("new sense seed=1;E5;reveal");
    machine.resume().run("kill");
    assert_eq!(machine.sit().run("resume").win().machine.totals(), [1, 1, 1]);
}

#[test]
fn only_the_first_ending_counts() {
    let mut seat = Machine::new().sit();
    assert!(!seat.run(LEVEL).run("resign").text().contains(REPEAT));
    seat.run("undo").win().sees(REPEAT).run("share").sees(REPEAT);
    seat.run("restart").win().sees(REPEAT).run("restart;resign").sees(REPEAT);
    assert_eq!(seat.machine.totals(), [1, 0, 0]);
    seat.run(
        "new sense seed=1;E5;resign;new sense seed=1 foki=16;E5;resign;onu new easy seed=1;resign",
    );
    assert_eq!(seat.machine.totals(), [4, 0, 0]);
}

#[test]
fn only_a_fair_game_ended_by_a_move_here_is_recorded() {
    let mut seat = Machine::new().sit();
    seat.run("new toki=A1 foki=A2;A1").sees("Laid by hand, so not recorded");
    seat.run("new easy cheat;resign").sees("In cheat mode, so not recorded");
    seat.host.files.insert("lost.tks".to_owned(), format!("{LEVEL}\nresign"));
    seat.run("load lost;undo;redo");
    assert_eq!(seat.machine.totals(), [0, 0, 0]);
    seat.run("stats").sees("No game has ended yet");
}

#[test]
fn stats_give_each_kind_its_runs() {
    let mut seat = Machine::new().sit();
    for (seed, wins) in (1..).zip([true, true, false, true]) {
        seat.run(&format!("onu new easy seed={seed}"));
        if wins {
            seat.win()
        } else {
            seat.run("resign")
        };
    }
    seat.run("toki new classic seed=7;A6");
    let kinds = json!([
        {"game": "toki", "level": null, "rules": "classic", "played": 1, "won": 0, "clean": 0, "run": 0, "best_run": 0},
        {"game": "onu", "level": "easy", "rules": null, "played": 4, "won": 3, "clean": 3, "run": 1, "best_run": 2},
    ]);
    assert_eq!(
        seat.machine.ask("stats"),
        json!({"played": 5, "won": 3, "clean": 3, "daily_streak": 0, "kinds": kinds})
    );
    seat.run("stats").sees("ONU easy              4     3      3     1         2");
    seat.repl.set_width(40);
    seat.run("stats").sees("ONU easy: 4 played, 3 won, 3 clean; run 1, best 2.");
}

#[test]
fn the_streak_is_the_days_whose_own_puzzle_was_first_won_on_them() {
    let machine = Machine::new();
    machine.sit().run("onu daily").win().sees("Daily streak: 1 day.");
    assert_eq!([streak_on(&machine, 1), streak_on(&machine, 3), streak_on(&machine, 2)], [1, 0, 1]);
    machine
        .sit()
        .run("daily;resign;onu new easy seed=20270202")
        .win()
        .sees("Daily streak: 2 days.");
    machine.sit().sees("today's puzzle (easy, lost); your streak is 2 days");
    machine.sit().run("onu daily 2027-02-03").win();
    assert_eq!(streak_on(&machine, 3), 2);
    machine.sit().run("daily;resign;undo").win();
    assert_eq!(streak_on(&machine, 4), 0);
    machine.sit().run("onu daily 2027-02-03").win().run("toki daily 2027-01-31").win();
    assert_eq!(streak_on(&machine, 4), 0);
}

#[test]
fn what_is_shared_spoils_nothing_and_gives_a_friend_the_same_puzzle() {
    for game in ["daily", "onu daily", "onu new", "new sense foki=20;C3;undo;D4", "new foki=7;A1"] {
        let mut seat = Machine::new().sit();
        assert_eq!(seat.run(game).send("share").code(), "nothing_to_share");
        let before = seat.repl.session().game(seat.repl.session().front()).cloned();
        let shared = seat.run("resign;share").text().trim_end().to_owned();
        assert!(shared.contains("# Lost: ") && shared.lines().count() <= 4, "{shared}");

        let mut friend = Machine::new().sit();
        friend.run("new hard cheat;onu new expert").send(&format!("{shared}\n"));
        if game.ends_with("A1") {
            friend.run("A1");
        }
        assert_eq!(
            friend.repl.session().game(friend.repl.session().front()).cloned(),
            before,
            "{shared}"
        );
    }
}

#[test]
fn a_result_that_cannot_be_written_is_not_passed_over_in_silence() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.run(LEVEL);
    machine.disk().is_full = true;
    seat.run("resign").sees("warning: this result is not recorded");
}
