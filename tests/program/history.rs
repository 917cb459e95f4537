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

fn numbered_lines(count: usize) -> String {
    (0..count).map(|number| format!("{number}\n")).collect()
}

#[test]
fn a_history_is_recalled_added_to_and_cut_to_its_newest_lines() {
    let old = numbered_lines(2000);
    let sandbox = with_history(format!("#V2\n{old}load a\\\\ b\n"));
    Terminal::open(&sandbox, "").press(UP).await_cursor_after("load a\\ b").enter("\x15help goto");
    let kept = sandbox.read(FILE);
    assert!(kept.starts_with("#V2\n2\n") && kept.ends_with("\n1999\nload a\\\\ b\nhelp goto\n"));
}

#[test]
fn a_history_with_no_header_is_read_and_converted() {
    let sandbox = with_history("load a\\nb\n");
    Terminal::open(&sandbox, "").press(UP).await_cursor_after("load a\\nb").enter("\x15help goto");
    assert_eq!(sandbox.read(FILE), "#V2\nload a\\\\nb\nhelp goto\n");
}

#[test]
fn a_write_that_fails_leaves_the_history_as_it_was() {
    // No file may pass 512 bytes. The first history is full, and the second has room for half a line.
    for lines in [numbered_lines(2000), "x".repeat(500) + "\n"] {
        let old = format!("#V2\n{lines}");
        let sandbox = with_history(&old);
        let line = "trap '' XFSZ; ulimit -f 1; exec \"$0\"";
        let mut terminal = Terminal::launch(&sandbox, (80, 24), line);
        assert_eq!(warnings(terminal.enter("help goto").enter("help kill")), 1);
        assert_eq!(sandbox.read(FILE), old);
    }
}

#[test]
fn two_prompts_that_write_a_full_history_at_once_lose_no_line() {
    let sandbox = with_history(format!("#V2\n{}", numbered_lines(2000)));
    let lines = |name| (0..30).map(move |number| format!("# {name} {number}"));
    std::thread::scope(|scope| {
        for name in ["first", "second"] {
            let sandbox = &sandbox;
            scope.spawn(move || {
                let mut terminal = Terminal::open(sandbox, "");
                lines(name).for_each(|line| _ = terminal.enter(&line));
            });
        }
    });
    let history = sandbox.read(FILE);
    assert!(history.starts_with("#V2\n60\n"));
    for name in ["first", "second"] {
        assert!(history.lines().filter(|line| line.contains(name)).eq(lines(name)), "{name}");
    }
}

#[test]
fn a_line_typed_while_the_history_is_locked_is_added_with_the_next() {
    let sandbox = with_history("#V2\n");
    let lock = fs::File::create(sandbox.path(format!("{FILE}.lock"))).unwrap();
    lock.lock().unwrap();
    let mut terminal = Terminal::open(&sandbox, "");
    assert_eq!(warnings(terminal.enter("help goto")), 1);
    lock.unlock().unwrap();
    terminal.enter("help kill");
    assert_eq!(sandbox.read(FILE), "#V2\nhelp goto\nhelp kill\n");
}

#[test]
fn a_file_that_is_no_history_is_named_once_and_left_alone() {
    for (bytes, length) in [(&b"#V2\nsave caf\xE9\n"[..], 14), (b"", 1 << 36)] {
        let sandbox = with_history(bytes);
        fs::File::options().write(true).open(sandbox.path(FILE)).unwrap().set_len(length).unwrap();
        let mut terminal = Terminal::open(&sandbox, "");
        assert_eq!(warnings(terminal.enter("help kill").enter("help goto")), 1);
        assert_eq!(sandbox.path(FILE).metadata().unwrap().len(), length);
    }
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
        assert_eq!(sandbox.read(FILE), "#V2\nA1\nd\ns\n");
        sandbox.shell(&spoil);
        assert_eq!(warnings(terminal.enter("w").enter("a")), 2);
        terminal.leave();
        assert_eq!(sandbox.run("--resume", "expect position A1").code, 0);
    }
}
