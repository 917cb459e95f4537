//! All that there is to draw after one line.

use serde::Serialize;
use tsify::Tsify;

use super::board::Board;
use super::cards::Cards;
use super::lobby::Unfinished;
use super::offer::{self, Offer};
use super::primer::{self, Lesson};
use super::result_card::{ResultCard, Share};
use super::review::Review;
use super::stats_view::StatsView;
use super::text::{self, TextLine};
use super::walkthrough::Walkthrough;
use crate::language::Errand;
use crate::model::Status;
use crate::present::puzzle::Puzzle;
use crate::present::{Flow, PageLine, Role};
use crate::repl::{Repl, Response, Topic, Verdict};
use crate::session::{Answer, Event, Game, Host, Reply};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(in crate::web) struct Update {
    /// The commands that went through, in their full spelling.
    commands: Vec<String>,
    /// What a terminal would say, less its pictures.
    log: Vec<TextLine>,
    /// The part of that which is shown by the table.
    news: Vec<TextLine>,
    table: Option<Table>,
    reply: Option<ReplyView>,
    question: Option<Question>,
    prompt: String,
    /// Whether the line was about the table, which should then be on the screen.
    shows_table: bool,
    clears_log: bool,
    is_last: bool,
}

/// The game in front.
#[derive(Serialize, Tsify)]
struct Table {
    /// As in `Tokimon hard`.
    name: String,
    /// As in `seed 7`.
    origin: String,
    status: Status,
    layout: Layout,
    tools: Vec<Offer>,
    tip: Option<&'static str>,
    lessons: Vec<Lesson>,
    ending: Option<ResultCard>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Layout {
    Toki { board: Board },
    Onu { cards: Cards },
}

/// An answer that the page draws, in place of its text.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum ReplyView {
    Walkthrough { walkthrough: Walkthrough },
    Review { review: Review },
    Share { share: Share },
    Stats { record: StatsView },
    Saves { games: Vec<Unfinished> },
    Reading { title: &'static str, lines: Vec<TextLine> },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Question {
    Spell,
    Cell,
    /// A yes or a no, to what the prompt asks.
    Consent,
}

impl Update {
    pub(in crate::web) fn of(response: &Response, repl: &Repl, host: &mut dyn Host) -> Self {
        let (page, session) = (response.page(), repl.session());
        let replies = || response.replies().iter().map(|(_, reply)| reply);
        let events: Vec<_> = replies().flat_map(Reply::events).copied().collect();
        let reply = replies()
            .next_back()
            .and_then(|reply| ReplyView::of(reply.answer(), response, repl, host));
        let has_failed = response.verdict() != Verdict::Accepted;
        let is_news = |line: &PageLine| match line.role {
            Role::Trouble => line.flow != Flow::Fixed,
            Role::Message => line.flow != Flow::Fixed && reply.is_none(),
            Role::Picture | Role::Nudge => false,
        };
        Self {
            commands: response.replies().iter().map(|(command, _)| command.to_string()).collect(),
            log: text::lines(page, |line| matches!(line.role, Role::Message | Role::Trouble)),
            news: match repl.topic() {
                Some(Topic::Target) if !has_failed => text::prose(primer::WHERE_TO),
                _ => text::lines(page, is_news),
            },
            table: session.game(session.front()).map(|game| Table::of(game, &events, repl, host)),
            reply,
            question: repl.topic().map(|topic| match topic {
                Topic::Spell => Question::Spell,
                Topic::Target => Question::Cell,
                Topic::Drop(_) => Question::Consent,
            }),
            prompt: repl.prompt(),
            shows_table: replies().any(|reply| is_about_the_table(reply.answer())),
            clears_log: response.clears_screen(),
            is_last: response.is_last(),
        }
    }
}

fn is_about_the_table(answer: &Answer) -> bool {
    match answer {
        Answer::Played(_) | Answer::Shown(_) | Answer::Loaded(_) => true,
        Answer::Hint(_) | Answer::TokiReview(_) => true,
        Answer::Errand(errand) => matches!(errand, Errand::Resume(_)),
        Answer::Review(_) | Answer::Help(_) | Answer::Rules(_) => false,
        Answer::Done | Answer::Refused(_) | Answer::Saved(_) | Answer::Quit => false,
    }
}

impl Table {
    fn of(game: &Game, events: &[Event], repl: &Repl, host: &mut dyn Host) -> Self {
        let puzzle = Puzzle::of(game);
        Self {
            name: puzzle.variety.name(),
            origin: puzzle.origin(),
            status: game.status(),
            layout: match game {
                Game::Toki(game) => Layout::Toki { board: Board::of(game, events) },
                Game::Onu(game) => Layout::Onu { cards: Cards::of(game, events) },
            },
            tools: offer::tools(repl.session(), game),
            tip: primer::tip(game),
            lessons: primer::lessons(game.kind(), puzzle.variety.rules),
            ending: repl.scorecard(host).as_ref().map(ResultCard::of),
        }
    }
}

impl ReplyView {
    fn of(answer: &Answer, response: &Response, repl: &Repl, host: &mut dyn Host) -> Option<Self> {
        let session = repl.session();
        let reading =
            |title| Self::Reading { title, lines: text::lines(response.page(), |_| true) };
        Some(match answer {
            // A hint for the game behind has no table to be drawn on.
            Answer::Hint(hint) if hint.order().prefix != Some(session.front()) => return None,
            Answer::Hint(hint) => {
                Self::Walkthrough { walkthrough: Walkthrough::of_hint(hint, session) }
            }
            Answer::TokiReview(review) => {
                Self::Walkthrough { walkthrough: Walkthrough::of_review(review, session) }
            }
            Answer::Review(review) => Self::Review { review: Review::of(review, session) },
            Answer::Errand(Errand::Share) => {
                Self::Share { share: Share::of(&repl.scorecard(host)?) }
            }
            Answer::Errand(Errand::Stats) => {
                Self::Stats { record: StatsView::of(&repl.stats(host), host.today()) }
            }
            Answer::Errand(Errand::Saves) => Self::Saves { games: Unfinished::all(repl) },
            Answer::Help(_) => reading("Help"),
            Answer::Rules(_) => reading("Rules"),
            Answer::Errand(Errand::Resume(_))
            | Answer::Played(_)
            | Answer::Shown(_)
            | Answer::Done
            | Answer::Refused(_)
            | Answer::Saved(_)
            | Answer::Loaded(_)
            | Answer::Quit => return None,
        })
    }
}
