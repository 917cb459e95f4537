//! Reading scripts within the limit, and writing files whole or not at all.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crate::language::MAX_SCRIPT_BYTES;

pub(super) fn read_file(path: &Path) -> io::Result<String> {
    File::open(path).and_then(read_script).map_err(plain_words)
}

/// A script's text. One past the limit gives [`ErrorKind::FileTooLarge`].
pub(super) fn read_script(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(MAX_SCRIPT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_SCRIPT_BYTES {
        return Err(too_large("it"));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The error for `what`, which has grown past the limit of a script.
pub(super) fn too_large(what: &str) -> io::Error {
    let message =
        format!("{what} is larger than the limit of {} MiB for a script", MAX_SCRIPT_BYTES >> 20);
    io::Error::new(ErrorKind::FileTooLarge, message)
}

/// Writes beside `path` and then renames, so that no reader ever sees half a file.
pub(super) fn write_atomically(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    // Through a link, it is the file that should be replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(&path);
    let write = || {
        let old = path.metadata().ok().filter(|_| replace);
        if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Err(io::Error::other("it is read-only, or not a plain file"));
        }
        let mut file = tempfile::Builder::new()
            .prefix(".tokimon")
            .make_in(folder, |draft| File::create_new(draft))?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_data()?;
        if replace {
            file.persist(&path)?
        } else {
            file.persist_noclobber(&path)?
        };
        Ok(())
    };
    write().map_err(plain_words)
}

/// The path that a player means by `name`. No shell is there to expand a `~`.
pub(super) fn typed_path(name: &str) -> PathBuf {
    name.strip_prefix("~/")
        .zip(std::env::home_dir())
        .map_or_else(|| name.into(), |(rest, home)| home.join(rest))
}

/// The same error without its number, which tells a player nothing.
pub(super) fn plain_words(error: io::Error) -> io::Error {
    let (kind, text) = (error.kind(), error.to_string());
    text.split_once(" (os error").map_or(error, |(words, _)| io::Error::new(kind, words))
}
