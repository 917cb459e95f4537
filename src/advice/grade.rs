//! The verdict on a position that is laid by hand. Unlike a hint, it is given the whole game.

use super::onu::{self as onu_advice, DeadEnd};
use super::{Refusal, unwatched};
use crate::model::toki::{self, Work};
use crate::model::{Level, Status, onu};

/// Whether a position is fair, and which level it is like.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade(pub(crate) Finding);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    /// Of this game, which has just started.
    Board(Box<toki::Game>, toki::Grade),
    /// Some line wins, and random play does with this chance.
    Winnable(f64, Option<Level>),
    /// No line wins. The longest meets this dead end after so many plays, unless the deal loses by itself.
    Unwinnable(Option<(usize, DeadEnd)>),
}

impl Grade {
    /// That of a `game` which has had no move but its start.
    pub(crate) fn of_board(game: toki::Game) -> Result<Self, Refusal> {
        if !game.rules().has_counts() {
            return Err(Refusal::NoCountsToGrade);
        }
        let start = game.position().filter(|_| game.status() != Status::Lost);
        let grade = start.and_then(|start| game.grade(start)).ok_or(Refusal::NoStartToGrade)?;
        Ok(Self(Finding::Board(Box::new(game), grade)))
    }

    /// That of a `game` which has had no play.
    pub(crate) fn of_deal(game: &onu::Game) -> Result<Self, Refusal> {
        game.order().ok_or(Refusal::NoDeckToGrade)?;
        let Ok(hint) = onu_advice::hint(game.view(), &mut unwatched) else {
            return Ok(Self(Finding::Unwinnable(None)));
        };
        if hint.best().chance > 0.0 {
            let (chance, level) = game.grade();
            return Ok(Self(Finding::Winnable(chance, level)));
        }
        let longest = hint.refutations().iter().map(|it| &it.main).max_by_key(|it| it.cards.len());
        Ok(Self(Finding::Unwinnable(longest.map(|line| (line.cards.len(), line.end.clone())))))
    }

    pub(crate) fn is_fair(&self) -> bool {
        match &self.0 {
            Finding::Board(_, grade) => grade.impasse.is_none(),
            Finding::Winnable(..) => true,
            Finding::Unwinnable(_) => false,
        }
    }

    pub(crate) fn level(&self) -> Option<Level> {
        match self.0 {
            Finding::Board(_, toki::Grade { level, .. }) | Finding::Winnable(_, level) => level,
            Finding::Unwinnable(_) => None,
        }
    }

    /// For a lock, the fewest spells that win, and how many first casts do with so many.
    pub(crate) fn casts(&self) -> Option<(Option<usize>, usize)> {
        let Finding::Board(_, grade) = &self.0 else { return None };
        let Work::Lock { spells, casts } = grade.work else { return None };
        Some((spells, casts))
    }
}
