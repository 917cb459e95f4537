//! All that there is to draw after one line.

use serde::Serialize;
use tsify::Tsify;

use super::cards::{Plan, Review};
use super::lessons::Course;
use super::links::Links;
use super::primer;
use super::result_card::ShareView;
use super::saves::Saves;
use super::stats_view::{CalendarView, StatsView};
use super::table::Table;
use super::text::{self, TextLine};
use super::walkthrough::Walkthrough;
use crate::model::toki::{self, SpellKind};
use crate::model::{Day, GameKind};
use crate::present::share::Share;
use crate::present::{Flow, Role, StyledLine, question};
use crate::repl::{Repl, Response, Topic, Verdict};
use crate::session::{self, Content, Event, Reply, Session};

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
    change: TableChange,
    clears_log: bool,
    is_last: bool,
}

/// What a line did to the table.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum TableChange {
    None,
    /// It only set or cleared flags, so any proof on show still holds.
    Flags,
    Play,
}

/// A reply that the page draws, in place of its text.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum ReplyView {
    Walkthrough { walkthrough: Walkthrough },
    Plan { plan: Plan },
    Lessons { courses: Vec<Course> },
    Review { review: Review },
    Share { share: ShareView },
    Calendar { calendar: CalendarView },
    Stats { record: StatsView },
    Saves { saves: Saves },
    Reading { title: &'static str, lines: Vec<TextLine> },
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Question {
    Spell,
    Cell {
        spell: SpellKind,
    },
    /// A yes or a no, to these words.
    Consent {
        words: String,
    },
}

impl Update {
    pub(in crate::web) fn of(response: &Response, repl: &Repl, today: Option<Day>) -> Self {
        let (text, session) = (response.page(), repl.session());
        let replies = || response.replies.iter().map(|(_, reply)| reply);
        let events: Vec<_> = replies().flat_map(Reply::events).copied().collect();
        let reply = match replies().next_back() {
            _ if response.tells_of_keys => Some(ReplyView::reading("Help", response)),
            last => last.and_then(|reply| ReplyView::of(reply.content(), response, session, today)),
        };
        let links = &match &response.syntax_error {
            _ if matches!(reply, Some(ReplyView::Reading { .. })) => Links::Explain,
            Some(error) => Links::after(error),
            None => Links::Act,
        };
        let table = session
            .game(session.front())
            .map(|game| Table::of(game, &events, session, response.scorecard.as_deref()));
        let is_told = reply.is_some()
            || !events.is_empty() && table.as_ref().is_some_and(Table::speaks_for_itself);
        let has_failed = response.verdict() != Verdict::Accepted;
        let is_news = |line: &StyledLine| match line.role {
            Role::Trouble => line.flow != Flow::Fixed,
            Role::Message => line.flow != Flow::Fixed && !is_told,
            Role::Picture | Role::Guidance => false,
        };
        Self {
            commands: response.replies.iter().map(|(command, _)| command.to_string()).collect(),
            log: text::lines(text, links, |line| {
                matches!(line.role, Role::Message | Role::Trouble)
            }),
            news: match repl.topic() {
                Some(&Topic::Target(spell)) if !has_failed => {
                    text::prose(primer::where_to(spell, session.toki_rules()), GameKind::Toki)
                }
                _ => text::lines(text, links, is_news),
            },
            table,
            reply,
            question: repl.topic().map(|topic| match topic {
                Topic::Spell => Question::Spell,
                &Topic::Target(spell) => Question::Cell { spell },
                Topic::Drop(games, ..) => Question::Consent { words: question::drop_games(games) },
            }),
            prompt: repl.prompt(),
            shows_table: replies().any(is_about_the_table),
            change: match &events[..] {
                [] if !replies()
                    .any(|reply| reply.only_shows_a_game() || !reply.adopted().is_empty()) =>
                {
                    TableChange::None
                }
                [_, ..] if events.iter().all(is_flagging) => TableChange::Flags,
                _ => TableChange::Play,
            },
            clears_log: response.clears_screen(),
            is_last: response.is_last(),
        }
    }
}

fn is_flagging(event: &Event) -> bool {
    matches!(event, Event::Toki(toki::Event::Flagged { .. } | toki::Event::Unflagged { .. }))
}

/// Whether the player needs to see the game to make sense of `reply`.
fn is_about_the_table(reply: &Reply) -> bool {
    match reply.content() {
        Content::Hint(_) | Content::Nudge(_) | Content::Trial(_) | Content::TakenBack(_) => true,
        Content::Review(review) => matches!(**review, session::Review::Toki(_)),
        content => reply.only_shows_a_game() || matches!(content, Content::Played(_)),
    }
}

impl ReplyView {
    fn reading(title: &'static str, response: &Response) -> Self {
        Self::Reading { title, lines: text::lines(response.page(), &Links::Explain, |_| true) }
    }

    fn of(
        content: &Content,
        response: &Response,
        session: &Session,
        today: Option<Day>,
    ) -> Option<Self> {
        Some(match content {
            // Advice on the game behind has no table to be drawn on.
            Content::Hint(hint) if hint.game() != session.front() => return None,
            Content::Hint(hint) => {
                Self::Walkthrough { walkthrough: Walkthrough::of_hint(hint, session) }
            }
            Content::Nudge(nudge) if nudge.game() != session.front() => return None,
            Content::Nudge(nudge) => {
                Self::Walkthrough { walkthrough: Walkthrough::of_nudge(nudge, session) }
            }
            Content::TakenBack(correction) => {
                Self::Walkthrough { walkthrough: Walkthrough::of_correction(correction) }
            }
            Content::Trial(_) if session.front() != GameKind::Onu => return None,
            Content::Trial(trial) => Self::Plan { plan: Plan::of(trial) },
            Content::Review(review) => match &**review {
                session::Review::Toki(review) => {
                    Self::Walkthrough { walkthrough: Walkthrough::of_review(review, session) }
                }
                session::Review::Onu(review) => {
                    Self::Review { review: Review::of(review, session) }
                }
            },
            Content::Help(_) => Self::reading("Help", response),
            Content::Rules(_) => Self::reading("Rules", response),
            Content::Forgotten(_, left) => Self::Saves { saves: Saves::of(left, false) },
            Content::Saves(games, all) => Self::Saves { saves: Saves::of(games, *all) },
            Content::Lessons(done) => Self::Lessons { courses: Course::all(done) },
            Content::Stats(stats) => Self::Stats { record: StatsView::of(stats, today) },
            Content::Calendar(it) => {
                Self::Calendar { calendar: CalendarView::of(it.month, &it.stats, it.today) }
            }
            Content::Share(_) | Content::ShareResults(..) => {
                Self::Share { share: Share::of(content, session)?.into() }
            }
            Content::Played(_) | Content::Shown(_) | Content::Resumed(_) => return None,
            Content::Saved(_) | Content::Loaded(_) => return None,
            Content::Exported(_) | Content::Imported(_) => return None,
            Content::Done | Content::Refused(_) | Content::Quit => return None,
        })
    }
}
