//! File operations that some file systems do not support, or refuse for a moment.

use std::fs::{self, File, Permissions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

const RENAME_RETRIES: usize = 20;
const BETWEEN_RENAMES: Duration = Duration::from_millis(25);
const BETWEEN_LOCKS: Duration = Duration::from_millis(2);

/// The system's codes for a request that a volume does not know.
const REFUSALS: &[i32] = cfg_select! {
    unix => &[nix::libc::ENOTSUP, nix::libc::ENOTTY],
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    _ => &[1, 50],
};

/// Flushes `file` to the disk. A volume that cannot flush, such as a network share, is no error.
pub(super) fn flush(file: &File) -> io::Result<()> {
    let flushed = file.sync_data();
    // On macOS that asks for a full flush of the drive. A plain one still reports a full disk.
    #[cfg(unix)]
    let flushed = match flushed {
        Err(error) if is_refusal(&error) => nix::unistd::fsync(file).map_err(io::Error::from),
        flushed => flushed,
    };
    flushed.or_else(|error| if is_refusal(&error) { Ok(()) } else { Err(error) })
}

/// Makes the new names in `folder` survive a power cut, which flushing their files does not.
pub(super) fn flush_folder(folder: &Path) -> io::Result<()> {
    // The folder of a bare file name is the empty path.
    match File::open(Path::new(".").join(folder)) {
        // Windows opens no folder this way, and Unix none that may be written but not read.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Ok(()),
        opened => flush(&opened?),
    }
}

fn is_refusal(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| REFUSALS.contains(&code))
}

/// Locks `file`, waiting `limit` at most. On a volume that has no locks it does nothing.
pub(super) fn lock(file: &File, limit: Duration) -> io::Result<()> {
    let start = Instant::now();
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if start.elapsed() >= limit {
            return Err(io::Error::other("another prompt has locked it"));
        }
        thread::sleep(BETWEEN_LOCKS);
    }
    Ok(())
}

/// Where all files have the same permissions, even setting those may be refused.
pub(super) fn set_permissions(file: &File, wanted: Permissions) -> io::Result<()> {
    if file.metadata()?.permissions() == wanted { Ok(()) } else { file.set_permissions(wanted) }
}

/// On Windows and its shares a rename fails while a virus scanner, say, has either file open.
pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    for _ in 0..RENAME_RETRIES {
        if fs::rename(from, to).is_ok() {
            return Ok(());
        }
        thread::sleep(BETWEEN_RENAMES);
    }
    fs::rename(from, to)
}
