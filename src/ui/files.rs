//! Reading scripts within the limit, and writing files whole or not at all.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crate::language::MAX_SCRIPT_BYTES;

pub(super) fn read_file(path: &Path) -> io::Result<String> {
    Ok(text_of(&read_script(File::open(path))?).into_owned())
}

/// UTF-8, or UTF-16 after a byte-order mark. A stray byte becomes U+FFFD.
pub(super) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A script's bytes. One past the limit gives [`ErrorKind::FileTooLarge`].
pub(super) fn read_script(source: io::Result<impl Read>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(MAX_SCRIPT_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(plain_words)?;
    if bytes.len() > MAX_SCRIPT_BYTES {
        return Err(too_large("it"));
    }
    Ok(bytes)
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
