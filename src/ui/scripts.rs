//! `tokimon run` and `tokimon check`.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::exit::Exit;
use super::files::{plain_words, read_script, text_of};
use super::progress::Spinner;
use super::reporter::Reporter;
use super::search::{Found, nothing_found};
use crate::present::summary;
use crate::repl::{Response, ScriptRunner, Source};
use crate::session::Flags;

pub(super) fn run(files: &[PathBuf], flags: &Flags, reporter: &mut Reporter) -> io::Result<()> {
    for_each_script(
        files.iter().map(|path| (path.clone(), Ok(()))),
        reporter,
        |script, reporter| {
            let quiet = reporter.quiet;
            script.run(
                flags.clone(),
                || Spinner::new(quiet, None),
                |response| judge(response, reporter),
            )
        },
    )
}

pub(super) fn check(paths: &[PathBuf], reporter: &mut Reporter) -> io::Result<()> {
    for path in paths.chunks(1) {
        let scripts = Found::at(path).scripts;
        if scripts.is_empty() {
            reporter.problem(Exit::Io, &nothing_found(path))?;
        }
        for_each_script(scripts, reporter, |script, reporter| judge(&script.check(), reporter))?;
    }
    Ok(())
}

fn judge(response: &Response, reporter: &mut Reporter) -> io::Result<()> {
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
                    reporter.write(|page| summary::verdict(page, name, false, "not read"))?;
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
