use std::collections::HashSet;

use super::generator::Brief;
use super::study::{Idea, Reasoning, Study};
use super::*;
use crate::model::toki::quest::BOARDS_A_LEVEL;
use crate::model::{Day, Level, PuzzleKind, Random, Seed};

/// The fewest spells and their first casts, as tests/data/locks.tsv writes them.
fn verdict(picture: &Picture) -> String {
    match Judge::of(picture).solve(Situation::opening(picture), 2) {
        Some(solution) => written(solution.spells, &solution.casts),
        None => "-\t-".to_owned(),
    }
}

fn written(spells: usize, casts: &[Cast]) -> String {
    let casts: Vec<_> = casts.iter().map(Cast::to_string).collect();
    format!("{spells}\t{}", if casts.is_empty() { "-".to_owned() } else { casts.join(",") })
}

#[test]
fn the_judge_agrees_with_independent_programs() {
    let rows = include_str!("../../../../tests/data/locks.tsv").lines().skip(1);
    assert_eq!(rows.clone().count(), 64);
    for row in rows {
        let (map, expected) = row.split_once('\t').unwrap();
        let picture = Picture::read(map, 2).unwrap();
        assert_eq!((picture.to_string(), verdict(&picture)), (map.into(), expected.into()));
    }
}

/// The rules, read as plainly as they can be, over a list of every layout.
#[derive(Clone)]
struct Listing {
    picture: Picture,
    layouts: Vec<CellSet>,
    ground: CellSet,
}

impl Listing {
    fn of(picture: Picture) -> Self {
        let hidden: Vec<_> = (picture.area() - picture.numbered()).iter().collect();
        let layout = |bits: usize| -> CellSet {
            (0..hidden.len()).filter(|place| bits >> place & 1 == 1).map(|it| hidden[it]).collect()
        };
        let fits = |layout: &CellSet| {
            let count = |cell: Cell| (cell.ring() & *layout).len() as u8;
            picture.numbered().iter().all(|cell| picture.count(cell) == Some(count(cell)))
        };
        let layouts = (0..1 << hidden.len()).map(layout).filter(fits).collect();
        Self { picture, layouts, ground: CellSet::of(picture.start) }
    }

    fn safe(&self) -> CellSet {
        self.layouts.iter().fold(self.picture.area(), |safe, &layout| safe - layout)
    }

    /// Every cast that wins with so many spells, useful or not; none if steps are enough.
    fn winning_casts(&self, spells: usize) -> Option<Vec<Cast>> {
        let ground = self.ground.spread_over(self.safe());
        if ground.contains(self.picture.tokimon) {
            return Some(Vec::new());
        }
        let wins = |next: Self| next.winning_casts(spells - 1).is_some();
        let answer = |at: Cell, is_fokimon| {
            let layouts = self.layouts.iter().copied().filter(|it| it.contains(at) == is_fokimon);
            Self { layouts: layouts.collect(), ground, ..*self }
        };
        let is_winning = |&Cast { spell, at }: &Cast| {
            let onto = || wins(Self { ground: ground.with(at), ..self.clone() });
            match spell {
                SpellKind::Jump => (ground.two_away() & self.safe()).contains(at) && onto(),
                SpellKind::Kill => {
                    ground.grown().contains(at) && answer(at, false).layouts.is_empty() && onto()
                }
                SpellKind::Reveal => [answer(at, true), answer(at, false)]
                    .into_iter()
                    .all(|next| next.layouts.is_empty() || wins(next)),
            }
        };
        let cells = (self.picture.area() - ground).iter().filter(|_| spells > 0);
        let casts =
            SpellKind::ALL.into_iter().flat_map(|it| cells.clone().map(move |at| it.at(at)));
        Some(casts.filter(is_winning).collect::<Vec<_>>()).filter(|casts| !casts.is_empty())
    }
}

#[test]
fn the_judge_agrees_with_a_list_of_every_layout_on_random_pictures() {
    let (mut random, mut seen) = (Random::for_game(1), [0; 5]);
    for _ in 0..3_000 {
        let corner = Cell::new(2 + random.below(2), 2 + random.below(2)).unwrap();
        let mut cells: Vec<_> = CellSet::up_to(corner).iter().collect();
        let counts = 3 + random.below(3);
        random.shuffle_front(&mut cells, counts);
        let blank = Picture {
            corner,
            counts: Default::default(),
            start: cells[0],
            tokimon: cells[1],
            spells: 2,
        };
        let with_count = |picture: Picture, &cell| {
            picture.with(cell, Some([0, 1, 1, 1, 2, 2, 3][random.below(7)]))
        };
        let picture = cells[..counts].iter().fold(blank, with_count);
        let (listing, read) = (Listing::of(picture), Picture::read(&picture.to_string(), 2));
        assert_eq!(read.ok(), (!listing.layouts.is_empty()).then_some(picture), "{picture}");
        if listing.layouts.is_empty() {
            seen[4] += 1;
            continue;
        }
        let fewest = (0..=2).find_map(|spells| Some((spells, listing.winning_casts(spells)?)));
        seen[fewest.as_ref().map_or(3, |it| it.0)] += 1;
        let expected = fewest.map_or("-\t-".to_owned(), |(spells, casts)| written(spells, &casts));
        assert_eq!(verdict(&picture), expected, "{picture}");
    }
    assert!(seen.iter().all(|&count| count >= 10), "{seen:?}");
}

fn book(level: Level) -> impl Iterator<Item = (usize, Picture)> {
    (0..BOARDS_A_LEVEL).map(move |number| {
        (number * Level::ALL.len() + level as usize, Picture::of(level, number as Seed))
    })
}

/// The conditions of docs/locks.md, but for that on counts which could be dropped.
fn meets_the_conditions(picture: &Picture, level: Level) -> bool {
    let mut judge = Judge::of(picture);
    let (opening, spells) = (judge.settled(Situation::opening(picture)), picture.spells.into());
    let (most_casts, near_misses) = if level == Level::Easy { (2, 2) } else { (1, 3) };
    !judge.wins(opening, spells - 1)
        && opening.facts.cells().len() <= 6
        && picture.numbered().iter().all(|cell| picture.count(cell) != Some(0))
        && Study::of(&mut judge, opening, spells).is_ok_and(|study| {
            study.casts.len() <= most_casts
                && study.near_misses >= near_misses
                && study.reasoning <= Reasoning::Supposing
        })
}

#[test]
fn every_lock_of_the_book_meets_the_conditions_and_its_brief() {
    for level in Level::ALL {
        for (place, picture) in book(level) {
            assert!(meets_the_conditions(&picture, level), "{level} {picture}");
            for cell in picture.numbered().without(picture.start).without(picture.tokimon).iter() {
                assert!(
                    !meets_the_conditions(&picture.with(cell, None), level),
                    "{picture} {cell}"
                );
            }
            assert_eq!(Brief::at(place).shortfall(&picture.standard()), 0, "{level} {picture}");
        }
        let feints = book(level).filter(|&(place, _)| Brief::at(place).idea == Idea::Feint);
        assert!(feints.count() * 6 <= BOARDS_A_LEVEL);
    }
}

#[test]
fn the_generator_finds_the_first_lock_of_the_book() {
    assert_eq!(generator::record(0, 0), Picture::of(Level::Easy, 0).standard().record());
}

#[test]
fn no_two_locks_are_alike_however_they_are_turned() {
    let all = Level::ALL.into_iter().flat_map(book).map(|(_, it)| it.standard().to_string());
    assert_eq!(all.collect::<HashSet<_>>().len(), 4 * BOARDS_A_LEVEL);
    let turned = (0..8).map(|way| Picture::of(Level::Hard, 5 + way * BOARDS_A_LEVEL as Seed));
    let (turned, standard): (HashSet<_>, HashSet<_>) =
        turned.map(|it| (it.to_string(), it.standard().to_string())).unzip();
    assert_eq!((turned.len(), standard.len()), (8, 1));
}

#[test]
fn no_daily_repeats_for_ten_years_and_a_weeks_two_days_of_a_level_differ_in_idea() {
    let back = std::iter::successors(Day::new(2037, 12, 31), |day| day.previous());
    let days: Vec<_> = back.take_while(|&day| Some(day) >= Day::new(2026, 12, 1)).collect();
    let seed = |day| PuzzleKind::Lock.daily_seed(day);
    let picture = |&day: &Day| Picture::of(day.level(), seed(day)).standard().to_string();
    assert_eq!(days.iter().map(picture).collect::<HashSet<_>>().len(), days.len());
    let idea =
        |day: Day| Brief::at(seed(day) as usize % BOARDS_A_LEVEL * 4 + day.level() as usize).idea;
    for pair in days.windows(2).filter(|it| it[0].level() == it[1].level()) {
        assert!(pair[0].level() == Level::Easy || idea(pair[0]) != idea(pair[1]), "{pair:?}");
    }
    for day in days
        .into_iter()
        .chain([(0, 1, 1), (9999, 12, 31)].map(|(y, m, d)| Day::new(y, m, d).unwrap()))
    {
        for level in Level::ALL {
            let told = PuzzleKind::Lock.day_of(level, seed(day));
            assert_eq!(told == Some(day), level == day.level(), "{day} {level}");
        }
    }
}
