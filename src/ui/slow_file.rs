//! A file that may keep its reader waiting for ever, as a FIFO can.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// A file that fails to read once `is_given_up` says so.
pub(super) struct SlowFile<F> {
    file: File,
    is_given_up: F,
}

impl<F: FnMut() -> bool> SlowFile<F> {
    pub(super) fn open(path: &Path, is_given_up: F) -> io::Result<Self> {
        Ok(Self { file: open_at_once(path)?, is_given_up })
    }
}

impl<F: FnMut() -> bool> Read for SlowFile<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !(self.is_given_up)() {
            if is_ready_soon(&self.file) {
                match self.file.read(buffer) {
                    Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                    read => return read,
                }
            }
        }
        // Not `ErrorKind::Interrupted`, which asks a reader to try again.
        Err(io::Error::other("interrupted"))
    }
}

cfg_select! {
    unix => {
        use std::os::fd::AsFd;
        use std::os::unix::fs::OpenOptionsExt;

        use nix::fcntl::OFlag;
        use nix::poll::{PollFd, PollFlags, poll};

        const POLL_MILLISECONDS: u8 = 30;

        fn open_at_once(path: &Path) -> io::Result<File> {
            File::options().read(true).custom_flags(OFlag::O_NONBLOCK.bits()).open(path)
        }

        fn is_ready_soon(file: &File) -> bool {
            poll(&mut [PollFd::new(file.as_fd(), PollFlags::POLLIN)], POLL_MILLISECONDS) == Ok(1)
        }
    }
    _ => {
        fn open_at_once(path: &Path) -> io::Result<File> {
            File::open(path)
        }

        fn is_ready_soon(_: &File) -> bool {
            true
        }
    }
}
