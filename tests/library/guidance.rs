//! Help and completion for levels, flags and checks.

use super::machine::Machine;
use crate::language::COMMANDS;
use crate::present::Tone;
use crate::repl::{Completion, Options, Repl, Source};
use crate::session::{Flags, Sealed};

fn at_keyboard() -> Repl {
    let mut repl = Repl::new(Flags::default(), 0, Options::new(Source::Keyboard));
    repl.set_width(80);
    repl
}

#[test]
fn help_and_rules_fit_80_by_24_between_two_prompts() {
    let topics = COMMANDS.iter().map(|entry| format!("help {}", entry.name()));
    for line in topics.chain(
        ["help", "help keys", "learn", "rules classic", "rules sense", "rules quest", "rules onu"]
            .map(String::from),
    ) {
        let response = at_keyboard().submit(&line, &mut Sealed);
        let rows = |text| textwrap::wrap(text, 80).len();
        let height: usize = response.page().lines().map(|line| rows(line.text)).sum();
        assert!((3..=22).contains(&height), "`{line}` takes {height} of 22 rows; see `ONLY_NAMED`");
    }
}

#[test]
fn rules_begins_with_the_game_in_front_and_teaches_no_other() {
    for (game, title, stray) in [
        ("show", "Tokimon Finder · classic rules", "flag"),
        ("new hard", "Tokimon Finder · sense rules", "Start on any cell"),
        ("new quest", "Quest", "three spells"),
        ("onu new easy", "ONU", "Tokimon"),
    ] {
        let mut repl = at_keyboard();
        repl.submit(game, &mut Sealed);
        let rules = repl.submit("rules", &mut Sealed).page().to_string();
        assert_eq!(rules.lines().next(), Some(title));
        assert!(!rules.contains(stray), "{rules}");
    }
}

#[test]
fn each_word_is_completed_where_it_may_stand() {
    let typing = at_keyboard().typing().unwrap();
    for (line, expected) in [
        ("unf", "unflag "),
        ("sw", "sweep "),
        ("resi", "resign "),
        ("onu rest", "restart "),
        ("dai", "daily "),
        ("learn t", "two-counts "),
        ("onu new fa", "faceup "),
        ("new ex", "expert "),
        ("onu new hi", "hidden "),
        ("toki new hi", ""),
        ("flag A1 b1", "B1 B10 "),
        ("expect fl", "flags "),
        ("expect b1", "B1 B10 "),
        ("onu expect b1", ""),
        ("expect B1 fl", "flagged "),
        ("expect level m", "medium "),
        ("! off", "off_grid "),
        ("! file", ""),
        ("! off_grid mo", "move "),
    ] {
        let Completion::Words { words, .. } = typing.complete(line) else { panic!("{line}") };
        assert_eq!(words.concat(), expected, "{line}");
    }
}

#[test]
fn the_reminder_suits_the_game() {
    const WALLED: &str = "new quest toki=C1,J10 foki=A2,B1,B2,I9;A1";
    for (before, line, reminder) in [
        ("new toki=J10 foki=J1;A1", "", Some("w, a, s, d, spell, hint or help")),
        (WALLED, "", Some("jump, kill or reveal CELL, or nudge")),
        (WALLED, "kill ", Some("a Fokimon beside your ground")),
        ("new easy", "kill ", None),
        ("onu new top=R1 hand=R2,R3,B3 deck=G1", "", Some("R2 or R3")),
        ("new toki=A1 foki=J1;A1", "", Some("new, undo or quit")),
        ("learn reveal;reveal B3;C2", "", None),
    ] {
        let ghost = Machine::new().sit().run(before).repl.typing().unwrap().ghost(line);
        assert_eq!(ghost.map(|ghost| ghost.text).as_deref(), reminder, "{before};{line}");
    }
}

#[test]
fn the_game_in_front_is_completed_first_and_its_cards_too() {
    let typing =
        Machine::new().sit().run("onu new top=G1 hand=G2,B3 deck=R1").repl.typing().unwrap();
    let Completion::Words { words, .. } = typing.complete("g") else { panic!() };
    assert_eq!(words, ["G2 ", "grade ", "goto "]);
}

#[test]
fn a_mistake_in_an_answer_is_marked_in_the_answer_alone() {
    let typing = Machine::new().sit().run("new easy").send("jump").repl.typing().unwrap();
    let spans = typing.highlight("K11 ");
    assert_eq!((spans[0].text, spans[0].tone), ("K11", Tone::Mistake));
}
