//! Levels, `daily` and `restart`: which game a line begins, with which settings and seed.

use crate::language::{Expected, Problem, Refusal, Script, parse};
use crate::model::GameKind::{Onu, Toki};
use crate::model::{Day, Level};
use crate::session::Host;

use super::saves::contrary_flags;
use super::support::{Table, command, standing};

#[test]
fn a_level_goes_to_the_prefix_then_to_the_game_of_an_option_then_to_the_front() {
    for (lines, kind) in [
        ("new hard", Toki),
        ("front onu;new hard", Onu),
        ("front onu;new seed=3 hard", Onu),
        ("onu new hard", Onu),
        ("front onu;toki new hard", Toki),
        ("front onu;new hard sense", Toki),
        ("front onu;new cheat hard", Toki),
        ("front onu;new hard nocheat", Toki),
    ] {
        let session = Table::after(lines).session;
        assert_eq!(session.game(kind).unwrap().level(), Some(Level::Hard), "{lines}");
        assert_eq!((session.front(), session.game(kind.other())), (kind, None), "{lines}");
    }
    assert_eq!(parse("onu new hard cheat").unwrap_err().code(), "wrong_game");
}

#[test]
fn a_level_stands_beside_no_count_layout_or_other_rules() {
    for option in
        ["toki=10", "foki=9", "toki=A1 foki=B2", "classic", "hidden", "top=R1 hand=R2 deck=R3"]
    {
        for line in [format!("new hard {option}"), format!("new {option} hard")] {
            let error = parse(&line).unwrap_err();
            assert_eq!(error.problem(), Problem::BesideLevel, "{line}");
            assert!(option.starts_with(&line[error.span()]), "{line}");
        }
    }
    assert_eq!(parse("new easy hard").unwrap_err().problem(), Problem::RepeatedOption);
}

#[test]
fn of_the_flags_only_cheat_touches_a_level() {
    for (flagged, plain) in [
        ("new easy seed=4", "new easy seed=4 cheat"),
        ("new easy seed=4 sense nocheat", "new easy seed=4"),
        ("daily 2027-02-01", "new easy seed=20270201 cheat"),
        ("onu new easy seed=4", "onu new easy seed=4"),
    ] {
        let mut table = Table::with_flags(contrary_flags());
        table.run(flagged);
        assert_eq!(standing(&table.session), standing(&Table::after(plain).session), "{flagged}");
    }
}

#[test]
fn a_plain_new_repeats_each_games_level_until_it_is_left() {
    let mut table = Table::after("new hard cheat;onu new easy");
    table.run("toki new;expect level hard;expect cheat true;new seed=9;expect level hard");
    table.run("new toki=A1 foki=A2;expect level -;new;expect level hard");
    table.run("new sense;expect level -;new;expect level -;expect status waiting");
    table.run("new easy;new classic;new;expect level -;expect rules classic");
    table.run("onu new top=R1 hand=R2 deck=R3;expect level -;new;expect level easy");
    table.run("new hidden;expect level -;new;expect level -");
}

#[test]
fn a_plain_new_repeats_what_was_loaded() {
    let mut table = Table::after("onu;save hidden;new medium;toki new hard;save levels");
    table.run("new classic;onu new hidden;load levels");
    table.run("toki new;expect level hard;onu new;expect level medium");
    table.run("load hidden;onu new;expect level -");
}

#[test]
fn restart_brings_back_any_game_as_it_opened() {
    for (new, moves) in [
        ("new", "B5"),
        ("new sense nocheat toki=7", "B5;explore"),
        ("new classic toki=A2,J10 foki=C3", "A1;d;kill"),
        ("new expert seed=8", "reveal"),
        ("daily 2027-02-01", "kill"),
        ("onu new", "resign"),
        ("onu new hard", "resign"),
        ("onu new top=R1 hand=R2,R3 deck=G1,G2", "R2"),
    ] {
        let mut table = Table::with_flags(contrary_flags());
        let opening = table.send(new).unwrap();
        let save = table.session.to_script();
        table.run(&format!(
            "hint;{moves};undo;redo;save played;toki new easy;onu new easy;load played"
        ));
        assert_eq!(table.send("restart"), Ok(opening), "{new}");
        assert_eq!(table.session.to_script(), save);
        assert_eq!(table.refusal("undo"), Refusal::NothingToUndo);
    }
}

#[test]
fn restart_takes_no_seed_unless_it_makes_the_first_game() {
    let mut table = Table::after("restart;expect seed 0;restart;expect seed 0;new;expect seed 1");
    table.run("new seed=77;restart;expect seed 77;daily 2027-02-01;new;expect seed 2");
    table.run("onu restart;expect seed 0;new;expect seed 1;toki expect seed 2");
}

#[test]
fn a_daily_puzzle_is_the_level_of_its_weekday_with_the_date_as_its_seed() {
    for (day, level) in (25..).zip("easy easy medium medium hard hard expert".split(' ')) {
        for game in [Toki, Onu] {
            let [daily, new] =
                [format!("daily 2027-01-{day}"), format!("new {level} seed=202701{day}")]
                    .map(|line| Table::after(&format!("front {game};{line}")).session.to_script());
            assert_eq!(daily, new);
        }
    }
}

#[test]
fn a_bare_daily_takes_the_hosts_date() {
    struct Calendar;
    impl Host for Calendar {
        fn today(&mut self) -> Option<Day> {
            Day::new(2027, 1, 31)
        }
    }
    let mut table = Table::after("");
    assert_eq!(table.refusal("daily"), Refusal::NoDate);
    assert_eq!(table.session.execute(&command("! daily"), &mut Calendar), Err(Refusal::NotRefused));
    table.session.execute(&command("onu daily"), &mut Calendar).unwrap();
    table.run("onu expect level expert;onu expect seed 20270131");
}

#[test]
fn a_script_must_name_the_day() {
    let script = Script::new("daily\nonu daily # now\n! daily\n! no_date daily\ndaily 2027-01-31");
    let problems: Vec<_> =
        script.map(|(_, parsed)| parsed.err().map(|error| error.problem())).collect();
    let missing = Some(Problem::MissingArgument(Expected::Date));
    assert_eq!(problems, [missing, missing, missing, missing, None]);
}
