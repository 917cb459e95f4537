//! Where a transcript departs from the one that was kept.

use std::path::{Path, PathBuf};
use std::time::Duration;

use similar::{ChangeTag, DiffOp, DiffTag, InlineChange, TextDiff, group_diff_ops};

use super::comparison::{CONTEXT, Stretch};
use crate::present::phrase::{counted, escaped};
use crate::present::{Page, Tone};

const MOST_ROWS: usize = 60;
/// The most letters that are shown of one piece of a line.
const MOST_LETTERS: usize = 200;
/// After this long, the search for the shortest difference settles for a longer one.
const PATIENCE: Duration = Duration::from_secs(1);

/// The start of a unified difference.
pub(super) struct Difference {
    file: PathBuf,
    /// The first line of the file that differs, counted from 1.
    first_line: usize,
    /// The line of the script that prints it.
    script_line: Option<usize>,
    rows: Vec<Row>,
    /// How many changed lines are left out, if that is known.
    unshown: Option<usize>,
}

type Row = Vec<(Tone, String)>;

impl Difference {
    /// The difference in `stretch`, whose kept lines are from `file`.
    pub(super) fn within(stretch: &Stretch, file: &Path) -> Self {
        let [old, new] = [&stretch.kept, &stretch.printed]
            .map(|excerpt| excerpt.lines.iter().map(String::as_str).collect::<Vec<_>>());
        let diff = TextDiff::configure().timeout(PATIENCE).diff_slices(&old, &new);
        let mut ops = diff.ops().to_vec();
        // Where one side is cut off, the rest of the other only seems to have changed.
        if stretch.is_cut && ops.iter().filter(|op| is_change(op)).count() > 1 {
            ops.pop_if(|op| is_change(op));
        }
        let changes = || ops.iter().filter(|op| is_change(op));
        let (old_start, new_start) = changes()
            .next()
            .map_or((0, 0), |first| (first.old_range().start, first.new_range().start));
        let mut unshown = changes().map(|op| op.old_range().len() + op.new_range().len()).sum();
        let mut rows = Vec::new();
        for hunk in group_diff_ops(ops, CONTEXT) {
            if rows.len() + CONTEXT + 1 >= MOST_ROWS {
                break;
            }
            rows.extend(hunk.iter().find(|op| is_change(op)).map(|op| heading(op, stretch)));
            let lines = hunk.iter().flat_map(|op| diff.iter_inline_changes(op));
            for line in lines.take(MOST_ROWS - rows.len()) {
                unshown -= usize::from(line.tag() != ChangeTag::Equal);
                rows.push(row(&line));
            }
        }
        Self {
            file: file.to_owned(),
            first_line: stretch.start + old_start + 1,
            script_line: stretch.printer(new_start).map(|printer| printer.script_line),
            rows,
            unshown: (!stretch.is_cut).then_some(unshown),
        }
    }

    pub(super) fn script_line(&self) -> Option<usize> {
        self.script_line
    }

    pub(super) fn message(&self) -> String {
        format!(
            "the transcript differs from {} at its line {}",
            self.file.display(),
            self.first_line
        )
    }

    pub(super) fn write(&self, page: &mut Page) {
        page.put(Tone::Bad, "--- ").plain(&escaped(&self.file.to_string_lossy())).end_line();
        page.put(Tone::Good, "+++ ").plain("what the script prints now").end_line();
        for row in &self.rows {
            row.iter().fold(&mut *page, |page, (tone, text)| page.put(*tone, text)).end_line();
        }
        let rest = match self.unshown {
            Some(0) => return,
            Some(unshown) => counted(unshown, "more changed line"),
            None => "perhaps more, further on".to_owned(),
        };
        page.put(Tone::Faint, &format!("… and {rest}")).end_line();
    }
}

fn is_change(op: &DiffOp) -> bool {
    op.tag() != DiffTag::Equal
}

/// Says where `change` lies: in the file, and under which command of the script.
fn heading(change: &DiffOp, stretch: &Stretch) -> Row {
    let place = match stretch.printer(change.new_range().start) {
        Some(printer) => format!("script line {}: {}", printer.script_line, printer.echo),
        None => "the verdict".to_owned(),
    };
    let line = stretch.start + change.old_range().start + 1;
    vec![(Tone::Command, format!("@@ line {line} @@ ")), (Tone::Heading, shown(&place))]
}

/// A line behind its sign. The words that changed are coloured, or else the whole of it.
fn row(line: &InlineChange<str>) -> Row {
    let (sign, tone) = match line.tag() {
        ChangeTag::Equal => (" ", Tone::Faint),
        ChangeTag::Delete => ("-", Tone::Bad),
        ChangeTag::Insert => ("+", Tone::Good),
    };
    let is_partly_changed = line.values().iter().any(|&(is_changed, _)| is_changed);
    let pieces = line.values().iter().map(|&(is_changed, text)| {
        (if is_changed || !is_partly_changed { tone } else { Tone::Plain }, shown(text))
    });
    [(tone, sign.to_owned())].into_iter().chain(pieces).collect()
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
