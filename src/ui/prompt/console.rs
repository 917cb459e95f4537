//! Where lines come from: a pipe, the line editor, or a terminal that cannot edit.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Stdin};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use super::completion::Context;
use super::editor::Editor;
use super::state_folder::StateFolder;
use crate::session::Session;
use crate::ui::exit::Exit;
use crate::ui::files::plain_words;
use crate::ui::lines::Lines;
use crate::ui::progress::Interrupt;
use crate::ui::reporter::{Reporter, Source};
use crate::ui::text::{self, Page, Tone, escaped};

/// How often a plain terminal looks for Ctrl-C while it waits for a line.
const POLL: Duration = Duration::from_millis(30);

/// What came of asking for a line.
pub(super) enum Typed {
    Line(String),
    /// Ctrl-C.
    Cancelled,
    /// Ctrl-D, or the end of a pipe.
    End,
}

enum Input {
    Pipe(Lines<Stdin>),
    Editor(Box<Editor>),
    /// Lines from a thread, since a blocked read cannot notice Ctrl-C.
    Plain(Receiver<String>),
}

/// The lines of a conversation, one at a time and in order.
pub(super) struct Console {
    input: Input,
    interrupt: Interrupt,
    /// What was read as an answer and turned out to be something else.
    put_back: Option<Typed>,
    /// The lines of a paste that have yet to run.
    pasted: VecDeque<String>,
    line_number: usize,
}

impl Console {
    pub(super) fn open(folder: &StateFolder, reporter: &mut Reporter) -> Self {
        let interrupt = Interrupt::default();
        let input = if io::stdin().is_terminal() {
            interrupt.catch_ctrl_c();
            // The editor writes to standard output, which JSON must have to itself.
            let editor =
                if reporter.json { None } else { Editor::open(folder, reporter.page().look) };
            editor.map_or_else(
                || Input::Plain(lines_from_a_thread()),
                |editor| Input::Editor(Box::new(editor)),
            )
        } else {
            Input::Pipe(Lines::new(io::stdin()))
        };
        Self { input, interrupt, put_back: None, pasted: VecDeque::new(), line_number: 0 }
    }

    pub(super) fn source(&self) -> Source<'static> {
        if let Input::Pipe(_) = self.input { Source::Pipe } else { Source::Keyboard }
    }

    /// The number of the last line read.
    pub(super) fn line_number(&self) -> usize {
        self.line_number
    }

    /// The Ctrl-C flag, with any earlier press forgotten.
    pub(super) fn fresh_interrupt(&self) -> Interrupt {
        self.interrupt.take();
        self.interrupt.clone()
    }

    /// The next line at the main prompt. It goes into the history.
    pub(super) fn command(
        &mut self,
        session: &Session,
        folder: &mut StateFolder,
        reporter: &mut Reporter,
    ) -> io::Result<Typed> {
        let typed =
            self.next(text::prompt(session.front()), Some(Context::of(session, "")), reporter)?;
        if let (Input::Editor(editor), Typed::Line(line)) = (&mut self.input, &typed) {
            editor.remember(line, folder);
        }
        Ok(typed)
    }

    /// The next line, from a paste if one is waiting.
    pub(super) fn next(
        &mut self,
        prompt: &str,
        context: Option<Context>,
        reporter: &mut Reporter,
    ) -> io::Result<Typed> {
        if let Some(typed) = self.put_back.take() {
            return Ok(typed);
        }
        if self.pasted.is_empty() {
            match self.fresh(prompt, context, reporter)? {
                Typed::Line(paste) if paste.contains('\n') => {
                    self.pasted.extend(paste.lines().map(str::to_owned))
                }
                typed => return Ok(typed),
            }
        }
        let line = self.pasted.pop_front().unwrap_or_default();
        reporter.say(|page| page.put(Tone::Heading, prompt).plain(&escaped(&line)).end_line());
        Ok(Typed::Line(line))
    }

    /// A line that is typed now, ahead of any that were pasted.
    pub(super) fn fresh(
        &mut self,
        prompt: &str,
        context: Option<Context>,
        reporter: &mut Reporter,
    ) -> io::Result<Typed> {
        reporter.flush()?;
        self.line_number += 1;
        let typed = match &mut self.input {
            Input::Editor(editor) => editor.read(prompt, context, reporter)?,
            Input::Plain(lines) => read_plainly(lines, prompt, &self.interrupt, reporter)?,
            Input::Pipe(lines) => match lines.next_line() {
                Ok(line) => line.map_or(Typed::End, Typed::Line),
                Err(error) => {
                    reporter.problem(
                        Exit::for_reading(&error),
                        &format!("cannot read <stdin>: {}", plain_words(error)),
                    )?;
                    Typed::End
                }
            },
        };
        reporter.measure_terminal();
        Ok(typed)
    }

    /// Makes `typed` the next thing read.
    pub(super) fn put_back(&mut self, typed: Typed) {
        self.put_back = Some(typed);
    }

    pub(super) fn pasted(&mut self) -> &mut VecDeque<String> {
        &mut self.pasted
    }
}

fn lines_from_a_thread() -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        let mut lines = Lines::new(io::stdin());
        while let Ok(Some(line)) = lines.next_line()
            && sender.send(line).is_ok()
        {}
    });
    receiver
}

/// The prompt goes to standard error, as standard output may be a file.
fn read_plainly(
    lines: &Receiver<String>,
    prompt: &str,
    interrupt: &Interrupt,
    reporter: &mut Reporter,
) -> io::Result<Typed> {
    reporter.aside(|page| _ = page.put(Tone::Heading, prompt))?;
    let typed = loop {
        match lines.recv_timeout(POLL) {
            Err(RecvTimeoutError::Timeout) if !interrupt.take() => {}
            Err(RecvTimeoutError::Timeout) => break Typed::Cancelled,
            Err(RecvTimeoutError::Disconnected) => break Typed::End,
            Ok(line) => return Ok(Typed::Line(line)),
        }
    };
    reporter.aside(Page::end_line)?;
    Ok(typed)
}
