//! The Tokimon board, cell by cell.

use serde::Serialize;
use tsify::Tsify;

use super::offer::{self, Offer};
use crate::model::Status;
use crate::model::toki::{self, Cell, CellSet, Game, Mark, SpellKind};
use crate::present::phrase::counted;
use crate::present::rules;
use crate::session::Event;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Board {
    rows: Vec<Vec<Square>>,
    caught: usize,
    tokimons: usize,
    /// A lock has no total.
    fokimons: Option<usize>,
    /// Classic rules have none.
    flags: Option<usize>,
    spells_left: usize,
    spells: Vec<Offer>,
    /// Only a sense board that is no level has a use for it.
    explore: Option<Offer>,
    /// Whether only some cells can be a spell's target.
    aims_spells: bool,
    /// Whether a spell is left, and the game is a lock or a quest that is locked.
    wants_spell: bool,
    /// The Tokimons whose catch has just earned a spell.
    givers: Vec<Cell>,
    is_lock: bool,
    /// In a lock, the answer that is being played.
    answer: Option<Answer>,
    /// Once a lock is won, the board at each catch, if there were several.
    ways: Vec<Way>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Answer {
    /// As in `A1 Fokimon, C3 safe`.
    words: String,
    /// Whether the last is Fokimon.
    is_fokimon: bool,
    is_last: bool,
}

#[derive(Serialize, Tsify)]
struct Way {
    answer: Answer,
    rows: Vec<Vec<Square>>,
}

impl Answer {
    fn of(game: &Game) -> Option<Self> {
        let (lock, words) = (game.lock()?, Vec::from_iter(rules::lock::answers(game)).join(", "));
        Some(Self {
            words,
            is_fokimon: lock.answers.last()?.1,
            is_last: lock.next_fork().is_none(),
        })
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Square {
    cell: Cell,
    /// All that it shows, in words.
    name: String,
    holds: Option<Content>,
    count: Option<usize>,
    /// A count of 0 on the ground is left blank, except in a lock, where a blank has no count.
    is_count_shown: bool,
    /// What each pencil says of it.
    #[tsify(type = r#"("safe" | "fokimon" | undefined)[]"#)]
    notes: [Option<&'static str>; 2],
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
    /// A count of a lock, off the ground.
    Numbered,
    /// In a lock that a cast has lost, sure steps would reach it.
    Sure,
    /// In such a lock, it bars the way by not being sure.
    Unsure,
}

impl Board {
    /// `game`, as `events` have just left it.
    pub(super) fn of(game: &Game, events: &[Event]) -> Self {
        let (shown, whole) = (game.shown_map(), game.board().map(toki::Board::map));
        let (view, markable) = (game.view(), game.open_to_marks());
        let changed: Vec<_> = events.iter().filter_map(changed_cell).collect();
        let targets =
            SpellKind::BY_NUMBER.map(|spell| (spell, view.targets(spell).collect::<CellSet>()));
        let square = |cell| {
            let sighting = view.counts().find(|&(at, _)| at == cell && view.revealed.contains(at));
            let sighting = sighting.map(|(_, count)| count);
            let notes = game.notes().find(|&(at, _)| at == cell && !game.status().is_over());
            let answer =
                view.answers().find(|&(at, _)| at == cell).map(|(_, is_fokimon)| is_fokimon);
            let (mark, hidden) = (shown.at(cell), whole.as_ref().map(|whole| whole.at(cell)));
            let is_visited = matches!(mark, Mark::Empty | Mark::Tokimon | Mark::Fokimon);
            let is_in_reach = game.status() == Status::Waiting || view.can_reach(cell);
            let count = game.count(cell).filter(|_| mark != Mark::Fokimon).or(sighting);
            let impasse = game.stranding().map(|it| it.impasse).filter(|_| mark == Mark::Unvisited);
            let square = Square {
                cell,
                name: String::new(),
                holds: match (answer.filter(|_| !is_visited), impasse) {
                    _ if game.missed() == Some(cell) => Some(Content::Miss),
                    _ if sighting.is_some() => Some(Content::Sighted),
                    (Some(true), _) => Some(Content::Exposed),
                    (Some(false), _) => Some(Content::Safe),
                    (_, Some(it)) if it.reach.contains(cell) => Some(Content::Sure),
                    (_, Some(it)) if it.fokimons.contains(cell) => Some(Content::Fokimon),
                    (_, Some(it)) if it.unsure.contains(cell) => Some(Content::Unsure),
                    _ => content(mark, hidden),
                },
                count,
                is_count_shown: count
                    .is_some_and(|it| it > 0 || !is_visited || game.lock().is_some()),
                notes: notes
                    .map_or([None; 2], |(_, marks)| marks)
                    .map(|mark| mark.map(|is_fokimon| if is_fokimon { "fokimon" } else { "safe" })),
                is_visited,
                is_flagged: game.is_flagged(cell),
                can_flag: game.check_reasoning(&[]).is_ok() && markable.contains(cell),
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
        let row = |row| game.area().iter().filter(|cell| cell.row() == row).map(square).collect();
        let has_explore = game.rules().has_counts() && !game.opens_by_itself();
        let giver = |pair: &[Event]| match *pair {
            [Event::Toki(toki::Event::Collected { at }), Event::Toki(toki::Event::Earned)] => {
                Some(at)
            }
            _ => None,
        };
        let ways = game.lock().filter(|lock| game.status() == Status::Won && lock.ways.len() > 1);
        let way = |way| Some(Way { answer: Answer::of(way)?, rows: Self::of(way, &[]).rows });
        Self {
            is_lock: game.lock().is_some(),
            answer: Answer::of(game),
            ways: ways.into_iter().flat_map(|lock| &lock.ways).filter_map(way).collect(),
            rows: (0..=game.corner().row()).map(row).collect(),
            caught: game.collected(),
            tokimons: game.collected() + game.remaining(),
            fokimons: game.living_fokimons(),
            flags: game.rules().has_counts().then(|| game.flags().count()),
            spells_left: game.spells(),
            spells: offer::spells(game),
            explore: has_explore.then(|| Offer::of("explore").open_if(game.can_explore())),
            aims_spells: game.rules().casts_need_targets(),
            wants_spell: view.wants_spell() || game.lock().is_some() && game.check_spells().is_ok(),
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
            Some(Content::Numbered) => Some("off your ground"),
            Some(Content::Sure) => Some("sure to be safe"),
            Some(Content::Unsure) => Some("not sure, and bars the way"),
            Some(Content::Miss) => Some("the kill missed here"),
            None if self.is_visited => count.is_none().then_some("visited"),
            None => Some("unknown"),
        };
        let note =
            |pencil: usize| Some(format!("pencil {} says {}", pencil + 1, self.notes[pencil]?));
        let notes = [note(0), note(1)];
        let parts = [
            Some(self.cell.name()),
            count.as_deref(),
            ground,
            self.is_flagged.then_some("flagged"),
            notes[0].as_deref(),
            notes[1].as_deref(),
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
        Mark::Numbered => Some(Content::Numbered),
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
        Rewound { .. } | Stranded => None,
    }
}
