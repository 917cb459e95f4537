//! `tokimon run` and `tokimon check`.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::exit::Exit;
use super::files::{read_script, text_of};
use super::progress::Spinner;
use super::reporter::{Reporter, Source};
use super::text::summary::{self, Tally};
use super::text::{Tone, counted, escaped};
use crate::language::{Command, Order, Script, Verb};
use crate::session::{Flags, Sealed, Session};

const MOST_ERRORS_SHOWN: usize = 20;

/// How one file fared.
enum Verdict {
    Passed(String),
    Failed(String),
}

pub(super) fn run(files: &[PathBuf], flags: &Flags, reporter: &mut Reporter) -> io::Result<()> {
    for_each_script(files, reporter, |source, text, reporter| {
        // With nothing to show, a script that passes need be read only once.
        if reporter.quiet && Session::verify(text, flags.clone(), &mut Sealed).is_ok() {
            return Ok(Verdict::Passed(String::new()));
        }
        match check_syntax(source, text, reporter)? {
            Verdict::Passed(_) => replay(source, text, flags, reporter),
            Verdict::Failed(errors) => Ok(Verdict::Failed(format!("{errors}, so nothing was run"))),
        }
    })
}

pub(super) fn check(files: &[PathBuf], reporter: &mut Reporter) -> io::Result<()> {
    for_each_script(files, reporter, check_syntax)
}

/// Reads each file, hands its text to `judge`, and ends it with a line of verdict.
fn for_each_script(
    files: &[PathBuf],
    reporter: &mut Reporter,
    judge: impl Fn(Source, &str, &mut Reporter) -> io::Result<Verdict>,
) -> io::Result<()> {
    for path in files {
        let given_name = path.to_string_lossy();
        let source = Source::Script(&given_name);
        let name = source.name().unwrap_or_default();
        let verdict = match read(path) {
            Ok(bytes) => judge(source, &text_of(&bytes), reporter)?,
            Err(error) => {
                reporter
                    .problem(Exit::for_reading(&error), &format!("cannot read {name}: {error}"))?;
                Verdict::Failed("not read".to_owned())
            }
        };
        let (tone, word, detail) = match verdict {
            Verdict::Passed(detail) => (Tone::Good, "passed", detail),
            Verdict::Failed(detail) => (Tone::Bad, "failed", detail),
        };
        reporter.say(|page| {
            page.plain(&escaped(name))
                .plain(": ")
                .put(tone, word)
                .plain(": ")
                .plain(&detail)
                .end_line()
        });
        reporter.flush()?;
    }
    Ok(())
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    if path == Path::new("-") {
        read_script(Ok(io::stdin().lock()))
    } else {
        read_script(File::open(path))
    }
}

fn check_syntax(source: Source, text: &str, reporter: &mut Reporter) -> io::Result<Verdict> {
    let untouched = Session::for_script(Flags::default());
    let mut errors = Script::new(text).filter_map(|(line, parsed)| Some((line, parsed.err()?)));
    let mut shown = 0;
    for (line, error) in errors.by_ref().take(MOST_ERRORS_SHOWN) {
        reporter.syntax_error((source, line), &error, &untouched)?;
        shown += 1;
    }
    Ok(match (shown, errors.count()) {
        (0, _) => Verdict::Passed("no syntax errors".to_owned()),
        (_, 0) => Verdict::Failed(counted(shown, "syntax error")),
        (_, more) => {
            Verdict::Failed(format!("{} syntax errors (the first {shown} are shown)", shown + more))
        }
    })
}

/// Runs a script that has no syntax errors.
fn replay(
    source: Source,
    text: &str,
    flags: &Flags,
    reporter: &mut Reporter,
) -> io::Result<Verdict> {
    let mut session = Session::for_script(flags.clone()).without_journals();
    let mut earlier = Tally::default();
    for (line, parsed) in Script::new(text) {
        let Ok(command) = &parsed else { continue };
        reporter.echo(session.front(), command);
        let replaced = match command {
            Command::Game(order @ Order { verb: Verb::New(_), .. }) => {
                earlier.with(&session, order.game(session.front()))
            }
            _ => earlier,
        };
        let outcome = session.execute(command, &mut Spinner::new(reporter.quiet, None));
        reporter.outcome((source, line), command, &outcome, &session)?;
        if outcome.is_err() {
            return Ok(Verdict::Failed(format!(
                "stopped at line {}; {}",
                line.number,
                summary::games(&session, earlier)
            )));
        }
        earlier = replaced;
    }
    Ok(Verdict::Passed(summary::games(&session, earlier)))
}
