//! The one place that knows colours.
//!
//! It uses the terminal's own sixteen, which its theme keeps readable. Yellow
//! is never a text colour, as it vanishes on a light background.

use std::fmt::Display;

use owo_colors::Style;

use crate::model::onu::Colour;

/// What a piece of text means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Tone {
    Plain,
    /// Frames, unvisited ground, comments and hints.
    Faint,
    Heading,
    /// Something the player can type.
    Command,
    Good,
    Bad,
    /// The wrong part of a line being typed.
    Mistake,
    Spell,
    Player,
    /// A sense count above 0.
    Clue,
    Card(Colour),
}

impl Tone {
    /// `text` between the escape codes for this tone.
    pub(in crate::ui) fn paint(self, text: impl Display) -> impl Display {
        self.style().style(text)
    }

    fn style(self) -> Style {
        let style = Style::new();
        match self {
            Self::Plain => style,
            Self::Faint => style.dimmed(),
            Self::Heading => style.bold(),
            Self::Command => style.cyan(),
            Self::Good => style.green().bold(),
            Self::Bad => style.red().bold(),
            Self::Mistake => style.red().underline(),
            Self::Spell => style.magenta().bold(),
            Self::Player => style.bold().reversed(),
            Self::Clue => style.cyan().bold(),
            Self::Card(Colour::Red) => style.bright_white().on_red(),
            Self::Card(Colour::Yellow) => style.black().on_bright_yellow(),
            Self::Card(Colour::Blue) => style.bright_white().on_blue(),
            Self::Card(Colour::Green) => style.black().on_green(),
        }
    }
}
