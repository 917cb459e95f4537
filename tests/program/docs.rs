//! Runs what the README and the docs show, by the language of each code block.

use std::fs;
use std::path::PathBuf;

use tokimon::language::COMMANDS;

use crate::sandbox::{Sandbox, files_in};
use crate::transcripts::{error_codes, event_types};

/// Commands that take minutes or need more than Rust, and are run by hand.
const BY_HAND: [&str; 4] = ["dot ", "cargo bench", "cargo mutants", "cargo +nightly fuzz"];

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

/// `[..]` stands for the rest of a line, and `...` for any lines.
#[test]
fn console_blocks_show_what_their_commands_print() {
    for block in blocks("console") {
        let sandbox = Sandbox::new();
        for step in format!("\n{block}").split("\n$ ").skip(1) {
            let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
            let (printed, _) = sandbox.shell(command);
            snapbox::Assert::new().normalize_paths(false).eq(printed.trim_end(), shown.trim_end());
        }
    }
}

#[test]
fn shell_commands_succeed_here_or_in_ci() {
    let ci = fs::read_to_string(".ci/run").unwrap();
    let sandbox = Sandbox::new();
    for line in blocks("sh").iter().flat_map(|block| block.lines()) {
        let command =
            line.split(" #").next().unwrap().trim_start_matches("SNAPSHOTS=overwrite ").trim();
        let command = command
            .replace("cargo run --release --", "tokimon")
            .replace("cargo run --release", "tokimon");
        let is_in_ci =
            ci.lines().any(|step| step.starts_with(&command.replace("URL", "\"file://$PWD\"")));
        if command.starts_with("tokimon") && !command.starts_with("tokimon solve") {
            let (printed, code) = sandbox.shell(&command);
            assert_eq!(code, 0, "{line}: {printed}");
        } else {
            assert!(
                is_in_ci || BY_HAND.iter().any(|slow| command.starts_with(slow)),
                "nothing runs `{line}`"
            );
        }
    }
}

#[test]
fn scripts_pass() {
    for script in blocks("tks") {
        let outcome = Sandbox::new().run("run -", &script);
        assert_eq!((outcome.code, outcome.stderr.as_str()), (0, ""), "{script}");
    }
}

#[test]
fn the_python_bot_plays() {
    let sandbox = Sandbox::new();
    if sandbox.shell("command -v python3").1 != 0 {
        // The tests need nothing but Rust, except in CI.
        return assert!(std::env::var_os("CI").is_none(), "CI needs python3");
    }
    sandbox.write("bot.py", &blocks("python")[0]);
    let (printed, _) = sandbox.shell("python3 bot.py");
    assert!(
        printed.starts_with("won ")
            && fs::read_to_string("docs/json.md").unwrap().contains(printed.trim()),
        "{printed}"
    );
}

#[test]
fn every_command_event_and_error_code_is_documented() {
    let [language, json] =
        ["docs/language.md", "docs/json.md"].map(|page| fs::read_to_string(page).unwrap());
    for name in COMMANDS.iter().flat_map(|entry| [&[entry.name], entry.aliases].concat()) {
        assert!(language.contains(&format!("\"{name}\"")), "`{name}` is not in the grammar");
    }
    for word in error_codes().into_iter().chain(event_types().map(|(_, name)| name)) {
        assert!(json.contains(&format!("`{word}`")), "`{word}` is not documented");
    }
}
