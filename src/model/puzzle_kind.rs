//! The kinds of puzzle. Each has its own levels, its own daily and its own rules to learn.

use std::ops::RangeInclusive;

use jiff::Span;
use jiff::civil::{Date, date};
use serde::Serialize;
use strum::{Display, EnumString, VariantNames};

use super::toki::Rules;
use super::toki::quest::BOARDS_A_LEVEL;
use super::{Day, GameKind, Level, Seed};

/// A game as its players tell them apart. A quest is a game of Tokimon Finder too.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantNames, Serialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleKind {
    /// Tokimon Finder with its Tokimons hidden.
    Toki,
    /// ONU.
    Onu,
    /// Tokimon Finder with its spells as the puzzle.
    Quest,
    /// Tokimon Finder on a small grid, with one question to find.
    Lock,
}

/// All that the grammar, `daily`, the calendar and the first screen know of one kind.
pub(crate) struct Row {
    game: GameKind,
    /// The rules of its levels.
    rules: Option<Rules>,
    title: &'static str,
    /// Its name as a heading.
    pub(crate) full_title: &'static str,
    /// What a prompt says of it as it opens.
    pub(crate) goal: &'static str,
    /// The same for the page, which has less room.
    #[cfg_attr(not(feature = "web"), expect(dead_code))]
    pub(crate) pitch: &'static str,
    /// The ways to play it without a level: a name, and the option of `new`.
    #[cfg_attr(not(feature = "web"), expect(dead_code))]
    pub(crate) classics: &'static [(&'static str, &'static str)],
    /// The seed of a day's puzzle.
    seed: fn(Day) -> Seed,
    /// The reverse.
    day: fn(Level, Seed) -> Option<Day>,
}

/// In the order of [`PuzzleKind`].
static ROWS: [Row; PuzzleKind::ALL.len()] = [
    Row {
        game: GameKind::Toki,
        rules: Some(Rules::OF_LEVELS),
        title: "Tokimon",
        full_title: "Tokimon Finder",
        goal: "Catch every Tokimon. Never meet a Fokimon.",
        pitch: "Find them all by the numbers.",
        classics: &[("Classic", "classic"), ("Sense", "sense")],
        seed: digits,
        day: day_in_digits,
    },
    Row {
        game: GameKind::Onu,
        rules: None,
        title: "ONU",
        full_title: "ONU",
        goal: "Match colour or number until your hand is gone.",
        pitch: "Shed every card in your hand.",
        classics: &[("Hidden deck, the classic game", "hidden")],
        seed: digits,
        day: day_in_digits,
    },
    Row {
        game: GameKind::Toki,
        rules: Some(Rules::Quest),
        title: "Quest",
        full_title: "Quest",
        goal: "Catch every Tokimon, with one spell for each.",
        pitch: "One spell for each catch. Aim it well.",
        classics: &[],
        seed: quest_seed,
        day: quest_day,
    },
    Row {
        game: GameKind::Toki,
        rules: Some(Rules::Lock),
        title: "Lock",
        full_title: "Locks",
        goal: "Reach the Tokimon, whatever the answer is.",
        pitch: "Find the one question worth asking.",
        classics: &[],
        seed: |day| FIRST_LOCK_SEED + turn(FIRST_LOCK_MONDAY, day).unwrap_or(0),
        day: |level, seed| {
            day_of_turn(FIRST_LOCK_MONDAY, seed.checked_sub(FIRST_LOCK_SEED)?, level)
        },
    },
];

impl PuzzleKind {
    /// All of them, in the order in which a day's results are listed.
    pub const ALL: [Self; 4] = [Self::Toki, Self::Onu, Self::Quest, Self::Lock];

    /// The order in which they are offered to a player.
    pub(crate) const ON_OFFER: [Self; 4] = [Self::Lock, Self::Quest, Self::Toki, Self::Onu];

    pub(crate) fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// That of a game of Tokimon Finder under these `rules`, or else of ONU, which has none.
    pub(crate) fn under(rules: Option<Rules>) -> Self {
        Self::ALL.into_iter().find(|kind| kind.rules() == rules).unwrap_or(Self::Toki)
    }

    pub(crate) fn game(self) -> GameKind {
        self.row().game
    }

    /// The rules of its levels.
    pub(crate) fn rules(self) -> Option<Rules> {
        self.row().rules
    }

    /// Its name in a sentence.
    pub fn title(self) -> &'static str {
        self.row().title
    }

    /// Whether a command must name it, as `daily quest` does, since its game's name means another.
    pub(crate) fn needs_naming(self) -> bool {
        self != self.game().into()
    }

    /// The seed of its puzzle on `day`.
    pub(crate) fn daily_seed(self, day: Day) -> Seed {
        (self.row().seed)(day)
    }

    /// The day whose puzzle has this level and seed, or had them in an earlier release.
    pub(crate) fn day_of(self, level: Level, seed: Seed) -> Option<Day> {
        (self.row().day)(level, seed)
    }
}

impl From<GameKind> for PuzzleKind {
    fn from(game: GameKind) -> Self {
        match game {
            GameKind::Toki => Self::Toki,
            GameKind::Onu => Self::Onu,
        }
    }
}

/// The digits of the date, as in 20270131.
fn digits(Day(date): Day) -> Seed {
    date.year() as Seed * 10_000 + date.month() as Seed * 100 + date.day() as Seed
}

fn day_in_digits(level: Level, seed: Seed) -> Option<Day> {
    Day::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as u8, (seed % 100) as u8)
        .filter(|day| day.level() == level)
}

/// How far the dailies have gone through a book on `day`, if they began on `first_monday`. Each
/// week takes the next two boards of each level, of which Sunday's level uses one.
fn turn(first_monday: Date, day: Day) -> Option<Seed> {
    let days = Seed::try_from(day.0.duration_since(first_monday).as_hours() / 24).ok()?;
    Some(days / 7 * 2 + days % 7 % 2)
}

fn day_of_turn(first_monday: Date, turn: Seed, level: Level) -> Option<Day> {
    let place = turn as usize % 2 + 2 * level as usize;
    let since = Span::new().try_days(i64::from(turn / 2) * 7 + place as i64).ok()?;
    let date = first_monday.checked_add(since).ok().filter(|date| date.year() >= 0)?;
    Some(Day(date)).filter(|day| day.level() == level)
}

/// It is before the first day of the calendar, so every day has a turn.
const FIRST_LOCK_MONDAY: Date = date(-1, 12, 27);
const FIRST_LOCK_SEED: Seed = 720_000_000;

/// From this Monday on, the daily quests go through the book in order.
///
/// Before it their seeds are the digits of the date, which would soon repeat a board.
const FIRST_MONDAY: Date = date(2027, 3, 1);
/// It is no date's digits, and takes the first board of the book.
const FIRST_SEED: Seed = 960_000_000;
/// A quest's board is its seed modulo this. The rest of the seed turns or mirrors it.
const BOARDS: Seed = BOARDS_A_LEVEL as Seed;
/// The boards that the dates from 2026-12-30 to 2027-02-28 take.
const TAKEN: [RangeInclusive<Seed>; 3] = [430..=431, 901..=931, 1001..=1028];
const FREE_BOARDS: Seed = BOARDS - 2 - 31 - 28;

fn quest_seed(day: Day) -> Seed {
    let Some(turn) = turn(FIRST_MONDAY, day) else { return digits(day) };
    let skip = |board, taken: &RangeInclusive<Seed>| {
        if board < *taken.start() { board } else { board + taken.clone().count() as Seed }
    };
    FIRST_SEED + turn / FREE_BOARDS * BOARDS + TAKEN.iter().fold(turn % FREE_BOARDS, skip)
}

fn quest_day(level: Level, seed: Seed) -> Option<Day> {
    let Some(place) = seed.checked_sub(FIRST_SEED) else { return day_in_digits(level, seed) };
    let skipped = TAKEN.into_iter().flatten().filter(|&taken| taken < place % BOARDS).count();
    let turn = place / BOARDS * FREE_BOARDS + place % BOARDS - skipped as Seed;
    day_of_turn(FIRST_MONDAY, turn, level).filter(|&day| quest_seed(day) == seed)
}
