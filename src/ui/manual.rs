//! The program's own documentation: `tokimon man`, `tokimon completions` and the end of `--help`.

use std::io::{self, Write};

use clap::{Arg, ArgAction, Command, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Inline, Roff, bold, roman};

use super::args::Args;

/// Terms, and what each means.
type Table = &'static [(&'static str, &'static str)];

const EXAMPLES: Table = &[
    ("tokimon", "play Tokimon Finder"),
    ("tokimon learn", "take the next of the short lessons"),
    ("tokimon daily", "play today's puzzle, which needs no luck"),
    ("tokimon daily quest", "play today's puzzle of spells"),
    ("tokimon --sense --numFoki=20", "play it by skill, on a harder board"),
    ("tokimon onu", "play ONU"),
    ("tokimon --resume", "carry on where you left off"),
    ("tokimon run scripts/win.tks", "run a recorded game"),
    ("tokimon replay scripts/win.tks", "step through it"),
    ("tokimon test scripts", "check a folder of recorded games"),
    ("tokimon --json", "let a bot play through a pipe"),
    ("tokimon sim onu --bot random", "see how often chance wins"),
    ("tokimon sim onu -- ./my-bot", "referee a bot of your own"),
];

const EXIT_CODES: Table = &[
    ("0", "all went through; losing a game is no error"),
    (
        "1",
        "a command was refused, an `expect` or `!` failed, a transcript differs, `--strict` is not met, or a bot broke down",
    ),
    ("2", "bad flags, a syntax error, or input past a limit"),
    (
        "3",
        "a script could not be found or read, a bot could not be started, or the output could not be written",
    ),
];

const ENVIRONMENT: Table = &[
    ("NO_COLOR", "if not empty, `--color auto` gives no colour"),
    (
        "CLICOLOR_FORCE",
        "if not empty, `--color auto` colours files and pipes too, unless `NO_COLOR` forbids it",
    ),
    ("CLICOLOR", "if 0, `--color auto` gives no colour, unless `CLICOLOR_FORCE` asks for it"),
    (
        "TERM",
        "if `dumb`, `cons25` or `emacs`, lines are read without editing or history; if `dumb`, or unset while `CI` and `CLICOLOR` are too, `--color auto` gives no colour",
    ),
    ("TERM_PROGRAM", "tells the line editor how wide this terminal draws joined characters"),
    ("COLUMNS", "the width of `--help` when there is no terminal to measure"),
    (
        "XDG_STATE_HOME",
        "where the state folder goes, if it is an absolute path; otherwise `~/.local/state`",
    ),
    ("HOME", "the meaning of `~`, there and in a file's name at the prompt"),
    (
        "TZ",
        "the time zone that decides which day's puzzle is today's; `TZDIR` may say where zones are kept",
    ),
    ("PATH", "where `sim` looks for the program that is to play"),
];

const FILES: Table = &[
    (
        "$XDG_STATE_HOME/tokimon/",
        "the state folder, which only its owner can enter; it holds the files below",
    ),
    ("history", "the last 2,000 lines typed, shared by all prompts"),
    ("history.lock", "held by a prompt while it writes `history`"),
    ("games/", "a script for each game that is unfinished, or open in a session"),
    ("sessions/", "which games each prompt had open, for `--resume`"),
    ("latest", "a copy of the newest file in `sessions/`"),
    ("results", "the finished games that `stats` counts; it is only ever appended to"),
    ("ended-games", "the moves of ended games, so that no import brings one back"),
    ("importing", "an export while it is merged in, so that the next start can finish that"),
    ("lock", "held by a prompt while it writes anything else"),
];

/// The end of `--help`.
pub(super) fn after_help() -> String {
    let books =
        "For maintainers, `tokimon solve` and `tokimon generate` rebuild the built-in books.";
    format!("Examples:{}\n\nExit codes:{}\n\n{books}", columns(EXAMPLES), columns(EXIT_CODES))
}

fn columns(table: Table) -> String {
    let width = table.iter().map(|(term, _)| term.len()).max().unwrap_or_default();
    table.iter().map(|(term, meaning)| format!("\n  {term:width$}  {meaning}")).collect()
}

pub(super) fn write_page(out: &mut impl Write) -> io::Result<()> {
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

/// A line for the prompt, and one for each job. clap_mangen's own leaves out the flags' values.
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

/// Text in backticks in `meaning` is set in bold.
fn item(roff: &mut Roff, term: &str, meaning: &str) {
    let fonts: [fn(String) -> Inline; 2] = [roman, bold];
    let pieces = meaning.split('`').zip(fonts.iter().cycle());
    let meaning: Vec<_> = pieces.map(|(piece, font)| font(piece.to_owned())).collect();
    roff.control("TP", []).text([bold(term)]).text(meaning);
}

/// clap's function for bash offers flags where a file name is expected, so this one wraps it.
const BASH_FILES: &str = r#"
_tokimon_with_files() {
    _tokimon "$@"
    local takes_files=' (JOBS) '
    if [[ " ${COMP_WORDS[*]:1:COMP_CWORD-1} " =~ $takes_files && $2 != -* && ${COMPREPLY[0]--} == -* ]]; then
        local name
        COMPREPLY=()
        while IFS= read -r name; do COMPREPLY+=("$name"); done < <(compgen -f -- "$2")
        compopt -o filenames 2>/dev/null
    fi
    return 0
}

complete -F _tokimon_with_files -o bashdefault -o default tokimon
"#;

pub(super) fn write_completions(shell: Shell, out: &mut impl Write) -> io::Result<()> {
    let mut command = Args::grammar();
    clap_complete::generate(shell, &mut command, "tokimon", out);
    if shell == Shell::Bash {
        let jobs = command.get_subcommands().filter(|job| takes_files(job));
        let jobs: Vec<_> = jobs.map(Command::get_name).collect();
        out.write_all(BASH_FILES.replace("JOBS", &jobs.join("|")).as_bytes())?;
    }
    Ok(())
}

fn takes_files(job: &Command) -> bool {
    job.get_positionals().any(|argument| argument.get_value_hint() == ValueHint::AnyPath)
}
