//! The kinds of character that cannot be seen.

use std::ops::RangeInclusive;
use std::path::is_separator;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Fillers, variation selectors and the like, which Unicode files under other categories.
const UNDRAWN: [RangeInclusive<char>; 11] = [
    '\u{34f}'..='\u{34f}',
    '\u{115f}'..='\u{1160}',
    '\u{17b4}'..='\u{17b5}',
    '\u{180b}'..='\u{180f}',
    '\u{2065}'..='\u{2065}',
    '\u{2800}'..='\u{2800}',
    '\u{3164}'..='\u{3164}',
    '\u{fe00}'..='\u{fe0f}',
    '\u{ffa0}'..='\u{ffa0}',
    '\u{fff0}'..='\u{fff8}',
    '\u{e0000}'..='\u{e0fff}',
];

/// White space of any kind, and the invisible marks that editors leave behind.
pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}')
}

/// A character that steers a terminal, or turns the text around it about.
pub(crate) fn steers(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A character that steers or that draws nothing, and so is shown escaped.
pub(crate) fn is_control(letter: char) -> bool {
    use GeneralCategory::{Control, Format, LineSeparator, ParagraphSeparator};
    UNDRAWN.iter().any(|letters| letters.contains(&letter))
        || matches!(
            letter.general_category(),
            Control | Format | LineSeparator | ParagraphSeparator
        )
}

/// Whether `name` could be a file's, and is safe to show.
pub(crate) fn is_file_name(name: &str) -> bool {
    !name.is_empty() && !name.contains(steers) && !name.ends_with(is_separator)
}
