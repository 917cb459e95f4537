//! Scripts as people really save them, and input past the limits.

use crate::sandbox::Sandbox;

const CLEAN: &str = "# café\nnew seed=3 toki=A1,B2 foki=C3\nstart A1\n\nmove ds\nonu new top=R1 hand=R2,G+2 deck=G1,B1\nplay 1\nw\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_script_gives_the_same_result_however_it_was_saved() {
    let windows = CLEAN.replace('\n', "\r\n");
    let variants: [(&str, Vec<u8>); 11] = [
        ("byte-order mark", format!("\u{feff}{CLEAN}").into()),
        ("UTF-16 LE", utf16(&windows, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(CLEAN, u16::to_be_bytes)),
        ("CRLF", windows.clone().into()),
        ("CR", CLEAN.replace('\n', "\r").into()),
        ("no final newline", CLEAN.trim_end().into()),
        ("capitals", CLEAN.to_uppercase().into()),
        ("tabs", CLEAN.replace(' ', "\t").into()),
        ("no-break spaces", CLEAN.replace(' ', "\u{a0}").into()),
        ("spaced out", CLEAN.replace('=', " = ").replace(',', ", ").into()),
        ("Latin-1 in a comment", CLEAN.chars().map(|letter| letter as u8).collect()),
    ];
    let sandbox = Sandbox::new();
    for arguments in ["run -", "--json run -", "--json --seed 0"] {
        let clean = sandbox.run(arguments, CLEAN);
        let says_where = clean.stderr.contains(":8:1: refused");
        assert!(
            says_where || clean.objects().iter().any(|it| it["line"] == 8 && it["ok"] == false)
        );
        for (name, bytes) in &variants {
            let outcome = sandbox.run(arguments, bytes);
            assert_eq!((outcome.code, &outcome.stdout), (1, &clean.stdout), "{name}, {arguments}");
        }
    }
}

#[test]
fn a_long_line_in_a_pipe_is_one_error_and_the_next_line_runs() {
    let outcome = Sandbox::new().run("--json", format!("{}\r\nshow\n", "é".repeat(100_000)));
    let [long, next] = &outcome.objects()[..] else { panic!("{}", outcome.stdout) };
    assert_eq!(
        (&long["error"]["code"], &next["line"], &next["ok"]),
        (&"line_too_long".into(), &2.into(), &true.into())
    );
    assert!(outcome.stdout.len() < 2000, "the line is quoted whole");
}

#[test]
fn endless_input_is_refused_with_the_limit_named() {
    let sandbox = Sandbox::new();
    for (line, code) in [
        ("tokimon run /dev/zero", 2),
        ("tokimon </dev/zero", 2),
        ("echo load /dev/zero | tokimon", 1),
    ] {
        let (printed, exit) = sandbox.shell(line);
        assert!(printed.contains("limit of 64 MiB") && exit == code, "{line}: {printed}");
    }
}

#[test]
fn a_folder_or_a_missing_file_is_named() {
    let sandbox = Sandbox::new();
    for (name, message) in
        [("scripts", "cannot read scripts: "), ("gone\x1b.tks", "cannot read gone\\u{1b}.tks: ")]
    {
        let outcome = sandbox.run(&format!("run {name}"), "");
        assert!(outcome.code == 3 && outcome.stderr.contains(message), "{}", outcome.stderr);
        assert!(!outcome.stdout.contains('\x1b'));
    }
}

#[test]
fn control_characters_are_never_passed_on() {
    let sandbox = Sandbox::new();
    let hostile = "\x1b]0;x\x07\nshow # \x1b[2J\n! w # \u{9b}\nw # \x1b[2J\nsave \"\x1b\"\nload \u{202e}\n\x7f\n";
    for arguments in ["", "--json", "run -", "--json run -"] {
        let outcome = sandbox.run(arguments, hostile);
        let is_raw = |letter: char| (letter.is_control() && letter != '\n') || letter == '\u{202e}';
        assert!(
            !outcome.stdout.contains(is_raw) && !outcome.stderr.contains(is_raw),
            "{arguments}"
        );
    }
}

#[test]
fn a_script_writes_no_file_and_a_pipe_replaces_none() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("run -", "save made").code, 2);
    assert!(!sandbox.path("made.tks").exists());
    sandbox.write("mine.tks", "# mine");
    assert_eq!(sandbox.run("", "A1\nsave! mine").code, 1);
    assert_eq!(sandbox.read("mine.tks"), "# mine");
    assert!(!sandbox.path("state").exists(), "a pipe keeps no history or autosave");
}
