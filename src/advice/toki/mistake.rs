//! One move, judged by what was known before it, and not by how it turned out.

use super::proof::{Reasoner, Step};
use super::quest::BlindKill;
use super::review::{aimed, first_risk};
use crate::model::toki::lock::Stranding;
use crate::model::toki::{Action, Cast, Cell, CellSet, Facts, Game};

/// What is wrong with a move in a game of counts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mistake {
    /// It lands where there may be a Fokimon.
    Guess {
        at: Cell,
        danger: f64,
    },
    /// It lands where there must be one, as this last step of a proof shows.
    Fatal {
        at: Cell,
        step: Option<Step>,
    },
    BlindKill(BlindKill),
    /// It flags a cell that may be empty.
    BlindFlag(Cell),
    /// It is a cast that is not proved to reach a Tokimon, and catches none.
    Waste(Cast),
    /// It is a spell, under rules that need none.
    NeedlessSpell,
    /// In a lock, it lands where there could be a Fokimon, and so there is.
    Unsure(Cell),
    /// In a lock, it is a cast that leaves no sure win.
    Strands(Stranding),
}

impl Mistake {
    /// That of `action`, which leads from `game` to `next`, if it is one.
    pub(crate) fn of(game: &Game, action: &Action, next: &Game) -> Option<Self> {
        if matches!(action, Action::Cast(_)) && !game.rules().needs_spells() {
            return Some(Self::NeedlessSpell);
        }
        if let Action::Flag(cells) = action {
            let mut reasoner = Reasoner::new(&game.view());
            return cells
                .iter()
                .copied()
                .find(|&at| reasoner.danger(at) < 1.0)
                .map(Self::BlindFlag);
        }
        if let Some((view, at)) = first_risk(game, action) {
            let mut reasoner = Reasoner::new(&view);
            let certain = reasoner.prove_any(Facts::fokimons(CellSet::of(at)));
            return Some(match certain.is_empty() {
                true if game.lock().is_some() => Self::Unsure(at),
                true => Self::Guess { at, danger: reasoner.danger(at) },
                false => Self::Fatal { at, step: reasoner.proof(certain).pop() },
            });
        }
        let (cast, view) = (aimed(action)?, game.view());
        let is_proved = || view.knowledge().proved_casts().any(|(proved, _)| proved == cast);
        let waste = match next.lock() {
            Some(lock) => lock.stranding.map(Self::Strands),
            None => {
                (next.collected() == game.collected() && !is_proved()).then_some(Self::Waste(cast))
            }
        };
        BlindKill::of(&view, cast).map(Self::BlindKill).or(waste)
    }
}
