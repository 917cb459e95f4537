//! The card that closes a game, and results for a friend.

use serde::Serialize;
use tsify::Tsify;

use super::offer::{self, Offer};
use super::stats_view::date_in_words;
use crate::language::{AnyLesson, Command, Order, StoreCommand};
use crate::model::{Day, PuzzleKind};
use crate::present::closing_card::ClosingCard;
use crate::present::narration::{self, Verdict};
use crate::present::share::{Share, Ticket};
use crate::present::{lesson, puzzle};
use crate::results::{Puzzle, Square};
use crate::session::Game;
use crate::web::link::Link;

/// As many as a phone has room for.
const MOST_BUTTONS: usize = 6;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct ResultCard {
    is_won: bool,
    /// As in `YOU WIN!`.
    headline: &'static str,
    cause: String,
    /// The draws that lost a game of ONU, or what a lesson comes to.
    pub(super) story: Option<String>,
    /// As in `23 moves, 1 hint, 0 undos, 4:07`.
    figures: Option<String>,
    remarks: Option<String>,
    next: Vec<Offer>,
}

impl ResultCard {
    /// That of a lesson, if its `game` is over.
    pub(super) fn of_lesson(done: &AnyLesson, game: &Game) -> Option<Self> {
        if !game.status().is_over() {
            return None;
        }
        let practice = done
            .built_in()
            .and_then(lesson::practice)
            .map(|line| Offer::new("Easy puzzle", line).with_icon("new"));
        let onward =
            done.next().map(|next| Offer::new("Next lesson", next.command()).with_icon("next"));
        let all = Offer::new("All lessons", StoreCommand::Lessons);
        Some(Self {
            is_won: true,
            headline: lesson::DONE,
            cause: done.title().to_owned(),
            story: Some(done.words(game).idea),
            figures: None,
            remarks: None,
            next: [Some(all), practice, onward].into_iter().flatten().collect(),
        })
    }

    pub(super) fn of(card: ClosingCard, today: Option<Day>) -> Option<Self> {
        let Verdict { is_won, headline, cause } = Verdict::of(card.game)?;
        let daily = |&(kind, day): &(PuzzleKind, Option<Day>)| {
            let whose = if day.is_none() { "Today's" } else { "That day's" };
            Offer::new(format!("{whose} {}", kind.title()), Order::daily(kind, day))
        };
        let mut onward: Vec<_> = card.scorecard.other_dailies.iter().map(daily).collect();
        if card.scorecard.ended_on.is_some_and(|day| Some(day) != today) {
            onward = vec![Offer::new("Today's puzzles", Command::Quit).with_icon("calendar")];
        }
        let mut next = offer::sequels(card.game, is_won);
        // The day's other puzzles come before a new game, which the menu has too.
        if next.len() + onward.len() < MOST_BUTTONS {
            next.push(Offer::new("New game", "new"));
        }
        next.extend(onward.into_iter().take(MOST_BUTTONS - next.len()));
        Some(Self {
            is_won,
            headline,
            cause,
            story: card.game.onu().and_then(narration::last_draws),
            figures: Some(card.figures()),
            remarks: card.remarks(),
            next,
        })
    }
}

#[derive(Serialize, Tsify)]
pub(super) struct ShareView {
    tickets: Vec<TicketView>,
    /// The message for a friend, which ends with the link.
    words: String,
    /// To the first puzzle. Its closing card leads to the others of its day.
    link: Option<Link>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct TicketView {
    title: String,
    is_lost: bool,
    #[tsify(type = r#"("proved" | "hinted" | "guessed" | "lost")[]"#)]
    strip: Vec<Square>,
    result: Option<String>,
    remarks: Option<String>,
}

impl From<Share> for ShareView {
    fn from(share: Share) -> Self {
        let view = |Ticket { puzzle, is_lost, strip, result, remarks, .. }| {
            let (title, strip) = (puzzle::title(puzzle), strip.squares().collect());
            TicketView { title, is_lost, strip, result, remarks }
        };
        Self {
            words: share.words(title_for_a_stranger).collect::<Vec<_>>().join("\n"),
            link: share.tickets.first().map(|it| Link::to(it.puzzle, &it.invitation)),
            tickets: share.tickets.into_iter().map(view).collect(),
        }
    }
}

/// As in `Tokimon Quest hard, 29 January 2027`.
fn title_for_a_stranger(puzzle: Puzzle) -> String {
    let name = puzzle::own_name(puzzle);
    let origin = puzzle.day().map_or_else(|| puzzle::origin(puzzle), date_in_words);
    format!("Tokimon {}, {origin}", name.replace("Tokimon", "Finder"))
}
