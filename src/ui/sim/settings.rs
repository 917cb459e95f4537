//! The arguments of `tokimon sim`.

use std::ffi::OsString;
use std::num::NonZero;
use std::thread;
use std::time::Duration;

use clap::{ValueHint, value_parser};

use crate::advice::Strategy;
use crate::model::{GameKind, Level, PuzzleKind, Seed};
use crate::ui::spelling::one_of;

/// How long a program may take over a turn unless told otherwise, and over its first in any case.
pub(super) const TURN_SECONDS: u8 = 5;

#[derive(Debug, clap::Args)]
pub(in crate::ui) struct Simulation {
    /// The game to play
    #[arg(value_parser = one_of::<GameKind>(), ignore_case = true)]
    pub(super) game: GameKind,

    /// How the built-in bot chooses its moves
    #[arg(long, default_value = "best", value_parser = one_of::<Strategy>(), ignore_case = true, conflicts_with = "program")]
    pub(super) bot: Strategy,

    /// Play puzzles of this level
    #[arg(long, value_parser = one_of::<Level>(), ignore_case = true)]
    level: Option<Level>,

    /// Play quests, which are easy unless --level says otherwise
    #[arg(long)]
    pub(super) quest: bool,

    /// How many games
    #[arg(long, value_name = "N", default_value = "10000", value_parser = value_parser!(u64).range(1..=1 << Seed::BITS))]
    pub(super) games: u64,

    /// Draw each game's seed afresh, as for a PROGRAM without --seed
    #[arg(long)]
    pub(super) secret: bool,

    /// Print a row for each game, with its seed; with --json, with its script too
    #[arg(long)]
    pub(super) each: bool,

    /// How many threads, or copies of PROGRAM [default: a thread for each core; one copy]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// How long PROGRAM may take over one turn; its first has 5 seconds at least
    #[arg(long = "turn-seconds", value_name = "SECONDS", default_value = "5", value_parser = seconds, allow_negative_numbers = true, requires = "program")]
    pub(super) turn_limit: Duration,

    /// A bot of your own, and its arguments: it is sent a line of JSON each turn, and answers with a move
    #[arg(last = true, value_name = "PROGRAM", value_hint = ValueHint::CommandName)]
    pub(super) program: Vec<OsString>,
}

impl Simulation {
    /// Why these arguments do not go together, if they do not.
    pub(in crate::ui) fn conflict(&self) -> Option<&'static str> {
        (self.quest && self.game != GameKind::Toki).then_some("--quest goes with `sim toki` only")
    }

    pub(super) fn kind(&self) -> PuzzleKind {
        if self.quest { PuzzleKind::Quest } else { self.game.into() }
    }

    pub(super) fn level(&self) -> Option<Level> {
        self.level.or_else(|| self.kind().rules()?.needed_level())
    }

    /// Whether someone's program plays, and no built-in bot.
    pub(super) fn has_program(&self) -> bool {
        !self.program.is_empty()
    }

    /// How many bots play side by side.
    pub(super) fn lanes(&self) -> usize {
        match self.threads {
            Some(threads) => threads.into(),
            None if self.has_program() => 1,
            None => thread::available_parallelism().map_or(1, NonZero::get),
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.trim().parse().ok().and_then(|time| Duration::try_from_secs_f64(time).ok());
    time.filter(|time| !time.is_zero()).ok_or("a time is a number of seconds above 0, such as 0.5")
}
