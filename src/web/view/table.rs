//! The game in front, with all that stands around it.

use serde::Serialize;
use tsify::Tsify;

use super::board::Board;
use super::cards::Cards;
use super::lessons::LessonWords;
use super::offer::{self, Offer};
use super::primer::{self, PicturedRule};
use super::result_card::ResultCard;
use crate::model::{Day, Status};
use crate::present::closing_card::ClosingCard;
use crate::present::{lesson, puzzle};
use crate::results::Scorecard;
use crate::session::{Event, Game, Guide, Session};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Table {
    /// As in `Tokimon hard`.
    name: String,
    /// As in `seed 7`.
    origin: String,
    status: Status,
    layout: Layout,
    tools: Vec<Offer>,
    can_plan: bool,
    tip: Option<&'static str>,
    lesson: Option<LessonWords>,
    rules: Vec<PicturedRule>,
    ending: Option<ResultCard>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Layout {
    Toki { board: Board },
    Onu { cards: Cards },
}

/// The game in front. A replay may have put one there that it has not made, and then it is the other.
pub(super) fn game_on_show(session: &Session) -> Option<&Game> {
    let (shown, is_replay) = (session.shown(), session.replay().is_some());
    shown.game(shown.front()).or(shown.game(shown.front().other()).filter(|_| is_replay))
}

impl Table {
    pub(super) fn of(
        game: &Game,
        events: &[Event],
        session: &Session,
        scorecard: Option<&Scorecard>,
        today: Option<Day>,
    ) -> Self {
        let puzzle = game.puzzle();
        let table = Self {
            name: puzzle::own_name(puzzle),
            origin: puzzle::origin(puzzle),
            status: game.status(),
            layout: match game {
                Game::Toki(game) => Layout::Toki { board: Board::of(game, events) },
                Game::Onu(game) => Layout::Onu { cards: Cards::of(game, events) },
            },
            tools: offer::tools(session, game),
            can_plan: game.onu().is_some_and(|game| game.order().is_some()),
            tip: primer::tip(game),
            lesson: None,
            rules: primer::pictured_rules(puzzle.variety.rules),
            ending: scorecard
                .and_then(|scorecard| ResultCard::of(ClosingCard::new(scorecard, session)?, today)),
        };
        let own = match session.guide(game.kind()) {
            None => return table,
            Some(Guide::Replay(_)) => {
                let origin = format!("replay, {}", table.origin);
                return Self { origin, tools: Vec::new(), can_plan: false, tip: None, ..table };
            }
            Some(Guide::Lesson(lesson)) => lesson,
        };
        let ending = ResultCard::of_lesson(own, game);
        Self {
            name: lesson::place(own),
            origin: own.title().to_owned(),
            tip: None,
            lesson: ending.is_none().then(|| LessonWords::of(own, game)),
            ending,
            ..table
        }
    }

    /// Whether it says all that a player needs of the last move, in the place of the news.
    pub(super) fn speaks_for_itself(&self) -> bool {
        self.lesson.is_some() || self.ending.as_ref().is_some_and(|card| card.story.is_some())
    }
}
