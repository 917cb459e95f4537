//! The waits that a player meets, timed one by one through the library.

use std::hint::black_box;
use std::time::{Duration, Instant};

use tokimon::advice::unwatched;
use tokimon::advice::{self, Bot, Player, Strategy};
use tokimon::model::Status;
use tokimon::model::onu::{self, Pick};
use tokimon::model::toki::{self, Action, Cell, Rules, Setup};
use tokimon::repl::{Options, Repl, Source};
use tokimon::session::{Flags, Game, Host, Sealed, Session};

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

pub(crate) fn each<C, T>(cases: impl Iterator<Item = C>, work: impl Fn(C) -> T) -> Vec<Duration> {
    cases.map(|case| time(|| work(case))).collect()
}

/// A sense board at the densest setting: 30 seeds from each cell.
pub(crate) fn densest_boards() -> Vec<Duration> {
    let setup = Setup::random(Rules::Sense, 50, 25).unwrap();
    let lay =
        |(seed, start)| toki::Game::new(&setup, seed).apply(&Action::Start(start), drop).unwrap();
    each((0..3000).zip(Cell::all().cycle()), lay)
}

/// A hint at every turn of random play, each with nothing solved beforehand.
pub(crate) fn onu_hints(games: impl Iterator<Item = onu::Game>) -> Vec<Duration> {
    let (mut bot, mut waits) = (Bot::new(Strategy::Random), Vec::new());
    for mut game in games {
        while let Some(card) = bot.choose(game.view()) {
            waits.push(time(|| advice::onu::hint(game.view(), &mut unwatched).unwrap()));
            game.play(Pick::Card(card), drop).unwrap();
        }
    }
    waits
}

/// Every hint of games that are played by their hints, and so won.
pub(crate) fn toki_hints(games: impl Iterator<Item = toki::Game>) -> Vec<Duration> {
    let mut waits = Vec::new();
    for mut game in games {
        while !game.status().is_over() {
            let began = Instant::now();
            let hint = advice::toki::hint(&game.view()).unwrap();
            waits.push(began.elapsed());
            game.apply(&hint.action, drop).unwrap();
        }
        assert_eq!(game.status(), Status::Won);
    }
    waits
}

/// The answer in words to `line`, at every turn of the games that `openings` begin. Tokimon is played
/// by its hints, and ONU at random, since a lost position has most to explain.
pub(crate) fn answers(openings: impl Iterator<Item = String>, line: &str) -> Vec<Duration> {
    let (mut bot, mut waits) = (Bot::new(Strategy::Random), Vec::new());
    let mut repl = Repl::new(Flags::default(), 0, Options::new(Source::Pipe));
    let mut next_move = |session: &Session| match session.game(session.front())? {
        Game::Toki(game) => Some(advice::toki::hint(&game.view()).ok()?.action.to_string()),
        Game::Onu(game) => Some(format!("play {}", bot.choose(game.view())?)),
    };
    for opening in openings {
        repl.submit(&opening, &mut Sealed);
        while let Some(next) = next_move(repl.session()) {
            waits.push(time(|| assert!(repl.submit(line, &mut Sealed).fault().is_none())));
            assert!(repl.submit(&next, &mut Sealed).fault().is_none());
        }
    }
    waits
}

/// The answer in words to each move of the Tokimon games that `openings` begin, played by their hints.
pub(crate) fn moves(openings: impl Iterator<Item = String>) -> Vec<Duration> {
    let (mut repl, mut waits) =
        (Repl::new(Flags::default(), 0, Options::new(Source::Pipe)), Vec::new());
    for opening in openings {
        repl.submit(&opening, &mut Sealed);
        while let Ok(hint) = advice::toki::hint(&repl.session().toki().unwrap().view()) {
            let line = hint.action.to_string();
            waits.push(time(|| assert!(repl.submit(&line, &mut Sealed).fault().is_none())));
        }
    }
    waits
}

/// The answers in words to 100 of `lines`, taken in turn, from near the end of a replay of `script`.
pub(crate) fn in_replay(script: &str, lines: &[&str]) -> Vec<Duration> {
    struct OneFile<'a>(&'a str);
    impl Host for OneFile<'_> {
        fn read(&mut self, _name: &str) -> std::io::Result<String> {
            Ok(self.0.to_owned())
        }
    }
    let mut repl = Repl::new(Flags::default(), 0, Options::new(Source::Pipe));
    let mut send = |line: &str| assert!(repl.submit(line, &mut OneFile(script)).fault().is_none());
    send(&format!("replay long:{}", script.lines().count() - 100));
    lines.iter().cycle().take(100).map(|line| time(|| send(line))).collect()
}
