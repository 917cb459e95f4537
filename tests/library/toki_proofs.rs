//! Sense hints and their proofs on many boards, against plain enumeration.

use std::collections::BTreeSet;

use crate::advice::toki::{Hint, hint};
use crate::model::toki::Rules::{Classic, Sense};
use crate::model::toki::{Action, Cell, Game, Setup, Spell};
use crate::model::{Level, Seed, Status};

use super::oracle::{Proved, dangers, proved_hint};

use super::support::level_setup;

/// The positions of a lucky player, who wanders near a corner and wastes spells.
fn wanderings(seed: Seed) -> Vec<Game> {
    let number = seed as usize;
    let scattered =
        Game::new(&Setup::random(Classic, 5, 12 + number % 29).unwrap().with_cheat(true), seed);
    let board = scattered.board().unwrap();
    // With all the Fokimons near by, their total matters.
    let is_kept = |cell: &Cell| number.is_multiple_of(2) || cell.row() < 4 && cell.column() < 5;
    let fokimons: Vec<_> = board.fokimons().filter(is_kept).collect();
    let Ok(setup) = Setup::by_hand(Sense, &Vec::from_iter(board.tokimons()), &fokimons) else {
        return Vec::new();
    };
    let (mut game, mut positions) = (Game::new(&setup, seed), Vec::new());
    for turn in 0..14 {
        let view = game.view();
        let is_fine = |cell: &Cell| cell.row() < 4 && cell.column() < 5 && !fokimons.contains(cell);
        let is_jump = turn == 0 || (number + turn).is_multiple_of(3) && game.spells() > 0;
        let options: Vec<_> = view
            .unknown()
            .filter(is_fine)
            .filter(|&cell| is_jump || view.can_reach(cell))
            .collect();
        let Some(&cell) = options.iter().cycle().nth(number * 7 + turn * turn) else { break };
        let action = match (turn, is_jump) {
            (0, _) => Action::Start(cell),
            (_, true) if number.is_multiple_of(5) && game.view().living_fokimons() > 0 => {
                Action::Cast(Spell::Kill(None))
            }
            (_, true) => Action::Cast(Spell::Jump(cell)),
            (_, false) => Action::Goto(cell),
        };
        if game.apply(&action, drop).is_ok() && !game.status().is_over() {
            positions.push(game.clone());
        }
    }
    positions
}

#[test]
fn a_hint_is_safe_if_it_can_be_and_else_the_least_dangerous() {
    let mut seen = BTreeSet::new();
    for game in (0..500).flat_map(wanderings) {
        let view = game.view();
        let dangers = dangers(&view, &Vec::from_iter(view.visited()), true, &Proved::new());
        let least = view
            .unknown()
            .filter(|&cell| view.can_reach(cell))
            .map(|cell| dangers[&cell])
            .fold(1.0, f64::min);
        let Ok(hint) = hint(&view) else {
            assert_eq!((least, game.spells()), (1.0, 0));
            seen.insert("trapped");
            continue;
        };
        game.clone().apply(&hint.action, drop).unwrap();
        if let Some(last) = hint.steps.last() {
            proved_hint(&game);
            seen.insert(match (last.from.len(), last.total()) {
                (_, true) => "total",
                (1, _) => "one count",
                (2, _) => "two counts",
                _ => "more counts",
            });
        }
        match hint.action {
            Action::Cast(spell) => {
                assert!(least > 0.0, "{view:?}");
                let is_jump = matches!(spell, Spell::Jump(_));
                assert!(is_jump || dangers.values().all(|&danger| danger > 0.0), "{view:?}");
                assert_eq!(hint.danger, is_jump.then_some(0.0));
                seen.insert("spell");
            }
            Action::Goto(cell) if hint.risk.is_none() => {
                assert!(least > 0.0 && game.spells() == 0 && hint.steps.is_empty(), "{view:?}");
                for danger in [dangers[&cell], hint.danger.unwrap()] {
                    assert!((danger - least).abs() < 1e-9, "{danger} is not {least} in {view:?}");
                }
                seen.insert("guess");
            }
            _ => assert_eq!((hint.risk, hint.danger), (Some(0.0), Some(0.0))),
        }
    }
    assert_eq!(seen.len(), 7, "{seen:?}");
}

#[test]
fn proofs_win_every_level_and_every_step_of_them_is_used() {
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        let mut most_counts = 0;
        for seed in 0..40 {
            let mut game = Game::new(&level_setup(level), seed);
            while game.status() == Status::Playing {
                let Hint { action, steps, .. } = proved_hint(&game);
                for (place, step) in steps.iter().enumerate().rev().skip(1) {
                    let cited = steps[place + 1..].iter().flat_map(|later| later.from.iter());
                    let near: Vec<_> = cited.flat_map(Cell::neighbours).collect();
                    assert!(
                        step.proves
                            .safe
                            .iter()
                            .chain(step.proves.fokimons.iter())
                            .any(|cell| near.contains(&cell))
                    );
                }
                assert!(steps.iter().all(|step| !step.total()));
                most_counts =
                    steps.iter().map(|step| step.from.len()).fold(most_counts, usize::max);
                game.apply(&action, drop).unwrap();
            }
            assert_eq!((game.status(), game.spells()), (Status::Won, 3), "{level} {seed}");
        }
        let expected = match level {
            Level::Easy => 1..=1,
            Level::Expert => 3..=Cell::COUNT,
            _ => 2..=2,
        };
        assert!(expected.contains(&most_counts), "{level} took {most_counts} counts at once");
    }
}
