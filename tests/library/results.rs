//! Results, `stats`, the closing card and `share`.

use serde_json::json;

use super::machine::Machine;

const LEVEL: &str = "toki new easy seed=1";
const REPEAT: &str = "Not the first ending";

#[test]
fn a_win_is_clean_only_without_help_and_otherwise_says_why() {
    for (before, why) in [
        ("show", None),
        ("flag A1;unflag A1", None),
        ("flag A1;unflag A1;undo 2", None),
        ("restart", None),
        ("! hint", None),
        ("flag A1;save a;load a", None),
        ("flag A1;new;resume", None),
        ("hint", Some("a hint")),
        ("B5;flag A1;undo 2", Some("an undo")),
        ("reveal", Some("a spell")),
        ("hint;restart", Some("another try")),
        ("flag A1;restart", Some("another try")),
        ("flag A1;save a;unflag A1;load a", Some("another try")),
        ("new easy seed=1 cheat;new easy seed=1 nocheat", Some("cheat mode")),
        ("flag A1;new easy seed=1 cheat;resume", Some("cheat mode")),
    ] {
        let mut seat = Machine::new().sit();
        seat.run(LEVEL);
        before.split(';').for_each(|line| _ = seat.send(line));
        seat.win();
        match why {
            None => seat.sees("A clean win.").lacks("Not clean"),
            Some(why) => seat.sees("Not clean: ").sees(&format!("{why}.")),
        };
        assert_eq!(seat.machine.totals(), [1, 1, why.is_none().into()], "{before}");
    }
}

#[test]
fn an_undone_flag_is_still_counted_among_the_undos() {
    Machine::new().sit().run(LEVEL).run("flag A1;undo").win().sees("1 undo").sees("A clean win.");
}

#[test]
fn only_the_first_spell_of_a_level_says_what_it_costs() {
    const COST: &str = "will not be clean";
    let mut seat = Machine::new().sit();
    seat.run(LEVEL).run("reveal").sees(COST).run("flag A1").lacks(COST).run("kill").lacks(COST);
    seat.run("new sense;E5;reveal").lacks(COST);
}

#[test]
fn a_games_time_is_its_gaps_each_of_five_minutes_at_most_and_not_the_time_away() {
    let machine = Machine::new();
    let wait = |seconds: u64| machine.disk().now += seconds * 1000;
    let mut seat = machine.sit();
    wait(100);
    seat.run(LEVEL);
    for (seconds, line) in [(7, "flag A1"), (20, "stats"), (20, "unflag A1"), (3600, "flag A1")] {
        wait(seconds);
        seat.run(line);
    }
    wait(86_400);
    let mut seat = machine.resume();
    wait(60);
    seat.run("unflag A1").win().sees("0 spells, 6:47").run("share").sees("0 spells, 6:47.");
    assert!(!seat.repl.session().to_script().contains("6:47"));

    // Only a clean win that was played here whole can be the best.
    let best = || machine.ask("stats")["kinds"][0]["best_seconds"].clone();
    seat.run("new easy seed=2;hint").win();
    seat.host.files.insert("far.tks".to_owned(), "new easy seed=3\nflag A1\nunflag A1".to_owned());
    seat.run("load far").win().sees("A clean win.").lacks("0:00");
    assert_eq!(best(), 407);
    seat.run("new easy seed=4");
    wait(9);
    seat.win().run("stats").sees("0:09");
    assert_eq!(best(), 9);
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
        {"game": "toki", "level": null, "rules": "classic", "played": 1, "won": 0, "clean": 0, "run": 0, "best_run": 0, "best_seconds": null},
        {"game": "onu", "level": "easy", "rules": null, "played": 4, "won": 3, "clean": 3, "run": 1, "best_run": 2, "best_seconds": 0},
    ]);
    assert_eq!(
        seat.machine.ask("stats"),
        json!({"played": 5, "won": 3, "clean": 3, "daily_streak": 0, "kinds": kinds})
    );
    seat.run("stats").sees("ONU easy              4     3      3     1         2");
    seat.repl.set_width(40);
    seat.run("stats").sees("ONU easy: 4 played, 3 won, 3 clean; run 1, best 2; best time 0:00.");
}

#[test]
fn a_result_that_cannot_be_written_is_not_passed_over_in_silence() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.run(LEVEL);
    machine.disk().is_full = true;
    seat.run("resign").sees("warning: this result is not recorded");
}

#[test]
fn an_ending_that_does_not_count_still_has_its_time() {
    let mut seat = Machine::new().sit();
    seat.run(LEVEL).run("resign;restart").machine.disk().now += 7000;
    seat.win().sees(REPEAT).sees("0:07");
}

#[test]
fn an_earlier_result_is_told_as_its_puzzle_comes_and_not_at_each_move() {
    let mut seat = Machine::new().sit();
    seat.run(LEVEL).run("resign;restart").sees("already").run("flag A1").lacks("already");
}

#[test]
fn a_game_that_is_picked_up_again_has_none_of_the_time_between() {
    for back in ["resume", "onu daily"] {
        let machine = Machine::new();
        machine.sit().run("onu daily;hint").leave();
        machine.disk().now += 45_000;
        machine.sit().run(back).win().sees("0:00");
    }
}

/// Types `lines`, wins, and gives the card, the strip and the review.
fn judged(lines: &str) -> [String; 3] {
    let mut seat = Machine::new().sit();
    [seat.run(lines).win().text(), seat.run("share").text(), seat.run("review").text()]
}

#[test]
fn a_lucky_guess_is_not_clean_and_the_strip_and_the_review_both_show_it() {
    for lines in [
        "new medium seed=2;C4",
        "new quest easy seed=9;goto A5",
        "new quest easy seed=9;jump A5",
        "new quest easy seed=9;kill E4",
    ] {
        let [card, strip, review] = judged(lines);
        assert!(card.contains("Not clean: it took a guess."), "{lines}: {card}");
        assert!(strip.contains('🟨') && !review.contains("Flawless"), "{lines}: {strip}{review}");
    }
    let [card, strip, _] = judged("new quest easy seed=9;reveal E4");
    assert!(card.contains("A clean win") && !strip.contains('🟨'), "{card}{strip}");
}

#[test]
fn a_guess_spoils_nothing_outside_a_level_and_a_start_is_no_guess() {
    assert!(judged("new sense seed=1;E5;jump A1")[0].contains("A clean win"));
    for lines in ["new quest toki=A3 foki=J10;A1", "new sense toki=A3 foki=J10;A1"] {
        let [_, strip, review] = judged(lines);
        assert!(!strip.contains('🟨') && review.contains("Flawless"), "{strip}{review}");
    }
}

#[test]
fn to_put_a_game_aside_and_pick_it_up_at_the_same_prompt_saves_no_time() {
    for lines in ["resume 1", "save a;load a", "new;resume", "new;onu daily", "restart;resume 1"] {
        let mut seat = Machine::new().sit();
        seat.run("onu daily;hint").machine.disk().now += 8000;
        seat.run(lines).win().sees("0:08");
    }
}
