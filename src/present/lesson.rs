//! Lessons: their list, their words, and why a move is taken back.

use super::advice::{proof, refutation};
use super::narration::{banner, guide};
use super::phrase::{listed, percent};
use super::rules;
use super::styled_text::{Role, StyledText, Tone};
use crate::advice::toki::{self, BlindKill};
use crate::language::{AnyLesson, Lesson};
use crate::model::PuzzleKind;
use crate::results::DoneLessons;
use crate::session::{Correction, Game, Mistake};

const TAKEN_BACK: &str = "Taken back: ";
const TITLE_COLUMN: usize = 20;
pub(crate) const DONE: &str = "LESSON DONE!";

/// As in `Lesson 3 of 13`.
pub(crate) fn place(lesson: &AnyLesson) -> String {
    let (number, count) = lesson.place();
    format!("Lesson {number} of {count}")
}

/// The lessons in their order, with each run that teaches one kind of puzzle.
pub(crate) fn courses() -> Vec<(PuzzleKind, Vec<Lesson>)> {
    let all: Vec<_> = Lesson::all().map(|lesson| (lesson.course(), lesson)).collect();
    let runs = all.chunk_by(|one, next| one.0 == next.0);
    runs.map(|run| (run[0].0, run.iter().map(|&(_, lesson)| lesson).collect())).collect()
}

/// The line that begins an easy puzzle, if `lesson` is the last of its course.
pub(crate) fn practice(lesson: Lesson) -> Option<String> {
    let course = lesson.course();
    lesson.next().is_none_or(|next| next.course() != course).then(|| easy_puzzle(course))
}

fn easy_puzzle(kind: PuzzleKind) -> String {
    if kind.needs_naming() { format!("new {kind} easy") } else { format!("{kind} new easy") }
}

pub(super) fn list(out: &mut StyledText, done: &DoneLessons) {
    for (course, lessons) in courses() {
        out.put(Tone::Heading, course.row().full_title).end_line();
        for lesson in lessons {
            out.put(Tone::Good, if done.has(lesson) { " ✓" } else { "  " });
            out.plain(&format!("{:>3} ", lesson.number())).plain(lesson.name());
            out.pad_to(TITLE_COLUMN).plain(lesson.title()).end_line();
        }
    }
    let next = match done.first_left().map(Lesson::number) {
        Some(next) => &format!("Each takes under a minute. `learn {next}` starts the next."),
        None => "You have done them all. `daily` is today's puzzle.",
    };
    guide(out, next);
}

/// What stands under the board of a lesson, in the place of the usual question or ending.
pub(super) fn write(out: &mut StyledText, lesson: &AnyLesson, game: &Game) {
    let words = lesson.words(game);
    // On the page a command in backticks would be a button, so a stranger's words get no style.
    let say = |out: &mut StyledText, words: &str| match lesson {
        _ if words.is_empty() => {}
        AnyLesson::BuiltIn(_) => out.say_in(game.kind(), words).end_prose(),
        AnyLesson::Own(..) => out.plain(words).end_prose(),
    };
    if game.status().is_over() {
        banner(out, Tone::Good, &format!("★ {DONE} {} ★", lesson.title()));
        say(out, &words.idea);
        return match (lesson.built_in(), lesson.next()) {
            (Some(lesson), _) => guide(out, &onward(lesson, out.audience.at_keyboard)),
            (None, None) => guide(out, "That was the last lesson of this file."),
            (None, Some(next)) => out.as_role(Role::Guidance, |out| {
                let how = if out.audience.at_keyboard {
                    "Enter"
                } else {
                    &format!("`{}`", next.command())
                };
                say(out, &format!("{how} starts lesson {}: {}", next.place().0, next.title()));
            }),
        };
    }
    // The page has a place of its own for these words.
    out.as_role(Role::Guidance, |out| {
        out.put(Tone::Heading, &format!("{}: {}", place(lesson), lesson.title())).end_prose();
        say(out, &words.idea);
        words.typed.iter().for_each(|how| say(out, how));
    });
}

fn onward(lesson: Lesson, at_keyboard: bool) -> String {
    let Some(next) = lesson.next() else {
        let puzzles = PuzzleKind::ON_OFFER.map(|kind| format!("`{}`", easy_puzzle(kind)));
        return format!("That was the last lesson. Now try {}.", listed(puzzles, "or"));
    };
    let how = if at_keyboard { "Enter".to_owned() } else { format!("`learn {}`", next.number()) };
    let onward = format!("{how} starts lesson {}: {}.", next.number(), next.title());
    match practice(lesson) {
        Some(line) => format!("{onward} Or practise with `{line}`."),
        None => onward,
    }
}

#[cfg(feature = "web")]
pub(crate) fn taken_back(correction: &Correction) -> String {
    format!("{TAKEN_BACK}{}", why(correction))
}

pub(super) fn write_correction(out: &mut StyledText, correction: &Correction) {
    out.put(Tone::Bad, TAKEN_BACK).say_in(correction.game(), &why(correction)).end_prose();
    guide(out, "Nothing has changed, so you need no `undo`.");
}

/// Why a move was taken back. It gives away nothing that the counts do not.
fn why(Correction(mistake): &Correction) -> String {
    match mistake {
        Mistake::Toki(mistake) => why_in_toki(mistake),
        Mistake::Onu(refutation) => refutation::why(refutation),
        Mistake::Resigned(_) => {
            "a lesson cannot be lost. `nudge` helps, and `learn` lists the others.".to_owned()
        }
    }
}

/// What is wrong with a move, to follow a colon.
pub(super) fn why_in_toki(mistake: &toki::Mistake) -> String {
    use toki::Mistake::{
        BlindFlag, BlindKill as Blind, Fatal, Guess, NeedlessSpell, Strands, Unsure, Waste,
    };
    match mistake {
        Unsure(at) => format!("{at} could hide a Fokimon, and in a lock it then does."),
        Strands(it) => format!("{} loses. {}", it.cast, rules::lock::refutation(*it)),
        Guess { at, danger } => format!(
            "{at} is a guess. By the counts, the chance of a Fokimon there is {}.",
            percent(*danger)
        ),
        Fatal { at, step: None } => format!("{at} would lose the game."),
        Fatal { at, step: Some(step) } => {
            format!("{at} would lose the game. {}", proof::why(step))
        }
        Blind(BlindKill { at, chance: 0.0 }) => {
            format!("the counts show that {at} has no Fokimon, and a kill that misses loses.")
        }
        Blind(BlindKill { at, .. }) => {
            format!("the counts do not prove a Fokimon at {at}, and a kill that misses loses.")
        }
        BlindFlag(at) => {
            format!("the counts do not prove a Fokimon at {at}, so that flag could mislead you.")
        }
        Waste(cast) => format!(
            "{cast} is safe, but no sure way leads from it to a Tokimon. You could be left with no spell."
        ),
        NeedlessSpell => "this lesson needs no spell. The counts are enough.".to_owned(),
    }
}
