//! `tokimon run` and `tokimon check`, and the search for scripts that `tokimon test` shares.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::files::{plain_words, read_script, text_of, unless_special};
use super::progress::Spinner;
use super::reporter::{Exit, Reporter};
use crate::present::phrase::listed;
use crate::present::summary;
use crate::repl::{Response, ScriptRunner, Source};
use crate::session::Flags;

pub(super) fn run(files: &[PathBuf], flags: &Flags, reporter: &mut Reporter) -> io::Result<()> {
    let (files, quiet) = (files.iter().map(|path| (path.clone(), Ok(()))), reporter.quiet);
    for_each_script(files, reporter, |script, reporter| {
        script.run(flags.clone(), || Spinner::new(quiet, None), |response| show(response, reporter))
    })
}

pub(super) fn check(paths: &[PathBuf], reporter: &mut Reporter) -> io::Result<()> {
    for path in paths.chunks(1) {
        let scripts = Found::at(path).scripts;
        if scripts.is_empty() {
            reporter.problem(Exit::Io, &nothing_found(path))?;
        }
        for_each_script(scripts, reporter, |script, reporter| show(&script.check(), reporter))?;
    }
    Ok(())
}

fn show(response: &Response, reporter: &mut Reporter) -> io::Result<()> {
    reporter.fail(response.verdict().into());
    reporter.show(response)
}

/// Each of `files` comes with any reason that is already known why it cannot be read.
fn for_each_script(
    files: impl IntoIterator<Item = (PathBuf, io::Result<()>)>,
    reporter: &mut Reporter,
    work: impl Fn(ScriptRunner, &mut Reporter) -> io::Result<()>,
) -> io::Result<()> {
    for (path, found) in files {
        let options = reporter.options(Source::Script(path.to_string_lossy().into()));
        match found.map_err(plain_words).and_then(|()| read(&path)) {
            Ok(bytes) => work(ScriptRunner::new(&text_of(&bytes), &options), reporter)?,
            Err(error) => {
                let name = options.source.name().unwrap_or_default();
                reporter
                    .problem(Exit::for_reading(&error), &format!("cannot read {name}: {error}"))?;
                if options.wants_text() {
                    reporter.write(|text| summary::verdict(text, name, false, "not read"))?;
                }
            }
        }
        reporter.flush()?;
    }
    Ok(())
}

/// The script at `path`, or on standard input for `-`.
pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    if is_stdin(path) { read_script(Ok(io::stdin().lock())) } else { read_script(File::open(path)) }
}

pub(super) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What a search has found, in the order of its names.
#[derive(Default)]
pub(super) struct Found {
    /// Each with any reason why it cannot be read.
    pub(super) scripts: BTreeMap<PathBuf, io::Result<()>>,
    transcripts: BTreeSet<PathBuf>,
}

impl Found {
    /// The files that `paths` name, and all under the folders; with none, under this one.
    pub(super) fn at(paths: &[PathBuf]) -> Self {
        let mut found = Self::default();
        if paths.is_empty() {
            found.search(Path::new("."), |path| path.strip_prefix(".").unwrap_or(path));
        }
        let (folders, files): (Vec<_>, Vec<_>) = paths.iter().partition(|path| path.is_dir());
        folders.into_iter().for_each(|folder| found.search(folder, |path| path));
        found.scripts.extend(files.into_iter().map(|path| (path.clone(), Ok(()))));
        found
    }

    /// The transcripts that nothing will be compared with, as when their scripts were renamed.
    pub(super) fn orphans(&self) -> Vec<PathBuf> {
        let claimed: BTreeSet<_> =
            self.scripts.keys().map(|script| transcript_of(script)).collect();
        // A script with another ending is run only by name.
        let is_orphan = |path: &&PathBuf| {
            let script = path.with_extension("");
            !script.is_file() || transcript_of(&script) != **path
        };
        self.transcripts.difference(&claimed).filter(is_orphan).cloned().collect()
    }

    /// A link to a folder is not followed, so the search cannot loop or leave `folder`. Hidden
    /// names are skipped, since editors, file managers and other tools make them.
    fn search(&mut self, folder: &Path, shown: fn(&Path) -> &Path) {
        let is_hidden = |entry: &DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
        let entries = WalkDir::new(folder).into_iter();
        for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry)) {
            match entry {
                Ok(entry) => self.note(shown(entry.path())),
                Err(error) => {
                    let path = shown(error.path().unwrap_or(folder)).to_owned();
                    self.scripts.extend(error.into_io_error().map(|error| (path, Err(error))));
                }
            }
        }
    }

    fn note(&mut self, path: &Path) {
        if ends_in(path, "tks") && !path.is_dir() {
            self.scripts
                .insert(path.to_owned(), unless_special(path).and_then(Path::metadata).map(drop));
        } else if ends_in(path, "out") && !path.is_dir() {
            self.transcripts.insert(path.to_owned());
        }
    }
}

/// The error for a search of `paths` that has found no script.
pub(super) fn nothing_found(paths: &[PathBuf]) -> String {
    let folders = match paths {
        [] => "this folder".to_owned(),
        _ => listed(paths.iter().map(|path| path.display()), "or"),
    };
    format!("there is no .tks script in or under {folders}")
}

/// `NAME.out` for `NAME.tks`. Any other name is kept whole, so no script is its own transcript.
pub(super) fn transcript_of(script: &Path) -> PathBuf {
    if ends_in(script, "tks") {
        script.with_extension("out")
    } else {
        script.with_added_extension("out")
    }
}

fn ends_in(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
