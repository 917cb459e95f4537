//! What a prompt says when it opens and when it closes.

use super::narration::guide;
use super::phrase::counted;
use super::styled_text::{Flow, Role, StyledText, Tone};
use super::unfinished;
use crate::language::{Lesson, Order};
use crate::model::PuzzleKind;
use crate::results::{Puzzle, UnfinishedGame};
use crate::session::{Game, Session};
use crate::store::{DailyState, Overview};

/// Greets a player who is about to be shown the game in front, and who perhaps `is_back`.
pub(crate) fn write(out: &mut StyledText, is_back: bool, overview: &Overview, session: &Session) {
    let unfinished = overview.unfinished.iter().find(|game| !game.here);
    if let Some(game) = session.game(session.front()).filter(|_| !is_back) {
        return invite(out, game, overview, unfinished);
    }
    out.prose("Welcome back. This is where you left off.");
    if let Some(game) = unfinished {
        out.as_role(Role::Guidance, |out| offer(out, &[resume_offer(game)]));
    }
}

/// Offers the ways into a game: the `game` that is shown below, today's puzzles, and the newest
/// `unfinished` one that is not open here.
fn invite(
    out: &mut StyledText,
    game: &Game,
    overview: &Overview,
    unfinished: Option<&UnfinishedGame>,
) {
    let is_todays = |puzzle: Puzzle| overview.today.is_some_and(|today| puzzle.is_daily_of(today));
    let (shown, row) = (game.puzzle(), game.puzzle_kind().row());
    out.put(Tone::Good, &row.full_title.to_uppercase()).plain("  ");
    out.prose(&format!("{} See `rules`, `help`.", row.goal));
    let mut kinds = PuzzleKind::ON_OFFER;
    kinds.sort_by_key(|&it| it != game.puzzle_kind());
    let others = kinds.into_iter().skip(is_todays(shown).into());
    let mut rows: Vec<_> = others.filter_map(|kind| daily_offer(kind, game, overview)).collect();
    if let (Some((_, words)), days @ 1..) = (rows.first_mut(), overview.stats.daily_streak) {
        *words += &format!("; streak {}", counted(days, "day"));
    }
    // A try at any of those is offered already, and one more row would not fit a screen.
    let is_offered = |puzzle| is_todays(puzzle) || puzzle == shown;
    let resume = unfinished.filter(|game| !is_offered(game.progress.puzzle));
    rows.extend(resume.map(resume_offer).or(overview.lesson_on_offer().map(lesson_offer)));
    out.as_role(Role::Guidance, |out| offer(out, &rows));
    guide(out, introduction(game, is_todays(shown)));
}

/// That of today's puzzle of this `kind`, if the date is known, above the `game` that is shown.
fn daily_offer(kind: PuzzleKind, game: &Game, overview: &Overview) -> Option<(String, String)> {
    let day = overview.today?;
    let state = match overview.daily(kind, day) {
        DailyState::New => "",
        DailyState::Begun => ", begun",
        DailyState::Won => ", won",
        DailyState::Lost => ", lost",
    };
    let mut order = Order::daily(kind, None);
    order.prefix.take_if(|prefix| *prefix == game.kind());
    Some((order.to_string(), format!("today's {} puzzle ({}{state})", kind.title(), day.level())))
}

/// The words just above the `game` that is shown.
fn introduction(game: &Game, is_todays: bool) -> &'static str {
    match (game.level(), game.toki().map(|game| game.rules().has_counts())) {
        _ if is_todays => "This is today's puzzle, the same for everyone:",
        (Some(_), _) => "Or play this puzzle, which needs no luck:",
        _ if game.laid_by_hand() => "Or play this game, which is laid by hand:",
        (None, Some(false)) => "Or `easy` for a fair game, or a cell to start this one of luck:",
        (None, Some(true)) => "Or type a cell to start this game of counts:",
        (None, None) => "Or `easy` for a fair deal, or play this one with the deck hidden:",
    }
}

fn lesson_offer(lesson: Lesson) -> (String, String) {
    let words = match lesson.number() {
        1 => format!("new here? The first of {} short lessons", Lesson::COUNT),
        _ => format!("your next lesson: {}", lesson.title()),
    };
    (format!("learn {}", lesson.number()), words)
}

fn resume_offer(game: &UnfinishedGame) -> (String, String) {
    ("resume".to_owned(), unfinished::brief(game))
}

/// Sets out commands, each with its words, in two columns.
fn offer(out: &mut StyledText, rows: &[(String, String)]) {
    let width = rows.iter().map(|(command, _)| command.len()).fold("resume".len(), usize::max);
    for (command, words) in rows {
        out.put(Tone::Command, command).pad_to(width + 2).say(words).end(Flow::Detail);
    }
}

pub(crate) fn goodbye(out: &mut StyledText, is_saved: bool) {
    out.prose(match is_saved {
        true => "Your games are saved. `tokimon --resume` brings you back.",
        false => "Goodbye.",
    });
}
