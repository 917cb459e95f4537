//! No unfinished game is lost, and nothing is called saved that is not.

use std::fs;

use tokimon::language::MAX_SCRIPT_BYTES;
use tokimon::model::GameKind::{Onu, Toki};
use tokimon::repl::{Source, Start, Verdict};

use crate::seat::{DAY, Machine, Seat};

const SAVED: &str = "Your games are saved";

/// Each kept game as its seed and its count of moves, newest first.
fn kept(seat: &mut Seat) -> Vec<(u64, u64)> {
    let figure = |game: &serde_json::Value, name| game[name].as_u64().unwrap();
    let games = seat.ask("saves");
    games
        .as_array()
        .unwrap()
        .iter()
        .map(|game| (figure(game, "seed"), figure(game, "moves")))
        .collect()
}

fn resumed(machine: &Machine) -> Seat {
    machine.open(Source::Keyboard, &Start::LastSession, None)
}

/// A game that its first move cannot end.
fn begin(seed: u64) -> String {
    format!("toki new sense seed={seed} toki=50;E5")
}

#[test]
fn whatever_replaces_a_game_keeps_it_and_does_not_ask() {
    for line in ["new", "restart", "daily", "load other", "resume"] {
        let machine = Machine::new();
        machine.sit().run(&begin(1));
        let mut seat = machine.sit();
        seat.desk.files.files.insert("other.tks".to_owned(), "onu".to_owned());
        seat.run(&begin(2)).run("d").run(line);
        let mut seeds = kept(&mut seat);
        seeds.sort_unstable();
        assert_eq!(seeds, [(1, 1), (2, 2)], "{line}");
    }
}

#[test]
fn a_game_with_no_move_is_not_kept() {
    let machine = Machine::new();
    machine.sit().run("new easy;hint;onu new;new");
    assert_eq!(kept(&mut machine.sit()), []);
    assert_eq!(machine.sit().send("resume").code(), "nothing_to_resume");
}

#[test]
fn continuing_a_game_supersedes_it_and_ending_it_retires_it() {
    let machine = Machine::new();
    machine.sit().run(&begin(1)).run("onu new seed=0;Y1");
    machine.disk().now += DAY;
    let mut seat = machine.sit();
    seat.sees("ONU hidden, 4 cards in hand, 1 day ago").run("resume;expect top Y1;resume;d");
    assert_eq!(kept(&mut seat), [(1, 2), (0, 1)]);
    seat.run("saves").sees("open here").sees("No other game is unfinished");
    assert_eq!(seat.send("resume").code(), "nothing_to_resume");
    assert_eq!(seat.send("resume 3").code(), "nothing_to_resume");
    seat.run("resume 2;resign");
    assert_eq!(kept(&mut seat), [(1, 2)]);
    seat.run("undo");
    assert_eq!(kept(&mut seat), [(0, 2), (1, 2)]);
}

#[test]
fn an_age_is_told_in_its_largest_whole_unit() {
    let (minute, hour) = (DAY / 24 / 60, DAY / 24);
    for (age, words) in [
        (minute - 1, "just now"),
        (minute, "1 minute ago"),
        (hour - 1, "59 minutes ago"),
        (hour, "1 hour ago"),
        (DAY - 1, "23 hours ago"),
        (365 * DAY, "365 days ago"),
        (366 * DAY, "long ago"),
    ] {
        let machine = Machine::new();
        machine.sit().run(&begin(1));
        machine.disk().now += age;
        machine.sit().run("saves").sees(&format!("  {words}\n"));
    }
}

#[test]
fn a_resumed_session_with_no_gap_to_fill_is_welcomed_back() {
    let machine = Machine::new();
    machine.sit().run(&begin(1));
    assert!(!resumed(&machine).sees("Welcome back").text().contains("warning"));
}

#[test]
fn a_fresh_start_points_to_the_last_try_and_both_are_kept() {
    let mut seat = Machine::new().sit();
    seat.run(&begin(1)).run("d;restart").sees("`resume 1` continues your last try").run("E5;a");
    assert_eq!(kept(&mut seat), [(1, 2), (1, 2)]);
    seat.run("resume 2;expect position E6");
}

#[test]
fn twenty_are_kept_beside_those_of_open_prompts() {
    let machine = Machine::new();
    let mut first = machine.sit();
    first.run(&begin(100));
    for seed in 1..=25 {
        let mut other = machine.sit();
        other.run(&begin(seed));
        other.leave();
    }
    let seeds = |seat: &mut Seat| kept(seat).iter().map(|&(seed, _)| seed).collect::<Vec<_>>();
    assert_eq!(seeds(&mut first), (6..=25).rev().chain([100]).collect::<Vec<_>>());
    assert!(machine.names("autosaves").contains(&"autosaves/auto-p1.tks".to_owned()));
    assert!(first.leave().contains(SAVED));
    assert_eq!(machine.names("autosaves").len(), 20);
    assert_eq!(
        seeds(&mut machine.sit()),
        [100].into_iter().chain((7..=25).rev()).collect::<Vec<_>>()
    );
    resumed(&machine).run("expect seed 100");
}

#[test]
fn a_clock_that_was_wrong_does_not_change_the_order() {
    let machine = Machine::new();
    machine.disk().now += 500 * DAY;
    for seed in 1..=20 {
        machine.sit().run(&begin(seed));
    }
    machine.disk().now -= 500 * DAY;
    machine
        .disk()
        .texts
        .insert("autosaves/auto-old.tks".to_owned(), ("onu new\n".to_owned(), u64::MAX));
    machine.sit().run(&begin(21));
    let mut seat = resumed(&machine);
    assert_eq!(kept(seat.run("expect seed 21"))[..2], [(21, 1), (20, 1)]);
}

#[test]
fn a_game_that_the_last_session_never_asked_for_gives_way() {
    for (last, seed) in [("onu new seed=0;Y1", 1), ("toki;onu new", 1), ("new seed=9;onu new", 9)] {
        let machine = Machine::new();
        machine.sit().run(&begin(1));
        machine.sit().run(last);
        machine
            .open(Source::Keyboard, &Start::LastSession, Some(Toki))
            .run(&format!("expect seed {seed}"));
    }
    let machine = Machine::new();
    machine.sit().run("onu new seed=0;Y1");
    machine.sit().run(&begin(1));
    assert_eq!(
        machine.open(Source::Pipe, &Start::LastSession, Some(Onu)).repl.session().onu(),
        None
    );
    resumed(&machine).run("expect position E5;expect top Y1");
}

#[test]
fn a_prompt_can_take_over_the_session_of_another() {
    let machine = Machine::new();
    machine.sit().run(&begin(1));
    machine.sit().run(&begin(2));
    for prompt in ["p1", "p3"] {
        machine
            .open(Source::Keyboard, &Start::SessionOf(prompt.to_owned()), None)
            .run("expect seed 1");
    }
    machine
        .open(Source::Keyboard, &Start::SessionOf("gone".to_owned()), None)
        .sees("TOKIMON FINDER");
}

#[test]
fn a_resumed_session_that_was_overtaken_is_saved_again() {
    let machine = Machine::new();
    machine.sit().run(&begin(1));
    assert!(resumed(&machine).leave().contains(SAVED));
    assert_eq!(machine.names("autosaves").len(), 1);
    let idle = resumed(&machine);
    machine.sit().run(&begin(2));
    assert!(idle.leave().contains(SAVED));
    resumed(&machine).run("expect seed 1");
}

#[test]
fn each_failure_after_a_recovery_is_told_and_the_goodbye_is_honest() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.run(&begin(1));
    let warned = [true, true, false, true].map(|is_full| {
        machine.disk().is_full = is_full;
        seat.run("flag A1").text().contains("warning: cannot autosave: the disk is full")
            | seat.run("undo").text().contains("warning")
    });
    assert_eq!(warned, [true, false, false, true]);
    let goodbye = seat.leave();
    assert!(goodbye.contains("cannot autosave") && !goodbye.contains(SAVED), "{goodbye}");
}

#[test]
fn without_autosave_a_game_is_dropped_only_by_consent_and_later_lines_wait() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.run(&begin(1));
    machine.disk().is_full = true;
    for lines in [&["new seed=5", "A1", "move s", "help"][..], &["new seed=5\nA1\n\nmove s"]] {
        lines.iter().for_each(|line| _ = seat.send(line));
        assert_eq!(seat.repl.prompt(), "Drop your unfinished Tokimon game? [y/N] ");
        seat.send("move d").sees("That line waits");
        assert_eq!(seat.send("n").sees("are dropped").code(), "cancelled");
        seat.run("expect position E5");
    }
    seat.send("new").send("save mine").sees("Saved as mine.tks").run("expect seed 1");
    seat.send("new seed=5").send("A1").send("s").send("y").run("expect seed 5;expect position B1");
}

#[test]
fn a_move_that_could_make_the_autosave_too_large_is_refused() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    let pacing = format!("move {}\n", "da".repeat(2000));
    let script =
        format!("new toki=J1 foki=J2\nA1\n{}", pacing.repeat(MAX_SCRIPT_BYTES / pacing.len() - 8));
    seat.desk.files.files.insert("long.tks".to_owned(), script);
    assert!(!seat.run("load long").text().contains("warning"));
    assert_eq!(seat.send("d").code(), "history_full");
    seat.run("new seed=7 classic;A1;d");
}

#[test]
fn a_damaged_game_is_named_and_passed_over() {
    let machine = Machine::new();
    machine.sit().run(&begin(1));
    machine.sit().run(&begin(2));
    let name = machine.names("games/p2").remove(0);
    machine.disk().texts.get_mut(&name).unwrap().0 += "mvoe\n";
    let mut seat = machine.sit();
    assert_eq!(seat.send("resume 1").code(), "bad_script");
    seat.run("resume").sees("warning: games/p2-").run("expect seed 1");
}

#[test]
fn released_autosaves_give_up_their_games_once_and_stay_as_they_are() {
    let machine = Machine::new();
    for (age, name) in [(3, "sense"), (2, "both-games"), (1, "sense-won")] {
        let text = fs::read_to_string(format!("tests/saves/format-1/{name}.tks")).unwrap();
        machine
            .disk()
            .texts
            .insert(format!("autosaves/auto-{name}.tks"), (text, (1000 - age) * DAY));
    }
    let before = machine.disk().texts.clone();
    let mut seat = resumed(&machine);
    seat.run("expect status won;expect top G3");
    assert_eq!(kept(&mut seat).len(), 3);
    seat.run("onu resign");
    assert_eq!(kept(&mut machine.sit()).len(), 2);
    assert!(before.iter().all(|(name, text)| machine.disk().texts[name] == *text));
}

#[test]
fn a_pipe_reads_the_store_and_never_writes_it() {
    let machine = Machine::new();
    machine.sit().run(&begin(1));
    let before = machine.disk().texts.clone();
    let mut pipe = machine.open(Source::Pipe, &Start::Daily, None);
    pipe.run("expect seed 20270201;resume;d;resign;share;new;stats");
    assert_eq!(pipe.leave(), "");
    assert_eq!(machine.disk().texts, before);
    let empty = Machine::new().open(Source::Pipe, &Start::LastSession, None);
    assert_eq!(empty.last.verdict(), Verdict::Refused);
}

#[test]
fn opening_on_the_daily_points_to_the_try_that_was_begun() {
    let machine = Machine::new();
    machine.sit().run("daily;f A1;new classic;B5;onu new seed=0;Y1");
    machine
        .open(Source::Keyboard, &Start::Daily, None)
        .sees("continues your last try at this puzzle");
}
