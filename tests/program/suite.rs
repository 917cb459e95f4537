//! `tokimon test`.

use std::fs;
use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const WIN: &str = "new toki=A2 foki=J10\n\nstart A1\nmove d\nexpect status won\n";
const REFUSED: &str = "new toki=A2 foki=J10\nstart A1\nmove w\n";

/// A sandbox whose folder `t` holds these files.
fn suite(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, text) in files {
        let path = sandbox.path("t").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    sandbox
}

/// The folder `t` with `win.tks` and its transcript, and that transcript.
fn recorded() -> (Sandbox, String) {
    let sandbox = suite(&[("win.tks", WIN)]);
    assert_eq!(sandbox.run("test --update t", "").code, 0);
    let transcript = sandbox.read("t/win.out");
    (sandbox, transcript)
}

/// Each script's file, error code and line, and the exit code.
fn verdicts(sandbox: &Sandbox, arguments: &str) -> (Value, i32) {
    let outcome = sandbox.run(&format!("test --json {arguments}"), "");
    let brief = |object: Value| {
        assert_eq!(object["ok"], object["error"].is_null());
        assert_eq!(object["ok"], object["error"]["message"].is_null());
        json!([object["file"], object["error"]["code"], object["error"]["line"]])
    };
    (outcome.objects().into_iter().map(brief).collect(), outcome.code)
}

#[test]
fn scripts_run_once_each_in_the_order_of_their_names() {
    let sandbox = suite(&[
        ("b.tks", WIN),
        ("a/z.TKS", WIN),
        ("c.txt", WIN),
        ("d.tks/e.tks", WIN),
        ("f", "?"),
    ]);
    let (found, code) = verdicts(&sandbox, "t/c.txt t/b.tks t");
    let files: Vec<_> = found.as_array().unwrap().iter().map(|row| &row[0]).collect();
    assert_eq!(
        json!([files, code]),
        json!([["t/a/z.TKS", "t/b.tks", "t/c.txt", "t/d.tks/e.tks"], 0])
    );
    let (printed, _) = sandbox.shell("cd t/a && tokimon test");
    assert_eq!(printed, "z.TKS: passed: Tokimon won (laid by hand)\n1 passed, 0 failed\n");
}

#[test]
fn each_script_fails_alone_and_the_highest_code_wins() {
    let sandbox = suite(&[("a.tks", REFUSED), ("b.tks", "\nmoev w\n"), ("d.tks", WIN)]);
    symlink("nowhere", sandbox.path("t/c.tks")).unwrap();
    let rows = json!([
        ["t/a.tks", "off_grid", 3],
        ["t/b.tks", "unknown_command", 2],
        ["t/c.tks", "cannot_read", null],
        ["t/d.tks", null, null]
    ]);
    assert_eq!(verdicts(&sandbox, "t"), (rows, 3));
    for (name, code) in [("a", 1), ("b", 2), ("c", 3), ("missing", 3)] {
        let outcome = sandbox.run(&format!("test t/{name}.tks t/d.tks"), "");
        assert_eq!(outcome.code, code);
        assert!(outcome.stdout.ends_with("\n1 passed, 1 failed\n"), "{}", outcome.stdout);
        assert_eq!(outcome.stderr, sandbox.run(&format!("run t/{name}.tks"), "").stderr);
    }
}

#[test]
fn finding_no_script_is_an_error() {
    let (printed, code) = suite(&[("notes.txt", "")]).shell("tokimon test t");
    assert_eq!(printed, "error: there is no .tks script in or under t\n0 passed, 0 failed\n");
    assert_eq!(code, 3);
}

#[test]
fn links_that_circle_and_files_that_never_end_do_not_hang_it() {
    let sandbox = suite(&[("a.tks", WIN), ("b.tks", WIN)]);
    let traps =
        "ln -s . here; ln -s .. up; ln -s c.tks c.tks; mkfifo d.tks b.out; ln -s a.tks e.tks";
    sandbox.shell(&format!("cd t; {traps}"));
    let rows = json!([
        ["t/a.tks", null, null],
        ["t/b.tks", "cannot_read", null],
        ["t/c.tks", "cannot_read", null],
        ["t/d.tks", "cannot_read", null],
        ["t/e.tks", null, null]
    ]);
    assert_eq!(verdicts(&sandbox, "t"), (rows, 3));
}

#[test]
fn a_transcript_is_what_run_prints_wherever_and_however_it_is_made() {
    let (sandbox, transcript) = recorded();
    assert_eq!(transcript, sandbox.run("run t/win.tks", "").stdout.replace("t/win.tks: ", ""));
    sandbox
        .shell("cd t; cp win.tks b.tks; COLUMNS=30 tokimon test --update --color always --quiet");
    assert_eq!(sandbox.read("t/b.out"), transcript);
    sandbox.shell("cp t/win.tks c.tks; tokimon test --update --json \"$PWD/c.tks\"");
    assert_eq!(sandbox.read("c.out"), transcript);
    let line = "\"$0\" test t; printf 'code %s> ' $?; read line";
    Terminal::launch(&sandbox, (30, 24), line).await_text("code 0>");
}

#[test]
fn line_endings_trailing_blanks_and_byte_order_marks_do_not_matter() {
    let (sandbox, transcript) = recorded();
    let windows = format!("\u{feff}{}", transcript.replace('\n', "\r\n"));
    let wide: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let old_mac = transcript.replace('\n', "\r");
    let (padded, cut) = (transcript.replace('\n', " \t\n") + "\n  \n", transcript.trim_end());
    for bytes in [windows.as_bytes(), &wide, old_mac.as_bytes(), padded.as_bytes(), cut.as_bytes()]
    {
        sandbox.write("t/win.out", bytes);
        assert_eq!(sandbox.run("test t", "").code, 0);
    }
}

#[test]
fn a_difference_is_shown_under_the_command_that_prints_it() {
    let (sandbox, transcript) = recorded();
    let (place, line) =
        (1..).zip(transcript.lines()).find(|(_, line)| line.contains("caught")).unwrap();
    sandbox.write("t/win.out", transcript.replacen("caught", "\x1b[2J\u{a0}met", 1));
    let (printed, code) = sandbox.shell("tokimon test t");
    let changed: Vec<_> = printed.lines().filter(|row| row.starts_with(['-', '+', '@'])).collect();
    let heading = format!("@@ line {place} @@ script line 4: toki> move d");
    let (old, new) =
        (format!("-{}", line.replace("caught", "\\u{1b}[2J\\u{a0}met")), format!("+{line}"));
    assert_eq!(changed, ["--- t/win.out", "+++ what the script prints now", &heading, &old, &new]);
    assert!(printed.ends_with("\n0 passed, 1 failed\n") && code == 1, "{printed}");
    assert_eq!(verdicts(&sandbox, "t"), (json!([["t/win.tks", "transcript_differs", 4]]), 1));
    assert!(sandbox.run("test --color always t", "").stdout.contains("\x1b[32;1mcaught\x1b[0m"));
}

#[test]
fn a_long_difference_is_cut_short() {
    let (sandbox, transcript) = recorded();
    sandbox.write("t/win.out", format!("{transcript}{}", "more\n".repeat(1000)));
    let printed = sandbox.run("test t", "").stdout;
    let shown = printed.lines().filter(|&row| row == "-more").count();
    assert!(printed.contains(&format!("and {} more changed lines", 1000 - shown)) && shown < 100);
    assert_eq!(verdicts(&sandbox, "t"), (json!([["t/win.tks", "transcript_differs", null]]), 1));
}

#[test]
fn update_writes_the_transcripts_of_passing_scripts_and_nothing_else() {
    let (_, transcript) = recorded();
    let passing =
        [("a.tks", WIN), ("b.tks", WIN), ("b.out", "old"), ("c.tks", WIN), ("d.out", WIN)];
    let failing = [("e.tks", REFUSED), ("e.out", "old"), ("f.tks", "moev"), ("other", "old")];
    let sandbox = suite(&[&passing[..], &failing].concat());
    symlink("other", sandbox.path("t/c.out")).unwrap();
    assert_eq!(sandbox.run("test --update t t/d.out", "").code, 2);
    for name in ["a.out", "b.out", "c.out", "d.out.out"] {
        assert_eq!(sandbox.read(format!("t/{name}")), transcript, "{name}");
    }
    assert_eq!(
        ["t/d.out", "t/e.out", "t/other"].map(|name| sandbox.read(name)),
        [WIN, "old", "old"]
    );
    assert_eq!(fs::read_dir(sandbox.path("t")).unwrap().count(), 12);
}

#[test]
fn a_transcript_that_cannot_be_written_fails_its_script() {
    let sandbox = suite(&[("a.tks", WIN), ("a.out/inside", ""), ("b.tks", WIN)]);
    let rows = json!([["t/a.tks", "cannot_write", null], ["t/b.tks", null, null]]);
    assert_eq!(verdicts(&sandbox, "--update t"), (rows, 3));
}

#[test]
fn flags_reach_the_scripts_and_quiet_leaves_out_those_that_pass() {
    let sandbox = suite(&[("a.tks", "expect seed 5"), ("b.tks", "expect seed 0")]);
    let outcome = sandbox.run("test --seed 5 --quiet t", "");
    assert_eq!(outcome.stdout, "t/b.tks: failed: stopped at line 1; no game\n1 passed, 1 failed\n");
    assert_eq!(verdicts(&sandbox, "--quiet t"), (json!([["t/a.tks", "expect_failed", 1]]), 1));
}

#[test]
fn a_terminal_shows_which_script_is_keeping_it_waiting() {
    let sandbox = suite(&[("a.tks", WIN)]);
    sandbox.shell("mkfifo t/slow");
    let line = "printf '> '; read line; \"$0\" test t t/slow; read line";
    let mut terminal = Terminal::launch(&sandbox, (80, 24), line);
    terminal.press("\r").await_text("1/2 scripts").await_text(": t/slow");
    sandbox.write("t/slow", WIN);
    terminal.await_text("2 passed, 0 failed");
    assert!(!terminal.text().contains("scripts"), "{}", terminal.text());
}

#[test]
fn what_could_pass_by_accident_is_a_warning_and_under_strict_an_error() {
    let (sandbox, transcript) = recorded();
    let files = [
        ("bare.tks", "show # expect\n"),
        ("not.tks", "! undo"),
        ("expect.tks", WIN),
        ("g.txt", WIN),
    ];
    for (name, text) in files.into_iter().chain([("renamed.out", &*transcript), ("g.txt.out", "")])
    {
        sandbox.write(&format!("t/{name}"), text);
    }
    let outcome = sandbox.run("test --quiet t", "");
    let warned: Vec<_> = outcome.stderr.lines().filter_map(|line| line.split(';').next()).collect();
    assert_eq!(
        warned,
        ["warning: t/bare.tks checks nothing", "warning: t/renamed.out has no script"]
    );
    assert_eq!((outcome.stdout.as_str(), outcome.code), ("4 passed, 0 failed\n", 0));

    let lacking = |name| json!([format!("t/{name}.tks"), "no_transcript", null]);
    let (passing, orphan) = (json!(["t/win.tks", null, null]), "t/renamed.out");
    let rows = json!([
        lacking("bare"),
        lacking("expect"),
        lacking("not"),
        passing,
        [orphan, "no_script", null]
    ]);
    let lenient = sandbox.run("test --json t", "").objects();
    assert_eq!(lenient[4], json!({"file": orphan, "ok": true, "error": null, "transcript": false}));
    assert_eq!(verdicts(&sandbox, "--strict t"), (rows, 1));
    let (printed, code) = sandbox.shell("tokimon test --strict --update --quiet t");
    assert!(printed.starts_with("error: t/renamed.out has no script") && code == 1, "{printed}");
    assert_eq!(
        sandbox.shell("rm t/renamed.out; tokimon test --strict --quiet t"),
        ("4 passed, 0 failed\n".into(), 0)
    );
}

#[test]
fn a_script_with_no_command_is_given_no_transcript_and_never_passes_under_strict() {
    let failed = (json!([["t/win.tks", "empty_script", null]]), 1);
    for script in ["", "# all gone\n\n", "quit\n"] {
        let (sandbox, transcript) = recorded();
        sandbox.write("t/win.tks", script);
        for flags in ["--update t", "--strict t", "t"] {
            assert_eq!(verdicts(&sandbox, flags), failed, "{flags}");
        }
        assert_eq!(sandbox.read("t/win.out"), transcript);

        let outcome = suite(&[("win.tks", script)]).run("test --update t", "");
        assert!(outcome.code == 0 && !outcome.stdout.contains("wrote"), "{}", outcome.stdout);
        assert_eq!(outcome.stderr, "warning: t/win.tks checks nothing; it has no command\n");
        assert_eq!(verdicts(&suite(&[("win.tks", script)]), "--update --strict t"), failed);
    }
}

#[test]
fn standard_input_has_no_transcript() {
    let sandbox = Sandbox::new();
    symlink("/dev/stdin", sandbox.path("pipe")).unwrap();
    for name in ["-", "pipe"] {
        let outcome = sandbox.run(&format!("test --json --update {name}"), WIN);
        assert_eq!(
            (&outcome.objects()[0]["error"]["code"], outcome.code),
            (&json!("cannot_write"), 3)
        );
        assert!(!sandbox.path(format!("{name}.out")).exists());
    }
    sandbox.write("-.out", "another script's");
    assert_eq!(sandbox.run("test -", WIN).code, 0);
}

#[test]
fn json_says_whether_a_transcript_was_compared() {
    let (sandbox, _) = recorded();
    for (name, text) in [("a.tks", WIN), ("b.tks", WIN), ("b.out", "old"), ("c.tks", REFUSED)] {
        sandbox.write(&format!("t/{name}"), text);
    }
    for flags in ["", " --update"] {
        let rows = sandbox.run(&format!("test --json t{flags}"), "").objects();
        assert_eq!(
            rows.iter().map(|row| &row["transcript"]).collect::<Vec<_>>(),
            [false, true, false, true]
        );
    }
}

#[test]
fn hidden_files_and_folders_are_passed_over_unless_they_are_named() {
    let hidden = [("._a.tks", "\0\u{5}\u{16}"), (".git/b.tks", WIN), (".old.out", "")];
    let sandbox = suite(&[&hidden[..], &[("a.tks", WIN)]].concat());
    symlink("me@host.1234", sandbox.path("t/.#a.tks")).unwrap();
    assert_eq!(verdicts(&sandbox, "--update --strict t"), (json!([["t/a.tks", null, null]]), 0));
    assert!(!sandbox.path("t/.git/b.out").exists());
    assert_eq!(sandbox.shell("tokimon check t"), ("t/a.tks: passed: no syntax errors\n".into(), 0));
    assert_eq!(verdicts(&sandbox, "t/.git"), (json!([["t/.git/b.tks", null, null]]), 0));
}

#[test]
fn check_searches_folders_as_test_does() {
    let sandbox = suite(&[("b/bad.tks", "moev"), ("a.tks", REFUSED), ("none/notes", "")]);
    let outcome = sandbox.run("check t -", "show");
    let verdicts = "t/a.tks: passed: no syntax errors\nt/b/bad.tks: failed: 1 syntax error\n\
                    <stdin>: passed: no syntax errors\n";
    assert_eq!((outcome.stdout.as_str(), outcome.code), (verdicts, 2));
    let nothing = "error: there is no .tks script in or under t/none\n";
    assert_eq!(sandbox.shell("tokimon check t/none"), (nothing.into(), 3));
}

#[test]
fn a_long_transcript_is_compared_to_its_end_and_shows_only_true_differences() {
    let script = format!("new toki=J10 foki=J9\nstart B1\n{}", "move w\nmove s\n".repeat(500));
    let sandbox = suite(&[("long.tks", &script)]);
    sandbox.run("test --update t", "");
    let transcript = sandbox.read("t/long.out");
    let changes = |kept: String| {
        sandbox.write("t/long.out", kept);
        let printed = sandbox.run("test t", "").stdout;
        let rows = printed.lines().skip(2).filter(|row| row.starts_with(['-', '+', '…']));
        rows.map(str::to_owned).collect::<Vec<_>>()
    };
    assert!(transcript.lines().count() > 10_000 && changes(transcript.clone()).is_empty());
    assert_eq!(
        changes(format!("one\ntwo\n{transcript}")),
        ["-one", "-two", "… and perhaps more, further on"]
    );
    assert_eq!(changes(format!("{transcript}last")), ["-last"]);
    assert!(changes(format!("{transcript}{}", "\n".repeat(10_000))).is_empty());
    assert!(!changes(format!("{transcript}{}last", "\n".repeat(10_000))).is_empty());
}
