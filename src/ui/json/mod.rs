//! The JSON for one command. Programs rely on these fields: add, but never change.

mod advice;
mod state;

use std::borrow::Cow;
use std::fmt::Display;
use std::io;

use serde::{Serialize, Serializer};

use self::advice::{Hint, Review};
use self::state::{Onu, Toki};
use super::reporter::Source;
use super::text::{self, Look, Page, escaped};
use crate::model::GameKind;
use crate::session::{Answer, Event, Reply, Session};

/// One line of output.
#[derive(Serialize)]
pub(super) struct Record<'a> {
    file: Option<Cow<'a, str>>,
    line: usize,
    #[serde(serialize_with = "as_text")]
    command: &'a dyn Display,
    ok: bool,
    error: Option<Error>,
    events: &'a [Event],
    front: GameKind,
    toki: Option<Toki<'a>>,
    onu: Option<Onu>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Box<Hint>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Box<Review<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip)]
    session: &'a Session,
}

#[derive(Serialize)]
struct Error {
    code: &'static str,
    message: String,
}

impl<'a> Record<'a> {
    /// The record of a line that has not been accepted, and has no error yet.
    pub(super) fn new(
        source: Source<'a>,
        line: usize,
        command: &'a dyn Display,
        session: &'a Session,
    ) -> Self {
        Self {
            file: if let Source::Script(name) = source { Some(escaped(name)) } else { None },
            line,
            command,
            ok: false,
            error: None,
            events: &[],
            front: session.front(),
            toki: session.toki().map(|game| Toki::new(game, session.undos(GameKind::Toki))),
            onu: session.onu().map(|game| Onu::new(game, session.undos(GameKind::Onu))),
            hint: None,
            review: None,
            text: None,
            session,
        }
    }

    pub(super) fn accept(&mut self, reply: &'a Reply) {
        self.ok = true;
        self.events = reply.events();
        match reply.answer() {
            Answer::Hint(hint) => self.hint = Some(Box::new(Hint::new(hint))),
            Answer::Review(review) => self.review = Some(Box::new(Review::new(review))),
            Answer::Help(_) | Answer::Rules(_) => {
                let mut page = Page::new(Look::PLAIN);
                text::reply(&mut page, reply, self.session);
                self.text = Some(String::from_utf8_lossy(&page.bytes).trim_end().to_owned());
            }
            Answer::Played(_)
            | Answer::Shown(_)
            | Answer::Done
            | Answer::Refused(_)
            | Answer::Saved(_)
            | Answer::Loaded(_)
            | Answer::Quit => {}
        }
    }

    pub(super) fn set_error(&mut self, code: &'static str, message: String) {
        self.error = Some(Error { code, message });
    }
}

/// Appends `value` and a line ending.
pub(super) fn write_line(out: &mut Vec<u8>, value: &impl Serialize) -> io::Result<()> {
    // A serializer that owns its buffer need not reload it at every byte.
    let mut serializer = serde_json::Serializer::new(std::mem::take(out));
    let written = value.serialize(&mut serializer);
    *out = serializer.into_inner();
    out.push(b'\n');
    Ok(written?)
}

fn as_text<S: Serializer>(text: &&dyn Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(text)
}
