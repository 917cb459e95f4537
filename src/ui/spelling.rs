//! Mends the flags that people copy out of documents, before clap sees them.

use std::ffi::OsString;

const FORGIVING_FLAGS: [&str; 3] = ["numToki", "numFoki", "cheat"];
const DASHES: [char; 3] = ['-', '–', '—'];

/// The arguments, with every spelling of the forgiving flags made the usual one.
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
