//! Golden transcripts, and a check that they leave nothing out.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use strum::VariantNames;
use tokimon::language::{Code, Problem, Refusal};
use tokimon::model::{onu, toki};
use tokimon::session::SessionEvent;

use crate::sandbox::{PROGRAM, Sandbox, assert_golden, files_in, objects};

const FOLDER: &str = "tests/transcripts";

/// Each case's shell command, with `FLAGS` for more flags, and its golden file.
/// A `.tks` file is run as a script, and a `.in` file is piped to the prompt.
fn cases() -> Vec<(String, PathBuf)> {
    let name = |path: &Path| path.file_name().unwrap().display().to_string();
    let scripts = files_in(FOLDER, "tks")
        .into_iter()
        .map(|path| (format!("tokimon FLAGS run {}", name(&path)), path));
    let pipes = files_in(FOLDER, "in")
        .into_iter()
        .map(|path| (format!("tokimon FLAGS --seed 0 <{}", name(&path)), path));
    scripts.chain(pipes).map(|(line, path)| (line, path.with_extension("txt"))).collect()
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
    Code::all().map(Code::name).chain(Problem::VARIANTS.iter().copied()).collect()
}

#[test]
fn transcripts_match_their_golden_files() {
    for (line, golden) in cases() {
        let (printed, code) = play(&line, "");
        assert_golden(&format!("{printed}[exit {code}]\n"), golden);
    }
}

#[test]
fn every_example_asserts_something_and_prints_its_transcript() {
    let update = std::env::var("SNAPSHOTS").is_ok_and(|action| action == "overwrite");
    let mut test = Command::new(PROGRAM);
    let output = test
        .args(["test", "--strict", "scripts"])
        .args(update.then_some("--update"))
        .output()
        .unwrap();
    let printed = [output.stdout, output.stderr].concat();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&printed));
    for script in files_in("scripts", "tks") {
        assert!(fs::read_to_string(&script).unwrap().contains("\nexpect "), "{script:?}");
    }
}

#[test]
fn every_event_and_error_appears_in_a_transcript() {
    let mut events: BTreeSet<_> = event_types().collect();
    let mut codes = error_codes();
    let examples = "tokimon FLAGS run scripts/*.tks".to_owned();
    let lines = cases().into_iter().map(|(line, _)| line).chain([examples]);
    for object in lines.flat_map(|line| objects(&play(&line, "--json 2>/dev/null").0)) {
        codes.retain(|&code| object["error"]["code"] != code);
        for event in object["events"].as_array().unwrap() {
            events.retain(|&(game, name)| object["front"] != game || event["type"] != name);
        }
    }
    // These need a front end with no calendar or store, a keyboard, or 64 MiB of moves. The
    // library's tests have each.
    codes.retain(|code| {
        !["no_date", "no_store", "no_game", "bad_export", "nothing_to_forget", "history_full"]
            .contains(code)
    });
    // These two need a player at a terminal.
    let screens: String = files_in(Path::new(FOLDER).join("terminal"), "txt")
        .iter()
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    for refusal in [Refusal::Cancelled, Refusal::Interrupted] {
        codes.retain(|&code| code != refusal.code() || !screens.contains(&refusal.to_string()));
    }
    assert!(events.is_empty() && codes.is_empty(), "in no transcript: {events:?} {codes:?}");
}
