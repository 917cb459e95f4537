//! Why a script fails its test.

use std::io;
use std::path::Path;

use super::difference::Difference;
use crate::present::phrase::escaped;
use crate::repl::{Fault, Response};
use crate::ui::exit::Exit;
use crate::ui::files::plain_words;

pub(super) enum Failure {
    /// `run` would fail it too.
    Stopped {
        response: Box<Response>,
        summary: String,
    },
    Differs(Difference),
    File(FileTrouble),
}

/// The script is unreadable or empty, or its transcript is unreadable, unwritable or missing.
pub(super) struct FileTrouble {
    pub(super) exit: Exit,
    pub(super) message: String,
    code: &'static str,
    summary: &'static str,
}

impl Failure {
    pub(super) fn unreadable(path: &Path, error: io::Error) -> Self {
        let exit = Exit::for_reading(&error);
        let message = format!("cannot read {}: {}", path.display(), plain_words(error));
        Self::File(FileTrouble { exit, message, code: "cannot_read", summary: "not read" })
    }

    pub(super) fn empty(script: &Path) -> Self {
        let message = format!("{} has no command, and so checks nothing", script.display());
        let (code, summary) = ("empty_script", "it has no command");
        Self::File(FileTrouble { exit: Exit::Refused, message, code, summary })
    }

    pub(super) fn no_transcript(script: &Path) -> Self {
        let message = format!("{} has no transcript, which --strict asks for", script.display());
        let (code, summary) = ("no_transcript", "it has no transcript; `--update` writes one");
        Self::File(FileTrouble { exit: Exit::Refused, message, code, summary })
    }

    pub(super) fn unwritable(path: &Path, error: io::Error) -> Self {
        Self::not_written(format!("cannot write {}: {}", path.display(), plain_words(error)))
    }

    pub(super) fn no_place_for_transcript(script: &Path) -> Self {
        let script = script.display();
        Self::not_written(format!("cannot write a transcript beside `{script}`, which is no file"))
    }

    fn not_written(message: String) -> Self {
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
