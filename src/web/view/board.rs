//! The Tokimon board, cell by cell.

use serde::Serialize;
use tsify::Tsify;

use super::offer::{self, Offer};
use crate::model::Status;
use crate::model::toki::{self, Cell, CellSet, Game, Mark, SpellKind};
use crate::present::phrase::counted;
use crate::session::Event;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Board {
    rows: Vec<Vec<Square>>,
    caught: usize,
    tokimons: usize,
    fokimons: usize,
    /// Classic rules have none.
    flags: Option<usize>,
    spells_left: usize,
    spells: Vec<Offer>,
    /// Only a sense board that is no level has a use for it.
    explore: Option<Offer>,
    /// Whether only some cells can be a spell's target.
    aims_spells: bool,
    /// Whether a quest is at a lock, with a spell to open it.
    wants_spell: bool,
    /// The Tokimons whose catch has just earned a spell.
    givers: Vec<Cell>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Square {
    cell: Cell,
    /// All that it shows, in words.
    name: String,
    holds: Option<Content>,
    count: Option<usize>,
    is_visited: bool,
    is_flagged: bool,
    can_flag: bool,
    is_here: bool,
    /// Whether it is unvisited, and a tap would land on it.
    is_in_reach: bool,
    /// In a quest, the spells that can be aimed at it.
    target_of: Vec<SpellKind>,
    /// If the last line changed it, how many changes came first.
    beat: Option<usize>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Content {
    Caught,
    Revealed,
    /// A Tokimon that only the end of the game, or cheat mode, shows.
    Missed,
    Fokimon,
    Killed,
    /// A Tokimon of a quest, in plain sight.
    Sighted,
    /// A Fokimon that a reveal has found.
    Exposed,
    /// Nothing, as a reveal has told.
    Safe,
    /// Nothing, as the kill that lost the game found.
    Miss,
}

impl Board {
    /// `game`, as `events` have just left it.
    pub(super) fn of(game: &Game, events: &[Event]) -> Self {
        let (shown, whole) = (game.shown_map(), game.board().map(toki::Board::map));
        let view = game.view();
        let changed: Vec<_> = events.iter().filter_map(changed_cell).collect();
        let targets =
            SpellKind::BY_NUMBER.map(|spell| (spell, view.targets(spell).collect::<CellSet>()));
        let square = |cell| {
            let sighting = view.sightings().find(|&(at, _)| at == cell).map(|(_, count)| count);
            let answer =
                view.answers().find(|&(at, _)| at == cell).map(|(_, is_fokimon)| is_fokimon);
            let (mark, hidden) = (shown.at(cell), whole.as_ref().map(|whole| whole.at(cell)));
            let is_visited = matches!(mark, Mark::Empty | Mark::Tokimon | Mark::Fokimon);
            let is_in_reach = game.status() == Status::Waiting || view.can_reach(cell);
            let square = Square {
                cell,
                name: String::new(),
                holds: match (sighting, answer.filter(|_| !is_visited)) {
                    _ if game.missed() == Some(cell) => Some(Content::Miss),
                    (Some(_), _) => Some(Content::Sighted),
                    (None, Some(true)) => Some(Content::Exposed),
                    (None, Some(false)) => Some(Content::Safe),
                    (None, None) => content(mark, hidden),
                },
                count: game.count(cell).filter(|_| mark != Mark::Fokimon).or(sighting),
                is_visited,
                is_flagged: game.is_flagged(cell),
                can_flag: game.rules().has_counts()
                    && mark == Mark::Unvisited
                    && answer.is_none()
                    && game.status() == Status::Playing,
                is_here: game.position() == Some(cell),
                is_in_reach: is_in_reach && !is_visited,
                target_of: targets
                    .iter()
                    .filter(|(_, cells)| cells.contains(cell))
                    .map(|&(spell, _)| spell)
                    .collect(),
                beat: changed.iter().position(|&changed| changed == cell),
            };
            Square { name: square.in_words(), ..square }
        };
        let row = |row| Cell::all().filter(|cell| cell.row() == row).map(square).collect();
        let has_explore = game.rules().has_counts() && !game.opens_by_itself();
        let giver = |pair: &[Event]| match *pair {
            [Event::Toki(toki::Event::Collected { at }), Event::Toki(toki::Event::Earned)] => {
                Some(at)
            }
            _ => None,
        };
        Self {
            rows: (0..Cell::SIDE).map(row).collect(),
            caught: game.collected(),
            tokimons: game.collected() + game.remaining(),
            fokimons: game.living_fokimons(),
            flags: game.rules().has_counts().then(|| game.flags().count()),
            spells_left: game.spells(),
            spells: offer::spells(game),
            explore: has_explore.then(|| Offer::of("explore").open_if(game.can_explore())),
            aims_spells: game.rules().casts_need_targets(),
            wants_spell: view.wants_spell(),
            givers: events
                .windows(2)
                .filter_map(giver)
                .filter(|_| !game.status().is_over())
                .collect(),
        }
    }
}

impl Square {
    /// As in `B5, 2 Fokimons nearby, you are here`.
    fn in_words(&self) -> String {
        let count = self.count.map(|count| format!("{} nearby", counted(count, "Fokimon")));
        let ground = match self.holds {
            Some(Content::Caught) => Some("Tokimon caught"),
            Some(Content::Revealed) => Some("Tokimon revealed"),
            Some(Content::Missed) => Some("Tokimon not caught"),
            Some(Content::Fokimon) => Some("Fokimon"),
            Some(Content::Killed) => Some("Fokimon killed"),
            Some(Content::Sighted) => Some("Tokimon to catch"),
            Some(Content::Exposed) => Some("Fokimon revealed"),
            Some(Content::Safe) => Some("revealed safe"),
            Some(Content::Miss) => Some("the kill missed here"),
            None if self.is_visited => count.is_none().then_some("visited"),
            None => Some("unknown"),
        };
        let parts = [
            Some(self.cell.name()),
            count.as_deref(),
            ground,
            self.is_flagged.then_some("flagged"),
            self.is_in_reach.then_some("in reach"),
            self.is_here.then_some("you are here"),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

/// `hidden` is the mark on the whole board, where that may be seen.
fn content(shown: Mark, hidden: Option<Mark>) -> Option<Content> {
    match shown {
        Mark::Tokimon => Some(Content::Caught),
        Mark::Revealed => Some(Content::Revealed),
        Mark::Fokimon => Some(Content::Fokimon),
        Mark::Killed => Some(Content::Killed),
        Mark::Unvisited if hidden == Some(Mark::Tokimon) => Some(Content::Missed),
        Mark::Unvisited if hidden == Some(Mark::Fokimon) => Some(Content::Fokimon),
        Mark::Unvisited | Mark::Empty => None,
    }
}

/// A step is left out, since most steps cross ground that was known already.
fn changed_cell(event: &Event) -> Option<Cell> {
    use toki::Event::*;
    let Event::Toki(event) = *event else { return None };
    match event {
        Started { at } | Opened { at } | Collected { at } | Jumped { to: at } => Some(at),
        Revealed { at } | Killed { at } | Lost { at } | Flagged { at } => Some(at),
        Probed { at, .. } | Missed { at } => Some(at),
        Moved { .. } | Earned | Unflagged { .. } | BoardLaid | Won | Resigned => None,
    }
}
