//! The JSON for one command. Programs rely on these fields: add, but never change.

mod advice;
#[cfg(feature = "cli")]
pub(crate) mod referee_line;
mod state;

use std::borrow::Cow;

use serde::Serialize;

use self::advice::{Grade, Hint, Nudge};
use self::state::{Onu, Toki};
use super::diagnostic::Diagnostic;
use super::phrase::defused;
use super::styled_text::{Audience, StyledText};
use super::{lesson, replay, reply};
use crate::advice::toki::CellHint;
use crate::model::GameKind;
use crate::results::{Calendar, DoneLessons, Stats, Transfer, UnfinishedGames};
use crate::session::{Content, Event, Guide, Reply, Review, Session};

/// One line of output.
#[derive(Serialize)]
pub(crate) struct JsonLine<'a> {
    file: Option<Cow<'a, str>>,
    line: usize,
    command: String,
    ok: bool,
    error: Option<Error>,
    events: &'a [Event],
    front: GameKind,
    toki: Option<Toki<'a>>,
    onu: Option<Onu<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<Pause<'a>>,
    #[serde(flatten)]
    fields: Option<ReplyFields<'a>>,
}

/// Where the replay that is open stands.
#[derive(Serialize)]
struct Pause<'a> {
    file: Option<Cow<'a, str>>,
    line: Option<usize>,
}

/// The fields that only some commands have.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum ReplyFields<'a> {
    Hint(Hint<'a>),
    #[serde(rename = "hint")]
    CellHint(&'a CellHint),
    Nudge(Nudge),
    Trial(Onu<'a>),
    Review(&'a Review),
    Grade(Grade),
    Stats(&'a Stats),
    Lessons(&'a DoneLessons),
    Calendar(&'a Calendar),
    Export(&'a Transfer),
    Import(&'a Transfer),
    Text(String),
    #[serde(untagged)]
    Saves(&'a UnfinishedGames),
}

#[derive(Serialize)]
struct Error {
    code: &'static str,
    message: String,
}

impl<'a> JsonLine<'a> {
    /// The record of a line that has not been accepted, and has no error yet.
    pub(crate) fn new(
        file: Option<&'a str>,
        line: usize,
        command: String,
        session: &'a Session,
    ) -> Self {
        let replay = session.replay().map(|replay| Pause {
            file: replay.file().map(defused),
            line: replay.next_line().map(|line| line.number),
        });
        let session = session.shown();
        Self {
            replay,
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

    /// With the `reply` to its command. That is no success if it ran a line that failed.
    pub(crate) fn accepted(self, reply: &'a Reply, session: &'a Session) -> Self {
        let ok = reply.step().is_none_or(|step| step.failure.is_none());
        Self { ok, events: reply.events(), fields: ReplyFields::of(reply, session), ..self }
    }

    pub(crate) fn with_error(self, diagnostic: &Diagnostic) -> Self {
        Self { error: Some(Error { code: diagnostic.code, message: diagnostic.message() }), ..self }
    }
}

impl<'a> ReplyFields<'a> {
    fn of(reply: &'a Reply, own: &'a Session) -> Option<Self> {
        let session = own.shown();
        Some(match reply.content() {
            Content::Hint(hint) => Self::Hint(Hint(hint, session)),
            Content::CellHint(hint) => Self::CellHint(hint),
            Content::Nudge(nudge) => Self::Nudge(Nudge::new(nudge, session)),
            Content::Trial(trial) => {
                Self::Trial(Onu::new(&trial.game, session.undos(GameKind::Onu)))
            }
            Content::Review(review) => Self::Review(review),
            Content::Grade(grade) => Self::Grade(Grade::new(grade)),
            Content::TakenBack(correction) => text(|out| lesson::write_correction(out, correction)),
            &Content::Played(kind) if let Some(Guide::Lesson(lesson)) = own.guide(kind) => {
                Self::Text(lesson.words(session.game(kind)?).idea)
            }
            Content::Stepped(step) => {
                let (open, answer) = (own.replay()?, step.last.as_ref());
                answer.and_then(|last| Self::of(last, own)).unwrap_or_else(|| {
                    text(|out| {
                        replay::write_lines(out, step, open);
                        replay::write_pause(out, step, open);
                    })
                })
            }
            Content::Help(_)
            | Content::Rules(_)
            | Content::Share(_)
            | Content::SharePuzzle
            | Content::ShareResults(..) => text(|out| reply::write(out, reply, &[], session, None)),
            Content::Saves(games, _) | Content::Forgotten(_, games) => Self::Saves(games),
            Content::Lessons(done) => Self::Lessons(done),
            Content::Stats(stats) => Self::Stats(stats),
            Content::Calendar(calendar) => Self::Calendar(calendar),
            Content::Exported(transfer) => Self::Export(transfer),
            Content::Imported(transfer) => Self::Import(transfer),
            Content::Played(_)
            | Content::Shown(_)
            | Content::Resumed(_)
            | Content::Done
            | Content::Refused(_)
            | Content::Saved(..)
            | Content::Loaded(_)
            | Content::ReplayEnded { .. }
            | Content::Quit => return None,
        })
    }
}

fn text(write: impl FnOnce(&mut StyledText)) -> ReplyFields<'static> {
    let mut out = StyledText::new(Audience::default());
    write(&mut out);
    ReplyFields::Text(out.to_string().trim_end().to_owned())
}

/// `value` as one line, without its ending.
pub(crate) fn line(value: &impl Serialize) -> String {
    // Room for both games, so that the line need not grow by steps.
    let mut bytes = Vec::with_capacity(1000);
    // It fails only for a map whose keys are not text, and ours all are.
    let _ = serde_json::to_writer(&mut bytes, value);
    String::from_utf8(bytes).unwrap_or_default()
}
