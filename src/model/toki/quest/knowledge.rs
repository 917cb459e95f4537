//! What the rule of proof tells a player of a quest: the safe steps, and the casts that catch.

use crate::model::toki::{Cast, CellSet, Prover, SpellKind};

/// A player's ground, the Tokimons left, and all that the counts prove. It holds no hidden cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Knowledge {
    pub(crate) ground: CellSet,
    pub(crate) uncaught: CellSet,
    pub(crate) prover: Prover,
}

impl Knowledge {
    /// Whether no cell beside the ground is proved safe.
    pub(crate) fn is_lock(&self) -> bool {
        ((self.ground.grown() - self.ground) & self.prover.safe()).is_empty()
    }

    /// Whether a cell that is proved safe touches the ground, but only at a corner.
    pub(crate) fn has_safe_corner(&self) -> bool {
        !((self.ground.surrounded() - self.ground.grown()) & self.prover.safe()).is_empty()
    }

    /// In order, each cast that cannot lose the game and could be of use.
    pub(crate) fn riskless_casts(&self) -> impl Iterator<Item = Cast> {
        let targets = |spell| match spell {
            SpellKind::Jump => (self.ground.two_away() - self.ground.grown()) & self.prover.safe(),
            SpellKind::Kill => self.ground.grown() & self.prover.fokimons(),
            SpellKind::Reveal => self.prover.edge(),
        };
        let casts = move |spell| targets(spell).iter().map(move |at| spell.at(at));
        SpellKind::ALL.into_iter().flat_map(casts)
    }

    /// The riskless cast that is fewest steps from a Tokimon, which is what tempts a player.
    pub(crate) fn nearest_cast(&self) -> Option<Cast> {
        let distance = |cast: &Cast| self.uncaught.iter().map(|at| at.steps_to(cast.at)).min();
        self.riskless_casts().min_by_key(distance)
    }

    /// In order, each cast that is proved to reach a Tokimon, with all that it reaches.
    /// One that safe steps lead to already needs no cast, and does not count.
    pub(crate) fn proved_casts(&self) -> impl Iterator<Item = (Cast, CellSet)> {
        let locked_away = self.uncaught - self.ground.spread_over(self.prover.safe());
        let casts =
            self.riskless_casts().map(move |cast| (cast, self.reached_by(cast, locked_away)));
        casts.filter(|(_, tokimons)| !tokimons.is_empty())
    }

    /// Those of `tokimons` that the riskless `cast` is proved to reach.
    fn reached_by(&self, Cast { spell, at }: Cast, tokimons: CellSet) -> CellSet {
        match spell {
            SpellKind::Jump | SpellKind::Kill => {
                CellSet::of(at).spread_over(self.prover.safe() - self.ground) & tokimons
            }
            SpellKind::Reveal => [false, true].into_iter().fold(tokimons, |reached, is_fokimon| {
                let case = Some(self.prover).filter(|_| !reached.is_empty());
                match case.and_then(|prover| prover.supposing(at, is_fokimon)) {
                    Some(case) => reached & self.ground.spread_over(case.safe()),
                    None => reached,
                }
            }),
        }
    }
}
