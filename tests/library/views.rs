//! What a bot outside the crate can read from a view.

use crate::model::Status;
use crate::model::toki::Rules::{Classic, Sense};
use crate::model::toki::{Action, Cell};

use super::support::{board, card, cell, joined, position};

#[test]
fn a_tokimon_view_tells_all_that_play_has_shown() {
    let view = board(Sense, "A2,J9", "B3", "start A1;move d;reveal").view();
    assert_eq!((view.rules(), view.status(), view.laid_by_hand()), (Sense, Status::Playing, true));
    assert_eq!(view.position(), Some(cell("A2")));
    assert_eq!((view.spells(), view.remaining(), view.living_fokimons()), (2, 1, 1));
    assert_eq!([joined(view.visited()), joined(view.revealed())], ["A1,A2", "J9"]);
    assert_eq!(view.clues().collect::<Vec<_>>(), [(cell("A1"), 0), (cell("A2"), 1)]);
    assert_eq!((view.unknown().count(), view.unknown().next()), (97, Some(cell("A3"))));
    assert_eq!(joined(board(Sense, "J9", "B3", "start A1;kill").view().killed()), "B3");
}

#[test]
fn a_cell_is_in_reach_exactly_when_goto_accepts_it() {
    for moves in ["", "start A1;move dds;reveal;kill;jump C5", "start A1;move s"] {
        let game = board(Classic, "C3,J10", "B1", moves);
        for cell in Cell::all() {
            let accepted = game.clone().apply(&Action::Goto(cell), drop).is_ok();
            assert_eq!(game.view().can_reach(cell), accepted, "{cell} after `{moves}`");
        }
    }
}

#[test]
fn a_cell_has_eight_neighbours_or_fewer() {
    assert_eq!(joined(cell("B2").neighbours()), "A1,A2,A3,B1,B3,C1,C2,C3");
    assert_eq!(joined(cell("J10").neighbours()), "I9,I10,J9");
}

#[test]
fn an_onu_view_tells_the_cards_but_not_their_order() {
    let view = *position("R1", "B3,R2,Y1", "G4,G1").view();
    assert_eq!(view, *position("R1", "Y1,R2,B3", "G1,G4").view());
    assert_eq!((view.status(), view.top()), (Status::Playing, card("R1")));
    assert_eq!([joined(view.hand()), joined(view.deck())], ["Y1,R2,B3", "G1,G4"]);
    assert_eq!(joined(view.playable()), "Y1,R2");
}
