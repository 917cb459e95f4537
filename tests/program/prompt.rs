//! The prompt, as a player meets it.

use tokimon::model::Level;

use crate::sandbox::{Sandbox, assert_golden, objects};
use crate::terminal::{CTRL_C, Terminal};

const PASTE: (&str, &str) = ("\x1b[200~", "\x1b[201~\r");

fn assert_screen(terminal: &Terminal, name: &str) {
    let lines: String =
        terminal.before_cursor().lines().map(|line| format!("{}\n", line.trim_end())).collect();
    // The level of today's puzzle depends on the day.
    let lines = Level::ALL
        .iter()
        .fold(lines, |lines, level| lines.replace(&format!("({level})"), "(LEVEL)"));
    // And a game's time depends on the machine.
    let lines =
        (0..60).fold(lines, |lines, seconds| lines.replace(&format!(" 0:{seconds:02}"), " M:SS"));
    assert_golden(&lines, format!("tests/transcripts/terminal/{name}.txt"));
}

#[test]
fn both_games_open_on_one_screen() {
    let sandbox = Sandbox::new();
    for (arguments, title, name) in
        [("--seed 7", "TOKIMON FINDER", "tokimon"), ("onu --seed 7", "ONU", "onu")]
    {
        let terminal = Terminal::open(&sandbox, arguments);
        assert!(terminal.text().starts_with(title));
        assert_screen(&terminal, name);
    }
}

#[test]
fn a_narrow_terminal_gets_a_smaller_picture() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::launch(&sandbox, (28, 200), "exec \"$0\" --seed 7 --sense");
    terminal
        .enter("E5")
        .enter("onu new seed=16")
        .enter("Y3")
        .enter("Y1")
        .enter("Y+2")
        .enter("review");
    assert!((0..200).all(|row| !terminal.screen().row_wrapped(row)));
    assert_screen(&terminal, "narrow");
}

#[test]
fn tab_completes_every_kind_of_word() {
    let sandbox = Sandbox::new();
    sandbox.write("my game.tks", "");
    sandbox.write("#1.tks", "");
    sandbox.write(r"back\ slash.tks", "");
    let mut terminal = Terminal::open(&sandbox, "--seed 7");
    terminal.enter("onu new top=R1 hand=G+2,R4,B2 deck=G1");
    for (keys, line) in [
        ("sp\tre\t", "spell reveal "),
        ("new sen\tfo\t", "new sense foki="),
        ("goto j10\t", "goto J10 "),
        ("onu pl\t\t", "onu play R4 "),
        ("expect st\twa\t", "expect status waiting "),
        ("load scr\twi\t", "load scripts/win.tks"),
        ("load my g\t", "load my game.tks"),
        ("load \"#\t", "load \"#1.tks\""),
        ("load back\t", r#"load "back\ slash.tks""#),
    ] {
        terminal.press(keys).await_cursor_after(&format!("onu> {line}")).send(CTRL_C);
    }
}

#[test]
fn a_grey_hint_shows_what_comes_next_and_a_bad_word_is_marked() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "");
    terminal.press("spell ").await_text("toki> spell jump, reveal, kill");
    terminal.press("rev").await_text("toki> spell reveal").await_cursor_after("rev");
    let is_marked = |terminal: &Terminal, column| {
        terminal.screen().cell(terminal.screen().cursor_position().0, column).unwrap().underline()
    };
    assert!(!is_marked(&terminal, 12));
    terminal.press("ael").await_cursor_after("revael");
    assert!(is_marked(&terminal, 12) && !is_marked(&terminal, 6));
}

#[test]
fn questions_are_asked_and_can_be_backed_out_of() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::launch(&sandbox, (80, 100), "NO_COLOR=1 exec \"$0\" --seed 7");
    terminal.enter("spell").enter("A1").enter("spell").send(CTRL_C).enter("jump").enter("");
    terminal.enter("spell").enter("1").enter("K2").enter("B2").enter("spell").enter("help quit");
    assert_screen(&terminal, "questions");
    terminal.enter("new").await_text("seed 8");
    assert_eq!(terminal.enter("A1").enter("spell").leave(), 0);
}

#[test]
fn lines_typed_ahead_and_lines_pasted_all_run_in_order() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--seed 7");
    terminal
        .press("A1\rd\rd\rspell\r1\rB2\r")
        .await_text("caught a Tokimon at B2")
        .await_cursor_after("toki> ");
    terminal
        .press(&format!("{}s\rmvoe\rnew\rA1\r\rsave pasted\r{}", PASTE.0, PASTE.1))
        .await_text("Saved as pasted.tks");
    assert!(
        sandbox.read("pasted.tks").contains("seed=8 toki=10 foki=5 classic nocheat\nstart A1\n\n")
    );
    assert!(
        sandbox
            .read("state/tokimon/history")
            .ends_with("\nA1\nd\nspell\ns\nmvoe\nnew\nA1\nsave pasted\n")
    );
}

#[test]
fn a_game_that_cannot_be_kept_is_not_dropped_unasked_nor_moved_by_a_paste() {
    let sandbox = Sandbox::new();
    sandbox.write("state", "a file, not a folder");
    let mut terminal = Terminal::open(&sandbox, "--seed 7");
    terminal.enter("A1").enter("clear");
    terminal.press(&format!("{}new\rmove d{}", PASTE.0, PASTE.1)).await_cursor_after("[y/N] ");
    terminal.enter("n").enter("new").enter("").enter("new").enter("help quit");
    assert_screen(terminal.enter("expect position A1"), "dropping");
    terminal.enter("new").enter("yes").await_text("seed 8");
}

#[test]
fn history_lasts_is_searchable_and_is_shared_by_two_prompts() {
    let sandbox = Sandbox::new();
    let [mut first, mut second] = ["", ""].map(|arguments| Terminal::open(&sandbox, arguments));
    first.enter("help goto");
    second.enter("help kill");
    first.enter("rules onu").kill("KILL");
    let mut third = Terminal::open(&sandbox, "");
    third
        .press("\x1b[A")
        .await_cursor_after("rules onu")
        .press("\x1b[A")
        .await_cursor_after("help kill")
        .send(CTRL_C);
    third.press("\x12got\r").await_text("goto CELL");
}

#[test]
fn save_with_a_bang_replaces_a_file_and_errors_end_with_0() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.tks", "# mine");
    let mut terminal = Terminal::open(&sandbox, "");
    assert_eq!(terminal.enter("mvoe").enter("save mine").enter("save! mine").leave(), 0);
    assert!(sandbox.read("mine.tks").contains("toki new"));
}

#[test]
fn save_with_a_bang_keeps_permissions_and_spares_what_is_no_plain_file() {
    let sandbox = Sandbox::new();
    sandbox.shell(
        "touch own.tks locked.tks; chmod 600 own.tks; chmod 400 locked.tks; mkfifo pipe.tks",
    );
    Terminal::open(&sandbox, "")
        .enter("save! own")
        .enter("save! locked")
        .enter("save! pipe")
        .leave();
    let (listing, _) = sandbox
        .shell("find own.tks -perm 600 -size +0; find locked.tks -size 0; find pipe.tks -type p");
    assert_eq!(listing, "own.tks\nlocked.tks\npipe.tks\n");
}

#[test]
fn ctrl_c_stops_a_slow_load() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--seed 7");
    // So many puzzles to find that no machine can finish before the key is pressed.
    sandbox.write("slow.tks", "new expert\n".repeat(100_000));
    terminal
        .press("load slow\r")
        .await_text("Ctrl-C stops")
        .press(CTRL_C)
        .await_text("interrupted")
        .await_cursor_after("toki> ");
    let screen = terminal.text();
    let cause = screen
        .lines()
        .find(|line| line.contains("interrupted"))
        .and_then(|line| line.rsplit(": ").next());
    assert_golden(&format!("{}\n", cause.unwrap()), "tests/transcripts/terminal/interrupted.txt");
    assert_eq!(terminal.enter("expect seed 7").await_text("7\nok").leave(), 0);
}

#[test]
fn no_color_and_dumb_terminals_get_no_colour() {
    let sandbox = Sandbox::new();
    let has_colour = |setting: &str| {
        let mut terminal =
            Terminal::launch(&sandbox, (80, 24), &format!("{setting} exec \"$0\" --seed 7"));
        terminal
            .enter("B2")
            .await_text("Well done")
            .enter("spell")
            .send(CTRL_C)
            .await_text("No spell cast");
        assert_eq!(terminal.leave(), 0);
        String::from_utf8_lossy(&terminal.raw).contains("\x1b[0m")
    };
    assert_eq!(
        ["", "NO_COLOR=1", "TERM=dumb", "TERM=dumb CI=true"].map(has_colour),
        [true, false, false, false]
    );
}

#[test]
fn redirected_output_holds_no_escape_code_and_no_prompt() {
    let sandbox = Sandbox::new();
    assert_eq!(Terminal::open(&sandbox, "--seed 7 >log").enter("B2").leave(), 0);
    let log = sandbox.read("log");
    assert!(log.contains("Well done") && !log.contains(['\x1b', '>']), "{log}");
    Terminal::open(&sandbox, "--json >log").enter("show").leave();
    assert_eq!(objects(&sandbox.read("log")).len(), 1);
}
