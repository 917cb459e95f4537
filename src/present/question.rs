//! The words of the prompts and of the follow-up questions.

use std::borrow::Cow;

use super::phrase::listed;
use super::replay;
use super::styled_text::{Flow, StyledText, Tone};
use crate::model::GameKind;
use crate::model::toki::{Rules, SpellKind};
use crate::session::Session;

pub(crate) const SPELL_PROMPT: &str = "spell> ";
pub(crate) const TARGET_PROMPT: &str = "where> ";

/// What stands before a command.
pub(crate) fn prompt(session: &Session) -> Cow<'static, str> {
    match (session.replay(), session.front()) {
        (Some(open), _) => replay::prompt(open).into(),
        (None, GameKind::Toki) => "toki> ".into(),
        (None, GameKind::Onu) => "onu> ".into(),
    }
}

/// The cells that `spell` can be aimed at in a quest or a lock.
pub(crate) fn range(spell: SpellKind) -> &'static str {
    match spell {
        SpellKind::Jump => "a new cell two from your ground, in a row or column",
        SpellKind::Kill => "a Fokimon beside your ground",
        SpellKind::Reveal => "an unknown cell that has had no reveal",
    }
}

pub(crate) fn which_spell(out: &mut StyledText, rules: Rules) {
    for (number, spell) in (1..).zip(SpellKind::BY_NUMBER) {
        let effect = match (spell, rules.casts_need_targets()) {
            (SpellKind::Jump, false) => "land anywhere",
            (SpellKind::Reveal, false) => "show a Tokimon",
            (SpellKind::Kill, false) => "remove a Fokimon",
            (SpellKind::Jump, true) => "land two cells from your ground",
            (SpellKind::Reveal, true) => "ask whether a cell hides a Fokimon",
            (SpellKind::Kill, true) => "remove a Fokimon beside your ground",
        };
        out.plain(&format!("{number}  ")).show(Tone::Spell, spell).pad_to(11);
        out.plain(effect).end(Flow::Detail);
    }
    out.prose("Which spell? Give its number or name, or nothing to cancel.");
}

pub(crate) fn where_to(out: &mut StyledText, spell: SpellKind, rules: Rules) {
    let cell = if rules.casts_need_targets() { range(spell) } else { "a cell, such as `C7`" };
    let question = if spell == SpellKind::Jump { "Where to?" } else { "Where?" };
    out.prose(&format!("{question} Give {cell}, or nothing to cancel."));
}

pub(crate) fn no_spell_cast(out: &mut StyledText) {
    out.prose("No spell cast.");
}

pub(crate) fn drop_games(games: &[GameKind]) -> String {
    let titles = listed(games.iter().map(|game| game.title()), "and");
    format!("Drop your unfinished {titles} game{}?", if games.len() > 1 { "s" } else { "" })
}

pub(crate) fn line_waits(out: &mut StyledText) {
    out.prose("That line waits for your answer: `y` or `n`.");
}

pub(crate) fn waiting_lines_dropped(out: &mut StyledText) {
    out.prose("The lines that waited were meant for the new game, and are dropped.");
}
