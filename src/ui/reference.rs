//! What `--help` and the manual say beside the flags: terms, and what each means.

pub(super) type Table = &'static [(&'static str, &'static str)];

pub(super) const EXAMPLES: Table = &[
    ("tokimon", "play Tokimon Finder"),
    ("tokimon learn", "take the next of the short lessons"),
    ("tokimon daily", "play today's puzzle, which needs no luck"),
    ("tokimon daily quest", "play today's puzzle of spells"),
    ("tokimon --sense --numFoki=20", "play it by skill, on a harder board"),
    ("tokimon onu", "play ONU"),
    ("tokimon --resume", "carry on where you left off"),
    ("tokimon run scripts/win.tks", "replay a won game"),
    ("tokimon test scripts", "check a folder of recorded games"),
    ("tokimon --json", "let a bot play through a pipe"),
    ("tokimon sim onu --bot random", "see how often chance wins"),
    ("tokimon sim onu -- ./my-bot", "referee a bot of your own"),
];

pub(super) const EXIT_CODES: Table = &[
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

pub(super) const ENVIRONMENT: Table = &[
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

pub(super) const FILES: Table = &[
    (
        "$XDG_STATE_HOME/tokimon/",
        "the state folder, which only its owner can enter; it holds the files below",
    ),
    ("history", "the last 2,000 lines typed, shared by all prompts"),
    ("history.lock", "held by a prompt while it writes `history`"),
    ("games/", "a script for each game that is unfinished, or open in a session"),
    ("sessions/", "which games each prompt had open, for `--resume`"),
    ("results", "the finished games that `stats` counts; it is only ever appended to"),
    ("ended", "the moves of ended games, so that no import brings one back"),
    ("lock", "held by a prompt while it writes anything else"),
];

/// The end of `--help`.
pub(super) fn after_help() -> String {
    format!("Examples:{}\n\nExit codes:{}", columns(EXAMPLES), columns(EXIT_CODES))
}

fn columns(table: Table) -> String {
    let width = table.iter().map(|(term, _)| term.len()).max().unwrap_or_default();
    table.iter().map(|(term, meaning)| format!("\n  {term:width$}  {meaning}")).collect()
}
