//! The daily habit: streaks, going on where you were, and the calendar.

use serde_json::json;

use super::exports::{exported, import};
use super::machine::Machine;
use super::seat::Seat;
use crate::model::Day;
use crate::repl::{Source, Start};

/// A player who sits down on this day of February 2027.
fn on(machine: &Machine, day: u8) -> Seat {
    machine.disk().today = Day::new(2027, 2, day);
    machine.sit()
}

fn streak_on(machine: &Machine, day: u8) -> u64 {
    on(machine, day).machine.ask("stats")["daily_streak"].as_u64().unwrap()
}

/// A machine on which the puzzles of the 1st to the 5th were each won on their day.
fn five_days() -> Machine {
    let machine = Machine::new();
    (1..=5).for_each(|day| _ = on(&machine, day).run("onu daily").win());
    machine
}

fn open_on(machine: &Machine, line: &str) -> Seat {
    machine.open(Source::Keyboard, &Start::Line(line.to_owned()), None)
}

#[test]
fn a_streak_lives_until_the_day_after_its_last_date() {
    let machine = five_days();
    assert_eq!([5, 6, 7].map(|day| streak_on(&machine, day)), [5, 5, 0]);
}

#[test]
fn a_daily_that_is_won_after_midnight_counts() {
    let machine = five_days();
    let mut seat = on(&machine, 6);
    seat.run("onu daily").host.today = Day::new(2027, 2, 7);
    seat.win().sees("A clean win. Daily streak: 6 days.");
}

#[test]
fn tomorrows_puzzle_counts_and_does_not_hide_the_streak_while_todays_waits() {
    let machine = five_days();
    on(&machine, 6).run("onu daily 2027-02-07").win().sees("Daily streak: 5 days.");
    on(&machine, 6).run("toki daily").win().sees("Daily streak: 7 days.");
    // And so does a flight west, back into the day before.
    assert_eq!([5, 8, 9].map(|day| streak_on(&machine, day)), [7, 7, 0]);
}

#[test]
fn a_win_two_days_off_or_after_a_loss_is_no_part_of_a_streak() {
    let machine = five_days();
    on(&machine, 6).run("onu daily 2027-02-08").win().sees("Too far from its date");
    on(&machine, 6).run("toki daily;resign;undo").win();
    assert_eq!(streak_on(&machine, 7), 0);
    on(&machine, 8).run("onu daily 2027-02-06").win();
    assert_eq!([7, 8].map(|day| streak_on(&machine, day)), [0, 0]);
}

#[test]
fn a_result_of_format_1_is_counted_the_same_way() {
    let machine = Machine::new();
    let puzzle = r#""game":"onu","level":"easy","rules":null,"seed":20270201,"laid":false"#;
    let score = r#""won":true,"moves":5,"hints":0,"undos":2,"spells":0,"clean":false"#;
    let line = format!(r#"{{"format":1,"type":"ended",{puzzle},"day":"2027-02-02",{score}}}"#);
    machine.put("results", &(line + "\n"));
    assert_eq!(streak_on(&machine, 2), 1);
    machine.sit().run("share 2027-02-01").sees("2 undos.\n# Not clean: it took an undo.");
}

#[test]
fn daily_goes_on_with_the_last_try_and_it_can_still_be_clean() {
    let machine = Machine::new();
    machine.sit().run("daily;f A1;daily;expect flags A1;new classic;B5;onu new seed=0;Y1");
    machine.sit().sees("today's Tokimon puzzle (easy, begun)").run("daily;expect flags A1;f A2");
    machine.sit().run("onu;toki daily 2027-02-01;expect flags A1,A2");
    open_on(&machine, "daily").sees("You pick up").run("f A1 A2").win().sees("A clean win.");
}

#[test]
fn a_friends_pasted_result_goes_on_with_your_try_and_a_typed_new_points_to_it() {
    let shared = Machine::new().sit().run("daily;resign;share").text();
    let machine = Machine::new();
    machine.sit().run("daily;f A1");
    machine.sit().send(&shared).sees("You pick up").run("expect flags A1");
    machine.sit().send("new easy seed=20270201\nflag J1\n").run("expect flags J1");
    let mut seat = machine.sit();
    seat.host.files.insert("a.tks".to_owned(), shared);
    seat.run("load a").sees("continues your last try; this would be another");
}

#[test]
fn restart_starts_a_daily_over_and_daily_then_takes_the_later_try() {
    let machine = Machine::new();
    machine.sit().run("daily;f A1;restart;expect flags -;f J1");
    machine.sit().run("daily;expect flags J1");
}

#[test]
fn daily_never_goes_on_in_cheat_mode_unasked_nor_in_a_pipe() {
    let machine = Machine::new();
    machine.sit().run("new easy seed=20270201 cheat;f A1");
    machine.sit().run("daily;expect cheat false;expect flags -;f J1");
    machine.open(Source::Pipe, &Start::Fresh, None).run("daily;expect flags -");
}

#[test]
fn daily_goes_on_with_a_try_that_could_not_be_stored() {
    let machine = Machine::new();
    machine.disk().is_full = true;
    machine.sit().run("daily;f A1;onu;toki daily;expect flags A1");
}

#[test]
fn a_finished_daily_opens_as_it_ended_here_and_wherever_it_is_imported() {
    for (daily, wins) in [("toki daily", true), ("onu daily", false), ("daily quest", true)] {
        let (machine, other) = (Machine::new(), Machine::new());
        let mut seat = machine.sit();
        seat.run(&format!("{daily};hint;restart")).machine.disk().now += 1;
        let _ = if wins { seat.win() } else { seat.run("resign") };
        let [review, share] = ["review", "share"].map(|line| seat.run(line).text());
        // Later endings, and enough sessions for the game's own file to go.
        seat.run("restart;resign;new").leave();
        (0..51).for_each(|_| _ = machine.sit().run("new"));
        other.disk().now += 1;
        import(&other, &exported(&machine));
        for mut seat in [open_on(&machine, daily), open_on(&other, daily)] {
            seat.sees("You have played").lacks("Not the first");
            assert_eq!([&seat.run("review").text(), &seat.run("share").text()], [&review, &share]);
            seat.send(&share).lacks("You have played").run("review");
            seat.run("new").send(&share).sees("You have played");
            seat.run("restart;expect status playing")
                .run("hint")
                .run(daily)
                .lacks("You have played");
            assert_eq!(seat.machine.totals(), [1, wins.into(), 0]);
        }
        machine.open(Source::Pipe, &Start::Fresh, None).run(daily).run("expect status playing");
    }
}

#[test]
fn a_daily_whose_result_has_no_game_begins_afresh_and_can_still_be_shared() {
    let machine = Machine::with_store("tests/state/results-2");
    let mut seat = open_on(&machine, "onu daily 2026-12-29");
    seat.sees("You won this puzzle already. `share`").run("share").sees("# Won: ");
    seat.run("daily quest").lacks("already");
}

#[test]
fn a_quest_of_the_old_form_keeps_its_date_and_is_shared_by_its_seed() {
    let machine = Machine::new();
    machine.disk().today = Day::new(2027, 5, 3);
    let mut seat = machine.sit();
    seat.run("new quest easy seed=20270503").sees("daily 2027-05-03").win().sees("streak: 1 day");
    seat.run("share today").sees("new seed=20270503 easy quest");
    seat.run("daily quest").sees("daily 2027-05-03").run("expect seed 960000018;resign");
    assert_eq!(machine.ask("stats")["daily_streak"], 1);
}

#[test]
fn a_dailys_card_and_the_greeting_offer_the_other_puzzles() {
    let machine = Machine::new();
    machine.sit().sees("daily lock   today's Lock puzzle (easy)\ndaily quest  today's Quest");
    open_on(&machine, "daily")
        .sees("onu daily    today's ONU")
        .win()
        .sees("`daily lock` or `daily quest`.");
    machine.sit().run("daily lock").win().sees("`daily quest` or `onu daily`.");
    machine.sit().run("daily quest").win().sees("`review` or `onu daily`.");
    machine.sit().run("onu daily").win().lacks("daily`");
    machine
        .sit()
        .run("onu daily 2027-01-05;resign")
        .sees("`daily lock 2027-01-05` or `daily quest 2027-01-05`.");
}

#[test]
fn the_calendar_shows_how_each_daily_went() {
    let machine = Machine::new();
    on(&machine, 1).run("toki daily;resign;onu daily").win();
    on(&machine, 9).run("onu daily;hint").win().run("onu daily 2027-02-02").win();
    let mut seat = on(&machine, 9);
    seat.run("onu daily 2027-01-31;resign;calendar").sees(
        "February 2027
 Mon      Tue      Wed      Thu      Fri      Sat      Sun
  1 x★··   2 ·o··   3 ····   4 ····   5 ····   6 ····   7 ····
  8 ···· [ 9 ·+··] 10       11       12       13       14
",
    );
    seat.repl.set_width(40);
    seat.run("calendar").sees("2027-02-01: Tokimon lost, ONU clean.");
    let row = json!({"day": "2027-01-31", "game": "onu", "level": "expert", "rules": null,
        "won": false, "clean": false, "counts": false});
    let mut pipe = machine.open(Source::Pipe, &Start::Fresh, None);
    assert_eq!(pipe.run("calendar 2027-01").record()["calendar"], json!([row]));
    assert_eq!(machine.ask("calendar").as_array().unwrap().len(), 4);
    for line in ["calendar 0000-01", "calendar 9999-12"] {
        machine.sit().run(line);
    }
    for line in ["calendar 2027-13", "calendar 2027-1", "calendar 2027-01-01"] {
        assert_eq!(seat.send(line).sees("as in 2027-01.").code(), "bad_argument");
    }
}

#[test]
fn only_todays_own_puzzle_is_called_begun() {
    let machine = Machine::new();
    machine.sit().run("new easy seed=1;flag A1;onu daily;hint");
    let greeting = machine.sit().sees("ONU puzzle (easy, begun)").text();
    assert_eq!(greeting.matches("begun").count(), 1, "{greeting}");
}

#[test]
fn only_the_card_of_a_daily_shows_the_streak() {
    let mut seat = on(&Machine::new(), 5);
    seat.run("onu daily").win().sees("Daily streak");
    seat.run("toki new toki=A1 foki=J10;A1").sees("YOU WIN").lacks("streak");
    seat.run("new classic seed=1;A1;resign").sees("YOU LOSE").lacks("streak");
}
