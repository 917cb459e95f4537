//! What the number after `resume` or `forget` means, while the order of the games changes.

use super::kept_game::KeptGames;
use crate::session::Refusal;

/// The names of the games in the last list that the player saw.
#[derive(Default)]
pub(super) struct ShownList {
    names: Vec<String>,
    /// Whether the player has since played, or been shown a number from a newer list.
    pub(super) is_stale: bool,
}

impl ShownList {
    pub(super) fn of(kept: &KeptGames) -> Self {
        Self { names: kept.names.clone(), is_stale: false }
    }

    /// The game that `resume` means. Other sessions do not change a list under the player's eyes.
    pub(super) fn to_resume(&self, number: i64, now: &KeptGames) -> Result<String, Refusal> {
        let seen = numbered(&self.names, number).filter(|_| !self.is_stale);
        seen.or(numbered(&now.names, number)).ok_or(Refusal::NothingToResume(last_number(now)))
    }

    /// The same for `forget`, which does not guess where the number could mean two games.
    pub(super) fn to_forget(&self, number: i64, now: &KeptGames) -> Result<String, Refusal> {
        match (numbered(&self.names, number), numbered(&now.names, number)) {
            (Some(seen), now) if self.is_stale && now.as_ref() != Some(&seen) => {
                Err(Refusal::Renumbered)
            }
            (seen, current) => seen.or(current).ok_or(Refusal::NothingToForget(last_number(now))),
        }
    }
}

fn numbered(names: &[String], number: i64) -> Option<String> {
    names.get(usize::try_from(number).ok()?.checked_sub(1)?).cloned()
}

fn last_number(kept: &KeptGames) -> Option<usize> {
    Some(kept.names.len()).filter(|&count| count > 0)
}
