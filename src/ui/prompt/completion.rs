//! What may be typed next. The parser says which kind of word; the games narrow it down.

use std::fs;

use crate::language::{Entry, Expected, Section, expected_after};
use crate::model::onu::Card;
use crate::model::{GameKind, Status};
use crate::session::Session;
use crate::ui::files::typed_path;
use crate::ui::text::{escaped, listed};

/// What completion knows of the session while a line is being typed.
pub(super) struct Context {
    /// The start of the command, while a question asks for its rest.
    pub(super) begun: String,
    pub(super) front: GameKind,
    status: Option<Status>,
    playable: Vec<Card>,
}

impl Context {
    pub(super) fn of(session: &Session, begun: &str) -> Self {
        Self {
            begun: begun.to_owned(),
            front: session.front(),
            status: session.game(session.front()).map(|game| game.status()),
            playable: session.onu().map(|game| game.playable().collect()).unwrap_or_default(),
        }
    }

    /// Where the word being typed begins in `line`, and what could replace it.
    pub(super) fn candidates(&self, line: &str) -> (usize, Vec<String>) {
        let before = line
            .trim_end_matches(|letter: char| !letter.is_whitespace() && !"=,!?".contains(letter));
        let typed = line[before.len()..].to_lowercase();
        let mut words = match self.expected(before) {
            Some(Expected::FileName) => return file_names(line),
            Some(expected) => self.words(expected),
            None => Vec::new(),
        };
        words.retain(|word| word.to_lowercase().starts_with(&typed));
        // A list may go on with a comma, and an option with its value.
        let in_list = before.trim_end().ends_with(['=', ',']);
        let finish = |word: String| if in_list || word.ends_with('=') { word } else { word + " " };
        (before.len(), words.into_iter().map(finish).collect())
    }

    /// A reminder of what comes after `line`, which ends between words.
    pub(super) fn reminder(&self, line: &str) -> Option<String> {
        let playable = || Some(listed(&self.playable, "or")).filter(|cards| !cards.is_empty());
        match self.expected(line)? {
            Expected::Command => match (self.front, self.status?) {
                (_, Status::Waiting) => Some("a cell, such as B5".to_owned()),
                (GameKind::Toki, Status::Playing) => {
                    Some("w, a, s, d, spell, hint or help".to_owned())
                }
                (GameKind::Onu, Status::Playing) => playable(),
                (_, Status::Won | Status::Lost) => Some("new, undo or quit".to_owned()),
            },
            Expected::Pick => playable(),
            Expected::Option(None) => Expected::Option(Some(self.front)).choices(),
            expected => Some(expected.choices().unwrap_or_else(|| expected.to_string())),
        }
    }

    fn expected(&self, before: &str) -> Option<Expected> {
        expected_after(&format!("{}{before}", self.begun))
    }

    fn words(&self, expected: Expected) -> Vec<String> {
        let playable = self.playable.iter().map(Card::to_string);
        let mut words = expected.words();
        match (expected, self.front) {
            (Expected::Pick, _) => return playable.collect(),
            (Expected::GameCommand(Some(GameKind::Onu)), _)
            | (Expected::Command, GameKind::Onu) => words.extend(playable),
            (Expected::CountOrCells, _) => words = Expected::Cell.words(),
            _ => {}
        }
        // Commands of the game behind come last, so that the grey hint prefers the others.
        let behind = Section::Game(self.front.other());
        words.sort_by_key(|word| Entry::find(word).is_some_and(|entry| entry.section == behind));
        words
    }
}

/// Scripts and folders for the name in `line`, which is all that follows its first word.
fn file_names(line: &str) -> (usize, Vec<String>) {
    let name =
        line.trim_start().split_once(char::is_whitespace).map_or("", |(_, name)| name.trim_start());
    let unquoted = name.trim_start_matches('"');
    let (folder, start) = unquoted.split_at(unquoted.rfind('/').map_or(0, |slash| slash + 1));
    let entries = fs::read_dir(typed_path(if folder.is_empty() { "." } else { folder }))
        .into_iter()
        .flatten()
        .flatten();
    let complete = |entry: fs::DirEntry| {
        let file = entry.file_name().into_string().ok()?;
        let is_hidden = file.starts_with('.') && start.is_empty();
        if is_hidden || !file.starts_with(start) || escaped(&file) != file {
            return None;
        }
        let path = format!("{folder}{file}");
        let quote = if unquoted != name || path.contains('#') { "\"" } else { "" };
        match entry.path().is_dir() {
            true => Some(format!("{quote}{path}/")),
            false => file.to_lowercase().ends_with(".tks").then(|| format!("{quote}{path}{quote}")),
        }
    };
    let mut names: Vec<_> = entries.filter_map(complete).collect();
    names.sort();
    (line.len() - name.len(), names)
}
