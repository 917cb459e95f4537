//! The classic rules: a board without counts, and three spells of which two pick at random.
//!
//! Saves replay these moves, so the draws for spells are frozen.

use super::board::choose;
use super::moves::Turn;
use super::route::reachable;
use super::rules::{Quantity, RuleSet};
use super::{Board, Cell, CellSet, Event, Game, Refusal, Spell};

pub(super) const RULES: RuleSet = RuleSet {
    has_counts: false,
    has_hidden_board: true,
    shows_tokimons: false,
    needs_spells: false,
    casts_need_targets: false,
    catches_earn_spells: false,
    needed_level: None,
    always_opens: false,
    spells: 3,
    tokimons: Quantity { allowed: 5..=95, usual: 10 },
    fokimons: Quantity { allowed: 5..=95, usual: 5 },
    level_creatures: |_| None,
    lay,
    reach: |here, _, known| reachable(here, known),
    open: |_, _| {},
    cast,
    before_landing: |_, _| {},
    after_last_catch: |turn| turn.win(),
    grade: |_, _| None,
};

fn lay(game: &mut Game) -> Option<Cell> {
    let (tokimons, fokimons) = (game.tokimons.into(), game.fokimons.into());
    game.board = Board::scatter(tokimons, fokimons, CellSet::EMPTY, &mut game.random);
    None
}

fn cast(turn: &mut Turn, here: Cell, spell: Spell) -> Result<(), Refusal> {
    if let Spell::Reveal(Some(_)) | Spell::Kill(Some(_)) = spell {
        return Err(Refusal::TakesNoTarget(spell.kind()));
    }
    let spells = turn.game.spells.checked_sub(1).ok_or(Refusal::NoSpells)?;
    match spell {
        Spell::Jump(to) if to == here => return Err(Refusal::AlreadyThere(to)),
        Spell::Jump(to) => {
            turn.heed_flag(to)?;
            turn.jump(to);
        }
        Spell::Reveal(_) => {
            let game = &mut *turn.game;
            let hidden = game.board.tokimons - game.visited - game.revealed;
            let at = choose(hidden, &mut game.random).ok_or(Refusal::NothingToReveal)?;
            game.revealed = game.revealed.with(at);
            game.flags = game.flags.without(at);
            (turn.report)(Event::Revealed { at });
        }
        Spell::Kill(_) => {
            let living = turn.game.board.fokimons;
            let at = choose(living, &mut turn.game.random).ok_or(Refusal::NothingToKill)?;
            turn.remove_fokimon(at);
            turn.open_safe_cells(here);
        }
    }
    turn.game.spells = spells;
    Ok(())
}
