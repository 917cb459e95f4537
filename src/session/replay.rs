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
#[non_exhaustive]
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
        Self::for_script(flags).run(script, host)
    }

    /// Whether `script` goes through. It is quicker than [`Session::replay`],
    /// and its memory does not grow with the script.
    pub fn verify(script: &str, flags: Flags, host: &mut dyn Host) -> Result<(), Failure> {
        Self::for_script(flags).without_journals().run(script, host).map(drop)
    }

    /// The same session, but never to be saved, so that its memory stays flat.
    pub(crate) fn without_journals(self) -> Self {
        Self { keeps_journals: false, ..self }
    }

    fn run(mut self, script: &str, host: &mut dyn Host) -> Result<Self, Failure> {
        let mut host = WatchOnly(host);
        for (line, parsed) in Script::new(script) {
            let cause = match &parsed {
                Ok(command) => match self.execute(command, &mut host) {
                    Ok(_) => continue,
                    Err(refusal) => Cause::Refused(refusal),
                },
                Err(error) => Cause::Syntax(error.clone()),
            };
            return Err(Failure { line: line.number, cause });
        }
        Ok(self)
    }
}

/// Keeps a script away from a host's files and questions.
struct WatchOnly<'a>(&'a mut dyn Host);

impl Host for WatchOnly<'_> {
    fn watch(&mut self, positions: usize) -> ControlFlow<()> {
        self.0.watch(positions)
    }
}
