//! Pipes that talk back, close early or fill up.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use crate::sandbox::{PROGRAM, Sandbox};
use crate::terminal::Terminal;

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(PROGRAM);
    let mut child = command
        .arg("--json")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut stdin, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    // The first line is shorter than a byte-order mark, and a CR may have an LF to come.
    for (number, line) in (1..).zip(["w\n", "show\r", "\nonu\r\n", "mvoe\n"]) {
        stdin.write_all(line.as_bytes()).unwrap();
        let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        assert_eq!(answer["line"], number);
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_closed_pipe_ends_the_run_silently_with_the_code_so_far() {
    let sandbox = Sandbox::new();
    sandbox.write("long.tks", "show\n".repeat(10_000));
    sandbox.write("refused.tks", "w");
    let closed = |command| {
        sandbox.shell(&format!("{{ {command}; echo exit $? >&2; }} | head -c 100 >/dev/null")).0
    };
    assert_eq!(closed("tokimon run long.tks missing.tks"), "exit 0\n");
    assert_eq!(closed("yes show 2>/dev/null | tokimon --json"), "exit 0\n");
    assert_eq!(closed("tokimon run refused.tks long.tks 2>/dev/null"), "exit 1\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gives_exit_code_3() {
    let sandbox = Sandbox::new();
    for command in [
        "tokimon run scripts/win.tks",
        "echo show | tokimon",
        "tokimon --help",
        "tokimon completions bash",
    ] {
        let expected = "error: cannot write the output: No space left on device\n";
        assert_eq!(sandbox.shell(&format!("{command} >/dev/full")), (expected.to_owned(), 3));
    }
}

#[test]
fn a_json_pipe_repeats_its_errors_only_on_a_terminal() {
    let sandbox = Sandbox::new();
    let outcome = sandbox.run("--json", "mvoe\nplay 9\n".repeat(1000));
    let errors = outcome.objects().into_iter().filter(|record| record["error"]["code"].is_string());
    assert_eq!((errors.count(), outcome.stderr.as_str(), outcome.code), (2000, "", 2));
    assert!(sandbox.run("", "mvoe").stderr.contains("`mvoe` is not a command"));
    let line = "echo mvoe | \"$0\" --json >/dev/null; printf '> '; read line";
    Terminal::launch(&sandbox, (80, 24), line).await_text("`mvoe` is not a command");
}
