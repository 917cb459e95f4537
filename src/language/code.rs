//! The codes of refusals, which a `!` may name.

use derive_more::Display;
use strum::VariantNames;

use crate::advice;
use crate::model::{onu, toki};

/// The session's own, for a game command. A test keeps this list and the next
/// equal to the codes of its `Refusal`.
const OF_THE_SESSION: &[&str] =
    &["not_in_front", "nothing_to_undo", "nothing_to_redo", "expect_failed", "no_date"];

/// Those that no command after a `!` is refused with. They are known, but not offered.
const OUT_OF_REACH: &[&str] = &[
    "not_refused",
    "wrong_refusal",
    "interrupted",
    "cancelled",
    "file_exists",
    "cannot_write",
    "cannot_read",
    "bad_script",
    "no_game",
    "bad_export",
    "nothing_to_resume",
    "nothing_to_forget",
    "nothing_to_share",
    "needs_keyboard",
    "no_store",
    "history_full",
];

/// Refusals of what the grammar has no way to write, such as an empty list.
const UNWRITABLE: [&str; 4] = ["creature_missing", "part_empty", "no_cell_named", "no_levels"];

/// The stable word for a kind of refusal, such as `off_grid`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub struct Code(&'static str);

impl Code {
    /// The code called `name`, in any letter case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::with_repeats().find(|code| code.0.eq_ignore_ascii_case(name))
    }

    /// The word itself.
    pub(crate) fn name(self) -> &'static str {
        self.0
    }

    /// The codes that a `!` can meet, in the order of the alphabet.
    pub(super) fn of_game_commands() -> Vec<Self> {
        let mut codes: Vec<_> =
            Self::with_repeats().filter(|code| !OUT_OF_REACH.contains(&code.0)).collect();
        codes.sort_by_key(|code| code.0);
        codes.dedup();
        codes
    }

    fn with_repeats() -> impl Iterator<Item = Self> {
        let lists = [
            toki::Refusal::VARIANTS,
            toki::SetupError::VARIANTS,
            onu::Refusal::VARIANTS,
            onu::LayoutError::VARIANTS,
            advice::Refusal::VARIANTS,
            OF_THE_SESSION,
            OUT_OF_REACH,
        ];
        lists.into_iter().flatten().filter(|name| !UNWRITABLE.contains(name)).map(|name| Self(name))
    }
}
