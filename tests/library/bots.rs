//! The bots win as often as theory says. The seeds are fixed, so no test is flaky.

use tokimon::advice::{Bot, Strategy};
use tokimon::model::toki::{Rules, Setup};
use tokimon::model::{Seed, Status};

/// Checks the wins against `rate`, give or take three standard deviations.
#[track_caller]
fn wins_at(rate: f64, games: Seed, mut play: impl FnMut(Seed) -> Status) {
    let outcomes = (0..games).map(&mut play).inspect(|status| assert!(status.is_over()));
    let wins = outcomes.filter(|&status| status == Status::Won).count() as f64;
    let expected = rate * f64::from(games);
    assert!(
        (wins - expected).abs() <= 3.0 * (expected * (1.0 - rate)).sqrt(),
        "{wins} wins, not {expected}"
    );
}

#[test]
fn random_onu() {
    let mut bot = Bot::new(Strategy::Random);
    wins_at(0.250_052, 200_000, |seed| bot.play_onu(seed));
}

#[test]
fn best_onu() {
    let mut bot = Bot::new(Strategy::Best);
    wins_at(0.590_407, 600, |seed| bot.play_onu(seed));
}

#[test]
fn random_classic() {
    let (bot, setup) = (Bot::new(Strategy::Random), Setup::random(Rules::Classic, 5, 5).unwrap());
    // The five Tokimons must all come before the five Fokimons: 1 order in 252.
    wins_at(1.0 / 252.0, 10_000, |seed| bot.play_toki(&setup, seed));
}

#[test]
fn best_classic() {
    let bot = Bot::new(Strategy::Best);
    wins_at(0.0184, 10_000, |seed| bot.play_toki(&Setup::default(), seed));
}

#[test]
fn best_sense() {
    let bot = Bot::new(Strategy::Best);
    wins_at(1.0, 500, |seed| bot.play_toki(&Setup::usual(Rules::Sense), seed));
}
