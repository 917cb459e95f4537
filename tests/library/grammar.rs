//! What the parser accepts, and how it prints.

use crate::language::{COMMANDS, Entry, Expected, Script, command_span, expected_after, parse};
use crate::model::GameKind::{Onu, Toki};

use super::machine::Machine;
use super::support::command;

#[test]
fn every_form_prints_in_its_usual_spelling() {
    for (typed, usual) in [
        ("START b5", "start B5"),
        ("b5", "B5"),
        ("b3", "B3"),
        ("r3", "R3"),
        ("3", "3"),
        ("Up", "w"),
        ("move left", "move a"),
        ("move SAD", "move sad"),
        ("goto j10", "goto J10"),
        ("toki explore", "toki explore"),
        ("spell 1 c7", "spell jump C7"),
        ("jump C7", "spell jump C7"),
        ("spell 2", "spell reveal"),
        ("reveal", "spell reveal"),
        ("spell 3", "spell kill"),
        ("kill", "spell kill"),
        ("onu play 3", "onu play 3"),
        ("play red 3", "play R3"),
        ("play yellow draw two", "play Y+2"),
        ("play blue +2", "play B+2"),
        ("green draw 2", "green +2"),
        ("Blue 3", "blue 3"),
        ("play -1", "play -1"),
        ("play 99999999999999999999", "play 9223372036854775807"),
        ("play -99999999999999999999", "play -9223372036854775808"),
        ("onu B3", "onu play B3"),
        ("TOKI B3", "toki start B3"),
        ("toki d", "toki move d"),
        ("map", "toki show"),
        ("toki map", "toki show"),
        ("onu # look", "onu show"),
        ("onu hand", "onu show"),
        ("new cheat foki=6 SEED = 7 sense toki=9", "new seed=7 toki=9 foki=6 sense cheat"),
        ("new nocheat classic", "new classic nocheat"),
        ("new foki=c3 toki= a1 , b2", "new toki=A1,B2 foki=C3"),
        ("onu new deck=G1, Y+2 top=red 1 hand=R2", "onu new top=R1 hand=R2 deck=G1,Y+2"),
        ("expect HAND r1, g+2", "expect hand R1,G+2"),
        ("expect position -", "expect position -"),
        ("expect Cheat FALSE", "expect cheat false"),
        ("onu expect status Won", "onu expect status won"),
        ("FLAG c3,d4 , e5 f6", "flag C3 D4 E5 F6"),
        ("toki unflag c3", "toki unflag C3"),
        ("Sweep c4", "sweep C4"),
        ("onu RESIGN", "onu resign"),
        ("Restart", "restart"),
        ("toki review", "toki review"),
        ("onu Daily 2028-02-29 # leap", "onu daily 2028-02-29"),
        ("new EXPERT seed=7", "new seed=7 expert"),
        ("new cheat sense easy", "new easy sense cheat"),
        ("new Hidden", "new hidden"),
        ("expect b5 Flagged", "expect B5 flagged"),
        ("expect b5 +2", "expect B5 2"),
        ("expect flags j1 a10, a2", "expect flags A2,A10,J1"),
        ("expect spells>=+1", "expect spells >= 1"),
        ("expect b5!=unknown", "expect B5 != unknown"),
        ("expect hand HAS red 3", "expect hand has R3"),
        ("expect level HARD", "expect level hard"),
        ("!OFF_GRID toki up", "! off_grid toki move w"),
        ("! flagged flag a1", "! flagged flag A1"),
        ("help expert", "help new"),
        ("help Levels", "help new"),
        ("!move w", "! move w"),
        (" ! onu 3", "! onu play 3"),
        ("save  My Game  # soon", "save My Game"),
        ("save! \"#1\" # best", "save! \"#1\""),
        ("load \" a\"", "load \" a\""),
        ("front ONU", "front onu"),
        ("?goto", "help goto"),
        ("help exit", "help quit"),
        ("help up", "help move"),
        ("help sense", "help new"),
        ("rules SENSE", "rules sense"),
        ("rules Tokimon", "rules toki"),
        ("help !", "help !"),
        ("rules onu", "rules onu"),
        ("Saves ALL", "saves all"),
        ("forget +2", "forget 2"),
        ("exit", "quit"),
        ("\u{feff}\tmove\u{a0}\u{2003}w\u{200b} #\0", "move w"),
    ] {
        assert_eq!(command(typed).to_string(), usual, "{typed}");
        assert_eq!(command(usual), command(typed), "{typed}");
    }
}

#[test]
fn blank_lines_and_comments_hold_no_command() {
    for line in ["", " \t", "#!/usr/bin/env tokimon", "  # move w"] {
        assert_eq!(parse(line), Ok(None));
    }
}

#[test]
fn every_example_in_the_help_succeeds_and_uses_its_command() {
    for entry in COMMANDS {
        let machine = Machine::new();
        machine.sit().run("new easy;hint;new;hint");
        let mut seat = machine.sit();
        seat.run("new seed=0");
        entry.examples.iter().for_each(|example| _ = seat.run(example));
        let mut words = entry.examples.iter().flat_map(|example| example.split(' '));
        assert!(words.any(|word| Entry::find(word) == Some(entry)), "{}", entry.name());
    }
    assert_ne!(Entry::find("undo"), Entry::find("redo"));
}

#[test]
fn script_lines_end_in_any_of_three_ways() {
    let lines: Vec<_> =
        Script::new("w\r\n\r\na\r# x\n\ns").map(|(line, _)| (line.number, line.text)).collect();
    assert_eq!(lines, [(1, "w"), (3, "a"), (6, "s")]);
}

#[test]
fn the_parser_says_what_may_come_next() {
    for (start, expected) in [
        ("", Some(Expected::Command)),
        ("! ", Some(Expected::GameCommand(None))),
        ("onu ", Some(Expected::GameCommand(Some(Onu)))),
        ("spell ", Some(Expected::Spell)),
        ("spell 1 ", Some(Expected::Target(crate::model::toki::SpellKind::Jump))),
        ("new sense ", Some(Expected::Option(Some(Toki)))),
        ("new hand=R1,", Some(Expected::Card)),
        ("load my ", Some(Expected::FileName)),
        ("flag A1 ", Some(Expected::Cell)),
        ("sweep ", Some(Expected::Cell)),
        ("daily ", Some(Expected::DateOrKind)),
        ("daily quest ", Some(Expected::Date)),
        ("new hard ", Some(Expected::Option(None))),
        ("expect B5 ", Some(Expected::CellState)),
        ("expect level ", Some(Expected::Level)),
        ("! off_grid ", Some(Expected::CommandAfterCode)),
        ("undo ", None),
        ("move # ", None),
        ("mvoe ", None),
        ("=", None),
    ] {
        assert_eq!(expected_after(start), expected, "{start}");
    }
}

#[test]
fn the_words_on_offer_suit_the_game() {
    let words = |start| expected_after(start).unwrap().words().join(" ");
    assert_eq!(
        words("onu new "),
        "seed= easy medium hard expert hidden faceup top= hand= deck= code="
    );
    assert_eq!(
        words("onu expect "),
        "status seed laid undos top hand deck level playable discarded moves hints"
    );
    assert_eq!(
        words("onu "),
        "play try onu hand new daily restart show nudge hint undo redo resign review grade expect"
    );
    assert_eq!(words("spell "), "jump reveal kill");
    assert_eq!(Expected::Spell.choices().unwrap(), "jump, reveal, kill");
    for (expected, part) in [
        (Expected::Cell, "A1 to J10"),
        (Expected::Steps, "wwdd"),
        (Expected::Pick, "number in your hand"),
        (Expected::Card, "1 to 4 or +2"),
        (Expected::CellOrCard, "for a card"),
        (Expected::Equals, "seed=7"),
        (Expected::Seed, "4294967295"),
        (Expected::CountOrCells, "A1,B2"),
    ] {
        assert!(expected.choices().unwrap().contains(part), "{expected}");
    }
    assert_eq!([Expected::Command.choices(), Expected::Number.choices()], [None, None]);
}

#[test]
fn a_commands_span_leaves_out_blanks_and_the_comment() {
    assert_eq!(command_span("  move w  # up"), 2..8);
    assert_eq!(command_span("save \"#1\" # x"), 0..9);
}
