//! Lessons: the offer of the next, the list of all, and the words of the one on the table.

use serde::Serialize;
use tsify::Tsify;

use super::offer::Offer;
use crate::language::{AnyLesson, Command, Lesson};
use crate::model::PuzzleKind;
use crate::model::toki::Cell;
use crate::present::lesson;
use crate::results::DoneLessons;
use crate::session::Game;

/// What the first screen offers.
#[derive(Serialize, Tsify)]
pub(super) struct LessonOffer {
    offer: Offer,
    detail: String,
}

#[derive(Serialize, Tsify)]
pub(super) struct Course {
    kind: PuzzleKind,
    title: &'static str,
    lessons: Vec<LessonRow>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct LessonRow {
    number: usize,
    offer: Offer,
    is_done: bool,
}

/// What the lesson on the table says now.
#[derive(Serialize, Tsify)]
pub(super) struct LessonWords {
    idea: String,
    how: Option<String>,
    /// Those that it names, for the board to label.
    cells: Vec<Cell>,
}

impl LessonOffer {
    pub(super) fn of(next: Lesson) -> Self {
        let (label, detail) = match next.number() {
            1 => ("Learn to play", "The first lesson takes a minute".to_owned()),
            _ => ("Next lesson", next.title().to_owned()),
        };
        Self { offer: Offer::new(label, Command::Learn(next)), detail }
    }
}

impl Course {
    pub(super) fn all(done: &DoneLessons) -> Vec<Self> {
        let row = |lesson: Lesson| LessonRow {
            number: lesson.number(),
            offer: Offer::new(lesson.title(), Command::Learn(lesson)),
            is_done: done.has(lesson),
        };
        let course = |(kind, lessons): (_, Vec<_>)| Self {
            kind,
            title: kind.row().full_title,
            lessons: lessons.into_iter().map(row).collect(),
        };
        lesson::courses().into_iter().map(course).collect()
    }
}

impl LessonWords {
    pub(super) fn of(lesson: &AnyLesson, game: &Game) -> Self {
        let words = lesson.words(game);
        let names = [&words.idea, words.tapped.as_deref().unwrap_or_default()]
            .into_iter()
            .flat_map(|text| text.split(|letter: char| !letter.is_ascii_alphanumeric()));
        let cells = names.filter_map(Cell::named).collect();
        Self { idea: words.idea, how: words.tapped, cells }
    }
}
