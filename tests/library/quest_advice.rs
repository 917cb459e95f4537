//! Proved casts, hints and reviews of quests.

use std::collections::BTreeSet;

use super::oracle::{Proved, dangers, follow_on};
use super::support::{Table, board, cell};
use crate::advice::toki::{Hint, QuestStatus, Review, Ways, hint};
use crate::model::toki::{Action, Cast, Cell, CellSet, Game, Rules, Setup, SpellKind, View};
use crate::model::{Level, Random, Seed, Status};
use crate::session::{self, Content};

fn quest(level: Level, seed: Seed) -> Game {
    Game::new(&Setup::for_level(Rules::Quest, level).unwrap(), seed)
}

fn pick<T>(items: impl Iterator<Item = T>, random: &mut Random) -> Option<T> {
    let mut items: Vec<_> = items.collect();
    (!items.is_empty()).then(|| items.swap_remove(random.below(items.len())))
}

/// Takes the steps that the rule of proof allows, in any order, as far as a lock or the end.
fn walk(game: &mut Game, random: &mut Random) {
    while game.status() == Status::Playing {
        let view = game.view();
        let steps = (view.reach() - view.visited) & view.knowledge().prover.safe();
        let Some(step) = pick(steps.iter(), random) else { return };
        game.apply(&Action::Goto(step), drop).unwrap();
    }
}

fn proved_casts(view: &View) -> Vec<(Cast, CellSet)> {
    view.knowledge().proved_casts().collect()
}

#[test]
fn any_proved_cast_at_each_lock_wins_every_board_of_the_book() {
    let mut random = Random::for_bot(1);
    for (level, number) in
        Level::ALL.into_iter().flat_map(|level| (0..1200).map(move |number| (level, number)))
    {
        let seed = number + 1200 * random.below(8) as Seed;
        let mut game = quest(level, seed);
        walk(&mut game, &mut random);
        while game.status() == Status::Playing {
            let (cast, tokimons) = pick(proved_casts(&game.view()).into_iter(), &mut random)
                .unwrap_or_else(|| panic!("{level} {seed} has a lock with no proved cast"));
            game.apply(&cast.into(), drop).unwrap();
            walk(&mut game, &mut random);
            assert!((tokimons - game.view().visited).is_empty(), "{level} {seed}: {cast}");
        }
        assert_eq!(game.status(), Status::Won, "{level} {seed}");
    }
}

/// A crowded board in the top left corner, walked as far as its first lock.
fn small_board(random: &mut Random) -> Option<Game> {
    let mut cells: Vec<_> =
        Cell::all().filter(|cell| cell.row() < 4 && cell.column() < 5).collect();
    random.shuffle_front(&mut cells, 9);
    let mut game = Game::new(&Setup::by_hand(Rules::Quest, &cells[1..3], &cells[3..9]).unwrap(), 0);
    game.apply(&Action::Start(cells[0]), drop).unwrap();
    walk(&mut game, random);
    (game.status() == Status::Playing).then_some(game)
}

/// Whether `cast` leads to `tokimon` over cells that are safe in every placement which fits
/// the counts, and its own answer. It uses no rule of proof.
fn reaches_in_every_placement(view: &View, Cast { spell, at }: Cast, tokimon: Cell) -> bool {
    let counts: Vec<_> = view.counts().map(|(cell, _)| cell).collect();
    let dangers_given = |given: Proved| dangers(view, &counts, false, &given);
    let leads_there = |from: CellSet, given: Proved| {
        let safe = dangers_given(given).into_iter().filter(|&(_, danger)| danger == 0.0);
        from.spread_over(safe.map(|(cell, _)| cell).collect::<CellSet>() | view.revealed)
            .contains(tokimon)
    };
    let danger = dangers_given(Proved::new()).get(&at).copied().unwrap_or(0.0);
    match spell {
        SpellKind::Jump => danger == 0.0 && leads_there(CellSet::of(at), Proved::new()),
        SpellKind::Kill => danger == 1.0 && leads_there(CellSet::of(at), Proved::new()),
        SpellKind::Reveal => [false, true]
            .into_iter()
            .filter(|&is_fokimon| danger != f64::from(!is_fokimon))
            .all(|is_fokimon| leads_there(view.visited, [(at, is_fokimon)].into())),
    }
}

#[test]
fn a_proved_cast_reaches_its_tokimon_on_every_placement_that_fits_the_counts() {
    let (mut random, mut spells) = (Random::for_bot(2), Vec::new());
    let games: Vec<_> = (0..1500).filter_map(|_| small_board(&mut random)).collect();
    for view in games.iter().map(Game::view) {
        for (cast, tokimons) in proved_casts(&view) {
            assert!(view.targets(cast.spell).any(|at| at == cast.at));
            assert!(
                tokimons.iter().all(|at| reaches_in_every_placement(&view, cast, at)),
                "{cast} in {view:?}"
            );
            spells.push(cast.spell);
        }
    }
    for spell in SpellKind::ALL {
        assert!(spells.iter().filter(|&&own| own == spell).count() > 50, "few of {spell}");
    }
}

/// Checks each step of a cast's proof, and that each way is one: by sides, over what is proved safe.
#[track_caller]
fn check_cast(view: &View, hint: &Hint) {
    let catch = hint.catch().unwrap();
    let (at, proved) = (
        catch.cast.at,
        follow_on(
            view,
            view.answers().filter(|&(cell, _)| !view.visited.contains(cell)).collect(),
            &hint.steps,
        ),
    );
    let check_way = |way: &[Cell], proved: &Proved| {
        assert!(way.windows(2).all(|pair| pair[0].steps_to(pair[1]) == 1));
        assert!(
            way.iter()
                .all(|cell| proved.get(cell) == Some(&false) || view.revealed.contains(*cell))
        );
        assert!(way.last() == Some(&catch.tokimon) && view.revealed.contains(catch.tokimon));
    };
    match &catch.ways {
        Ways::One(way) => {
            let is_kill = catch.cast.spell == SpellKind::Kill;
            assert_eq!(
                (way[0], proved.get(&at) == Some(&true), way.len() > usize::from(is_kill)),
                (at, is_kill, true)
            );
            check_way(&way[usize::from(is_kill)..], &proved);
        }
        Ways::Either(cases) => {
            for (case, is_fokimon) in cases.iter().zip([false, true]) {
                assert_eq!(case.is_fokimon, is_fokimon);
                let supposed = proved.clone().into_iter().chain([(at, is_fokimon)]).collect();
                check_way(&case.way, &follow_on(view, supposed, &case.steps));
                assert!(view.reach().contains(case.way[0]));
            }
        }
    }
}

#[test]
fn following_hints_wins_and_each_proof_holds() {
    let mut spells = BTreeSet::new();
    for (level, seed) in Level::ALL.into_iter().cycle().zip((0..).step_by(997).take(240)) {
        let mut game = quest(level, seed);
        while game.status() == Status::Playing {
            let (view, hint) = (game.view(), hint(&game.view()).unwrap());
            assert_eq!(hint.risk, Some(0.0));
            if let Some(catch) = hint.catch() {
                check_cast(&view, &hint);
                spells.insert(catch.cast.spell);
            }
            assert_ne!(QuestStatus::of(&view), QuestStatus::Stranded, "{level} {seed}");
            game.apply(&hint.action, drop).unwrap();
        }
        assert_eq!(game.status(), Status::Won, "{level} {seed}");
    }
    assert_eq!(Vec::from_iter(spells), SpellKind::ALL);
}

#[test]
fn a_hint_never_reads_a_hidden_cell() {
    let (mut random, mut compared) = (Random::for_bot(3), 0);
    for seed in 0..200 {
        let mut cheat =
            Game::new(&Setup::for_level(Rules::Quest, Level::Hard).unwrap().with_cheat(true), seed);
        let (board, start) = (*cheat.board().unwrap(), cheat.position().unwrap());
        walk(&mut cheat, &mut random);
        // The Fokimons that touch no count are laid elsewhere.
        let counted: CellSet = cheat.view().counts().map(|(cell, _)| cell).collect();
        let (mut fokimons, hidden): (Vec<_>, Vec<_>) =
            board.fokimons().partition(|&cell| counted.surrounded().contains(cell));
        let mut elsewhere: Vec<_> = (CellSet::ALL - counted.surrounded()).iter().collect();
        random.shuffle_front(&mut elsewhere, hidden.len());
        fokimons.extend(&elsewhere[..hidden.len()]);
        let mut twin = Game::new(
            &Setup::by_hand(Rules::Quest, &Vec::from_iter(board.tokimons()), &fokimons).unwrap(),
            0,
        );
        twin.apply(&Action::Start(start), drop).unwrap();
        walk(&mut twin, &mut random);
        for game in [&mut cheat, &mut twin] {
            let _ = game.apply(&Action::Goto(start), drop);
        }
        assert_eq!(hint(&twin.view()), hint(&cheat.view()), "{seed}");
        compared += usize::from(elsewhere[..hidden.len()] != hidden);
    }
    assert!(compared > 150);
}

#[test]
fn a_step_is_hinted_unless_a_cast_has_the_simpler_proof() {
    let hinted = |tokimons, fokimons, moves| {
        hint(&board(Rules::Quest, tokimons, fokimons, moves).view()).unwrap().action.to_string()
    };
    // Two counts prove A3 and B3 safe.
    assert_eq!(hinted("J10", "B1,J9", "start A1;move d"), "goto A3");
    assert_eq!(hinted("C1,J10", "B1,J9", "start A1;move d"), "spell jump C1");
    assert_eq!(hinted("C1,J10", "A2,B1,B2,J9", ""), "start C1");
}

#[test]
fn with_no_catch_to_prove_the_riskless_cast_nearest_a_tokimon_is_hinted() {
    let hint = hint(&board(Rules::Quest, "A10", "A2,B1,B2,J9", "start A1").view()).unwrap();
    assert_eq!((hint.action.to_string().as_str(), hint.risk), ("spell kill A2", Some(0.0)));
}

#[test]
fn a_flag_bars_a_hinted_jump_but_no_other_cast() {
    let mut table = Table::after("new quest seed=0;flag D3 D2 D4");
    let command = |table: &mut Table| match table.send("hint").unwrap().content() {
        Content::Hint(hint) => hint.order().to_string(),
        other => panic!("{other:?}"),
    };
    assert_eq!(command(&mut table), "toki unflag D3");
    table.run("unflag D3");
    assert_eq!(command(&mut table), "toki spell jump D3");
}

#[test]
fn a_player_is_stranded_only_when_no_argument_finds_a_safe_cell() {
    let status =
        |fokimons, moves| QuestStatus::of(&board(Rules::Quest, "J10", fokimons, moves).view());
    assert_eq!(status("B1,J9", "start A1"), QuestStatus::Locked { has_safe_corner: false });
    assert_eq!(status("B1,J9", "start A1;move d"), QuestStatus::Walking);
    assert_eq!(status("B1,J9", "start A1;reveal E5"), QuestStatus::Stranded);
    assert_eq!(
        QuestStatus::of(&board(Rules::Sense, "J10", "B1,J9", "start A1").view()),
        QuestStatus::Walking
    );
}

fn review(lines: &str) -> Review {
    match Table::after(lines).send("toki review").unwrap().content() {
        Content::Review(review) if let session::Review::Toki(review) = &**review => review.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_review_lists_each_cast_that_was_not_proved_and_caught_nothing() {
    const WALLED: &str = "new quest toki=C1,J10 foki=A2,B1,B2,I9;start A1";
    let wasted = |moves: &str| {
        let casts = review(&format!("{WALLED};{moves}")).casts.unwrap();
        let named = casts
            .wasted
            .iter()
            .map(|waste| (waste.cast.to_string(), waste.better.map(|cast| cast.to_string())));
        (named.collect::<Vec<_>>(), casts.passed_over.is_some())
    };
    assert_eq!(
        wasted("reveal E5;resign"),
        (vec![("reveal E5".into(), Some("jump C1".into()))], true)
    );
    assert_eq!(wasted("resign"), (vec![], true));
    assert_eq!(wasted("reveal E5;undo;kill B1;resign"), (vec![], false));
    // The jump was not proved, but a catch followed it.
    assert_eq!(
        review("new quest toki=A4,J10 foki=B1,B5,I9;start A1;jump A3;resign").casts.unwrap().wasted,
        []
    );
    let lost = review(&format!("{WALLED};jump C1;kill D1")).casts.unwrap();
    assert_eq!(
        (lost.wasted[0].cast, lost.blind_kills[0].chance),
        (SpellKind::Kill.at(cell("D1")), 0.0)
    );
    // A step was safe too, but the proof that is shown is of the cast that is named.
    let missed = review("new quest seed=0;kill A8");
    assert_eq!((missed.missed, missed.casts.unwrap().passed_over.is_some()), (None, true));
    assert_eq!(review("new sense;start E5;resign").casts, None);
}
