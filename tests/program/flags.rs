//! The command line, and the exit codes.

use snapbox::IntoData;

use crate::sandbox::Sandbox;

#[test]
fn the_counts_and_cheat_work_in_every_spelling_and_place() {
    let sandbox = Sandbox::new();
    for arguments in [
        "--numToki=20 --numFoki=7 --cheat run -",
        "run - --numToki 20 --numFoki 7 --cheat",
        "--NUMTOKI=20 --numfoki=7 --Cheat run -",
        "--num-toki=20 run --num-foki 7 -cheat -",
        "-numToki=20 –numFoki=7 —cheat run -",
        "run - —numToki=20 --numFoki=9 –NUM-FOKI=7 –cheat",
    ] {
        let toki = &sandbox.run(&format!("--json {arguments}"), "show").objects()[0]["toki"];
        assert_eq!(
            (&toki["remaining"], toki["board"]["foki"].as_array().unwrap().len()),
            (&20.into(), 7),
            "{arguments}"
        );
    }
}

#[test]
fn cheat_mode_shows_the_board_even_if_the_first_line_is_the_start() {
    for rules in ["", " --sense"] {
        let shown = Sandbox::new().run(&format!("--cheat --seed 0{rules}"), "A1").stdout;
        assert!(shown.contains("this is the whole board") && !shown.contains("~  ~"), "{shown}");
    }
}

#[test]
fn a_game_lost_on_its_first_line_is_not_called_a_cheat() {
    let shown = Sandbox::new().run("--seed 0", "A5").stdout;
    assert!(shown.contains("YOU LOSE") && !shown.contains("Cheat"), "{shown}");
}

#[test]
fn a_bad_flag_says_what_is_allowed() {
    let sandbox = Sandbox::new();
    for (arguments, allowed) in [
        ("--numToki=4", "--numToki=4: a classic board holds 5 to 95 Tokimons"),
        ("--numToki=-1", "5 to 95 Tokimons"),
        ("--numToki=abc", "a whole number, at least 5"),
        ("--numToki=\x1b[2J", "'\\u{1b}[2J'"),
        ("--numFoki=95", "at most 100 together"),
        ("--sense --numFoki=26", "5 to 25 Fokimons"),
        ("--seed -1", "0 to 4294967295"),
        ("--seed 4294967296", "0 to 4294967295"),
        ("--resume run -", "the prompt only"),
        ("sim onu --games 0", "1..=4294967296"),
        ("--resume hard", "the prompt only"),
        ("hard --sense solve", "cannot stand before"),
        ("sim chess", "toki, onu"),
    ] {
        let outcome = sandbox.run(arguments, "");
        assert!(outcome.stderr.contains(allowed), "{arguments}: {}", outcome.stderr);
        assert_eq!((outcome.code, outcome.stdout.as_str()), (2, ""));
    }
}

#[test]
fn a_file_may_be_called_like_a_flag() {
    let sandbox = Sandbox::new();
    sandbox.write("-cheat", "expect cheat false");
    assert_eq!(sandbox.run("run -- -cheat", "").code, 0);
}

#[test]
fn the_highest_exit_code_wins_and_every_file_is_tried() {
    let sandbox = Sandbox::new();
    sandbox.write("refused", "w");
    sandbox.write("typo", "mvoe");
    for (files, code) in
        [("scripts/lose.tks", 0), ("refused", 1), ("typo refused", 2), ("refused missing typo", 3)]
    {
        let outcome = sandbox.run(&format!("run {files} scripts/win.tks"), "");
        assert_eq!(
            (outcome.code, outcome.stdout.lines().last()),
            (code, Some("scripts/win.tks: passed: Tokimon won"))
        );
        let quietly = sandbox.run(&format!("--quiet run {files}"), "");
        assert_eq!(
            (quietly.code, quietly.stdout.as_str(), quietly.stderr),
            (code, "", outcome.stderr)
        );
    }
    assert_eq!(sandbox.run("", "mvoe\nw\nshow").code, 2);
}

#[test]
fn check_runs_nothing_and_shows_twenty_errors() {
    let sandbox = Sandbox::new();
    let outcome = sandbox.run("check -", "move w");
    assert_eq!((outcome.code, outcome.stdout.as_str()), (0, "<stdin>: passed: no syntax errors\n"));
    let outcome = sandbox.run("check -", "mvoe\n".repeat(25));
    assert_eq!((outcome.code, outcome.stderr.matches("error:").count()), (2, 20));
    assert!(outcome.stdout.contains("25 syntax errors"));
}

#[test]
fn a_script_has_seed_0_and_a_pipe_a_fresh_one() {
    let sandbox = Sandbox::new();
    let seed = |arguments| sandbox.run(arguments, "show").objects()[0]["toki"]["seed"].clone();
    assert_eq!(
        [seed("--json run -"), seed("--json --seed 9 run -"), seed("--json --seed 9")],
        [0, 9, 9]
    );
    assert_ne!([seed("--json"), seed("--json")], [seed("--json"), seed("--json")]);
}

#[test]
fn colour_adds_escape_codes_and_nothing_else() {
    let sandbox = Sandbox::new();
    let plain = sandbox.shell("tokimon run scripts/*.tks").0;
    assert_eq!(sandbox.shell("CLICOLOR_FORCE=1 tokimon --color never run scripts/*.tks").0, plain);
    let coloured = sandbox.shell("NO_COLOR=1 tokimon --color always run scripts/*.tks").0;
    assert!(coloured.contains('\x1b') && !plain.contains('\x1b'));
    snapbox::assert_data_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain.raw());
}

#[test]
fn the_manual_and_the_completions_know_the_flags() {
    let sandbox = Sandbox::new();
    for arguments in ["man", "completions bash", "completions zsh", "completions fish"] {
        let outcome = sandbox.run(arguments, "");
        assert!(
            outcome.code == 0
                && outcome.stdout.contains("numToki")
                && outcome.stdout.contains("threads"),
            "{arguments}"
        );
    }
    assert!(sandbox.run("man", "").stdout.contains("\n\\fBtokimon run\\fR\n"));
    assert_eq!(
        sandbox.run("--version", "").stdout,
        format!("tokimon {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn a_quiet_run_too_puts_a_syntax_error_before_an_earlier_refusal() {
    for script in ["move w\nfly\n", "B5\nfly\nswim\n"] {
        let [loud, quiet] = ["run -", "run --quiet -"].map(|run| Sandbox::new().run(run, script));
        assert!(quiet.stderr.contains("`fly`") && !quiet.stderr.contains("refused"));
        assert_eq!((quiet.code, quiet.stderr), (2, loud.stderr));
    }
}
