//! The file of typed lines, however it is found.

use std::fs;

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const FILE: &str = "state/tokimon/history";
const UP: &str = "\x1b[A";

fn with_history(bytes: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("state/tokimon")).unwrap();
    sandbox.write(FILE, bytes);
    sandbox
}

fn warnings(terminal: &Terminal) -> usize {
    String::from_utf8_lossy(&terminal.raw).matches("cannot keep the lines you type").count()
}

#[test]
fn damage_costs_only_the_line_that_has_it() {
    let sandbox = with_history(b"#V2\nload a\\\\ b\nsave caf\xE9\n\x1b[2J\nhelp goto");
    let mut terminal = Terminal::open(&sandbox, "");
    terminal.enter("help kill");
    for line in ["help kill", "help goto", "save caf\u{FFFD}", "load a\\ b"] {
        // The emulated screen does not draw U+FFFD.
        terminal.press(UP).await_text(&format!("toki> {}", line.trim_end_matches('\u{FFFD}')));
    }
    assert_eq!(sandbox.read(FILE), "#V2\nload a\\\\ b\nsave caf\u{FFFD}\nhelp goto\nhelp kill\n");
}

#[test]
fn a_huge_file_is_cut_to_its_newest_lines() {
    let sandbox = with_history("");
    fs::File::create(sandbox.path(FILE)).unwrap().set_len(1 << 36).unwrap();
    sandbox.shell(&format!("seq 0 3000 >>{FILE}"));
    Terminal::open(&sandbox, "").press(UP).await_cursor_after("3000").enter("\x15help goto");
    let kept = sandbox.read(FILE);
    assert!(kept.starts_with("#V2\n1002\n") && kept.ends_with("\n3000\nhelp goto\n"));
}

#[test]
fn what_is_no_file_gives_one_warning_until_it_is_mended_and_games_are_still_saved() {
    for make in ["mkfifo", "mkdir"] {
        let sandbox = with_history("");
        let spoil = format!("rm {FILE}; {make} {FILE}");
        sandbox.shell(&spoil);
        let mut terminal = Terminal::open(&sandbox, "--seed 7");
        assert_eq!(warnings(terminal.enter("A1").enter("d")), 1);
        sandbox.shell(&format!("rm -r {FILE}"));
        terminal.enter("s");
        assert_eq!(sandbox.read(FILE), "#V2\ns\n");
        sandbox.shell(&spoil);
        assert_eq!(warnings(terminal.enter("w").enter("a")), 2);
        terminal.leave();
        assert_eq!(sandbox.run("--resume", "expect position A1").code, 0);
    }
}
