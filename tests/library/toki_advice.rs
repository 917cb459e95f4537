//! Hints for both Tokimon rule sets.

use crate::advice::Refusal;
use crate::advice::toki::{Argument, Hint, Reason, hint};
use crate::model::Status;
use crate::model::toki::Rules::{Classic, Sense};
use crate::model::toki::{Action, Cell, Game, Setup};

use super::support::{board, cell, turn};

fn advice(game: &Game) -> (String, Reason, Option<f64>) {
    let Hint { action, reason, risk, .. } = hint(&game.view()).unwrap();
    (action.to_string(), reason, risk)
}

fn safe(line: &str, reason: Reason) -> (String, Reason, Option<f64>) {
    (line.to_owned(), reason, Some(0.0))
}

#[test]
fn following_hints_wins_every_random_sense_board_without_a_spell() {
    for (tokimons, fokimons) in [(10, 15), (5, 5), (5, 25), (50, 25)] {
        for (seed, start) in (0..).zip(Cell::all()) {
            let mut game = Game::new(&Setup::random(Sense, tokimons, fokimons).unwrap(), seed);
            game.apply(&Action::Start(start), drop).unwrap();
            while let Ok(hint) = hint(&game.view()) {
                assert_eq!(hint.risk, Some(0.0));
                game.apply(&hint.action, drop).unwrap();
            }
            assert_eq!((game.status(), game.spells()), (Status::Won, 3), "seed {seed}");
        }
    }
}

/// Scattered boards with no promise of fairness, under both rule sets.
#[test]
fn every_hint_is_accepted_and_a_safe_one_never_loses() {
    for seed in 0..600 {
        let scattered = Game::new(
            &Setup::random(Classic, 5, 5 + seed as usize % 30).unwrap().with_cheat(true),
            seed,
        );
        let board = scattered.board().unwrap();
        let tokimons: Vec<_> = board.tokimons().take(1 + seed as usize % 5).collect();
        for rules in [Classic, Sense] {
            let setup =
                Setup::by_hand(rules, &tokimons, &board.fokimons().collect::<Vec<_>>()).unwrap();
            let mut game = Game::new(&setup, seed);
            while let Ok(hint) = hint(&game.view()) {
                game.apply(&hint.action, drop).unwrap();
                assert!(
                    game.status() != Status::Lost || hint.risk != Some(0.0),
                    "seed {seed}: {hint:?}"
                );
            }
        }
    }
}

#[test]
fn a_sense_start_is_safe_only_on_a_random_board() {
    assert_eq!(advice(&Game::new(&Setup::usual(Sense), 0)), safe("start E5", Reason::SafeStart));
    assert_eq!(
        advice(&board(Sense, "A1", "E5", "")),
        ("start E5".to_owned(), Reason::NothingProvable, None)
    );
}

#[test]
fn sense_hints_give_the_simplest_proof() {
    assert_eq!(
        advice(&board(Sense, "J9", "C1", "start A1")),
        safe("explore", Reason::Zero(cell("A1")))
    );

    let game = board(Sense, "J9", "B1,J1", "start A1;move d");
    let last_argument = |game: &Game| hint(&game.view()).unwrap().steps.pop().unwrap().argument;
    assert_eq!(advice(&game), safe("goto A3", Reason::Proved(cell("A3"))));
    let Argument::Overlap { pressing, filled, hidden } = last_argument(&game) else { panic!() };
    assert_eq!((pressing.cell, filled.cell, hidden), (cell("A1"), cell("A2"), 1));

    let game = board(Sense, "J9", "B1,J1", "start A1;move ds");
    assert_eq!(advice(&game), safe("goto B3", Reason::Proved(cell("B3"))));
    assert!(matches!(last_argument(&game), Argument::Met(count) if count.cell == cell("A2")));
}

#[test]
fn where_nothing_is_provable_spells_come_before_a_guess() {
    let stuck = |moves| advice(&board(Sense, "J9", "B2,J1,J2,J3,J4", moves));
    assert_eq!(stuck("start A1"), safe("spell reveal", Reason::NothingProvable));
    assert_eq!(stuck("start A1;reveal"), safe("spell jump J9", Reason::Revealed(cell("J9"))));
    let (line, reason, risk) =
        advice(&board(Sense, "J9", "B2,B9,I2", "start A10;jump J1;jump A10;jump A1"));
    assert_eq!((line.as_str(), reason, risk), ("goto A2", Reason::NothingProvable, None));
}

#[test]
fn a_trapped_player_is_told_so() {
    let game = board(Sense, "J9", "A2,B1,B2", "start J1;jump J2;jump J1;jump A1");
    assert_eq!(hint(&game.view()), Err(Refusal::Trapped));
}

#[test]
fn the_classic_risk_is_fokimons_over_unknown_cells() {
    let mut game = Game::new(&Setup::default(), 7);
    assert_eq!(advice(&game).2, Some(0.05));
    for line in ["start J1", "move w", "kill", "reveal"] {
        turn(&mut game, line).unwrap();
    }
    let gamble = Reason::Gamble { fokimons: 4, unknown: 96, reveals: 1, fetching: false };
    assert_eq!((advice(&game).1, advice(&game).2), (gamble, Some(4.0 / 96.0)));
}

/// Against four Fokimons, three kills win one game in t + 1, and three reveals
/// win 840 in (t + 1)(t + 2)(t + 3)(t + 4). The two cross between six and seven.
#[test]
fn kills_beat_reveals_once_there_are_enough_tokimons() {
    let reason = |tokimons| advice(&board(Classic, tokimons, "H1,H2,H3,H4", "start A1")).1;
    assert!(matches!(reason("J1,J2,J3,J4,J5,J6"), Reason::Gamble { reveals: 3, .. }));
    assert_eq!(reason("J1,J2,J3,J4,J5,J6,J7"), Reason::KillPays);
}

#[test]
fn classic_spells_go_where_they_pay_most() {
    let many = "J1,J2,J3,J4,J5,J6,J7,J8";
    assert_eq!(
        advice(&board(Classic, many, "H1,H2,H3", "start A1")),
        safe("spell kill", Reason::KillPays)
    );
    assert_eq!(
        advice(&board(Classic, "H1,H2,H3", many, "start A1")),
        safe("spell reveal", Reason::RevealTheRest)
    );
    let one_shown = board(Classic, "H1,H2,H3", many, "start A1;reveal");
    assert_eq!(advice(&one_shown), safe("spell reveal", Reason::RevealTheRest));
    let revealed = Reason::Revealed(cell("A2"));
    assert_eq!(
        advice(&board(Classic, "A2", many, "start A1;reveal")),
        safe("goto A2", revealed.clone())
    );
    assert_eq!(
        advice(&board(Classic, "A2", many, "start E5;reveal")),
        safe("spell jump A2", revealed)
    );
    assert_eq!(hint(&board(Classic, "A2", many, "start A2").view()), Err(Refusal::GameOver));
}
