//! The terminal program: flags, the prompt, scripts, text and JSON.

mod args;
mod exit;
mod files;
mod json;
mod lines;
mod manual;
mod output;
mod progress;
mod prompt;
mod reporter;
mod scripts;
mod sim;
mod solve;
mod spelling;
mod text;

use std::io;
use std::process::ExitCode;

use clap::CommandFactory;

use self::args::{Args, Job};
use self::exit::Exit;
use self::reporter::Reporter;
use crate::model::GameKind;
use crate::session::Flags;

/// Runs `tokimon` with the arguments of this process.
pub fn main() -> ExitCode {
    let exit = match Args::read(std::env::args_os()) {
        Ok((args, flags)) => {
            let mut reporter = Reporter::new(&args);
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
    match &args.job {
        None => prompt::converse(None, args.resume, flags, reporter),
        Some(Job::Toki) => prompt::converse(Some(GameKind::Toki), args.resume, flags, reporter),
        Some(Job::Onu) => prompt::converse(Some(GameKind::Onu), args.resume, flags, reporter),
        Some(Job::Run { files }) => scripts::run(files, &flags, reporter),
        Some(Job::Check { files }) => scripts::check(files, reporter),
        Some(Job::Sim(simulation)) => sim::simulate(simulation, &flags, reporter),
        Some(Job::Solve { book }) => solve::solve(book.as_deref(), reporter),
        Some(Job::Completions { shell }) => {
            clap_complete::generate(
                *shell,
                &mut Args::command(),
                "tokimon",
                &mut reporter.page().bytes,
            );
            Ok(())
        }
        Some(Job::Man) => manual::write(&mut reporter.page().bytes),
    }
}
