//! Characters that cannot be seen: errors show them, and good names keep them.

use crate::repl::{Format, Options, Repl, ScriptRunner, Source};
use crate::session::{Flags, Sealed};
use serde_json::Value;

use super::support::FakeHost;

/// Joiners, marks of direction, a soft hyphen, fillers, selectors, a tag and an escape.
const UNSEEN: &str = "\u{2060}\u{200c}\u{200d}\u{200e}\u{61c}\u{202e}\u{2066}\u{ad}\u{34f}\u{115f}\
    \u{17b4}\u{180b}\u{2065}\u{2800}\u{3164}\u{fe0f}\u{ffa0}\u{fff0}\u{e0041}\u{e0100}\u{1b}";

fn options(source: Source) -> Options {
    Options { format: Format::Json, ..Options::new(source) }
}

fn piped() -> Repl {
    Repl::new(Flags::default(), 0, Options::new(Source::Pipe))
}

/// The line as its error quotes it, and the carets beneath.
fn excerpt(line: &str) -> [String; 2] {
    let page = piped().submit(line, &mut Sealed).page().to_string();
    let lines: Vec<_> = page.lines().collect();
    let carets = lines.iter().position(|line| line.ends_with('^')).expect(&page);
    [carets - 1, carets].map(|place| lines[place][2..].to_owned())
}

#[test]
fn one_in_the_wrong_word_is_escaped_and_underlined() {
    for letter in UNSEEN.chars() {
        let word = format!("B{}2", letter.escape_unicode());
        let expected =
            [format!("flag A1 {word} C3"), format!("        {}", "^".repeat(word.len()))];
        assert_eq!(excerpt(&format!("flag A1 B{letter}2 C3")), expected);
    }
}

#[test]
fn the_caret_allows_for_what_stands_before_it() {
    for (line, shown, columns) in [
        ("save \"\u{2060}\" x", r#"save "\u{2060}" x"#, 16),
        ("save \"漢字\" x", "save \"漢字\" x", 12),
        ("save \"e\u{301}\" x", "save \"e\u{301}\" x", 9),
        ("move\u{200b}x", r"move\u{200b}x", 12),
        ("move\u{feff}x", r"move\u{feff}x", 12),
        ("move\t\u{a0}x", "move  x", 6),
    ] {
        assert_eq!(excerpt(line), [shown.to_owned(), format!("{}^", " ".repeat(columns))]);
    }
}

#[test]
fn a_record_escapes_only_what_steers_a_terminal() {
    let options = options(Source::Script("a\u{200c}b\u{202e}.tks".into()));
    let response = ScriptRunner::new("mo\u{2060}ve\u{1b}", &options).check();
    let record: Value = serde_json::from_str(&response.records()[0]).unwrap();
    assert_eq!(record["file"], "a\u{200c}b\\u{202e}.tks");
    assert_eq!(record["command"], "mo\u{2060}ve\\u{1b}");
    assert!(record["error"]["message"].as_str().unwrap().starts_with(r"`mo\u{2060}ve\u{1b}`"));
}

#[test]
fn a_name_that_works_is_repeated_as_it_is() {
    let (mut repl, mut files) = (piped(), FakeHost::default());
    for (word, told) in [("save", "Saved as"), ("load", "Loaded")] {
        let response = repl.submit(&format!("{word} ❤\u{fe0f}"), &mut files);
        assert!(response.page().to_string().contains(&format!("{told} ❤\u{fe0f}.tks.")));
    }
}
