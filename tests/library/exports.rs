//! `export` and `import`.

use std::{fs, io};

use serde_json::{Value, json};

use super::machine::{DAY, Machine};
use super::seat::Seat;
use crate::language::MAX_SCRIPT_BYTES;
use crate::model::Day;
use crate::repl::{Source, Start};
use crate::session::{Host, Sealed};

const LAID: &str = "new toki=A3 foki=J10;A1";

pub(super) fn exported(machine: &Machine) -> String {
    machine.sit().run("export all").host.files["all"].clone()
}

pub(super) fn offered(machine: &Machine, text: &str) -> Seat {
    let mut seat = machine.sit();
    seat.host.files.insert("all".to_owned(), text.to_owned());
    seat
}

/// Imports `text`, and checks that a second time changes nothing.
#[track_caller]
pub(super) fn import(machine: &Machine, text: &str) {
    let mut seat = offered(machine, text);
    seat.run("import all").lacks("warning");
    let once = machine.texts();
    seat.run("import all").sees("no result or game that is new");
    assert_eq!(machine.texts(), once);
}

pub(super) fn after(lines: &str) -> Machine {
    let machine = Machine::new();
    machine.sit().run(lines);
    machine
}

/// A machine on which ONU's puzzle of the 1st ended on this day of February.
fn ended_on(day: u8, wins: bool) -> Machine {
    let machine = Machine::new();
    machine.disk().today = Day::new(2027, 2, day);
    let mut seat = machine.sit();
    seat.run("onu daily 2027-02-01");
    let _ = if wins { seat.win() } else { seat.run("resign") };
    machine
}

#[test]
fn everything_arrives_and_a_daily_that_travelled_is_still_clean() {
    let (home, away) = (ended_on(1, true), Machine::new());
    let mut seat = home.sit();
    seat.run(LAID).run("new easy seed=5 cheat;toki daily");
    home.disk().now += 42_000;
    seat.run("f A1;export all").sees("Exported 1 result and 2 unfinished games to all.");
    import(&away, &seat.host.files["all"]);
    assert_eq!((away.kept(), away.ask("stats")), (home.kept(), home.ask("stats")));
    assert_eq!(away.sit().run("share today").text(), seat.run("share today").text());

    away.disk().today = Day::new(2027, 2, 2);
    let mut seat = away.sit();
    seat.run("daily 2027-02-01;f A1").win().sees("0:42").sees("A clean win. Daily streak: 1 day.");
    seat.run("new easy seed=5").win().sees("cheat mode");
}

#[test]
fn an_import_tells_of_a_result_that_the_two_places_disagree_on() {
    let win = exported(&ended_on(1, true));
    offered(&ended_on(1, false), &win).run("import all").sees("disagree on 1 result.");
    offered(&ended_on(2, true), &win).run("import all").lacks("disagree");
}

#[test]
fn a_save_and_an_export_that_are_mixed_up_name_the_other_command() {
    let mut seat = after("daily;f A1").sit();
    seat.run("save mine.tks;export mine.json");
    seat.send("import mine.tks").sees("`load` opens a script.");
    seat.send("load mine.json").sees("If it is an export, `import` takes it.");
}

#[test]
fn the_earlier_ending_stands_by_day_and_then_by_moment() {
    for (day, delay, won) in [(1, 1, 0), (2, 0, 0), (2, 2, 1), (3, 0, 1)] {
        let (here, there) = (Machine::new(), Machine::new());
        here.disk().now += 1;
        there.disk().now += delay;
        (here.disk().today, there.disk().today) = (Day::new(2027, 2, 2), Day::new(2027, 2, day));
        here.sit().run("onu daily 2027-02-01").win();
        there.sit().run("onu daily 2027-02-01;resign");
        import(&here, &exported(&there));
        assert_eq!(here.totals(), [1, won, won], "lost there on day {day}, at {delay}");
    }
}

#[test]
fn within_a_day_a_win_with_no_moment_is_first_and_a_loss_with_none_is_last() {
    let untimed = |wins| exported(&ended_on(1, wins)).replace("\"at\":", "\"then\":");
    for (here, there) in [(false, true), (true, false)] {
        let machine = ended_on(1, here);
        import(&machine, &untimed(there));
        assert_eq!(machine.totals(), [1, 1, 1]);
    }
}

#[test]
fn older_endings_do_not_break_the_run_that_is_going() {
    let here = Machine::new();
    here.disk().today = Day::new(2027, 2, 9);
    here.sit().run("onu daily").win();
    import(&here, &exported(&ended_on(1, false)));
    assert_eq!(here.ask("stats")["kinds"][0]["run"], 1);
}

#[test]
fn a_copy_that_continues_another_replaces_it_and_otherwise_both_stay() {
    for (there, moves, is_clean) in [
        ("f A1", vec![2], true),
        ("f A1;f A2", vec![2], true),
        ("f A1;f A2;f A3", vec![3], true),
        ("f J1", vec![1, 2], false),
    ] {
        let here = after("new easy seed=1;f A1;f A2");
        import(&here, &exported(&after(&format!("new easy seed=1;{there}"))));
        let mut kept: Vec<_> = here.kept().into_iter().map(|(_, moves)| moves).collect();
        kept.sort_unstable();
        assert_eq!(kept, moves, "{there}");
        assert_eq!(here.sit().run("resume").win().text().contains("A clean win"), is_clean);
    }
}

#[test]
fn a_game_on_the_table_goes_on_from_the_further_copy() {
    let further = exported(&after("new easy seed=1;f A1;f A2"));
    for table in ["new easy seed=1;f A1", "new easy seed=1"] {
        let mut seat = offered(&Machine::new(), &further);
        seat.run(table).run("import all").sees("A │  F  F").sees("Your Tokimon game goes on from");
        seat.run("f A3");
        assert_eq!(seat.machine.kept(), [(1, 3)], "{table}");
        seat.run("f A1 A2 A3").win().sees("A clean win");
    }
}

#[test]
fn a_loss_here_does_not_drop_another_try_from_there() {
    for game in ["daily", "new easy seed=1 cheat", "new sense toki=J10 foki=E6;E5"] {
        for (here, there) in [("resign", "f A1;f A2"), ("f J1;f J2;f J3;resign", "f A1")] {
            // Two more games, and the file of the loss has gone.
            for later in ["show", "new easy;new easy"] {
                let machine = after(&format!("{game};{here};{later}"));
                import(&machine, &exported(&after(&format!("{game};{there}"))));
                assert_eq!(machine.kept().len(), 1, "{game};{here};{later}");
            }
        }
    }
}

#[test]
fn both_formats_of_ended_games_keep_a_game_from_coming_back() {
    const NEW: &str = "toki new seed=1 easy sense cheat";
    let text = exported(&after(&format!("{NEW};f A1")));
    for folder in ["tests/state/ended-1", "tests/state/ended-2"] {
        let machine = Machine::with_store(folder);
        import(&machine, &text);
        assert_eq!(machine.kept(), [], "{folder}");
        machine.sit().run(NEW).run("f A1");
        assert_eq!(machine.kept(), [(1, 1)], "{folder}");
    }
}

#[test]
fn an_ended_game_of_format_1_closes_no_game_that_is_stored_beside_it() {
    let machine = after("new seed=1 easy cheat;f A1");
    machine.put("ended", include_str!("../state/ended-1/ended"));
    import(&machine, &exported(&machine));
    assert_eq!(machine.kept(), [(1, 1)]);
}

#[test]
fn a_loss_that_takes_the_place_of_a_win_brings_its_next_try() {
    let here = Machine::new();
    here.disk().today = Day::new(2027, 2, 2);
    here.sit().run("new easy seed=1;f J1;restart").win();
    import(&here, &exported(&after("new easy seed=1;resign;restart;f A1")));
    assert_eq!((here.kept(), here.totals()), (vec![(1, 1)], [1, 0, 0]));
}

#[test]
fn a_game_that_has_ended_here_stays_ended() {
    for begun in ["daily;f A1", "daily;resign;restart;f A1;f A2", LAID, "new easy cheat;f A1"] {
        for later in ["show", "new;new"] {
            let machine = Machine::new();
            let mut seat = machine.sit();
            seat.run(begun).run("export all;resign").run(later).run("import all");
            assert_eq!(machine.kept(), [], "{begun};{later}");
        }
    }
}

#[test]
fn a_win_that_comes_home_takes_the_place_of_the_game_that_left() {
    let (home, away) = (after("daily;f A1"), Machine::new());
    import(&away, &exported(&home));
    away.sit().run("daily").win();
    import(&home, &exported(&away));
    assert_eq!((home.kept(), home.totals()), (vec![], [1, 1, 1]));
}

#[test]
fn a_try_that_was_begun_after_a_win_is_not_dropped_for_it() {
    let (here, there) = (ended_on(1, true), ended_on(1, true));
    there.sit().run("onu daily;restart;hint");
    import(&here, &exported(&there));
    assert_eq!(here.kept(), [(20270201, 0)]);
}

#[test]
fn a_game_that_was_lost_there_is_over_here_and_a_copy_that_parted_from_it_stays() {
    let lost = exported(&after("daily;f A1;f A2;resign"));
    let mut seat = offered(&Machine::new(), &lost);
    seat.run("daily;f A1;import all").sees("1 unfinished game had ended there").sees("YOU LOSE");
    assert!(seat.leave().contains("are saved"));
    assert_eq!(seat.machine.kept(), []);
    for there in
        [lost, after("daily").sit().run("daily").win().run("export a").host.files["a"].clone()]
    {
        let mut seat = offered(&Machine::new(), &there);
        seat.run("daily;f J1;import all").sees("Imported 1 result and 0 unfinished games");
        assert_eq!(seat.lacks("ended there").machine.kept(), [(20270201, 1)]);
    }
}

#[test]
fn a_game_that_an_export_lists_twice_comes_once() {
    let mut file: Value = serde_json::from_str(&exported(&after("daily;f A1"))).unwrap();
    for list in ["games", "results"] {
        file[list] = json!([file[list][0], file[list][0]]);
    }
    let mut seat = offered(&Machine::new(), &file.to_string());
    seat.run("import all").sees("1 unfinished game ").run("daily").win().sees("A clean win");
}

#[test]
fn a_forgotten_game_that_comes_back_is_the_same_try() {
    for (lines, words) in [
        ("export a;forget 1;import a;resume", "A clean win"),
        ("save a;forget 1;load a", "A clean win"),
        ("forget 1", "A clean win"),
        ("export a;hint;forget 1;new;import a;resume", "a hint"),
        ("export a;f A2;forget 1;new;import a;resume", "another try"),
        ("forget 1;restart", "another try"),
    ] {
        let lines = lines.replace("import a;resume", "import a;daily");
        Machine::new().sit().run("daily;f A1").run(&lines).run("f A1").win().sees(words);
    }
}

#[test]
fn a_hint_counts_though_the_copy_that_had_it_is_forgotten() {
    for advice in ["hint", "nudge"] {
        let machine = Machine::new();
        let mut first = machine.sit();
        first.run("onu new easy seed=1;B1");
        machine.resume().run(advice).run("forget 1");
        first.win().sees("Not clean: it took a nudge or a hint.");
    }
}

#[test]
fn a_game_that_was_only_looked_at_here_has_not_ended() {
    let here = after("new easy seed=1 cheat;new;new");
    import(&here, &exported(&after("new easy seed=1 cheat;f A1")));
    assert_eq!(here.kept(), [(1, 1)]);
}

#[test]
fn the_table_moves_only_to_a_copy_that_came_and_is_saved_either_way() {
    let further = exported(&after("new easy seed=1;f A1;f A2"));
    let mut looking =
        Machine::new().open(Source::Keyboard, &Start::Line("easy seed=1".into()), None);
    looking.host.files.insert("all".to_owned(), further.clone());
    assert!(looking.run("import all").sees("goes on from").leave().contains("are saved"));

    let mut playing = offered(&Machine::new(), &further);
    playing.run("new easy seed=2;f A1;import all").lacks("goes on from");
    playing.machine.resume().run("f A2");
    assert!(playing.run("import all").lacks("goes on from").leave().contains("are saved"));
}

#[test]
fn a_clock_that_was_wrong_there_changes_neither_order_nor_age() {
    let (here, there) = (Machine::new(), Machine::new());
    there.disk().now += 500 * DAY;
    there.sit().run("new easy seed=1;f A1");
    there.disk().now -= 500 * DAY;
    there.sit().run("new easy seed=2;f A1");
    import(&here, &exported(&there));
    here.disk().now += DAY;
    assert_eq!(here.kept(), [(2, 1), (1, 1)]);
    assert_eq!(here.ask("saves")[1]["age"], DAY / 1000);
}

#[test]
fn an_import_may_not_make_the_results_too_large_to_export() {
    let text = exported(&ended_on(1, false));
    for (room, words) in [(1000, "Imported 1 result"), (10, "would pass their limit of 64 MiB")] {
        let machine = Machine::new();
        machine.put("results", &("?".repeat(MAX_SCRIPT_BYTES - room) + "\n"));
        offered(&machine, &text).send("import all").sees(words);
    }
}

#[test]
fn a_bad_file_gets_its_cause_and_changes_nothing() {
    let (text, machine) = (exported(&after("daily;f A1;onu daily;resign")), after(LAID));
    let cuts = (1..text.trim_end().len()).map(|end| (text[..end].to_owned(), "cut short"));
    let others = [
        (String::new(), "is empty"),
        ("new easy\n".to_owned(), "is not an export"),
        ("{\"a\":1}".to_owned(), "is not an export"),
        (text.replace("\"export\"", "\"other\""), "is not an export"),
        (text.replace("\"format\":2", "\"format\":3"), "format 3, which only a later"),
        (text.replace("\"easy\"", "\"eesy\""), "damaged at line 1"),
        (text.replace("],", "]"), "damaged at line 1"),
        (text.replace("flag A1", "flog A1"), "its game 1 is damaged"),
        (text.replace(" sense", "").replace("sense", "classic"), "its game 1 is damaged"),
    ];
    let (mut seat, before) = (machine.sit(), machine.texts());
    for (text, cause) in cuts.chain(others) {
        seat.host.files.insert("all".to_owned(), text);
        assert_eq!(seat.send("import all").sees(cause).code(), "bad_export");
    }
    assert_eq!(seat.send("import none").code(), "cannot_read");
    assert_eq!(machine.texts(), before);
}

#[test]
fn a_file_that_is_too_large_to_read_is_a_bad_export() {
    struct Huge;
    impl Host for Huge {
        fn read(&mut self, _name: &str) -> io::Result<String> {
            Err(io::ErrorKind::FileTooLarge.into())
        }
    }
    let response = Machine::new().sit().repl.submit("import all", &mut Huge);
    assert_eq!(response.fault().unwrap().code, "bad_export");
}

#[test]
fn an_import_that_the_store_cannot_hold_is_taken_back() {
    let text = exported(&after("new easy seed=1;f A1;f A2;daily;f A1;onu daily;resign"));
    for writes in 0..4 {
        let machine = after("new easy seed=1;f A1");
        let (mut seat, before) = (offered(&machine, &text), machine.texts());
        machine.disk().failing_write = Some(writes);
        assert_eq!(seat.send("import all").sees("disk is full").code(), "cannot_write");
        assert_eq!(machine.texts(), before);
    }
}

#[test]
fn an_export_has_just_its_name_and_never_replaces_a_file() {
    let mut seat = Machine::new().sit();
    seat.run("export a b;export").sees("to tokimon-2027-02-01.json").run("export").sees("-2.json");
    let before = seat.host.files["a b"].clone();
    assert_eq!(seat.run("daily;resign").send("export a b").code(), "file_exists");
    assert_eq!(seat.host.files["a b"], before);
    assert_eq!(seat.repl.submit("export c", &mut Sealed).fault().unwrap().code, "cannot_write");
}

#[test]
fn an_export_rescues_a_game_that_could_not_be_stored() {
    let (full, other) = (Machine::new(), Machine::new());
    full.disk().is_full = true;
    import(&other, &full.sit().run("daily;f A1;export all").host.files["all"]);
    other.sit().run("daily;expect flags A1").win().sees("A clean win");
}

#[test]
fn an_export_leaves_out_a_game_that_no_import_would_take() {
    let edits: [fn(&str) -> String; 3] = [
        |text| text.replace("flag A1", "flog A1"),
        |text| text.replace(" sense", "").replace("sense", "classic"),
        |text| text.replace("toki new", "# toki new").replace("flag", "# flag"),
    ];
    for edit in edits {
        let machine = after("daily;f A1");
        machine.edit(&machine.names("games/")[0], edit);
        let mut seat = machine.sit();
        seat.run("export all").sees("is left out of the export").run("import all");
    }
}

#[test]
fn an_export_has_the_table_as_it_stands_in_place_of_an_older_file() {
    let mut seat = after(LAID).sit();
    seat.machine.disk().now += DAY;
    seat.machine.disk().is_full = true;
    seat.run("new easy seed=1;f A1;export unwritten");
    let file: Value = serde_json::from_str(&seat.host.files["unwritten"]).unwrap();
    assert_eq!(file["results"].as_array().unwrap().len(), 1);
    assert_eq!([&file["results"][0]["tries"], &file["games"][1]["time"]["elapsed"]], [1, 0]);

    seat.machine.disk().is_full = false;
    seat.run("f A2").machine.disk().is_full = true;
    let other = Machine::new();
    other.disk().now += DAY;
    import(&other, &seat.run("f A3;export behind").host.files["behind"]);
    assert_eq!(other.kept(), [(1, 3), (8, 1)]);
}

#[test]
fn a_pipe_may_export_and_not_import() {
    let machine = after("daily;f A1");
    let mut pipe = machine.open(Source::Pipe, &Start::Fresh, None);
    assert_eq!(
        pipe.run("export a").record()["export"],
        json!({"file": "a", "results": 0, "games": 1, "lessons": 0})
    );
    assert_eq!(pipe.send("import a").code(), "needs_keyboard");
}

#[test]
fn format_1_opens() {
    let machine = Machine::new();
    import(&machine, &fs::read_to_string("tests/state/export-1.json").unwrap());
    assert_eq!((machine.kept(), machine.totals()), (vec![(1, 1)], [2, 2, 1]));
    machine.sit().run("share 2026-12-29").sees("🟦").sees("Not clean: it took a nudge or a hint.");
    machine.sit().run("new easy seed=9").win().sees("cheat mode");
    machine.sit().run("resume").win().sees("A clean win");
}

#[test]
fn format_2_opens() {
    let machine = Machine::new();
    import(&machine, &fs::read_to_string("tests/state/export-2.json").unwrap());
    assert_eq!((machine.kept(), machine.totals()), (vec![(1, 1)], [2, 2, 1]));
    let mut seat = machine.sit();
    seat.run("onu daily 2026-12-31").sees("You have played").sees("A clean win").run("review");
    seat.run("resume").win().sees("A clean win");
}

#[test]
fn a_copy_that_does_not_replay_takes_the_place_of_no_game() {
    let machine = after("onu new easy seed=1;B1");
    for there in ["Y1", "Y1;resign"] {
        let text = exported(&after(&format!("onu new easy seed=1;B1;{there}")));
        let mut seat = offered(&machine, &text.replace("play Y1", "play B1"));
        assert_eq!(seat.send("import all").sees("its copy of `onu new").code(), "bad_export");
        seat.run("resume;expect top B1");
    }
}

#[test]
fn an_old_export_brings_back_no_later_try_that_an_earlier_release_saw_end() {
    let new = "toki new seed=1 easy sense cheat";
    let text = exported(&after(&format!("{new};resign;restart;f A1")));
    let machine = Machine::with_store("tests/state/ended-1");
    import(&machine, &text.replace("\"format\":2", "\"format\":1"));
    assert_eq!(machine.kept(), []);
}

#[test]
fn a_win_with_no_moment_ends_the_first_try_whatever_was_imported_before() {
    let win = exported(&ended_on(2, true)).replace("\"at\":", "\"then\":");
    let loss = exported(&ended_on(1, false));
    for texts in [[&win, &loss], [&loss, &win]] {
        let machine = after("onu daily;hint");
        let copy = exported(&machine);
        texts.into_iter().chain([&copy]).for_each(|text| import(&machine, text));
        assert_eq!((machine.kept(), machine.totals()), (vec![], [1, 0, 0]));
    }
}

#[test]
fn an_import_that_a_crash_cuts_short_is_finished_by_the_next_prompt_or_was_never_begun() {
    let there = after("new easy seed=1;f A1;f A2;daily;f A1;onu daily;resign");
    there.sit().run("learn 1").win();
    for changes in 0..7 {
        let machine = after("new easy seed=1;f A1");
        let mut seat = offered(&machine, &exported(&there));
        machine.disk().changes_left = Some(changes);
        seat.run("import all").machine.disk().changes_left = None;
        machine.sit().lacks("warning");
        let state = (machine.kept().len(), machine.totals()[0], machine.names("lessons/").len());
        assert_eq!(state, if changes == 0 { (1, 0, 0) } else { (2, 1, 1) }, "{changes}");
        assert!(machine.names("importing").is_empty());
    }
}

#[test]
fn a_game_without_its_result_is_counted_as_a_try_by_the_import_itself() {
    let machine = Machine::new();
    let mut export: serde_json::Value = serde_json::from_str(
        &Machine::new().sit().run("new easy;nudge;export all").host.files["all"],
    )
    .unwrap();
    export["results"] = serde_json::json!([]);
    let mut seat = machine.sit();
    seat.host.files.insert("all".to_owned(), export.to_string());
    seat.run("import all");
    let once = machine.texts();
    assert!(once["results"].contains(r#""tries":1"#), "{once:?}");
    seat.run("import all");
    assert_eq!(machine.texts(), once);
}
