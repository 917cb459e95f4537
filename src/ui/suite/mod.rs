//! `tokimon test`: scripts and their transcripts as a test suite.

mod comparison;

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use self::comparison::{Comparison, Difference, Part, Stretch};
use super::files::{fill_atomically, plain_words, text_of, unless_special};
use super::lines::Text;
use super::output::Look;
use super::progress;
use super::reporter::{Exit, Reporter};
use super::scripts::{self, Found, is_stdin, nothing_found, transcript_of};
use crate::language::{Command, Place, Script};
use crate::present::phrase::{defused, escaped};
use crate::present::{Audience, Tone, replay, summary};
use crate::repl::{Fault, Options, Response, ScriptEnd, ScriptRunner, Source, Verdict};
use crate::session::{Flags, Sealed};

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

/// What `--json` says of one script, or of a transcript that has none.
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
        let found = found.map_err(|error| Failure::unreadable(&path, error));
        let outcome = found.and_then(|()| test_script(&path, suite, flags));
        *if outcome.is_ok() { &mut passed } else { &mut failed } += 1;
        bar.suspend(|| report(&path, outcome, flags, reporter))?;
        bar.inc(1);
    }
    drop(bar);
    orphans.iter().try_for_each(|orphan| report_orphan(orphan, suite.strict, reporter))?;
    show_totals(passed, failed, reporter)
}

/// A transcript with no script is a warning, or an error if the test `is_strict`.
fn report_orphan(path: &Path, is_strict: bool, reporter: &mut Reporter) -> io::Result<()> {
    let name = path.to_string_lossy();
    let message = format!("{name} has no script; rename it with its script, or remove it");
    reporter.problem(if is_strict { Exit::Refused } else { Exit::Success }, &message)?;
    if reporter.quiet && !is_strict {
        return Ok(());
    }
    let (file, error) = (defused(&name), is_strict.then(|| fault("no_script", &message, None)));
    reporter.result(&ScriptReport { file, ok: !is_strict, error, transcript: false }, |_| {})
}

fn report(
    path: &Path,
    outcome: Result<Pass, Failure>,
    flags: &Flags,
    reporter: &mut Reporter,
) -> io::Result<()> {
    let (name, ok) = (path.to_string_lossy(), outcome.is_ok());
    let (summary, error, transcript) = match outcome {
        Ok(Pass { summary, was_compared, cure }) => {
            if let Some(cure) = cure {
                reporter.problem(Exit::Success, &format!("{name} checks nothing; {cure}"))?;
            }
            if reporter.quiet {
                return Ok(());
            }
            (summary, None, was_compared)
        }
        Err(Failure::Stopped { response, summary }) => {
            reporter.fail(response.verdict().into());
            reporter.show_trouble(&response)?;
            (summary, response.fault().cloned(), false)
        }
        Err(Failure::Differs(difference)) => {
            show_difference(&difference, &name, flags, reporter)?;
            let error = fault("transcript_differs", &difference.message, difference.script_line);
            ("its transcript differs; `--update` accepts the new one".to_owned(), Some(error), true)
        }
        Err(Failure::File { exit, message, code, summary }) => {
            reporter.problem(exit, &message)?;
            (summary.to_owned(), Some(fault(code, &message, None)), false)
        }
    };
    reporter.result(&ScriptReport { file: defused(&name), ok, error, transcript }, |text| {
        summary::verdict(text, &name, ok, &escaped(&summary));
    })?;
    reporter.flush()
}

/// Shows how the transcript differs, and the `replay` that opens the script of this `name` there.
fn show_difference(
    difference: &Difference,
    name: &str,
    flags: &Flags,
    reporter: &mut Reporter,
) -> io::Result<()> {
    if reporter.json {
        reporter.problem(Exit::Refused, &difference.message)?;
    } else {
        reporter.fail(Exit::Refused);
        reporter.print(&difference.text)?;
    }
    let Some(line) = difference.script_line else { return Ok(()) };
    let place = Place { name: name.to_owned(), line: Some(line) };
    reporter.write(|text| replay::write_way_in(text, place, Some(flags)))
}

fn fault(code: &'static str, message: &str, line: Option<usize>) -> Fault {
    Fault { code, message: escaped(message).into_owned(), line }
}

fn show_totals(passed: usize, failed: usize, reporter: &mut Reporter) -> io::Result<()> {
    if reporter.json {
        return Ok(());
    }
    let tone = if reporter.has_failed() { Tone::Bad } else { Tone::Good };
    reporter.write(|text| text.put(tone, &format!("{passed} passed, {failed} failed")).end_line())
}

/// A script that can be replayed as often as is needed, and prints the same on any machine.
struct Case<'a> {
    path: &'a Path,
    script: &'a str,
    flags: &'a Flags,
}

struct Pass {
    /// What follows `passed:`.
    summary: String,
    /// Whether it had a transcript that could be compared.
    was_compared: bool,
    /// What to do about it, if it has checked nothing.
    cure: Option<&'static str>,
}

fn test_script(path: &Path, suite: &Suite, flags: &Flags) -> Result<Pass, Failure> {
    let bytes = scripts::read(path).map_err(|error| Failure::unreadable(path, error))?;
    let (script, file) = (&text_of(&bytes), &transcript_of(path));
    let case = Case { path, script, flags };
    let compared = if is_stdin(path) { None } else { case.compare(file).transpose() };
    let (ScriptEnd { response, summary, .. }, comparison) = match compared {
        Some(Ok((end, stretch))) => (end, Some(Ok(stretch))),
        Some(Err(error)) => (case.run_quietly(), Some(Err(error))),
        None => (case.run_quietly(), None),
    };
    if response.verdict() != Verdict::Accepted {
        return Err(Failure::Stopped { response: Box::new(response), summary });
    }
    let was_compared = matches!(comparison, Some(Ok(_)));
    let name = file.file_name().unwrap_or_default().display();
    let (summary, cure) = match comparison {
        None if is_empty(script) && !suite.strict => (summary, Some("it has no command")),
        // One that has a transcript was emptied, probably by mistake, so even --update fails it.
        _ if is_empty(script) => return Err(Failure::empty(path)),
        Some(Ok(None)) => (format!("{summary}; matches {name}"), None),
        _ if suite.update && (is_stdin(path) || !path.is_file()) => {
            return Err(Failure::no_place_for_transcript(path));
        }
        _ if suite.update => {
            case.write(file).map_err(|error| Failure::unwritable(file, error))?;
            (format!("{summary}; wrote {name}"), None)
        }
        Some(Ok(Some(stretch))) => {
            return Err(Failure::Differs(Box::new(Difference::within(&stretch, file))));
        }
        Some(Err(error)) => return Err(Failure::unreadable(file, error)),
        None if suite.strict => return Err(Failure::no_transcript(path)),
        None if asserts_anything(script) => (summary, None),
        None => (summary, Some("add an `expect` or a `!`, or let --update write its transcript")),
    };
    Ok(Pass { summary, was_compared, cure })
}

impl Case<'_> {
    /// How the script ends, and any stretch in which it differs from `file`; `None` if there is no file.
    fn compare(&self, file: &Path) -> io::Result<Option<(ScriptEnd, Option<Stretch>)>> {
        let mut comparison = match unless_special(file).and_then(File::open) {
            Err(error) if error.kind() == ErrorKind::NotFound && !file.is_symlink() => {
                return Ok(None);
            }
            expected => Comparison::with(Text::buffered(BufReader::new(expected?))),
        };
        let end = self.run_lines(|part| comparison.take(part))?;
        Ok(Some((end, comparison.finish()?)))
    }

    /// Runs the script again, into `file`. A link is replaced, since it may lead to anything.
    fn write(&self, file: &Path) -> io::Result<()> {
        if file.is_symlink() {
            fs::remove_file(file)?;
        }
        fill_atomically(file, true, |draft| {
            let mut draft = BufWriter::new(draft);
            self.run_lines(|part| draft.write_all(part.text.as_bytes()))?;
            draft.flush()
        })
    }

    /// Runs the script, and hands `take` each part of what it prints.
    fn run_lines(&self, mut take: impl FnMut(Part) -> io::Result<()>) -> io::Result<ScriptEnd> {
        let look = Look { colour: false, width: Audience::default().width };
        let mut bytes = Vec::new();
        let end = ScriptRunner::new(self.script, &self.options()).run_lines(
            self.flags.clone(),
            || Sealed,
            |line, response| {
                bytes.clear();
                response.page().lines().for_each(|line| look.set(line, &mut bytes));
                let text = &String::from_utf8_lossy(&bytes);
                take(Part { script_line: Some(line.number), text })
            },
        )?;
        if end.response.verdict() == Verdict::Accepted {
            // It names no file, so that a script and its transcript can be moved.
            take(Part { script_line: None, text: &format!("passed: {}\n", end.summary) })?;
        }
        Ok(end)
    }

    /// Runs the script, many times faster since it prints nothing.
    fn run_quietly(&self) -> ScriptEnd {
        let options = Options { quiet: true, ..self.options() };
        let ignore = |_, _: &Response| Ok::<(), std::convert::Infallible>(());
        let Ok(end) = ScriptRunner::new(self.script, &options).run_lines(
            self.flags.clone(),
            || Sealed,
            ignore,
        );
        end
    }

    fn options(&self) -> Options {
        Options::new(Source::Script(self.path.to_string_lossy().into()))
    }
}

fn is_empty(script: &str) -> bool {
    Script::new(script).all(|(_, command)| matches!(command, Ok(Command::Quit)))
}

fn asserts_anything(script: &str) -> bool {
    Script::new(script).any(|(_, command)| command.is_ok_and(|command| command.is_assertion()))
}

/// Why a script fails its test.
enum Failure {
    /// `run` would fail it too.
    Stopped { response: Box<Response>, summary: String },
    /// It prints something other than its transcript.
    Differs(Box<Difference>),
    /// The script is unreadable or empty, or its transcript is unreadable, unwritable or missing.
    File { exit: Exit, message: String, code: &'static str, summary: &'static str },
}

impl Failure {
    fn unreadable(path: &Path, error: io::Error) -> Self {
        let exit = Exit::for_reading(&error);
        let message = format!("cannot read {}: {}", path.display(), plain_words(error));
        Self::File { exit, message, code: "cannot_read", summary: "not read" }
    }

    fn empty(script: &Path) -> Self {
        let message = format!("{} has no command, and so checks nothing", script.display());
        let (code, summary) = ("empty_script", "it has no command");
        Self::File { exit: Exit::Refused, message, code, summary }
    }

    fn no_transcript(script: &Path) -> Self {
        let message = format!("{} has no transcript, which --strict asks for", script.display());
        let (code, summary) = ("no_transcript", "it has no transcript; `--update` writes one");
        Self::File { exit: Exit::Refused, message, code, summary }
    }

    fn unwritable(path: &Path, error: io::Error) -> Self {
        Self::not_written(format!("cannot write {}: {}", path.display(), plain_words(error)))
    }

    fn no_place_for_transcript(script: &Path) -> Self {
        let script = script.display();
        Self::not_written(format!("cannot write a transcript beside `{script}`, which is no file"))
    }

    fn not_written(message: String) -> Self {
        let (code, summary) = ("cannot_write", "its transcript was not written");
        Self::File { exit: Exit::Io, message, code, summary }
    }
}
