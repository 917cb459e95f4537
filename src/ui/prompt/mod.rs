//! The loop at a keyboard or through a pipe: read a line, submit it, show the response.

mod editor;
mod file_storage;
mod helper;
mod history;
mod state_folder;

use std::io::{self, ErrorKind, IsTerminal, StdinLock};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use self::editor::Editor;
use self::file_storage::FileStorage;
use self::state_folder::StateFolder;
use super::files::{plain_words, read_file, typed_path, write_atomically};
use super::lines::Lines;
use super::progress::{Interrupt, Spinner};
use super::reporter::{Exit, Reporter};
use crate::model::{Day, GameKind};
use crate::present::Tone;
use crate::repl::{Repl, Response, Source, Start};
use crate::session::{Flags, Host, Sealed};
use crate::store::SessionId;

const CLEAR_SCREEN: &[u8] = b"\x1b[H\x1b[2J";
const NOT_TEXT: &str = "this line was not UTF-8, and is dropped. Is your terminal set to UTF-8?";
/// How often a plain terminal looks for Ctrl-C while it waits for a line.
const POLL: Duration = Duration::from_millis(30);

/// Converses until `quit` or the end of input. `game` is put in front, if given.
pub(super) fn converse(
    start: &Start,
    game: Option<GameKind>,
    flags: Flags,
    reporter: &mut Reporter,
) -> io::Result<()> {
    let folder = StateFolder::locate();
    let mut console = Console::open(&folder, reporter);
    let options = reporter.options(console.source());
    let mut repl =
        Repl::new(flags, rand::random(), options).with_storage(FileStorage::new(folder), new_id());
    let mut first_host = host(&console, reporter);
    let opening = repl.open(start, game, &mut first_host);
    let unread = first_host.unread;
    drop(first_host);
    if opening.is_last() {
        reporter.fail(opening.verdict().into());
        // A script that cannot be replayed has the exit code that `run` would give.
        if matches!(start, Start::Line(line) if line.starts_with("replay "))
            && opening.fault().is_some_and(|fault| fault.code == "cannot_read")
        {
            reporter.fail(unread.unwrap_or(Exit::Invalid));
        }
        return reporter.show(&opening);
    }
    let talked = talk(&mut repl, opening, &mut console, reporter);
    // The games are stored even if nothing more can be shown.
    let parting = repl.close(&mut Sealed);
    talked.and_then(|()| show(&parting, &console, reporter))
}

/// The time for people to read, and a random part so that no two sessions share it.
fn new_id() -> SessionId {
    let time = jiff::Timestamp::now().strftime("%FT%H%M%SZ");
    SessionId(format!("{time}-{:08x}", rand::random::<u32>()))
}

fn talk(
    repl: &mut Repl,
    mut response: Response,
    console: &mut Console,
    reporter: &mut Reporter,
) -> io::Result<()> {
    loop {
        show(&response, console, reporter)?;
        if response.is_last() {
            return Ok(());
        }
        let typed = console.read(repl, reporter)?;
        repl.set_width(reporter.look().width);
        response = match typed {
            Typed::Line(line) => repl.submit(&line, &mut host(console, reporter)),
            Typed::Cancelled => repl.cancel(&mut host(console, reporter)),
            Typed::NotText => {
                reporter.problem(Exit::Success, NOT_TEXT)?;
                repl.cancel(&mut host(console, reporter))
            }
            Typed::End => return Ok(()),
        };
    }
}

fn host(console: &Console, reporter: &Reporter) -> TerminalHost {
    let spinner = Spinner::new(reporter.quiet, Some(console.interrupt.clone()));
    TerminalHost { spinner, unread: None }
}

fn show(response: &Response, console: &Console, reporter: &mut Reporter) -> io::Result<()> {
    // A mistake at the keyboard is part of play, and does not change the exit code.
    if console.source() != Source::Keyboard {
        reporter.fail(response.verdict().into());
    }
    if response.clears_screen() && matches!(console.input, Input::Editor(_)) {
        reporter.raw().extend_from_slice(CLEAR_SCREEN);
    }
    reporter.show(response)
}

/// The [`Host`] for one line: real files, the date, and a spinner.
struct TerminalHost {
    spinner: Spinner,
    /// The exit code for the last file that it was asked to read, if it could not.
    unread: Option<Exit>,
}

impl Host for TerminalHost {
    fn read(&mut self, name: &str) -> io::Result<String> {
        let text = read_file(&typed_path(name));
        self.unread = text.as_ref().err().map(Exit::for_reading);
        text
    }

    fn write(&mut self, name: &str, text: &str, replace: bool) -> io::Result<()> {
        write_atomically(&typed_path(name), text.as_bytes(), replace)
    }

    fn has_file(&mut self, name: &str) -> bool {
        typed_path(name).symlink_metadata().is_ok()
    }

    fn watch(&mut self, positions: usize) -> ControlFlow<()> {
        self.spinner.watch(positions)
    }

    fn is_interrupted(&mut self) -> bool {
        self.spinner.spin("Replaying");
        self.spinner.is_stopped()
    }

    fn today(&mut self) -> Option<Day> {
        jiff::Zoned::now().date().to_string().parse().ok()
    }
}

/// The result of asking for a line.
enum Typed {
    /// A line, or several that were pasted together.
    Line(String),
    /// Ctrl-C.
    Cancelled,
    /// A byte was not UTF-8, so its line was dropped.
    NotText,
    /// Ctrl-D, or the end of a pipe.
    End,
}

/// Where lines come from: a pipe, the line editor, or a terminal that cannot edit.
enum Input {
    Pipe(Box<Lines<StdinLock<'static>>>),
    Editor(Box<Editor>),
    /// Lines from a thread, since a blocked read cannot notice Ctrl-C.
    Plain(Receiver<Typed>),
}

/// The lines of a conversation, one at a time and in order.
struct Console {
    input: Input,
    /// The Ctrl-C flag. Reading a line clears it.
    interrupt: Interrupt,
}

impl Console {
    fn open(folder: &StateFolder, reporter: &mut Reporter) -> Self {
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

    fn source(&self) -> Source {
        if let Input::Pipe(_) = self.input { Source::Pipe } else { Source::Keyboard }
    }

    /// The next line for `repl`.
    fn read(&mut self, repl: &Repl, reporter: &mut Reporter) -> io::Result<Typed> {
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
    reporter.write_stderr(Tone::Heading, prompt)?;
    let typed = loop {
        match lines.recv_timeout(POLL) {
            Err(RecvTimeoutError::Timeout) if !interrupt.take() => {}
            Err(RecvTimeoutError::Timeout) => break Typed::Cancelled,
            Err(RecvTimeoutError::Disconnected) => break Typed::End,
            Ok(typed) => return Ok(typed),
        }
    };
    reporter.write_stderr(Tone::Plain, "\n")?;
    Ok(typed)
}
