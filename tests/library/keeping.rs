//! No unfinished game is lost, none goes backwards, and nothing is called saved that is not.

use super::machine::{DAY, Machine};
use crate::language::MAX_SCRIPT_BYTES;
use crate::model::GameKind::{Onu, Toki};
use crate::repl::{Source, Start, Verdict};

const SAVED: &str = "Your games are saved";

/// A game that its first move cannot end.
pub(super) fn begin(seed: u64) -> String {
    format!("toki new sense seed={seed} toki=50;E5")
}

#[test]
fn whatever_replaces_a_game_keeps_it_and_does_not_ask() {
    for line in ["new", "restart", "daily", "load other", "resume"] {
        let machine = Machine::new();
        machine.sit().run(&begin(1));
        let mut seat = machine.sit();
        seat.host.files.insert("other.tks".to_owned(), "onu new".to_owned());
        seat.run(&begin(2)).run("d").run(line);
        let mut seeds = machine.kept();
        seeds.sort_unstable();
        assert_eq!(seeds, [(1, 1), (2, 2)], "{line}");
    }
}

#[test]
fn no_game_is_crowded_out_and_saves_lists_the_newest_twenty() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.run("new expert seed=1;reveal");
    (0..21).for_each(|_| _ = seat.run("new sense;E5"));
    assert!(seat.leave().contains(SAVED));
    assert_eq!((machine.kept().len(), machine.kept()[21]), (22, (1, 1)));
    let mut seat = machine.sit();
    seat.run("saves").sees("\n20  ").lacks("\n21  ").sees("And 2 more, which `saves all` lists.");
    seat.run("saves all").sees("\n22  Tokimon expert, seed 1").lacks("more");
    seat.run("resume 22;expect spells 2");
}

#[test]
fn a_game_that_was_only_looked_at_is_not_kept_and_displaces_nothing() {
    let machine = Machine::new();
    machine.sit().run("new easy;onu new;new");
    assert_eq!(machine.kept(), []);
    assert_eq!(machine.sit().send("resume").code(), "nothing_to_resume");
    let before = machine.texts();
    assert_eq!(
        machine
            .open(Source::Keyboard, &Start::Line("daily".to_owned()), None)
            .run("onu;help")
            .leave(),
        "Goodbye.\n"
    );
    assert_eq!(machine.texts(), before);
}

#[test]
fn a_hint_is_kept_as_a_move_is_even_before_the_first() {
    for start in ["new easy seed=1;B5", "new easy seed=1"] {
        let machine = Machine::new();
        machine.sit().run(start).leave();
        machine.resume().run("hint").leave();
        assert_eq!(machine.kept().len(), 1);
        machine.resume().win().sees("1 hint,").lacks("A clean win");
        assert_eq!((machine.kept(), machine.totals()), (vec![], [1, 1, 0]));
    }
    let mut seat = Machine::new().sit();
    seat.run("new easy seed=1;hint;new;resume").win().sees("1 hint,");
}

#[test]
fn an_idle_prompt_neither_takes_a_game_back_nor_revives_it() {
    for (start, is_won) in
        [("new easy seed=1;B5", false), ("new easy seed=1", false), ("new easy seed=1;B5", true)]
    {
        let machine = Machine::new();
        let (mut idle, mut other) = (machine.sit(), None);
        idle.run(start);
        let other = other.insert(machine.resume());
        if is_won { other.win() } else { other.run("flag A1 A2") }.leave();
        let (further, kept) = (other.repl.session().to_script(), machine.kept());
        assert_eq!(machine.reload(&idle.id).repl.session().to_script(), further);
        assert!(idle.run("show;saves").leave().contains(SAVED));
        assert_eq!(machine.resume().repl.session().to_script(), further);
        assert_eq!((machine.kept(), kept.len()), (kept.clone(), usize::from(!is_won)));
    }
}

#[test]
fn a_prompt_that_has_fallen_behind_is_offered_the_further_copy() {
    let machine = Machine::new();
    let mut behind = machine.sit();
    behind.run(&begin(1));
    machine.resume().run("d;flag A1");
    behind.run("d;saves").lacks("open here");
    assert_eq!(machine.kept(), [(1, 3)]);
    behind.run("resume;expect flags A1");
}

#[test]
fn two_prompts_that_part_ways_keep_a_try_each() {
    let machine = Machine::new();
    let mut first = machine.sit();
    first.run("new easy seed=1;B5");
    machine.resume().run("hint");
    first.run("flag A1;unflag A1");
    assert_eq!(machine.kept(), [(1, 3), (1, 1)]);
    first.win().lacks("A clean win");
}

#[test]
fn continuing_a_game_supersedes_it_and_ending_it_retires_it() {
    let machine = Machine::new();
    machine.sit().run(&begin(1)).run("onu new seed=0;Y1");
    machine.disk().now += DAY;
    let mut seat = machine.sit();
    seat.sees("ONU hidden, 4 cards in hand, 1 day ago").run("resume;expect top Y1;resume;d");
    assert_eq!(machine.kept(), [(1, 2), (0, 1)]);
    seat.run("saves").sees("open here").sees("No other game is unfinished");
    assert_eq!(seat.send("resume").code(), "nothing_to_resume");
    assert_eq!(seat.send("resume 3").code(), "nothing_to_resume");
    seat.run("resume 2;resign");
    assert_eq!(machine.kept(), [(1, 2)]);
    seat.run("undo");
    assert_eq!(machine.kept(), [(0, 2), (1, 2)]);
}

#[test]
fn a_win_drops_the_other_tries_at_its_puzzle_and_nothing_else_does() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.run("new easy seed=2;flag A1;new easy seed=1;flag A1;restart;resign");
    seat.run("new easy seed=1 cheat").win();
    seat.run("new toki=J10 foki=J1 seed=5;A1;new toki=A1 foki=J1 seed=5;A1");
    assert_eq!(machine.kept(), [(5, 1), (1, 1), (2, 1)]);
    seat.run("new easy seed=1 nocheat").win();
    assert_eq!(machine.kept(), [(5, 1), (2, 1)]);
}

#[test]
fn forget_drops_the_game_that_the_player_saw_and_its_try_still_counts() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    assert_eq!(seat.send("forget 1").code(), "nothing_to_forget");
    seat.run("new easy seed=1;flag A1").run(&begin(2)).run("saves");
    machine.sit().run(&begin(3));
    seat.run("forget 2").sees("Forgot Tokimon easy, seed 1.\n 1  Tokimon sense, seed 3");
    assert_eq!(seat.send("forget 3").code(), "nothing_to_forget");
    machine.sit().run("forget 1");
    assert_eq!(seat.send("forget 1").code(), "nothing_to_resume");
    seat.run("forget 2").sees("still open here");
    assert_eq!((seat.leave().as_str(), machine.kept()), ("Goodbye.\n", vec![]));
    machine.sit().run("new easy seed=1").win().lacks("A clean win");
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
fn a_fresh_start_points_to_the_last_try_and_both_are_kept() {
    let mut seat = Machine::new().sit();
    seat.run(&begin(1)).run("d;restart").sees("`resume 1` continues your last try").run("E5;a");
    assert_eq!(seat.machine.kept(), [(1, 2), (1, 2)]);
    seat.run("d;saves").sees("caught, 3 moves").run("resume 2;expect position E6");
}

#[test]
fn old_sessions_go_with_the_games_that_only_they_had_open() {
    let machine = Machine::new();
    let mut first = machine.sit();
    first.run(&begin(100));
    for seed in 1..=60 {
        machine.sit().run(&format!("onu new easy seed={seed};new;new;resign")).leave();
    }
    // Each has its last game, and the one that it was shown as it opened.
    assert_eq!((machine.names("sessions").len(), machine.names("games").len()), (50, 101));
    assert!(first.leave().contains(SAVED));
    machine.resume().sees("Welcome back").lacks("warning").run("expect seed 100");
}

#[test]
fn a_clock_that_was_wrong_does_not_change_the_order() {
    let machine = Machine::new();
    machine.disk().now += 500 * DAY;
    machine.sit().run(&begin(1));
    machine.disk().now -= 500 * DAY;
    machine.sit().run(&begin(2));
    machine.resume().run("expect seed 2");
    assert_eq!(machine.kept(), [(2, 1), (1, 1)]);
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
    machine.resume().run("expect position E5;expect top Y1");
}

#[test]
fn a_reload_returns_to_its_own_session_or_else_to_none() {
    let machine = Machine::new();
    machine.sit().run(&begin(1));
    machine.sit().run(&begin(2));
    for id in ["p1", "p3"] {
        machine.reload(id).run("expect seed 1");
    }
    let gone = machine.reload("gone");
    assert!(gone.text().is_empty() && gone.repl.session().toki().is_none());
}

#[test]
fn the_last_session_is_the_one_that_last_played_or_left() {
    let machine = Machine::new();
    let (mut one, mut other) = (machine.sit(), machine.sit());
    let last_seed = || {
        machine.open(Source::Pipe, &Start::LastSession, None).repl.session().toki().unwrap().seed()
    };
    one.run(&begin(1));
    other.run(&begin(2));
    one.run("show");
    assert_eq!(last_seed(), 2);
    one.run("d");
    assert_eq!(last_seed(), 1);
    assert!(other.leave().contains(SAVED));
    assert_eq!(last_seed(), 2);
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
fn a_game_that_cannot_be_stored_is_dropped_only_by_consent_and_later_lines_wait() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    machine.disk().is_full = true;
    seat.run(&begin(1));
    for lines in [&["new seed=5", "A1", "move s", "help"][..], &["new seed=5\nA1\n\nmove s"]] {
        lines.iter().for_each(|line| _ = seat.send(line));
        assert_eq!(seat.repl.prompt(), "Drop your unfinished Tokimon game? [y/N] ");
        seat.send("move d").sees("That line waits");
        assert_eq!(seat.send("n").sees("are dropped").code(), "cancelled");
        seat.run("expect position E5");
    }
    seat.send("new")
        .send("d")
        .send("save mine")
        .sees("Saved as mine.tks")
        .run("expect seed 1;onu new seed=0;Y1");
    assert_eq!(
        seat.send("load mine").repl.prompt(),
        "Drop your unfinished Tokimon and ONU games? [y/N] "
    );
    seat.send("").send("toki new seed=5").send("A1").send("s").send("y");
    seat.run("expect seed 5;expect position B1");
}

#[test]
fn nobody_is_asked_about_a_game_that_was_stored_before_the_disk_filled() {
    let mut seat = Machine::new().sit();
    seat.run(&begin(1)).machine.disk().is_full = true;
    assert_eq!(seat.run("new").machine.kept(), [(1, 1)]);
}

#[test]
fn a_move_that_could_make_a_save_too_large_is_refused() {
    let mut seat = Machine::new().sit();
    let pacing = format!("move {}\n", "da".repeat(2000));
    let script =
        format!("new toki=J1 foki=J2\nA1\n{}", pacing.repeat(MAX_SCRIPT_BYTES / pacing.len() - 8));
    seat.host.files.insert("long.tks".to_owned(), script);
    seat.run("load long").lacks("warning");
    assert_eq!(seat.send("d").code(), "history_full");
    seat.run("new seed=7 classic;A1;d");
}

#[test]
fn a_game_that_is_merely_long_goes_on() {
    let mut seat = Machine::new().sit();
    seat.run("new toki=J1 foki=J2;A1").run(&format!("move {}", "da".repeat(2000)));
    seat.run("d;expect position A2");
}

#[test]
fn a_pipe_reads_the_store_and_never_writes_it() {
    let machine = Machine::new();
    machine.sit().run(&begin(1));
    let before = machine.texts();
    let mut pipe = machine.open(Source::Pipe, &Start::Line("daily".to_owned()), None);
    pipe.run("expect seed 20270201;resume;d;resign;share;new;stats");
    assert_eq!(pipe.send("forget 1").code(), "needs_keyboard");
    assert_eq!((pipe.leave().as_str(), machine.texts()), ("", before));
    let empty = Machine::new().open(Source::Pipe, &Start::LastSession, None);
    assert_eq!(empty.last.verdict(), Verdict::Refused);
}

#[test]
fn forget_does_not_guess_once_play_has_changed_the_numbers() {
    let mut seat = Machine::new().sit();
    seat.run(&begin(1)).run("onu new seed=0;Y1;saves;toki d");
    assert_eq!(seat.send("forget 2").sees("new numbers").code(), "nothing_to_forget");
    assert_eq!(seat.run("saves;forget 2").machine.kept(), [(1, 2)]);
}

#[test]
fn loading_a_finished_try_does_not_end_another() {
    let mut seat = Machine::new().sit();
    seat.run("new easy seed=1;hint;resign;save lost;restart;hint;new;load lost");
    assert_eq!(seat.machine.kept(), [(1, 0)]);
}

#[test]
fn a_file_with_no_game_leaves_a_players_table_alone() {
    let mut seat = Machine::new().sit();
    seat.run("new easy seed=1;flag A1");
    for text in ["", "# a note\n", "onu", "hint\nfront onu", "! undo", "\u{feff}"] {
        seat.host.files.insert("a.tks".to_owned(), text.to_owned());
        assert_eq!(seat.send("load a").code(), "no_game", "{text}");
        seat.run("expect flags A1");
    }
    for text in ["new", "onu daily 2027-01-31", "B5"] {
        seat.host.files.insert("a.tks".to_owned(), text.to_owned());
        seat.run("load a");
    }
}

#[test]
fn loading_a_further_save_of_a_try_continues_it_and_typing_its_moves_does_not() {
    let machine = Machine::new();
    machine.sit().run("new easy seed=1;flag A1");
    let mut seat = machine.sit();
    seat.host.files.insert("far.tks".to_owned(), "new easy seed=1\nflag A1\nflag A2".to_owned());
    assert_eq!(seat.run("load far").machine.kept(), [(1, 2)]);
    machine.sit().run("new easy seed=2;flag A1");
    machine.open(Source::Keyboard, &Start::Line("easy seed=2".to_owned()), None).run("flag A1");
    assert_eq!(machine.kept(), [(2, 1), (2, 1), (1, 2)]);
}

#[test]
fn a_game_that_was_loaded_or_opened_on_does_not_give_way() {
    for (start, lines) in
        [(Start::Line("new seed=9".to_owned()), "onu new"), (Start::Fresh, "load nine")]
    {
        let machine = Machine::new();
        machine.sit().run(&begin(1));
        let mut seat = machine.open(Source::Keyboard, &start, None);
        seat.host.files.insert("nine.tks".to_owned(), "new seed=9".to_owned());
        seat.run(lines);
        machine.resume().run("toki expect seed 9");
    }
}

#[test]
fn the_last_try_is_pointed_to_past_an_ended_one_and_only_at_the_outset() {
    const POINTER: &str = "continues your last try";
    let machine = Machine::new();
    machine.sit().run("new easy seed=1;flag A1;restart;resign");
    let mut seat = machine.sit();
    seat.run("new easy seed=1").sees(POINTER).run("rules").lacks(POINTER);
    seat.run("flag J1;show").lacks(POINTER);
}

#[test]
fn resume_asks_before_it_drops_a_game_that_cannot_be_stored() {
    let machine = Machine::new();
    machine.sit().run(&begin(1));
    machine.disk().is_full = true;
    let mut seat = machine.sit();
    seat.run(&begin(2)).send("resume");
    assert_eq!(seat.repl.prompt(), "Drop your unfinished Tokimon game? [y/N] ");
    assert!(seat.repl.typing().is_none());
    assert_eq!(seat.send("n").last.verdict(), Verdict::Refused);
}

#[test]
fn a_resume_that_is_interrupted_blames_no_file() {
    let machine = Machine::new();
    machine.sit().run(&begin(1));
    let mut seat = machine.sit();
    seat.host.stops_scripts = true;
    assert_eq!(seat.send("resume").lacks("warning").code(), "interrupted");
}

#[test]
fn a_number_means_the_game_that_was_listed_even_if_another_prompt_has_ended_it() {
    let machine = Machine::new();
    machine.sit().run(&begin(1)).run(&begin(2)).run(&begin(3));
    let mut seat = machine.sit();
    seat.run("saves");
    machine.resume().run("resign");
    for line in ["resume 1", "forget 1"] {
        seat.send(line).sees("game 1 has ended, or been forgotten");
    }
    seat.run("resume 2;expect seed 2");
}

#[test]
fn a_number_past_the_list_is_told_how_far_that_goes() {
    let mut seat = Machine::new().sit();
    seat.send("forget 1").sees("no game is unfinished");
    seat.run(&begin(1)).run(&begin(2)).send("resume 3").sees("numbered from 1 to 2");
}

#[test]
fn a_player_who_comes_back_is_offered_another_game_or_warned_of_none() {
    let machine = Machine::new();
    assert_eq!(
        machine.resume().sees("warning: there is no session").last.verdict(),
        Verdict::Accepted
    );
    machine.sit().run("new easy seed=1;flag A1;new hard seed=2;flag A1");
    machine.resume().sees("resume  Tokimon easy");
}

#[test]
fn a_kill_does_not_make_a_game_another_puzzle() {
    let machine = Machine::new();
    machine.sit().run("new easy seed=1;kill");
    assert_eq!(machine.ask("saves")[0]["creatures"], serde_json::json!([10, 12]));
}

#[test]
fn a_win_counts_though_a_script_that_another_prompt_loaded_has_its_move() {
    for further in ["G2", "G2\nundo"] {
        let machine = Machine::new();
        let (mut seat, mut other) = (machine.sit(), machine.sit());
        seat.run("onu new easy seed=1;B1;Y1;Y4;Y2");
        let script = format!("onu new easy seed=1\nB1\nY1\nY4\nY2\n{further}");
        other.host.files.insert("far.tks".to_owned(), script);
        other.run("load far");
        assert_eq!(seat.run("G2").machine.totals()[..2], [1, 1], "{further}");
    }
}

#[test]
fn two_prompts_that_go_on_with_a_forgotten_game_store_it_once() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.run("onu new easy seed=1;B1");
    let mut other = machine.resume();
    seat.run("forget 1;Y1");
    assert_eq!(other.run("Y1").machine.kept(), [(1, 2)]);
}
