use super::*;
use crate::model::toki::setup::level_fokimons;

#[test]
fn grades_agree_with_an_independent_program() {
    let rows: Vec<_> = include_str!("../../../../tests/data/toki-levels.tsv").lines().collect();
    assert_eq!(rows.len(), 64);
    for row in rows {
        let columns: Vec<_> = row.split('\t').collect();
        let cells = |at: usize| columns[at].split(',').flat_map(Cell::named).collect();
        let board = Board { tokimons: cells(1), fokimons: cells(2) };
        let grade = grade(&board, Cell::named(columns[0]).unwrap());
        let level = Level::ALL
            .into_iter()
            .find(|&level| level_fokimons(level) == board.fokimons.len())
            .filter(|&level| grade.suits(level));
        let Grade { solved, singles, pairs, chains, .. } = grade;
        let outcome = if solved { "solved" } else { "stuck" };
        let level = level.map_or("-", Into::into);
        let found = format!("{outcome} {singles} {pairs} {chains} {level}");
        assert_eq!(found, columns[3..].join(" "), "{row}");
    }
}

#[test]
fn each_level_takes_its_documented_share_of_candidates() {
    for (level, per_thousand) in Level::ALL.into_iter().zip([90, 120, 22, 3]) {
        // Enough candidates for about 300 to pass.
        let mut random = Random::for_game(1);
        let candidates = (0..300_000 / per_thousand)
            .map(|_| Board::with_start(10, level_fokimons(level), &mut random));
        let passed = candidates.filter(|(board, start)| grade(board, *start).suits(level)).count();
        assert!((240..360).contains(&passed), "{level}: {passed}");
    }
}
