//! What to do about a line that is no command.

use strum::VariantNames;

use crate::language::{Expected, Problem, SyntaxError};
use crate::model::{Day, DayError, GameKind, Level};

pub(in crate::present) fn for_syntax(error: &SyntaxError) -> Option<String> {
    let found = error.found().to_lowercase();
    let likely = || error.suggestion().map(|word| format!("Did you mean `{word}`?"));
    let cure = match error.problem() {
        Problem::UnknownCommand(expected) => {
            return for_stray_word(&found, expected).or_else(likely).or_else(|| choices(expected));
        }
        Problem::BadArgument(Expected::Date) => return for_date(&found),
        Problem::BadArgument(Expected::DateOrKind) => {
            return likely().or_else(|| for_date(&found));
        }
        Problem::BadArgument(Expected::DateOrToday)
            if found.parse::<Day>() != Err(DayError::Malformed) =>
        {
            return for_date(&found);
        }
        Problem::BadArgument(Expected::Option(_)) if found == "daily" => {
            "`daily` is a command of its own, with no `new` before it."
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
        Problem::NotInScript => "Type it at the prompt.",
        Problem::ExtraArgument => "A line holds one command.",
        Problem::WrongGame(_)
        | Problem::RepeatedOption
        | Problem::IncompleteLayout(_)
        | Problem::AfterQuit
        | Problem::LineTooLong
        | Problem::NotText => return None,
    };
    Some(cure.to_owned())
}

/// For words that players bring from other games, or that need a command before them.
fn for_stray_word(word: &str, expected: Expected) -> Option<String> {
    let prefix = match expected {
        Expected::GameCommand(Some(game)) => format!("{game} "),
        _ => String::new(),
    };
    Some(match word {
        "draw" | "pass" => {
            "Cards are drawn for you when nothing goes; otherwise you must play.".to_owned()
        }
        "reset" | "again" | "retry" => {
            format!("`{prefix}new` begins another game, and `{prefix}restart` this one again.")
        }
        "concede" | "forfeit" | "give" | "giveup" | "surrender" => {
            format!("`{prefix}resign` gives the game up.")
        }
        "quest" => "`new quest` begins one, and `daily quest` is today's.".to_owned(),
        "mark" | "chord" => {
            "`flag C3` marks a cell, and `sweep C4` visits all round a count.".to_owned()
        }
        _ if Problem::VARIANTS.contains(&word) => {
            "That is the code of a syntax error, and a `!` expects only refusals.".to_owned()
        }
        _ => {
            format!("`{prefix}new {}` begins a puzzle of that level.", word.parse::<Level>().ok()?)
        }
    })
}

fn for_date(word: &str) -> Option<String> {
    if let Ok(game) = word.parse::<GameKind>() {
        return Some(format!("The game goes first, as in `{game} daily`."));
    }
    Some(match word.parse::<Day>().err()? {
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
