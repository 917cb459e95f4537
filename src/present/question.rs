//! The words of the prompts and of the follow-up questions.

use super::page::Page;
use super::phrase::listed;
use super::span::{Flow, Tone};
use crate::language::{Entry, Expected};
use crate::model::GameKind;

pub(crate) const SPELL_PROMPT: &str = "spell> ";
pub(crate) const TARGET_PROMPT: &str = "where> ";

/// The prompt while `front` is in front.
pub(crate) fn prompt(front: GameKind) -> &'static str {
    match front {
        GameKind::Toki => "toki> ",
        GameKind::Onu => "onu> ",
    }
}

pub(crate) fn which_spell(page: &mut Page) {
    let spells = Expected::Spell.words();
    for (number, entry) in (1..).zip(spells.iter().filter_map(|name| Entry::find(name))) {
        page.plain(&format!("{number}  ")).put(Tone::Spell, entry.name).pad_to(11);
        page.plain(entry.summary.trim_start_matches("spell: ")).end(Flow::Detail);
    }
    page.prose("Which spell? Give its number or name, or nothing to cancel.");
}

pub(crate) fn where_to(page: &mut Page) {
    page.prose("Where to? Give a cell, such as `C7`, or nothing to cancel.");
}

pub(crate) fn no_spell_cast(page: &mut Page) {
    page.prose("No spell cast.");
}

pub(crate) fn drop_games(games: &[GameKind]) -> String {
    let titles = listed(games.iter().map(|game| game.title()), "and");
    format!("Drop your unfinished {titles} game{}?", if games.len() > 1 { "s" } else { "" })
}

pub(crate) fn line_waits(page: &mut Page) {
    page.prose("That line waits for your answer: `y` or `n`.");
}

pub(crate) fn waiting_lines_dropped(page: &mut Page) {
    page.prose("The lines that waited were meant for the new game, and are dropped.");
}
