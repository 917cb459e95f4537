//! The four levels, which both games share.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

/// How much reasoning a puzzle needs. No level needs luck.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// One count at a time is enough; random play wins over 25% of the time.
    Easy,
    /// Two counts must be compared once or twice; random play wins over 5%.
    Medium,
    /// Two counts must be compared again and again; random play wins over 1%.
    Hard,
    /// A supposition must be followed to its end; random play wins at most 1%.
    Expert,
}

impl Level {
    /// The four levels, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}
