//! The terminal's settings on Unix: turning off its echo, and restoring it when a signal ends
//! the program.

use std::io::{self, IsTerminal};
use std::thread;

use nix::sys::signal::{SigSet, Signal, raise};
use nix::sys::termios::{LocalFlags, SetArg, Termios, tcgetattr, tcsetattr};
use nix::unistd;
use signal_hook::consts::SIGINT;
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

const BRACKETED_PASTE_ON: &[u8] = b"\x1b[?2004h";
/// It also erases the grey hint after the cursor.
const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l\x1b[K";

/// Stops the echo of keys until it is dropped. A spinner that was typed over could not be erased.
pub(super) struct MutedEcho(Termios);

impl MutedEcho {
    pub(super) fn begin() -> Option<Self> {
        let found = tcgetattr(io::stdin()).ok()?;
        let mut muted = found.clone();
        muted.local_flags.remove(LocalFlags::ECHO);
        tcsetattr(io::stdin(), SetArg::TCSANOW, &muted).ok().map(|()| Self(found))
    }
}

impl Drop for MutedEcho {
    fn drop(&mut self) {
        let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, &self.0);
    }
}

/// From now on the terminal gets its present settings back before a signal ends the program.
/// `is_int_fatal` is asked at each `INT`.
///
/// Call this before any thread is started, or that thread may be given the signals.
pub(super) fn restore_on_fatal_signal(
    is_int_fatal: impl Fn() -> bool + Send + 'static,
) -> io::Result<()> {
    let (found, mut interrupts) = (tcgetattr(io::stdin())?, Signals::new([SIGINT])?);
    // Waiting for a signal, unlike handling it, leaves one that is ignored as it is.
    let signals: SigSet = Signal::iterator().filter(|&signal| is_waited_for(signal)).collect();
    signals.thread_block()?;
    let also_found = found.clone();
    thread::Builder::new().spawn(move || {
        for signal in interrupts.forever().filter(|_| is_int_fatal()) {
            restore(&also_found);
            let _ = emulate_default_handler(signal);
        }
    })?;
    thread::Builder::new().spawn(move || -> nix::Result<()> {
        loop {
            let signal = signals.wait()?;
            let ours = restore(&found);
            signals.thread_unblock()?;
            raise(signal)?;
            // The program was started with this signal ignored.
            signals.thread_block()?;
            ours.iter().for_each(|settings| set(settings, BRACKETED_PASTE_ON));
        }
    })?;
    Ok(())
}

fn is_waited_for(signal: Signal) -> bool {
    use Signal::*;
    let is_harmless = matches!(signal, SIGCHLD | SIGCONT | SIGPIPE | SIGURG | SIGWINCH);
    let stops = matches!(signal, SIGSTOP | SIGTSTP | SIGTTIN | SIGTTOU);
    let cannot_be_blocked = matches!(signal, SIGKILL | SIGBUS | SIGFPE | SIGILL | SIGSEGV);
    !(is_harmless || stops || cannot_be_blocked || signal == SIGINT)
}

/// If this program has changed the settings, sets them to `found` and returns what they were.
fn restore(found: &Termios) -> Option<Termios> {
    // The editor and the spinner both stop the echo. In the background, the terminal is another job's.
    let is_ours = |settings: &Termios| {
        !settings.local_flags.contains(LocalFlags::ECHO)
            && unistd::tcgetpgrp(io::stdin()).is_ok_and(|owner| owner == unistd::getpgrp())
    };
    tcgetattr(io::stdin()).ok().filter(is_ours).inspect(|_| set(found, BRACKETED_PASTE_OFF))
}

/// Errors are ignored, since they mean that the terminal has gone.
fn set(settings: &Termios, code: &[u8]) {
    let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, settings);
    // Not through the lock on standard output, which the main thread may hold.
    if io::stdout().is_terminal() {
        let _ = unistd::write(io::stdout(), code);
    }
}
