//! The terminal, held for as long as the editor lives, and given back however that ends.
//!
//! rustyline answers a byte that is not UTF-8 by throwing away all that it has
//! read ahead, so that nobody can tell where the line ends. It is therefore given
//! a pseudo-terminal as standard input, and the keys are copied to that as text.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::os::fd::AsFd;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::{SigSet, Signal, raise};
use nix::sys::termios::SpecialCharacterIndices::{VINTR, VQUIT};
use nix::sys::termios::{self, _POSIX_VDISABLE, LocalFlags, SetArg, Termios};
use nix::unistd;

use super::keys::{CANCEL, REDRAW};
use crate::ui::lines::Text;
use crate::ui::progress::Interrupt;

const SIGNALS: [Signal; 9] = {
    use Signal::*;
    [SIGINT, SIGTSTP, SIGCONT, SIGHUP, SIGTERM, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2]
};
const BRACKETED_PASTE_ON: &[u8] = b"\x1b[?2004h";
const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// As the shell left it.
    Found,
    /// A command is running: keys wait unseen, and Ctrl-C is a signal.
    Working,
    /// A line is being typed, and Ctrl-C is a key like any other.
    Editing,
}

/// Dropping this gives the terminal back.
pub(super) struct Tty(Arc<Shared>);

struct Shared {
    device: File,
    /// The mode that is wanted, and the settings that were found.
    state: Mutex<(Mode, Termios)>,
    changed: Condvar,
}

impl Tty {
    /// Call this before any thread is started, or that thread may be given the signals.
    pub(super) fn hold(interrupt: Interrupt) -> io::Result<Self> {
        let device = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        await_foreground(&device);
        let found = termios::tcgetattr(&device)?;
        let mut raw = found.clone();
        termios::cfmakeraw(&mut raw);
        let inner = nix::pty::openpty(None, &raw)?;
        SigSet::from_iter(SIGNALS).thread_block()?;
        unistd::dup2_stdin(inner.slave)?;

        let state = Mutex::new((Mode::Found, found));
        let shared = Arc::new(Shared { device, state, changed: Condvar::new() });
        let keyboard = BufReader::new(Keyboard(Arc::clone(&shared)));
        let mut keys = Text::new(keyboard, encoding_rs::UTF_8.new_decoder_without_bom_handling());
        let mut editor = Arc::new(File::from(inner.master));
        // The editor's input must close when the keys end, so the copier alone owns it.
        let (watcher, weak_editor) = (Arc::clone(&shared), Arc::downgrade(&editor));
        thread::spawn(move || watcher.obey_signals(&weak_editor, &interrupt));
        thread::spawn(move || io::copy(&mut keys, &mut editor));
        shared.switch_to(Mode::Working);
        Ok(Self(shared))
    }

    /// Lets keys through while `edit` runs.
    pub(super) fn while_editing<T>(&self, edit: impl FnOnce() -> T) -> T {
        self.0.switch_to(Mode::Editing);
        let edited = edit();
        self.0.switch_to(Mode::Working);
        edited
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        self.0.switch_to(Mode::Found);
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, (Mode, Termios)> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn switch_to(&self, mode: Mode) {
        let mut state = self.state();
        state.0 = mode;
        self.set(mode, &state.1);
        self.changed.notify_all();
    }

    fn set(&self, mode: Mode, found: &Termios) {
        let mut settings = found.clone();
        if mode != Mode::Found {
            termios::cfmakeraw(&mut settings);
            settings.output_flags = found.output_flags;
            settings.local_flags |= LocalFlags::ISIG;
        }
        if mode == Mode::Editing {
            settings.control_chars[VINTR as usize] = _POSIX_VDISABLE;
            settings.control_chars[VQUIT as usize] = _POSIX_VDISABLE;
        }
        // In the background the terminal is another job's. If it has gone, its keys end too.
        if !unistd::tcgetpgrp(&self.device).is_ok_and(|owner| owner != unistd::getpgrp()) {
            let _ = termios::tcsetattr(&self.device, SetArg::TCSANOW, &settings);
        }
    }

    /// Lets each signal do what it would have done, but to a terminal that is as it was found.
    fn obey_signals(&self, editor: &Weak<File>, interrupt: &Interrupt) -> io::Result<()> {
        let signals = SigSet::from_iter(SIGNALS);
        // Not through the lock on standard output, which the main thread may hold.
        let send = |code| _ = unistd::write(io::stdout(), code);
        let press =
            |key: &str| _ = editor.upgrade().map(|mut editor| editor.write_all(key.as_bytes()));
        loop {
            let signal = signals.wait()?;
            let state = self.state();
            let is_editing = state.0 == Mode::Editing;
            match signal {
                Signal::SIGINT => {
                    if is_editing {
                        press(CANCEL)
                    } else {
                        interrupt.press()
                    }
                    continue;
                }
                Signal::SIGCONT => {}
                _ => {
                    self.set(Mode::Found, &state.1);
                    if is_editing {
                        send(BRACKETED_PASTE_OFF)
                    }
                }
            }
            signals.thread_unblock()?;
            raise(signal)?;
            await_foreground(&self.device);
            signals.thread_block()?;
            self.set(state.0, &state.1);
            if is_editing {
                send(BRACKETED_PASTE_ON);
                press(REDRAW);
            }
        }
    }
}

/// A background job that asks this of its terminal is stopped until `fg`.
fn await_foreground(device: &File) {
    let _ = termios::tcdrain(device);
}

/// The keys. Those typed ahead stay with the terminal, where Ctrl-C discards them.
struct Keyboard(Arc<Shared>);

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut device = &self.0.device;
        poll(&mut [PollFd::new(device.as_fd(), PollFlags::POLLIN)], PollTimeout::NONE)?;
        drop(self.0.changed.wait_while(self.0.state(), |state| state.0 != Mode::Editing));
        device.read(buffer)
    }
}
