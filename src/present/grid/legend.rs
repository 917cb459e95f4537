//! What the glyphs of the map mean.

use crate::model::toki::{Board, CellSet, Game, Rules};

/// One glyph, and its meaning at two lengths.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Key {
    pub(super) glyph: &'static str,
    pub(super) short: &'static str,
    pub(super) long: &'static str,
}

/// Keys, which are set two to a line.
pub(super) type Legend<'a> = &'a [Key];

const fn key(glyph: &'static str, short: &'static str, long: &'static str) -> Key {
    Key { glyph, short, long }
}

const YOU: Key = key("@", "you", "you");
const UNVISITED: Key = key("~", "unvisited", "unvisited");
const TOKIMON: Key = key("$", "Tokimon", "Tokimon");
const REVEALED: Key = key("!", "revealed", "revealed Tokimon");
const CAUGHT: Key = key("$", "caught", "caught");
const MISSED: Key = key("!", "missed", "missed Tokimon");
const FOKIMON: Key = key("X", "Fokimon", "Fokimon");
const KILLED: Key = key("+", "killed", "killed Fokimon");
const FLAG: Key = key("F", "flag", "flag");
const COUNT: Key = key("0-8", "nearby", "Fokimons nearby");
const USED: Key = key("[ ]", "used", "count used");
const SAFE: Key = key("✓", "safe", "proved safe");
const TARGET: Key = key("( )", "go here", "where to go");
const SIGHTED: Key = key("!2", "to catch", "Tokimon, its count");
const TOLD_SAFE: Key = key("✓", "safe", "revealed safe");
const AIM: Key = key("( )", "target", "the target");
const WAY: Key = key("→", "the way", "the way");
const MISS: Key = key("( )", "the miss", "a kill that missed");
const RIGHT_FLAG: Key = key("XF", "flagged", "flagged Fokimon");
const WRONG_FLAG: Key = key("!F", "wrong", "wrong flag");
const LOOK: Key = key("[ ]", "look here", "look here");
const POINTED: Key = key(">", "this one", "this Tokimon");

pub(super) const PROOF: Legend = &[USED, SAFE, FOKIMON, TARGET, YOU, UNVISITED, FLAG, TOKIMON];
pub(super) const CATCH: Legend = &[USED, SAFE, FOKIMON, AIM, WAY, SIGHTED, YOU, POINTED];

pub(super) fn nudge(rules: Rules) -> Legend<'static> {
    match rules.aims_spells() {
        true => &[LOOK, POINTED, YOU, UNVISITED, CAUGHT, SIGHTED, FLAG, COUNT],
        false => &[LOOK, COUNT, YOU, UNVISITED, FLAG, TOKIMON],
    }
}

/// For a game of counts, whose `board` is now in sight.
pub(super) fn finished(game: &Game, board: &Board) -> Vec<Key> {
    let mut keys = match game.rules().aims_spells() {
        true if game.missed().is_some() => {
            vec![YOU, UNVISITED, CAUGHT, SIGHTED, FOKIMON, MISS, FLAG, COUNT]
        }
        true => vec![YOU, UNVISITED, CAUGHT, SIGHTED, FOKIMON, RIGHT_FLAG, FLAG, COUNT],
        false => vec![YOU, UNVISITED, CAUGHT, MISSED, FOKIMON, KILLED, FLAG, COUNT],
    };
    let flags: CellSet = game.flags().collect();
    if board.tokimons().any(|cell| flags.contains(cell)) {
        keys.push(WRONG_FLAG);
    }
    if board.fokimons().any(|cell| flags.contains(cell)) && !keys.contains(&RIGHT_FLAG) {
        keys.push(RIGHT_FLAG);
    }
    keys
}

pub(super) fn in_play(rules: Rules) -> Legend<'static> {
    match rules {
        Rules::Classic => &[YOU, UNVISITED, TOKIMON, REVEALED, FOKIMON, KILLED],
        Rules::Sense => &[YOU, UNVISITED, TOKIMON, REVEALED, FOKIMON, KILLED, FLAG, COUNT],
        Rules::Quest => &[YOU, UNVISITED, CAUGHT, SIGHTED, FOKIMON, TOLD_SAFE, FLAG, COUNT],
    }
}
