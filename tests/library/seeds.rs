//! What fixed seeds give. Stored games depend on every value here: if one of
//! these tests fails, mend the code and not the test.

use tokimon::model::onu;
use tokimon::model::toki::{Event, Game, Rules, Setup};

use crate::support::{cell, joined, position, turn};

fn started(rules: Rules, tokimons: usize, fokimons: usize, seed: u32, start: &str) -> Game {
    let mut game =
        Game::new(&Setup::random(rules, tokimons, fokimons).unwrap().with_cheat(true), seed);
    turn(&mut game, &format!("start {start}")).unwrap();
    game
}

#[test]
fn classic_boards() {
    for (seed, tokimons, fokimons) in [
        (0, "A2,A9,B2,B3,B6,B8,D2,D6,I6,I7", "A5,D3,D8,D9,F2"),
        (7, "B2,B7,B10,C4,D5,E8,F5,H4,H6,J9", "A6,B9,E5,H3,J7"),
        (u32::MAX, "A4,B4,C10,D3,E6,F9,G9,H10,I1,J10", "C5,C9,D10,G3,J1"),
    ] {
        let board = *started(Rules::Classic, 10, 5, seed, "A1").board().unwrap();
        assert_eq!([joined(board.tokimons()), joined(board.fokimons())], [tokimons, fokimons]);
    }
}

#[test]
fn sense_boards() {
    let board = *started(Rules::Sense, 10, 15, 0, "E5").board().unwrap();
    assert_eq!(joined(board.tokimons()), "A8,B8,B9,C6,E1,E3,E8,E10,F6,G8");
    assert_eq!(joined(board.fokimons()), "A2,A5,A6,A7,B3,B6,B7,B10,C1,C10,D3,D8,D9,F7,I8");
    // The rule of proof turns down 118 boards before this one.
    let board = *started(Rules::Sense, 50, 25, 1, "J10").board().unwrap();
    assert_eq!(
        joined(board.fokimons()),
        "A2,A4,A6,A10,B4,B8,C1,C4,C9,D4,D9,E1,E6,F4,F5,F6,F10,G2,G5,G10,H4,I1,I7,J4,J7"
    );
}

#[test]
fn many_sense_boards_by_their_checksum() {
    let checksum: usize = (0..200)
        .flat_map(|seed| started(Rules::Sense, 10, 20, seed, "C4").board().unwrap().fokimons())
        .map(|cell| cell.row() * 10 + cell.column())
        .sum();
    assert_eq!(checksum, 208_262);
}

#[test]
fn spells() {
    let mut game = started(Rules::Classic, 10, 5, 7, "A1");
    assert_eq!(turn(&mut game, "reveal"), Ok(vec![Event::Revealed { at: cell("B2") }]));
    assert_eq!(turn(&mut game, "kill"), Ok(vec![Event::Killed { at: cell("A6") }]));
    assert_eq!(turn(&mut game, "reveal"), Ok(vec![Event::Revealed { at: cell("B10") }]));
}

#[test]
fn deals() {
    for (seed, top, hand, deck) in [
        (0, "Y2", "Y4,R2,R4,B2,Y1", "G4,G3,R+2,Y+2,B4,R3,B3,B1,B+2,Y3,R1,G1,G2,G+2"),
        // The shuffle puts B+2 first, so it goes to the hand.
        (6, "B4", "B+2,Y+2,Y1,G2,B3", "Y2,G3,R3,G4,G1,B1,B2,R1,G+2,R2,R+2,R4,Y4,Y3"),
        (u32::MAX, "B3", "Y2,G4,R2,Y+2,Y3", "B+2,Y1,B2,G3,R+2,G2,G+2,G1,B4,Y4,R4,B1,R1,R3"),
    ] {
        let play_out = |mut game: onu::Game| {
            let mut events = Vec::new();
            let opening = format!("{} {}", game.top(), joined(game.hand()));
            while let Some(card) = { game.playable().last() } {
                game.play(onu::Pick::Card(card), |event| events.push(event)).unwrap();
            }
            (opening, events)
        };
        assert_eq!(play_out(onu::Game::deal(seed, drop)), play_out(position(top, hand, deck)));
    }
}
