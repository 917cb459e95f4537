//! All that there is to draw after one line.

use serde::Serialize;
use tsify::Tsify;

use super::cards::Review;
use super::lessons::Course;
use super::links::Links;
use super::plan::{PlanView, try_all};
use super::primer;
use super::replay::ReplayView;
use super::result_card::ShareView;
use super::saves::Saves;
use super::stats_view::{CalendarView, StatsView};
use super::table::{Table, game_on_show};
use super::text::{self, TextLine};
use super::walkthrough::Walkthrough;
use crate::model::GameKind;
use crate::model::toki::{self, SpellKind};
use crate::present::phrase::{capitalised, escaped};
use crate::present::share::Share;
use crate::present::{Audience, Flow, Role, StyledLine, StyledText, narration, question, remedy};
use crate::repl::Response;
use crate::session::{self, Change, Content, Event, Reply, Session};
use crate::web::conversation::Conversation;
use crate::web::mode::Mode;

/// What came of one call.
pub(in crate::web) struct Turn {
    pub(in crate::web) response: Response,
    /// What the tab has to say itself. By the table, it takes the place of the response's messages.
    pub(in crate::web) notice: StyledText,
    /// Only a player who has typed is answered in terms of commands.
    pub(in crate::web) is_typed: bool,
    /// Whether it set the cards of the plan.
    pub(in crate::web) has_planned: bool,
    /// Whether the game on the table is now as another tab has played it.
    pub(in crate::web) has_caught_up: bool,
}

impl Turn {
    pub(in crate::web) fn of(response: Response) -> Self {
        let notice = StyledText::new(Audience::default());
        Self { response, notice, is_typed: false, has_planned: false, has_caught_up: false }
    }

    pub(in crate::web) fn refusing(mut self, why: &str) -> Self {
        self.notice.as_role(Role::Trouble, |out| out.prose(why));
        self
    }

    /// The response's warnings and refusal, for a player who did not type.
    fn trouble(&self, session: &Session) -> StyledText {
        let mut out = StyledText::new(Audience::default());
        for warning in &self.response.warnings {
            // It may quote a damaged file, so nothing in it is taken for a command.
            let words = escaped(warning)
                .replace("`save NAME`", "Saving to a file")
                .replace("Once the store works", "Keep this page open: once its storage works")
                .replace("command or `quit`", "tap");
            out.as_role(Role::Trouble, |out| out.plain(&capitalised(&words)).end_prose());
        }
        self.response.refusal.iter().for_each(|it| remedy::tap::write(&mut out, it, session));
        let steps = self.response.replies.iter().filter_map(|(_, reply)| reply.step());
        for failure in steps.filter_map(|step| step.failure.as_ref()) {
            let words = format!("This step of the script fails: {}.", failure.cause);
            out.as_role(Role::Trouble, |out| out.plain(&escaped(&words)).end_prose());
        }
        out
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(in crate::web) struct Update {
    /// The commands that went through, in their full spelling.
    commands: Vec<String>,
    /// What a terminal would say, less its pictures.
    log: Vec<TextLine>,
    /// What is said by the table.
    news: Vec<TextLine>,
    table: Option<Table>,
    mode: ModeView,
    reply: Option<ReplyView>,
    /// The words of a question that waits for a yes or a no.
    consent: Option<String>,
    prompt: String,
    /// Whether the line was about the table, which should then be on the screen.
    shows_table: bool,
    change: TableChange,
    has_caught_up: bool,
    clears_log: bool,
    is_last: bool,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum ModeView {
    Playing,
    Aiming { spell: Option<SpellKind>, tip: &'static str },
    Planning { plan: Box<PlanView> },
    Pencilling { pencil: usize },
    Replaying { replay: Box<ReplayView> },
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
    Lessons { courses: Vec<Course> },
    Review { review: Review },
    Share { share: ShareView },
    Calendar { calendar: CalendarView },
    Stats { record: StatsView },
    Saves { saves: Saves },
    Reading { title: &'static str, lines: Vec<TextLine> },
}

impl Update {
    pub(in crate::web) fn of(turn: &Turn, conversation: &mut Conversation) -> Self {
        let response = &turn.response;
        let replies = || response.replies.iter().map(|(_, reply)| reply);
        let reply = match replies().next_back() {
            _ if response.tells_of_keys => Some(ReplyView::reading("Help", response)),
            last => last.and_then(|reply| ReplyView::of(reply.content(), response, conversation)),
        };
        let Conversation { repl, host, mode, .. } = conversation;
        let (store, session) = repl.store();
        let scorecard = store.scorecard(session, host).filter(|_| session.replay().is_none());
        let session = repl.session();
        // Of a replay's many commands, only the last is drawn as it happens.
        let drawn =
            replies().filter_map(|it| it.step().map_or(Some(it), |step| step.last.as_ref()));
        let events: Vec<_> = drawn.flat_map(Reply::events).copied().collect();
        let table = game_on_show(session)
            .map(|game| Table::of(game, &events, session, scorecard.as_ref(), host.today));
        let links = &match &response.syntax_error {
            _ if matches!(reply, Some(ReplyView::Reading { .. })) => Links::Explain,
            Some(error) => Links::after(error),
            None => Links::Act,
        };
        let is_told = reply.is_some()
            || !events.is_empty() && table.as_ref().is_some_and(Table::speaks_for_itself);
        let mut commands: Vec<_> = response.replies.iter().map(|(it, _)| it.to_string()).collect();
        let is_logged = |line: &StyledLine| matches!(line.role, Role::Message | Role::Trouble);
        let mut log = text::lines(response.page(), links, is_logged);
        log.extend(text::lines(&turn.notice, links, is_logged));
        let plan = mode.plan().filter(|plan| turn.has_planned && !plan.trial.cards.is_empty());
        if let Some(trial) = plan.map(|plan| &plan.trial) {
            commands.push(try_all(&trial.cards).to_string());
            log.extend(text::prose(&narration::trial(&trial.events, &trial.game), GameKind::Onu));
        }
        Self {
            commands,
            log,
            news: news(turn, links, is_told, mode, session),
            table,
            mode: match mode {
                Mode::Playing => ModeView::Playing,
                &mut Mode::Aiming(spell) => ModeView::Aiming {
                    spell,
                    tip: primer::what_to_aim(spell, session.toki_rules()),
                },
                Mode::Planning(plan) => {
                    ModeView::Planning { plan: Box::new(PlanView::of(plan, session)) }
                }
                &mut Mode::Pencilling(pencil) => {
                    ModeView::Pencilling { pencil: pencil as usize + 1 }
                }
                Mode::Replaying(stops) => session.replay().map_or(ModeView::Playing, |replay| {
                    let replay = Box::new(ReplayView::of(replay, stops, game_on_show(session)));
                    ModeView::Replaying { replay }
                }),
            },
            reply,
            consent: repl.games_in_question().map(question::drop_games),
            prompt: match mode {
                Mode::Playing | Mode::Replaying(_) => repl.prompt(),
                Mode::Aiming(None) => question::SPELL_PROMPT.to_owned(),
                Mode::Aiming(Some(_)) => question::TARGET_PROMPT.to_owned(),
                Mode::Planning(_) => "plan> ".to_owned(),
                Mode::Pencilling(_) => "pencil> ".to_owned(),
            },
            shows_table: turn.has_planned || replies().any(is_about_the_table),
            change: match &events[..] {
                _ if turn.has_caught_up || moves_the_table(response) => TableChange::Play,
                [] if replies().any(Reply::only_shows_a_game) => TableChange::Play,
                [] => TableChange::None,
                [_, ..] => TableChange::Flags,
            },
            has_caught_up: turn.has_caught_up,
            clears_log: response.clears_screen(),
            is_last: response.is_last(),
        }
    }
}

/// The messages are left out if what they tell `is_told` by a picture or a card.
fn news(
    turn: &Turn,
    typed: &Links,
    is_told: bool,
    mode: &Mode,
    session: &Session,
) -> Vec<TextLine> {
    let links = if turn.is_typed { typed } else { &Links::Tap };
    let is_told =
        is_told || turn.notice.lines().next().is_some() || matches!(mode, Mode::Aiming(_));
    // Only the text tells what is wrong with a line that is no command.
    let has_own_trouble = !turn.is_typed && turn.response.syntax_error.is_none();
    let is_news = |line: &StyledLine| match line.role {
        Role::Trouble => line.flow != Flow::Fixed && !has_own_trouble,
        Role::Message => line.flow != Flow::Fixed && !is_told,
        Role::Picture | Role::Guidance => false,
    };
    let mut news = text::lines(&turn.notice, links, |_| true);
    news.extend(text::lines(turn.response.page(), links, is_news));
    news.extend(text::lines(&turn.trouble(session), links, |_| has_own_trouble));
    news
}

/// Whether `response` has changed a game by more than its flags, or brought another.
pub(in crate::web) fn moves_the_table(response: &Response) -> bool {
    response.replies.iter().any(|(_, reply)| {
        !reply.events().iter().all(is_flagging)
            || !reply.adopted().is_empty()
            || matches!(reply.content(), Content::Stepped(_) | Content::ReplayEnded { .. })
            || reply.change == Some(Change::Loaded)
    })
}

fn is_flagging(event: &Event) -> bool {
    matches!(event, Event::Toki(toki::Event::Flagged { .. } | toki::Event::Unflagged { .. }))
}

/// Whether the player needs to see the game to make sense of `reply`.
fn is_about_the_table(reply: &Reply) -> bool {
    match reply.content() {
        Content::Hint(_) | Content::Nudge(_) | Content::Trial(_) | Content::TakenBack(_) => true,
        Content::Review(review) => matches!(**review, session::Review::Toki(_)),
        Content::CellHint(_) | Content::Stepped(_) => true,
        // The player may have left it by going to the first screen.
        Content::ReplayEnded { .. } => false,
        content => reply.only_shows_a_game() || matches!(content, Content::Played(_)),
    }
}

impl ReplyView {
    fn reading(title: &'static str, response: &Response) -> Self {
        Self::Reading { title, lines: text::lines(response.page(), &Links::Explain, |_| true) }
    }

    fn of(content: &Content, response: &Response, conversation: &mut Conversation) -> Option<Self> {
        let Conversation { repl, host, .. } = conversation;
        let (today, (store, session)) = (host.today, repl.store());
        let mut unfinished = || store.overview(session, host).unfinished;
        let slides = |walkthrough| Self::Walkthrough { walkthrough };
        Some(match content {
            // Its buttons would play, and in a replay nothing can be played.
            Content::Hint(_) | Content::CellHint(_) | Content::Nudge(_) | Content::Review(_)
                if session.replay().is_some() =>
            {
                Self::reading("Advice", response)
            }
            // Advice on the game behind has no table to be drawn on.
            Content::Hint(hint) if hint.game() != session.front() => return None,
            Content::Hint(hint) => slides(Walkthrough::of_hint(hint, session)),
            Content::CellHint(_) if session.front() != GameKind::Toki => return None,
            Content::CellHint(hint) => slides(Walkthrough::of_cell(hint)),
            Content::Nudge(nudge) if nudge.game() != session.front() => return None,
            Content::Nudge(nudge) => slides(Walkthrough::of_nudge(nudge, session)),
            Content::TakenBack(correction) => {
                slides(Walkthrough::of_correction(correction, session))
            }
            Content::Review(review) => match &**review {
                session::Review::Toki(review) => slides(Walkthrough::of_review(review, session)),
                session::Review::Onu(review) => {
                    Self::Review { review: Review::of(review, session) }
                }
            },
            // Its map is too wide for a phone, and its words name the same cells.
            Content::Grade(_) => {
                let is_words = |line: &StyledLine| line.role != Role::Picture;
                let lines = text::lines(response.page(), &Links::Explain, is_words);
                Self::Reading { title: "Grade", lines }
            }
            Content::Help(_) => Self::reading("Help", response),
            Content::Rules(_) => Self::reading("Rules", response),
            Content::Forgotten(_, left) => Self::Saves { saves: Saves::of(left, false) },
            Content::Saves(games, all) => Self::Saves { saves: Saves::of(games, *all) },
            Content::Lessons(done) => Self::Lessons { courses: Course::all(done) },
            Content::Stats(stats) => {
                Self::Stats { record: StatsView::of(stats, &unfinished(), today) }
            }
            Content::Calendar(it) => Self::Calendar {
                calendar: CalendarView::of(it.month, &it.stats, &unfinished(), today),
            },
            Content::Share(_) | Content::SharePuzzle | Content::ShareResults(..) => {
                Self::Share { share: Share::of(content, session)?.into() }
            }
            Content::Played(_) | Content::Shown(_) | Content::Resumed(_) => return None,
            Content::Saved(..) | Content::Loaded(_) | Content::Trial(_) => return None,
            Content::Exported(_) | Content::Imported(_) => return None,
            Content::Stepped(_) | Content::ReplayEnded { .. } => return None,
            Content::Done | Content::Refused(_) | Content::Quit => return None,
        })
    }
}
