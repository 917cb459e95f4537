//! The terminal program: flags, the line editor, colours, files and signals.

mod args;
mod books;
mod files;
mod lines;
mod manual;
mod output;
mod progress;
mod prompt;
mod reporter;
mod scripts;
mod sim;
mod suite;
#[cfg(unix)]
mod terminal;
mod volume;

use std::io;
use std::process::ExitCode;

use self::args::{Args, Job};
use self::reporter::{Exit, Reporter};
use crate::model::GameKind;
use crate::session::Flags;

/// Runs `tokimon` with the arguments of this process.
pub fn main() -> ExitCode {
    // On Windows the shell leaves `*.tks` for the program to expand.
    let exit = match Args::read(wild::args_os()) {
        Ok((args, flags)) => {
            let mut reporter = Reporter::new(args.color, args.json, args.quiet);
            let written = perform(&args, flags, &mut reporter);
            reporter.finish(written)
        }
        Err(message) => {
            let exit = if message.use_stderr() { Exit::Invalid } else { Exit::Success };
            exit.after_writing(message.print())
        }
    };
    ExitCode::from(exit as u8)
}

/// An error here is a failure to write the output; all others are reported as they occur.
fn perform(args: &Args, flags: Flags, reporter: &mut Reporter) -> io::Result<()> {
    let start = args.start();
    match &args.job {
        None | Some(Job::Daily { .. } | Job::Learn { .. } | Job::Replay { .. }) => {
            prompt::converse(&start, None, flags, reporter)
        }
        Some(Job::Toki { .. }) => prompt::converse(&start, Some(GameKind::Toki), flags, reporter),
        Some(Job::Onu { .. }) => prompt::converse(&start, Some(GameKind::Onu), flags, reporter),
        Some(Job::Run { files }) => scripts::run(files, &flags, reporter),
        Some(Job::Check { files }) => scripts::check(files, reporter),
        Some(Job::Test(suite)) => suite::test(suite, &flags, reporter),
        Some(Job::Sim(simulation)) => sim::simulate(simulation, &flags, reporter),
        Some(Job::Solve { book }) => books::solve(book.as_deref(), reporter),
        Some(Job::Generate { file, boards, locks }) => {
            books::generate(file, *locks, (*boards).into(), reporter)
        }
        Some(Job::Completions { shell }) => manual::write_completions(*shell, reporter.raw()),
        Some(Job::Man) => manual::write_page(reporter.raw()),
    }
}
