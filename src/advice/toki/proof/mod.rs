//! Proofs, from the counts, that a cell is safe or holds a Fokimon.
//!
//! Each kind of argument is a function from what is proved so far to new steps.
//! The [`Reasoner`] tries them from the simplest up, and a ledger remembers what
//! each step needed, so that a proof can leave out the rest.

mod catch;
mod counts;
mod evidence;
mod exhaustion;
mod ledger;
mod reasoner;
mod step;
mod supposition;
mod total;

pub use catch::Catch;
pub use step::Step;

pub(super) use catch::CastProver;
pub(crate) use catch::{Case, Ways};
pub(super) use reasoner::Reasoner;
pub(crate) use step::{Argument, Count, Facts};
