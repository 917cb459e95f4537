//! The frozen routes of `goto` and `explore`.

use crate::model::Status;
use crate::model::toki::Rules::{Classic, Sense};
use crate::model::toki::{Event, Game, Obstacle, Refusal};

use super::support::{board, cell, joined, turn};

fn steps(game: &mut Game, line: &str) -> String {
    let events = turn(game, line).unwrap().into_iter();
    joined(events.filter_map(|event| if let Event::Moved { to } = event { Some(to) } else { None }))
}

#[test]
fn goto_prefers_up_then_left_then_down_then_right() {
    let mut game = board(Classic, "J1", "J2", "start A1;move ddsaasdd");
    assert_eq!(steps(&mut game, "goto A1"), "B3,A3,A2,A1");
    assert_eq!(steps(&mut game, "goto C3"), "B1,C1,C2,C3");
    turn(&mut game, "goto A3").unwrap();
    assert_eq!(steps(&mut game, "goto C1"), "A2,A1,B1,C1");
}

#[test]
fn goto_goes_round_unknown_cells_and_may_end_on_one() {
    let mut game = board(Classic, "J1", "J2", "start A1;move ssddww");
    assert_eq!(steps(&mut game, "goto A1"), "B3,C3,C2,C1,B1,A1");
    assert_eq!(turn(&mut game, "goto A1"), Err(Refusal::AlreadyThere(cell("A1"))));
    assert_eq!(turn(&mut game, "goto D4"), Err(Refusal::NoRoute(cell("D4"))));
    assert_eq!(steps(&mut game, "goto D2"), "B1,C1,C2,D2");
}

#[test]
fn goto_crosses_revealed_and_killed_cells_but_no_gap() {
    let mut game = board(Classic, "A1,A3", "A2", "start A1;reveal;kill");
    assert_eq!(steps(&mut game, "goto A4"), "A2,A3");
    assert_eq!(game.status(), Status::Won);
    let mut game = board(Classic, "J1", "J2", "start A1;jump A3");
    assert_eq!(turn(&mut game, "goto A1"), Err(Refusal::NoRoute(cell("A1"))));
}

#[test]
fn explore_takes_the_nearest_cell_and_then_the_first_in_reading_order() {
    let mut game = board(Sense, "J10", "A4,B4,C4,D1,D2,D3", "start A1");
    assert_eq!(steps(&mut game, "explore"), "A2,A3,B3,B2,B1,C1,C2,C3");
    assert_eq!(turn(&mut game, "explore"), Err(Refusal::NothingToExplore));
}

#[test]
fn explore_stops_at_a_win_and_needs_sense() {
    let mut game = board(Sense, "A3", "J10", "start A1");
    assert_eq!(steps(&mut game, "explore"), "A2,A3");
    assert_eq!(
        turn(&mut board(Classic, "A3", "J10", "start A1"), "explore"),
        Err(Refusal::NeedsSense)
    );
}

#[test]
fn a_corner_gives_no_route_and_can_be_named() {
    let mut game = board(Sense, "J1", "J2", "start A1;move d");
    assert_eq!(turn(&mut game, "goto B3"), Err(Refusal::NoRoute(cell("B3"))));
    let obstacles = ["B3", "B2", "C3"].map(|name| game.obstacle_to(cell(name)));
    assert_eq!(obstacles, [Some(Obstacle::Corner(cell("A2"))), None, Some(Obstacle::Distance)]);
}
