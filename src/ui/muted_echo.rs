//! Keeps the terminal from echoing keys over a spinner, which could then not be erased.

use std::io;

use nix::sys::termios::{LocalFlags, SetArg, Termios, tcgetattr, tcsetattr};

/// Dropping it gives the terminal its settings back.
pub(super) struct MutedEcho(Termios);

impl MutedEcho {
    pub(super) fn begin() -> Option<Self> {
        let found = tcgetattr(io::stdin()).ok()?;
        let mut muted = found.clone();
        muted.local_flags.remove(LocalFlags::ECHO);
        tcsetattr(io::stdin(), SetArg::TCSANOW, &muted).ok().map(|()| Self(found))
    }
}

impl Drop for MutedEcho {
    fn drop(&mut self) {
        let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, &self.0);
    }
}
