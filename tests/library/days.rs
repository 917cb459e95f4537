//! Days, and the puzzles that they choose.

use crate::model::{Day, DayError, Level};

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
    assert_eq!(day("2027-01-31").seed(), 20_270_131);
    assert_eq!(Day::of_puzzle(Level::Expert, 20_270_131), Some(day("2027-01-31")));
    assert_eq!(Day::of_puzzle(Level::Hard, 20_270_131), None);
    for seed in [0, 7, 20_270_230, u32::MAX] {
        assert_eq!(Level::ALL.map(|level| Day::of_puzzle(level, seed)), [None; 4]);
    }
}

#[test]
fn the_day_before_crosses_months_and_stops_at_the_first() {
    assert_eq!(day("2028-03-01").previous(), Some(day("2028-02-29")));
    assert_eq!(day("0000-01-01").previous(), None);
    assert!(day("2026-12-31") < day("2027-01-01"));
}
