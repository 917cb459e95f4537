//! The names of options, for the parser and for completion.

use strum::{Display, EnumString, VariantArray};

use crate::model::GameKind;

/// An option of `new`.
#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum OptionName {
    Seed,
    Easy,
    Medium,
    Hard,
    Expert,
    Toki,
    Foki,
    Classic,
    Sense,
    Quest,
    Cheat,
    NoCheat,
    Hidden,
    FaceUp,
    Top,
    Hand,
    Deck,
}

impl OptionName {
    /// The one game that has this option, if only one does.
    pub(super) fn owner(self) -> Option<GameKind> {
        match self {
            Self::Seed | Self::Easy | Self::Medium | Self::Hard | Self::Expert => None,
            Self::Toki
            | Self::Foki
            | Self::Classic
            | Self::Sense
            | Self::Quest
            | Self::Cheat
            | Self::NoCheat => Some(GameKind::Toki),
            Self::Hidden | Self::FaceUp | Self::Top | Self::Hand | Self::Deck => {
                Some(GameKind::Onu)
            }
        }
    }

    pub(super) fn takes_value(self) -> bool {
        match self {
            Self::Seed | Self::Toki | Self::Foki | Self::Top | Self::Hand | Self::Deck => true,
            Self::Easy
            | Self::Medium
            | Self::Hard
            | Self::Expert
            | Self::Classic
            | Self::Sense
            | Self::Quest
            | Self::Cheat
            | Self::NoCheat
            | Self::Hidden
            | Self::FaceUp => false,
        }
    }

    /// Whether it settles something that a level settles otherwise.
    pub(super) fn defies_level(self) -> bool {
        match self {
            Self::Toki
            | Self::Foki
            | Self::Classic
            | Self::Hidden
            | Self::FaceUp
            | Self::Top
            | Self::Hand
            | Self::Deck => true,
            Self::Seed
            | Self::Easy
            | Self::Medium
            | Self::Hard
            | Self::Expert
            | Self::Sense
            | Self::Quest
            | Self::Cheat
            | Self::NoCheat => false,
        }
    }

    /// Its name, with `=` if a value must follow.
    pub(super) fn word(self) -> String {
        format!("{self}{}", if self.takes_value() { "=" } else { "" })
    }
}
