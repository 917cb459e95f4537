//! Which game a command addresses, and what the session keeps between them.

use crate::language::{Creatures, Entry, TokiOptions};
use crate::model::GameKind::{Onu, Toki};
use crate::model::toki::Rules;
use crate::session::{Content, Event, Flags, SessionEvent, UNDO_DEPTH};

use super::support::Table;

const CORNER: &str = "new toki=J10,J8 foki=J9;start A1";

fn answer(table: &mut Table, line: &str) -> Content {
    table.send(line).unwrap().content().clone()
}

#[test]
fn a_game_is_made_when_it_is_first_addressed_with_success() {
    let mut table = Table::after("! move w;! onu undo;help;rules onu;front toki");
    assert_eq!(table.refusal("move w").code(), "not_started");
    assert_eq!((table.session.toki(), table.session.onu()), (None, None));
    let reply = table.send("start A1").unwrap();
    assert_eq!(reply.events()[0], Event::Session(SessionEvent::NewGame { game: Toki, seed: 0 }));
    assert_eq!(reply.events().len(), 2);
    table.run("onu expect seed 0;new;expect seed 1;onu new;expect seed 1");
    assert_eq!(Table::after("").send("new seed=5").unwrap().events().len(), 1);
}

#[test]
fn playing_and_showing_bring_a_game_to_the_front() {
    let mut table = Table::after("onu new top=R1 hand=R2 deck=G1;toki");
    for (line, front) in [
        ("onu hint", Toki),
        ("expect top R1", Toki),
        ("! play 9", Toki),
        ("play 1", Onu),
        ("start A1", Toki),
        ("review", Onu),
        ("toki undo", Toki),
        ("hand", Onu),
        ("new sense", Toki),
        ("front onu", Onu),
    ] {
        table.run(line);
        assert_eq!(table.session.front(), front, "{line}");
    }
}

#[test]
fn a_bare_move_never_reaches_the_other_game() {
    let mut table = Table::after("onu new top=B1 hand=B3,R1,R2 deck=G1,G2;new toki=J1 foki=J2");
    for line in ["1", "R1", "blue 3"] {
        assert_eq!(table.refusal(line).code(), "not_in_front");
    }
    table.run("B3;expect position B3;w;expect position A3;expect top B1");
    assert_eq!(table.refusal("B3").code(), "already_started");
    table.run("onu");
    for line in ["s", "A5"] {
        assert_eq!(table.refusal(line).code(), "not_in_front");
    }
    table.run("B3;expect top B3;undo;2;expect top R1;R2;expect top R2");
}

#[test]
fn each_command_has_its_answer() {
    let mut table = Table::after("onu");
    assert_eq!(answer(&mut table, "new"), Content::Played(Onu));
    assert_eq!(answer(&mut table, "rules"), Content::Rules(None));
    assert_eq!(answer(&mut table, "map"), Content::Shown(Toki));
    assert_eq!(answer(&mut table, "expect laid false"), Content::Done);
    assert_eq!(answer(&mut table, "? new"), Content::Help(Entry::find("new")));
    assert_eq!(answer(&mut table, "quit"), Content::Quit);
    let Content::Hint(hint) = answer(&mut table, "hint") else { panic!("no hint") };
    assert_eq!(hint.order().to_string(), "toki start B2");
}

#[test]
fn seeds_count_up_for_each_kind_and_wrap() {
    let mut table = Table::with_flags(Flags::new(Some(u32::MAX), TokiOptions::default()).unwrap());
    table.run("new;expect seed 4294967295;new seed=9;expect seed 9;! new toki=4;new;expect seed 0");
    table.run("new toki=A1 foki=A2;expect seed 1;onu new;expect seed 4294967295");
}

#[test]
fn a_plain_new_repeats_the_last_random_settings() {
    let mut table = Table::after("new sense toki=20 cheat;new toki=A1 foki=A2;new seed=3");
    table.run("expect rules sense;expect remaining 20;expect cheat true;expect laid false");
    table.run("new foki=6;expect rules classic;expect remaining 10;expect cheat false");
    table.run("onu new top=R1 hand=R2 deck=R3;expect laid true;new;expect laid false");
}

#[test]
fn an_option_left_out_takes_its_flags_value() {
    let creatures = Creatures::Counts(Some(60), Some(7));
    let mut options = TokiOptions { creatures, cheat: Some(true), ..TokiOptions::default() };
    let flags = Flags::new(Some(3), options.clone()).unwrap();
    assert_eq!((flags.seed(), flags.setup().cheat()), (Some(3), true));
    let mut table = Table::with_flags(flags);
    table.run("expect remaining 60;new toki=8;expect cheat true;new nocheat;expect remaining 60;expect cheat false");
    assert_eq!(table.session.toki().unwrap().view().living_fokimons(), 7);
    assert_eq!(table.refusal("new sense").code(), "count_out_of_range");
    options.rules = Some(Rules::Sense);
    assert!(Flags::new(None, options).is_err());
}

#[test]
fn an_impossible_new_is_refused() {
    let mut table = Table::after(CORNER);
    for (line, code) in [
        ("new toki=-1", "count_out_of_range"),
        ("new foki=99999999999999999999", "count_out_of_range"),
        ("new foki=95", "too_many_creatures"),
        ("new toki=A1 foki=A1", "cell_twice"),
        ("new top=R1 hand=R1 deck=R2", "card_twice"),
    ] {
        assert_eq!(table.refusal(line).code(), code);
    }
}

#[test]
fn expect_reads_every_field() {
    let mut table =
        Table::after("new seed=4 toki=A1,A2,A3 foki=J1;expect position -;expect status waiting");
    table.run(
        "start A1;kill;expect position A1;expect collected 1;expect remaining 2;expect spells 2",
    );
    table.run("onu new top=R1 hand=R3,R2 deck=G1;expect hand R3,R2;! expect hand R2,R3;expect deck 1;1;1;expect hand -");
    assert_eq!(table.refusal("expect top R1").to_string(), "expected top to be R1, but it is R2");
}

#[test]
fn not_succeeds_only_on_a_refusal_and_never_changes_anything() {
    let mut table = Table::after(CORNER);
    let reply = table.send("! move w").unwrap();
    assert!(matches!(reply.content(), Content::Refused(refusal) if refusal.code() == "off_grid"));
    assert_eq!(reply.events(), []);
    for line in ["! move s", "! kill", "! new", "! onu", "! undo"] {
        assert_eq!(table.refusal(line).code(), "not_refused");
    }
}

#[test]
fn undo_takes_back_a_whole_command_and_its_luck() {
    let mut table = Table::after("new seed=7;start A1");
    let first = table.send("reveal").unwrap();
    assert_eq!(
        table.send("undo").unwrap().events(),
        [Event::Session(SessionEvent::Undone { game: Toki })]
    );
    assert_eq!(table.send("reveal").unwrap(), first);
    table.run("move ssd;undo;expect position A1;undo;undo;expect status waiting;expect undos 4");
    assert_eq!(table.refusal("undo").code(), "nothing_to_undo");
    assert_eq!(
        table.send("redo").unwrap().events(),
        [Event::Session(SessionEvent::Redone { game: Toki })]
    );
    table.run("redo;expect spells 2;expect undos 4;move s");
    assert_eq!(table.refusal("redo").code(), "nothing_to_redo");
    table.run("new;expect undos 0;! undo");
}

#[test]
fn each_game_has_its_own_history_even_past_its_end() {
    let mut table = Table::after(CORNER);
    table.run("onu new top=R1 hand=R2 deck=G1;1;expect status won;toki undo;onu undo;expect status playing");
    table.run("toki redo;expect position A1;onu redo;expect status won;! redo");
}

#[test]
fn undo_goes_back_a_thousand_moves() {
    let mut table = Table::after(CORNER);
    table.run(&"d;a;".repeat(UNDO_DEPTH));
    table.run(&"undo;".repeat(UNDO_DEPTH));
    table.run("! undo;expect undos 1000;expect position A1;redo;expect position A2");
}

#[test]
fn a_long_search_can_be_interrupted() {
    let long = "onu new top=R1 hand=R+2 \
                deck=R2,R3,R4,Y1,Y2,Y3,Y4,Y+2,B1,B2,B3,B4,B+2,G1,G2,G3,G4,G+2";
    let mut table = Table::after(long);
    table.host.impatient = true;
    assert_eq!(table.refusal("hint").code(), "interrupted");
    assert_eq!(table.refusal("! hint").code(), "interrupted");
    table.host.files.insert("long.tks".to_owned(), "new".to_owned());
    table.host.stops_scripts = true;
    assert_eq!(table.refusal("load long").code(), "interrupted");
}

#[test]
fn loading_counts_a_hint_without_searching() {
    let long = "onu new top=R1 hand=R+2 \
                deck=R2,R3,R4,Y1,Y2,Y3,Y4,Y+2,B1,B2,B3,B4,B+2,G1,G2,G3,G4,G+2";
    let mut table = Table::after("");
    table.host.impatient = true;
    table.host.files.insert("long.tks".to_owned(), format!("{long}\nhint\nhint"));
    table.run("load long");
    assert_eq!(table.session.hints(Onu), 1);
}
