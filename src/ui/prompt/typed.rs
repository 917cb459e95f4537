//! What comes of asking for a line.

pub(super) enum Typed {
    /// A line, or several that were pasted together.
    Line(String),
    /// Ctrl-C.
    Cancelled,
    /// A byte was not UTF-8, which has cost its line.
    NotText,
    /// Ctrl-D, or the end of a pipe.
    End,
}
