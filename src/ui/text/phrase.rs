//! Small pieces of English.

use std::borrow::Cow;
use std::fmt::Display;

use crate::language::is_control;

/// `1 card`, `2 cards`.
pub(in crate::ui) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `A`, `A and B`, `A, B and C`, with `conjunction` for the "and".
pub(in crate::ui) fn listed(
    items: impl IntoIterator<Item = impl Display>,
    conjunction: &str,
) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// A chance as a percentage, which says 0% or 100% only when that is exact.
pub(super) fn percent(chance: f64) -> String {
    match chance {
        0.0 => "0%".to_owned(),
        1.0 => "100%".to_owned(),
        ..0.00005 => "<0.01%".to_owned(),
        0.99995.. => ">99.99%".to_owned(),
        _ => format!("{:.2}%", chance * 100.0),
    }
}

/// A user's text with nothing left in it that a terminal would obey.
pub(in crate::ui) fn escaped(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) || !text.contains(is_control) {
        return text.into();
    }
    let show = |letter: char| {
        if is_control(letter) { letter.escape_debug().to_string() } else { letter.to_string() }
    };
    text.chars().map(show).collect()
}
