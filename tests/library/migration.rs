//! What every release stored still opens. The fixtures are as their releases left them: never edit one.

use std::collections::BTreeSet;
use std::fs;

use super::machine::{DAY, Machine};
use crate::model::Day;
use crate::repl::{Source, Start};

/// An expert game and an ONU game were begun. The second visit won the ONU game, and began one
/// laid by hand, which the third won. The fourth had a hint and no move. The fifth made a move
/// in an easy game, and the sixth had a hint in it.
const SIX_VISITS: &str = "tests/state/format-1-six-visits";

#[test]
fn a_pipe_reads_format_1_as_it_is() {
    let machine = Machine::with_store("tests/state/format-1");
    machine.disk().today = Day::new(2026, 12, 26);
    let before = machine.texts();
    assert_eq!((machine.totals(), &machine.ask("stats")["daily_streak"]), ([3, 2, 1], &1.into()));
    let mut pipe = machine.open(Source::Pipe, &Start::LastSession, None);
    pipe.run("expect status lost;onu expect status won;resume;expect level medium;expect flags A1");
    assert_eq!(machine.texts(), before);
}

#[test]
fn a_player_finds_format_1_whole_and_its_try_is_still_the_first() {
    let machine = Machine::with_store("tests/state/format-1");
    let mut seat = machine.resume();
    seat.lacks("warning").sees("YOU LOSE").run("onu").sees("5 moves, 1 hint");
    seat.run("resume;unflag A1").win().sees("A clean win");
    assert_eq!((machine.totals(), machine.kept()), ([4, 3, 2], vec![]));
}

#[test]
fn each_game_of_several_visits_opens_as_far_as_it_was_played() {
    let machine = Machine::with_store(SIX_VISITS);
    let before = machine.texts();
    machine.resume().lacks("warning").run("expect position B5").win().sees("1 hint,");
    assert_eq!((machine.kept(), machine.totals()), (vec![(2, 0), (9, 1)], [2, 2, 1]));
    let first = machine.names("autosaves").into_iter().find(|it| before[it].contains("expert"));
    let id = first.as_ref().unwrap().trim_start_matches("autosaves/auto-").trim_end_matches(".tks");
    machine.reload(id).run("expect status won;toki expect spells 2");
    assert!(machine.names("autosaves").iter().all(|name| machine.texts()[name] == before[name]));
}

#[test]
fn a_game_that_was_crowded_out_comes_back_from_its_autosave_once() {
    let machine = Machine::with_store(SIX_VISITS);
    machine.disk().texts.retain(|name, _| !name.starts_with("games/"));
    let mut seat = machine.sit();
    assert_eq!(machine.kept(), [(1, 1), (2, 0), (9, 1)]);
    seat.run("forget 3");
    assert_eq!(machine.sit().machine.kept(), [(1, 1), (2, 0)]);
}

#[test]
fn a_migration_that_is_cut_short_anywhere_is_finished_by_the_next_prompt() {
    let migrated = |changes| {
        let machine = Machine::with_store(SIX_VISITS);
        machine.disk().changes_left = changes;
        machine.sit();
        machine.disk().changes_left = None;
        machine.sit();
        // The order of the ended games means nothing.
        machine.edit("ended-games", |text| BTreeSet::from_iter(text.lines()).into_iter().collect());
        machine.texts()
    };
    let whole = migrated(None);
    (0..25).for_each(|changes| assert_eq!(migrated(Some(changes)), whole, "{changes}"));
}

#[test]
fn a_full_disk_does_not_hide_the_last_session() {
    let machine = Machine::with_store(SIX_VISITS);
    machine.disk().is_full = true;
    machine.resume().sees("Welcome back").sees("cannot autosave").run("expect position B5");
}

#[test]
fn unlabelled_autosaves_are_ranked_by_their_dates_unless_those_are_to_come() {
    let machine = Machine::new();
    for (day, name) in [(997, "sense"), (998, "both-games"), (999, "sense-won"), (1001, "classic")]
    {
        let text = fs::read_to_string(format!("tests/saves/format-1/{name}.tks")).unwrap();
        machine.put(&format!("autosaves/auto-{name}.tks"), &text);
        machine.disk().dates.insert(format!("autosaves/auto-{name}.tks"), day * DAY);
    }
    let mut seat = machine.resume();
    seat.run("expect status won;expect top G3");
    let kept = machine.kept().len();
    seat.run("onu resign");
    assert_eq!((kept, machine.sit().machine.kept().len()), (4, 3));
}

#[test]
fn an_ending_that_format_1_recorded_just_before_a_crash_is_the_first_when_it_is_made_again() {
    let machine = Machine::with_store(SIX_VISITS);
    machine.disk().texts.retain(|name, text| name == "results" || text.contains("play Y1\n\n"));
    machine.resume().run("Y4;Y2;G2").sees("A clean win");
    assert_eq!(machine.totals(), [1, 1, 1]);
}

#[test]
fn format_2_opens() {
    let machine = Machine::with_store("tests/state/format-2");
    assert_eq!((machine.kept(), machine.totals()), (vec![(3, 0), (1, 1)], [1, 1, 1]));
    let mut seat = machine.resume();
    seat.lacks("warning").sees("A clean win").run("toki expect seed 3;resume;expect position B5");
    seat.win().sees("A clean win");
}

#[test]
fn results_of_format_2_open() {
    let machine = Machine::with_store("tests/state/results-2");
    assert_eq!((machine.kept(), machine.totals()), (vec![(1, 1)], [3, 2, 1]));
    let mut seat = machine.sit();
    seat.lacks("warning")
        .run("share 2026-12-29")
        .sees("🟦")
        .sees("Not clean: it took a nudge or a hint.");
    seat.run("new easy seed=8").win().sees("cheat mode").run("resume").win().sees("A clean win");
}

#[test]
fn a_second_migration_takes_nothing_back() {
    let machine = Machine::new();
    machine.put("autosaves/auto-old.tks", "onu new seed=0\n");
    machine.resume().run("Y1");
    machine.disk().texts.remove("migrated");
    assert_eq!(machine.sit().machine.kept(), [(0, 1)]);
}

/// A machine on which `lines` were typed, and an earlier release then left `autosave`.
fn with_autosave(lines: &str, autosave: &str) -> Machine {
    let machine = Machine::new();
    machine.sit().run(lines);
    machine.put("autosaves/auto-old.tks", autosave);
    machine
}

const TWO_FLAGS: &str = "new easy seed=1\nflag A1\nflag A2\n";

#[test]
fn an_autosave_takes_its_copy_further_and_is_otherwise_a_try_of_its_own() {
    for (lines, kept) in [("f A1", vec![(1, 2)]), ("f J1", vec![(1, 1), (1, 2)])] {
        let machine = with_autosave(&format!("new easy seed=1;{lines}"), TWO_FLAGS);
        machine.reload("old").run("expect flags A1,A2");
        assert_eq!(machine.kept(), kept, "{lines}");
    }
    with_autosave("show", TWO_FLAGS).sit().run("new easy seed=1").win().sees("another try");
}

#[test]
fn of_several_tries_an_autosave_opens_its_own_and_not_the_furthest() {
    let machine = with_autosave("new easy seed=1;f A1;f A2;restart;f A1;f A2;f A3", TWO_FLAGS);
    machine.reload("old").run("expect flags A1,A2");
}

#[test]
fn a_game_that_an_earlier_release_knew_and_that_may_have_ended_does_not_come_back() {
    for (lines, autosave, imported, kept) in [
        ("new easy seed=1;resign", TWO_FLAGS, "autosaves/auto-old.tks", 0),
        ("new easy seed=1;resign", TWO_FLAGS, "autosaves/auto-other.tks", 1),
        ("show", "new easy cheat\nflag A1\n", "autosaves/auto-old.tks", 0),
    ] {
        let machine = with_autosave(lines, autosave);
        machine.put("imported", imported);
        assert_eq!(machine.sit().machine.kept().len(), kept, "{autosave} {imported}");
    }
}

#[test]
fn an_empty_autosave_is_named_once_and_a_later_one_is_still_taken_in() {
    let machine = with_autosave("show", "# nothing\n");
    machine.sit().sees("auto-old.tks holds no game");
    machine.put("autosaves/auto-later.tks", TWO_FLAGS);
    assert_eq!(machine.sit().lacks("warning").machine.kept(), [(1, 2)]);
}

#[test]
fn why_a_win_of_format_1_is_not_clean_is_told_from_its_figures() {
    for (figure, why) in
        [("hints", "a hint"), ("undos", "an undo"), ("spells", "a spell"), ("none", "another try")]
    {
        let machine = Machine::with_store("tests/state/format-1");
        machine.edit("results", |text| {
            let text = text.replace("\"clean\":true", "\"clean\":false");
            text.replace(&format!("\"{figure}\":0"), &format!("\"{figure}\":1"))
        });
        machine.sit().run("share 2026-12-25").sees(&format!("{why}."));
    }
}

#[test]
fn an_ending_whose_hints_format_1_counted_twice_is_still_the_first() {
    let machine = Machine::new();
    machine.sit().run("new easy seed=1;hint;hint").win();
    machine.edit("results", |text| text.replace("\"hints\":1", "\"hints\":2"));
    machine.resume().sees("Not clean: it took a nudge or a hint.");
}

#[test]
fn format_3_opens() {
    let machine = Machine::with_store("tests/state/format-3");
    assert_eq!((machine.kept(), machine.totals()), (vec![(1, 1)], [2, 2, 1]));
    let mut seat = machine.resume();
    seat.lacks("warning").run("expect flags A1").win().sees("A clean win");
    seat.run("onu new;onu daily 2026-12-31").sees("You have played").sees("A clean win");
    seat.run("toki new medium seed=2;share").sees("Not clean: it took a guess.");
}

#[test]
fn format_3_opens_with_locks_notes_and_a_code() {
    let machine = Machine::with_store("tests/state/format-3-locks");
    assert_eq!(machine.totals(), [2, 1, 1]);
    let mut seat = machine.resume();
    seat.lacks("warning").run("expect hand G+2,B2;saves").sees("laid by hand (1BZG7YUCY)");
    seat.run("toki show").sees("Lock · easy · seed 7").sees("x~o");
    seat.run("daily lock 2026-12-31").sees("You have played").sees("A clean win");
    seat.run("expect moves 7;stats").sees("Lock hard");
}
