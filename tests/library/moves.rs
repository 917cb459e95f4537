//! Flags, sweeps and resigning as moves of a session, and what a level opens within a move.

use crate::language::Refusal;
use crate::model::GameKind::{Onu, Toki};
use crate::model::toki::{self, Cell, Direction};
use crate::session::Event;
use serde_json::{Value, json};

use super::support::{Table, joined};

fn events(table: &mut Table, line: &str) -> Value {
    serde_json::to_value(table.send(line).unwrap().events()).unwrap()
}

#[test]
fn each_is_one_move_for_undo_and_redo() {
    let mut table = Table::after("new sense toki=J10 foki=B2;A1");
    for (moves, line) in (2..).zip(["flag B2 C3 D4", "unflag C3 D4", "sweep A1", "resign"]) {
        let before = table.session.toki().cloned();
        table.run(line);
        let after = table.session.toki().cloned();
        assert_ne!(before, after);
        table.run("undo");
        assert_eq!(table.session.toki(), before.as_ref());
        table.run("redo");
        assert_eq!((table.session.toki(), table.session.moves(Toki)), (after.as_ref(), moves));
    }
}

#[test]
fn their_events_name_each_cell() {
    let mut table = Table::after("new sense toki=J10 foki=B2;A1");
    let flagged = json!([{"type": "flagged", "at": "D4"}, {"type": "flagged", "at": "C3"}]);
    assert_eq!(events(&mut table, "flag D4 C3"), flagged);
    assert_eq!(events(&mut table, "unflag D4"), json!([{"type": "unflagged", "at": "D4"}]));
}

#[test]
fn resigning_loses_only_a_game_under_way_and_has_one_event() {
    assert_eq!(Table::after("new sense").refusal("resign").code(), "not_started");
    for scene in ["new toki=J10 foki=B2;A1", "new easy", "onu", "onu new easy"] {
        let mut table = Table::after(scene);
        assert_eq!(events(&mut table, "resign"), json!([{"type": "resigned"}]));
        table.run(
            "expect status lost;! game_over resign;! game_over hint;undo;expect status playing",
        );
    }
    Table::after("new toki=A1 foki=B2;A1;! game_over resign;expect status won");
}

#[test]
fn a_hint_is_counted_but_is_no_move() {
    let mut table = Table::after("new easy;reveal;undo");
    let game = table.session.toki().cloned();
    table.run("hint;hint;onu hint");
    assert_eq!(table.refusal("! hint"), Refusal::NotRefused);
    assert_eq!((table.session.toki(), table.session.moves(Toki)), (game.as_ref(), 1));
    assert_eq!([Toki, Onu].map(|kind| table.session.hints(kind)), [1, 1]);
    table.run("redo;restart");
    assert_eq!([Toki, Onu].map(|kind| table.session.hints(kind)), [0, 1]);
}

#[test]
fn the_hints_on_one_position_count_as_one_whatever_the_flags() {
    for (lines, hints) in [
        ("hint;hint;hint", 1),
        ("hint;flag A1;hint;unflag A1;hint", 1),
        ("hint;goto B5;undo;hint", 1),
        ("hint;goto B5;hint", 2),
        ("hint;kill;hint", 2),
    ] {
        let table = Table::after(&format!("new easy seed=1;{lines}"));
        assert_eq!(table.session.hints(Toki), hints, "{lines}");
    }
}

/// Walks and sweeps that `game`, in cheat mode, should live through.
fn long_moves(game: &toki::Game) -> Vec<String> {
    let is_fokimon = |cell| game.board().unwrap().fokimons().any(|fokimon| fokimon == cell);
    let walks = Direction::ALL.into_iter().filter_map(|way| {
        let path = std::iter::successors(game.position(), |cell| cell.step(way));
        let steps = path.skip(1).take_while(|&cell| !is_fokimon(cell)).count();
        (steps > 1).then(|| format!("move {}", way.key().to_string().repeat(steps)))
    });
    walks.chain(Cell::all().map(|cell| format!("sweep {cell}"))).collect()
}

#[test]
fn a_level_opens_after_each_step_of_a_walk_or_a_sweep() {
    let mut openings_on_the_way = [0, 0];
    for seed in 0..100 {
        let mut table = Table::after(&format!("new medium cheat seed={seed}"));
        let fokimons = joined(table.session.toki().unwrap().board().unwrap().fokimons());
        table.run(&format!("flag {fokimons}"));
        for line in long_moves(table.session.toki().unwrap()) {
            let mut stepwise = Table { session: table.session.clone(), host: Default::default() };
            let Ok(reply) = table.send(&line) else { continue };
            let mut told = Vec::new();
            for event in reply.events() {
                if let Event::Toki(toki::Event::Moved { to }) = event {
                    let has_opened =
                        |event: &Event| matches!(event, Event::Toki(toki::Event::Opened { .. }));
                    openings_on_the_way[usize::from(line.starts_with("sweep"))] +=
                        usize::from(told.last().is_some_and(has_opened));
                    told.extend(stepwise.send(&format!("goto {to}")).unwrap().events());
                }
            }
            assert_eq!(
                (reply.events(), table.session.toki()),
                (&told[..], stepwise.session.toki())
            );
            table.run("! explore");
        }
    }
    assert!(openings_on_the_way.iter().all(|&count| count > 3), "{openings_on_the_way:?}");
}
