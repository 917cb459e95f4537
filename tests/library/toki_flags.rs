//! Flags, and the sweeps that trust them.

use crate::model::Status;
use crate::model::toki::Rules::{Classic, Sense};
use crate::model::toki::{Action, Event, Game, Mark, Refusal};

use super::machine::Machine;
use super::support::{board, cell, cells, joined, take, turn};

fn flag(game: &mut Game, names: &str) -> Result<Vec<Event>, Refusal> {
    take(game, &Action::Flag(cells(names)))
}

fn unflag(game: &mut Game, names: &str) -> Result<Vec<Event>, Refusal> {
    take(game, &Action::Unflag(cells(names)))
}

/// The steps of a sweep.
fn sweep(game: &mut Game, name: &str) -> Result<String, Refusal> {
    let step = |event| if let Event::Moved { to } = event { Some(to) } else { None };
    Ok(joined(take(game, &Action::Sweep(cell(name)))?.into_iter().filter_map(step)))
}

#[test]
fn flags_go_on_and_off_and_are_listed_in_order() {
    let mut game = board(Sense, "J1", "B2", "start A1");
    let (before, [c3, d4]) = (game.clone(), [cell("C3"), cell("D4")]);
    assert_eq!(
        flag(&mut game, "D4,C3"),
        Ok(vec![Event::Flagged { at: d4 }, Event::Flagged { at: c3 }])
    );
    assert_eq!([joined(game.flags()), joined(game.view().flags())], ["C3,D4"; 2]);
    assert_eq!(game.map(), before.map());
    assert_eq!(
        unflag(&mut game, "C3,D4"),
        Ok(vec![Event::Unflagged { at: c3 }, Event::Unflagged { at: d4 }])
    );
    assert_eq!(game, before);
}

#[test]
fn one_bad_cell_refuses_the_whole_list() {
    let mut game = board(Sense, "J1", "B2", "start A1;reveal;kill");
    flag(&mut game, "C3").unwrap();
    for (name, mark) in [("A1", Mark::Empty), ("J1", Mark::Revealed), ("B2", Mark::Killed)] {
        let refusal = Err(Refusal::NotUnknown(cell(name), mark));
        assert_eq!(flag(&mut game, &format!("D4,{name}")), refusal);
        assert_eq!(unflag(&mut game, &format!("C3,{name}")), refusal);
    }
    assert_eq!(flag(&mut game, "D4,C3"), Err(Refusal::AlreadyFlagged(cell("C3"))));
    assert_eq!(unflag(&mut game, "C3,D4"), Err(Refusal::NotFlagged(cell("D4"))));
    assert_eq!(flag(&mut game, "D4,D4"), Err(Refusal::CellTwice(cell("D4"))));
    assert_eq!(flag(&mut game, ""), Err(Refusal::NoCellNamed));
}

#[test]
fn flags_need_a_sense_game_under_way() {
    for (rules, moves, code) in [
        (Classic, "start A1", "needs_sense"),
        (Sense, "", "not_started"),
        (Sense, "start B2", "game_over"),
    ] {
        let mut game = board(rules, "J1", "B2", moves);
        let refusals = [
            flag(&mut game, "C3").err(),
            unflag(&mut game, "C3").err(),
            sweep(&mut game, "A1").err(),
        ];
        assert_eq!(refusals.map(|refusal| refusal.map(<&str>::from)), [Some(code); 3]);
    }
}

#[test]
fn no_move_crosses_or_lands_on_a_flag() {
    let mut game = board(Sense, "J1", "B1", "start A1");
    flag(&mut game, "A2").unwrap();
    // The last walk would end on the Fokimon first, which the refusal must not betray.
    for line in ["move d", "move ddd", "goto A2", "jump A2", "move sdw"] {
        assert_eq!(turn(&mut game, line), Err(Refusal::Flagged(cell("A2"))), "{line}");
    }
    assert_eq!(
        [game.view().can_reach(cell("A2")), game.view().can_reach(cell("B1"))],
        [false, true]
    );
}

#[test]
fn explore_ignores_a_flag_and_a_known_cell_loses_it() {
    let mut game = board(Sense, "J10", "A3,B3,C1,C2", "start A1");
    flag(&mut game, "B2,J10,J9").unwrap();
    turn(&mut game, "explore").unwrap();
    assert_eq!((game.count(cell("B2")), joined(game.flags()).as_str()), (Some(4), "J9,J10"));
    turn(&mut game, "reveal").unwrap();
    assert_eq!(joined(game.flags()), "J9");
    let mut game = board(Sense, "J10", "C3", "start A1");
    flag(&mut game, "C3").unwrap();
    turn(&mut game, "kill").unwrap();
    assert_eq!(game.flags().count(), 0);
}

#[test]
fn a_sweep_takes_the_nearest_cell_without_a_flag_until_none_is_left() {
    let mut game = board(Sense, "J1", "B3", "start B2");
    flag(&mut game, "B3").unwrap();
    assert_eq!(sweep(&mut game, "B2").unwrap(), "A2,A1,B1,C1,C2,C3,C2,B2,A2,A3");
    assert_eq!(sweep(&mut game, "B2"), Err(Refusal::NothingToSweep(cell("B2"))));
}

#[test]
fn a_sweep_leaves_a_cell_with_no_route_and_takes_a_revealed_one() {
    let mut game = board(Sense, "A1", "A2,B1", "start B2");
    flag(&mut game, "A2,B1").unwrap();
    assert_eq!(sweep(&mut game, "B2").unwrap(), "B3,A3,B3,C3,C2,C1");
    assert_eq!(sweep(&mut game, "B2"), Err(Refusal::NothingToSweep(cell("B2"))));
    let mut game = board(Sense, "A2", "J1", "start A1;reveal");
    assert_eq!((sweep(&mut game, "A1").unwrap().as_str(), game.status()), ("A2", Status::Won));
}

#[test]
fn a_sweep_needs_a_count_with_just_its_flags() {
    let mut game = board(Sense, "J1", "B3", "start B2");
    let mismatch = |flags| Err(Refusal::FlagsMismatch { at: cell("B2"), count: 1, flags });
    assert_eq!(sweep(&mut game, "B3"), Err(Refusal::NotVisited(cell("B3"))));
    assert_eq!(sweep(&mut game, "B2"), mismatch(0));
    flag(&mut game, "B3,A1,J5").unwrap();
    assert_eq!(sweep(&mut game, "B2"), mismatch(2));
}

#[test]
fn a_wrong_flag_makes_a_sweep_lose() {
    let mut game = board(Sense, "J1", "A1", "start B2");
    flag(&mut game, "B3").unwrap();
    assert_eq!((sweep(&mut game, "B2").unwrap().as_str(), game.status()), ("A2,A1", Status::Lost));
}

#[test]
fn a_finished_boards_legend_explains_its_flags_at_every_width() {
    for (game, keys) in [
        ("new sense toki=J10 foki=B2,C3;A1;flag B2;resign", &["XF"][..]),
        ("new sense toki=J10 foki=B2,C3;A1;flag B2 J10;resign", &["XF", "!F"]),
        ("new quest toki=J10 foki=B2,C3;A1;flag B2;kill A2", &["XF"]),
    ] {
        for (width, words) in [
            (80, [" flagged Fokimon", " wrong flag"]),
            (60, [" flagged", " wrong"]),
            (40, ["=flagged", "=wrong"]),
        ] {
            let mut seat = Machine::new().sit();
            seat.repl.set_width(width);
            seat.run(game);
            keys.iter().zip(words).for_each(|(key, words)| _ = seat.sees(&format!("{key}{words}")));
        }
    }
}
