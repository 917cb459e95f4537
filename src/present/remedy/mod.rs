//! What to do about an error, in a sentence.

mod refusal;
mod syntax;
mod tap;

pub(super) use refusal::for_refusal;
pub(super) use syntax::for_syntax;
pub(super) use tap::for_tap;
