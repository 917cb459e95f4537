//! How a conversation opens.

use super::effect::Reply;
use super::options::Options;
use super::renderer::Renderer;
use super::response::Response;
use crate::language::Verb;
use crate::model::GameKind;
use crate::present::greeting::{self, Invitation};
use crate::session::{Host, Session};
use crate::store::{DailyStep, KeptGame, SessionId, Store};

const NO_SESSION: &str = "there is no autosave to resume";

/// What a conversation opens on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// No game from before.
    Fresh,
    /// Today's puzzle.
    Daily,
    /// The session that was played last. At a keyboard, a game that it never
    /// asked for gives way to the newest unfinished one of its kind.
    LastSession,
    /// The session of this id, if there is one. No game is made for it.
    Session(Option<SessionId>),
}

pub(super) fn open(
    start: &Start,
    game: Option<GameKind>,
    (session, store): (&mut Session, &mut Store),
    options: &Options,
    host: &mut dyn Host,
) -> Response {
    store.tidy();
    let is_back = match start {
        Start::Fresh | Start::Daily | Start::Session(None) => false,
        Start::LastSession => store.come_back(None, session, host),
        Start::Session(Some(id)) => store.come_back(Some(id), session, host),
    };
    let front = game.unwrap_or(session.front());
    session.bring_to_front(front);
    let first_command = match start {
        Start::Daily => {
            store.choose(front);
            Some(Verb::Daily(None))
        }
        Start::Session(_) if session.game(front).is_none() => None,
        Start::Fresh | Start::LastSession | Start::Session(_) => {
            options.at_keyboard().then_some(Verb::Show)
        }
    };
    let shown = first_command.map(|verb| session.execute(&verb.into(), host)).transpose();
    store.record(session, None, host);

    let mut renderer = Renderer::new(options, session);
    renderer.warn(store.take_warnings());
    match *start == Start::LastSession && !is_back {
        true if options.at_keyboard() => renderer.warn(vec![NO_SESSION.to_owned()]),
        true => renderer.error(NO_SESSION),
        false => {}
    }
    match shown {
        Err(refusal) => renderer.error(&refusal.to_string()),
        Ok(Some(shown)) if options.at_keyboard() => {
            renderer = greet(renderer, &Reply::Session(shown), is_back, (session, store), host);
        }
        Ok(_) => {}
    }
    renderer.finish()
}

/// Greets a player, and draws the game that has been `shown`.
fn greet<'a>(
    renderer: Renderer<'a>,
    shown: &Reply,
    is_back: bool,
    (session, store): (&Session, &mut Store),
    host: &mut dyn Host,
) -> Renderer<'a> {
    let overview = store.overview(session, host);
    let earlier_try = shown.game_begun().and_then(|kind| store.earlier_try(kind, session));
    let daily = overview.daily(session.front(), session).filter(|_| !is_back);
    // These two are offered in other words.
    let begun_daily = daily.as_ref().and_then(|daily| match daily.step {
        DailyStep::Continue(game) => Some(game),
        DailyStep::Play | DailyStep::Show => None,
    });
    let is_offered =
        |game: &KeptGame| earlier_try.iter().chain(&begun_daily).any(|it| it.number == game.number);
    let unfinished =
        overview.unfinished.iter().find(|game| !game.here).filter(|it| !is_offered(it));

    let mut renderer = renderer.with_results(store.scorecard(session, host), earlier_try);
    renderer.say(|page| match session.game(session.front()) {
        Some(game) if !is_back => {
            let (daily_streak, unfinished) = (overview.stats.daily_streak, unfinished.copied());
            Invitation { game, daily, daily_streak, unfinished }.write(page)
        }
        _ => greeting::welcome_back(page, unfinished.copied()),
    });
    renderer.in_words([shown].into_iter());
    renderer.warn(store.take_warnings());
    renderer
}
