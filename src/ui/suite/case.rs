//! One script, replayed and held against its transcript.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Write};
use std::path::Path;

use super::Suite;
use super::comparison::{Comparison, Stretch};
use super::difference::Difference;
use super::failure::Failure;
use super::transcript::Transcript;
use crate::language::{Command, Script};
use crate::repl::{ScriptEnd, Verdict};
use crate::session::Flags;
use crate::ui::files::{fill_atomically, text_of, unless_special};
use crate::ui::lines::Text;
use crate::ui::scripts::{self, is_stdin};
use crate::ui::search::transcript_of;

pub(super) struct Case<'a> {
    pub(super) path: &'a Path,
    pub(super) suite: &'a Suite,
    pub(super) flags: &'a Flags,
}

pub(super) struct Pass {
    /// How the script has ended.
    pub(super) summary: String,
    pub(super) check: Check,
}

/// What a script that passes was held to.
#[derive(Clone, Copy)]
pub(super) enum Check {
    /// Its transcript.
    Matched,
    /// Nothing yet, but it has a new transcript. The old one was compared, if it could be.
    Written {
        was_compared: bool,
    },
    /// Its `expect` and `!` lines.
    Assertions,
    Nothing,
    /// Nothing, and no transcript could change that.
    NoCommand,
}

impl Check {
    /// What to do about it, if it is no check at all.
    pub(super) fn cure(self) -> Option<&'static str> {
        match self {
            Self::Nothing => Some("add an `expect` or a `!`, or let --update write its transcript"),
            Self::NoCommand => Some("it has no command"),
            Self::Matched | Self::Written { .. } | Self::Assertions => None,
        }
    }
}

impl Case<'_> {
    pub(super) fn run(&self) -> Result<Pass, Failure> {
        let bytes =
            scripts::read(self.path).map_err(|error| Failure::unreadable(self.path, error))?;
        let script = &text_of(&bytes);
        let (transcript, file) =
            (Transcript { path: self.path, script, flags: self.flags }, &transcript_of(self.path));
        let compared = if is_stdin(self.path) { Ok(None) } else { compare(&transcript, file) };
        let (end, comparison) = match compared.transpose() {
            Some(Ok((end, stretch))) => (end, Some(Ok(stretch))),
            Some(Err(error)) => (transcript.skip(), Some(Err(error))),
            None => (transcript.skip(), None),
        };
        let ScriptEnd { response, summary } = end;
        if response.verdict() != Verdict::Accepted {
            return Err(Failure::Stopped { response: Box::new(response), summary });
        }
        let check = match comparison {
            None if is_empty(script) && !self.suite.strict => Check::NoCommand,
            // One that has a transcript was emptied, and that is no change to accept.
            _ if is_empty(script) => return Err(Failure::empty(self.path)),
            Some(Ok(None)) => Check::Matched,
            _ if self.suite.update && (is_stdin(self.path) || !self.path.is_file()) => {
                return Err(Failure::no_place_for_transcript(self.path));
            }
            _ if self.suite.update => {
                write(&transcript, file).map_err(|error| Failure::unwritable(file, error))?;
                Check::Written { was_compared: matches!(comparison, Some(Ok(_))) }
            }
            Some(Ok(Some(stretch))) => {
                return Err(Failure::Differs(Difference::within(&stretch, file)));
            }
            Some(Err(error)) => return Err(Failure::unreadable(file, error)),
            None if self.suite.strict => return Err(Failure::no_transcript(self.path)),
            None if asserts_anything(script) => Check::Assertions,
            None => Check::Nothing,
        };
        Ok(Pass { summary, check })
    }
}

/// How the script ends, and any stretch in which it departs from `file`; or none if nothing has that name.
fn compare(
    transcript: &Transcript,
    file: &Path,
) -> io::Result<Option<(ScriptEnd, Option<Stretch>)>> {
    let mut comparison = match open(file) {
        Err(error) if error.kind() == ErrorKind::NotFound && !file.is_symlink() => return Ok(None),
        kept => Comparison::with(kept?),
    };
    let end = transcript.replay(|part| comparison.take(part))?;
    Ok(Some((end, comparison.finish()?)))
}

/// The text of `file`, with LF for every line ending.
fn open(file: &Path) -> io::Result<impl BufRead + use<>> {
    let source = BufReader::new(File::open(unless_special(file)?)?);
    Ok(BufReader::new(Text::new(source, encoding_rs::UTF_8.new_decoder())))
}

/// Replays the script again, into `file`. A link is replaced, since it may lead to anything.
fn write(transcript: &Transcript, file: &Path) -> io::Result<()> {
    if file.is_symlink() {
        fs::remove_file(file)?;
    }
    fill_atomically(file, true, |draft| {
        let mut draft = BufWriter::new(draft);
        transcript.replay(|part| draft.write_all(part.text.as_bytes()))?;
        draft.flush()
    })
}

fn is_empty(script: &str) -> bool {
    Script::new(script).all(|(_, command)| matches!(command, Ok(Command::Quit)))
}

fn asserts_anything(script: &str) -> bool {
    Script::new(script).any(|(_, command)| command.is_ok_and(|command| command.is_assertion()))
}
