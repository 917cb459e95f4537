//! Replies as people and programs read them: sentences and boards in tagged
//! spans in a [`StyledText`], and JSON records.
//!
//! Nothing here knows a colour or wraps a sentence. A front end turns each
//! [`Tone`] into a style of its own, and fits each [`StyledLine`] to its screen.

pub(crate) mod advice;
pub(crate) mod calendar;
mod cards;
pub(crate) mod closing_card;
pub(crate) mod diagnostic;
pub(crate) mod greeting;
mod grid;
pub(crate) mod help;
pub(crate) mod json;
pub(crate) mod lesson;
pub(crate) mod narration;
pub(crate) mod phrase;
pub(crate) mod puzzle;
pub(crate) mod question;
pub(crate) mod remedy;
pub(crate) mod replay;
pub(crate) mod reply;
pub(crate) mod rules;
pub(crate) mod share;
pub(crate) mod stats;
mod styled_text;
pub(crate) mod summary;
pub(crate) mod unfinished;

pub use styled_text::{Audience, Flow, Role, Span, StyledLine, StyledText, Tone};
