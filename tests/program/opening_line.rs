//! The words after `tokimon`.

use crate::sandbox::Sandbox;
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
    for (line, words) in [("stats", "No game has"), ("saves", "No unfinished"), ("calendar", "Mon")]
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
