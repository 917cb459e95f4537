//! Stopping is clean.

use std::fs::File;
use std::io::Write;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::sandbox::Sandbox;
use crate::terminal::{CTRL_C, Terminal};

const CTRL_Z: &str = "\x1a";

/// The program as a job of a shell that does not restore the terminal. When the job ends or stops,
/// the shell says how, and whether the terminal is as it was. Enter is then `fg`.
fn job(sandbox: &Sandbox, preparation: &str) -> (Terminal, Pid) {
    let line = format!(
        r#"set -m; trap : INT; ulimit -c 0; found=$(stty -g)
        sh -c 'echo $$ >pid; {preparation} exec "$0" --seed 7' "$0"
        status=$?
        [ "$(stty -g)" = "$found" ] && echo "$status, as found" || echo "$status, changed"
        read -r _ && fg"#
    );
    let terminal = Terminal::launch(sandbox, (80, 60), &line);
    (terminal, Pid::from_raw(sandbox.read("pid").trim().parse().unwrap()))
}

#[track_caller]
fn assert_given_back(terminal: &mut Terminal, signal: Signal) {
    terminal.await_text(&format!("{}, as found", 128 + signal as i32));
    assert!(!terminal.screen().bracketed_paste());
}

/// Starts a `load` that waits for ever, and gives the end that it waits on.
fn start_endless_load(sandbox: &Sandbox, terminal: &mut Terminal) -> File {
    sandbox.shell("mkfifo endless.tks");
    terminal.press("load endless\r");
    File::create(sandbox.path("endless.tks")).unwrap()
}

#[test]
fn a_fatal_signal_is_fatal_and_leaves_the_terminal_as_it_was() {
    use Signal::*;
    for signal in [SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGABRT, SIGXCPU, SIGXFSZ, SIGVTALRM] {
        for is_busy in [false, true] {
            let sandbox = Sandbox::new();
            let (mut terminal, program) = job(&sandbox, "");
            assert!(terminal.screen().bracketed_paste());
            let _writer = is_busy.then(|| start_endless_load(&sandbox, &mut terminal));
            kill(program, signal).unwrap();
            assert_given_back(&mut terminal, signal);
        }
    }
}

#[test]
fn a_second_int_at_an_idle_prompt_leaves_the_terminal_as_it_was() {
    let sandbox = Sandbox::new();
    let (mut terminal, program) = job(&sandbox, "");
    // Two that come before the first is handled count as one.
    assert!((0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        kill(program, Signal::SIGINT).is_err()
    }));
    assert_given_back(&mut terminal, Signal::SIGINT);
}

#[test]
fn leaving_gives_the_terminal_back() {
    let sandbox = Sandbox::new();
    job(&sandbox, "").0.press("quit\r").await_text("0, as found");
}

#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    let sandbox = Sandbox::new();
    let (mut terminal, program) = job(&sandbox, "trap \"\" HUP;");
    let seen = terminal.raw.len();
    kill(program, Signal::SIGHUP).unwrap();
    terminal.await_that("the editor again", |now| {
        now.raw.len() > seen && now.screen().bracketed_paste()
    });
    terminal.press("expect see\t").enter("7").await_text("7\nok");
}

#[test]
fn a_stopped_prompt_gives_the_terminal_back_and_goes_on_with_its_line() {
    let sandbox = Sandbox::new();
    let (mut terminal, _) = job(&sandbox, "");
    terminal.press("expect se").await_cursor_after("expect se").press(CTRL_Z);
    assert_given_back(&mut terminal, Signal::SIGTSTP);
    terminal.press("\n").await_cursor_after("\ntoki> expect se");
    assert!(terminal.screen().bracketed_paste());
    terminal.press("e\t").await_cursor_after("expect seed ").enter("7").await_text("7\nok");
}

#[test]
fn ctrl_c_keeps_a_load_that_waits_from_replacing_a_game() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--seed 7");
    let mut writer = start_endless_load(&sandbox, &mut terminal);
    writer.write_all(b"new seed=5\n").unwrap();
    terminal.press(CTRL_C).await_text("^C");
    drop(writer);
    terminal.await_text("interrupted").await_cursor_after("toki> ");
    terminal.enter("expect seed 7").await_text("7\nok");
}

#[test]
fn another_ctrl_c_ends_a_program_that_waits_for_ever() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--seed 7");
    let _writer = start_endless_load(&sandbox, terminal.enter("A1"));
    // Two that come before the first is handled count as one.
    assert!((0..300).any(|_| {
        terminal.press(CTRL_C);
        std::thread::sleep(std::time::Duration::from_millis(100));
        !terminal.is_running()
    }));
    assert_eq!(sandbox.run("--resume --quiet", "expect position A1").code, 0);
}

#[test]
fn a_fifo_loads_once_its_writer_has_finished() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--seed 7");
    let mut writer = start_endless_load(&sandbox, &mut terminal);
    writer.write_all(b"new seed=5\n").unwrap();
    drop(writer);
    terminal.press("expect seed 5\r").await_text("5\nok");
}

#[test]
fn ctrl_c_leaves_no_spinner_and_discards_what_was_typed_ahead() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--seed 7");
    sandbox.write("slow.tks", "new expert\n".repeat(100_000));
    terminal.press("load slow\r").await_text("Ctrl-C stops").press("A1\r").press(CTRL_C);
    terminal.await_text("interrupted").await_cursor_after("toki> ");
    terminal.enter("expect status waiting").await_text("waiting\nok");
    assert!(!terminal.text().contains("Ctrl-C stops"), "{}", terminal.text());
}
