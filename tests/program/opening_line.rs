//! The words after `tokimon`.

use crate::sandbox::{Sandbox, objects};
use crate::terminal::Terminal;

#[test]
fn words_are_a_line_that_the_prompt_opens_on() {
    let sandbox = Sandbox::new();
    for (arguments, check) in [
        ("hard --seed 3", "expect level hard\nexpect seed 3"),
        ("onu expert", "expect level expert\nonu expect level expert"),
        ("onu daily 2027-01-31", "expect seed 20270131\nonu expect seed 20270131"),
        ("daily ONU 2027-01-31", "onu expect seed 20270131"),
        ("new --seed 4 onu", "onu expect seed 4"),
        ("scripts/win.tks", "expect status won"),
    ] {
        let outcome = sandbox.run(&format!("--json {arguments}"), check);
        assert_eq!(outcome.code, 0, "{arguments}: {}", outcome.stderr);
        assert_eq!(outcome.objects().len(), check.lines().count(), "{arguments}");
    }
    Terminal::open(&sandbox, "hard").await_text("Tokimon · hard").await_text("today's ONU puzzle");
    Terminal::open(&sandbox, "onu daily").await_text("This is today's puzzle").await_text("onu>");
}

#[test]
fn stats_saves_and_calendar_print_and_exit() {
    let sandbox = Sandbox::new();
    for (line, words) in
        [("stats", "No game has"), ("saves", "No game is unfinished"), ("calendar", "Mon")]
    {
        let outcome = sandbox.run(&format!("{line} --json"), "new");
        assert!(outcome.code == 0 && !outcome.objects()[0][line].is_null());
        assert_eq!(outcome.objects().len(), 1);
        let mut terminal = Terminal::launch(
            &sandbox,
            (80, 60),
            &format!("\"$0\" {line}; echo exit $?; exec \"$0\""),
        );
        assert!(!terminal.await_text("exit 0").await_text(words).text().contains("Goodbye"));
    }
}

#[test]
fn a_wrong_line_gets_its_usual_error_and_opens_nothing() {
    let sandbox = Sandbox::new();
    for (arguments, code, words) in [
        ("onu dialy", 2, "Did you mean `daily`?"),
        ("daily 2027-02-30", 2, "run from 01 to 28"),
        ("rnu scripts/win.tks", 2, "`rnu` is not a command"),
        ("resume 4", 1, "no other game is unfinished"),
        ("missing.tks", 1, "cannot read missing.tks"),
    ] {
        let outcome = sandbox.run(arguments, "new");
        assert_eq!((outcome.code, outcome.stdout.as_str()), (code, ""), "{arguments}");
        assert!(outcome.stderr.contains(words), "{}", outcome.stderr);
        let line = format!("\"$0\" {arguments}; echo exit $?; exec \"$0\"");
        Terminal::launch(&sandbox, (80, 60), &line).await_text(&format!("exit {code}"));
    }
}

#[test]
fn a_look_at_the_cheats_board_is_remembered_though_nothing_is_played() {
    let sandbox = Sandbox::new();
    assert_eq!(Terminal::open(&sandbox, "--cheat daily 2027-02-01").leave(), 0);
    let cells = crate::coming_back::winning_cells("daily 2027-02-01").join(" ");
    Terminal::open(&sandbox, "daily 2027-02-01").enter(&cells).await_text("seen in cheat mode");
}

#[test]
fn a_file_name_is_taken_as_the_shell_gives_it() {
    let sandbox = Sandbox::new();
    for name in [r"C:\Users\me\_games\a.tks", r"a\ b.tks", "game #1.tks"] {
        sandbox.write(name, "new seed=41");
        for words in [format!("'{name}'"), format!("load '{name}'")] {
            let line = format!("echo expect seed 41 | tokimon --quiet {words}");
            assert_eq!(sandbox.shell(&line), (String::new(), 0), "{words}");
        }
    }
}

#[test]
fn today_is_the_local_zones_on_every_system() {
    let sandbox = Sandbox::new();
    // These are 26 hours apart, so at least one is never on UTC's date.
    for zone in ["EAST-14", "WEST12"] {
        let line =
            format!("export TZ={zone}; date +%Y%m%d; echo daily | tokimon --json; date +%Y%m%d");
        let [before, record, after] = &objects(&sandbox.shell(&line).0)[..] else { panic!() };
        assert!([before, after].contains(&&record["toki"]["seed"]), "{zone}: {record}");
    }
    let has_zones_for_windows = include_str!("../../Cargo.lock").contains("\"jiff-tzdb-platform\"");
    assert!(has_zones_for_windows);
}
