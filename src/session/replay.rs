//! Runs a whole script for its outcome alone.

use std::ops::ControlFlow;

use super::interpreter::Hints;
use super::{Cause, Failure, Flags, Host, Refusal, Session};
use crate::language::Script;

impl Session {
    /// A session for a script: its seed is the flags', or else 0.
    pub fn for_script(flags: Flags) -> Self {
        Self::new(flags, 0)
    }

    /// The session that `script` ends in. Its hints are counted without a search.
    /// The host is asked only to watch long searches, and whether to go on.
    pub fn replay(script: &str, flags: Flags, host: &mut dyn Host) -> Result<Self, Failure> {
        let mut session = Self::for_script(flags);
        for (line, parsed) in Script::new(script) {
            let outcome = match parsed {
                _ if host.is_interrupted() => Err(Cause::Refused(Refusal::Interrupted)),
                Ok(command) => session
                    .carry_out(&command, Hints::Counted, &mut WatchOnly(host))
                    .map_err(Cause::Refused),
                Err(error) => Err(Cause::Syntax(error)),
            };
            outcome.map_err(|cause| Failure { line: line.number, cause })?;
        }
        Ok(session)
    }

    /// Whether `script` goes through, as by [`Session::replay`].
    pub fn verify(script: &str, flags: Flags, host: &mut dyn Host) -> Result<(), Failure> {
        Self::replay(script, flags, host).map(drop)
    }
}

/// Keeps a script away from a host's files and questions.
struct WatchOnly<'a>(&'a mut dyn Host);

impl Host for WatchOnly<'_> {
    fn watch(&mut self, positions: usize) -> ControlFlow<()> {
        self.0.watch(positions)
    }
}
