//! The rules with their pictures, and what to tap.

use serde::Serialize;
use tsify::Tsify;

use crate::model::toki::{Rules, SpellKind};
use crate::model::{PuzzleKind, Status};
use crate::present::rules::{self, Picture, Rule};
use crate::session::Game;

/// One rule, and the picture that goes with it.
#[derive(Serialize, Tsify)]
pub(super) struct PicturedRule {
    picture: Picture,
    words: String,
}

/// The rules that have a picture: those of this rule set, or else of ONU.
pub(super) fn pictured_rules(rule_set: Option<Rules>) -> Vec<PicturedRule> {
    let pictured = |&Rule { picture, words, tapped, .. }: &Rule| {
        Some(PicturedRule {
            picture: picture?,
            words: format!("{words} {tapped}").trim_end().to_owned(),
        })
    };
    rules::of(rule_set).iter().filter_map(pictured).collect()
}

/// How the levels differ from the other ways to play.
pub(super) fn on_levels(game: PuzzleKind) -> &'static str {
    rules::of(game.rules()).iter().find(|rule| rule.picture.is_none()).map_or("", |rule| rule.words)
}

/// What to tap while a cast waits for its target, or for its `spell`.
pub(super) fn what_to_aim(spell: Option<SpellKind>, rules: Rules) -> &'static str {
    spell.map_or("Which spell? Tap it, or type its name.", rules::words(rules).aiming_tip)
}

/// What to tap next.
pub(super) fn tip(game: &Game) -> Option<&'static str> {
    match (game.status(), game) {
        (Status::Won | Status::Lost, _) => None,
        (Status::Waiting, _) => Some("Tap any cell to start there."),
        (Status::Playing, Game::Toki(game)) => (rules::words(game.rules()).tip)(game),
        (Status::Playing, Game::Onu(_)) => {
            Some("Tap a raised card: it matches the pile's colour or number.")
        }
    }
}
