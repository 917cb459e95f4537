//! The script in a shared link begins with its own length, so that a cut shows wherever it is.

/// What a link is called, where a file would be named.
pub(super) const NAME: &str = "the link";
/// A comment, so that a page of any release opens the link.
const START: &str = "#length ";

pub(super) fn sealed(script: &str) -> String {
    format!("{START}{}\n{script}", script.len())
}

/// Whether `script` begins as a sealed one, and lacks its end.
pub(super) fn is_cut(script: &str) -> bool {
    let Some(sealed) = script.strip_prefix(START) else {
        return !script.is_empty() && START.starts_with(script);
    };
    let (length, rest) = sealed.split_once('\n').unwrap_or((sealed, ""));
    length.is_empty() || length.parse().is_ok_and(|length: usize| rest.len() < length)
}
