//! Runs a whole script for its outcome alone.

use std::ops::ControlFlow;

use thiserror::Error;

use super::{Flags, Host, Refusal, Session};
use crate::language::{Script, SyntaxError};

/// The first line of a script that did not go through.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct Failure {
    /// Its number, from 1.
    pub line: usize,
    /// What went wrong.
    pub cause: Cause,
}

/// The two ways in which a line can fail.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Cause {
    /// It is not a command.
    #[error(transparent)]
    Syntax(SyntaxError),
    /// The command was refused.
    #[error(transparent)]
    Refused(Refusal),
}

impl Session {
    /// A session for a script: its seed is the flags', or else 0.
    pub fn for_script(flags: Flags) -> Self {
        Self::new(flags, 0)
    }

    /// The session that `script` ends in. The host is asked only to watch long searches.
    pub fn replay(script: &str, flags: Flags, host: &mut dyn Host) -> Result<Self, Failure> {
        let mut session = Self::for_script(flags);
        let mut host = WatchOnly(host);
        for (line, parsed) in Script::new(script) {
            let failure = |cause| Failure { line: line.number, cause };
            let command = parsed.map_err(|error| failure(Cause::Syntax(error)))?;
            session
                .execute(&command, &mut host)
                .map_err(|refusal| failure(Cause::Refused(refusal)))?;
        }
        Ok(session)
    }
}

/// Keeps a script away from a host's files and questions.
struct WatchOnly<'a>(&'a mut dyn Host);

impl Host for WatchOnly<'_> {
    fn watch(&mut self, positions: usize) -> ControlFlow<()> {
        self.0.watch(positions)
    }
}
