//! What the referee shows a bot, and how it judges the answers. The bots are shell scripts.

use serde_json::{Value, json};

use crate::sandbox::{Outcome, Sandbox, objects};

/// Logs each line, and plays the first card that goes.
pub(crate) const FIRST_CARD: &str = r#"while read -r line; do
    printf '%s\n' "$line" >>seen
    case $line in *'"status":"playing"'*) card=${line#*'"playable":["'}; echo "play ${card%%\"*}";; esac
done"#;

/// A bot that logs each line, and answers those of unfinished games with what `answer` prints.
pub(crate) fn answering(answer: &str) -> String {
    format!(
        r#"while read -r line; do
            printf '%s\n' "$line" >>seen
            case $line in *'"status":"won"'* | *'"status":"lost"'*) ;; *) {answer};; esac
        done"#
    )
}

/// `sim --json` with `arguments`, for the shell script `bot`.
pub(crate) fn referee(sandbox: &Sandbox, arguments: &str, bot: &str) -> Outcome {
    sandbox.write("bot.sh", bot);
    sandbox.write("seen", "");
    sandbox.run(&format!("sim --json {arguments} -- sh bot.sh"), "")
}

/// The code that begins each row's reason for a forfeit.
pub(crate) fn forfeits(outcome: &Outcome) -> Vec<Option<String>> {
    let code = |row: &Value| Some(row["forfeit"].as_str()?.split_once(": ").unwrap().0.to_owned());
    outcome.objects().split_last().unwrap().1.iter().map(code).collect()
}

fn without_seeds(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(without_seeds).collect(),
        Value::Object(fields) => {
            let kept = fields.iter().filter(|(name, _)| *name != "seed");
            kept.map(|(name, field)| (name.clone(), without_seeds(field))).collect()
        }
        plain => plain.clone(),
    }
}

#[test]
fn a_bot_sees_what_a_pipe_would_of_its_script_but_for_the_seed_and_the_cheat() {
    let walker = answering(
        "case $line in *waiting*) echo e5;; *'\"spells\":0'*) echo resign;; *) echo kill;; esac",
    );
    for (arguments, bot) in [
        ("onu", FIRST_CARD),
        ("onu --level hard", FIRST_CARD),
        ("toki --cheat --numFoki=40", &walker),
        ("toki --cheat --sense", &walker),
        ("toki --cheat --level easy", &walker),
    ] {
        let sandbox = Sandbox::new();
        let outcome = referee(&sandbox, &format!("{arguments} --games 8 --seed 40 --each"), bot);
        let (mut rows, mut expected) = (outcome.objects(), Vec::new());
        let result = rows.pop().unwrap();
        for (game, row) in rows.iter().enumerate() {
            let records = sandbox.run("run --json -", row["script"].as_str().unwrap()).objects();
            let last = &records.last().unwrap()[arguments.split(' ').next().unwrap()];
            assert_eq!([&row["seed"], &row["status"]], [&last["seed"], &last["status"]]);
            assert_eq!(
                json!([row["game"], row["seed"], row["forfeit"], row["answer"]]),
                json!([game, 40 + game, null, null])
            );
            expected.extend(records.iter().map(without_seeds).map(|record| {
                json!({"game": game, "events": record["events"], "toki": record["toki"], "onu": record["onu"]})
            }));
        }
        let seen = objects(&sandbox.read("seen"));
        assert_eq!(seen, expected, "{arguments}");
        for toki in seen.iter().map(|turn| &turn["toki"]) {
            assert!(toki["board"].is_null() || toki["status"] == "won" || toki["status"] == "lost");
        }
        let wins = rows.iter().filter(|row| row["status"] == "won").count();
        assert_eq!(json!([outcome.code, result["wins"], result["forfeits"]]), json!([0, wins, 0]));
    }
}

#[test]
fn anything_but_a_move_forfeits_that_game_alone() {
    let not_moves = [
        "",
        "# hm",
        "new",
        "new seed=1 cheat",
        "restart",
        "daily 2027-01-31",
        "undo",
        "redo",
        "hint",
        "show",
        "review",
        "expect seed 0",
        "! move w",
        "save taken",
        "load scripts/win",
        "front onu",
        "help",
        "quit",
        "onu",
        "play 1",
        "onu resign",
    ];
    let wrong = [
        ("moev w", "unknown_command"),
        ("jump", "missing_argument"),
        ("start A1; move d", "bad_argument"),
        ("move w", "not_started"),
        ("resign", "not_started"),
        ("R1", "not_in_front"),
    ];
    let cases: Vec<_> =
        not_moves.map(|line| (line, "not_a_move")).into_iter().chain(wrong).collect();
    let sandbox = Sandbox::new();
    sandbox.write("answers", cases.iter().map(|(line, _)| format!("{line}\n")).collect::<String>());
    let bot = answering("game=${line#*:}; sed -n \"$((${game%%,*} + 1))p\" answers");
    let outcome = referee(&sandbox, &format!("toki --each --games {}", cases.len()), &bot);
    let codes: Vec<_> = cases.iter().map(|(_, code)| Some(code.to_string())).collect();
    assert_eq!((forfeits(&outcome), outcome.code), (codes, 0));
    assert_eq!(outcome.objects().last().unwrap()["forfeits"], cases.len());
    let statuses: Vec<_> =
        objects(&sandbox.read("seen")).iter().map(|turn| turn["toki"]["status"].clone()).collect();
    assert_eq!(statuses, ["waiting", "lost"].repeat(cases.len()));
    assert!(!sandbox.path("taken.tks").exists());
}

#[test]
fn a_forfeited_game_ends_like_any_other_and_keeps_only_its_accepted_moves() {
    let sandbox = Sandbox::new();
    let outcome = referee(
        &sandbox,
        "onu --games 1 --each --seed 0",
        "printf 'yellow 1\\r\\nplay Y1\\n'; cat >seen",
    );
    let (row, last) = (&outcome.objects()[0], objects(&sandbox.read("seen")).pop().unwrap());
    assert_eq!(row["script"], "onu new seed=0 hidden\nplay Y1\n");
    assert_eq!(row["forfeit"], "not_in_hand: `play Y1` was refused: Y1 is not in your hand");
    assert_eq!(json!([last["forfeit"], row["answer"]]), json!([row["forfeit"], "play Y1"]));
    assert_eq!(
        json!([last["events"], last["onu"]["status"], last["onu"]["playable"]]),
        json!([[], "lost", []])
    );
}

#[test]
fn the_thousandth_move_is_the_last() {
    let sandbox = Sandbox::new();
    let pacing = "echo start E5; yes 'move w\nmove s' | head -n 998";
    for (ending, forfeit) in
        [("resign", None), ("move w\nresign", Some("too_many_moves".to_owned()))]
    {
        let bot = format!("{pacing}; echo '{ending}'");
        let bot = format!("({bot}) & cat >/dev/null");
        let outcome = referee(&sandbox, "toki --sense --games 1 --each --seed 0", &bot);
        assert_eq!(forfeits(&outcome), [forfeit]);
        assert_eq!(outcome.objects()[0]["script"].as_str().unwrap().lines().count(), 1001);
    }
}

#[test]
fn one_copy_plays_or_one_for_each_thread_to_the_same_rows() {
    let sandbox = Sandbox::new();
    let rows = |threads| {
        let bot = format!("echo started >&2; {FIRST_CARD}; sleep 0.1; echo bye; echo ended >&2");
        let outcome = referee(&sandbox, &format!("onu --games 50 --each --seed 0{threads}"), &bot);
        (
            outcome.objects()[..50].to_vec(),
            ["started", "ended"].map(|word| outcome.stderr.matches(word).count()),
        )
    };
    let (alone, copies) = rows("");
    assert_eq!(copies, [1, 1]);
    assert_eq!(rows(" --threads 3"), (alone, [3, 3]));
}

#[test]
fn secret_seeds_are_fresh_and_only_each_tells_them() {
    let sandbox = Sandbox::new();
    let seeds = || {
        let rows =
            referee(&sandbox, "onu --games 4 --secret --seed 5 --each", FIRST_CARD).objects();
        let replayed = sandbox.run("run --json -", rows[0]["script"].as_str().unwrap()).objects();
        assert_eq!(replayed[0]["onu"]["seed"], rows[0]["seed"]);
        assert_eq!(replayed[0]["onu"]["hand"], objects(&sandbox.read("seen"))[0]["onu"]["hand"]);
        rows[..4].iter().map(|row| row["seed"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    let first = seeds();
    assert!(first != seeds() && first.windows(2).any(|pair| pair[1] != pair[0] + 1));
    let outcome = referee(&sandbox, "onu --games 4 --secret", FIRST_CARD);
    assert!(![outcome.stdout, outcome.stderr, sandbox.read("seen")].concat().contains("seed"));
}

#[test]
fn a_bot_that_lays_the_board_for_itself_wins_only_if_it_is_given_the_seed() {
    // It starts where seed k has a Tokimon. On any other board, that cell is safe one time in 20.
    let oracle = answering(
        r#"game=${line#*:}
        board=$(echo "new seed=${game%%,*} toki=5 foki=95 cheat" | tokimon --json)
        cell=${board#*'"board":{"toki":["'}
        case $line in *waiting*) echo "start ${cell%%\"*}";; *) echo resign;; esac"#,
    );
    let sandbox = Sandbox::new();
    let foreseen = |seed| {
        let flags = format!("toki --numToki=5 --numFoki=95 --games 30{seed}");
        let result = referee(&sandbox, &flags, &oracle).objects().remove(0);
        let survivals = sandbox.read("seen").matches(r#""status":"playing""#).count();
        (result["foreseeable"].clone(), survivals)
    };
    assert_eq!(foreseen(" --seed 0"), (true.into(), 30));
    let (is_foreseeable, survivals) = foreseen("");
    assert!(is_foreseeable == false && survivals < 15, "{survivals}");
    sandbox.write("bot.sh", FIRST_CARD);
    let says_so = |flags| {
        sandbox.run(&format!("sim onu --games 1{flags}"), "").stdout.contains("could be foreseen")
    };
    let runs = [" --seed 0 -- sh bot.sh", " -- sh bot.sh", " --seed 0 --secret -- sh bot.sh", ""];
    assert_eq!(runs.map(says_so), [true, false, false, false]);
}

#[test]
fn people_are_told_why_a_game_was_forfeited_in_harmless_text() {
    let sandbox = Sandbox::new();
    sandbox.write("bot.sh", answering("printf '\\033[2J\\n'"));
    let outcome = sandbox.run("sim onu --games 3 --seed 0 -- sh bot.sh", "");
    assert!(
        outcome.stderr.starts_with("warning: game 0 (seed 0) was forfeited, and 2 more like it")
    );
    assert!(
        outcome.stdout.contains("won 0 of 3 ONU games") && outcome.stdout.contains("forfeited 3.")
    );
    let rows = sandbox.run("sim onu --games 3 --each --seed 0 -- sh bot.sh", "").stdout;
    assert!(
        rows.starts_with("Game 0, seed 0: forfeited after 0 moves: unknown_command: "),
        "{rows}"
    );
    assert!(!rows.contains('\x1b') && !outcome.stderr.contains('\x1b'));
}

#[test]
fn flags_that_make_no_sense_are_refused() {
    let sandbox = Sandbox::new();
    for flags in ["--bot best -- true", "--turn-seconds 1", "--level simple"] {
        assert_eq!(sandbox.run(&format!("sim onu {flags}"), "").code, 2, "{flags}");
    }
    for time in ["0", "-1", "nan", "inf", "soon"] {
        let outcome = sandbox.run(&format!("sim onu --turn-seconds {time} -- true"), "");
        assert!(outcome.code == 2 && outcome.stderr.contains("seconds above 0"), "{time}");
    }
}
