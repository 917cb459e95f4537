//! `tokimon sim`: many games by a bot, built in or refereed.

mod contest;
#[cfg(unix)]
mod external;
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has the referee"))]
mod forfeit;
#[cfg(unix)]
mod process;
mod runner;

use std::ffi::OsString;
use std::num::NonZero;
use std::sync::OnceLock;
use std::time::Duration;
use std::{io, thread};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ValueHint, value_parser};
use strum::VariantNames;

use self::contest::{BuiltIn, Contest};
use super::files::plain_words;
use super::reporter::{Exit, Reporter};
use crate::advice::{Bot, Strategy};
use crate::model::{GameKind, Level, PuzzleKind, Seed};
use crate::session::Flags;

/// How long a program may take over a turn unless told otherwise, and the least that its first turn is allowed.
const TURN_SECONDS: u8 = 5;

#[derive(Debug, clap::Args)]
pub(super) struct Simulation {
    /// The game to play
    #[arg(value_parser = one_of::<GameKind>(), ignore_case = true)]
    game: GameKind,

    /// How the built-in bot chooses its moves
    #[arg(long, default_value = "best", value_parser = one_of::<Strategy>(), ignore_case = true, conflicts_with = "program")]
    bot: Strategy,

    /// Play puzzles of this level
    #[arg(long, value_parser = one_of::<Level>(), ignore_case = true)]
    level: Option<Level>,

    /// Play quests, which are easy unless --level says otherwise
    #[arg(long)]
    quest: bool,

    /// How many games
    #[arg(long, value_name = "N", default_value = "10000", value_parser = value_parser!(u64).range(1..=1 << Seed::BITS))]
    games: u64,

    /// Draw each game's seed afresh, as for a PROGRAM without --seed
    #[arg(long)]
    secret: bool,

    /// Print a row for each game, with its seed; with --json, with its script too
    #[arg(long)]
    each: bool,

    /// How many threads, or copies of PROGRAM [default: a thread for each core; one copy]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// How long PROGRAM may take over one turn; its first has 5 seconds at least
    #[arg(long = "turn-seconds", value_name = "SECONDS", default_value = "5", value_parser = seconds, allow_negative_numbers = true, requires = "program")]
    turn_limit: Duration,

    /// A bot of your own, and its arguments: it is sent a line of JSON each turn, and answers with a move
    #[arg(last = true, value_name = "PROGRAM", value_hint = ValueHint::CommandName)]
    program: Vec<OsString>,
}

pub(super) fn simulate(
    settings: &Simulation,
    flags: &Flags,
    reporter: &mut Reporter,
) -> io::Result<()> {
    let contest = &Contest { settings, flags, cancelled: OnceLock::new() };
    let Some(program) = settings.program.first() else {
        // Clones of one bot share what it has solved.
        let bot = Bot::new(settings.bot);
        let bots = (0..settings.lanes()).map(|_| BuiltIn { bot: bot.clone(), contest });
        return runner::run(contest, bots.collect(), reporter);
    };
    let copies = cfg_select! {
        unix => external::start(contest),
        _ => Err::<Vec<BuiltIn>, _>(io::Error::other("the referee needs Unix")),
    };
    match copies {
        Ok(copies) => runner::run(contest, copies, reporter),
        Err(error) => {
            let message = format!("cannot start {}: {}", program.display(), plain_words(error));
            reporter.problem(Exit::Io, &message)
        }
    }
}

impl Simulation {
    /// Why these arguments do not go together, if they do not.
    pub(super) fn conflict(&self) -> Option<&'static str> {
        (self.quest && self.game != GameKind::Toki).then_some("--quest goes with `sim toki` only")
    }

    fn kind(&self) -> PuzzleKind {
        if self.quest { PuzzleKind::Quest } else { self.game.into() }
    }

    fn level(&self) -> Option<Level> {
        self.level.or_else(|| self.kind().rules()?.needed_level())
    }

    /// Whether an external program plays, rather than a built-in bot.
    fn has_program(&self) -> bool {
        !self.program.is_empty()
    }

    /// How many bots play side by side.
    fn lanes(&self) -> usize {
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

/// One of the names of a `T`, which the help and the completions then list.
fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + std::str::FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}
