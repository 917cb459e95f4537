//! The bots win as often as theory says. The seeds are fixed, so no test is flaky.

use crate::advice::{Bot, Player, Strategy, play_onu, play_toki};
use crate::model::onu::{self, Card};
use crate::model::toki::{self, Action, Cell, Rules, Setup};
use crate::model::{Level, Seed, Status};

use super::support::{board, card, cell, level_setup, position};

/// Checks the wins against `rate`, give or take three standard deviations, over
/// enough games that a bot which wins at the `rival` rate would fail.
#[track_caller]
fn wins_at(rate: f64, rival: f64, games: Seed, mut play: impl FnMut(Seed) -> Status) {
    let margin = |rate: f64| 3.0 * (rate * (1.0 - rate) / f64::from(games)).sqrt();
    assert!((rate - rival).abs() > margin(rate) + margin(rival), "too few games");
    let outcomes = (0..games).map(&mut play).inspect(|status| assert!(status.is_over()));
    let found = outcomes.filter(|&status| status == Status::Won).count() as f64 / f64::from(games);
    assert!((found - rate).abs() <= margin(rate), "won {found}, not {rate}");
}

fn deal(bot: &mut Bot, seed: Seed) -> Status {
    bot.reseed(seed);
    play_onu(bot, onu::Game::deal(seed, drop))
}

fn board_of(bot: &Bot, setup: &Setup, seed: Seed) -> Status {
    let mut bot = bot.clone();
    bot.reseed(seed);
    play_toki(&mut bot, toki::Game::new(setup, seed))
}

#[test]
fn random_onu() {
    let mut bot = Bot::new(Strategy::Random);
    wins_at(0.250_052, 0.256, 200_000, |seed| deal(&mut bot, seed));
}

#[test]
fn best_onu() {
    let mut bot = Bot::new(Strategy::Best);
    wins_at(0.590_407, 0.535, 3000, |seed| deal(&mut bot, seed));
}

#[test]
fn random_classic() {
    let (bot, setup) = (Bot::new(Strategy::Random), Setup::random(Rules::Classic, 5, 5).unwrap());
    // The five Tokimons must all come before the five Fokimons: 1 order in 252.
    // With one Tokimon more to find it would be 1 in 462.
    wins_at(1.0 / 252.0, 1.0 / 462.0, 35_000, |seed| board_of(&bot, &setup, seed));
}

#[test]
fn best_classic() {
    let bot = Bot::new(Strategy::Best);
    // The rival plan spends all three spells on kills.
    wins_at(0.0184, 0.0147, 50_000, |seed| board_of(&bot, &Setup::default(), seed));
}

#[test]
fn best_sense() {
    let (bot, setup) = (Bot::new(Strategy::Best), Setup::usual(Rules::Sense));
    assert_eq!((0..500).find(|&seed| board_of(&bot, &setup, seed) != Status::Won), None);
}

#[test]
fn best_wins_every_level_of_both_games() {
    let mut bot = Bot::new(Strategy::Best);
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        for seed in 100..130 {
            let onu = play_onu(&mut bot, onu::Game::deal_level(level, seed, drop));
            let toki = board_of(&bot, &level_setup(level), seed);
            assert_eq!([onu, toki], [Status::Won; 2], "{level} {seed}");
        }
    }
}

/// A bot such as another crate would write. It knows the simplest rule of each game.
struct Novice;

impl Player<toki::View, Action> for Novice {
    fn choose(&mut self, view: &toki::View) -> Option<Action> {
        if view.position().is_none() {
            return Some(Action::Start(cell("A1")));
        }
        let zeros = view.clues().filter(|&(_, count)| count == 0);
        let is_new = |&cell: &Cell| view.unknown().any(|unknown| unknown == cell);
        let mut safe = zeros.flat_map(|(zero, _)| zero.neighbours()).filter(is_new);
        safe.find(|&cell| view.can_reach(cell)).map(Action::Goto)
    }
}

impl Player<onu::View, Card> for Novice {
    fn choose(&mut self, view: &onu::View) -> Option<Card> {
        view.hand().find(|card| card.colour() == view.top().colour())
    }
}

#[test]
fn another_crate_can_write_a_bot_for_both_games() {
    assert_eq!(play_toki(&mut Novice, board(Rules::Sense, "C3,J1", "J10", "")), Status::Won);
    assert_eq!(play_toki(&mut Novice, board(Rules::Sense, "C3", "A1", "")), Status::Lost);
    assert_eq!(play_onu(&mut Novice, position("R1", "R2,R3", "B1")), Status::Won);
    assert_eq!(play_onu(&mut Novice, position("R1", "R2,G3", "B1")), Status::Lost);
}

#[test]
fn a_player_that_gives_up_or_is_refused_leaves_the_game_unfinished() {
    struct Stubborn;
    impl Player<onu::View, Card> for Stubborn {
        fn choose(&mut self, _: &onu::View) -> Option<Card> {
            Some(card("G4"))
        }
    }
    assert_eq!(play_toki(&mut Novice, board(Rules::Sense, "C3", "B2", "")), Status::Playing);
    assert_eq!(play_onu(&mut Stubborn, position("R1", "R2,G4", "B1")), Status::Playing);
}
