//! `tokimon sim`.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn simulate(arguments: &str) -> Value {
    let outcome = Sandbox::new().run(&format!("sim --json {arguments}"), "");
    assert_eq!((outcome.code, outcome.stderr.as_str()), (0, ""));
    outcome.objects().remove(0)
}

fn wins(arguments: &str) -> u64 {
    simulate(arguments)["wins"].as_u64().unwrap()
}

#[test]
fn threads_do_not_matter_and_seed_ranges_add_up() {
    for game in ["onu --bot random", "toki --bot best"] {
        let whole = wins(&format!("{game} --games 5000 --seed 4294967000 --threads 1"));
        assert_eq!(wins(&format!("{game} --games 5000 --seed 4294967000 --threads 3")), whole);
        assert_eq!(
            wins(&format!("{game} --games 296 --seed 4294967000"))
                + wins(&format!("{game} --games 4704")),
            whole
        );
        assert!(whole > 50);
    }
}

#[test]
fn the_best_bot_plays_as_the_hints_say() {
    let sandbox = Sandbox::new();
    for seed in 0..6 {
        let mut lines = format!("onu new seed={seed}\n");
        let status = loop {
            let answer = sandbox.run("--json", format!("{lines}hint")).objects().pop().unwrap();
            match answer["hint"]["command"].as_str() {
                Some(command) => lines += &format!("{command}\n"),
                None => break answer["onu"]["status"].clone(),
            }
        };
        assert_eq!(
            wins(&format!("onu --bot best --games 1 --seed {seed}")),
            u64::from(status == "won")
        );
    }
}

#[test]
fn the_interval_is_wilsons() {
    let result = simulate("toki --sense --bot best --games 100");
    assert_eq!(
        (&result["games"], &result["wins"], &result["rate"]),
        (&100.into(), &100.into(), &1.0.into())
    );
    let [low, high] = [0, 1].map(|end| result["ci95"][end].as_f64().unwrap());
    assert_eq!(format!("{low:.4} {high:.4}"), "0.9630 1.0000");
    assert!(result["seconds"].is_f64());
}

#[test]
fn each_row_replays_to_its_status_and_the_rows_add_up_to_the_result() {
    let sandbox = Sandbox::new();
    for game in [
        "onu --bot random",
        "onu --bot best",
        "onu --bot random --level easy",
        "toki --bot random --numFoki=6",
        "toki --bot best --level easy",
    ] {
        let arguments = format!("{game} --games 12 --seed 4294967290");
        let mut rows =
            sandbox.run(&format!("sim --json --each --threads 5 {arguments}"), "").objects();
        let result = rows.pop().unwrap();
        for (number, row) in (0..).zip(&rows) {
            assert_eq!(json!([row["game"], row["forfeit"]]), json!([number, null]));
            let (script, status) =
                (row["script"].as_str().unwrap(), row["status"].as_str().unwrap());
            let seed = 4_294_967_290_u32.wrapping_add(number);
            let checks = format!("{script}expect status {status}\nexpect seed {seed}");
            assert_eq!(sandbox.run("run --quiet -", checks).stderr, "");
        }
        let won = rows.iter().filter(|row| row["status"] == "won").count();
        assert_eq!(json!([rows.len(), result["wins"], result["forfeits"]]), json!([12, won, 0]));
        assert_eq!(wins(&arguments), won as u64, "{game}");
    }
}

#[test]
fn a_level_is_the_puzzle_that_new_deals_whatever_the_other_flags() {
    let sandbox = Sandbox::new();
    for (game, setting) in [("toki", " sense nocheat"), ("onu", "")] {
        let line =
            format!("sim {game} --level HARD --numFoki=9 --cheat --games 1 --seed 3 --each --json");
        let row = sandbox.run(&line, "").objects().remove(0);
        let deal = row["script"].as_str().unwrap().lines().next();
        assert_eq!(deal, Some(format!("{game} new seed=3 hard{setting}").as_str()));
    }
}

#[test]
fn quests_are_always_foreseeable_and_the_best_bot_wins_them() {
    let result = simulate("toki --quest --level expert --games 50 --secret");
    assert_eq!(json!([result["wins"], result["foreseeable"]]), json!([50, true]));
    assert_eq!(wins("toki --quest --bot random --games 50"), 0);
    let sandbox = Sandbox::new();
    let (printed, _) =
        sandbox.shell("tokimon sim toki --quest --games 1 -- sh -c 'head -n 1 >seen; echo kill'");
    for words in [
        "needs_target",
        "--quest --level easy --seed",
        "of 1 easy Quest games",
        "could be foreseen",
    ] {
        assert!(printed.contains(words), "{printed}");
    }
    let seen: Value = serde_json::from_str(&sandbox.read("seen")).unwrap();
    assert_eq!(
        json!([seen["toki"]["sightings"].as_object().unwrap().len(), seen["toki"]["board"]]),
        json!([3, null])
    );
    assert_eq!(sandbox.run("sim onu --quest", "").code, 2);
}
