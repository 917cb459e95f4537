//! The rustyline editor, and its history.

use std::io::{self, ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{ColorMode, CompletionType, Config, Event, EventHandler};

use super::helper::Helper;
use super::keys::{FinalKey, Keys};
use super::state_folder::StateFolder;
use super::typed::Typed;
use crate::language::MAX_LINE_BYTES;
use crate::present::Tone;
use crate::repl::Repl;
use crate::ui::exit::Exit;
use crate::ui::files::{plain_words, unless_special};
use crate::ui::output::Look;
use crate::ui::palette::paint;
use crate::ui::reporter::Reporter;

const HISTORY: &str = "history";
const MOST_LINES: usize = 2000;
/// The values of `TERM` for which rustyline gives up editing.
const DUMB_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];
/// An Esc that nothing follows for this long is a key of its own.
const ESCAPE_MILLISECONDS: u16 = 50;

pub(super) struct Editor {
    line: rustyline::Editor<Helper, FileHistory>,
    folder: StateFolder,
    is_history_failing: bool,
}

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
            .completion_prompt_limit(usize::MAX)
            .keyseq_timeout(Some(ESCAPE_MILLISECONDS))
            .color_mode(if look.colour { ColorMode::Forced } else { ColorMode::Disabled })
            .max_history_size(MOST_LINES)
            .ok()?
            .build();
        let mut line = rustyline::Editor::with_config(config).ok()?;
        // Any trouble is told when the first line cannot be added.
        let _ = folder.path().and_then(history_file).map(|file| line.load_history(&file));
        Some(Self { line, folder: folder.clone(), is_history_failing: false })
    }

    /// The next line for `repl`. One that is typed out goes into the history, unless it is an answer.
    pub(super) fn read(&mut self, repl: &Repl, reporter: &mut Reporter) -> io::Result<Typed> {
        let (prompt, keys) = (repl.prompt(), Keys::new(!repl.is_asking()));
        let helper = Helper::new(repl.typing(), reporter.look(), prompt.len(), keys.clone());
        self.line.set_helper(Some(helper));
        self.line.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(keys.clone())));
        let painted = paint(Tone::Heading, &prompt).to_string();
        let typed = match (self.line.readline(&(&prompt, painted)), keys.final_key()) {
            (Ok(text), None) => Typed::Line(text),
            (Ok(_), Some(FinalKey::Step(step))) => return Ok(Typed::Line(step.to_owned())),
            (Ok(_), Some(FinalKey::Cancel)) | (Err(ReadlineError::Interrupted), _) => {
                Typed::Cancelled
            }
            (Err(ReadlineError::Io(error)), _) if error.kind() == ErrorKind::InvalidData => {
                // The rest of the line must not run as a line of its own.
                #[cfg(unix)]
                let _ =
                    nix::sys::termios::tcflush(io::stdin(), nix::sys::termios::FlushArg::TCIFLUSH);
                Typed::NotText
            }
            (Err(_), _) => Typed::End,
        };
        if let Typed::Line(text) = &typed
            && !repl.is_asking()
        {
            self.remember(text, reporter)?;
        }
        Ok(typed)
    }

    /// Adds the lines of `text` to the history, and to its file at once.
    /// The first of each run of failures gives a warning.
    fn remember(&mut self, text: &str, reporter: &mut Reporter) -> io::Result<()> {
        for line in text.lines().map(str::trim).filter(|line| line.len() <= MAX_LINE_BYTES) {
            let _ = self.line.add_history_entry(line);
        }
        let file = self.folder.made("").and_then(|folder| history_file(&folder));
        let error =
            file.and_then(|file| self.line.append_history(&file).map_err(io::Error::other)).err();
        let was_failing = std::mem::replace(&mut self.is_history_failing, error.is_some());
        let Some(cause) = error.filter(|_| !was_failing).map(plain_words) else { return Ok(()) };
        let place = self.folder.path().map(|path| format!(" in {}", path.join(HISTORY).display()));
        let warning =
            format!("cannot keep the lines you type{}: {cause}", place.unwrap_or_default());
        reporter.problem(Exit::Success, &warning)
    }
}

/// The history in `folder`, unless it is something that rustyline might read for ever.
fn history_file(folder: &Path) -> io::Result<PathBuf> {
    let file = folder.join(HISTORY);
    // Each byte of a line may be escaped.
    match unless_special(&file)?.metadata() {
        Ok(found) if found.len() > (MOST_LINES * MAX_LINE_BYTES * 2) as u64 => {
            Err(io::Error::other("it is too large to be a history"))
        }
        Ok(_) | Err(_) => Ok(file),
    }
}
