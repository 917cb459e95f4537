//! The rustyline editor, and the keys that have a meaning of their own here.

use std::io::{self, ErrorKind, IsTerminal};
use std::sync::{Arc, Mutex};

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Cmd, ColorMode, CompletionType, ConditionalEventHandler, Config, Event};
use rustyline::{EventContext, EventHandler, KeyCode, KeyEvent, Modifiers, RepeatCount};
use textwrap::core::display_width;

use super::Typed;
use super::helper::Helper;
use super::history::HistoryFile;
use super::state_folder::StateFolder;
use crate::language::MAX_LINE_BYTES;
use crate::present::Tone;
use crate::repl::Repl;
use crate::ui::output::{Look, paint};
use crate::ui::reporter::{Exit, Reporter};

/// The values of `TERM` for which rustyline gives up editing.
const DUMB_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];
/// An Esc that nothing follows for this long is a key of its own.
const ESCAPE_MILLISECONDS: u16 = 50;

pub(super) struct Editor {
    line: rustyline::Editor<Helper, FileHistory>,
    history: HistoryFile,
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
            .build();
        let (history, lines) = HistoryFile::open(folder);
        Some(Self { line: rustyline::Editor::with_history(config, lines).ok()?, history })
    }

    /// The next line for `repl`. One that is typed out goes into the history, unless it is an answer.
    pub(super) fn read(&mut self, repl: &Repl, reporter: &mut Reporter) -> io::Result<Typed> {
        let prompt = repl.prompt();
        let keys = Keys { may_step: !repl.is_asking(), last: Arc::default() };
        let helper =
            Helper::new(repl.typing(), reporter.look(), display_width(&prompt), keys.clone());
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
    fn remember(&mut self, text: &str, reporter: &mut Reporter) -> io::Result<()> {
        let lines = text.lines().map(str::trim).filter(|line| line.len() <= MAX_LINE_BYTES);
        let added = lines.filter(|&line| self.line.add_history_entry(line).unwrap_or(false));
        self.history.unsaved.extend(added.map(str::to_owned));
        self.history.save().map_or(Ok(()), |warning| reporter.problem(Exit::Success, &warning))
    }
}

/// A key other than Enter that ends a line.
#[derive(Clone, Copy)]
pub(super) enum FinalKey {
    /// Shift and an arrow, as the line that it stands for.
    Step(&'static str),
    /// Ctrl-C. rustyline's own would leave the grey hint behind, and lose the keys that follow.
    Cancel,
}

/// Handles every key of one line. Its clones share the record of the last key.
#[derive(Clone)]
pub(super) struct Keys {
    may_step: bool,
    last: Arc<Mutex<Option<FinalKey>>>,
}

impl Keys {
    /// The last key, if it ended the line.
    pub(super) fn final_key(&self) -> Option<FinalKey> {
        *self.last.lock().ok()?
    }
}

impl ConditionalEventHandler for Keys {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, at: &EventContext) -> Option<Cmd> {
        let key = *event.get(0)?;
        let final_key = match key {
            KeyEvent(KeyCode::Char('C'), Modifiers::CTRL) => Some(FinalKey::Cancel),
            KeyEvent(arrow, Modifiers::SHIFT) if self.may_step && at.line().is_empty() => {
                step(arrow).map(FinalKey::Step)
            }
            _ => None,
        };
        *self.last.lock().ok()? = final_key;
        final_key.map(|_| Cmd::AcceptLine)
    }
}

fn step(arrow: KeyCode) -> Option<&'static str> {
    match arrow {
        KeyCode::Up => Some("w"),
        KeyCode::Left => Some("a"),
        KeyCode::Down => Some("s"),
        KeyCode::Right => Some("d"),
        _ => None,
    }
}
