//! What the shared flags mean to each job. Every job accepts them, so that they may stand
//! anywhere on the line, but its help lists only those that it heeds.

use clap::{Arg, Command};

/// `command`, in which each job has its own copy of each shared flag.
pub(super) fn fit_to_jobs(command: Command) -> Command {
    let shared: Vec<_> =
        command.get_arguments().filter(|flag| flag.is_global_set()).cloned().collect();
    command.mut_subcommands(|job| {
        let flags: Vec<_> =
            shared.iter().map(|flag| fitted(flag.clone(), job.get_name())).collect();
        job.next_display_order(None).args(flags)
    })
}

fn fitted(flag: Arg, job: &str) -> Arg {
    let help = match (job, flag.get_long().unwrap_or_default()) {
        ("toki" | "onu", _) => return flag,
        (_, "resume") | ("completions" | "man", _) | ("sim", "cheat") => return flag.hide(true),
        ("check" | "solve" | "generate", "numToki" | "numFoki" | "cheat" | "sense" | "seed") => {
            return flag.hide(true);
        }
        ("sim", "seed") => {
            "Game k, from 0, has the seed N plus k [default: secret ones for a PROGRAM; otherwise 0]"
        }
        ("sim" | "solve" | "generate", "json") => "Give the result as JSON",
        ("sim" | "solve" | "generate", "quiet") => "Print only the result and errors",
        ("test", "json") => "Give one line of JSON for each script",
        ("test", "quiet") => "Leave out the scripts that pass",
        ("check", "json") => "Give one line of JSON for each syntax error",
        _ => return flag,
    };
    flag.help(help)
}
