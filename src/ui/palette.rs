//! The one place that knows colours.
//!
//! It uses the terminal's own sixteen, which its theme keeps readable. Yellow
//! is never a text colour, as it vanishes on a light background.

use std::fmt::Display;

use owo_colors::Style;

use crate::model::onu::Colour;
use crate::present::{Span, Tone};

/// `text` between the escape codes for `tone`.
pub(super) fn paint(tone: Tone, text: impl Display) -> impl Display {
    style(tone).style(text)
}

pub(super) fn painted<'a>(spans: impl IntoIterator<Item = Span<'a>>) -> String {
    spans.into_iter().map(|span| paint(span.tone, span.text).to_string()).collect()
}

fn style(tone: Tone) -> Style {
    let style = Style::new();
    match tone {
        Tone::Plain => style,
        Tone::Faint => style.dimmed(),
        Tone::Heading => style.bold(),
        Tone::Command => style.cyan(),
        Tone::Good => style.green().bold(),
        Tone::Bad => style.red().bold(),
        Tone::Mistake => style.red().underline(),
        Tone::Spell => style.magenta().bold(),
        Tone::Player => style.bold().reversed(),
        Tone::Flag => style.black().on_bright_yellow(),
        Tone::Count(1) => style.bright_blue(),
        Tone::Count(2) => style.green(),
        Tone::Count(3) => style.red(),
        Tone::Count(4) => style.magenta(),
        Tone::Count(5) => style.cyan(),
        Tone::Count(6) => style.bright_magenta(),
        Tone::Count(7) => style.bright_red(),
        Tone::Count(_) => style.bright_green(),
        Tone::Card(Colour::Red) => style.bright_white().on_red(),
        Tone::Card(Colour::Yellow) => style.black().on_bright_yellow(),
        Tone::Card(Colour::Blue) => style.bright_white().on_blue(),
        Tone::Card(Colour::Green) => style.black().on_green(),
    }
}
