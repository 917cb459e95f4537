//! The JSON for one command. Programs rely on these fields: add, but never change.

mod advice;
#[cfg(feature = "cli")]
pub(crate) mod referee_line;
mod state;

use std::borrow::Cow;

use serde::Serialize;

use self::advice::{Hint, Review, TokiReview};
use self::state::{Onu, Toki};
use super::diagnostic::Diagnostic;
use super::kept::KeptGame;
use super::page::{Audience, Page};
use super::phrase::defused;
use super::reply;
use super::stats::Stats;
use crate::model::GameKind;
use crate::session::{Answer, Event, Reply, Session};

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
    onu: Option<Onu>,
    #[serde(flatten)]
    answer: Option<Told<'a>>,
    #[serde(flatten)]
    extra: Option<Extra>,
}

/// The field for what the session answered, which only some commands have.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Told<'a> {
    Hint(Hint),
    Review(Review<'a>),
    #[serde(rename = "review")]
    TokiReview(TokiReview),
    Text(String),
}

/// The field for what the store answered.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Extra {
    Saves(Vec<KeptGame>),
    Stats(Stats),
    Text(String),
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
            answer: None,
            extra: None,
        }
    }

    pub(crate) fn accepted(
        self,
        reply: &'a Reply,
        extra: Option<Extra>,
        session: &Session,
    ) -> Self {
        let answer = match reply.answer() {
            Answer::Hint(hint) => Some(Told::Hint(Hint::new(hint, session))),
            Answer::TokiReview(review) => Some(Told::TokiReview(TokiReview::new(review))),
            Answer::Review(review) => Some(Told::Review(Review::new(review))),
            answer @ (Answer::Help(_) | Answer::Rules(_)) => {
                let mut page = Page::new(Audience::default());
                reply::write(&mut page, answer, &[], session, None);
                Some(Told::Text(page.to_string().trim_end().to_owned()))
            }
            Answer::Played(_)
            | Answer::Shown(_)
            | Answer::Done
            | Answer::Refused(_)
            | Answer::Saved(_)
            | Answer::Loaded(_)
            | Answer::Errand(_)
            | Answer::Quit => None,
        };
        Self { ok: true, events: reply.events(), answer, extra, ..self }
    }

    pub(crate) fn with_error(self, diagnostic: &Diagnostic) -> Self {
        Self { error: Some(Error { code: diagnostic.code, message: diagnostic.message() }), ..self }
    }
}

/// `value` as one line, without its ending.
pub(crate) fn line(value: &impl Serialize) -> String {
    // It fails only for a map whose keys are not text, and ours all are.
    serde_json::to_string(value).unwrap_or_default()
}
