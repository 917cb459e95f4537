//! Unfinished games and results, with real files, locks and terminals.

use std::fs;
use std::time::{Duration, SystemTime};

use tokimon::language::parse;
use tokimon::model::toki::Action;
use tokimon::session::{Content, Flags, Hint, Sealed, Session};

use crate::sandbox::{Sandbox, files_in};
use crate::terminal::Terminal;

/// The cells that win the level of `new`, as a player would type them.
pub(crate) fn winning_cells(new: &str) -> Vec<String> {
    let mut session = Session::new(Flags::default(), 0);
    session.execute(&parse(new).unwrap().unwrap(), &mut Sealed).unwrap();
    let mut cells = Vec::new();
    while let Ok(reply) = session.execute(&parse("hint").unwrap().unwrap(), &mut Sealed) {
        let Content::Hint(hint) = reply.content() else { panic!("no hint") };
        let Hint::Toki(advice) = &**hint else { panic!("no Tokimon hint") };
        let Action::Goto(cell) = advice.action else { panic!("{advice:?}") };
        cells.push(cell.to_string());
        session.execute(&parse(&hint.order().to_string()).unwrap().unwrap(), &mut Sealed).unwrap();
    }
    cells
}

#[test]
fn a_medium_level_is_left_resumed_and_won_in_about_a_hundred_keys() {
    let keys: usize = (0..100)
        .map(|seed| {
            "medium\r".len() + winning_cells(&format!("new medium seed={seed}")).join(" ").len() + 1
        })
        .sum();
    assert!(keys / 100 <= 100, "{} keys on average", keys / 100);

    let sandbox = Sandbox::new();
    let cells = winning_cells("new medium seed=3");
    Terminal::open(&sandbox, "--seed 2").enter("medium").enter(&cells[0]).kill("KILL");
    let mut terminal = Terminal::launch(&sandbox, (60, 20), "exec \"$0\"");
    terminal.enter("resume");
    for cell in &cells[1..] {
        let screen = terminal.enter(cell).text();
        assert!(
            screen.contains("1  2  3") && screen.contains('┌'),
            "the board has gone:\n{screen}"
        );
    }
    assert!(terminal.text().contains("A clean win."), "{}", terminal.text());
    terminal.enter("stats").await_text("1 played, 1 won, 1 clean");
    assert_eq!(sandbox.run("--json", "stats").objects()[0]["stats"]["kinds"][0]["level"], "medium");
}

#[test]
fn a_file_dated_in_the_future_is_not_taken_for_the_newest() {
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, "--seed 1").enter("A1").leave();
    for number in 0..25 {
        sandbox.write(&format!("state/tokimon/autosaves/auto-{number}.tks"), "onu new\n");
    }
    for path in files_in(sandbox.path("state/tokimon/autosaves"), "tks") {
        let tomorrow = SystemTime::now() + Duration::from_secs(86_400);
        fs::File::open(path).unwrap().set_modified(tomorrow).unwrap();
    }
    assert_eq!(sandbox.run("--resume --quiet", "expect seed 1").code, 0);
    Terminal::open(&sandbox, "--resume").enter("expect seed 1").await_text("1\nok");
}

#[test]
fn tokimon_comes_back_after_a_session_of_onu() {
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, "--seed 7").enter("A1").leave();
    Terminal::open(&sandbox, "--seed 0").enter("onu").enter("Y1").leave();
    Terminal::open(&sandbox, "toki --resume").enter("expect position A1").await_text("A1\nok");
}

#[test]
fn a_second_failure_warns_again_and_then_a_game_is_not_dropped_unasked() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--seed 7");
    terminal.enter("A1");
    let block = "rm -r state/tokimon/games; touch state/tokimon/games";
    for (shell, step) in [(block, "d"), ("rm state/tokimon/games", "d"), (block, "a")] {
        sandbox.shell(shell);
        terminal.enter(step);
    }
    assert_eq!(String::from_utf8_lossy(&terminal.raw).matches("cannot autosave").count(), 2);
    terminal.press("new seed=5\rA1\rs\r").await_that("two lines that wait", |terminal| {
        terminal.text().matches("waits for your answer").count() == 2
    });
    terminal.press("y\r").await_text("You step to B1").await_text("seed 5");
}

#[test]
fn lines_typed_ahead_of_a_new_game_land_in_it() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--seed 7");
    terminal.enter("E6").press("new seed=5\rA1\rs\rexpect seed 5\r").await_text("5\nok");
    terminal.enter("expect position B1").await_text("B1\nok");
    terminal.enter("resume").enter("expect position E6").await_text("E6\nok");
}

#[test]
fn two_prompts_record_at_once_and_a_torn_line_costs_only_itself() {
    let sandbox = Sandbox::new();
    let mut prompts = [0, 100].map(|seed| Terminal::open(&sandbox, &format!("onu --seed {seed}")));
    sandbox.write("state/tokimon/results", "{\"format\":1,\"type\":\"en");
    for prompt in &mut prompts {
        prompt.press(&format!("{}quit\r", "new easy\rresign\r".repeat(15)));
    }
    prompts.iter_mut().for_each(|prompt| _ = prompt.await_text("Your games are saved"));
    assert_eq!(sandbox.run("--json", "stats").objects()[0]["stats"]["played"], 30);
}

#[test]
fn a_fifo_in_the_state_folder_hangs_nothing() {
    let sandbox = Sandbox::new();
    sandbox.shell("mkdir -p state/tokimon/games state/tokimon/autosaves; cd state/tokimon; mkfifo results migrated lock games/a.tks autosaves/auto-a.tks");
    let mut terminal = Terminal::open(&sandbox, "--resume --seed 7");
    terminal.enter("A6").await_text("not recorded").enter("stats").await_text("not a plain file");
}

#[test]
fn daily_opens_todays_puzzle_and_a_dropped_file_loads() {
    let sandbox = Sandbox::new();
    sandbox.write("my game.tks", "onu new seed=12");
    let today = || sandbox.shell("date +%F").0.trim().to_owned();
    let (before, mut terminal, after) = (today(), Terminal::open(&sandbox, "daily"), today());
    assert!(
        terminal.text().contains(&before) || terminal.text().contains(&after),
        "{}",
        terminal.text()
    );
    for typed in ["load 'my game.tks' ", "load my\\ game.tks"] {
        assert!(
            !terminal
                .press("clear\r")
                .await_that("a clear screen", |t| t.before_cursor().lines().count() == 1)
                .text()
                .contains("seed")
        );
        terminal.enter(typed).await_text("Loaded my game.tks");
    }
}
