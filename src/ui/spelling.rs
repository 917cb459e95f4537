//! How arguments may be spelt.

use std::ffi::OsString;

use clap::ColorChoice;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

const FORGIVING_FLAGS: [&str; 3] = ["numToki", "numFoki", "cheat"];
const DASHES: [char; 3] = ['-', '–', '—'];

/// The arguments, with the flags that people copy out of documents given their usual spelling.
pub(super) fn mend(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut flags_are_over = false;
    let mend_one = |argument: OsString| {
        flags_are_over |= argument == "--";
        argument
            .to_str()
            .filter(|_| !flags_are_over)
            .and_then(usual_spelling)
            .map_or(argument, OsString::from)
    };
    arguments.map(mend_one).collect()
}

fn usual_spelling(argument: &str) -> Option<String> {
    let rest = argument.strip_prefix(DASHES)?;
    let (name, value) = rest.split_at(rest.find('=').unwrap_or(rest.len()));
    let name = name.replace(DASHES, "");
    let flag = FORGIVING_FLAGS.iter().find(|flag| flag.eq_ignore_ascii_case(&name))?;
    Some(format!("--{flag}{value}"))
}

/// The last `--color`. clap stops at `--help` or a mistake, and would not tell.
pub(super) fn colour_asked_for(arguments: &[OsString]) -> ColorChoice {
    let choice = |pair: &[OsString]| match (pair[0].to_str(), pair[1].to_str()?) {
        (Some("--color"), choice) => choice.parse().ok(),
        (_, flag) => flag.strip_prefix("--color=")?.parse().ok(),
    };
    let pairs = arguments.windows(2).take_while(|pair| pair[1] != "--");
    pairs.filter_map(choice).last().unwrap_or_default()
}

/// One of the names of a `T`, which the help and the completions then list.
pub(super) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + std::str::FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}
