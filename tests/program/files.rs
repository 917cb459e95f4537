//! Files are written whole, where they are meant to be, and for their owner's eyes.

use std::fs::File;

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

#[test]
fn the_state_folders_are_private_even_if_they_were_not() {
    for preparation in ["true", "mkdir -p state/tokimon/games; chmod -R 755 state"] {
        let sandbox = Sandbox::new();
        sandbox.shell(preparation);
        Terminal::open(&sandbox, "--seed 7").enter("A1").leave();
        let open = sandbox.shell("find state/tokimon/games/.. -type d ! -perm 700");
        assert_eq!(open, (String::new(), 0));
    }
}

#[test]
fn a_draft_is_cleared_unless_it_is_still_being_written() {
    let sandbox = Sandbox::new();
    sandbox.shell("mkdir -p state/tokimon/games");
    let [dead, live] = ["Dead00", "Live00"]
        .map(|name| sandbox.path(format!("state/tokimon/games/.tokimon{name}")));
    File::create(&dead).unwrap();
    let writer = File::create(&live).unwrap();
    writer.lock().unwrap();
    Terminal::open(&sandbox, "--seed 7").enter("A1").leave();
    assert_eq!((dead.exists(), live.exists()), (false, true));
}

#[test]
fn only_save_with_a_bang_writes_through_a_link_and_the_link_stays() {
    let sandbox = Sandbox::new();
    sandbox
        .shell("ln -s scripts/next first.tks; ln -s target scripts/next; ln -s loop.tks loop.tks");
    let mut terminal = Terminal::open(&sandbox, "");
    terminal.enter("save first");
    assert!(!sandbox.path("scripts/target").exists());
    terminal.enter("save! first").enter("save! loop").await_text("in a circle");
    assert!(sandbox.read("scripts/target").contains("toki new"));
    assert!(
        ["first.tks", "scripts/next", "loop.tks"]
            .iter()
            .all(|link| sandbox.path(link).is_symlink())
    );
}

#[test]
fn a_save_that_cannot_be_read_is_not_passed_over_for_its_namesake() {
    let sandbox = Sandbox::new();
    sandbox.write("game", "new seed=5");
    let (printed, _) = sandbox.shell("mkdir game.tks; echo 'load game' | tokimon");
    assert!(printed.contains("annot read game.tks"), "{printed}");
}
