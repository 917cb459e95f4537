//! How the program ends.

use std::io::{self, Write};

use super::files::plain_words;
use crate::repl::Verdict;

/// The exit codes. Of several, the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Success = 0,
    Refused = 1,
    Invalid = 2,
    Io = 3,
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted => Self::Success,
            Verdict::Refused => Self::Refused,
            Verdict::Invalid => Self::Invalid,
        }
    }
}

impl Exit {
    /// The code for input that could not be read.
    pub(super) fn for_reading(error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::FileTooLarge { Self::Invalid } else { Self::Io }
    }

    /// The code to end with. A reader that stopped early is nobody's fault.
    pub(super) fn after_writing(self, written: io::Result<()>) -> Self {
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                // If standard error fails too, the exit code is all that is left.
                let _ = writeln!(
                    io::stderr(),
                    "error: cannot write the output: {}",
                    plain_words(error)
                );
                Self::Io
            }
            _ => self,
        }
    }
}
