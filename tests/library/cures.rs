//! What a player is told about bad input: its cause, and then its cure.

use crate::repl::{Options, Repl, Source};
use crate::session::{Flags, Sealed};

/// The message for the last of `lines`, which `;` separates.
fn message(lines: &str) -> String {
    let mut repl = Repl::new(Flags::default(), 0, Options::new(Source::Pipe));
    let mut responses: Vec<_> =
        lines.split(';').map(|line| repl.submit(line, &mut Sealed)).collect();
    responses.pop().unwrap().fault().expect(lines).message.clone()
}

#[test]
fn a_sweep_says_which_flags_to_mend() {
    for (moves, told) in [
        ("sweep A1", "A1 counts 1, but it has no flag round it. First `flag` 1 of A2, B1 and B2."),
        ("d;a;s;sweep A1", "A1 counts 1, but it has no flag round it. First `flag B2`."),
        (
            "flag A2 B2 J1;sweep A1",
            "A1 counts 1, but it has 2 flags round it. First `unflag` 1 of A2 and B2.",
        ),
        ("jump E5;flag E6;sweep E5", "E5 counts 0, but it has 1 flag round it. First `unflag E6`."),
    ] {
        assert_eq!(message(&format!("new sense toki=J10 foki=B2;A1;{moves}")), told);
    }
}

#[test]
fn a_sweep_with_nowhere_to_go_says_why() {
    assert_eq!(
        message("new sense toki=J10 foki=B2;A1;flag B2;sweep A1;sweep A1"),
        "there is nowhere to go round A1. Each cell is visited or flagged. Try another count, or `hint`."
    );
    assert_eq!(
        message("new sense toki=J10 foki=A2,B1;A1;flag A2 B1;sweep A1"),
        "there is nowhere to go round A1. You walk by sides, and B2 touches A1 only at a corner. \
         Reach a cell beside it first, or use `spell jump B2`."
    );
}

#[test]
fn a_bad_line_is_told_what_would_do() {
    for (line, cure) in [
        ("daily 2027-02-30", "The days of that month run from 01 to 28."),
        ("daily 2028-02-30", "The days of that month run from 01 to 29."),
        ("daily 2027-13-01", "The months run from 01 to 12."),
        ("daily 2027-1-3", "Write it as in 2027-01-31, or leave it out for today."),
        ("daily today", "Write it as in 2027-01-31, or leave it out for today."),
        ("daily ONU", "Here, write `onu daily`."),
        ("onu daily", "Name the day, as in `onu daily 2027-01-31`."),
        ("new daily", "`daily` is a command of its own, with no `new` before it."),
        ("new hard foki=9", "Leave out the level or this option."),
        ("new hrad", "Did you mean `hard`?"),
        ("new easy;resign;review", "Tokimon's is `toki review`."),
        ("new easy;onu review", "Play on, or give up with `onu resign`."),
        ("onu new;resign;toki review", "begins such a game. For ONU, type `onu review`."),
        ("easy", "Here, write `new easy`."),
        ("onu easy", "Here, write `onu new easy`."),
        ("onu retry", "`onu new` begins another game, and `onu restart` this one again."),
        ("give up", "`resign` gives the game up."),
        ("mark C3", "`flag C3` marks a cell, and `sweep C4` visits all round a count."),
        ("new sense;A1;flag A1", "Name only unknown cells."),
        ("new sense;A1;unflag J10", "Name only flagged cells, or give it one with `flag J10`."),
        ("new sense;A1;flag A2;d", "If you think it safe after all, `unflag A2` first."),
        ("expect A11 visited", "`A11` is not a cell. Choices: A1 to J10."),
        ("expect level none", "Choices: easy, medium, hard, expert, or - for none."),
        ("! off_gird w", "Did you mean `off_grid`?"),
        ("! bogus w", "Write `! move w`, or with a refusal's code, `! off_grid move w`."),
        ("! bogus move w", "Leave the code out, or see it by running the line with --json."),
        ("! wrong_game w", "That is the code of a syntax error, and a `!` expects only refusals."),
    ] {
        let message = message(line);
        assert!(message.ends_with(cure), "{line}: {message}");
    }
}

#[test]
fn only_a_cell_without_a_count_is_told_that_it_has_none() {
    let is_told = |expect| {
        message(&format!("new sense toki=J10 foki=B2;A1;{expect}"))
            .ends_with("Only a visited cell has a count, and only under sense rules.")
    };
    let lines = ["expect A2 1", "expect A1 2", "expect A2 visited"];
    assert_eq!(lines.map(is_told), [true, false, false]);
}

#[test]
fn a_player_who_is_cut_off_by_a_jump_is_sent_back() {
    let mut seat = super::machine::Machine::new().sit();
    seat.run("new hard seed=1135126429");
    let safe_step = super::seat::best_move(seat.repl.session()).unwrap();
    seat.run("reveal;reveal;jump B1").send(&safe_step).sees("Your jump cut you off").sees("`undo`");
    seat.run("hint").sees("Try `undo`. Your jump cut you off").lacks("%");
    seat.run("f A1;hint").sees("Try `undo 2`.").run("undo 2;hint").lacks("guess").lacks("undo");
}
