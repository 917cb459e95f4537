//! Placements by plain enumeration, to check hints against.

use std::collections::{BTreeMap, BTreeSet};

use crate::advice::toki::{Hint, Step, hint};
use crate::model::toki::{Action, Cell, Game, Spell, View};

/// For each cell that is proved, whether it is a Fokimon.
pub(crate) type Proved = BTreeMap<Cell, bool>;

/// The danger of each `~` cell, by the counts at `from`, by what is `proved` and
/// perhaps by the total. Without the total only 0 and 1 mean anything.
pub(crate) fn dangers(
    view: &View,
    from: &[Cell],
    total: bool,
    proved: &Proved,
) -> BTreeMap<Cell, f64> {
    let unknown: BTreeSet<_> = view.unknown().collect();
    let round = |cell: Cell| cell.neighbours().filter(|cell| unknown.contains(cell)).collect();
    let clues = view.counts().filter(|(cell, _)| from.contains(cell));
    let counts: Vec<(Vec<_>, _)> = clues.map(|(cell, count)| (round(cell), count)).collect();
    assert_eq!(counts.len(), from.len(), "a cell of {from:?} has no count");
    let edge: BTreeSet<_> = counts
        .iter()
        .flat_map(|(cells, _)| cells)
        .filter(|cell| !proved.contains_key(cell))
        .copied()
        .collect();
    let rest = unknown.len() - edge.len() - proved.len();

    let (mut all, mut taken, mut spared) = (0.0, BTreeMap::new(), BTreeSet::new());
    fill(&Vec::from_iter(edge), &counts, &mut proved.clone(), &mut |placed| {
        let left = view.living_fokimons().checked_sub(placed.values().filter(|&&is| is).count());
        let (ways, share) = match left {
            _ if !total => (1.0, 0.5),
            Some(left) if left <= rest => (binomial(rest, left), left as f64 / rest as f64),
            _ => return,
        };
        all += ways;
        for &cell in &unknown {
            let share = placed.get(&cell).map_or(share, |&is| f64::from(is));
            *taken.entry(cell).or_insert(0.0) += ways * share;
            if share < 1.0 {
                spared.insert(cell);
            }
        }
    });
    assert!(all > 0.0, "no placement is left");
    taken
        .into_iter()
        .map(|(cell, ways)| (cell, if spared.contains(&cell) { ways / all } else { 1.0 }))
        .collect()
}

fn fill(
    cells: &[Cell],
    counts: &[(Vec<Cell>, usize)],
    placed: &mut Proved,
    found: &mut impl FnMut(&Proved),
) {
    let can_be_met = |(round, count): &(Vec<Cell>, usize)| {
        let with = |is| round.iter().filter(|cell| placed.get(cell) == Some(&is)).count();
        (with(true)..=round.len() - with(false)).contains(count)
    };
    if !counts.iter().all(can_be_met) {
        return;
    }
    let Some((&cell, later)) = cells.split_first() else { return found(placed) };
    for is_fokimon in [false, true] {
        placed.insert(cell, is_fokimon);
        fill(later, counts, placed, found);
    }
    placed.remove(&cell);
}

fn binomial(cells: usize, chosen: usize) -> f64 {
    (0..chosen).map(|taken| (cells - taken) as f64 / (taken + 1) as f64).product()
}

/// Checks that each step says something new that follows from just what it cites
/// and the steps before it. Gives all that they prove.
#[track_caller]
pub(crate) fn follow(view: &View, steps: &[Step]) -> Proved {
    follow_on(view, Proved::new(), steps)
}

/// The same, from what is `proved` already.
#[track_caller]
pub(crate) fn follow_on(view: &View, mut proved: Proved, steps: &[Step]) -> Proved {
    for step in steps {
        let dangers = dangers(view, &Vec::from_iter(step.from.iter()), step.total(), &proved);
        let claims: Vec<_> = step
            .proves
            .safe
            .iter()
            .map(|cell| (cell, false))
            .chain(step.proves.fokimons.iter().map(|cell| (cell, true)))
            .collect();
        assert!(!claims.is_empty(), "{step:?} proves nothing");
        for (cell, is_fokimon) in claims {
            assert_eq!(dangers[&cell], f64::from(is_fokimon), "{cell} in {step:?}");
            assert_eq!(proved.insert(cell, is_fokimon), None, "{cell} is proved twice");
        }
    }
    proved
}

pub(crate) fn target(hint: &Hint) -> Cell {
    match &hint.action {
        &(Action::Goto(cell) | Action::Cast(Spell::Jump(cell))) => cell,
        Action::Unflag(cells) => cells[0],
        other => panic!("`{other}` names no cell"),
    }
}

/// The hint for `game`, whose proof must hold and end on its cell.
#[track_caller]
pub(crate) fn proved_hint(game: &Game) -> Hint {
    let hint = hint(&game.view()).unwrap();
    follow(&game.view(), &hint.steps);
    assert!(
        hint.steps.last().unwrap().proves.safe.iter().any(|cell| cell == target(&hint)),
        "{hint:?}"
    );
    assert_eq!((hint.risk, hint.danger), (Some(0.0), Some(0.0)));
    hint
}
