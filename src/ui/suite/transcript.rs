//! What a script prints, the same wherever it is run.

use crate::language::SourceLine;
use crate::present::{Audience, Page};
use crate::ui::output::Look;

/// Text without colour, for the usual width, that knows which command printed each part.
#[derive(Default)]
pub(super) struct Transcript {
    bytes: Vec<u8>,
    lines: usize,
    parts: Vec<Part>,
}

/// What one command printed.
#[derive(Clone, Copy)]
pub(super) struct Part {
    /// The command's line in the script, counted from 1.
    pub(super) script_line: usize,
    /// Where the part begins in the transcript, counted from 0.
    pub(super) first_line: usize,
}

impl Transcript {
    pub(super) fn add(&mut self, command: SourceLine, page: &Page) {
        let (look, start) =
            (Look { colour: false, width: Audience::default().width }, self.bytes.len());
        page.lines().for_each(|line| look.set(line, &mut self.bytes));
        if self.bytes.len() > start {
            self.parts.push(Part { script_line: command.number, first_line: self.lines });
            self.lines += self.bytes[start..].iter().filter(|&&byte| byte == b'\n').count();
        }
    }

    /// Adds the verdict. It names no file, so that a script and its transcript can be moved.
    pub(super) fn close(&mut self, summary: &str) {
        self.bytes.extend(format!("passed: {summary}\n").bytes());
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The part that holds `line`, which is counted from 0. The verdict is in none.
    pub(super) fn part_at(&self, line: usize) -> Option<Part> {
        let begun = self.parts.partition_point(|part| part.first_line <= line);
        self.parts[..begun].last().copied().filter(|_| line < self.lines)
    }
}
