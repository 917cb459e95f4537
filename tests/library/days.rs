//! Days, and the puzzles that they choose.

use std::collections::BTreeSet;

use crate::model::toki::{Cell, Game, Rules, Setup};
use crate::model::{Day, DayError, Level, PuzzleKind};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

#[test]
fn a_day_is_written_in_one_way_only() {
    for text in ["2027-01-31", "2028-02-29", "0000-01-01", "9999-12-31"] {
        assert_eq!(day(text).to_string(), text);
    }
    for text in [
        "",
        "2027-1-31",
        "20270131",
        "31-01-2027",
        "2027-01-+1",
        "2027-01-31T00",
        "2027-01-31-",
        "2027/01/31",
        "２０２７-01-31",
    ] {
        assert_eq!(text.parse::<Day>(), Err(DayError::Malformed), "{text}");
    }
}

#[test]
fn a_day_must_be_in_the_calendar() {
    assert_eq!("2027-02-29".parse::<Day>(), Err(DayError::NoSuchDay(28)));
    assert_eq!("2027-04-00".parse::<Day>(), Err(DayError::NoSuchDay(30)));
    assert_eq!("2027-13-01".parse::<Day>(), Err(DayError::NoSuchMonth));
    assert_eq!([Day::new(10_000, 1, 1), Day::new(u16::MAX, 1, 1), Day::new(1, 255, 1)], [None; 3]);
}

#[test]
fn the_level_rises_from_monday_to_sunday() {
    use Level::{Easy, Expert, Hard, Medium};
    let week: Vec<_> = (25..=31).map(|date| Day::new(2027, 1, date).unwrap().level()).collect();
    assert_eq!(week, [Easy, Easy, Medium, Medium, Hard, Hard, Expert]);
}

#[test]
fn a_puzzle_belongs_to_a_day_only_by_both_seed_and_level() {
    assert_eq!(PuzzleKind::Toki.daily_seed(day("2027-01-31")), 20_270_131);
    assert_eq!(PuzzleKind::Toki.day_of(Level::Expert, 20_270_131), Some(day("2027-01-31")));
    assert_eq!(PuzzleKind::Toki.day_of(Level::Hard, 20_270_131), None);
    for seed in [0, 7, 20_270_230, u32::MAX] {
        assert_eq!(Level::ALL.map(|level| PuzzleKind::Toki.day_of(level, seed)), [None; 4]);
    }
}

#[test]
fn the_day_before_crosses_months_and_stops_at_the_first() {
    assert_eq!(day("2028-03-01").previous(), Some(day("2028-02-29")));
    assert_eq!(day("0000-01-01").previous(), None);
    assert!(day("2026-12-31") < day("2027-01-01"));
}

/// The days from 2026-12-30 on, for so many years.
fn days_ahead(years: u16) -> impl Iterator<Item = Day> {
    let month = |year, month| (1..=31).filter_map(move |day| Day::new(year, month, day));
    let days =
        (2026..=2027 + years).flat_map(move |year| (1..=12).flat_map(move |it| month(year, it)));
    days.filter(|&it| it >= day("2026-12-30"))
}

#[test]
fn no_daily_quest_comes_again_in_ten_years_turned_or_mirrored() {
    let mut boards = BTreeSet::new();
    for date in days_ahead(10) {
        let setup = Setup::for_level(Rules::Quest, date.level()).unwrap().with_cheat(true);
        let game = Game::new(&setup, PuzzleKind::Quest.daily_seed(date));
        let fokimons: Vec<_> = game.board().unwrap().fokimons().collect();
        let numbered = (0..).zip(Cell::all()).filter(|(_, cell)| fokimons.contains(cell));
        let mut cells: Vec<(u8, u8)> =
            numbered.map(|(place, _)| (place / 10, place % 10)).collect();
        // Mirrors about the diagonal and the middle, by turns, give all eight orientations.
        let turned = |way: usize| {
            for (row, column) in &mut cells {
                (*row, *column) =
                    if way.is_multiple_of(2) { (*column, *row) } else { (9 - *row, *column) };
            }
            BTreeSet::from_iter(cells.clone())
        };
        assert!(boards.insert((0..8).map(turned).min()), "{date}");
    }
    assert!(boards.len() > 4000);
}

#[test]
fn a_quests_seed_tells_its_date_in_the_new_form_and_in_the_old() {
    let seed = |text| PuzzleKind::Quest.daily_seed(day(text));
    assert_eq!(
        ["2027-02-28", "2027-03-01", "2027-03-02"].map(seed),
        [20270228, 960000000, 960000001]
    );
    for date in days_ahead(30).chain([day("9999-12-31"), day("0000-01-01")]) {
        for kind in [PuzzleKind::Quest, PuzzleKind::Toki] {
            assert_eq!(PuzzleKind::Quest.day_of(date.level(), kind.daily_seed(date)), Some(date));
        }
    }
    assert_eq!(PuzzleKind::Toki.day_of(Level::Easy, 960_000_000), None);
    // A board that an earlier date took, the second Sunday of a week, and a week past the calendar.
    for (level, seed) in
        [(Level::Easy, 960_000_430), (Level::Expert, 960_000_001), (Level::Easy, u32::MAX)]
    {
        assert_eq!(PuzzleKind::Quest.day_of(level, seed), None, "{seed}");
    }
}
