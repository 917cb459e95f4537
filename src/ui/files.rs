//! Reading scripts within the limit, and writing files whole or not at all.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf, is_separator};

use tempfile::NamedTempFile;

use super::volume;
use crate::language::{MAX_SCRIPT_BYTES, too_large};

/// How the name of a file begins while it is being written.
const DRAFT: &str = ".tokimon";
const MOST_LINKS: usize = 40;

pub(super) fn read_file(path: &Path) -> io::Result<String> {
    Ok(text_of(&read_script(File::open(path))?).into_owned())
}

/// `path`, unless something is there that could keep a reader waiting for ever.
pub(super) fn unless_special(path: &Path) -> io::Result<&Path> {
    match path.metadata() {
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a plain file")),
        Ok(_) | Err(_) => Ok(path),
    }
}

/// UTF-8, or UTF-16 after a byte-order mark. A stray byte becomes U+FFFD.
pub(super) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A script's bytes. One past the limit gives [`ErrorKind::FileTooLarge`].
pub(super) fn read_script(source: io::Result<impl Read>) -> io::Result<Vec<u8>> {
    // Most files fit, and then take one read in the place of several.
    let mut bytes = Vec::with_capacity(8 << 10);
    source
        .and_then(|source| source.take(MAX_SCRIPT_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(plain_words)?;
    if bytes.len() > MAX_SCRIPT_BYTES {
        return Err(too_large("it"));
    }
    Ok(bytes)
}

/// Writes beside `path` and then renames, so that no reader ever sees half a file. Once this
/// returns, the file survives a power cut.
pub(super) fn write_atomically(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    fill_atomically(path, replace, |file| file.write_all(bytes))
}

/// As [`write_atomically`], for bytes that are made as they are written.
pub(super) fn fill_atomically(
    path: &Path,
    replace: bool,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let folder = fill_and_rename(path, replace, fill);
    folder.and_then(|folder| volume::flush_folder(&folder)).map_err(plain_words)
}

/// Returns the folder that the file is in, which the caller must flush. Several files can share
/// one flush.
pub(super) fn fill_and_rename(
    path: &Path,
    replace: bool,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let old = path.metadata().ok().filter(|_| replace);
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only, or not a plain file"));
    }
    let path = if replace { behind_links(path)? } else { path.to_owned() };
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new().prefix(DRAFT).make_in(folder, locked_draft)?;
    if let Some(old) = old {
        volume::set_permissions(draft.as_file(), old.permissions())?;
    }
    fill(draft.as_file_mut())?;
    volume::flush(draft.as_file())?;
    if replace {
        put_in_place(draft, &path)?;
    } else if let Err(failed) = draft.persist_noclobber(&path) {
        claim(&path, failed.file)?;
    }
    Ok(folder.to_owned())
}

/// The file that `path` leads to, which need not exist yet.
pub(super) fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow)
        .take(MOST_LINKS)
        .find(|path| !path.is_symlink())
        .ok_or_else(|| io::Error::other("it is a link that leads round in a circle"))
}

/// Names `draft` without the hard link that some file systems lack: an empty
/// file takes the name if it is free, and the draft replaces that.
fn claim(path: &Path, draft: NamedTempFile) -> io::Result<()> {
    File::create_new(path)?;
    put_in_place(draft, path).inspect_err(|_| _ = fs::remove_file(path))
}

fn put_in_place(mut draft: NamedTempFile, path: &Path) -> io::Result<()> {
    volume::rename(draft.path(), path).inspect(|()| draft.disable_cleanup(true))
}

/// A new file, locked so that [`clear_drafts`] leaves it alone.
fn locked_draft(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // Where there are no locks, nothing is cleared either.
    let _ = file.lock();
    // If it was cleared just before the lock, this error asks for another name.
    if path.exists() { Ok(file) } else { Err(ErrorKind::AlreadyExists.into()) }
}

/// Removes the drafts in `folder` that a crashed or killed process left unfinished.
pub(super) fn clear_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(draft) = File::open(entry.path())
            && draft.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The path that a player means by `name`. No shell is there to expand a `~`.
pub(super) fn typed_path(name: &str) -> PathBuf {
    name.strip_prefix('~')
        .and_then(|rest| rest.strip_prefix(is_separator))
        .zip(std::env::home_dir())
        .map_or_else(|| name.into(), |(rest, home)| home.join(rest))
}

/// The same error without its number, which means nothing to a player.
pub(super) fn plain_words(error: io::Error) -> io::Error {
    let (kind, text) = (error.kind(), error.to_string());
    text.split_once(" (os error").map_or(error, |(words, _)| io::Error::new(kind, words))
}
