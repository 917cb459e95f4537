//! Gives the terminal back when a signal ends the program.

use std::io::{self, IsTerminal};
use std::thread;

use nix::sys::signal::{SigSet, Signal, raise};
use nix::sys::termios::{LocalFlags, SetArg, Termios, tcgetattr, tcsetattr};
use nix::unistd;

const FATAL: [Signal; 6] = {
    use Signal::*;
    [SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2]
};
const BRACKETED_PASTE_ON: &[u8] = b"\x1b[?2004h";
/// It also erases the grey hint after the cursor.
const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l\x1b[K";

/// Call this before any thread is started, or that thread may be given the signals.
pub(super) fn restore_terminal_on_exit() -> io::Result<()> {
    let (found, signals) = (tcgetattr(io::stdin())?, SigSet::from_iter(FATAL));
    signals.thread_block()?;
    thread::spawn(move || -> nix::Result<()> {
        loop {
            let signal = signals.wait()?;
            let changed = tcgetattr(io::stdin()).ok().filter(is_changed_by_us);
            changed.iter().for_each(|_| set(&found, BRACKETED_PASTE_OFF));
            signals.thread_unblock()?;
            raise(signal)?;
            // The program was started with this signal ignored.
            signals.thread_block()?;
            changed.iter().for_each(|settings| set(settings, BRACKETED_PASTE_ON));
        }
    });
    Ok(())
}

/// The editor and the spinner both stop the echo. In the background, the terminal is another job's.
fn is_changed_by_us(settings: &Termios) -> bool {
    !settings.local_flags.contains(LocalFlags::ECHO)
        && unistd::tcgetpgrp(io::stdin()).is_ok_and(|owner| owner == unistd::getpgrp())
}

/// If the terminal has gone, there is nothing to mend.
fn set(settings: &Termios, code: &[u8]) {
    let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, settings);
    // Not through the lock on standard output, which the main thread may hold.
    if io::stdout().is_terminal() {
        let _ = unistd::write(io::stdout(), code);
    }
}
