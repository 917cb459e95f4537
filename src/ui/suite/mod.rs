//! `tokimon test`: scripts and their transcripts as a test suite.

mod case;
mod difference;
mod search;
mod transcript;

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use self::case::{Case, Failure};
use super::exit::Exit;
use super::progress;
use super::reporter::Reporter;
use crate::present::phrase::{defused, escaped, listed};
use crate::present::{Tone, summary};
use crate::repl::Fault;
use crate::session::Flags;

/// What `--json` says of one script.
#[derive(Serialize)]
struct ScriptReport<'a> {
    file: Cow<'a, str>,
    ok: bool,
    error: Option<Fault>,
}

pub(super) fn test(
    paths: &[PathBuf],
    update: bool,
    flags: &Flags,
    reporter: &mut Reporter,
) -> io::Result<()> {
    let scripts = search::scripts(paths);
    if scripts.is_empty() {
        reporter.problem(Exit::Io, &nothing_found(paths))?;
    }
    let bar = progress::scripts_bar(scripts.len(), reporter.quiet);
    let (mut passed, mut failed) = (0, 0);
    for (path, found) in scripts {
        bar.set_message(escaped(&path.to_string_lossy()).into_owned());
        let outcome = match found {
            Ok(()) => Case { path: &path, update, flags }.run(),
            Err(error) => Err(Failure::unreadable(&path, error)),
        };
        *if outcome.is_ok() { &mut passed } else { &mut failed } += 1;
        bar.suspend(|| report(&path, &outcome, reporter))?;
        bar.inc(1);
    }
    drop(bar);
    count_up(passed, failed, reporter)
}

fn report(
    path: &Path,
    outcome: &Result<String, Failure>,
    reporter: &mut Reporter,
) -> io::Result<()> {
    let detail = match outcome {
        Ok(_) if reporter.quiet => return Ok(()),
        Ok(summary) => summary.clone(),
        Err(failure) => {
            reporter.fail(failure.exit());
            explain(failure, reporter)?;
            failure.summary()
        }
    };
    let (name, ok) = (path.to_string_lossy(), outcome.is_ok());
    let error = outcome.as_ref().err().and_then(Failure::fault);
    reporter.result(&ScriptReport { file: defused(&name), ok, error }, |page| {
        summary::verdict(page, &name, ok, &escaped(&detail));
    })?;
    reporter.flush()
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
    let tone = if passed > 0 && failed == 0 { Tone::Good } else { Tone::Bad };
    reporter.write(|page| page.put(tone, &format!("{passed} passed, {failed} failed")).end_line())
}

fn nothing_found(paths: &[PathBuf]) -> String {
    let folders = match paths {
        [] => "this folder".to_owned(),
        _ => listed(paths.iter().map(|path| path.display()), "or"),
    };
    format!("there is no .tks script in or under {folders}")
}
