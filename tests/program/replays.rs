//! `tokimon replay`, and the errors that lead to it.

use serde_json::json;

use crate::sandbox::Sandbox;
use crate::terminal::{CTRL_C, Terminal};

const WALK: &str = "# A slip.\nnew toki=J10 foki=A2\nstart A1\n\nmove d\nmove s\n";

#[test]
fn the_line_that_a_failure_prints_opens_the_same_position() {
    let sandbox = Sandbox::new();
    sandbox.write("it's a#1.tks", "start A1\nresign\n\nmove s\n");
    for job in ["run", "test"] {
        let (printed, _) = sandbox.shell(&format!("tokimon {job} --seed 5 --sense *.tks"));
        assert!(printed.contains("The game ended on line 2."), "{printed}");
        let line = printed.lines().find_map(|line| line.split_once("through it: ")).unwrap().1;
        let (printed, code) = sandbox.shell(&format!("echo show | {line} --json"));
        let shown: serde_json::Value = serde_json::from_str(&printed).unwrap();
        let found = json!([shown["replay"], shown["toki"]["seed"], shown["toki"]["rules"], code]);
        assert_eq!(found, json!([{"file": "it's a#1.tks", "line": 4}, 5, "sense", 0]));
    }
}

#[test]
fn a_file_has_the_same_lines_however_it_was_saved() {
    let sandbox = Sandbox::new();
    let windows = format!("\u{feff}{}", WALK.replace('\n', "\r\n"));
    let wide: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let listing = |bytes: &[u8]| {
        sandbox.write("walk.tks", bytes);
        sandbox.run("replay walk.tks:4", "list\nnext 2\n").stdout
    };
    sandbox.write("walk.tks", format!("{WALK}show\n"));
    assert!(sandbox.run("replay walk.tks:7", "").stderr.contains("1 line has failed so far"));
    let plain = listing(WALK.as_bytes());
    assert!(plain.contains("→   5  move d"), "{plain}");
    for bytes in [windows.as_bytes(), &wide, WALK.replace('\n', "\r").as_bytes()] {
        assert_eq!(listing(bytes), plain);
    }
}

#[test]
fn what_cannot_be_replayed_gets_its_cause_and_opens_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("walk.tks", WALK);
    sandbox.write("photo.png", b"\x89PNG\r\n\x1a\n\0\0");
    std::fs::File::create(sandbox.path("huge.tks")).unwrap().set_len(65 << 20).unwrap();
    for (place, cause, code) in [
        ("missing.tks", "cannot read missing.tks", 3),
        ("walk.tks:7", "its last is line 6", 1),
        ("photo.png", "it is not text", 2),
        ("huge.tks", "64 MiB", 2),
    ] {
        let outcome = sandbox.run(&format!("replay {place}"), "show\n");
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
        assert_eq!((outcome.stdout.as_str(), outcome.code), ("", code));
    }
}

#[test]
fn ctrl_c_stops_a_long_continue() {
    let sandbox = Sandbox::new();
    sandbox.write("long.tks", "new expert\n".repeat(50_000));
    let mut terminal = Terminal::launch(&sandbox, (80, 24), r#"exec "$0" replay long.tks"#);
    terminal.await_text("long.tks:1>");
    terminal.press("continue\r");
    terminal.await_text("Ctrl-C stops.");
    terminal.press(CTRL_C);
    terminal.await_text("Stopped.");
}

#[test]
fn a_failure_names_its_own_file_and_only_if_that_can_be_replayed() {
    let sandbox = Sandbox::new();
    sandbox.write("two.tks", "\n\n\n\n\nshow\n");
    for name in ["two", "at10:30", "-dash"] {
        sandbox.write(name, WALK);
        let (printed, _) = sandbox.shell(&format!("tokimon run -- {name}"));
        let line = printed.lines().find_map(|line| line.split_once("through it: ")).unwrap().1;
        assert_eq!(sandbox.shell(&format!("echo expect status lost | {line}")), ("ok\n".into(), 0));
    }
    sandbox.write("late.tks", "quit\nshow\n");
    for line in ["tokimon run late.tks", "tokimon run - <two", "cat two | tokimon run /dev/stdin"] {
        let (printed, code) = sandbox.shell(line);
        assert!(code > 0 && !printed.contains("replay"), "{printed}");
        assert_eq!(printed.contains("ended on line 5"), line.contains("two"), "{printed}");
    }
}
