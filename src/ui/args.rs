//! The command line. `--help`, the completions and the manual all come from here.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{ColorChoice, Command, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::job_flags::fit_to_jobs;
use super::output::settled;
use super::reference::after_help;
use super::sim::Simulation;
use super::spelling::{colour_asked_for, mend};
use super::suite::Suite;
use crate::language::{Creatures, TokiOptions, parse};
use crate::model::Seed;
use crate::model::toki::Rules;
use crate::model::toki::quest::generator::BOARDS_A_LEVEL;
use crate::present::phrase::escaped;
use crate::repl::Start;
use crate::session::{Flags, file_name};

/// Two games at one scriptable prompt: Tokimon Finder, a search of a hidden
/// grid, and ONU, a one-player UNO puzzle.
#[derive(Debug, Parser)]
#[command(name = "tokimon", version, after_help = after_help(), args_override_self = true, max_term_width = 100)]
pub(super) struct Args {
    #[command(subcommand)]
    pub(super) job: Option<Job>,

    /// A line to open the prompt on, such as `hard`, or a FILE.tks to load; `stats`, `saves` and
    /// `calendar` print and exit
    #[arg(value_name = "LINE")]
    words: Vec<String>,

    /// How many Tokimons to hide: 5 to 95, or to 50 with --sense [default: 10]
    #[arg(long = "numToki", global = true, value_name = "N", allow_negative_numbers = true, value_parser = count)]
    tokimons: Option<i64>,

    /// How many Fokimons to hide: 5 to 95, or to 25 with --sense [default: 5, or 15 with --sense]
    #[arg(long = "numFoki", global = true, value_name = "N", allow_negative_numbers = true, value_parser = count)]
    fokimons: Option<i64>,

    /// Show the whole Tokimon board before play
    #[arg(long, global = true)]
    cheat: bool,

    /// Show counts of nearby Fokimons, on boards that need no guess
    #[arg(long, global = true)]
    sense: bool,

    /// The seed of the first game of each kind [default: a fresh one; 0 for run and test]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<Seed>,

    /// Reopen the games of the last session, where you left them
    #[arg(long, global = true)]
    resume: bool,

    /// Answer each command with one line of JSON
    #[arg(long, global = true)]
    pub(super) json: bool,

    /// Print only errors
    #[arg(long, global = true)]
    pub(super) quiet: bool,

    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub(super) color: ColorChoice,
}

#[derive(Debug, Subcommand)]
pub(super) enum Job {
    /// Open the prompt with Tokimon in front, as with no command
    Toki {
        /// A line for Tokimon, such as `hard`
        #[arg(value_name = "LINE")]
        words: Vec<String>,
    },
    /// Open the prompt with ONU dealt
    Onu {
        /// A line for ONU, such as `daily`
        #[arg(value_name = "LINE")]
        words: Vec<String>,
    },
    /// Open the prompt on today's puzzle
    Daily {
        /// `toki`, `quest` or `onu`, and a date for another day's puzzle
        #[arg(value_name = "WHICH")]
        words: Vec<String>,
    },
    /// Open the prompt on the first lesson that you have not done
    Learn {
        /// Another lesson, by its number or its name
        #[arg(value_name = "LESSON")]
        words: Vec<String>,
    },
    /// Replay scripts, each in a fresh session
    Run {
        /// The scripts; `-` is standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Report the syntax errors of scripts, and run nothing
    Check {
        /// Scripts, and folders to search for .tks files; `-` is standard input
        #[arg(required = true, value_name = "PATH")]
        files: Vec<PathBuf>,
    },
    /// Replay scripts, and compare each NAME.tks with its transcript NAME.out, if it has one
    Test(Suite),
    /// Let a bot play many games, and report how often it wins
    Sim(Simulation),
    /// Solve ONU from scratch: the share of deals won by best and by random play
    Solve {
        /// Also write the solver's opening book
        #[arg(long, value_name = "FILE")]
        book: Option<PathBuf>,
    },
    /// Make the book of quests, or go on with one that was begun
    Generate {
        /// The book
        file: PathBuf,

        /// How many boards of each level it is to have
        #[arg(long, value_name = "N", default_value_t = BOARDS_A_LEVEL as u16)]
        boards: u16,
    },
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

impl Args {
    /// The whole command line, in which each job lists only the flags that it heeds.
    pub(super) fn grammar() -> Command {
        fit_to_jobs(Self::command())
    }

    /// The arguments, with the session flags that they come to.
    pub(super) fn read(
        arguments: impl Iterator<Item = OsString>,
    ) -> Result<(Self, Flags), clap::Error> {
        let arguments = mend(arguments);
        let colour = settled(colour_asked_for(&arguments));
        Self::judge(&arguments).map_err(|error| error.with_cmd(&Self::command().color(colour)))
    }

    fn judge(arguments: &[OsString]) -> Result<(Self, Flags), clap::Error> {
        let matches = Self::grammar().try_get_matches_from(arguments).map_err(|error| {
            // clap quotes what it rejects, so let it reject a harmless copy.
            let harmless =
                arguments.iter().map(|argument| escaped(&argument.to_string_lossy()).into_owned());
            Self::grammar().try_get_matches_from(harmless).err().unwrap_or(error)
        })?;
        let args = Self::from_arg_matches(&matches)?;
        if !args.words.is_empty() && args.job.is_some() && args.line().is_none() {
            let message = "a line for the prompt cannot stand before this command";
            return Err(Self::command().error(ErrorKind::ArgumentConflict, message));
        }
        let is_bare_prompt = matches!(args.job, None | Some(Job::Toki { .. } | Job::Onu { .. }));
        if args.resume && (!is_bare_prompt || args.line().is_some()) {
            return Err(Self::command().error(
                ErrorKind::ArgumentConflict,
                "--resume goes with the prompt only, and not with a new game",
            ));
        }
        if let Some(Job::Sim(simulation)) = &args.job
            && let Some(conflict) = simulation.conflict()
        {
            return Err(Self::command().error(ErrorKind::ArgumentConflict, conflict));
        }
        let flags = args.flags()?;
        Ok((args, flags))
    }

    /// What the prompt is to open on.
    pub(super) fn start(&self) -> Start {
        match (self.line(), &self.words[..]) {
            (_, []) if matches!(&self.job, Some(Job::Learn { words }) if words.is_empty()) => {
                Start::Lesson
            }
            (Some(line), [word]) if *word == line && file_name(word) == line => Start::Script(line),
            (Some(line), _) => Start::Line(line),
            (None, _) if self.resume => Start::LastSession,
            (None, _) => Start::Fresh,
        }
    }

    /// The line that the words after `tokimon` make, if they make one.
    fn line(&self) -> Option<String> {
        let (command, words) = match &self.job {
            None => (None, &[][..]),
            Some(Job::Daily { words }) => (Some("daily"), &words[..]),
            Some(Job::Learn { words }) => (Some("learn"), &words[..]),
            Some(Job::Toki { words }) => (Some("toki"), &words[..]),
            Some(Job::Onu { words }) => (Some("onu"), &words[..]),
            Some(_) => return None,
        };
        let all = self.words.iter().map(String::as_str).chain(command);
        let all: Vec<_> = all.chain(words.iter().map(String::as_str)).collect();
        match all[..] {
            // A game's name alone only puts it in front.
            [] | ["toki" | "onu"] => None,
            [command, name] if let Some(line) = with_file_name(command, name) => Some(line),
            _ => Some(all.join(" ")),
        }
    }

    fn flags(&self) -> Result<Flags, clap::Error> {
        let options = TokiOptions {
            level: None,
            creatures: Creatures::Counts(self.tokimons, self.fokimons),
            rules: self.sense.then_some(Rules::Sense),
            cheat: self.cheat.then_some(true),
        };
        Flags::new(self.seed, options).map_err(|error| {
            let counts = [("numToki", self.tokimons), ("numFoki", self.fokimons)];
            let given: Vec<_> = counts
                .iter()
                .filter_map(|(flag, count)| Some(format!("--{flag}={}", (*count)?)))
                .collect();
            Self::command()
                .error(ErrorKind::ValueValidation, format!("{}: {error}", given.join(" ")))
        })
    }
}

/// The line for `command`, if it takes a file. The shell has unquoted `name`, and the prompt must not.
fn with_file_name(command: &str, name: &str) -> Option<String> {
    Some(format!("{command} \"{name}\"")).filter(|line| parse(line).is_ok())
}

/// The range is checked later, since it depends on the other flags.
fn count(text: &str) -> Result<i64, &'static str> {
    text.trim()
        .parse()
        .or(Err("a count is a whole number, at least 5, and the two together are at most 100"))
}

fn seed(text: &str) -> Result<Seed, &'static str> {
    text.trim().parse().or(Err("a seed is a whole number from 0 to 4294967295"))
}
