//! A finished game of counts, judged landing by landing.

use serde::Serialize;

use super::proof::{Reasoner, Step};
use super::quest::{BlindKill, CastReview, Wasted};
use super::{Hint, Mistake, lock};
use crate::advice::{Refusal, Watcher};
use crate::model::Status;
use crate::model::toki::{Action, Cast, Cell, CellSet, Event, Facts, Game, Spell, View};

/// The verdict on a finished game of counts.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Each landing after the start on a cell that could have held a Fokimon.
    pub guesses: Vec<Guess>,
    /// After a loss, what could have been proved just before it, if anything.
    pub missed: Option<Missed>,
    /// In a quest or a lock, what became of the spells.
    pub casts: Option<CastReview>,
    /// In a lock, the move that lost it.
    pub(crate) mistake: Option<Box<Mistake>>,
    /// If a sweep lost the game, the flags that it trusted and that stood on no Fokimon.
    pub(crate) wrong_flags: CellSet,
}

impl Review {
    /// The proved cast that a lost quest missed or that wins a lock, and the game as it stood then.
    pub(crate) fn passed_over(&self) -> Option<&(Game, Hint)> {
        self.casts.as_ref()?.passed_over.as_deref()
    }
}

/// A landing that the counts did not prove safe.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Guess {
    /// The cell.
    pub at: Cell,
    /// The share of placements that had a Fokimon on it.
    pub danger: f64,
    /// A new cell that was safe and in reach then, if there was one.
    pub safe: Option<Cell>,
}

/// The proof that would have saved a lost game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Missed {
    /// The game just before it was lost.
    pub game: Game,
    /// A new cell that was safe and in reach.
    pub safe: Option<Cell>,
    /// The cell that lost the game, if it was certain to.
    pub fokimon: Option<Cell>,
    /// The proof of both. A revealed or killed cell needs none.
    pub steps: Vec<Step>,
}

/// Judges the game that `actions` make of `opening`, each landing by what was
/// known just before it. A game that they leave unfinished counts as resigned.
pub(crate) fn review(
    opening: &Game,
    actions: &[Action],
    watcher: &mut Watcher,
) -> Result<Review, Refusal> {
    if !opening.rules().has_counts() {
        return Err(Refusal::NeedsSense);
    }
    let (mut game, mut guesses, mut casts) = (opening.clone(), Vec::new(), Vec::new());
    let (mut fatal, mut is_lost_by_cast, mut mistake) = (None, false, None);
    for (judged, (action, landing)) in one_by_one(opening, actions).into_iter().enumerate() {
        if watcher(judged).is_break() {
            return Err(Refusal::Interrupted);
        }
        let before = game.clone();
        guesses.extend(landing.and_then(|at| guess(&before.view(), at)));
        casts.extend(aimed(&action).map(|cast| (before.clone(), cast)));
        game.apply(&action, drop).map_err(|_| Refusal::GameOver)?;
        if game.status() == Status::Lost {
            mistake = game.lock().and_then(|_| Mistake::of(&before, &action, &game)).map(Box::new);
            (game, fatal, is_lost_by_cast) = (before, landing, aimed(&action).is_some());
            break;
        }
    }
    let wrong_flags = misleading_flags(opening, actions);
    if opening.lock().is_some() {
        let casts = Some(casts_of_lock(opening, &casts, mistake.as_deref()));
        return Ok(Review { guesses, missed: None, casts, mistake, wrong_flags });
    }
    let mut casts = opening.rules().needs_spells().then(|| CastReview::of(&casts, &game));
    let mut missed = missed(game.clone(), fatal);
    if let Some(casts) = &mut casts {
        // One proof is shown: of a step, unless there was none or a cast was the mistake.
        let had_step = missed.as_ref().is_some_and(|missed| missed.safe.is_some());
        let wants_cast = game.status() == Status::Playing && (is_lost_by_cast || !had_step);
        if wants_cast && casts.pass_over(&game).is_some() && had_step {
            missed = None;
        } else if had_step || !wants_cast {
            casts.passed_over = None;
        }
    }
    Ok(Review { guesses, missed, casts, mistake, wrong_flags })
}

/// It explains the cast that wins: from where the player's own lost, or else from the opening.
fn casts_of_lock(opening: &Game, casts: &[(Game, Cast)], mistake: Option<&Mistake>) -> CastReview {
    let is_miscast = matches!(mistake, Some(Mistake::Strands(_) | Mistake::BlindKill(_)));
    let own = if is_miscast { casts.last() } else { casts.first() };
    let game = own.map_or(opening, |(game, _)| game);
    let hint = lock::winning_cast(&game.view(), own.map(|&(_, cast)| cast));
    let better = hint.as_ref().and_then(Hint::catch).map(|catch| catch.cast);
    let mut review = CastReview::default();
    match mistake {
        Some(Mistake::Strands(it)) => review.wasted.push(Wasted { cast: it.cast, better }),
        Some(&Mistake::BlindKill(kill)) => review.blind_kills.push(kill),
        _ => {}
    }
    CastReview { passed_over: hint.map(|hint| Box::new((game.clone(), hint))), ..review }
}

fn misleading_flags(opening: &Game, actions: &[Action]) -> CellSet {
    let Some(Action::Sweep(count)) = actions.last() else { return CellSet::EMPTY };
    let mut end = opening.clone();
    actions.iter().for_each(|action| _ = end.apply(action, drop));
    let Some(board) = end.board().filter(|_| end.status() == Status::Lost) else {
        return CellSet::EMPTY;
    };
    (count.ring() & end.flags().collect()) - board.fokimons().collect()
}

pub(super) fn aimed(action: &Action) -> Option<Cast> {
    let Action::Cast(spell) = action else { return None };
    spell.aimed()
}

/// Whether `action` could have lost, by what `game` had shown. Where there are counts the start
/// is no guess, since nothing can be known before it.
pub(crate) fn is_guess(game: &Game, action: &Action) -> bool {
    if let Action::Start(_) = action {
        return !game.rules().has_counts();
    }
    aimed(action).is_some_and(|cast| BlindKill::of(&game.view(), cast).is_some())
        || first_risk(game, action).is_some()
}

/// The first landing of `action` that could be on a Fokimon, and what was known just before it.
pub(super) fn first_risk(game: &Game, action: &Action) -> Option<(View, Cell)> {
    let is_risky = |(view, at): &(View, Cell)| {
        view.hidden().contains(*at)
            && (!view.rules.has_counts() || Reasoner::new(view).danger(*at) > 0.0)
    };
    // Some actions pass a flag that a single step would not.
    let mut before = game.clone();
    let _ = before.apply(&Action::Unflag(game.flags().collect()), drop);
    one_by_one(game, std::slice::from_ref(action)).into_iter().find_map(|(step, landing)| {
        let risk = landing.map(|at| (before.view(), at)).filter(is_risky);
        let _ = before.apply(&step, drop);
        risk
    })
}

/// The same play without flags, and with each step of a walk as an action of its
/// own. Beside each action is the cell that it lands on, unless it is the start.
fn one_by_one(opening: &Game, actions: &[Action]) -> Vec<(Action, Option<Cell>)> {
    let (mut game, mut parts) = (opening.clone(), Vec::new());
    for action in actions {
        // A refused action changes nothing, so there is nothing in it to judge.
        let _ = game.apply(action, |event| {
            parts.extend(match (action, event) {
                (_, Event::Started { .. }) => Some((action.clone(), None)),
                (_, Event::Jumped { to }) => Some((action.clone(), Some(to))),
                (Action::Cast(Spell::Reveal(_)), Event::Revealed { .. } | Event::Probed { .. }) => {
                    Some((action.clone(), None))
                }
                (_, Event::Killed { .. } | Event::Missed { .. }) => Some((action.clone(), None)),
                // The step that follows a kill is part of it.
                (Action::Cast(_), _) => None,
                (_, Event::Moved { to }) => Some((Action::Goto(to), Some(to))),
                _ => None,
            })
        });
    }
    parts
}

fn guess(view: &View, at: Cell) -> Option<Guess> {
    if !view.hidden().contains(at) {
        return None;
    }
    let mut reasoner = Reasoner::new(view);
    let danger = reasoner.danger(at);
    // Asked afresh, since the simplest proof is the first to be found.
    (danger > 0.0).then(|| Guess { at, danger, safe: safe_cell(view, &mut Reasoner::new(view)) })
}

fn missed(game: Game, fatal: Option<Cell>) -> Option<Missed> {
    let view = game.view();
    if view.status != Status::Playing {
        return None;
    }
    let mut reasoner = Reasoner::new(&view);
    let safe = safe_cell(&view, &mut reasoner);
    let fokimon =
        fatal.and_then(|cell| reasoner.prove_any(Facts::fokimons(CellSet::of(cell))).first());
    let cells: CellSet = safe.into_iter().chain(fokimon).collect();
    (!cells.is_empty()).then(|| Missed { game, safe, fokimon, steps: reasoner.proof(cells) })
}

fn safe_cell(view: &View, reasoner: &mut Reasoner) -> Option<Cell> {
    let proved = reasoner.prove_any(Facts::safe(view.reach()));
    view.nearest(proved).or_else(|| view.nearest(view.known() - view.visited))
}
