//! What `rules` may be asked about.

use strum::{Display, EnumString, VariantNames};

/// A game, or one of Tokimon Finder's rule sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Subject {
    /// Tokimon Finder, under the rules that it is being played by.
    #[strum(to_string = "toki", serialize = "tokimon")]
    Toki,
    /// ONU.
    Onu,
    /// The classic rules.
    Classic,
    /// The sense rules.
    Sense,
    /// The rules of a quest.
    Quest,
}
