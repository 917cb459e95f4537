//! `tokimon sim`: many games by a bot, on all cores.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use indicatif::HumanCount;
use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};
use serde::Serialize;

use super::args::Simulation;
use super::exit::Exit;
use super::reporter::Reporter;
use super::text::Tone;
use super::{json, progress};
use crate::advice::Bot;
use crate::model::{GameKind, Seed, Status};
use crate::session::Flags;

/// How many games a thread takes at a time.
const BATCH: u64 = 1024;
/// The normal quantile for a 95% interval.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Serialize)]
struct Outcome {
    games: u64,
    wins: u64,
    rate: f64,
    ci95: [f64; 2],
    seconds: f64,
}

pub(super) fn simulate(
    simulation: &Simulation,
    flags: &Flags,
    reporter: &mut Reporter,
) -> io::Result<()> {
    let (began, games) = (Instant::now(), simulation.games);
    let wins = match count_wins(simulation, flags, reporter.quiet) {
        Ok(wins) => wins,
        Err(error) => {
            return reporter
                .problem(Exit::Invalid, &format!("cannot start that many threads: {error}"));
        }
    };
    let rate = wins as f64 / games as f64;
    let outcome = Outcome {
        games,
        wins,
        rate,
        ci95: wilson_interval(rate, games),
        seconds: began.elapsed().as_secs_f64(),
    };
    if reporter.json {
        return json::write_line(&mut reporter.page().bytes, &outcome);
    }
    let page = reporter.page();
    let game = match simulation.game {
        GameKind::Toki => format!("{} Tokimon", flags.setup().rules()),
        GameKind::Onu => "ONU".to_owned(),
    };
    let [rate, low, high] =
        [rate, outcome.ci95[0], outcome.ci95[1]].map(|share| format!("{:.3}%", share * 100.0));
    page.prose(&format!(
        "The {} bot won {} of {} {game} games in {:.1} s.",
        simulation.bot,
        HumanCount(wins),
        HumanCount(games),
        outcome.seconds
    ));
    page.prose(&format!(
        "Win rate {}, 95% interval {low} to {high}.",
        page.look.paint(Tone::Heading, rate)
    ));
    Ok(())
}

/// Each thread keeps one bot for the whole run, since a bot remembers what it has solved.
fn count_wins(
    simulation: &Simulation,
    flags: &Flags,
    quiet: bool,
) -> Result<u64, ThreadPoolBuildError> {
    let pool =
        ThreadPoolBuilder::new().num_threads(simulation.threads.unwrap_or(0).into()).build()?;
    let bar = progress::games_bar(simulation.games, quiet);
    let next_game = AtomicU64::new(0);
    let next_batch = || {
        let first = next_game.fetch_add(BATCH, Ordering::Relaxed);
        Some(first..simulation.games.min(first + BATCH)).filter(|batch| !batch.is_empty())
    };
    let wins_by_thread = pool.broadcast(|_| {
        let mut bot = Bot::new(simulation.bot);
        let mut play = |seed| match simulation.game {
            GameKind::Toki => bot.play_toki(flags.setup(), seed),
            GameKind::Onu => bot.play_onu(seed),
        };
        let mut wins = 0;
        while let Some(batch) = next_batch() {
            let seeds =
                batch.clone().map(|game| flags.seed().unwrap_or(0).wrapping_add(game as Seed));
            wins += seeds.filter(|&seed| play(seed) == Status::Won).count() as u64;
            bar.inc(batch.end - batch.start);
        }
        wins
    });
    Ok(wins_by_thread.into_iter().sum())
}

/// Wilson's score interval, which stays sound at rates near 0 and 1.
fn wilson_interval(rate: f64, games: u64) -> [f64; 2] {
    let games = games as f64;
    let pull = Z * Z / games;
    let spread = Z * ((rate * (1.0 - rate) + pull / 4.0) / games).sqrt();
    let bound = |offset: f64| (rate + pull / 2.0 + offset) / (1.0 + pull);
    [bound(-spread).clamp(0.0, rate), bound(spread).clamp(rate, 1.0)]
}
