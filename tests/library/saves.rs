//! Saving and loading, and the saves of every release.

use std::fs;

use crate::language::{Creatures, MAX_SCRIPT_BYTES, TokiOptions};
use crate::model::GameKind::Toki;
use crate::model::toki::Rules;
use crate::session::{Flags, Sealed, Session, run_script};

use super::support::{Table, command, standing};

/// Flags that disagree with every default.
pub(crate) fn contrary_flags() -> Flags {
    let creatures = Creatures::Counts(Some(33), Some(22));
    let options =
        TokiOptions { creatures, rules: Some(Rules::Sense), cheat: Some(true), level: None };
    Flags::new(Some(12345), options).unwrap()
}

#[test]
fn a_save_reads_like_a_script() {
    let table = Table::after("A1;s;undo;redo;onu 2;save game");
    let expected = "\
# A tokimon save, format 2. `load` opens it and `tokimon run` replays it.

# Tokimon
toki new seed=0 toki=10 foki=5 classic nocheat
start A1
move s
undo
redo

# Where it stands
expect status playing
expect seed 0
expect laid false
expect undos 1
expect position B1
expect collected 0
expect remaining 10
expect spells 3
expect rules classic
expect cheat false
expect level -
expect fokimons 5
expect flags -

# ONU
onu new seed=0 hidden
play R2

# Where it stands
expect status playing
expect seed 0
expect laid false
expect undos 0
expect top R2
expect hand Y4,R4,B2,Y1
expect deck 14
expect level -
expect playable R4,B2
expect discarded Y2,R2
";
    assert_eq!(table.host.files["game.tks"], expected);
}

#[test]
fn the_game_in_front_comes_back_even_if_it_does_not_exist() {
    for lines in ["", "onu hint", "show;front onu"] {
        let session = Table::after(lines).session;
        let loaded = run_script(&session.to_script(), contrary_flags(), &mut Sealed).unwrap();
        assert_eq!(standing(&loaded), standing(&session), "{lines}");
    }
}

#[test]
fn only_save_with_a_bang_replaces() {
    let mut table = Table::after("save a;show");
    assert_eq!(table.refusal("save a.tks").to_string(), "a.tks exists already");
    table.run("save! a;save B.TKS;save c.txt");
    assert!(table.host.files["a.tks"].contains("toki new"));
    let mut names: Vec<_> = table.host.files.keys().collect();
    names.sort();
    assert_eq!(names, ["B.TKS", "a.tks", "c.txt.tks"]);
}

#[test]
fn load_brings_back_history_and_settings_but_keeps_the_seeds() {
    let mut table = Table::after("new seed=7 sense toki=20;start A1;move s;undo;save a");
    table.run("new classic;new;onu new;load a");
    assert_eq!((table.session.onu(), table.session.front()), (None, Toki));
    table.run("redo;expect position B1;new;expect seed 2;expect remaining 20;onu expect seed 1");
}

#[test]
fn a_script_loads_as_it_would_run_under_the_same_flags() {
    let mut table = Table::with_flags(contrary_flags());
    table.host.files.insert("plain.tks".to_owned(), "show".to_owned());
    table.run("new;load plain;expect seed 12345;expect remaining 33");
}

#[test]
fn load_is_all_or_nothing() {
    let mut table = Table::after("start A1;onu 1");
    for (name, text) in [
        ("typo", "new\nmvoe w"),
        ("off", "new\nw"),
        ("nested", "load off"),
        ("fine", "new\nA1\nnew"),
    ] {
        table.host.files.insert(name.to_owned(), text.to_owned());
    }
    assert_eq!(
        table.refusal("load typo").to_string(),
        "typo was not loaded: line 2: `mvoe` is not a command"
    );
    assert_eq!(table.refusal("load off").code(), "bad_script");
    assert_eq!(table.refusal("load nested").code(), "bad_script");
    assert_eq!(table.refusal("load gone").to_string(), "cannot read gone.tks: entity not found");
}

#[test]
fn a_sealed_session_has_no_files_and_no_store() {
    let mut session = Session::new(Flags::default(), 0);
    assert_eq!(session.execute(&command("saves"), &mut Sealed).unwrap_err().code(), "no_store");
    assert_eq!(
        session.execute(&command("save a"), &mut Sealed).unwrap_err().code(),
        "cannot_write"
    );
    assert_eq!(session.execute(&command("load a"), &mut Sealed).unwrap_err().code(), "cannot_read");
}

#[test]
fn a_replay_names_the_first_line_that_fails() {
    let verify = |script| {
        run_script(script, Flags::default(), &mut Sealed).map(drop).map_err(|failure| failure.line)
    };
    assert_eq!(verify("A1\ns\nundo"), Ok(()));
    assert_eq!(verify("A1\n\nw\nmvoe"), Err(3));
}

#[test]
fn a_save_too_large_to_load_is_not_written() {
    assert_eq!(MAX_SCRIPT_BYTES, 64 * 1024 * 1024);
    let mut table = Table::after("new toki=J1 foki=J2;A1");
    let pacing = command(&format!("move {}", "da".repeat(2000)));
    for _ in 0..MAX_SCRIPT_BYTES / 4000 {
        table.session.execute(&pacing, &mut Sealed).unwrap();
    }
    assert_eq!(table.send("save long").unwrap_err().code(), "cannot_write");
}

/// The fixtures end in `expect` lines that pin their state. Never edit them.
#[test]
fn the_saves_of_every_release_replay_whatever_the_flags() {
    let formats = fs::read_dir("tests/saves").unwrap().map(|entry| entry.unwrap().path());
    let saves: Vec<_> = formats.flat_map(|folder| fs::read_dir(folder).unwrap()).collect();
    assert!(saves.len() >= 5);
    for path in saves.into_iter().map(|entry| entry.unwrap().path()) {
        let script = fs::read_to_string(&path).unwrap();
        let replayed =
            |flags| run_script(&script, flags, &mut Sealed).map(|session| standing(&session));
        assert_eq!(replayed(contrary_flags()), Ok(replayed(Flags::default()).unwrap()), "{path:?}");
    }
}
