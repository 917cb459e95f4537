//! What kind of puzzle a lock is: its idea, how hard its proof is, and how many casts tempt.

use std::cmp::Reverse;

use super::Picture;
use super::judge::{Judge, Situation, outcomes};
use crate::model::Level;
use crate::model::toki::{
    Cast, Cell, CellSet, Depth, Facts, Grade, Impasse, Prover, SpellKind, Work,
};

/// What the winning cast does. docs/locks.md describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Idea {
    Doors,
    Roads,
    Switch,
    Setup,
    Order,
    Feint,
}

/// The hardest argument that a proof needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reasoning {
    OneCount,
    TwoCounts,
    Supposing,
    Exhaustion,
}

/// A lock that needs all its spells, judged by the first of its winning casts.
#[derive(Debug)]
pub(super) struct Study {
    pub(super) casts: Vec<Cast>,
    /// The reveals that win on one answer only.
    pub(super) near_misses: usize,
    /// The `~` cells that are sure before any cast.
    sure: usize,
    pub(super) idea: Option<Idea>,
    pub(super) reasoning: Reasoning,
    /// The fewest `~` cells that a way has and the other answer does not make safe.
    own_cells: usize,
    /// The cells beside the ground that are not sure either way.
    pub(super) unsure_steps: usize,
    pub(super) is_beside_ground: bool,
    pub(super) is_obvious: bool,
}

pub(super) fn grade(picture: &Picture) -> Grade {
    let mut judge = Judge::of(picture);
    let opening = judge.settled(Situation::opening(picture));
    let solution = judge.solve(opening, 2);
    let (spells, casts) = solution.map_or((None, 0), |it| (Some(it.spells), it.casts.len()));
    let is_fair = spells.is_some_and(|fewest| fewest <= picture.spells.into());
    let impasse = Impasse::of(opening.ground, opening.facts.fokimons, picture.area());
    let level = (spells == Some(picture.spells.into())).then(|| level(picture)).flatten();
    Grade { level, impasse: (!is_fair).then_some(impasse), work: Work::Lock { spells, casts } }
}

/// The level at which the book has locks like `picture`, which needs all its spells.
fn level(picture: &Picture) -> Option<Level> {
    // Ties between ways fall otherwise once it is turned.
    let is_square = picture.corner.row() == picture.corner.column();
    let picture = if is_square { picture.standard() } else { *picture };
    let mut judge = Judge::of(&picture);
    let opening = judge.settled(Situation::opening(&picture));
    let study = Study::of(&mut judge, opening, picture.spells.into()).ok()?;
    let is_large = picture.area().len() > 25;
    Some(match study.idea.filter(|_| study.reasoning != Reasoning::Exhaustion)? {
        Idea::Doors => Level::Easy,
        Idea::Roads | Idea::Feint if is_large => Level::Hard,
        Idea::Roads | Idea::Feint | Idea::Setup => Level::Medium,
        Idea::Switch if is_large && study.near_misses >= 10 => Level::Expert,
        Idea::Switch => Level::Hard,
        Idea::Order => Level::Expert,
    })
}

impl Idea {
    pub(super) fn spells(self) -> u8 {
        if matches!(self, Self::Setup | Self::Order) { 2 } else { 1 }
    }
}

impl Study {
    /// That of a settled `opening` which fewer `spells` do not win. If so many do not either, it
    /// gives the number of near misses.
    pub(super) fn of(judge: &mut Judge, opening: Situation, spells: usize) -> Result<Self, usize> {
        let (mut casts, mut near_misses) = (Vec::new(), 0);
        for cast in judge.casts(opening) {
            let outcomes = outcomes(opening, cast);
            match outcomes.iter().filter(|&&next| judge.wins(next, spells - 1)).count() {
                all if all == outcomes.len() => casts.push(cast),
                some => near_misses += some,
            }
        }
        let &key = casts.first().ok_or(near_misses)?;
        let ends: Vec<_> = outcomes(opening, key).into_iter().map(|it| judge.settled(it)).collect();
        let (start, tokimon) = (opening.ground, CellSet::of(judge.picture.tokimon));
        let own_cells = |own: &Situation, other: &Situation| {
            let way: CellSet = own.way(start, tokimon).into_iter().flatten().collect();
            ((way & own.facts.safe) - other.facts.safe).len()
        };
        let (mut fewest, mut next_casts) = (0, Vec::new());
        if let [fokimon, safe] = &ends[..] {
            fewest = own_cells(fokimon, safe).min(own_cells(safe, fokimon));
            next_casts.extend(ends.iter().flat_map(|&it| judge.solve(it, 1)).map(|it| it.casts));
        }
        let is_reveal = |cast: &Cast| cast.spell == SpellKind::Reveal;
        let is_on_no_way = || {
            let ground = ends[1].ground.without(key.at);
            Situation { ground, ..ends[1] }.way(start, tokimon).map(|way| way.len())
                == ends[1].way(start, tokimon).map(|way| way.len())
        };
        let idea = match (&next_casts[..], spells) {
            ([], 1) => (key.at != judge.picture.tokimon).then_some(Idea::Feint),
            ([_, _], 1) if fewest < 2 => (!is_on_no_way()).then_some(Idea::Doors),
            ([_, _], 1) => Some(if is_on_no_way() { Idea::Switch } else { Idea::Roads }),
            (both @ [_, _], _)
                if both.iter().any(|it| it.iter().all(is_reveal) && !it.is_empty()) =>
            {
                Some(Idea::Order)
            }
            ([one, other], _) => {
                let differ = one.iter().all(|cast| is_reveal(cast) || !other.contains(cast));
                (differ && !one.is_empty() && !other.is_empty()).then_some(Idea::Setup)
            }
            _ => None,
        };
        Ok(Self {
            near_misses,
            sure: opening.facts.cells().len(),
            idea,
            reasoning: reasoning(judge, Situation::opening(&judge.picture), key, spells),
            own_cells: fewest,
            unsure_steps: ((start.grown() & judge.picture.area()) - start - opening.facts.cells())
                .len(),
            is_beside_ground: opening.ground.grown().contains(key.at),
            is_obvious: casts.iter().any(|cast| obvious_cells(judge, opening).contains(cast.at)),
            casts,
        })
    }

    /// How far it is from the conditions that every lock of this `level` meets.
    pub(super) fn shortfall(&self, level: Level) -> usize {
        let (most_casts, near_misses) = if level == Level::Easy { (2, 2) } else { (1, 3) };
        2 * self.casts.len().saturating_sub(most_casts)
            + usize::saturating_sub(near_misses, self.near_misses)
            + self.sure.saturating_sub(6)
    }

    pub(super) fn distance_from(&self, idea: Idea) -> usize {
        let lacking = 2_usize.saturating_sub(self.own_cells);
        let has_two_ways = matches!(idea, Idea::Roads | Idea::Switch);
        usize::from(self.idea != Some(idea)) + if has_two_ways { lacking } else { 0 }
    }
}

/// The undecided cells that touch the most counts: of all, and of those on a shortest line to the Tokimon.
fn obvious_cells(judge: &Judge, opening: Situation) -> CellSet {
    let (picture, numbered) = (&judge.picture, judge.picture.numbered());
    let cells = (picture.area() - numbered - opening.facts.cells()).iter();
    let length = |cell: Cell| {
        opening.ground.iter().map(|at| at.steps_to(cell) + cell.steps_to(picture.tokimon)).min()
    };
    let best_by = |rank: &dyn Fn(Cell) -> Option<usize>| -> CellSet {
        let merit = |cell: Cell| (Reverse(rank(cell)), (cell.ring() & numbered).len());
        let best = cells.clone().map(merit).max();
        cells.clone().filter(|&cell| Some(merit(cell)) == best).collect()
    };
    best_by(&|_| None) | best_by(&length)
}

/// What it takes to prove all that is walked on or aimed at, from `cast` to the Tokimon.
fn reasoning(judge: &mut Judge, given: Situation, cast: Cast, spells: usize) -> Reasoning {
    let settled = judge.settled(given);
    let branch = |next: Situation| {
        // The outcomes of a reveal differ from `settled` in just its answer.
        let answer = next.facts.about(next.facts.cells() - settled.facts.cells());
        let (given, end) =
            (Situation { facts: given.facts.and(answer), ..next }, judge.settled(next));
        let casts = judge.solve(end, spells - 1).map(|it| it.casts).unwrap_or_default();
        let later = casts.into_iter().map(|cast| reasoning(judge, given, cast, spells - 1)).min();
        later.unwrap_or_else(|| to_prove(judge, given.facts, end.facts.about(end.ground)))
    };
    outcomes(settled, cast).into_iter().map(branch).max().unwrap_or(Reasoning::OneCount)
}

/// The simplest reasoning that leads from the counts and the `given` facts to the `wanted` ones.
fn to_prove(judge: &Judge, given: Facts, wanted: Facts) -> Reasoning {
    let picture = &judge.picture;
    let (numbered, hidden) = (picture.numbered(), picture.area() - picture.numbered());
    let prover = |depth| {
        let mut prover =
            Prover::knowing(depth, (CellSet::ALL - hidden) | given.safe, given.fokimons);
        prover.read(numbered.iter().map(|cell| (cell, picture.count(cell).unwrap_or(0).into())));
        prover
    };
    let is_enough =
        |prover: &Prover| (wanted.cells() - prover.safe() - prover.fokimons()).is_empty();
    let by_supposing = |prover: &Prover| {
        let mut claims = prover.edge().iter().flat_map(|cell| [(cell, true), (cell, false)]);
        let (cell, is_fokimon) = claims.find(|&(cell, it)| prover.supposing(cell, it).is_none())?;
        prover.supposing(cell, !is_fokimon)
    };
    let mut rounds = std::iter::successors(Some(prover(Depth::TwoCounts)), by_supposing);
    match rounds.position(|prover| is_enough(&prover)) {
        Some(0) if is_enough(&prover(Depth::OneCount)) => Reasoning::OneCount,
        Some(0) => Reasoning::TwoCounts,
        Some(_) => Reasoning::Supposing,
        None => Reasoning::Exhaustion,
    }
}
