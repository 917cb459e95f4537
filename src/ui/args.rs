//! The command line. `--help`, the completions and the manual all come from here.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{
    Arg, ColorChoice, Command, CommandFactory, FromArgMatches, Parser, Subcommand, ValueHint,
};

use super::manual::after_help;
use super::output::settled;
use super::sim::Simulation;
use super::suite::Suite;
use crate::language::{Creatures, Place, ReplayCommand, TokiOptions, is_file_name, parse};
use crate::model::Seed;
use crate::model::toki::Rules;
use crate::model::toki::quest::generator::BOARDS_A_LEVEL;
use crate::present::phrase::escaped;
use crate::repl::Start;
use crate::session::{Flags, file_name};

const FORGIVING_FLAGS: [&str; 3] = ["numToki", "numFoki", "cheat"];
const DASHES: [char; 3] = ['-', '–', '—'];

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

    /// The seed of the first game of each kind [default: a fresh one; 0 for a script]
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
        /// `lock`, `quest`, `toki` or `onu`, and a date for another day's puzzle
        #[arg(value_name = "WHICH")]
        words: Vec<String>,
    },
    /// Open the prompt on the first lesson that you have not done
    Learn {
        /// Another lesson, by its number or its name, or a .tks file of your own
        #[arg(value_name = "LESSON")]
        words: Vec<String>,
    },
    /// Run scripts, each in a fresh session
    Run {
        /// The scripts; `-` is standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Open the prompt on a script, paused, to step through it
    Replay {
        /// The script, and the line to pause before [default: its first command]
        #[arg(value_name = "FILE[:LINE]", value_hint = ValueHint::AnyPath, value_parser = place)]
        place: Place,
    },
    /// Report the syntax errors of scripts, and run nothing
    Check {
        /// Scripts, and folders to search for .tks files; `-` is standard input
        #[arg(required = true, value_name = "PATH")]
        files: Vec<PathBuf>,
    },
    /// Run scripts, and compare each NAME.tks with its transcript NAME.out, if it has one
    Test(Suite),
    /// Let a bot play many games, and report how often it wins
    Sim(Simulation),
    /// Solve ONU from scratch: the share of deals won by best and by random play
    #[command(hide = true)]
    Solve {
        /// Also write the solver's opening book
        #[arg(long, value_name = "FILE")]
        book: Option<PathBuf>,
    },
    /// Make the book of quests or of locks, or go on with one that was begun
    #[command(hide = true)]
    Generate {
        /// The book
        file: PathBuf,

        /// How many boards of each level it is to have
        #[arg(long, value_name = "N", default_value_t = BOARDS_A_LEVEL as u16)]
        boards: u16,

        /// Make locks in the place of quests
        #[arg(long)]
        locks: bool,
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
    /// The whole command line. Every job accepts the shared flags, so that they may stand anywhere,
    /// but its help lists only those that it uses.
    pub(super) fn grammar() -> Command {
        let command = Self::command();
        let shared: Vec<_> =
            command.get_arguments().filter(|flag| flag.is_global_set()).cloned().collect();
        command.mut_subcommands(|job| {
            let flags: Vec<_> =
                shared.iter().map(|flag| fitted(flag.clone(), job.get_name())).collect();
            job.next_display_order(None).args(flags)
        })
    }

    /// The parsed arguments, and the session flags that they set.
    pub(super) fn read(
        arguments: impl Iterator<Item = OsString>,
    ) -> Result<(Self, Flags), clap::Error> {
        let arguments = respelt(arguments);
        let colour = settled(colour_asked_for(&arguments));
        Self::validated(&arguments).map_err(|error| error.with_cmd(&Self::command().color(colour)))
    }

    fn validated(arguments: &[OsString]) -> Result<(Self, Flags), clap::Error> {
        let matches = Self::grammar().try_get_matches_from(arguments).map_err(|error| {
            // clap quotes what it rejects, so let it reject a copy with no control characters.
            let harmless =
                arguments.iter().map(|argument| escaped(&argument.to_string_lossy()).into_owned());
            Self::grammar().try_get_matches_from(harmless).err().unwrap_or(error)
        })?;
        let args = Self::from_arg_matches(&matches)?;
        if let Some(conflict) = args.conflict() {
            return Err(Self::command().error(ErrorKind::ArgumentConflict, conflict));
        }
        let flags = args.flags()?;
        Ok((args, flags))
    }

    /// Why these arguments do not go together, if they do not.
    fn conflict(&self) -> Option<&'static str> {
        let is_bare_prompt = matches!(self.job, None | Some(Job::Toki { .. } | Job::Onu { .. }));
        match &self.job {
            Some(_) if !self.words.is_empty() && self.line().is_none() => {
                Some("a line for the prompt cannot stand before this command")
            }
            _ if self.resume && (!is_bare_prompt || self.line().is_some()) => {
                Some("--resume goes with the prompt only, and not with a new game")
            }
            Some(Job::Sim(simulation)) => simulation.conflict(),
            _ => None,
        }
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
            Some(Job::Replay { place }) if self.words.is_empty() => {
                return Some(ReplayCommand::Open(Some(place.clone())).to_string());
            }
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
    let is_lesson = command == "learn" && !name.contains('.');
    Some(format!("{command} \"{name}\"")).filter(|line| !is_lesson && parse(line).is_ok())
}

/// The range is checked later, since it depends on the other flags.
fn count(text: &str) -> Result<i64, &'static str> {
    text.trim()
        .parse()
        .or(Err("a count is a whole number, at least 5, and the two together are at most 100"))
}

fn place(text: &str) -> Result<Place, &'static str> {
    let place = Place::of(text);
    let fits_a_line = is_file_name(&place.name) && !place.name.contains('"');
    fits_a_line.then_some(place).ok_or("name a file, with no quote or control character in it")
}

fn seed(text: &str) -> Result<Seed, &'static str> {
    text.trim().parse().or(Err("a seed is a whole number from 0 to 4294967295"))
}

/// The shared `flag` as the help of `job` shows it: hidden, reworded or unchanged.
fn fitted(flag: Arg, job: &str) -> Arg {
    let help = match (job, flag.get_long().unwrap_or_default()) {
        ("toki" | "onu", _) => return flag,
        (_, "resume") | ("completions" | "man", _) | ("sim", "cheat") => return flag.hide(true),
        ("check" | "solve" | "generate", "numToki" | "numFoki" | "cheat" | "sense" | "seed") => {
            return flag.hide(true);
        }
        ("sim", "seed") => {
            "Game k, from 0, has the seed N plus k [default: secret ones for a PROGRAM; otherwise 0]"
        }
        ("sim" | "solve" | "generate", "json") => "Give the result as JSON",
        ("sim" | "solve" | "generate", "quiet") => "Print only the result and errors",
        ("test", "json") => "Give one line of JSON for each script",
        ("test", "quiet") => "Leave out the scripts that pass",
        ("check", "json") => "Give one line of JSON for each syntax error",
        _ => return flag,
    };
    flag.help(help)
}

/// The arguments, with the flags that people copy out of documents given their usual spelling.
fn respelt(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut flags_are_over = false;
    let respell = |argument: OsString| {
        flags_are_over |= argument == "--";
        argument
            .to_str()
            .filter(|_| !flags_are_over)
            .and_then(usual_spelling)
            .map_or(argument, OsString::from)
    };
    arguments.map(respell).collect()
}

fn usual_spelling(argument: &str) -> Option<String> {
    let rest = argument.strip_prefix(DASHES)?;
    let (name, value) = rest.split_at(rest.find('=').unwrap_or(rest.len()));
    let name = name.replace(DASHES, "");
    let flag = FORGIVING_FLAGS.iter().find(|flag| flag.eq_ignore_ascii_case(&name))?;
    Some(format!("--{flag}{value}"))
}

/// The last `--color`. clap cannot give it, since it stops at `--help` or at a mistake.
fn colour_asked_for(arguments: &[OsString]) -> ColorChoice {
    let choice = |pair: &[OsString]| match (pair[0].to_str(), pair[1].to_str()?) {
        (Some("--color"), choice) => choice.parse().ok(),
        (_, flag) => flag.strip_prefix("--color=")?.parse().ok(),
    };
    let pairs = arguments.windows(2).take_while(|pair| pair[1] != "--");
    pairs.filter_map(choice).last().unwrap_or_default()
}
