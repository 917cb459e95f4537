//! The JSON for one command. Programs rely on these fields: add, but never change.

mod advice;
#[cfg(feature = "cli")]
pub(crate) mod referee_line;
mod state;

use std::borrow::Cow;

use serde::Serialize;

use self::advice::{Hint, Nudge};
use self::state::{Onu, Toki};
use super::diagnostic::Diagnostic;
use super::page::{Audience, Page};
use super::phrase::defused;
use super::{lesson, reply};
use crate::model::GameKind;
use crate::session::{Content, Event, Reply, Review, Session};
use crate::store::{self, Calendar, DoneLessons, KeptGames, Stats, Transfer};

/// One line of output.
#[derive(Serialize)]
pub(crate) struct Record<'a> {
    file: Option<Cow<'a, str>>,
    line: usize,
    command: String,
    ok: bool,
    error: Option<Error>,
    events: &'a [Event],
    front: GameKind,
    toki: Option<Toki<'a>>,
    onu: Option<Onu<'a>>,
    #[serde(flatten)]
    fields: Option<ReplyFields<'a>>,
}

/// The fields that only some commands have.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum ReplyFields<'a> {
    Hint(Hint<'a>),
    Nudge(Nudge),
    Trial(Onu<'a>),
    Review(&'a Review),
    Stats(&'a Stats),
    Lessons(&'a DoneLessons),
    Calendar(&'a Calendar),
    Export(&'a Transfer),
    Import(&'a Transfer),
    Text(String),
    #[serde(untagged)]
    Saves(&'a KeptGames),
}

#[derive(Serialize)]
struct Error {
    code: &'static str,
    message: String,
}

impl<'a> Record<'a> {
    /// The record of a line that has not been accepted, and has no error yet.
    pub(crate) fn new(
        file: Option<&'a str>,
        line: usize,
        command: String,
        session: &'a Session,
    ) -> Self {
        Self {
            file: file.map(defused),
            line,
            command,
            ok: false,
            error: None,
            events: &[],
            front: session.front(),
            toki: session.toki().map(|game| Toki::new(game, session.undos(GameKind::Toki))),
            onu: session.onu().map(|game| Onu::new(game, session.undos(GameKind::Onu))),
            fields: None,
        }
    }

    pub(crate) fn accepted(self, reply: &'a Reply, session: &Session) -> Self {
        let fields = match reply.content() {
            Content::Hint(hint) => Some(ReplyFields::Hint(Hint::new(hint, session))),
            Content::Nudge(nudge) => Some(ReplyFields::Nudge(Nudge::new(nudge, session))),
            Content::Trial(trial) => {
                Some(ReplyFields::Trial(Onu::new(&trial.game, session.undos(GameKind::Onu))))
            }
            Content::Review(review) => Some(ReplyFields::Review(review)),
            Content::TakenBack(correction) => {
                Some(text(|page| lesson::write_correction(page, correction)))
            }
            &Content::Played(kind)
                if let Some((lesson, game)) = session.lesson(kind).zip(session.game(kind)) =>
            {
                Some(ReplyFields::Text(lesson.words(game).idea))
            }
            content @ (Content::Help(_) | Content::Rules(_)) => {
                Some(text(|page| reply::write(page, content, &[], session, None)))
            }
            Content::Played(_)
            | Content::Shown(_)
            | Content::Done
            | Content::Refused(_)
            | Content::Saved(_)
            | Content::Loaded(_)
            | Content::Quit => None,
        };
        Self { ok: true, events: reply.events(), fields, ..self }
    }

    pub(crate) fn accepted_by_store(self, reply: &'a store::Reply, session: &Session) -> Self {
        let fields = match reply {
            store::Reply::Resumed(_) => None,
            store::Reply::Saves { kept, .. } | store::Reply::Forgotten(_, kept) => {
                Some(ReplyFields::Saves(kept))
            }
            store::Reply::Lessons(done) => Some(ReplyFields::Lessons(done)),
            store::Reply::Stats(stats) => Some(ReplyFields::Stats(stats)),
            store::Reply::Exported(transfer) => Some(ReplyFields::Export(transfer)),
            store::Reply::Imported { transfer, .. } => Some(ReplyFields::Import(transfer)),
            store::Reply::Calendar(calendar) => Some(ReplyFields::Calendar(calendar)),
            store::Reply::Share(_) | store::Reply::ShareResults { .. } => {
                Some(text(|page| reply::write_stored(page, reply, session, None)))
            }
        };
        Self { ok: true, fields, ..self }
    }

    pub(crate) fn with_error(self, diagnostic: &Diagnostic) -> Self {
        Self { error: Some(Error { code: diagnostic.code, message: diagnostic.message() }), ..self }
    }
}

fn text(write: impl FnOnce(&mut Page)) -> ReplyFields<'static> {
    let mut page = Page::new(Audience::default());
    write(&mut page);
    ReplyFields::Text(page.to_string().trim_end().to_owned())
}

/// `value` as one line, without its ending.
pub(crate) fn line(value: &impl Serialize) -> String {
    // It fails only for a map whose keys are not text, and ours all are.
    serde_json::to_string(value).unwrap_or_default()
}
