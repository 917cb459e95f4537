//! What to do about an error, in a sentence.

mod refusal;
mod syntax;
#[cfg(feature = "web")]
pub(crate) mod tap;

pub(super) use refusal::for_refusal;
pub(crate) use syntax::for_syntax_in_replay;
pub(super) use syntax::{for_shorthand, for_syntax};
