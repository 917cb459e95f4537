//! The help, the manual and the completions behave as those of other programs do.

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

#[test]
fn the_colour_flag_reaches_help_and_flag_errors() {
    let sandbox = Sandbox::new();
    let is_coloured = |line: String| sandbox.shell(&line).0.contains('\x1b');
    for arguments in
        ["--help", "help run", "sim -h", "--nonsense", "--numToki=4", "a.tks", "--resume man"]
    {
        assert!(is_coloured(format!("tokimon --color always {arguments}")), "{arguments}");
        for plain in
            ["CLICOLOR_FORCE=1 tokimon --color=never", "tokimon --color always --color auto"]
        {
            assert!(!is_coloured(format!("{plain} {arguments}")), "{plain} {arguments}");
        }
    }
    assert!(is_coloured("tokimon --help --color=always".to_owned()));
    assert!(!is_coloured("tokimon man -- --color=always".to_owned()));
}

#[test]
fn the_manual_has_the_usual_sections_and_every_default_and_choice() {
    let page = Sandbox::new().run("man", "").stdout;
    let headings: Vec<_> = page.lines().filter_map(|line| line.strip_prefix(".SH ")).collect();
    assert_eq!(
        headings.join(" "),
        "NAME SYNOPSIS DESCRIPTION OPTIONS COMMANDS \"EXIT STATUS\" ENVIRONMENT FILES EXAMPLES"
    );
    for fact in ["[default: best] [possible values: random, best]", "[default: 10000]", "toki, onu"]
    {
        assert!(page.contains(fact), "{fact}");
    }
}

#[test]
fn the_help_the_manual_and_the_completions_say_what_resume_opens() {
    for arguments in ["--help", "man", "completions zsh", "completions fish"] {
        let text = Sandbox::new().run(arguments, "").stdout;
        assert!(text.contains("the games of the last session"), "{arguments}");
        assert!(!text.contains("autosave"), "{arguments}");
    }
}

#[test]
fn bash_completes_file_names_where_they_are_due() {
    let sandbox = Sandbox::new();
    sandbox.shell("tokimon completions bash >rc; echo 'PS1=\"> \"; cd games' >>rc; mkdir games");
    sandbox.write("games/my game.tks", "");
    let line = "HISTFILE= INPUTRC=/dev/null exec bash --noprofile --rcfile rc";
    let mut bash = Terminal::launch(&sandbox, (80, 24), line);
    for (typed, completed) in [
        ("run ", "run my\\ game.tks "),
        ("--seed 7 check a.tks m", "--seed 7 check a.tks my\\ game.tks "),
        ("run my\\ g", "run my\\ game.tks "),
        ("run \"my g", "run \"my game.tks\" "),
        ("run ../scr", "run ../scripts/"),
        ("run --js", "run --json "),
        ("run --color al", "run --color always "),
        ("sim o", "sim onu "),
    ] {
        bash.press(&format!("\x15tokimon {typed}\t"))
            .await_cursor_after(&format!("> tokimon {completed}"));
    }
}

#[test]
fn the_synopsis_gives_each_flag_its_value() {
    let page = Sandbox::new().run("man", "").stdout.replace("\\-", "-");
    let synopsis = page.split(".SH ").find(|section| section.starts_with("SYNOPSIS")).unwrap();
    for words in ["[--seed N]", "[--color WHEN]", "[--games N]", "GAME [-- PROGRAM...]", " FILE..."]
    {
        assert!(synopsis.contains(words), "{words} in {synopsis}");
    }
}

#[test]
fn help_lists_only_the_flags_that_a_job_heeds() {
    let sandbox = Sandbox::new();
    let listed = |job: &str| {
        let help = sandbox.run(&format!("{job} --help"), "").stdout;
        let flags = ["--resume", "--cheat", "--seed", "--json"];
        flags
            .into_iter()
            .filter(|flag| help.contains(&format!("  {flag} ")))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        ["onu", "test", "sim", "check", "man"].map(listed),
        ["--resume --cheat --seed --json", "--cheat --seed --json", "--seed --json", "--json", ""]
    );
    assert_eq!(sandbox.run("check --cheat --seed 1 --quiet scripts", "").code, 0);
}
