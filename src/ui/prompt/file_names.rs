//! Completion of the name of a file.

use std::fs;
use std::path::{MAIN_SEPARATOR, is_separator};

use crate::present::phrase::defused;
use crate::ui::files::typed_path;

/// The files and folders that `name`, which follows `command`, could be the start of.
pub(super) fn starting_with(command: &str, name: &str) -> Vec<String> {
    // An export may be called anything.
    let takes_any = command.trim().eq_ignore_ascii_case("import");
    let unquoted = name.trim_start_matches('"');
    let (folder, start) =
        unquoted.split_at(unquoted.rfind(is_separator).map_or(0, |slash| slash + 1));
    let separator = folder.chars().last().unwrap_or(MAIN_SEPARATOR);
    let entries = fs::read_dir(typed_path(if folder.is_empty() { "." } else { folder }))
        .into_iter()
        .flatten()
        .flatten();
    let complete = |entry: fs::DirEntry| {
        let file = entry.file_name().into_string().ok()?;
        let is_hidden = file.starts_with('.') && start.is_empty();
        if is_hidden || !file.starts_with(start) || defused(&file) != file {
            return None;
        }
        let path = format!("{folder}{file}");
        let quote = if unquoted != name || needs_quotes(&path) { "\"" } else { "" };
        match entry.path().is_dir() {
            true => Some(format!("{quote}{path}{separator}")),
            false => (takes_any || file.to_lowercase().ends_with(".tks"))
                .then(|| format!("{quote}{path}{quote}")),
        }
    };
    let mut names: Vec<_> = entries.filter_map(complete).collect();
    names.sort();
    names
}

/// Whether any of `path` would be taken for a comment, or for a shell's quoting.
fn needs_quotes(path: &str) -> bool {
    path.contains('#') || path.starts_with('\'') || path.contains('\\') && !cfg!(windows)
}
