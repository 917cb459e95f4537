//! Golden transcripts, and a check that they leave nothing out.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use strum::VariantNames;
use tokimon::advice;
use tokimon::language::Problem;
use tokimon::model::{onu, toki};
use tokimon::session::{Refusal, SessionEvent};

use crate::sandbox::{Sandbox, assert_golden, files_in, objects};

const FOLDER: &str = "tests/transcripts";

/// Each case's shell command, with `FLAGS` for more flags, and its golden file.
/// A `.tks` file is run as a script, and a `.in` file is piped to the prompt.
fn cases() -> Vec<(String, PathBuf)> {
    let name = |path: &Path| path.file_name().unwrap().display().to_string();
    let examples = files_in("scripts", "tks").into_iter().map(|path| {
        (format!("tokimon FLAGS run {}", path.display()), Path::new(FOLDER).join(path))
    });
    let scripts = files_in(FOLDER, "tks")
        .into_iter()
        .map(|path| (format!("tokimon FLAGS run {}", name(&path)), path));
    let pipes = files_in(FOLDER, "in")
        .into_iter()
        .map(|path| (format!("tokimon FLAGS --seed 0 <{}", name(&path)), path));
    examples
        .chain(scripts)
        .chain(pipes)
        .map(|(line, path)| (line, path.with_extension("txt")))
        .collect()
}

fn play(line: &str, flags: &str) -> (String, i32) {
    let sandbox = Sandbox::new();
    for input in [files_in(FOLDER, "tks"), files_in(FOLDER, "in")].concat() {
        fs::copy(&input, sandbox.path(input.file_name().unwrap())).unwrap();
    }
    sandbox.shell(&line.replace("FLAGS", flags))
}

pub(crate) fn event_types() -> impl Iterator<Item = (&'static str, &'static str)> {
    let of = |game, types: &'static [&str]| {
        types.iter().chain(SessionEvent::VARIANTS).map(move |&name| (game, name))
    };
    of("toki", toki::Event::VARIANTS).chain(of("onu", onu::Event::VARIANTS))
}

pub(crate) fn error_codes() -> BTreeSet<&'static str> {
    let all = [
        Problem::VARIANTS,
        Refusal::VARIANTS,
        toki::Refusal::VARIANTS,
        toki::SetupError::VARIANTS,
        onu::Refusal::VARIANTS,
        onu::LayoutError::VARIANTS,
        advice::Refusal::VARIANTS,
    ];
    let wrappers = ["toki", "onu", "setup", "layout", "advice"];
    let not_expressible = ["creature_missing", "part_empty"];
    all.concat()
        .into_iter()
        .filter(|code| !wrappers.contains(code) && !not_expressible.contains(code))
        .collect()
}

#[test]
fn transcripts_match_their_golden_files() {
    for (line, golden) in cases() {
        let (printed, code) = play(&line, "");
        assert_golden(&format!("{printed}[exit {code}]\n"), golden);
    }
}

#[test]
fn every_example_passes_and_asserts_something() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.shell("tokimon run --quiet scripts/*.tks"), (String::new(), 0));
    for script in files_in("scripts", "tks") {
        assert!(sandbox.read(&script).contains("\nexpect "), "{script:?}");
    }
}

#[test]
fn every_event_and_error_appears_in_a_transcript() {
    let mut events: BTreeSet<_> = event_types().collect();
    let mut codes = error_codes();
    for object in cases().iter().flat_map(|(line, _)| objects(&play(line, "--json 2>/dev/null").0))
    {
        codes.retain(|&code| object["error"]["code"] != code);
        for event in object["events"].as_array().unwrap() {
            events.retain(|&(game, name)| object["front"] != game || event["type"] != name);
        }
    }
    // These two need a player at a terminal.
    let screens: String = files_in(Path::new(FOLDER).join("terminal"), "txt")
        .iter()
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    for refusal in [Refusal::Cancelled, advice::Refusal::Interrupted.into()] {
        codes.retain(|&code| code != refusal.code() || !screens.contains(&refusal.to_string()));
    }
    assert!(events.is_empty() && codes.is_empty(), "in no transcript: {events:?} {codes:?}");
}
