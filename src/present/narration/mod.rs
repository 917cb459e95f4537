//! What happened, in sentences, and what the player may do next.

mod footing;
mod onu;
mod story;
mod toki;
mod verdict;

#[cfg(feature = "web")]
pub(crate) use onu::last_draws;
pub(crate) use onu::trial;
pub(super) use onu::turn as onu_turn;
pub(super) use toki::turn as toki_turn;
pub(crate) use verdict::Verdict;

use textwrap::core::display_width;

use super::page::Page;
use super::span::{Role, Tone};
use crate::advice::toki::Footing;
use crate::model::Status;
use crate::model::toki::Rules;
use crate::session::Game;

/// The end of the game, or what to type next: at the keyboard always, and
/// elsewhere only if the player has yet to begin.
pub(super) fn standing(page: &mut Page, game: &Game, undos: usize, is_new: bool) {
    let quest = game.toki().and_then(|game| game.quest_view());
    let footing = quest.as_ref().map_or(Footing::Walking, Footing::of);
    footing::write(page, footing);
    match (game.status(), footing) {
        (_, Footing::Stranded) => {}
        (_, Footing::Locked { .. }) if page.audience.at_keyboard || is_new => {
            guide(page, "Your move: `jump`, `kill` or `reveal` a cell, or `nudge`.")
        }
        (Status::Waiting, _) => guide(page, "Where do you start? Type a cell, such as `B5`."),
        (Status::Playing, _) if page.audience.at_keyboard => guide(page, &next_move(game, is_new)),
        (Status::Playing, _) if is_new => guide(page, first_move(game)),
        (Status::Playing, _) => {}
        (Status::Won | Status::Lost, _) => ending(page, game, undos),
    }
}

fn first_move(game: &Game) -> &'static str {
    match game {
        Game::Onu(_) => "Play a card marked ▲: type its number or its name.",
        Game::Toki(game) => match (game.rules(), game.level()) {
            (Rules::Classic, _) => "Step with `w`, `a`, `s` or `d`, or cast a `spell`.",
            (Rules::Sense, None) => {
                "Step with `w`, `a`, `s` or `d`. `explore` visits everything next to a 0."
            }
            (Rules::Sense, Some(_)) | (Rules::Quest, _) => {
                "`goto` a cell that the counts prove safe, or `flag` one that hides a Fokimon."
            }
        },
    }
}

/// The question that ends a turn at the keyboard, in 60 columns at most.
fn next_move(game: &Game, is_new: bool) -> String {
    let choices = match game {
        Game::Onu(game) => match game.playable().collect::<Vec<_>>()[..] {
            [card] => &format!("only {card} goes, and Enter plays it"),
            _ if game.order().is_some() => "a card marked ▲, `try` a few, or `nudge`",
            _ => "a card marked ▲, by number or name",
        },
        Game::Toki(game) => match game.rules() {
            Rules::Classic => "step with `w`, `a`, `s` or `d`, or cast a `spell`",
            Rules::Sense if game.can_explore() => "`explore` visits every cell next to a 0",
            Rules::Sense | Rules::Quest if is_new => {
                "type a cell the counts prove safe, or `nudge`"
            }
            Rules::Sense | Rules::Quest => "type a safe cell, `f CELL` to flag, or `nudge`",
        },
    };
    format!("Your move: {choices}.")
}

/// The banner of a finished game, and what may follow it.
pub(super) fn ending(page: &mut Page, game: &Game, undos: usize) {
    let Some(verdict) = Verdict::of(game) else { return };
    banner(page, verdict.tone(), &verdict.to_string());
    match undos {
        0 => {}
        1 => page.prose("You used undo once."),
        _ => page.prose(&format!("You used undo {undos} times.")),
    }
    let next = match game {
        Game::Onu(_) => "`new` deals again, and `review` judges your choices.",
        Game::Toki(game) if game.status() == Status::Won => "`new` plays again.",
        Game::Toki(game) => match game.rules() {
            Rules::Classic => {
                "`new` plays again. Bad luck? `new sense` lays a board that needs none."
            }
            Rules::Sense | Rules::Quest => "`undo` takes that move back, and `new` plays again.",
        },
    };
    guide(page, next);
}

fn guide(page: &mut Page, words: &str) {
    page.as_role(Role::Guidance, |page| page.prose(words));
}

/// One line in a frame, for the end of a game.
pub(super) fn banner(page: &mut Page, tone: Tone, text: &str) {
    let inside = display_width(text) + 4;
    if inside + 2 > page.width() {
        return page.put(tone, text).end_prose();
    }
    let rule = "═".repeat(inside);
    page.as_role(Role::Picture, |page| {
        for line in [format!("╔{rule}╗"), format!("║  {text}  ║"), format!("╚{rule}╝")]
        {
            page.put(tone, &line).end_line();
        }
    });
}
