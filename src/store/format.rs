//! What all the stored formats share: JSON with a version, and the ways in which reading fails.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// Why a stored text cannot be used. Such a text is never changed.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum Unreadable {
    #[error("it is not there")]
    Missing,
    #[error("{0}")]
    Damaged(String),
    #[error("it has format {0}, which only a later tokimon knows")]
    LaterFormat(u64),
}

impl Unreadable {
    pub(super) fn damaged(cause: &str) -> Self {
        Self::Damaged(cause.to_owned())
    }
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Damaged(error.to_string()),
        }
    }
}

#[derive(Deserialize)]
struct Version {
    format: u64,
}

/// The value in `json`, unless its format is later than `newest`.
pub(super) fn from_json<T: DeserializeOwned>(json: &str, newest: u64) -> Result<T, Unreadable> {
    match serde_json::from_str(json) {
        Ok(Version { format }) if format > newest => Err(Unreadable::LaterFormat(format)),
        _ => serde_json::from_str(json).map_err(|_| Unreadable::damaged("it is damaged")),
    }
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    // It fails only for a map whose keys are not text, and none is stored.
    serde_json::to_string(value).unwrap_or_default()
}

/// `text`, less a last line that has no ending. Every line is written with one, so that was cut.
pub(super) fn whole_lines(text: &str) -> &str {
    text.trim_end_matches(|letter| !matches!(letter, '\n' | '\r'))
}
