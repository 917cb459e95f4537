//! `tokimon man`.

use std::io::{self, Write};

use clap::{Arg, ArgAction, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Inline, Roff, bold, roman};

use super::args::Args;
use super::reference::{ENVIRONMENT, EXAMPLES, EXIT_CODES, FILES};

pub(super) fn write(out: &mut impl Write) -> io::Result<()> {
    let command = Args::grammar().disable_help_subcommand(true);
    let man = Man::new(command.clone());
    man.render_title(out)?;
    man.render_name_section(out)?;
    synopsis(&command).to_writer(out)?;
    man.render_description_section(out)?;
    man.render_options_section(out)?;
    let mut roff = commands(&command);
    for (heading, table) in [
        ("EXIT STATUS", EXIT_CODES),
        ("ENVIRONMENT", ENVIRONMENT),
        ("FILES", FILES),
        ("EXAMPLES", EXAMPLES),
    ] {
        roff.control("SH", [heading]);
        table.iter().for_each(|(term, meaning)| item(&mut roff, term, meaning));
    }
    roff.to_writer(out)
}

/// A line for the prompt, and one for each job. The ready-made one leaves out the flags' values.
fn synopsis(command: &Command) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", ["SYNOPSIS"]);
    let jobs = command.get_subcommands().map(|job| (format!("tokimon {}", job.get_name()), job));
    for (name, job) in std::iter::once(("tokimon".to_owned(), command)).chain(jobs) {
        let (flags, values): (Vec<_>, Vec<_>) =
            shown(job).partition(|argument| !argument.is_positional());
        let words = flags.into_iter().chain(values).map(|argument| {
            let more = if matches!(argument.get_action(), ArgAction::Append) { "..." } else { "" };
            let word = usage(argument) + more;
            roman(if argument.is_required_set() {
                format!(" {word}")
            } else {
                format!(" [{word}]")
            })
        });
        roff.control("HP", []).text(std::iter::once(bold(name)).chain(words).collect::<Vec<_>>());
    }
    roff
}

fn shown(command: &Command) -> impl Iterator<Item = &Arg> {
    command.get_arguments().filter(|argument| !argument.is_hide_set())
}

/// The subcommands have no pages of their own, so their arguments are set out here.
fn commands(command: &Command) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    for job in command.get_subcommands() {
        let about = job.get_about().map(ToString::to_string).unwrap_or_default();
        item(&mut roff, &format!("tokimon {}", job.get_name()), &about);
        roff.control("RS", []);
        // A shared flag is set out again only where it has a meaning of its own.
        let is_own = |own: &&Arg| {
            !shown(command)
                .any(|shared| shared.is_global_set() && shared.get_help() == own.get_help())
        };
        for argument in shown(job).filter(is_own) {
            item(&mut roff, &usage(argument), &meaning(argument));
        }
        roff.control("RE", []);
    }
    roff
}

fn usage(argument: &Arg) -> String {
    let value = argument.get_value_names().and_then(<[_]>::first).map(ToString::to_string);
    let value = value.unwrap_or_else(|| argument.get_id().as_str().to_uppercase());
    match argument.get_long() {
        Some(flag) if argument.get_action().takes_values() => format!("--{flag} {value}"),
        Some(flag) => format!("--{flag}"),
        None if argument.is_last_set() => format!("-- {value}"),
        None => value,
    }
}

fn meaning(argument: &Arg) -> String {
    let mut meaning = argument.get_help().map(ToString::to_string).unwrap_or_default();
    if let [default] = argument.get_default_values() {
        meaning += &format!(" [default: {}]", default.display());
    }
    let choices = argument.get_possible_values();
    if !choices.is_empty() && argument.get_action().takes_values() {
        let names: Vec<_> = choices.iter().map(|choice| choice.get_name()).collect();
        meaning += &format!(" [possible values: {}]", names.join(", "));
    }
    meaning
}

/// What stands in backticks in `meaning` is set in bold.
fn item(roff: &mut Roff, term: &str, meaning: &str) {
    let fonts: [fn(String) -> Inline; 2] = [roman, bold];
    let pieces = meaning.split('`').zip(fonts.iter().cycle());
    let meaning: Vec<_> = pieces.map(|(piece, font)| font(piece.to_owned())).collect();
    roff.control("TP", []).text([bold(term)]).text(meaning);
}
