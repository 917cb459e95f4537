//! What to do about a line that is no command.

use strum::VariantNames;

use crate::language::{CodeFault, Entry, Expected, Problem, PuzzleCode, SyntaxError};
use crate::model::{Day, DayError, GameKind};

pub(in crate::present) fn for_syntax(error: &SyntaxError) -> Option<String> {
    let found = error.found().to_lowercase();
    let meant = || error.other_walk().or_else(|| error.suggestion());
    let likely = || meant().map(|words| format!("Did you mean `{words}`?"));
    let cure = match error.problem() {
        Problem::UnknownCommand(_) | Problem::BadArgument(Expected::Option(_))
            if found == "code" || found.parse::<PuzzleCode>().is_ok() =>
        {
            "A puzzle's code goes after `new code=`."
        }
        Problem::UnknownCommand(expected) => {
            return for_stray_word(&found, expected).or_else(likely).or_else(|| choices(expected));
        }
        Problem::BadArgument(Expected::Date) => return for_date(&found),
        Problem::BadArgument(Expected::DateOrKind) => {
            return likely().or_else(|| for_date(&found));
        }
        Problem::BadArgument(Expected::DateOrToday)
            if found == "yesterday" || found.parse::<Day>() != Err(DayError::Malformed) =>
        {
            return for_date(&found);
        }
        Problem::BadArgument(Expected::Option(_)) if found == "daily" => {
            "`daily` is a command of its own, with no `new` before it."
        }
        Problem::BadArgument(Expected::Comparison) if matches!(&*found, "=" | "==") => {
            "To expect just that value, leave the sign out."
        }
        Problem::BadArgument(expected) => return likely().or_else(|| choices(expected)),
        Problem::MissingArgument(Expected::Date) => {
            "A script must replay the same on any day, so name one, as in `daily 2027-01-31`."
        }
        Problem::MissingArgument(expected) => return choices(expected),
        Problem::BesideLevel => {
            "A level has its own rules, counts and layout. Leave out the level or this option."
        }
        Problem::IncompleteLayout(GameKind::Onu) if found == "faceup" => {
            "For a random deal with its deck face up, name a level, as in `onu new easy`."
        }
        Problem::BadCode(CodeFault::Later) => "Update tokimon to open it.",
        Problem::BadCode(_) => "Copy all of it again, with nothing added.",
        Problem::NotInScript => "Type it at the prompt.",
        Problem::ExtraArgument => "A line holds one command.",
        Problem::WrongGame(_)
        | Problem::RepeatedOption
        | Problem::IncompleteLayout(_)
        | Problem::SpellsWithoutMap
        | Problem::AfterQuit
        | Problem::LineTooLong
        | Problem::NotText => return None,
    };
    Some(cure.to_owned())
}

/// For the words of a debugger, typed while a replay is open.
pub(crate) fn for_syntax_in_replay(error: &SyntaxError) -> Option<String> {
    let meant = match (error.expected()?, &*error.found().to_lowercase()) {
        (Expected::Command, "n" | "step" | "forward") => "next",
        (Expected::Command, "b" | "reverse") => "back",
        (Expected::Command, "c" | "run") | (Expected::Positive, "end") => "continue",
        (Expected::Command, "l" | "where") => "list",
        (Expected::Command, "stop" | "leave" | "close" | "end") => "done",
        (Expected::Cell, line) if line.parse::<usize>().is_ok() => &format!("until {line}"),
        _ => return None,
    };
    Some(format!("Did you mean `{meant}`?"))
}

/// For a line that at a keyboard would be short for these `commands`.
pub(in crate::present) fn for_shorthand(commands: &[String]) -> String {
    let spelling = match commands {
        [first, second, rest @ ..] => {
            let more = if rest.is_empty() { "" } else { " and so on" };
            format!("one command a line: `{first}`, then `{second}`{more}")
        }
        _ => format!("`{}`", commands.concat()),
    };
    format!("That shorthand is only for the prompt. Here, write {spelling}.")
}

/// For words that players bring from other games, or that need a command before them.
fn for_stray_word(word: &str, expected: Expected) -> Option<String> {
    let prefix = match expected {
        Expected::GameCommand(Some(game)) => format!("{game} "),
        _ => String::new(),
    };
    Some(match word {
        "help" | "?" | "rules" if !prefix.is_empty() => {
            format!("`rules {}` explains the game, and `help` lists all commands.", prefix.trim())
        }
        _ if !prefix.is_empty() && Entry::find(word).is_some() => {
            format!("`{word}` takes no game before it.")
        }
        "safe" => "`note safe C3` pencils a cell as safe, and `goto C3` steps onto it.".to_owned(),
        "clear" | "unmark" => "`unflag C3 D4` takes flags off.".to_owned(),
        _ if word.contains(".tks") => {
            "Before a script's name, `load` opens it and `replay` steps through it.".to_owned()
        }
        "draw" | "pass" => {
            "Cards are drawn for you when nothing goes; otherwise you must play.".to_owned()
        }
        "reset" | "again" | "retry" => {
            format!("`{prefix}new` begins another game, and `{prefix}restart` this one again.")
        }
        "concede" | "forfeit" | "give" | "giveup" | "surrender" => {
            format!("`{prefix}resign` gives the game up.")
        }
        "mark" | "chord" => {
            "`flag C3` marks a cell, and `sweep C4` visits all round a count.".to_owned()
        }
        _ if Problem::VARIANTS.contains(&word) => {
            "That is the code of a syntax error, and a `!` expects only refusals.".to_owned()
        }
        _ => return None,
    })
}

fn for_date(word: &str) -> Option<String> {
    Some(match word.parse::<Day>().err()? {
        _ if word == "yesterday" => {
            "That shorthand is only for the prompt. Here, name the day, as in 2027-01-31."
                .to_owned()
        }
        DayError::Malformed => "Write it as in 2027-01-31, or leave it out for today.".to_owned(),
        DayError::NoSuchMonth => "The months run from 01 to 12.".to_owned(),
        DayError::NoSuchDay(days) => format!("The days of that month run from 01 to {days}."),
    })
}

fn choices(expected: Expected) -> Option<String> {
    if expected == Expected::GameCommand(None) {
        Some("Write `! move w`, or with a refusal's code, `! off_grid move w`.".to_owned())
    } else if expected.is_command() || expected == Expected::Topic {
        Some("`help` lists the commands.".to_owned())
    } else if expected == Expected::Code {
        Some("Leave the code out, or see it by running the line with --json.".to_owned())
    } else {
        Some(format!("Choices: {}.", expected.choices()?))
    }
}
