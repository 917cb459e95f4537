//! Runs what the README and the docs show, by the language of each code block.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use tokimon::language::COMMANDS;
use tokimon::model::GameKind;

use crate::sandbox::{Sandbox, files_in};
use crate::transcripts::{error_codes, event_types};

/// Commands that take minutes or need more than Rust, and are run by hand.
const BY_HAND: [&str; 7] = [
    "tokimon generate",
    "dot ",
    "cargo bench",
    "cargo mutants",
    "cargo +nightly fuzz",
    "npm --prefix src/web run bench",
    "npm --prefix src/web run picture",
];

fn pages() -> Vec<PathBuf> {
    [vec!["README.md".into()], files_in("docs", "md")].concat()
}

/// The code blocks in `language`, of which there must be some.
fn blocks(language: &str) -> Vec<String> {
    let text: String = pages().iter().map(|page| fs::read_to_string(page).unwrap()).collect();
    let fenced =
        text.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    let blocks: Vec<_> =
        fenced.filter(|&(own, _)| own == language).map(|(_, code)| format!("{code}\n")).collect();
    assert!(!blocks.is_empty(), "no {language} block");
    blocks
}

#[test]
fn console_blocks_show_what_their_commands_print() {
    assert_console_blocks(|block| !block.contains("python3"));
}

#[test]
#[ignore = "needs python3"]
fn the_python_bots_print_what_is_shown() {
    assert_console_blocks(|block| block.contains("python3"));
}

/// `[..]` stands for the rest of a line, and `...` for any lines. Each
/// Python block is at hand as the file that its first line names.
fn assert_console_blocks(is_wanted: fn(&String) -> bool) {
    let wanted: Vec<_> = blocks("console").into_iter().filter(is_wanted).collect();
    assert!(!wanted.is_empty());
    for block in wanted {
        let sandbox = Sandbox::new();
        for program in blocks("python") {
            let name = program.lines().next().unwrap().trim_start_matches("# ");
            sandbox.write(name, &program);
        }
        for step in format!("\n{block}").split("\n$ ").skip(1) {
            let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
            let (printed, _) = sandbox.shell(command);
            snapbox::Assert::new().normalize_paths(false).eq(printed.trim_end(), shown.trim_end());
        }
    }
}

#[test]
fn shell_commands_succeed_here_or_in_ci() {
    let ci = [".ci/common.sh", ".ci/run", ".ci/release"].map(fs::read_to_string);
    let ci = ci.map(Result::unwrap).concat().replace("xvfb-run --auto-servernum ", "");
    let sandbox = Sandbox::new();
    for line in blocks("sh").iter().flat_map(|block| block.lines()) {
        let command =
            line.split(" #").next().unwrap().trim_start_matches("SNAPSHOTS=overwrite ").trim();
        let command = command
            .replace("cargo run --release --", "tokimon")
            .replace("cargo run --release", "tokimon");
        let is_in_ci = ci
            .lines()
            .any(|step| step.trim_start().starts_with(&command.replace("URL", "\"file://$PWD\"")));
        let is_by_hand = BY_HAND.iter().any(|slow| command.starts_with(slow));
        if command.starts_with("tokimon") && !command.starts_with("tokimon solve") && !is_by_hand {
            let (printed, code) = sandbox.shell(&command);
            assert_eq!(code, 0, "{line}: {printed}");
        } else {
            assert!(is_in_ci || is_by_hand, "nothing runs `{line}`");
        }
    }
}

#[test]
fn a_wrong_part_of_the_release_checks_runs_nothing_and_lists_the_documented_ones() {
    let script = fs::canonicalize(".ci/release").unwrap();
    let (printed, code) = Sandbox::new().shell(&format!("bash '{}' solve all", script.display()));
    let table = section("docs/testing.md", "Before a release");
    let parts = column(&table, 0).flat_map(listed).collect::<Vec<_>>().join(" ");
    assert_eq!(printed, format!("error: 'all' is not a part. The parts are: {parts}\n"));
    assert_eq!(code, 2);
}

#[test]
fn scripts_pass() {
    for script in blocks("tks") {
        let outcome = Sandbox::new().run("run -", &script);
        assert_eq!((outcome.code, outcome.stderr.as_str()), (0, ""), "{script}");
    }
}

/// What stands under `heading` on a page, up to the next heading.
fn section(page: &str, heading: &str) -> String {
    let text = fs::read_to_string(page).unwrap();
    let (_, rest) = text.split_once(&format!("\n## {heading}\n")).expect(heading);
    rest.split("\n## ").next().unwrap().to_owned()
}

/// One column of the tables in `text`, row by row.
fn column(text: &str, place: usize) -> impl Iterator<Item = &str> {
    text.lines().filter_map(move |line| line.strip_prefix('|')?.split('|').nth(place))
}

/// The words in backticks, less those in brackets.
fn listed(cell: &str) -> impl Iterator<Item = &str> {
    let outside = cell.split(['(', ')']).step_by(2);
    outside.flat_map(|text| text.split('`').skip(1).step_by(2))
}

#[test]
fn every_command_is_in_the_grammar() {
    let grammar = &blocks("ebnf")[0];
    for name in COMMANDS.iter().flat_map(|entry| entry.names.iter().copied()) {
        assert!(grammar.contains(&format!("\"{name}\"")), "`{name}` is not in the grammar");
    }
}

#[test]
fn the_tables_of_error_codes_list_exactly_those_there_are() {
    let tables = section("docs/json.md", "Error codes");
    assert_eq!(column(&tables, 0).flat_map(listed).collect::<BTreeSet<_>>(), error_codes());
}

#[test]
fn the_table_of_events_lists_exactly_those_of_each_game() {
    let table = section("docs/json.md", "Events");
    for kind in GameKind::ALL {
        let rows = column(&table, 0).zip(column(&table, 1));
        let own = rows.filter(|(game, _)| ["Both", kind.title()].contains(&game.trim()));
        let documented: BTreeSet<_> = own.flat_map(|(_, types)| listed(types)).collect();
        let types = event_types().filter(|&(game, _)| game == kind.to_string());
        assert_eq!(documented, types.map(|(_, name)| name).collect());
    }
}
