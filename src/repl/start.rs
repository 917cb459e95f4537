//! How a conversation opens.

use super::background::Background;
use super::effect::Reply;
use super::options::Options;
use super::renderer::Renderer;
use super::response::{Response, Verdict};
use crate::language::StoreCommand::{Calendar, Saves, Stats};
use crate::language::{Command, Verb};
use crate::model::GameKind;
use crate::present::greeting::{self, Invitation};
use crate::session::{Host, Session};
use crate::store::{SessionId, Store};

const NO_SESSION: &str = "there is no autosave to resume";

/// What a conversation opens on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// No game from before.
    Fresh,
    /// This line, read with the shorthands. If it is wrong, or only asks for
    /// `stats`, `saves` or `calendar`, the conversation ends with it.
    Line(String),
    /// The script of this name, as by `load`.
    Script(String),
    /// The first lesson that is not done, or else the list of them.
    Lesson,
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
    let is_back = match start {
        Start::Fresh | Start::Line(_) | Start::Script(_) | Start::Lesson | Start::Session(None) => {
            false
        }
        Start::LastSession => store.come_back(None, session, host),
        Start::Session(Some(id)) => store.come_back(Some(id), session, host),
    };
    let front = game.unwrap_or(session.front());
    session.bring_to_front(front);
    let is_at_home = matches!(start, Start::Session(_)) && session.game(front).is_none();
    let show = (options.at_keyboard() && !is_at_home).then_some(Verb::Show);
    let shown = show.map(|verb| session.execute(&verb.into(), host)).transpose();
    store.record(session, None, host);

    let mut renderer = Renderer::new(options, session);
    renderer.warn(store.take_warnings());
    match shown {
        Err(refusal) => renderer.error(&refusal.to_string()),
        Ok(Some(shown)) => {
            let shown = Reply::Session(shown);
            greet(&mut renderer, is_back, (session, store), host);
            renderer =
                renderer.with_background(Background::read(Some(&shown), store, session, host));
            renderer.in_words([&shown].into_iter());
            renderer.warn(store.take_warnings());
        }
        Ok(None) => {}
    }
    // Last, since a greeting and a board fill the screen.
    match *start == Start::LastSession && !is_back {
        true if options.at_keyboard() => renderer.warn(vec![NO_SESSION.to_owned()]),
        true => renderer.error(NO_SESSION),
        false => {}
    }
    renderer.finish()
}

/// The `response` to the line that a conversation opens on, with a greeting if it began a game.
pub(super) fn introduce(
    response: Response,
    (session, store): (&Session, &mut Store),
    options: &Options,
    host: &mut dyn Host,
) -> Response {
    let first = response.replies.first().map(|(command, reply)| (command, reply.game_begun()));
    match first {
        _ if response.verdict() != Verdict::Accepted => Response { is_last: true, ..response },
        Some((Command::Store(Stats | Saves { .. } | Calendar(_)), _)) => {
            Response { is_last: true, ..response }
        }
        Some((Command::Learn(_), _)) => response,
        Some((_, Some(kind))) if options.at_keyboard() && !session.is_tried(kind) => {
            let mut renderer = Renderer::new(options, session);
            greet(&mut renderer, false, (session, store), host);
            renderer.finish().followed_by(response)
        }
        Some(_) | None => response,
    }
}

fn greet(
    renderer: &mut Renderer,
    is_back: bool,
    (session, store): (&Session, &mut Store),
    host: &mut dyn Host,
) {
    let overview = store.overview(session, host);
    let Some(game) = session.game(session.front()).filter(|_| !is_back) else {
        let unfinished = overview.unfinished.iter().find(|game| !game.here);
        return renderer.say(|page| greeting::welcome_back(page, unfinished.copied()));
    };
    renderer.say(|page| Invitation::new(game, &overview, session).write(page));
}
