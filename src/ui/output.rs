//! Standard output and standard error, each with a page that fills up for it.

use std::io::{self, IsTerminal, Write};

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use clap::ColorChoice;
use terminal_size::{Width, terminal_size};

use super::text::{Look, Page};

/// How much a page holds before it is written out.
const BATCH_BYTES: usize = 32 << 10;

/// A stream, and the text that waits for it.
pub(super) struct Output {
    pub(super) page: Page,
    stream: Box<dyn Write>,
    is_terminal: bool,
}

impl Output {
    pub(super) fn stdout(colour: ColorChoice) -> Self {
        Self::new(io::stdout(), colour, Look::PLAIN.width)
    }

    /// Errors bound for a file are not wrapped, so that each can be found with `grep`.
    pub(super) fn stderr(colour: ColorChoice) -> Self {
        Self::new(io::stderr(), colour, usize::MAX)
    }

    fn new(
        stream: impl RawStream + AsLockedWrite + IsTerminal + 'static,
        colour: ColorChoice,
        file_width: usize,
    ) -> Self {
        let colour = match colour {
            // anstream would colour even a dumb terminal when `CI` is set.
            ColorChoice::Auto if std::env::var_os("TERM").is_some_and(|term| term == "dumb") => {
                false
            }
            ColorChoice::Auto => AutoStream::choice(&stream) != anstream::ColorChoice::Never,
            chosen => chosen == ColorChoice::Always,
        };
        let is_terminal = IsTerminal::is_terminal(&stream);
        let stream: Box<dyn Write> =
            if colour { Box::new(AutoStream::always(stream)) } else { Box::new(stream) };
        let width = if is_terminal { Look::PLAIN.width } else { file_width };
        let mut output = Self { page: Page::new(Look { colour, width }), stream, is_terminal };
        output.measure();
        output
    }

    /// Takes the terminal's width anew, since windows are resized.
    pub(super) fn measure(&mut self) {
        if self.is_terminal
            && let Some((Width(width), _)) = terminal_size()
        {
            self.page.look.width = width.into();
        }
    }

    /// Writes the page out if it has grown large, or if someone is watching.
    pub(super) fn spill(&mut self) -> io::Result<()> {
        if self.is_terminal || self.page.bytes.len() >= BATCH_BYTES { self.flush() } else { Ok(()) }
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        let written = self.stream.write_all(&self.page.bytes);
        self.page.bytes.clear();
        written.and_then(|()| self.stream.flush())
    }
}
