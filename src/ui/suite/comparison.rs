//! Compares what a script prints with its transcript, line by line, and shows the difference. Only
//! the stretch around the first difference is held, so neither text has to fit in memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use similar::{ChangeTag, DiffOp, DiffTag, InlineChange, TextDiff, group_diff_ops};

use crate::present::phrase::{counted, escaped};
use crate::present::{Audience, StyledText, Tone};

/// How many equal lines are shown around a change.
const CONTEXT: usize = 3;
/// The most lines, and about the most bytes, that a stretch holds of each transcript.
const MOST_LINES: usize = 4000;
const MOST_BYTES: usize = 1 << 20;
/// The most rows that are shown of a difference.
const MOST_ROWS: usize = 60;
/// The most letters that are shown of one piece of a line.
const MOST_LETTERS: usize = 200;
/// After this long, the search for the shortest difference settles for a longer one.
const DIFF_TIMEOUT: Duration = Duration::from_secs(1);

/// What one command printed, or else the verdict.
pub(super) struct Part<'a> {
    /// The command's line in the script, counted from 1.
    pub(super) script_line: Option<usize>,
    /// Whole lines, without colour, for the usual width.
    pub(super) text: &'a str,
}

pub(super) struct Comparison<R> {
    /// With LF for every line ending.
    expected: R,
    /// The last few lines on which both agree, and how many there are in all.
    context: VecDeque<String>,
    agreed: usize,
    stretch: Option<Stretch>,
}

/// Both transcripts, from just before their first difference.
#[derive(Default)]
pub(super) struct Stretch {
    /// How many lines come before it.
    start: usize,
    expected: Excerpt,
    printed: Excerpt,
    /// For each printed line, the command that printed it. The verdict has none.
    printers: Vec<Option<Rc<Printer>>>,
    /// Whether either transcript goes on.
    is_cut: bool,
}

/// A command of the script.
struct Printer {
    script_line: usize,
    echo: String,
}

/// Lines without the blanks at their ends, which cannot be seen and which editors add and drop.
#[derive(Default)]
struct Excerpt {
    lines: Vec<String>,
    bytes: usize,
}

impl<R: BufRead> Comparison<R> {
    pub(super) fn with(expected: R) -> Self {
        Self { expected, context: VecDeque::new(), agreed: 0, stretch: None }
    }

    pub(super) fn take(&mut self, Part { script_line, text }: Part) -> io::Result<()> {
        let echo = text.lines().next().unwrap_or_default();
        let mut printer = None;
        for printed in text.lines().map(str::trim_end) {
            if self.stretch.is_none() {
                match self.next_expected()? {
                    Some(expected) if expected == printed => self.agree(expected),
                    expected => self.stretch = Some(self.start_stretch(expected)),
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

    /// Where the two differ, if they do. Blank lines at the end of the expected one do not count.
    pub(super) fn finish(mut self) -> io::Result<Option<Stretch>> {
        let mut stretch = self.stretch.take().unwrap_or_else(|| self.start_stretch(None));
        while let Some(line) = self.next_expected()? {
            let is_blank = line.is_empty();
            if !stretch.expected.push(line) && !is_blank {
                return Ok(Some(Stretch { is_cut: true, ..stretch }));
            }
        }
        while stretch.expected.lines.pop_if(|line| line.is_empty()).is_some() {}
        Ok(Some(stretch).filter(|stretch| stretch.expected.lines != stretch.printed.lines))
    }

    /// A line longer than any that is printed comes in pieces.
    fn next_expected(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        let read = self.expected.by_ref().take(MOST_BYTES as u64).read_until(b'\n', &mut bytes)?;
        Ok((read > 0).then(|| String::from_utf8_lossy(&bytes).trim_end().to_owned()))
    }

    fn agree(&mut self, line: String) {
        if self.context.len() == CONTEXT {
            self.context.pop_front();
        }
        self.context.push_back(line);
        self.agreed += 1;
    }

    fn start_stretch(&mut self, expected: Option<String>) -> Stretch {
        let mut stretch = Stretch { start: self.agreed - self.context.len(), ..Stretch::default() };
        for line in self.context.drain(..) {
            stretch.expected.push(line.clone());
            stretch.printed.push(line);
            stretch.printers.push(None);
        }
        if let Some(line) = expected {
            stretch.expected.push(line);
        }
        stretch
    }
}

impl Stretch {
    /// The command that printed this line of it, counted from 0.
    fn printer(&self, line: usize) -> Option<&Printer> {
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

/// The start of a unified difference.
pub(super) struct Difference {
    /// Where it begins, in one line.
    pub(super) message: String,
    /// The line of the script that prints the first line that differs.
    pub(super) script_line: Option<usize>,
    pub(super) text: StyledText,
}

impl Difference {
    /// The difference in `stretch`, whose expected lines are from `file`.
    pub(super) fn within(stretch: &Stretch, file: &Path) -> Self {
        let [old, new] = [&stretch.expected, &stretch.printed]
            .map(|excerpt| excerpt.lines.iter().map(String::as_str).collect::<Vec<_>>());
        let diff = TextDiff::configure().timeout(DIFF_TIMEOUT).diff_slices(&old, &new);
        let mut ops = diff.ops().to_vec();
        // Where one side is cut off, the rest of the other only seems to have changed.
        if stretch.is_cut && ops.iter().filter(|op| is_change(op)).count() > 1 {
            ops.pop_if(|op| is_change(op));
        }
        let changes = || ops.iter().filter(|op| is_change(op));
        let (old_start, new_start) = changes()
            .next()
            .map_or((0, 0), |first| (first.old_range().start, first.new_range().start));
        let mut unshown: usize =
            changes().map(|op| op.old_range().len() + op.new_range().len()).sum();
        let (mut text, mut rows) = (StyledText::new(Audience::default()), 0);
        text.put(Tone::Bad, "--- ").plain(&escaped(&file.to_string_lossy())).end_line();
        text.put(Tone::Good, "+++ ").plain("what the script prints now").end_line();
        for hunk in group_diff_ops(ops, CONTEXT) {
            if rows + CONTEXT + 1 >= MOST_ROWS {
                break;
            }
            if let Some(change) = hunk.iter().find(|op| is_change(op)) {
                write_heading(&mut text, change, stretch);
                rows += 1;
            }
            let lines = hunk.iter().flat_map(|op| diff.iter_inline_changes(op));
            for line in lines.take(MOST_ROWS - rows) {
                unshown -= usize::from(line.tag() != ChangeTag::Equal);
                write_row(&mut text, &line);
                rows += 1;
            }
        }
        if stretch.is_cut {
            text.put(Tone::Faint, "… and perhaps more, further on").end_line();
        } else if unshown > 0 {
            let rest = counted(unshown, "more changed line");
            text.put(Tone::Faint, &format!("… and {rest}")).end_line();
        }
        let line = stretch.start + old_start + 1;
        Self {
            message: format!("the transcript differs from {} at its line {line}", file.display()),
            script_line: stretch.printer(new_start).map(|printer| printer.script_line),
            text,
        }
    }
}

fn is_change(op: &DiffOp) -> bool {
    op.tag() != DiffTag::Equal
}

/// Says where `change` lies: in the file, and under which command of the script.
fn write_heading(out: &mut StyledText, change: &DiffOp, stretch: &Stretch) {
    let place = match stretch.printer(change.new_range().start) {
        Some(printer) => format!("script line {}: {}", printer.script_line, printer.echo),
        None => "the verdict".to_owned(),
    };
    let line = stretch.start + change.old_range().start + 1;
    out.put(Tone::Command, &format!("@@ line {line} @@ "));
    out.put(Tone::Heading, &shown(&place)).end_line();
}

/// A line behind its sign. The words that changed are coloured, or else the whole of it.
fn write_row(out: &mut StyledText, line: &InlineChange<str>) {
    let (sign, tone) = match line.tag() {
        ChangeTag::Equal => (" ", Tone::Faint),
        ChangeTag::Delete => ("-", Tone::Bad),
        ChangeTag::Insert => ("+", Tone::Good),
    };
    let is_partly_changed = line.values().iter().any(|&(is_changed, _)| is_changed);
    out.put(tone, sign);
    for &(is_changed, text) in line.values() {
        out.put(if is_changed || !is_partly_changed { tone } else { Tone::Plain }, &shown(text));
    }
    out.end_line();
}

/// The file may hold anything, such as a no-break space where a plain one was printed.
fn shown(text: &str) -> String {
    let visible = |letter: char| match letter.is_whitespace() && !letter.is_ascii() {
        true => letter.escape_unicode().to_string(),
        false => letter.to_string(),
    };
    let mut letters = text.chars();
    let start: String = letters.by_ref().take(MOST_LETTERS).map(visible).collect();
    format!("{}{}", escaped(&start), letters.next().map_or("", |_| "…"))
}
