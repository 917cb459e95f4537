//! One script, replayed and held against its transcript.

use std::convert::Infallible;
use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind};
use std::path::Path;

use super::difference::Difference;
use super::search::{plain_file, transcript_of};
use super::transcript::Transcript;
use crate::present::phrase::escaped;
use crate::repl::{Fault, Options, Recording, Response, Source, Verdict};
use crate::session::{Flags, Sealed};
use crate::ui::exit::Exit;
use crate::ui::files::{plain_words, text_of, write_atomically};
use crate::ui::lines::Text;
use crate::ui::scripts;

pub(super) struct Case<'a> {
    pub(super) path: &'a Path,
    pub(super) update: bool,
    pub(super) flags: &'a Flags,
}

pub(super) enum Failure {
    /// `run` would fail it too.
    Stopped {
        response: Box<Response>,
        summary: String,
    },
    Differs(Difference),
    File(FileTrouble),
}

/// The script could not be read, or its transcript could not be read or written.
pub(super) struct FileTrouble {
    pub(super) exit: Exit,
    pub(super) message: String,
    code: &'static str,
    summary: &'static str,
}

impl Case<'_> {
    /// How a script that passes has ended, and what was done with its transcript.
    pub(super) fn run(&self) -> Result<String, Failure> {
        let script =
            scripts::read(self.path).map_err(|error| Failure::unreadable(self.path, error))?;
        let file = transcript_of(self.path);
        let kept = read_transcript(&file).transpose();
        let (transcript, summary) =
            self.replay(&text_of(&script), self.update || kept.is_some())?;
        let name = Path::new(file.file_name().unwrap_or_default()).display();
        let difference = kept.map(|kept| Ok(Difference::between(&file, &kept?, &transcript)));
        match difference {
            Some(Ok(None)) => Ok(format!("{summary}; matches {name}")),
            _ if self.update => match write_transcript(&file, &transcript) {
                Ok(()) => Ok(format!("{summary}; wrote {name}")),
                Err(error) => Err(Failure::unwritable(&file, error)),
            },
            Some(Ok(Some(difference))) => Err(Failure::Differs(difference)),
            Some(Err(error)) => Err(Failure::unreadable(&file, error)),
            None => Ok(summary),
        }
    }

    /// The transcript, which is left empty unless it `is_wanted`, and the summary.
    fn replay(&self, script: &str, is_wanted: bool) -> Result<(Transcript, String), Failure> {
        let source = Source::Script(self.path.to_string_lossy().into());
        let options = Options { quiet: !is_wanted, ..Options::new(source) };
        let mut transcript = Transcript::default();
        let note = |line, response: &Response| {
            transcript.add(line, response.page());
            Ok::<(), Infallible>(())
        };
        let Ok(end) = Recording::new(script, &options).replay(self.flags.clone(), || Sealed, note);
        if end.response.verdict() != Verdict::Accepted {
            let response = Box::new(end.response);
            return Err(Failure::Stopped { response, summary: end.summary });
        }
        transcript.close(&end.summary);
        Ok((transcript, end.summary))
    }
}

/// The text of `file`, with LF for every line ending, or none if nothing has that name.
fn read_transcript(file: &Path) -> io::Result<Option<String>> {
    match plain_file(file) {
        Err(error) if error.kind() == ErrorKind::NotFound && !file.is_symlink() => return Ok(None),
        checked => checked?,
    }
    let source = BufReader::new(File::open(file)?);
    io::read_to_string(Text::new(source, encoding_rs::UTF_8.new_decoder())).map(Some)
}

/// A link is replaced, since the file that it leads to may be anything.
fn write_transcript(file: &Path, transcript: &Transcript) -> io::Result<()> {
    if file.is_symlink() {
        fs::remove_file(file)?;
    }
    write_atomically(file, transcript.bytes(), true)
}

impl Failure {
    pub(super) fn unreadable(path: &Path, error: io::Error) -> Self {
        let exit = Exit::for_reading(&error);
        let message = format!("cannot read {}: {}", path.display(), plain_words(error));
        Self::File(FileTrouble { exit, message, code: "cannot_read", summary: "not read" })
    }

    fn unwritable(path: &Path, error: io::Error) -> Self {
        let message = format!("cannot write {}: {}", path.display(), plain_words(error));
        let (code, summary) = ("cannot_write", "its transcript was not written");
        Self::File(FileTrouble { exit: Exit::Io, message, code, summary })
    }

    pub(super) fn exit(&self) -> Exit {
        match self {
            Self::Stopped { response, .. } => response.verdict().into(),
            Self::Differs(_) => Exit::Refused,
            Self::File(trouble) => trouble.exit,
        }
    }

    /// What follows `failed:`.
    pub(super) fn summary(&self) -> String {
        match self {
            Self::Stopped { summary, .. } => summary.clone(),
            Self::Differs(_) => "its transcript differs; `--update` accepts the new one".to_owned(),
            Self::File(trouble) => trouble.summary.to_owned(),
        }
    }

    pub(super) fn fault(&self) -> Option<Fault> {
        let (code, message, line) = match self {
            Self::Stopped { response, .. } => return response.fault().cloned(),
            Self::Differs(difference) => {
                ("transcript_differs", difference.message(), difference.script_line())
            }
            Self::File(trouble) => (trouble.code, trouble.message.clone(), None),
        };
        Some(Fault { code, message: escaped(&message).into_owned(), line })
    }
}
