//! What is typed is what runs.

use std::thread::sleep;
use std::time::Duration;

use crate::sandbox::{Sandbox, files_in};
use crate::terminal::{CTRL_C, Terminal};

const SHIFT_UP: &str = "\x1b[1;2A";
const SHIFT_DOWN: &str = "\x1b[1;2B";
const SHIFT_RIGHT: &str = "\x1b[1;2C";
const SHIFT_LEFT: &str = "\x1b[1;2D";
/// Time for the program to see what came before, where it gives no sign of that.
/// On a busy machine too little may hide a fault, but it never fails a test.
const PAUSE: Duration = Duration::from_millis(20);

fn started(sandbox: &Sandbox) -> Terminal {
    let mut terminal = Terminal::open(sandbox, "--seed 7");
    terminal.enter("A1");
    terminal
}

fn history(sandbox: &Sandbox) -> String {
    sandbox.read("state/tokimon/history").replace("#V2\n", "")
}

#[test]
fn a_bad_byte_costs_its_line_and_what_was_typed_ahead() {
    for keys in [
        &b"save caf\xE9ss\rd\r"[..],
        b"save caf\xE9\rd\r",
        b"\xFF\xFEs\rd\r",
        b"\x1b[200~save caf\xE9ss\rd\x1b[201~\r",
    ] {
        let sandbox = Sandbox::new();
        let mut terminal = started(&sandbox);
        terminal.press(keys).await_text("not UTF-8").await_cursor_after("toki> ");
        terminal.enter("expect position A1").await_text("A1\nok");
        assert_eq!(history(&sandbox), "A1\nexpect position A1\n");
        assert!(files_in(sandbox.path(""), "tks").is_empty());
    }
}

#[test]
fn a_terminal_that_cannot_edit_drops_a_line_with_a_bad_byte_too() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::launch(&sandbox, (80, 24), "TERM=dumb exec \"$0\"");
    terminal.press(b"save caf\xE9\r").await_text("not UTF-8").enter("expect undos 0");
    assert!(files_in(sandbox.path(""), "tks").is_empty());
}

#[test]
fn a_letter_may_come_in_pieces() {
    let sandbox = Sandbox::new();
    let mut terminal = started(&sandbox);
    terminal.press(b"save caf\xC3").await_cursor_after("save caf");
    terminal.press(b"\xA9\r").await_text("Saved as café.tks");
}

#[test]
fn a_lone_escape_does_not_swallow_the_next_key() {
    let sandbox = Sandbox::new();
    let mut terminal = started(&sandbox);
    // A program too busy to look in between sees Alt-D, and is given longer.
    let is_ever_heard = [100, 400, 1600, 6400].into_iter().any(|milliseconds| {
        terminal.press("\x1b");
        sleep(Duration::from_millis(milliseconds));
        terminal.enter("d");
        history(&sandbox) == "A1\nd\n"
    });
    assert!(is_ever_heard);
}

#[test]
fn a_resize_breaks_neither_a_paste_nor_a_quoted_key() {
    for (before, after) in [("mo\x16", "ve d\r"), ("mo\x1b[200~ve", " d\r\x1b[201~\r")] {
        let sandbox = Sandbox::new();
        let mut terminal = started(&sandbox);
        terminal.press(before).await_cursor_after("mo");
        for columns in [70, 80] {
            sleep(PAUSE);
            terminal.resize(columns);
        }
        sleep(PAUSE);
        terminal.press(after).press("expect position A2\r").await_text("A2\nok");
        assert_eq!(history(&sandbox), "A1\nmove d\nexpect position A2\n");
    }
}

#[test]
fn shift_and_an_arrow_is_a_step_that_stays_out_of_the_history() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::launch(&sandbox, (80, 150), "exec \"$0\" --seed 7");
    terminal.enter("A1");
    for (key, step, cell) in [
        (SHIFT_RIGHT, "d", "A2"),
        (SHIFT_DOWN, "s", "B2"),
        (SHIFT_UP, "w", "A2"),
        (SHIFT_LEFT, "a", "A1"),
    ] {
        terminal.send(key).enter(&format!("expect position {cell}"));
        assert!(terminal.before_cursor().ends_with(&format!("{cell}\nok\ntoki> ")));
        assert!(terminal.text().contains(&format!("toki> {step}\n")));
    }
    assert!(history(&sandbox).lines().skip(1).all(|line| line.starts_with("expect")));
}

#[test]
fn shift_and_an_arrow_does_nothing_in_a_line_or_a_question() {
    let sandbox = Sandbox::new();
    let mut terminal = started(&sandbox);
    terminal.enter("jump").press(SHIFT_RIGHT).enter("B2");
    terminal.enter(&format!("expect pos{SHIFT_UP}ition B2")).await_text("B2\nok");
    assert!(!String::from_utf8_lossy(&terminal.raw).contains("error"));
}

#[test]
fn ctrl_c_drops_its_own_line_and_no_other() {
    let sandbox = Sandbox::new();
    started(&sandbox).press(&format!("s{CTRL_C}d\rexpect position A2\r")).await_text("A2\nok");
}

#[test]
fn no_grey_hint_is_left_behind() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::launch(&sandbox, (80, 60), "exec \"$0\" --seed 7");
    terminal.press("spell rev").await_text("spell reveal").send(CTRL_C);
    terminal.press("spell ").await_text("spell jump, reveal").press("\t").send(CTRL_C);
    terminal.press("ex").await_cursor_after("ex").press("p\t").send(CTRL_C);
    terminal.enter("expect seed 7").await_text("7\nok");
    let screen = terminal.text();
    let lines = screen.lines().filter_map(|line| line.strip_prefix("toki> ")).map(str::trim_end);
    assert_eq!(lines.take(5).collect::<Vec<_>>(), ["spell rev", "spell", "spell", "exp", "exp"]);
}

#[test]
fn a_long_list_of_choices_is_cut_to_the_screen_and_asks_nothing() {
    for (size, last_choices) in
        [((80, 24), "g0119.tks"), ((80, 12), "(61 more)"), ((30, 12), "(101 more)")]
    {
        let sandbox = Sandbox::new();
        (0..120).for_each(|number| sandbox.write(&format!("g{number:04}.tks"), "new seed=41"));
        let mut terminal = Terminal::launch(&sandbox, size, "exec \"$0\"");
        terminal.press("load g\t").await_text(last_choices).await_cursor_after("\ntoki> load g0");
        terminal.send(CTRL_C).press("load g\t").enter("119");
        terminal.enter("expect seed 41").await_text("41\nok");
    }
}
