//! What fixed seeds give. Stored games depend on every value here: if one of
//! these tests fails, fix the code and not the test. Hidden deals are pinned
//! in `src/model/onu/layout.rs`, where their decks can be read.

use crate::model::toki::{Event, Game, Rules, Setup};
use crate::model::{Level, onu};

use super::support::{cell, joined, level_setup, turn};

fn started(rules: Rules, tokimons: usize, fokimons: usize, seed: u32, start: &str) -> Game {
    let mut game =
        Game::new(&Setup::random(rules, tokimons, fokimons).unwrap().with_cheat(true), seed);
    turn(&mut game, &format!("start {start}")).unwrap();
    game
}

/// The start, the Tokimons and the Fokimons.
fn layout(game: &Game) -> String {
    let (start, board) = (game.position().unwrap(), game.board().unwrap());
    format!("{start} {} {}", joined(board.tokimons()), joined(board.fokimons()))
}

fn toki_level(level: Level, seed: u32) -> String {
    layout(&Game::new(&level_setup(level).with_cheat(true), seed))
}

/// The top card, the hand and the deck.
fn onu_level(level: Level, seed: u32) -> String {
    let game = onu::Game::deal_level(level, seed, drop);
    format!("{} {} {}", game.top(), joined(game.hand()), joined(game.order().unwrap()))
}

/// A number that depends on every byte of `texts` and on its place.
fn fingerprint(texts: impl Iterator<Item = String>) -> u32 {
    let bytes = texts.flat_map(String::into_bytes);
    bytes.fold(0, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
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
fn many_boards_by_their_fingerprints() {
    let boards = |rules| (0..200).map(move |seed| layout(&started(rules, 10, 20, seed, "C4")));
    assert_eq!(
        [Rules::Classic, Rules::Sense].map(|rules| fingerprint(boards(rules))),
        [792_163_529, 1_066_983_356]
    );
}

#[test]
fn spells() {
    let mut game = started(Rules::Classic, 10, 5, 7, "A1");
    assert_eq!(turn(&mut game, "reveal"), Ok(vec![Event::Revealed { at: cell("B2") }]));
    assert_eq!(turn(&mut game, "kill"), Ok(vec![Event::Killed { at: cell("A6") }]));
    assert_eq!(turn(&mut game, "reveal"), Ok(vec![Event::Revealed { at: cell("B10") }]));
}

#[test]
fn tokimon_levels() {
    assert_eq!(
        Level::ALL.map(|level| toki_level(level, 7)),
        [
            "F2 A5,A8,A9,B7,D1,D3,E9,F8,H10,I4 B3,B5,B8,C8,E5,E7,F4,F7,G10,I2,I6,J2",
            "C8 A1,A8,A9,C2,C5,D6,E2,F5,G7,H9 A6,A7,B4,D4,D5,D10,E6,E9,G10,H3,H4,H7,J2,J4,J5",
            "C9 C4,C5,D2,E6,E9,G5,I2,I8,J1,J8 A4,A7,A8,A9,B7,C3,D4,D5,E5,F8,F10,G4,G7,H6,I10,J2,J4,J10",
            "F2 B10,C6,C8,D3,D9,E2,G3,G6,G7,I9 A3,B5,B8,B9,C5,D1,D2,D5,D6,D8,D10,E7,F4,F6,G8,H3,H4,H5,I5,I6"
        ]
    );
}

#[test]
fn onu_levels() {
    assert_eq!(
        Level::ALL.map(|level| onu_level(level, 7)),
        [
            "B2 R+2,R1,G4,B3,B1 Y1,Y4,G+2,G2,R4,B4,G1,R2,Y3,Y2,R3,B+2,Y+2,G3",
            "R2 R+2,B+2,B1,G+2,B2 G2,Y1,R1,Y+2,Y3,B3,G3,B4,Y2,G1,R3,R4,G4,Y4",
            "Y4 B+2,R2,B3,R4,Y+2 G3,Y1,B2,B1,R+2,B4,Y3,G+2,R1,G2,G4,R3,G1,Y2",
            "B4 Y+2,G4,B1,R3,R1 G+2,B3,Y1,R4,G1,R+2,R2,Y3,G3,Y4,Y2,B+2,G2,B2"
        ]
    );
}

#[test]
fn many_levels_by_their_fingerprints() {
    let of = |puzzle: fn(Level, u32) -> String| {
        Level::ALL
            .map(|level| fingerprint((20_270_101..20_270_151).map(|seed| puzzle(level, seed))))
    };
    assert_eq!(of(toki_level), [4_175_267_896, 1_526_371_799, 154_692_548, 693_306_826]);
    assert_eq!(of(onu_level), [2_817_921_714, 3_028_595_100, 2_904_166_564, 3_775_092_018]);
}

/// tests/saves/format-2/lock.tks pins how a seed picks from it.
#[test]
fn the_book_of_locks() {
    assert_eq!(crc32fast::hash(include_bytes!("../../src/model/toki/lock/book.bin")), 0x569b_7f77);
}
