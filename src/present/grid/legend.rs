//! What the glyphs of the map mean.

use crate::model::toki::{Board, Game};

/// One glyph, and its meaning at two lengths.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Key {
    pub(super) glyph: &'static str,
    pub(super) short: &'static str,
    pub(super) long: &'static str,
}

/// Keys, which are set two to a line.
pub(crate) type Legend = &'static [Key];

const fn key(glyph: &'static str, short: &'static str, long: &'static str) -> Key {
    Key { glyph, short, long }
}

pub(crate) const YOU: Key = key("@", "you", "you");
pub(crate) const UNVISITED: Key = key("~", "unvisited", "unvisited");
pub(crate) const TOKIMON: Key = key("$", "Tokimon", "Tokimon");
pub(crate) const REVEALED: Key = key("!", "revealed", "revealed Tokimon");
pub(crate) const CAUGHT: Key = key("$", "caught", "caught");
pub(crate) const MISSED: Key = key("!", "missed", "missed Tokimon");
pub(crate) const FOKIMON: Key = key("X", "Fokimon", "Fokimon");
pub(crate) const KILLED: Key = key("+", "killed", "killed Fokimon");
pub(crate) const FLAG: Key = key("F", "flag", "flag");
pub(crate) const COUNT: Key = key("0-8", "nearby", "Fokimons nearby");
const USED: Key = key("[ ]", "used", "count used");
const SAFE: Key = key("✓", "safe", "proved safe");
const TARGET: Key = key("( )", "this cell", "this cell");
pub(crate) const SIGHTED: Key = key("!2", "to catch", "Tokimon, its count");
pub(crate) const TOLD_SAFE: Key = key("✓", "safe", "revealed safe");
const AIM: Key = key("( )", "target", "the target");
const WAY: Key = key("→", "the way", "the way");
pub(crate) const MISS: Key = key("( )", "the miss", "a kill that missed");
pub(crate) const RIGHT_FLAG: Key = key("XF", "flagged", "flagged Fokimon");
const WRONG_FLAG: Key = key("!F", "wrong", "wrong flag");
pub(crate) const LOOK: Key = key("[ ]", "look here", "look here");
pub(crate) const POINTED: Key = key(">", "this one", "this Tokimon");

pub(crate) const UNKNOWN: Key = key("~", "unknown", "unknown");
pub(crate) const GROUND: Key = key("•", "ground", "your ground");
const IN_REACH: Key = key("✓", "in reach", "as far as you get");
const UNSURE: Key = key("?", "unsure", "bars the way");
pub(super) const NOTES: [Key; 2] =
    [key("o~o", "safe?", "noted safe"), key("x~x", "Fokimon?", "noted Fokimon")];

pub(super) const PROOF: Legend = &[USED, SAFE, FOKIMON, TARGET, YOU, UNVISITED, FLAG, TOKIMON];
pub(super) const IMPASSE: Legend = &[YOU, UNKNOWN, FOKIMON, IN_REACH, UNSURE, COUNT];
pub(crate) const LOCK_IMPASSE: Legend =
    &[YOU, UNKNOWN, GROUND, SIGHTED, FOKIMON, IN_REACH, UNSURE, COUNT];
pub(super) const CATCH: Legend = &[USED, SAFE, FOKIMON, AIM, WAY, SIGHTED, YOU, POINTED];

/// The `legend` of a game whose `board` is now in sight, with keys for the flags that it judges.
pub(super) fn with_flags(legend: Legend, game: &Game, board: &Board) -> Vec<Key> {
    let mut keys = legend.to_vec();
    if board.tokimons().any(|cell| game.is_flagged(cell)) {
        keys.push(WRONG_FLAG);
    }
    if board.fokimons().any(|cell| game.is_flagged(cell)) && !keys.contains(&RIGHT_FLAG) {
        keys.push(RIGHT_FLAG);
    }
    keys
}
