//! The rustyline editor, and its history.

use std::fs::OpenOptions;
use std::io::{self, IsTerminal};

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config};

use super::completion::Context;
use super::console::Typed;
use super::helper::Helper;
use super::state_folder::StateFolder;
use crate::language::MAX_LINE_BYTES;
use crate::ui::exit::Exit;
use crate::ui::reporter::Reporter;
use crate::ui::text::{Look, Tone};

const HISTORY_FILE: &str = "history";
const HISTORY_LINES: usize = 2000;
/// The values of `TERM` for which rustyline gives up editing.
const DUMB_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];

pub(super) struct Editor(rustyline::Editor<Helper, FileHistory>);

impl Editor {
    /// An editor, if standard output is a terminal that can show one.
    pub(super) fn open(folder: &StateFolder, look: Look) -> Option<Self> {
        let term = std::env::var("TERM").unwrap_or_default();
        if !io::stdout().is_terminal()
            || DUMB_TERMINALS.iter().any(|dumb| dumb.eq_ignore_ascii_case(&term))
        {
            return None;
        }
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .color_mode(if look.colour { ColorMode::Forced } else { ColorMode::Disabled })
            .max_history_size(HISTORY_LINES)
            .ok()?;
        let mut editor = rustyline::Editor::with_config(config.build()).ok()?;
        if let Ok(path) = folder.path() {
            // There is no history on the first run.
            let _ = editor.load_history(&path.join(HISTORY_FILE));
        }
        Some(Self(editor))
    }

    pub(super) fn read(
        &mut self,
        prompt: &str,
        context: Option<Context>,
        reporter: &mut Reporter,
    ) -> io::Result<Typed> {
        let look = reporter.page().look;
        self.0.set_helper(Some(Helper { context, look, prompt_width: prompt.len() }));
        Ok(match self.0.readline(&(prompt, look.paint(Tone::Heading, prompt))) {
            Ok(line) => Typed::Line(line),
            Err(ReadlineError::Interrupted) => Typed::Cancelled,
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                reporter.problem(Exit::Success, "that line was not UTF-8, and is dropped")?;
                Typed::Cancelled
            }
            Err(_) => Typed::End,
        })
    }

    /// Adds `line` to the history, and to its file at once.
    pub(super) fn remember(&mut self, line: &str, folder: &mut StateFolder) {
        if line.len() <= MAX_LINE_BYTES && self.0.add_history_entry(line.trim()).unwrap_or(false) {
            folder.write(|folder| {
                let path = folder.join(HISTORY_FILE);
                // rustyline appends under a lock, but would make a missing file without one.
                OpenOptions::new().create(true).append(true).open(&path)?;
                self.0.append_history(&path).map_err(io::Error::other)
            });
        }
    }
}
