//! Standard output and standard error: colouring, wrapping and buffering.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use clap::ColorChoice;
use owo_colors::Style;
use terminal_size::{Width, terminal_size};

use crate::model::onu::Colour;
use crate::model::toki::Pencil;
use crate::present::{Audience, Flow, Span, StyledLine, Tone};

/// How much text may wait before it is written out.
const BATCH_BYTES: usize = 32 << 10;

/// What a stream can show.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub(super) colour: bool,
    pub(super) width: usize,
}

impl Look {
    /// Appends `line`, coloured and wrapped. Without colour there is no escape code to strip.
    pub(super) fn set(self, line: StyledLine, out: &mut Vec<u8>) {
        let text = if self.colour { &painted(line.spans()) } else { line.text };
        let indent = if line.flow == Flow::Detail { "  " } else { "" };
        if line.flow == Flow::Fixed || indent.len() + text.len() <= self.width {
            out.extend_from_slice(indent.as_bytes());
            out.extend_from_slice(text.as_bytes());
        } else {
            let options = textwrap::Options::new(self.width)
                .initial_indent(indent)
                .subsequent_indent(indent)
                .word_splitter(textwrap::WordSplitter::NoHyphenation)
                .break_words(false);
            out.extend_from_slice(textwrap::fill(text, options).as_bytes());
        }
        out.push(b'\n');
    }
}

/// `colour`, with `auto` turned off for a dumb terminal, which anstream colours when `CI` is set.
pub(super) fn settled(colour: ColorChoice) -> ColorChoice {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if colour == ColorChoice::Auto && is_dumb { ColorChoice::Never } else { colour }
}

/// A stream, and the bytes that are not yet written to it.
pub(super) struct Output {
    pub(super) look: Look,
    pub(super) bytes: Vec<u8>,
    stream: Box<dyn Write>,
    pub(super) is_terminal: bool,
}

impl Output {
    /// Unless `stream` is a terminal, its lines are wrapped at `file_width`.
    pub(super) fn new(
        stream: impl RawStream + AsLockedWrite + IsTerminal + 'static,
        colour: ColorChoice,
        file_width: usize,
    ) -> Self {
        let colour = match settled(colour) {
            ColorChoice::Auto => AutoStream::choice(&stream) != anstream::ColorChoice::Never,
            chosen => chosen == ColorChoice::Always,
        };
        let is_terminal = IsTerminal::is_terminal(&stream);
        let stream: Box<dyn Write> =
            if colour { Box::new(AutoStream::always(stream)) } else { Box::new(stream) };
        let width = if is_terminal { Audience::default().width } else { file_width };
        let mut output =
            Self { look: Look { colour, width }, bytes: Vec::new(), stream, is_terminal };
        output.measure();
        output
    }

    /// Reads the terminal's width again, since windows are resized.
    pub(super) fn measure(&mut self) {
        if self.is_terminal
            && let Some((Width(width), _)) = terminal_size()
        {
            self.look.width = width.into();
        }
    }

    pub(super) fn line(&mut self, line: StyledLine) {
        self.look.set(line, &mut self.bytes);
    }

    /// Writes the bytes out if there is a batch of them, or if this is a terminal.
    pub(super) fn flush_if_due(&mut self) -> io::Result<()> {
        if self.is_terminal || self.bytes.len() >= BATCH_BYTES { self.flush() } else { Ok(()) }
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        let written = self.stream.write_all(&self.bytes);
        self.bytes.clear();
        written.and_then(|()| self.stream.flush())
    }
}

/// `text` between the escape codes for `tone`.
pub(super) fn paint(tone: Tone, text: impl Display) -> impl Display {
    style(tone).style(text)
}

pub(super) fn painted<'a>(spans: impl IntoIterator<Item = Span<'a>>) -> String {
    spans.into_iter().map(|span| paint(span.tone, span.text).to_string()).collect()
}

/// It uses the terminal's own sixteen colours, which its theme keeps readable. Yellow is never a
/// text colour, as it vanishes on a light background.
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
        Tone::Pencil(Pencil::First) => style.cyan().bold(),
        Tone::Pencil(Pencil::Second) => style.yellow().bold(),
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
