//! What a script prints, the same wherever it is run. It is handed on as it is made.

use std::io;
use std::path::Path;

use crate::present::Audience;
use crate::repl::{Options, Response, ScriptEnd, ScriptRunner, Source, Verdict};
use crate::session::{Flags, Sealed};
use crate::ui::output::Look;

/// A script that is ready to be replayed, as often as is needed.
pub(super) struct Transcript<'a> {
    pub(super) path: &'a Path,
    pub(super) script: &'a str,
    pub(super) flags: &'a Flags,
}

/// What one command printed, or else the verdict.
pub(super) struct Part<'a> {
    /// The command's line in the script, counted from 1.
    pub(super) script_line: Option<usize>,
    /// Whole lines, without colour, for the usual width.
    pub(super) text: &'a str,
}

impl Transcript<'_> {
    /// Replays the script, and hands `take` each part of what it prints.
    pub(super) fn replay(
        &self,
        mut take: impl FnMut(Part) -> io::Result<()>,
    ) -> io::Result<ScriptEnd> {
        let (look, mut bytes) =
            (Look { colour: false, width: Audience::default().width }, Vec::new());
        let end = ScriptRunner::new(self.script, &self.options()).replay(
            self.flags.clone(),
            || Sealed,
            |line, response| {
                bytes.clear();
                response.page().lines().for_each(|line| look.set(line, &mut bytes));
                take(Part {
                    script_line: Some(line.number),
                    text: &String::from_utf8_lossy(&bytes),
                })
            },
        )?;
        if end.response.verdict() == Verdict::Accepted {
            // It names no file, so that a script and its transcript can be moved.
            take(Part { script_line: None, text: &format!("passed: {}\n", end.summary) })?;
        }
        Ok(end)
    }

    /// Replays the script, many times faster since it prints nothing.
    pub(super) fn skip(&self) -> ScriptEnd {
        let options = Options { quiet: true, ..self.options() };
        let ignore = |_, _: &Response| Ok::<(), std::convert::Infallible>(());
        let Ok(end) =
            ScriptRunner::new(self.script, &options).replay(self.flags.clone(), || Sealed, ignore);
        end
    }

    fn options(&self) -> Options {
        Options::new(Source::Script(self.path.to_string_lossy().into()))
    }
}
