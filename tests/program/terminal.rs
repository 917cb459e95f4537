//! The program on a real pseudo-terminal, and the screen that a player would see.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::sandbox::{COLOUR_SETTINGS, PROGRAM, Sandbox};

pub(crate) const CTRL_C: &str = "\x03";
pub(crate) const CTRL_D: &str = "\x04";
/// Only a program that hangs is ever waited for this long.
const GIVE_UP: Duration = Duration::from_secs(30);

pub(crate) struct Terminal {
    child: Box<dyn Child>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// Every byte that the program has written.
    pub(crate) raw: Vec<u8>,
    master: Box<dyn MasterPty>,
}

impl Terminal {
    /// `tokimon` with `arguments` at 80×24, once its prompt is up.
    pub(crate) fn open(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::launch(sandbox, (80, 24), &format!("exec \"$0\" {arguments}"))
    }

    /// A shell line in which `$0` is the program, once its prompt is up.
    pub(crate) fn launch(sandbox: &Sandbox, (cols, rows): (u16, u16), line: &str) -> Self {
        let pty =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command =
            CommandBuilder::from_argv(["sh", "-c", line, PROGRAM].map(Into::into).to_vec());
        command.cwd(sandbox.path(""));
        command.env("TERM", "xterm-256color");
        command.env("XDG_STATE_HOME", sandbox.path("state"));
        COLOUR_SETTINGS.iter().for_each(|name| command.env_remove(name));
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        let (keyboard, parser) = (
            pty.master.take_writer().unwrap(),
            vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
        );
        let mut terminal =
            Self { child, keyboard, output, parser, raw: Vec::new(), master: pty.master };
        terminal.await_cursor_after("> ");
        terminal
    }

    pub(crate) fn press(&mut self, keys: &(impl AsRef<[u8]> + ?Sized)) -> &mut Self {
        self.keyboard.write_all(keys.as_ref()).unwrap();
        self
    }

    /// Tells the program of a new width. The emulated screen keeps its own.
    pub(crate) fn resize(&mut self, cols: u16) {
        self.master.resize(PtySize { cols, ..self.master.get_size().unwrap() }).unwrap();
    }

    /// Presses `keys`, and waits for the next prompt or question.
    #[track_caller]
    pub(crate) fn send(&mut self, keys: &str) -> &mut Self {
        let seen = self.raw.len();
        self.press(keys).await_that("the next prompt", |terminal| {
            let before = terminal.before_cursor();
            terminal.raw[seen..].contains(&b'\n')
                && (before.ends_with("> ") || before.ends_with("[y/N] "))
        })
    }

    #[track_caller]
    pub(crate) fn enter(&mut self, line: &str) -> &mut Self {
        self.send(&format!("{line}\r"))
    }

    #[track_caller]
    pub(crate) fn await_text(&mut self, text: &str) -> &mut Self {
        self.await_that(text, |terminal| terminal.text().contains(text))
    }

    #[track_caller]
    pub(crate) fn await_cursor_after(&mut self, text: &str) -> &mut Self {
        self.await_that(text, |terminal| terminal.before_cursor().ends_with(text))
    }

    #[track_caller]
    pub(crate) fn await_that(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        while !holds(self) {
            assert!(self.receive(), "waited in vain for `{what}`; the screen is:\n{}", self.text());
        }
        self
    }

    fn receive(&mut self) -> bool {
        let Ok(bytes) = self.output.recv_timeout(GIVE_UP) else { return false };
        self.parser.process(&bytes);
        self.raw.extend(bytes);
        true
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn text(&self) -> String {
        self.screen().contents()
    }

    /// The screen down to the cursor, which leaves out a grey hint after it.
    pub(crate) fn before_cursor(&self) -> String {
        let (row, column) = self.screen().cursor_position();
        self.screen().contents_between(0, 0, row, column)
    }

    /// Presses Ctrl-D, and gives the exit code.
    pub(crate) fn leave(&mut self) -> u32 {
        self.press(CTRL_D);
        while self.receive() {}
        self.child.wait().unwrap().exit_code()
    }

    pub(crate) fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    pub(crate) fn kill(&mut self, signal: &str) {
        let line = format!("kill -{signal} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &line]).status().unwrap().success());
        self.child.wait().unwrap();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
