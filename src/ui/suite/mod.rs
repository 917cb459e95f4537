//! `tokimon test`: scripts and their transcripts as a test suite.

mod case;
mod comparison;
mod difference;
mod failure;
mod transcript;

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use self::case::{Case, Check, Pass};
use self::failure::Failure;
use super::exit::Exit;
use super::progress;
use super::reporter::Reporter;
use super::search::{Found, nothing_found, transcript_of};
use crate::present::phrase::{defused, escaped};
use crate::present::{Tone, summary};
use crate::repl::Fault;
use crate::session::Flags;

#[derive(Debug, clap::Args)]
pub(super) struct Suite {
    /// Scripts, and folders to search for .tks files [default: the current folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Write NAME.out for each script that `run` would pass
    #[arg(long)]
    update: bool,

    /// Fail on a script that has no transcript or no command, and on a transcript that has no script
    #[arg(long)]
    strict: bool,
}

/// What `--json` says of one script.
#[derive(Serialize)]
struct ScriptReport<'a> {
    file: Cow<'a, str>,
    ok: bool,
    error: Option<Fault>,
    transcript: bool,
}

pub(super) fn test(suite: &Suite, flags: &Flags, reporter: &mut Reporter) -> io::Result<()> {
    let found = Found::at(&suite.paths);
    let orphans = found.orphans();
    if found.scripts.is_empty() {
        reporter.problem(Exit::Io, &nothing_found(&suite.paths))?;
    }
    let bar = progress::scripts_bar(found.scripts.len(), reporter.quiet);
    let (mut passed, mut failed) = (0, 0);
    for (path, found) in found.scripts {
        bar.set_message(escaped(&path.to_string_lossy()).into_owned());
        let outcome = match found {
            Ok(()) => Case { path: &path, suite, flags }.run(),
            Err(error) => Err(Failure::unreadable(&path, error)),
        };
        *if outcome.is_ok() { &mut passed } else { &mut failed } += 1;
        bar.suspend(|| report(&path, &outcome, reporter))?;
        bar.inc(1);
    }
    drop(bar);
    for orphan in orphans {
        let message =
            format!("{} has no script; rename it with its script, or remove it", orphan.display());
        reporter.problem(if suite.strict { Exit::Refused } else { Exit::Success }, &message)?;
    }
    count_up(passed, failed, reporter)
}

fn report(path: &Path, outcome: &Result<Pass, Failure>, reporter: &mut Reporter) -> io::Result<()> {
    let name = path.to_string_lossy();
    let (detail, transcript) = match outcome {
        Ok(pass) => {
            if let Some(cure) = pass.check.cure() {
                reporter.problem(Exit::Success, &format!("{name} checks nothing; {cure}"))?;
            }
            if reporter.quiet {
                return Ok(());
            }
            describe(pass, path)
        }
        Err(failure) => {
            reporter.fail(failure.exit());
            explain(failure, reporter)?;
            (failure.summary(), matches!(failure, Failure::Differs(_)))
        }
    };
    let (ok, error) = (outcome.is_ok(), outcome.as_ref().err().and_then(Failure::fault));
    reporter.result(&ScriptReport { file: defused(&name), ok, error, transcript }, |page| {
        summary::verdict(page, &name, ok, &escaped(&detail));
    })?;
    reporter.flush()
}

/// What follows `passed:`, and whether a transcript was compared.
fn describe(Pass { summary, check }: &Pass, script: &Path) -> (String, bool) {
    let file = transcript_of(script);
    let name = file.file_name().unwrap_or_default().display();
    match *check {
        Check::Matched => (format!("{summary}; matches {name}"), true),
        Check::Written { was_compared } => (format!("{summary}; wrote {name}"), was_compared),
        Check::Assertions | Check::Nothing | Check::NoCommand => (summary.clone(), false),
    }
}

fn explain(failure: &Failure, reporter: &mut Reporter) -> io::Result<()> {
    match failure {
        Failure::Stopped { response, .. } => reporter.show_trouble(response),
        Failure::File(trouble) => reporter.problem(trouble.exit, &trouble.message),
        Failure::Differs(difference) if reporter.json => {
            reporter.problem(failure.exit(), &difference.message())
        }
        Failure::Differs(difference) => reporter.write(|page| difference.write(page)),
    }
}

fn count_up(passed: usize, failed: usize, reporter: &mut Reporter) -> io::Result<()> {
    if reporter.json {
        return Ok(());
    }
    let tone = if reporter.has_failed() { Tone::Bad } else { Tone::Good };
    reporter.write(|page| page.put(tone, &format!("{passed} passed, {failed} failed")).end_line())
}
