//! The comment that begins an autosave or a kept game, and puts them in order.
//!
//! Clocks and file dates can be wrong, so each label is ranked above all that
//! were there before it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::present::json;
use crate::repl::store::Store;

const FORMAT: u32 = 1;
const START: &str = "# tokimon ";
/// How many autosaves are kept, and how many games.
pub(super) const MOST_KEPT: usize = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Label<T> {
    format: u32,
    /// The time it was played, or more if another label had that rank or a higher one.
    pub(super) rank: u64,
    pub(super) played: u64,
    /// The prompt that was playing it, unless it was put aside.
    pub(super) prompt: Option<String>,
    #[serde(flatten)]
    pub(super) about: T,
}

impl<T: Serialize + DeserializeOwned> Label<T> {
    /// A label that ranks above `highest`.
    pub(super) fn new(played: u64, highest: Option<u64>, prompt: Option<String>, about: T) -> Self {
        let rank = highest.map_or(played, |highest| played.max(highest.saturating_add(1)));
        Self { format: FORMAT, rank, played, prompt, about }
    }

    pub(super) fn read(line: &str) -> Option<Self> {
        serde_json::from_str(line.strip_prefix(START)?).ok()
    }

    /// `script`, with this label as its first line.
    pub(super) fn on(&self, script: &str) -> String {
        format!("{START}{}\n{script}", json::line(self))
    }

    /// Whether a prompt is playing it now.
    pub(super) fn is_in_use(&self, store: &dyn Store) -> bool {
        self.prompt.as_ref().is_some_and(|prompt| store.is_open(prompt))
    }
}
