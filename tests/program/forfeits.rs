//! A forfeit costs one game, and the bot's author is told enough to find it.

use serde_json::json;

use crate::referee::{answering, forfeits, referee};
use crate::sandbox::{Sandbox, objects};

/// Shell lines that run `action` on a line of this game, and otherwise do nothing.
fn in_game(game: usize, action: &str) -> String {
    format!("case $line in '{{\"game\":{game},'*) {action};; esac; ")
}

fn report_lines<'a>(stderr: &'a str, label: &str) -> Vec<&'a str> {
    stderr.lines().filter_map(|line| line.trim().strip_prefix(label)).collect()
}

#[test]
fn a_stray_print_a_crash_and_a_slow_turn_lose_three_games_of_a_thousand() {
    let faults = [in_game(3, "echo debug"), in_game(37, "exit 9"), in_game(500, "sleep 600")];
    let bot = answering(&format!("{}echo resign", faults.concat()));
    let outcome = referee(&Sandbox::new(), "onu --games 1000 --each --turn-seconds 2", &bot);
    let rows = outcome.objects();
    let lost = (0..)
        .zip(forfeits(&outcome))
        .filter_map(|(game, code)| Some(json!([game, code?, rows[game]["answer"]])));
    assert_eq!(
        json!([lost.collect::<Vec<_>>(), rows[1000]["forfeits"], outcome.code]),
        json!([
            [[3, "unknown_command", "debug"], [37, "exited", null], [500, "timed_out", null]],
            3,
            1
        ])
    );
    let replay = |game: usize| {
        let seed = &rows[game]["seed"];
        assert!(outcome.stderr.contains(&format!("game {game} (seed {seed}) was forfeited: ")));
        format!("tokimon sim onu --turn-seconds 2 --seed {seed} --games 1 -- sh bot.sh")
    };
    assert_eq!(report_lines(&outcome.stderr, "Replay it: "), [3, 37, 500].map(replay));
    assert_eq!(report_lines(&outcome.stderr, "The answer was: "), ["debug"]);
    let causes = report_lines(&outcome.stderr, "Likely cause: ");
    let named = causes.iter().zip(["a stray print", "a crash", "a slow turn"]);
    assert_eq!(named.filter(|(cause, words)| cause.starts_with(words)).count(), 3);
}

#[test]
fn the_command_that_is_given_replays_the_game_whatever_the_flags() {
    for flags in ["onu --level hard", "toki --sense --numFoki=9", "toki --numToki=7", "toki"] {
        let sandbox = Sandbox::new();
        let first = "case $line in *waiting*) echo E5;; *) echo \"$1\";; esac";
        sandbox.write("my bot.sh", answering(first));
        let (printed, _) =
            sandbox.shell(&format!("tokimon sim {flags} --games 1 -- sh 'my bot.sh' \"it's *\""));
        let seen = sandbox.read("seen");
        // A classic start may lose at once, and so forfeit nothing.
        if let [command] = report_lines(&printed, "Replay it: ")[..] {
            assert!(sandbox.shell(command).0.contains("The answer was: it's *"));
            assert_eq!(sandbox.read("seen"), seen.repeat(2), "{command}");
        } else {
            assert!(seen.contains(r#"{"type":"lost","at":"E5"}"#), "{printed}");
        }
    }
}

#[test]
fn an_answer_to_a_last_line_is_suspected_and_can_be_replayed() {
    let sandbox = Sandbox::new();
    let bot =
        "while read -r line; do case $line in *playing*) echo resign;; *) echo bye;; esac; done";
    let outcome = referee(&sandbox, "onu --games 4 --each", bot);
    let lost = Some("unknown_command".to_owned());
    assert_eq!(forfeits(&outcome), [None, lost.clone(), None, lost]);
    assert!(outcome.stderr.contains("answered the last line of game 0."), "{}", outcome.stderr);
    let replay = report_lines(&outcome.stderr, "Replay two games: ");
    assert!(sandbox.shell(replay[0]).0.contains("The answer was: bye"));
}

#[test]
fn a_copy_that_has_forfeited_is_told_why_and_its_input_ends() {
    for (fault, code) in [("echo undo", "not_a_move"), (":", "timed_out"), ("exec >&-", "exited")] {
        let sandbox = Sandbox::new();
        let bot = answering(&format!("{}echo resign", in_game(1, &format!("{fault}; continue"))));
        referee(&sandbox, "onu --games 3 --turn-seconds 1", &format!("{bot}; echo '{{}}' >>seen"));
        let brief = |line: &serde_json::Value| {
            json!([line["game"], line["forfeit"].as_str().and_then(|why| why.split(':').next())])
        };
        let seen: Vec<_> = objects(&sandbox.read("seen")).iter().map(brief).collect();
        let (end, turn) = (json!([null, null]), |game| json!([game, null]));
        assert_eq!(
            json!(seen),
            json!([turn(0), turn(0), turn(1), [1, code], end, turn(2), turn(2), end])
        );
    }
}

#[test]
fn every_copy_has_time_to_start() {
    let bot = format!("sleep 1.5; {}", answering(&format!("{}echo resign", in_game(1, "echo"))));
    let outcome = referee(&Sandbox::new(), "onu --games 3 --each --turn-seconds 1", &bot);
    assert_eq!(
        (forfeits(&outcome), outcome.code),
        (vec![None, Some("not_a_move".into()), None], 0)
    );
}

#[test]
fn a_bot_that_is_a_line_ahead_is_told_from_one_that_makes_a_wrong_move() {
    for (answers, cause) in [
        ("echo play 9", "a wrong move"),
        ("echo play 9; echo resign", "an answer to a game's last line"),
        ("echo play Z9", "a misspelt move"),
    ] {
        let outcome = referee(&Sandbox::new(), "onu --games 1 --seed 7", &answering(answers));
        assert!(report_lines(&outcome.stderr, "Likely cause: ")[0].starts_with(cause), "{answers}");
    }
}

#[test]
fn a_slow_first_turn_can_be_replayed_without_the_time_to_start() {
    let sandbox = Sandbox::new();
    let bot = answering(r#"case $line in *'"R+2","B+2","B1"'*) sleep 3;; esac; echo resign"#);
    let outcome = referee(&sandbox, "onu --seed 5 --games 3 --turn-seconds 1", &bot);
    let replay = report_lines(&outcome.stderr, "Replay two games: ");
    assert!(sandbox.shell(replay[0]).0.contains("game 1 (seed 7) was forfeited: timed_out"));
}
