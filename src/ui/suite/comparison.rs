//! A transcript, held against the kept one as it is made. Only the stretch where they
//! first part is remembered, so neither has to fit in memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::rc::Rc;

use super::transcript::Part;

/// How many equal lines are shown round a change.
pub(super) const CONTEXT: usize = 3;
/// The most lines, and about the most bytes, that a stretch holds of each transcript.
const MOST_LINES: usize = 4000;
const MOST_BYTES: usize = 1 << 20;

pub(super) struct Comparison<R> {
    /// With LF for every line ending.
    kept: R,
    /// The last few lines on which both agree, and how many there are in all.
    context: VecDeque<String>,
    agreed: usize,
    stretch: Option<Stretch>,
}

/// Both transcripts, from just before their first difference.
#[derive(Default)]
pub(super) struct Stretch {
    /// How many lines come before it.
    pub(super) start: usize,
    pub(super) kept: Excerpt,
    pub(super) printed: Excerpt,
    /// For each printed line, the command that printed it. The verdict has none.
    printers: Vec<Option<Rc<Printer>>>,
    /// Whether either transcript goes on.
    pub(super) is_cut: bool,
}

/// A command of the script.
pub(super) struct Printer {
    pub(super) script_line: usize,
    pub(super) echo: String,
}

/// Lines without the blanks at their ends, which cannot be seen and which editors add and drop.
#[derive(Default)]
pub(super) struct Excerpt {
    pub(super) lines: Vec<String>,
    bytes: usize,
}

impl<R: BufRead> Comparison<R> {
    pub(super) fn with(kept: R) -> Self {
        Self { kept, context: VecDeque::new(), agreed: 0, stretch: None }
    }

    pub(super) fn take(&mut self, Part { script_line, text }: Part) -> io::Result<()> {
        let echo = text.lines().next().unwrap_or_default();
        let mut printer = None;
        for printed in text.lines().map(str::trim_end) {
            if self.stretch.is_none() {
                match self.next_kept()? {
                    Some(kept) if kept == printed => self.agree(kept),
                    kept => self.stretch = Some(self.parting_at(kept)),
                }
            }
            if let Some(stretch) = self.stretch.as_mut().filter(|stretch| !stretch.is_cut) {
                let new = |script_line| Rc::new(Printer { script_line, echo: echo.to_owned() });
                stretch.printers.push(printer.get_or_insert_with(|| script_line.map(new)).clone());
                stretch.is_cut = !stretch.printed.push(printed.to_owned());
            }
        }
        Ok(())
    }

    /// Where the two part, if they do. Blank lines at the end of the kept one do not count.
    pub(super) fn finish(mut self) -> io::Result<Option<Stretch>> {
        let mut stretch = self.stretch.take().unwrap_or_else(|| self.parting_at(None));
        while let Some(line) = self.next_kept()? {
            let is_blank = line.is_empty();
            if !stretch.kept.push(line) && !is_blank {
                return Ok(Some(Stretch { is_cut: true, ..stretch }));
            }
        }
        while stretch.kept.lines.pop_if(|line| line.is_empty()).is_some() {}
        Ok(Some(stretch).filter(|stretch| stretch.kept.lines != stretch.printed.lines))
    }

    /// A line longer than any that is printed comes in pieces.
    fn next_kept(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        let read = self.kept.by_ref().take(MOST_BYTES as u64).read_until(b'\n', &mut bytes)?;
        Ok((read > 0).then(|| String::from_utf8_lossy(&bytes).trim_end().to_owned()))
    }

    fn agree(&mut self, line: String) {
        if self.context.len() == CONTEXT {
            self.context.pop_front();
        }
        self.context.push_back(line);
        self.agreed += 1;
    }

    fn parting_at(&mut self, kept: Option<String>) -> Stretch {
        let mut stretch = Stretch { start: self.agreed - self.context.len(), ..Stretch::default() };
        for line in self.context.drain(..) {
            stretch.kept.push(line.clone());
            stretch.printed.push(line);
            stretch.printers.push(None);
        }
        if let Some(line) = kept {
            stretch.kept.push(line);
        }
        stretch
    }
}

impl Stretch {
    /// The command that printed this line of it, counted from 0.
    pub(super) fn printer(&self, line: usize) -> Option<&Printer> {
        self.printers.get(line)?.as_deref()
    }
}

impl Excerpt {
    /// Whether there was room for `line`.
    fn push(&mut self, line: String) -> bool {
        let has_room = self.lines.len() < MOST_LINES && self.bytes < MOST_BYTES;
        if has_room {
            self.bytes += line.len();
            self.lines.push(line);
        }
        has_room
    }
}
