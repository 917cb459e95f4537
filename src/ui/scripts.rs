//! `tokimon run` and `tokimon check`.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::exit::Exit;
use super::files::{read_script, text_of};
use super::progress::Spinner;
use super::reporter::Reporter;
use crate::present::summary;
use crate::repl::{Recording, Response, Source};
use crate::session::Flags;

pub(super) fn run(files: &[PathBuf], flags: &Flags, reporter: &mut Reporter) -> io::Result<()> {
    for_each_script(files, reporter, |script, reporter| {
        let quiet = reporter.quiet;
        script.run(
            flags.clone(),
            || Spinner::new(quiet, None),
            |response| judge(response, reporter),
        )
    })
}

pub(super) fn check(files: &[PathBuf], reporter: &mut Reporter) -> io::Result<()> {
    for_each_script(files, reporter, |script, reporter| judge(&script.check(), reporter))
}

fn judge(response: &Response, reporter: &mut Reporter) -> io::Result<()> {
    reporter.fail(response.verdict().into());
    reporter.show(response)
}

fn for_each_script(
    files: &[PathBuf],
    reporter: &mut Reporter,
    work: impl Fn(Recording, &mut Reporter) -> io::Result<()>,
) -> io::Result<()> {
    for path in files {
        let options = reporter.options(Source::Script(path.to_string_lossy().into()));
        match read(path) {
            Ok(bytes) => work(Recording::new(&text_of(&bytes), &options), reporter)?,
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
    if path == Path::new("-") {
        read_script(Ok(io::stdin().lock()))
    } else {
        read_script(File::open(path))
    }
}
