//! The rules of a lock: a small grid with all its counts in sight, on which luck is against you.
//!
//! A lock has no hidden board, but its game holds one layout that fits all that is known. Before
//! each landing or cast, that is changed for one in which it goes badly, if there is any. So the
//! moves themselves are those of a quest. Saves replay them, so what they do is frozen.

mod book;
#[cfg(any(feature = "cli", test))]
pub(crate) mod generator;
mod judge;
mod layouts;
mod picture;
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the generator asks all of it"))]
mod study;

pub use picture::PictureError;

pub(crate) use judge::{Judge, Situation, outcomes};
pub(crate) use picture::Picture;

use self::layouts::Layouts;
use super::moves::Turn;
use super::rules::RuleSet;
use super::{
    Board, Cast, Cell, CellSet, Event, Facts, Game, Impasse, Refusal, Spell, SpellKind, quest,
};
use crate::model::Status;

pub(super) const RULES: RuleSet = RuleSet {
    has_hidden_board: false,
    catches_earn_spells: false,
    level_creatures: |_| Some((1, 0)),
    lay: |game| Some(set_up(game, Picture::of(game.level()?, game.seed()))),
    open: |turn, _| quest::open_ground(turn, |game| game.counted() - game.board.tokimons),
    cast,
    before_landing: |game, at| _ = lay_with(game, Facts::of(at, true)),
    after_last_catch,
    grade: |game, _| Some(study::grade(&game.lock()?.picture)),
    ..quest::RULES
};

/// What a game has only if it is a lock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lock {
    pub(crate) picture: Picture,
    /// The last reveal that has still to be answered "safe", and the game just before its answer.
    fork: Option<(Cell, Game)>,
    /// The reveals of the branch that is being played, and whether each found a Fokimon.
    pub(crate) answers: Vec<(Cell, bool)>,
    /// The game at each catch so far.
    pub(crate) ways: Vec<Game>,
    pub(crate) stranding: Option<Stranding>,
}

/// Why a cast lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stranding {
    pub(crate) cast: Cast,
    /// The answer that beat it, if it was a reveal.
    pub(crate) is_fokimon: Option<bool>,
    pub(crate) impasse: Impasse,
}

impl Lock {
    /// The reveal that the next catch goes back to, if any.
    pub(crate) fn next_fork(&self) -> Option<Cell> {
        self.fork.as_ref().map(|&(at, _)| at)
    }
}

/// Lays `picture`, and gives its start.
pub(super) fn set_up(game: &mut Game, picture: Picture) -> Cell {
    let (answers, ways) = (Vec::new(), Vec::new());
    game.lock = Some(Box::new(Lock { picture, fork: None, answers, ways, stranding: None }));
    game.board = Board { tokimons: CellSet::of(picture.tokimon), fokimons: CellSet::EMPTY };
    game.spells = picture.spells;
    lay_with(game, Facts::default());
    picture.start
}

/// Changes the layout for one that has the `wish` too, and tells whether there is one.
fn lay_with(game: &mut Game, wish: Facts) -> bool {
    let Some((picture, Situation { facts, .. })) = game.view().lock() else { return false };
    let layouts = Layouts::of(&picture);
    let is_open =
        (wish.cells() - layouts.hidden).is_empty() && facts.shared_with(wish.opposite()).is_empty();
    let layout = layouts.fitting(facts.and(wish)).filter(|_| is_open);
    layout.inspect(|it| game.board.fokimons = it.fokimons - game.killed).is_some()
}

fn cast(turn: &mut Turn, _here: Cell, spell: Spell) -> Result<(), Refusal> {
    let cast @ Cast { spell, at } = quest::spend(turn, spell)?;
    let catches = turn.game.lock().map(|lock| lock.ways.len());
    match spell {
        SpellKind::Jump => turn.jump(at),
        SpellKind::Kill => {
            lay_with(turn.game, Facts::of(at, false));
            quest::kill(turn, at);
        }
        SpellKind::Reveal => reveal(turn, at),
    }
    if turn.game.lock().map(|lock| lock.ways.len()) == catches && !turn.game.status.is_over() {
        strand_if_hopeless(turn, cast);
    }
    Ok(())
}

/// Gives an answer that leaves no sure win, if there is one. Otherwise "Fokimon" comes first.
fn reveal(turn: &mut Turn, at: Cell) {
    let Some((picture, situation)) = turn.game.view().lock() else { return };
    let (mut judge, spells) = (Judge::of(&picture), turn.game.spells());
    let settled = judge.settled(situation);
    let answer = settled.facts.is_fokimon(at).or_else(|| {
        [true, false].into_iter().find(|&answer| !judge.wins(settled.told(at, answer), spells))
    });
    let fork = answer.is_none().then(|| (at, turn.game.clone()));
    if let Some((lock, fork)) = turn.game.lock.as_mut().zip(fork) {
        lock.fork = Some(fork);
    }
    tell(turn, at, answer.unwrap_or(true));
}

fn tell(turn: &mut Turn, at: Cell, is_fokimon: bool) {
    lay_with(turn.game, Facts::of(at, is_fokimon));
    turn.game.lock.iter_mut().for_each(|lock| lock.answers.push((at, is_fokimon)));
    quest::reveal(turn, at);
}

fn strand_if_hopeless(turn: &mut Turn, cast: Cast) {
    let Some((picture, situation)) = turn.game.view().lock() else { return };
    let mut judge = Judge::of(&picture);
    let settled @ Situation { ground: reach, facts } = judge.settled(situation);
    if judge.wins(settled, turn.game.spells()) {
        return;
    }
    let is_fokimon = facts.is_fokimon(cast.at).filter(|_| cast.spell == SpellKind::Reveal);
    let impasse = Impasse::of(reach, facts.fokimons, picture.area());
    if let Some(lock) = &mut turn.game.lock {
        lock.stranding = Some(Stranding { cast, is_fokimon, impasse });
    }
    turn.game.status = Status::Lost;
    (turn.report)(Event::Stranded);
}

/// Goes back to the last reveal that has another answer, or else wins.
fn after_last_catch(turn: &mut Turn) {
    let way = turn.game.clone();
    let Some(lock) = &mut turn.game.lock else { return };
    let walked = way.visited.without(lock.picture.tokimon);
    lock.ways.push(way);
    let Some((at, mut before)) = lock.fork.take() else { return turn.win() };
    if let Some(((picture, situation), old)) = before.view().lock().zip(before.lock.as_mut()) {
        let sure = Judge::of(&picture).settled(situation).facts.safe | picture.numbered();
        before.visited = before.visited.spread_over(walked & sure);
        old.ways = std::mem::take(&mut lock.ways);
    }
    (before.flags, before.notes) = (before.flags - before.visited, turn.game.notes);
    *turn.game = before;
    (turn.report)(Event::Rewound { at });
    tell(turn, at, false);
}

#[cfg(test)]
mod tests;
