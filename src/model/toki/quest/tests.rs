use std::collections::HashSet;

use super::fairness::{Walker, is_fair};
use super::generator::{Demands, shortfall};
use super::*;
use crate::model::toki::Depth;

#[test]
fn verdicts_and_proved_casts_agree_with_independent_programs() {
    let rows = include_str!("../../../../tests/data/quests.tsv").lines().skip(1);
    assert_eq!(rows.clone().count(), 80);
    for row in rows {
        let columns: Vec<_> = row.split('\t').collect();
        let cells = |at: usize| columns[at].split(',').flat_map(Cell::named).collect();
        let board = Board { tokimons: cells(1), fokimons: cells(2) };
        let quest = Quest { board, start: Cell::named(columns[0]).unwrap() };
        let verdict = |depth| if is_fair(&quest, depth) { "fair" } else { "unfair" };
        let lock = Walker::setting_out(&quest, Depth::TwoCounts).knowledge;
        let casts: Vec<_> = lock.proved_casts().map(|(cast, _)| cast.to_string()).collect();
        let casts = if casts.is_empty() { "-".to_owned() } else { casts.join(",") };
        assert_eq!(
            [verdict(Depth::OneCount), verdict(Depth::TwoCounts), &casts],
            columns[3..],
            "{row}"
        );
    }
}

fn book(level: Level) -> impl Iterator<Item = Quest> {
    (0..BOARDS_A_LEVEL as Seed).map(move |seed| Quest::of(level, seed))
}

#[test]
fn every_board_of_the_book_has_its_grade() {
    for level in Level::ALL {
        for (number, quest @ Quest { board, start }) in book(level).enumerate() {
            let Board { tokimons, fokimons } = board;
            assert_eq!((tokimons.len(), fokimons.len()), creatures(level));
            assert!((tokimons & fokimons).is_empty());
            assert!((CellSet::of(start).surrounded() & (tokimons | fokimons)).is_empty());
            assert_eq!(shortfall(&quest, &Demands::of(level), usize::MAX), 0, "{level} {number}");
        }
    }
}

#[test]
fn a_board_of_one_level_does_not_pass_for_another() {
    let as_level = |level, tokimons| Demands { tokimons, ..Demands::of(level) };
    let passes = |boards, demands: Demands| {
        book(boards).take(100).filter(|quest| shortfall(quest, &demands, usize::MAX) == 0).count()
    };
    assert_eq!(passes(Level::Easy, as_level(Level::Medium, 3)), 0);
    assert_eq!(passes(Level::Medium, as_level(Level::Easy, 3)), 0);
    assert!(passes(Level::Medium, as_level(Level::Expert, 3)) < 10);
}

#[test]
fn a_board_falls_short_once_for_having_no_decoy_and_again_if_the_nearest_casts_win_it() {
    let demands = Demands { least_decoys: 1, ..Demands::of(Level::Easy) };
    let shortfalls = book(Level::Easy).take(100).map(|it| shortfall(&it, &demands, usize::MAX));
    assert_eq!(shortfalls.max(), Some(8));
}

#[test]
fn no_board_stands_twice_in_the_book_however_it_is_turned() {
    let seeds = 0..8 * BOARDS_A_LEVEL as Seed;
    let all = Level::ALL
        .into_iter()
        .flat_map(|level| seeds.clone().map(move |seed| Quest::of(level, seed)));
    assert_eq!(
        all.map(|quest| quest.board.fokimons).collect::<HashSet<_>>().len(),
        4 * seeds.len()
    );
}

#[test]
fn a_seed_turns_its_board_in_one_of_eight_ways() {
    let start = |way: Seed| Quest::of(Level::Easy, way * 1200).start.name();
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6, 7, 8].map(start),
        ["A5", "A6", "J5", "J6", "E1", "F1", "E10", "F10", "A5"]
    );
    for level in Level::ALL {
        assert!(
            (1200..)
                .step_by(1207)
                .take(200)
                .all(|seed| is_fair(&Quest::of(level, seed), Depth::TwoCounts))
        );
    }
}

#[test]
fn the_book_is_frozen() {
    let fingerprint = include_bytes!("book.bin")
        .iter()
        .fold(0_u64, |sum, &byte| sum.wrapping_mul(257).wrapping_add(byte.into()));
    assert_eq!(fingerprint, 16_947_771_495_870_207_578);
}

#[test]
fn the_generator_still_makes_the_book() {
    let book = include_bytes!("book.bin").as_chunks::<RECORD_BYTES>().0;
    for place in [0, 1, 4796, 4797] {
        assert_eq!(generator::record(place, 0), book[place], "{place}");
    }
}
