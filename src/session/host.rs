//! What a session is told by the world outside: its files, its flags and what its lines may do.

use std::ops::ControlFlow;
use std::{fmt, io};

use crate::language::{Creatures, TokiOptions};
use crate::model::toki::{Rules, Setup, SetupError};
use crate::model::{Day, Seed};

/// Files, interruptions and the date, as a front end provides them. By default
/// there are no files and no calendar, and all work may finish.
pub trait Host {
    /// The text of the script called `name`.
    fn read(&mut self, _name: &str) -> io::Result<String> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Writes all of `text` or none. A file that exists and is not replaced
    /// gives [`io::ErrorKind::AlreadyExists`].
    fn write(&mut self, _name: &str, _text: &str, _replace: bool) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Whether a file of this name exists.
    fn has_file(&mut self, _name: &str) -> bool {
        false
    }

    /// Hears how many positions a long search holds, and may stop it.
    fn watch(&mut self, _positions: usize) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Whether the player wants a script to stop. It is asked between lines.
    fn is_interrupted(&mut self) -> bool {
        false
    }

    /// The date where the player is.
    fn today(&mut self) -> Option<Day> {
        None
    }
}

/// The [`Host`] with no way out.
#[derive(Clone, Copy, Debug)]
pub struct Sealed;

impl Host for Sealed {}

/// The settings that a session starts with. They always allow a game.
#[derive(Clone, Debug, Default)]
pub struct Flags {
    seed: Option<Seed>,
    pub(super) options: TokiOptions,
    setup: Setup,
}

impl Flags {
    /// Flags with a session seed, and values for the options that `new` leaves out.
    pub fn new(seed: Option<Seed>, options: TokiOptions) -> Result<Self, SetupError> {
        let setup = options.setup(&TokiOptions::default())?;
        Ok(Self { seed, options, setup })
    }

    /// The session seed, if one was given.
    pub(crate) fn seed(&self) -> Option<Seed> {
        self.seed
    }

    /// The Tokimon game that the flags alone describe.
    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }
}

/// As on a command line, each after a space.
impl fmt::Display for Flags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut values = vec![("seed", self.seed.map(i64::from))];
        if let Creatures::Counts(tokimons, fokimons) = self.options.creatures {
            values.extend([("numToki", tokimons), ("numFoki", fokimons)]);
        }
        for (flag, value) in values {
            value.map_or(Ok(()), |value| write!(f, " --{flag}={value}"))?;
        }
        let switches = [
            (self.options.rules == Some(Rules::Sense), " --sense"),
            (self.options.cheat == Some(true), " --cheat"),
        ];
        switches.into_iter().filter(|&(is_on, _)| is_on).try_for_each(|(_, it)| f.write_str(it))
    }
}

/// What the lines of one source may do. It is made once, from where they come.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Policy {
    /// Whether a person is there, to be greeted, asked before a loss, and shown their results.
    pub(crate) has_player: bool,
    pub(crate) has_shorthands: bool,
    /// Whether a line that lacks a spell or a target gets a question, and not an error.
    pub(crate) asks_for_arguments: bool,
    /// Whether each command of a script is shown before its reply.
    pub(crate) echoes_scripts: bool,
    /// Whether games and results are written to the store.
    pub(crate) persists: bool,
    /// Whether `daily`, a link or a paste goes on with a stored game of its puzzle.
    pub(crate) continues_puzzles: bool,
    /// Whether `save!` replaces a file.
    pub(crate) may_overwrite: bool,
    /// Whether `load` refuses a script that would only clear the table.
    pub(crate) load_needs_game: bool,
}
