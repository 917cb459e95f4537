//! Where lines come from: a pipe, the line editor, or a terminal that cannot edit.

use std::io::{self, ErrorKind, IsTerminal, StdinLock};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use super::editor::Editor;
use super::state_folder::StateFolder;
use super::typed::Typed;
use crate::present::Tone;
use crate::repl::{Repl, Source};
use crate::ui::exit::Exit;
use crate::ui::files::plain_words;
use crate::ui::lines::Lines;
use crate::ui::progress::Interrupt;
use crate::ui::reporter::Reporter;

/// How often a plain terminal looks for Ctrl-C while it waits for a line.
const POLL: Duration = Duration::from_millis(30);

enum Input {
    Pipe(Box<Lines<StdinLock<'static>>>),
    Editor(Box<Editor>),
    /// Lines from a thread, since a blocked read cannot notice Ctrl-C.
    Plain(Receiver<Typed>),
}

/// The lines of a conversation, one at a time and in order.
pub(super) struct Console {
    input: Input,
    interrupt: Interrupt,
}

impl Console {
    pub(super) fn open(folder: &StateFolder, reporter: &mut Reporter) -> Self {
        let interrupt = Interrupt::default();
        let input = if io::stdin().is_terminal() {
            // The prompt works without this, and each move is stored before it is shown.
            let _ = interrupt.catch_signals();
            // The editor writes to standard output, which JSON must have to itself.
            let editor = if reporter.json { None } else { Editor::open(folder, reporter.look()) };
            editor.map_or_else(
                || Input::Plain(lines_from_a_thread()),
                |editor| Input::Editor(Box::new(editor)),
            )
        } else {
            Input::Pipe(Box::new(Lines::new(io::stdin().lock())))
        };
        Self { input, interrupt }
    }

    pub(super) fn source(&self) -> Source {
        if let Input::Pipe(_) = self.input { Source::Pipe } else { Source::Keyboard }
    }

    /// Whether this is a terminal that takes escape codes.
    pub(super) fn can_edit(&self) -> bool {
        matches!(self.input, Input::Editor(_))
    }

    /// The Ctrl-C flag, which holds no press from before the line.
    pub(super) fn interrupt(&self) -> Interrupt {
        self.interrupt.clone()
    }

    /// The next line for `repl`.
    pub(super) fn read(&mut self, repl: &Repl, reporter: &mut Reporter) -> io::Result<Typed> {
        self.interrupt.take();
        reporter.flush()?;
        match &mut self.input {
            Input::Editor(editor) => {
                editor.read(repl, reporter).inspect(|_| _ = self.interrupt.take())
            }
            Input::Plain(lines) => read_plainly(lines, &repl.prompt(), &self.interrupt, reporter),
            Input::Pipe(lines) => match lines.next_line() {
                Ok(line) => Ok(line.map_or(Typed::End, Typed::Line)),
                Err(error) => {
                    let exit = Exit::for_reading(&error);
                    reporter
                        .problem(exit, &format!("cannot read <stdin>: {}", plain_words(error)))?;
                    Ok(Typed::End)
                }
            },
        }
    }
}

fn lines_from_a_thread() -> Receiver<Typed> {
    let (sender, receiver) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        let mut typed = io::stdin().lines().map_while(|line| match line {
            Ok(line) => Some(Typed::Line(line)),
            Err(error) => (error.kind() == ErrorKind::InvalidData).then_some(Typed::NotText),
        });
        typed.try_for_each(|typed| sender.send(typed))
    });
    receiver
}

/// The prompt goes to standard error, as standard output may be a file.
fn read_plainly(
    lines: &Receiver<Typed>,
    prompt: &str,
    interrupt: &Interrupt,
    reporter: &mut Reporter,
) -> io::Result<Typed> {
    reporter.aside(Tone::Heading, prompt)?;
    let typed = loop {
        match lines.recv_timeout(POLL) {
            Err(RecvTimeoutError::Timeout) if !interrupt.take() => {}
            Err(RecvTimeoutError::Timeout) => break Typed::Cancelled,
            Err(RecvTimeoutError::Disconnected) => break Typed::End,
            Ok(typed) => return Ok(typed),
        }
    };
    reporter.aside(Tone::Plain, "\n")?;
    Ok(typed)
}
