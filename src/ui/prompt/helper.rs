//! What rustyline calls as keys are pressed: completion, grey hints and colour.

use std::borrow::Cow;
use std::cell::Cell;
use std::fs;
use std::io::{self, Write};
use std::path::{MAIN_SEPARATOR, is_separator};

use rustyline::completion::{Completer, Pair, longest_common_prefix};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use terminal_size::{Height, Width, terminal_size};
use textwrap::core::display_width;

use super::editor::{FinalKey, Keys};
use crate::present::Tone;
use crate::present::phrase::defused;
use crate::repl::{Completion, Ghost, Typing};
use crate::ui::files::typed_path;
use crate::ui::output::{Look, paint, painted};

const ERASE_REST_OF_ROW: &[u8] = b"\x1b[K";
/// What rustyline leaves between the columns of a list of choices.
const GAP: usize = 2;
/// The line that was typed stands above the list, and again below it.
const OTHER_ROWS: usize = 2;
/// rustyline panics if it is given more.
const MOST_CHOICES: usize = u16::MAX as usize;

/// Completes, hints and colours one line.
pub(super) struct Helper {
    typing: Option<Typing>,
    look: Look,
    prompt_width: usize,
    keys: Keys,
    skips_next_hint: Cell<bool>,
}

impl Helper {
    pub(super) fn new(typing: Option<Typing>, look: Look, prompt_width: usize, keys: Keys) -> Self {
        Self { typing, look, prompt_width, keys, skips_next_hint: Cell::new(false) }
    }

    /// rustyline lists `choices` below the line as it stands, grey hint and all.
    /// If they all begin with more than was `typed`, it first draws the line again.
    fn clear_hint_above(&self, choices: &[String], typed: &str) -> io::Result<()> {
        let shared = longest_common_prefix(choices).unwrap_or_default();
        self.skips_next_hint.set(shared.len() > typed.len());
        io::stdout().write_all(ERASE_REST_OF_ROW)?;
        io::stdout().flush()
    }
}

impl rustyline::Helper for Helper {}

impl Validator for Helper {
    /// The message is shown on the line, which a step would otherwise leave blank.
    fn validate(&self, _: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        Ok(ValidationResult::Valid(match self.keys.final_key() {
            Some(FinalKey::Step(step)) => Some(step.to_owned()),
            Some(FinalKey::Cancel) | None => None,
        }))
    }
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (line, rest) = line.split_at(cursor);
        let (start, choices) = match self.typing.as_ref().map(|typing| typing.complete(line)) {
            Some(Completion::Words { start, words }) => (start, words),
            Some(Completion::FileName(start)) => {
                (start, file_names(&line[..start], &line[start..]))
            }
            None => (cursor, Vec::new()),
        };
        if choices.len() > 1 && rest.is_empty() {
            self.clear_hint_above(&choices, &line[start..])?;
        }
        Ok((start, fitted(&choices)))
    }
}

/// The grey text after the cursor, as rustyline's `Hint`.
pub(super) struct Grey(Ghost);

impl Hint for Grey {
    fn display(&self) -> &str {
        &self.0.text
    }

    fn completion(&self) -> Option<&str> {
        self.0.is_completion.then_some(&self.0.text)
    }
}

impl Hinter for Helper {
    type Hint = Grey;

    fn hint(&self, line: &str, cursor: usize, _: &rustyline::Context) -> Option<Grey> {
        if self.skips_next_hint.take() {
            return None;
        }
        // Without colour a hint would pass for typed text.
        let typing = self.typing.as_ref().filter(|_| self.look.colour && cursor == line.len())?;
        let ghost = typing.ghost(line)?;
        let room = self.look.width.saturating_sub(self.prompt_width + display_width(line) + 1);
        if display_width(&ghost.text) <= room {
            return Some(Grey(ghost));
        }
        let text = ghost.text.chars().take(room.checked_sub(1)?).chain(['…']).collect();
        Some(Grey(Ghost { text, is_completion: false }))
    }
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, text: &'l str, _: usize) -> Cow<'l, str> {
        let Some(typing) = &self.typing else { return text.into() };
        let lines: Vec<_> = text.split('\n').map(|line| painted(typing.highlight(line))).collect();
        lines.join("\n").into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        paint(Tone::Faint, hint).to_string().into()
    }

    fn highlight_char(&self, _: &str, _: usize, change: CmdKind) -> bool {
        change != CmdKind::MoveCursor
    }
}

/// The files and folders that `name`, which follows `command`, could be the start of.
fn file_names(command: &str, name: &str) -> Vec<String> {
    // An export may be called anything.
    let takes_any = command.trim().eq_ignore_ascii_case("import");
    let unquoted = name.trim_start_matches('"');
    let (folder, start) =
        unquoted.split_at(unquoted.rfind(is_separator).map_or(0, |slash| slash + 1));
    let separator = folder.chars().last().unwrap_or(MAIN_SEPARATOR);
    let entries = fs::read_dir(typed_path(if folder.is_empty() { "." } else { folder }))
        .into_iter()
        .flatten()
        .flatten();
    let complete = |entry: fs::DirEntry| {
        let file = entry.file_name().into_string().ok()?;
        let is_hidden = file.starts_with('.') && start.is_empty();
        if is_hidden || !file.starts_with(start) || defused(&file) != file {
            return None;
        }
        let path = format!("{folder}{file}");
        let quote = if unquoted != name || needs_quotes(&path) { "\"" } else { "" };
        match entry.path().is_dir() {
            true => Some(format!("{quote}{path}{separator}")),
            false => (takes_any || file.to_lowercase().ends_with(".tks"))
                .then(|| format!("{quote}{path}{quote}")),
        }
    };
    let mut names: Vec<_> = entries.filter_map(complete).collect();
    names.sort();
    names
}

/// Whether any of `path` would be taken for a comment, or for a shell's quoting.
fn needs_quotes(path: &str) -> bool {
    path.contains('#') || path.starts_with('\'') || path.contains('\\') && !cfg!(windows)
}

/// All of `choices`, or the first of them and a count of the rest. A list longer than the screen
/// would make rustyline ask a question that Ctrl-C cannot cancel.
fn fitted(choices: &[String]) -> Vec<Pair> {
    let pair = |choice: &String| Pair { display: choice.clone(), replacement: choice.clone() };
    let screen = terminal_size().unwrap_or((Width(80), Height(24)));
    let widest = choices.iter().map(|choice| display_width(choice)).max().unwrap_or_default();
    if choices.len() <= room_for(widest, screen) {
        return choices.iter().map(pair).collect();
    }
    let more = |count: usize| format!("({count} more)");
    let shown = room_for(widest.max(more(choices.len()).len()), screen) - 1;
    // Tab fills in what those listed share, which must be no more than all of them do.
    let replacement = longest_common_prefix(choices).unwrap_or_default().to_owned();
    let rest = Pair { display: more(choices.len() - shown), replacement };
    choices.iter().take(shown).map(pair).chain([rest]).collect()
}

/// How many choices of this `width` the screen holds. One alone would be filled in, not listed.
fn room_for(width: usize, (Width(columns), Height(rows)): (Width, Height)) -> usize {
    let abreast = (usize::from(columns) / (width + GAP)).max(1);
    (abreast * usize::from(rows).saturating_sub(OTHER_ROWS)).clamp(2, MOST_CHOICES)
}
