//! The file of a session: which games it has open. The games themselves have files of their own.

use serde::{Deserialize, Serialize};

use super::storage::{Unreadable, from_json, to_json};
use crate::model::GameKind;
use crate::results::GameLink;

pub(super) const FOLDER: &str = "sessions";
/// A copy of the last session's file, so that a move need not read them all to find it.
pub(super) const LATEST: &str = "latest";
const FORMAT: u64 = 1;

/// Tells one prompt or tab from every other. It must do as part of a file's name.
#[derive(Clone, Debug, Default, PartialEq, Eq, derive_more::Display)]
pub struct SessionId(pub String);

impl SessionId {
    pub(super) fn file(&self) -> String {
        format!("{FOLDER}/{self}")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StoredSession {
    #[serde(skip)]
    pub(super) name: String,
    format: u64,
    /// On the scale of the games' ranks.
    pub(super) rank: u64,
    pub(super) front: GameKind,
    pub(super) games: Vec<GameLink>,
}

impl StoredSession {
    pub(super) fn new(id: &SessionId, rank: u64, front: GameKind, games: Vec<GameLink>) -> Self {
        Self { name: id.file(), format: FORMAT, rank, front, games }
    }

    pub(super) fn parse(name: &str, text: &str) -> Result<Self, Unreadable> {
        Ok(Self { name: name.to_owned(), ..from_json(text, FORMAT)? })
    }

    pub(super) fn to_text(&self) -> String {
        to_json(self) + "\n"
    }
}
