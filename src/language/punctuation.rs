//! Spaces, commas and quotes, for printing commands.

use std::fmt::{self, Display, Formatter};

use super::is_blank;

/// An optional word, after a space.
pub(super) struct Spaced<T>(pub(super) Option<T>);

impl<T: Display> Display for Spaced<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |word| write!(f, " {word}"))
    }
}

/// A list, with commas and no spaces.
pub(super) struct Commas<'a, T>(pub(super) &'a [T]);

impl<T: Display> Display for Commas<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_list(f, self.0, ",")
    }
}

/// A list, with spaces.
pub(crate) struct Spaces<'a, T>(pub(crate) &'a [T]);

impl<T: Display> Display for Spaces<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_list(f, self.0, " ")
    }
}

fn write_list(f: &mut Formatter<'_>, items: &[impl Display], separator: &str) -> fmt::Result {
    let separators = std::iter::once("").chain(std::iter::repeat(separator));
    separators.zip(items).try_for_each(|(separator, item)| write!(f, "{separator}{item}"))
}

/// A file's name, in quotes if it would otherwise be cut short.
pub(super) struct Quoted<'a>(pub(super) &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let name = self.0;
        let needs_quotes = name.contains('#') || name.trim_matches(is_blank) != name;
        if needs_quotes { write!(f, "\"{name}\"") } else { f.write_str(name) }
    }
}
