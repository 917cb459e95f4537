//! Hints for Tokimon Finder: proofs under sense rules and in quests, exact risks under classic.

mod adviser;
mod cast_review;
mod classic;
mod groups;
mod hint;
mod mistake;
mod nudge;
mod outlook;
mod placements;
mod proof;
mod quest;
mod review;
mod sense;

pub use adviser::hint;
pub use cast_review::{BlindKill, CastReview, Wasted};
pub use hint::{Clue, Hint, Reason};
pub use proof::{Catch, Step};
pub use review::{Guess, Missed, Review};

pub(crate) use adviser::check_hint;
pub(crate) use mistake::Mistake;
pub(crate) use nudge::{Goal, Lead, Nudge};
pub(crate) use proof::{Argument, Case, Count, Facts, Ways};
pub(crate) use quest::Footing;
pub(crate) use review::{is_guess, review};
