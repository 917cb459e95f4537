//! Damage is named, and never played. A crash leaves a command done or not done.

use serde_json::json;

use super::keeping::begin;
use super::machine::Machine;
use super::seat::best_move;
use crate::repl::{Source, Start};

/// A machine with one kept game, and that game's name.
fn with_game(lines: &str) -> (Machine, String) {
    let machine = Machine::new();
    machine.sit().run(lines).leave();
    let name = machine.names("games/").remove(0);
    (machine, name)
}

#[test]
fn a_game_that_is_cut_short_loses_only_its_last_line() {
    let lines = "new sense toki=J10 foki=F1;start F9;goto F10";
    let whole = with_game(lines).0.texts().into_values().next().unwrap();
    for cut in 1.."goto F10\n".len() {
        let (machine, name) = with_game(lines);
        machine.put(&name, &whole[..whole.len() - cut]);
        let mut seat = machine.sit();
        seat.sees(&format!("warning: {name} is cut short"));
        seat.run("resume").lacks("warning").run("expect position F9;expect status playing;a");
        assert_eq!(machine.kept().len(), 1);
        machine.resume().lacks("warning").run("expect position F8");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_once_left_alone_and_can_be_forgotten() {
    let spoilers: [fn(&str) -> String; 5] = [
        |text| text.replace("\"rank\"", "\"rnk\""),
        |text| text.replace("# tokimon", "# tokimom"),
        |text| text[..text.find('\n').unwrap() + 5].to_owned(),
        |text| text[..20].to_owned(),
        |_| String::new(),
    ];
    for spoil in spoilers {
        let (machine, name) = with_game(&begin(1));
        machine.edit(&name, spoil);
        let spoilt = machine.texts()[&name].clone();
        let mut seat = machine.resume();
        assert_eq!(seat.text().matches(&format!("cannot read {name}")).count(), 1);
        seat.run(&begin(2)).run("saves").lacks("warning").sees(&format!(" 2  damaged: {name}"));
        assert_eq!(seat.send("resume 2").code(), "cannot_read");
        let listed = machine.open(Source::Pipe, &Start::Fresh, None).run("saves").record();
        assert_eq!(listed["damaged"], json!([{"number": 2, "file": name}]));
        assert_eq!((machine.kept(), &machine.texts()[&name]), (vec![(2, 1)], &spoilt));
        seat.run("forget 2").sees(&format!("Forgot {name}"));
        machine.sit().lacks("warning");
    }
}

#[test]
fn a_game_that_does_not_replay_as_labelled_is_named_and_passed_over() {
    for (sound, spoilt, code) in
        [("E5", "E5\nmvoe", "bad_script"), ("seed=2", "seed=3", "cannot_read")]
    {
        let (machine, _) = with_game(&begin(1));
        machine.sit().run(&begin(2));
        let name = machine.names("games/p2").remove(0);
        machine.edit(&name, |text| text.replace(sound, spoilt));
        let mut seat = machine.sit();
        assert_eq!(seat.send("resume 1").code(), code);
        assert_eq!(seat.text().contains("line 4: `mvoe`"), code == "bad_script");
        seat.run("resume").sees(&name).run("expect seed 1");
        machine.open(Source::Keyboard, &Start::Fresh, None).run("forget 2");
        assert_eq!(machine.kept(), [(1, 1)]);
    }
}

#[test]
fn a_game_that_an_editor_has_saved_is_the_same_game() {
    for ending in ["\r\n", "\r"] {
        let (machine, name) = with_game("new easy seed=1;flag A1");
        machine
            .edit(&name, |text| text.replace("flag A1", "\n# mine\nFLAG a1").replace('\n', ending));
        machine.resume().lacks("warning").run("unflag A1");
        assert_eq!(machine.kept(), [(1, 2)]);
        machine.resume().win().sees("A clean win");
    }
}

#[test]
fn a_game_whose_file_is_spoilt_while_it_is_open_is_stored_anew() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.run("new easy seed=1;flag A1");
    machine.put(&machine.names("games/")[0], "?");
    seat.run("new;resume;unflag A1").win().sees("A clean win");
}

#[test]
fn what_a_later_release_wrote_is_named_and_neither_read_nor_changed() {
    let machine = Machine::new();
    machine.sit().run("onu new easy seed=1;resign").run(&begin(1)).leave();
    for name in machine.names("") {
        machine.edit(&name, |text| text.replace("\"format\":", "\"format\":9"));
    }
    let later = machine.texts();
    let mut seat = machine.resume();
    for name in later.keys().filter(|name| *name != "latest") {
        assert_eq!(seat.text().matches(name).count(), 1, "{name} in {}", seat.text());
    }
    seat.sees("format 93").run("saves").sees("No game is unfinished").lacks("damaged");
    assert_eq!((seat.send("forget 1").code(), machine.totals()), ("nothing_to_forget", [0; 3]));
    seat.run(&begin(1)).run("resign;new").lacks("warning").leave();
    assert!(later.iter().all(|(name, text)| machine.texts()[name].starts_with(text)));
}

#[test]
fn a_damaged_result_costs_only_itself_and_a_mended_file_is_read_again() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.run("onu new easy seed=1;resign;new easy seed=2;resign");
    let whole = machine.texts()["results"].clone();
    // While a game's file lasts, its label would make up the line.
    machine.disk().texts.retain(|name, _| !name.starts_with("games/"));
    machine.put("results", &whole.replacen("\"won\":false", "\"won\u{fffd}", 1));
    seat.run("stats").sees("warning: line 2 of results is not counted").sees("1 played");
    machine.put("results", &whole);
    seat.run("stats").lacks("warning").sees("2 played");
}

#[test]
fn a_damaged_session_is_named_and_the_one_before_it_resumed() {
    let (machine, _) = with_game("new seed=1;onu new seed=0");
    machine.sit().run("new seed=2");
    machine.put("sessions/p2", "{");
    machine.resume().sees("cannot read sessions/p2").run("expect seed 0;toki expect seed 1");
}

#[test]
fn a_crash_in_the_winning_move_leaves_it_made_or_still_to_make() {
    for changes in 0..4 {
        let machine = Machine::new();
        let mut seat = machine.sit();
        seat.run("onu new easy seed=1;B1;Y1;Y4;Y2");
        machine.disk().changes_left = Some(changes);
        seat.run("G2");
        machine.disk().changes_left = None;
        let is_made = u64::from(changes > 0);
        assert_eq!((machine.totals(), machine.kept().len() as u64), ([is_made; 3], 1 - is_made));
        let mut seat = machine.resume();
        assert_eq!(best_move(seat.repl.session()).is_none(), changes > 0);
        seat.win().sees("A clean win");
        assert_eq!((machine.totals(), machine.kept()), ([1; 3], vec![]));
        assert_eq!(machine.texts()["results"].lines().count(), 2);
    }
}

#[test]
fn a_game_that_is_cut_between_two_lines_is_named_too() {
    let (machine, name) = with_game(&format!("{};d", begin(1)));
    machine.edit(&name, |text| text.replace("move d\n", ""));
    machine.resume().sees(&format!("{name} is cut short")).run("expect position E5");
}

#[test]
fn endings_that_the_results_have_missed_count_once() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.run("onu new easy seed=1").win();
    let results = machine.disk().texts.remove("results").unwrap();
    for name in machine.names("games/") {
        machine.put(&name.replace("p1", "copy"), &machine.texts()[&name]);
    }
    assert_eq!(machine.totals(), [1; 3]);
    machine.sit();
    assert_eq!(machine.texts()["results"], results);
}

#[test]
fn a_blank_line_of_results_is_no_damage_and_one_being_written_counts_once_it_is_whole() {
    let machine = Machine::new();
    machine.sit().run("onu new easy seed=1;resign");
    let whole = format!("\n{}", machine.texts()["results"]);
    machine.put("results", &whole[..whole.len() - 10]);
    let mut pipe = machine.open(Source::Pipe, &Start::Fresh, None);
    pipe.run("stats").sees("line 3 of results");
    machine.put("results", &whole);
    machine.disk().texts.retain(|name, _| name == "results");
    assert_eq!(pipe.run("stats").record()["stats"]["played"], 1);
}

#[test]
fn results_that_cannot_be_read_are_not_taken_for_none() {
    let (machine, _) = with_game("new easy;resign");
    machine.disk().unreadable = Some("results");
    let mut seat = machine.sit();
    seat.sees("warning: cannot read results");
    assert_eq!(
        ["stats", "export all"].map(|line| seat.send(line).code() == "cannot_read"),
        [true; 2]
    );
}
