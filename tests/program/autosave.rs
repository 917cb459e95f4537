//! A game at the prompt is never lost.

use std::fs;
use std::path::PathBuf;

use crate::sandbox::{Sandbox, files_in};
use crate::terminal::{CTRL_C, Terminal};

fn games(sandbox: &Sandbox) -> Vec<PathBuf> {
    files_in(sandbox.path("state/tokimon/games"), "tks")
}

/// Checks `lines` against the session that `--resume` brings back.
#[track_caller]
fn assert_resumes_to(sandbox: &Sandbox, lines: &str) {
    let outcome = sandbox.run("--resume --quiet", lines.replace(';', "\n"));
    assert_eq!((outcome.code, outcome.stderr.as_str()), (0, ""));
}

#[test]
fn a_session_comes_back_after_a_quit_a_hangup_or_a_kill() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--seed 7");
    assert_eq!(terminal.enter("A1").enter("d").enter("undo").leave(), 0);
    assert!(terminal.text().contains("`tokimon --resume`"));
    Terminal::open(&sandbox, "--resume").await_text("Welcome back").enter("redo").kill("HUP");
    Terminal::open(&sandbox, "--resume --sense").enter("s").enter("onu").kill("KILL");
    assert_resumes_to(&sandbox, "expect position B2;toki expect undos 1;expect rules classic;! w");
}

#[test]
fn only_a_half_written_last_line_is_dropped() {
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, "--seed 7").enter("A1").kill("KILL");
    let path = &games(&sandbox)[0];
    fs::write(path, sandbox.read(path) + "move d\nmove s").unwrap();
    let outcome = sandbox.run("--resume --quiet", "expect position A2");
    assert_eq!((outcome.code, outcome.stderr.matches("is cut short").count()), (0, 1));
}

#[test]
fn a_damaged_autosave_is_named_and_the_one_before_it_resumed() {
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, "--seed 7").enter("A1").leave();
    // A file's date comes from a coarser clock, and these must be the newer.
    std::thread::sleep(std::time::Duration::from_millis(50));
    sandbox.write("state/tokimon/autosaves/auto-empty.tks", "");
    sandbox.write("state/tokimon/autosaves/auto-garbled.tks", "new\nmvoe\n");
    let outcome = sandbox.run("--resume", "expect position A1");
    assert_eq!((outcome.code, outcome.stderr.matches("warning").count()), (0, 2));
}

#[test]
fn looking_without_playing_displaces_nothing() {
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, "--seed 7").enter("A1").leave();
    let mut idle = Terminal::open(&sandbox, "");
    idle.enter("help").enter("onu").enter("w").leave();
    assert!(idle.text().contains("Goodbye"));
    assert_eq!(games(&sandbox).len(), 1);
    assert_resumes_to(&sandbox, "expect position A1");
}

#[test]
fn two_prompts_that_part_ways_keep_a_script_each() {
    let sandbox = Sandbox::new();
    let mut first = Terminal::open(&sandbox, "--seed 7");
    first.enter("A1");
    Terminal::open(&sandbox, "--resume").enter("s").kill("KILL");
    first.enter("d");
    let ends_at = |path: &PathBuf| {
        let answer = sandbox.run("--json", format!("load {}", path.display())).objects().remove(0);
        answer["toki"]["position"].as_str().unwrap().to_owned()
    };
    let mut ends: Vec<_> = games(&sandbox).iter().map(ends_at).collect();
    ends.sort();
    assert_eq!(ends, ["A2", "B1"]);
}

#[test]
fn two_prompts_that_race_in_one_game_lose_no_move() {
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, "").enter("new toki=J1 foki=J2").enter("C3").leave();
    let mut prompts = ["da", "sw"].map(|steps| (Terminal::open(&sandbox, "--resume"), steps));
    for (prompt, steps) in &mut prompts {
        prompt.press(&format!("move {steps}\r").repeat(30));
    }
    for (prompt, _) in &mut prompts {
        prompt.press("expect undos 0\r").await_text("0\nok").kill("KILL");
    }
    let saves = sandbox.run("--json", "saves").objects().remove(0);
    let moves: Vec<_> = saves["saves"].as_array().unwrap().iter().map(|it| &it["moves"]).collect();
    assert_eq!(moves, [31, 31]);
}

#[test]
fn a_store_of_format_1_opens_with_its_history() {
    let sandbox = Sandbox::new();
    let fixture = fs::canonicalize("tests/state/format-1-six-visits").unwrap();
    sandbox.shell(&format!("mkdir state; cp -R '{}' state/tokimon", fixture.display()));
    let mut terminal = Terminal::open(&sandbox, "--resume");
    terminal.press("\x12expert").await_text("new expert seed=9").send(CTRL_C);
    terminal.enter("expect position B5").await_text("B5\nok").enter("saves").await_text("3  ");
    assert!(!String::from_utf8_lossy(&terminal.raw).contains("warning"));
}

#[test]
fn a_state_folder_that_cannot_be_written_warns_of_history_and_of_games_and_again_at_the_end() {
    let sandbox = Sandbox::new();
    sandbox.write("state", "a file, not a folder");
    let mut terminal = Terminal::open(&sandbox, "--seed 7");
    assert_eq!(terminal.enter("A1").enter("d").enter("s").leave(), 0);
    let printed = String::from_utf8_lossy(&terminal.raw);
    assert_eq!(printed.matches("warning").count(), 3);
    assert!(printed.contains("Well done") && !printed.contains("--resume"));
}

#[test]
fn with_nothing_to_resume_a_new_game_opens() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--resume");
    assert!(
        terminal.text().contains("there is no session to resume")
            && terminal.text().contains("Where do you start?")
    );
    assert_eq!(terminal.leave(), 0);
}

#[test]
fn a_lock_that_another_process_holds_is_waited_for_once_and_not_in_silence() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--seed 7");
    let lock = fs::File::create(sandbox.path("state/tokimon/lock")).unwrap();
    lock.lock().unwrap();
    let waits =
        |terminal: &Terminal| String::from_utf8_lossy(&terminal.raw).matches("Waiting").count();
    assert_eq!(waits(terminal.enter("help").enter("show")), 0);
    assert_eq!(waits(terminal.enter("A1").enter("d").enter("s")), 1);
    assert_resumes_to(&sandbox, "expect position B2");
}
