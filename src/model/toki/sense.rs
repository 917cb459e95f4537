//! The sense rules: the classic game with counts, on boards that need no guess.
//!
//! A board's grade decides which board a level's seed gives, and saves replay the order in
//! which a level opens. So neither may ever change.

use super::moves::Turn;
use super::rules::{Quantity, RuleSet};
use super::{Board, Cell, CellSet, Depth, Game, Grade, Impasse, Prover, Work, classic};
use crate::model::{Level, Random};

pub(super) const RULES: RuleSet = RuleSet {
    has_counts: true,
    tokimons: Quantity { allowed: 5..=50, usual: 10 },
    fokimons: Quantity { allowed: 5..=25, usual: 15 },
    level_creatures: |level| Some(creatures(level)),
    lay,
    open,
    grade: |game, start| Some(grade(&game.board, start)),
    ..classic::RULES
};

/// How many Tokimons and how many Fokimons a board of `level` has.
fn creatures(level: Level) -> (usize, usize) {
    match level {
        Level::Easy => (10, 12),
        Level::Medium => (10, 15),
        Level::Hard => (10, 18),
        Level::Expert => (10, 20),
    }
}

/// A board that is no level waits for [`lay_round`].
fn lay(game: &mut Game) -> Option<Cell> {
    let (board, start) = puzzle(game.level()?, &mut game.random);
    game.board = board;
    Some(start)
}

/// Lays the first random board that can be won from `start` without a guess.
pub(super) fn lay_round(game: &mut Game, start: Cell) {
    let (tokimons, fokimons) = (game.tokimons.into(), game.fokimons.into());
    loop {
        game.board = Board::scatter(tokimons, fokimons, start.ring().with(start), &mut game.random);
        let mut prover = Prover::knowing(Depth::TwoCounts, CellSet::EMPTY, CellSet::EMPTY);
        if (game.board.tokimons - game.board.walk(CellSet::of(start), &mut prover)).is_empty() {
            return;
        }
    }
}

/// Visits all that `explore` would from `here`, and leaves the player there.
fn open(turn: &mut Turn, mut here: Cell) {
    while let Some(path) = turn.game.route_to_explore(here) {
        for at in path {
            here = at;
            turn.open(at);
        }
    }
}

/// The rounds of reasoning that it took to play a board, without spells or the total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Rounds {
    /// Where they ran out, unless they won.
    impasse: Option<Impasse>,
    /// How many Tokimons the first walk collected.
    free_tokimons: usize,
    singles: usize,
    pairs: usize,
    chains: usize,
}

/// The first candidate, a board and its starting cell, that has the grade of `level`.
fn puzzle(level: Level, random: &mut Random) -> (Board, Cell) {
    loop {
        let (board, start) = candidate(level, random);
        if rounds(&board, start).suits(level) {
            return (board, start);
        }
    }
}

/// A random starting cell, and then a random board that is clear around it.
fn candidate(level: Level, random: &mut Random) -> (Board, Cell) {
    let ((tokimons, fokimons), start) = (creatures(level), Cell::random(random));
    (Board::scatter(tokimons, fokimons, start.ring().with(start), random), start)
}

impl Rounds {
    fn suits(self, level: Level) -> bool {
        let has_the_rounds = match level {
            Level::Easy => self.pairs == 0 && self.chains == 0,
            Level::Medium => matches!(self.pairs, 1 | 2) && self.chains == 0,
            Level::Hard => self.pairs >= 4 && self.chains == 0,
            Level::Expert => self.pairs >= 3 && self.chains >= 1,
        };
        self.impasse.is_none() && has_the_rounds && self.singles >= 4 && self.free_tokimons <= 3
    }
}

fn grade(board: &Board, start: Cell) -> Grade {
    let rounds @ Rounds { impasse, free_tokimons, singles, pairs, chains } = rounds(board, start);
    let level = Level::ALL.into_iter().find(|&level| rounds.suits(level));
    Grade { level, impasse, work: Work::Sense { singles, pairs, chains, free_tokimons } }
}

fn rounds(board: &Board, start: Cell) -> Rounds {
    let visited = CellSet::of(start);
    let mut player = Player { board, visited, safe: visited, fokimons: CellSet::EMPTY };
    player.walk();
    let free_tokimons = (board.tokimons & player.visited).len();
    let mut rounds = Rounds { free_tokimons, ..Rounds::default() };
    while !(board.tokimons - player.visited).is_empty() {
        if player.single_round() {
            rounds.singles += 1;
        } else if player.pair_round() {
            rounds.pairs += 1;
        } else if player.chain_round() {
            rounds.chains += 1;
        } else {
            let impasse = Impasse::of(player.visited, player.fokimons, CellSet::ALL);
            return Rounds { impasse: Some(impasse), ..rounds };
        }
        player.walk();
    }
    rounds
}

/// A player who reads only the counts of visited cells, and what they have proved.
#[derive(Clone, Copy)]
struct Player<'a> {
    board: &'a Board,
    visited: CellSet,
    safe: CellSet,
    fokimons: CellSet,
}

impl Player<'_> {
    /// Visits every safe cell that steps can reach. The cells around a 0 are safe.
    fn walk(&mut self) {
        loop {
            self.safe = self.safe | self.board.round_zeros(self.visited);
            let wider = self.visited.grown() & self.safe;
            if wider == self.visited {
                return;
            }
            self.visited = wider;
        }
    }

    /// Whether single counts prove a cell safe.
    fn single_round(&mut self) -> bool {
        let before = self.safe;
        self.follow(self.open_counts()).is_some() && self.safe != before
    }

    /// Whether any two counts prove anything.
    fn pair_round(&mut self) -> bool {
        let before = self.undecided();
        let counts: Vec<_> = self.open_counts().iter().filter_map(|cell| self.read(cell)).collect();
        for &(ours, we_hide) in &counts {
            for &(theirs, they_hide) in &counts {
                if !(ours & theirs).is_empty() && we_hide == they_hide + (ours - theirs).len() {
                    self.learn(theirs - ours, ours - theirs);
                }
            }
        }
        self.undecided() != before
    }

    /// Whether supposing any one cell safe, or a Fokimon, leads to a count that cannot be met.
    fn chain_round(&mut self) -> bool {
        let before = *self;
        let is_absurd = |safe: CellSet, fokimons: CellSet| {
            let mut supposing = before;
            supposing.learn(safe, fokimons);
            supposing.follow(before.counts_touching(safe | fokimons)).is_none()
        };
        for cell in (before.visited.surrounded() & before.undecided()).iter().map(CellSet::of) {
            if is_absurd(cell, CellSet::EMPTY) {
                self.learn(CellSet::EMPTY, cell);
            } else if is_absurd(CellSet::EMPTY, cell) {
                self.learn(cell, CellSet::EMPTY);
            }
        }
        self.undecided() != before.undecided()
    }

    /// Applies the rule for one count to `counts`, and to all that this affects,
    /// until nothing follows. Gives `None` at a count that cannot be met.
    fn follow(&mut self, mut counts: CellSet) -> Option<()> {
        while let Some(cell) = counts.first() {
            counts = counts.without(cell);
            let (cells, hidden) = self.read(cell)?;
            match hidden {
                0 => self.learn(cells, CellSet::EMPTY),
                all if all == cells.len() => self.learn(CellSet::EMPTY, cells),
                _ => continue,
            }
            counts = counts | self.counts_touching(cells);
        }
        Some(())
    }

    /// The undecided cells around a count and the Fokimons they hide, if it can be met.
    fn read(&self, cell: Cell) -> Option<(CellSet, usize)> {
        let cells = cell.ring() & self.undecided();
        let hidden = self.board.count(cell).checked_sub((cell.ring() & self.fokimons).len())?;
        (hidden <= cells.len()).then_some((cells, hidden))
    }

    fn learn(&mut self, safe: CellSet, fokimons: CellSet) {
        self.safe = self.safe | safe;
        self.fokimons = self.fokimons | fokimons;
    }

    fn undecided(&self) -> CellSet {
        CellSet::ALL - self.safe - self.fokimons
    }

    /// The visited cells that have an undecided neighbour.
    fn open_counts(&self) -> CellSet {
        self.counts_touching(self.undecided())
    }

    fn counts_touching(&self, cells: CellSet) -> CellSet {
        cells.surrounded() & self.visited
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grades_agree_with_an_independent_program() {
        let rows: Vec<_> = include_str!("../../../tests/data/toki-levels.tsv").lines().collect();
        assert_eq!(rows.len(), 64);
        for row in rows {
            let columns: Vec<_> = row.split('\t').collect();
            let cells = |at: usize| columns[at].split(',').flat_map(Cell::named).collect();
            let board = Board { tokimons: cells(1), fokimons: cells(2) };
            let rounds = rounds(&board, Cell::named(columns[0]).unwrap());
            let level = Level::ALL
                .into_iter()
                .find(|&level| creatures(level).1 == board.fokimons.len())
                .filter(|&level| rounds.suits(level));
            let Rounds { impasse, singles, pairs, chains, .. } = rounds;
            let outcome = if impasse.is_none() { "solved" } else { "stuck" };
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
            let candidates = (0..300_000 / per_thousand).map(|_| candidate(level, &mut random));
            let passed =
                candidates.filter(|(board, start)| rounds(board, *start).suits(level)).count();
            assert!((240..360).contains(&passed), "{level}: {passed}");
        }
    }
}
