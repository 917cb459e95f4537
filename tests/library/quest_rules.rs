//! The rules of a quest, on boards laid by hand.

use crate::model::Status;
use crate::model::toki::Rules::{Classic, Quest, Sense};
use crate::model::toki::{Cell, Event, Game, Refusal, SpellKind};

use super::support::{Table, board, cell, joined, turn};

/// A wall of Fokimons shuts the start in. C1 lies just over it, and counts 2.
fn walled(moves: &str) -> Game {
    board(Quest, "C1,J10", "A2,B1,B2,I9", &format!("start A1;{moves}"))
}

fn targets(game: &Game, spell: SpellKind) -> String {
    joined(game.view().targets(spell))
}

#[test]
fn the_tokimons_are_in_sight_with_their_counts_before_the_start() {
    let view = board(Quest, "C1,J10", "A2,B1,B2,I9", "").view();
    assert_eq!(view.sightings().collect::<Vec<_>>(), [(cell("C1"), 2), (cell("J10"), 1)]);
    assert_eq!((view.spells(), view.status(), view.is_locked()), (1, Status::Waiting, false));
    assert!(walled("").view().is_locked());
}

#[test]
fn each_spell_has_its_own_targets_and_is_accepted_at_just_those() {
    let game = walled("");
    assert_eq!(targets(&game, SpellKind::Jump), "A3,C1");
    assert_eq!(targets(&game, SpellKind::Kill), "A2,B1");
    assert_eq!(game.view().targets(SpellKind::Reveal).count(), 97);
    for game in [game, walled("flag A3 A2"), walled("jump C1"), walled("jump A3")] {
        for (spell, at) in
            SpellKind::ALL.into_iter().flat_map(|spell| Cell::all().map(move |at| (spell, at)))
        {
            let is_accepted = game.clone().apply(&spell.at(at).into(), drop).is_ok();
            assert_eq!(
                game.view().targets(spell).any(|cell| cell == at),
                is_accepted,
                "{spell} {at}"
            );
        }
    }
}

#[test]
fn a_jump_does_not_wrap_round_the_edge() {
    let game = board(Quest, "J1", "D10,E9,F10", "start E10");
    assert_eq!(targets(&game, SpellKind::Jump), "C10,E8,G10");
}

#[test]
fn a_catch_earns_a_spell() {
    let (mut game, at) = (walled(""), cell("C1"));
    let events = turn(&mut game, "jump C1").unwrap();
    assert_eq!(events, [Event::Jumped { to: at }, Event::Collected { at }, Event::Earned]);
    assert_eq!((game.spells(), game.spells_cast()), (1, 1));
}

#[test]
fn a_kill_steps_onto_its_fokimon_flagged_or_not_and_updates_the_counts() {
    let (mut game, at) = (walled("flag B1"), cell("B1"));
    let events = turn(&mut game, "kill B1").unwrap();
    assert_eq!(
        events[..3],
        [Event::Killed { at }, Event::Moved { to: at }, Event::Opened { at: cell("C1") }]
    );
    assert_eq!(
        (game.position(), game.count(cell("A1")), game.flags().count()),
        (Some(at), Some(2), 0)
    );
}

#[test]
fn a_kill_that_finds_nothing_loses_with_no_lost_event() {
    let mut game = walled("jump C1");
    assert_eq!(turn(&mut game, "kill D1").unwrap(), [Event::Missed { at: cell("D1") }]);
    assert_eq!(
        (game.status(), game.resigned(), game.position()),
        (Status::Lost, false, Some(cell("C1")))
    );
}

#[test]
fn a_revealed_fokimon_acts_as_a_flag_that_only_a_kill_removes() {
    let mut game = board(Quest, "A1,A2,J10", "B1,B3,I9", "start A1;flag B1;reveal B1");
    assert_eq!(
        (game.view().answers().collect::<Vec<_>>(), game.flags().count()),
        (vec![(cell("B1"), true)], 0)
    );
    for (line, refusal) in [
        ("goto B1", Refusal::Exposed(cell("B1"))),
        ("move s", Refusal::Exposed(cell("B1"))),
        ("unflag B1", Refusal::Answered(cell("B1"))),
        ("flag B1", Refusal::Answered(cell("B1"))),
        ("reveal B1", Refusal::OutOfReach(SpellKind::Reveal.at(cell("B1")))),
    ] {
        assert_eq!(turn(&mut game, line), Err(refusal));
    }
    turn(&mut game, "sweep A1").unwrap();
    assert_eq!(game.position(), Some(cell("B2")));
    turn(&mut game, "kill B1").unwrap();
    assert_eq!((game.view().answers().count(), game.position()), (0, Some(cell("B1"))));
}

#[test]
fn ground_opens_on_a_tokimon_round_any_zero_and_where_a_reveal_found_nothing() {
    let visited = |tokimons, moves| joined(board(Quest, tokimons, "B2,J9", moves).view().visited());
    assert_eq!(visited("J10", "start A1"), "A1");
    assert_eq!(visited("A2,A3,J10", "start A1"), "A1,A2,A3");
    assert_eq!(visited("J10", "start A1;reveal A2"), "A1,A2");
    assert_eq!(visited("J10", "start A1;reveal A3"), "A1");
    assert_eq!(visited("J10", "start A1;reveal A3;move d"), "A1,A2,A3");
    let game = board(Quest, "A4,J10", "B2,J9", "start A1;flag A3;move d");
    assert_eq!(
        (game.collected() > 0, game.flags().count(), game.position()),
        (true, 0, Some(cell("A2")))
    );
}

#[test]
fn goto_and_sweep_reach_ground_that_is_not_joined() {
    let mut game = walled("jump C1");
    assert_eq!(turn(&mut game, "goto A1").unwrap(), [Event::Moved { to: cell("A1") }]);
    assert_eq!(turn(&mut game, "goto D2"), Err(Refusal::NoRoute(cell("D2"))));
    assert_eq!(turn(&mut game.clone(), "goto C2").unwrap()[0], Event::Moved { to: cell("C2") });
    turn(&mut game, "flag B1 B2").unwrap();
    turn(&mut game, "sweep C1").unwrap();
    assert!(["C2", "D1", "D2"].iter().all(|name| game.count(cell(name)).is_some()));
}

#[test]
fn a_cast_that_cannot_be_made_is_refused() {
    let out_of_reach = |spell: SpellKind, at| Refusal::OutOfReach(spell.at(cell(at)));
    for (mut game, line, refusal) in [
        (walled(""), "jump B2", out_of_reach(SpellKind::Jump, "B2")),
        (walled(""), "jump A1", out_of_reach(SpellKind::Jump, "A1")),
        (walled(""), "kill B2", out_of_reach(SpellKind::Kill, "B2")),
        (walled(""), "reveal C1", out_of_reach(SpellKind::Reveal, "C1")),
        (walled("flag A3"), "jump A3", Refusal::Flagged(cell("A3"))),
        (walled(""), "kill", Refusal::NeedsTarget(SpellKind::Kill)),
        (walled(""), "spell 2", Refusal::NeedsTarget(SpellKind::Reveal)),
        (walled("reveal E5"), "jump C1", Refusal::NoSpells),
        (
            board(Classic, "J10", "A2", "start A1"),
            "kill A2",
            Refusal::TakesNoTarget(SpellKind::Kill),
        ),
        (
            board(Sense, "J10", "A2", "start A1"),
            "spell 2 A2",
            Refusal::TakesNoTarget(SpellKind::Reveal),
        ),
    ] {
        assert_eq!(turn(&mut game, line), Err(refusal), "{line}");
    }
}

#[test]
fn new_makes_an_easy_quest_unless_told_otherwise_and_repeats_it() {
    let mut table =
        Table::after("new quest;expect level easy;expect rules quest;expect status playing");
    table
        .run("new expert quest cheat;new;expect rules quest;expect level expert;expect cheat true");
    table.run("new hard;expect rules sense;new quest toki=A1 foki=B2;expect status waiting;expect level -");
    table.run(
        "onu;daily quest 2027-01-31;expect rules quest;expect level expert;expect seed 20270131",
    );
    assert_eq!(table.refusal("new quest toki=5").code(), "count_out_of_range");
}
