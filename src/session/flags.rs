//! What a front end sets for a whole session.

use crate::language::TokiOptions;
use crate::model::Seed;
use crate::model::toki::{Setup, SetupError};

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
