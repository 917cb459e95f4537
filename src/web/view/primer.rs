//! The rules with their pictures, and what to tap.

use serde::Serialize;
use tsify::Tsify;

use crate::model::toki::{self, Rules, SpellKind};
use crate::model::{PuzzleKind, Status};
use crate::present::rules::{self, Rule, Topic};
use crate::session::Game;

/// One rule, and the picture that goes with it.
#[derive(Serialize, Tsify)]
pub(super) struct PicturedRule {
    picture: Picture,
    words: String,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Picture {
    Tokimon,
    Count,
    Step,
    Flag,
    Spell,
    Jump,
    Kill,
    Reveal,
    Match,
    Draw,
    Deck,
}

/// The rules that have a picture: those of this rule set, or else of ONU.
pub(super) fn pictured_rules(rule_set: Option<Rules>) -> Vec<PicturedRule> {
    let pictured = |Rule { topic, words, tapped, .. }: &Rule| {
        let picture = match topic {
            Topic::Goal => Picture::Tokimon,
            Topic::Walking => Picture::Step,
            Topic::Spells => Picture::Spell,
            Topic::Jump => Picture::Jump,
            Topic::Kill => Picture::Kill,
            Topic::Reveal => Picture::Reveal,
            Topic::Counts => Picture::Count,
            Topic::Flags => Picture::Flag,
            Topic::Matching => Picture::Match,
            Topic::Drawing => Picture::Draw,
            Topic::Deck => Picture::Deck,
            Topic::Levels => return None,
        };
        Some(PicturedRule { picture, words: format!("{words} {tapped}").trim_end().to_owned() })
    };
    rules::of(rule_set).iter().filter_map(pictured).collect()
}

/// How the levels differ from the other ways to play.
pub(super) fn on_levels(game: PuzzleKind) -> &'static str {
    rules::of(game.rules())
        .iter()
        .find(|rule| rule.topic == Topic::Levels)
        .map_or("", |rule| rule.words)
}

pub(super) fn pitch(kind: PuzzleKind) -> &'static str {
    match kind {
        PuzzleKind::Quest => "One spell for each catch. Aim it well.",
        PuzzleKind::Toki => "Find them all by the numbers.",
        PuzzleKind::Onu => "Shed every card in your hand.",
    }
}

/// What to tap once `spell` is chosen.
pub(super) fn where_to(spell: SpellKind, rules: Rules) -> &'static str {
    match spell {
        SpellKind::Jump if rules.aims_spells() => {
            "Tap a lit cell to jump there. A Fokimon loses the game."
        }
        SpellKind::Jump => "Tap the cell to jump to.",
        SpellKind::Kill => "Tap a lit cell that must hide a Fokimon. A miss loses the game.",
        SpellKind::Reveal => "Tap a lit cell, to learn whether it hides a Fokimon.",
    }
}

/// What to tap next.
pub(super) fn tip(game: &Game) -> Option<&'static str> {
    Some(match (game.status(), game.toki().map(|game| game.rules())) {
        (Status::Won | Status::Lost, _) => return None,
        (Status::Waiting, _) => "Tap any cell to start there.",
        (Status::Playing, Some(Rules::Classic)) => {
            "Tap a bright cell to walk there, or cast a spell."
        }
        (Status::Playing, Some(Rules::Sense))
            if game.toki().is_some_and(toki::Game::can_explore) =>
        {
            "A cell with no number has no Fokimon round it. Tap Explore to open all that safe grass."
        }
        (Status::Playing, Some(Rules::Quest))
            if let Some(view) = game.toki().map(toki::Game::view).filter(toki::View::is_locked) =>
        {
            (view.spells() > 0)
                .then_some("Cast a spell that must reach a Tokimon. Each catch earns the next.")?
        }
        (Status::Playing, Some(Rules::Sense | Rules::Quest)) => {
            "Numbers count the Fokimons round them. Tap a bright cell that must be safe."
        }
        (Status::Playing, None) => "Tap a raised card: it matches the pile's colour or number.",
    })
}
