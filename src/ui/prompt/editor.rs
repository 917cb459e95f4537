//! The rustyline editor, and its history.

use std::io::{self, IsTerminal};

use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{ColorMode, CompletionType, Config, Event, EventHandler};

use super::helper::Helper;
use super::history::{self, History};
use super::keys::{FinalKey, Keys};
use super::state_folder::StateFolder;
#[cfg(unix)]
use super::tty::Tty;
use super::typed::Typed;
use crate::language::MAX_LINE_BYTES;
use crate::present::Tone;
use crate::repl::Repl;
use crate::ui::exit::Exit;
use crate::ui::output::Look;
use crate::ui::palette::paint;
use crate::ui::progress::Interrupt;
use crate::ui::reporter::Reporter;

/// The values of `TERM` for which rustyline gives up editing.
const DUMB_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];
/// An Esc that nothing follows for this long is a key of its own.
const ESCAPE_MILLISECONDS: u16 = 50;

pub(super) struct Editor {
    line: rustyline::Editor<Helper, MemHistory>,
    history: History,
    #[cfg(unix)]
    tty: Tty,
}

impl Editor {
    /// An editor, if standard output is a terminal that can show one.
    #[cfg_attr(not(unix), expect(unused_variables))]
    pub(super) fn open(folder: &StateFolder, look: Look, interrupt: &Interrupt) -> Option<Self> {
        let term = std::env::var("TERM").unwrap_or_default();
        if !io::stdout().is_terminal()
            || DUMB_TERMINALS.iter().any(|dumb| dumb.eq_ignore_ascii_case(&term))
        {
            return None;
        }
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .keyseq_timeout(Some(ESCAPE_MILLISECONDS))
            .color_mode(if look.colour { ColorMode::Forced } else { ColorMode::Disabled })
            .max_history_size(history::MOST_LINES)
            .ok()?
            .build();
        let recalled = MemHistory::with_config(&config);
        let mut line = rustyline::Editor::with_history(config, recalled).ok()?;
        let history = History::new(folder.clone());
        history.load().into_iter().for_each(|old| _ = line.add_history_entry(old));
        Some(Self {
            line,
            history,
            #[cfg(unix)]
            tty: Tty::hold(interrupt.clone()).ok()?,
        })
    }

    /// The next line for `repl`. One that is typed out goes into the history, unless it is an answer.
    pub(super) fn read(&mut self, repl: &Repl, reporter: &mut Reporter) -> io::Result<Typed> {
        let (prompt, keys) = (repl.prompt(), Keys::new(!repl.is_asking()));
        let helper = Helper::new(repl.typing(), reporter.look(), prompt.len(), keys.clone());
        self.line.set_helper(Some(helper));
        self.line.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(keys.clone())));
        let typed = match (self.edit(&prompt), keys.final_key()) {
            (Ok(text), None) => Typed::checked(text, reporter)?,
            (Ok(_), Some(FinalKey::Step(step))) => return Ok(Typed::Line(step.to_owned())),
            (Ok(_), Some(FinalKey::Cancel)) | (Err(ReadlineError::Interrupted), _) => {
                Typed::Cancelled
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

    fn edit(&mut self, prompt: &str) -> rustyline::Result<String> {
        let prompt = (prompt, paint(Tone::Heading, prompt).to_string());
        cfg_select! {
            unix => self.tty.while_editing(|| self.line.readline(&prompt)),
            _ => self.line.readline(&prompt),
        }
    }

    /// Adds the lines of `text` to the history, and to its file at once.
    fn remember(&mut self, text: &str, reporter: &mut Reporter) -> io::Result<()> {
        let mut lines: Vec<_> = text.lines().map(str::trim).collect();
        lines.retain(|&line| {
            line.len() <= MAX_LINE_BYTES && self.line.add_history_entry(line).unwrap_or(false)
        });
        if !lines.is_empty()
            && let Some(warning) = self.history.add(&lines)
        {
            reporter.problem(Exit::Success, &warning)?;
        }
        Ok(())
    }
}
