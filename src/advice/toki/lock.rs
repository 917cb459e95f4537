//! Advice in a lock. The judge knows what wins, and the reasoner puts that into steps.

use super::proof::{Case, Catch, Reasoner, Step, Ways, plainly_proved};
use super::{Adviser, Hint, Reason, quest, sense};
use crate::model::toki::lock::{Judge, Situation, outcomes};
use crate::model::toki::{Action, Cast, Cell, CellSet, Facts, SpellKind, View};

pub(super) const ADVISER: Adviser = Adviser {
    advise,
    is_trapped: |view| Analysis::of(view).is_none(),
    // A cast that leaves no sure win has lost already.
    is_miscast: |_, _| false,
    ..sense::ADVISER
};

/// A lock that can be won, as it stands.
struct Analysis<'a> {
    view: &'a View,
    judge: Judge,
    tokimon: Cell,
    settled: Situation,
    /// Those that win with the fewest spells. There are none if steps are enough.
    casts: Vec<Cast>,
}

fn advise(view: &View) -> Option<Hint> {
    let mut analysis = Analysis::of(view)?;
    let Some(hint) = analysis.simplest_cast() else {
        return analysis.step_towards(CellSet::of(analysis.tokimon));
    };
    match hint.catch()?.cast {
        cast if view.range(cast.spell).contains(cast.at) => Some(quest::unbarred(view, hint)),
        cast => analysis.step_towards(origins(cast)),
    }
}

/// The cast that wins from `view`, with its proof. Of several it is the player's `own`, if that is one.
pub(super) fn winning_cast(view: &View, own: Option<Cast>) -> Option<Hint> {
    let mut analysis = Analysis::of(view)?;
    match own.filter(|own| analysis.casts.contains(own)) {
        Some(own) => analysis.explain(own),
        None => analysis.simplest_cast(),
    }
}

/// The cells from which a jump or a kill can be cast.
fn origins(Cast { spell, at }: Cast) -> CellSet {
    if spell == SpellKind::Jump { CellSet::of(at).two_away() } else { CellSet::of(at).grown() }
}

impl<'a> Analysis<'a> {
    fn of(view: &'a View) -> Option<Self> {
        let (picture, situation) = view.lock()?;
        let mut judge = Judge::of(&picture);
        let (settled, casts) =
            (judge.settled(situation), judge.solve(situation, view.spells)?.casts);
        Some(Self { view, judge, tokimon: picture.tokimon, settled, casts })
    }

    fn step_towards(&self, ends: CellSet) -> Option<Hint> {
        let &next = self.settled.way(self.view.visited, ends)?.get(1)?;
        let steps = self.proof(Facts::default(), self.settled.facts.about(CellSet::of(next)));
        let reason = if next == self.tokimon { Reason::Revealed } else { Reason::Proved };
        let hint = Hint { steps, ..Hint::safe(Action::Goto(next), reason(next)) };
        Some(sense::past_any_flag(self.view, next, hint.with_danger(0.0)))
    }

    fn simplest_cast(&mut self) -> Option<Hint> {
        self.casts
            .clone()
            .into_iter()
            .filter_map(|cast| self.explain(cast))
            .min_by_key(Hint::weight)
    }

    fn explain(&mut self, cast: Cast) -> Option<Hint> {
        let (needed, ways) = if cast.spell == SpellKind::Reveal {
            // What is hard to prove before the reveal may be easy once it is answered.
            let common = plainly_proved(self.view);
            let cases = [self.case(common, cast.at, true)?, self.case(common, cast.at, false)?];
            ((cases[0].needs() | cases[1].needs()) & common.cells(), Ways::Either(cases))
        } else {
            let mut way = self.way_by(self.settled, cast)?;
            let needed = way.iter().copied().collect();
            (needed, Ways::One(way.split_off(way.iter().position(|&cell| cell == cast.at)?)))
        };
        let steps = self.proof(Facts::default(), self.settled.facts.about(needed));
        Some(Hint::catching(steps, Catch { cast, tokimon: self.tokimon, ways }))
    }

    /// What follows from the `common` facts and one answer to a reveal `at` this cell.
    fn case(&mut self, common: Facts, at: Cell, is_fokimon: bool) -> Option<Case> {
        let settled = self.judge.settled(self.settled.told(at, is_fokimon));
        let then = self.judge.solve(settled, self.view.spells - 1)?.casts.first().copied();
        let way = match then {
            None => settled.way(self.view.visited, CellSet::of(self.tokimon))?.split_off(1),
            Some(Cast { spell: SpellKind::Reveal, .. }) => Vec::new(),
            Some(cast) => self.way_by(settled, cast)?,
        };
        let given = common.and(Facts::of(at, is_fokimon));
        let steps = self.proof(given, settled.facts.about(way.iter().copied().collect()));
        Some(Case { is_fokimon, steps, way, then })
    }

    /// The cells from beside the ground to where a jump or a kill is cast, then its target, and
    /// then those that lead to the Tokimon, unless that takes another spell.
    fn way_by(&mut self, settled: Situation, cast: Cast) -> Option<Vec<Cell>> {
        let approach = settled.way(self.view.visited, origins(cast))?;
        let after = self.judge.walked(*outcomes(settled, cast).first()?);
        let onward = after.way(CellSet::of(cast.at), CellSet::of(self.tokimon));
        Some([&approach[1..], &onward.unwrap_or(vec![cast.at])].concat())
    }

    /// The steps from the counts and the `given` facts to the `wanted` ones, which are sure.
    fn proof(&self, given: Facts, wanted: Facts) -> Vec<Step> {
        let mut reasoner = Reasoner::given(self.view, given);
        let cells = wanted.cells() & self.view.hidden();
        cells.iter().for_each(|cell| _ = reasoner.prove_any(wanted.about(CellSet::of(cell))));
        reasoner.proof(cells)
    }
}
