//! The benchmark's own program as a bot, so that a referee can be timed against a pipe.
//!
//! `--as-bot` answers a referee. `--as-bot TOKIMON GAME N` plays N games through `--json`.

use std::io::{self, BufRead, BufReader, LineWriter, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

pub(crate) const FLAG: &str = "--as-bot";

pub(crate) fn is_called() -> bool {
    std::env::args().nth(1).is_some_and(|argument| argument == FLAG)
}

pub(crate) fn play() {
    match &std::env::args().skip(2).collect::<Vec<_>>()[..] {
        [tokimon, game, games] => drive_a_pipe(tokimon, game, games.parse().unwrap()),
        _ => answer_a_referee(),
    }
}

fn answer_a_referee() {
    let mut answers = io::stdout().lock();
    for answer in io::stdin().lines().filter_map(|line| choose(&line.unwrap())) {
        answers.write_all(answer.as_bytes()).unwrap();
    }
}

fn drive_a_pipe(tokimon: &str, game: &str, games: u32) {
    let mut command = Command::new(tokimon);
    let mut child =
        command.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = LineWriter::new(child.stdin.take().unwrap());
    let mut records = BufReader::new(child.stdout.take().unwrap()).lines();
    for seed in 0..games {
        let mut next = Some(format!("{game} new seed={seed}\n"));
        while let Some(line) = next {
            input.write_all(line.as_bytes()).unwrap();
            next = choose(&records.next().unwrap().unwrap());
        }
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

/// The first card that goes, or the first unvisited cell. None once the game is over.
fn choose(line: &str) -> Option<String> {
    let turn: Value = serde_json::from_str(line).unwrap();
    let (toki, onu) = (&turn["toki"], &turn["onu"]);
    match toki["status"].as_str().or(onu["status"].as_str())? {
        "waiting" => Some("start A1\n".to_owned()),
        "playing" if toki.is_null() => Some(format!("play {}\n", onu["playable"][0].as_str()?)),
        "playing" => ('A'..).zip(toki["map"].as_array()?).find_map(|(row, marks)| {
            Some(format!("goto {row}{}\n", marks.as_str()?.find('~')? + 1))
        }),
        _ => None,
    }
}
