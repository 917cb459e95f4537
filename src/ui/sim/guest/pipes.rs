//! A program's input and output, neither of which can keep the referee waiting past a turn.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::process::ExitStatus;
use std::sync::OnceLock;
use std::thread;
use std::time::{Duration, Instant};

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

use super::custody::Ward;

/// How often a wait is broken off, to see whether there is still anything to wait for.
const GLANCE: Duration = Duration::from_millis(20);
/// How often it looks for an exit that is about to come.
const BLINK: Duration = Duration::from_millis(1);
/// A program that prints this much after its last game is not about to exit.
const PARTING_BYTES: u64 = 64 << 10;

pub(super) struct Pipes<'a> {
    /// First, so that the program is ended before it can complain of a broken pipe.
    ward: Ward,
    input: Option<PipeWriter>,
    output: PipeReader,
    time_allowed: Duration,
    since: Instant,
    called_off: &'a OnceLock<String>,
}

impl<'a> Pipes<'a> {
    pub(super) fn new(
        (ward, input, output): (Ward, PipeWriter, PipeReader),
        called_off: &'a OnceLock<String>,
    ) -> io::Result<Self> {
        fcntl(&input, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        let (time_allowed, since) = (Duration::ZERO, Instant::now());
        Ok(Self { ward, input: Some(input), output, time_allowed, since, called_off })
    }

    /// Lets the waits that follow take `time` in all. Then they give [`ErrorKind::TimedOut`].
    pub(super) fn allow(&mut self, time: Duration) {
        (self.time_allowed, self.since) = (time, Instant::now());
    }

    /// Passes over what the program still prints, and waits for it to exit.
    pub(super) fn drain(&mut self) {
        let printed = io::copy(&mut self.take(PARTING_BYTES), &mut io::sink());
        if printed.is_ok_and(|bytes| bytes < PARTING_BYTES) {
            self.await_exit();
        }
    }

    pub(super) fn close_input(&mut self) {
        self.input = None;
    }

    /// How the program exited, if it does so in time.
    pub(super) fn await_exit(&mut self) -> Option<ExitStatus> {
        while self.ward.exit().is_none() && !self.time_left().is_zero() {
            thread::sleep(BLINK);
        }
        self.ward.exit()
    }

    fn time_left(&self) -> Duration {
        self.time_allowed.saturating_sub(self.since.elapsed())
    }

    /// Whether `pipe` became ready before the program exited. Its own children may
    /// hold a pipe open for longer.
    fn await_ready(&self, pipe: BorrowedFd, ready: PollFlags) -> io::Result<bool> {
        let mut has_exited = false;
        loop {
            let wait = if has_exited { Duration::ZERO } else { self.time_left().min(GLANCE) };
            let timeout = PollTimeout::try_from(wait).unwrap_or(PollTimeout::ZERO);
            match poll(&mut [PollFd::new(pipe, ready)], timeout) {
                Ok(0) | Err(Errno::EINTR) => {}
                Ok(_) => return Ok(true),
                Err(error) => return Err(error.into()),
            }
            if has_exited {
                return Ok(false);
            } else if self.called_off.get().is_some() {
                return Err(ErrorKind::ConnectionAborted.into());
            } else if wait.is_zero() {
                return Err(ErrorKind::TimedOut.into());
            }
            has_exited = self.ward.exit().is_some();
        }
    }
}

impl Read for Pipes<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_ready = self.await_ready(self.output.as_fd(), PollFlags::POLLIN)?;
        if is_ready { self.output.read(buffer) } else { Ok(0) }
    }
}

/// What nobody is left to read is dropped: the answers that were given in time still count.
impl Write for Pipes<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        while let Some(mut input) = self.input.as_ref() {
            match input.write(bytes) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    if !self.await_ready(input.as_fd(), PollFlags::POLLOUT)? {
                        self.close_input();
                    }
                }
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.close_input(),
                written => return written,
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
