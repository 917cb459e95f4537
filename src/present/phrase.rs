//! Small pieces of English.

use std::borrow::Cow;
use std::fmt::Display;

use crate::language::{is_control, steers};

/// `1 card`, `2 cards`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `A`, `A and B`, `A, B and C`, with `conjunction` for the "and".
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// A chance as a percentage, which says 0% or 100% only when that is exact.
pub(crate) fn percent(chance: f64) -> String {
    match chance {
        0.0 => "0%".to_owned(),
        1.0 => "100%".to_owned(),
        ..0.00005 => "<0.01%".to_owned(),
        0.99995.. => ">99.99%".to_owned(),
        _ => format!("{:.2}%", chance * 100.0),
    }
}

/// `4:07`, or `1:04:07`.
pub(crate) fn duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A user's text with nothing left in it that a terminal would obey, or a reader miss.
pub(crate) fn escaped(text: &str) -> Cow<'_, str> {
    with_escapes(text, is_control)
}

/// A user's text with nothing left in it that a terminal would obey. Unlike
/// [`escaped`], it keeps the joiners and selectors that a good name may need.
pub(crate) fn defused(text: &str) -> Cow<'_, str> {
    with_escapes(text, steers)
}

/// As [`escaped`], with a space for a tab or any other white space, so that columns line up.
pub(super) fn visible(text: &str) -> String {
    escaped(&text.replace(char::is_whitespace, " ")).into_owned()
}

/// A stranger's `text`, safe to show, and of no more than so many `letters`.
pub(crate) fn shortened(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((end, _)) => visible(&text[..end]) + "…",
        None => visible(text),
    }
}

fn with_escapes(text: &str, is_unfit: fn(char) -> bool) -> Cow<'_, str> {
    if !text.contains(is_unfit) {
        return text.into();
    }
    let show = |letter: char| if is_unfit(letter) { escape(letter) } else { letter.to_string() };
    text.chars().map(show).collect()
}

/// `escape_debug` writes NUL as `\0`, but lets the invisible fillers through.
fn escape(letter: char) -> String {
    if letter.is_ascii() {
        letter.escape_debug().to_string()
    } else {
        letter.escape_unicode().to_string()
    }
}

#[cfg(feature = "web")]
pub(crate) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
