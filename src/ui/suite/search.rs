//! Which scripts there are, and where their transcripts stand.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// Paths in the order of their names, each with any reason why it cannot be read.
type Found = BTreeMap<PathBuf, io::Result<()>>;

/// The files that `paths` name, and the scripts under the folders; with none, under this one.
pub(super) fn scripts(paths: &[PathBuf]) -> Found {
    if paths.is_empty() {
        let shortened = |path: PathBuf| path.strip_prefix(".").unwrap_or(&path).to_owned();
        return under(Path::new(".")).map(|(path, found)| (shortened(path), found)).collect();
    }
    let (folders, files): (Vec<_>, Vec<_>) = paths.iter().partition(|path| path.is_dir());
    let named = files.into_iter().map(|path| (path.clone(), Ok(())));
    folders.into_iter().flat_map(|folder| under(folder)).chain(named).collect()
}

/// A link to a folder is not followed, so the search can neither circle nor stray.
fn under(folder: &Path) -> impl Iterator<Item = (PathBuf, io::Result<()>)> {
    WalkDir::new(folder).into_iter().filter_map(move |entry| match entry {
        Ok(entry) => {
            let path = entry.into_path();
            let found = (is_script(&path) && !path.is_dir()).then(|| plain_file(&path))?;
            Some((path, found))
        }
        Err(error) => {
            let path = error.path().unwrap_or(folder).to_owned();
            Some((path, Err(error.into_io_error()?)))
        }
    })
}

/// Refuses what might never end, such as a FIFO or a device.
pub(super) fn plain_file(path: &Path) -> io::Result<()> {
    if path.metadata()?.is_file() { Ok(()) } else { Err(io::Error::other("it is no plain file")) }
}

/// `NAME.out` for `NAME.tks`. Any other name is kept whole, so no script is its own transcript.
pub(super) fn transcript_of(script: &Path) -> PathBuf {
    if is_script(script) {
        script.with_extension("out")
    } else {
        script.with_added_extension("out")
    }
}

fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tks"))
}
