//! What the store knows of the game in front, for a player to be told.

use super::effect::Reply;
use crate::session::{Host, Session};
use crate::store::{KeptGame, PuzzleResult, Scorecard, Store};

#[derive(Default)]
pub(super) struct Background {
    /// Once the game is over.
    pub(super) scorecard: Option<Scorecard>,
    /// An unfinished try at a puzzle that has just been begun afresh.
    pub(super) earlier_try: Option<KeptGame>,
    /// The result of a puzzle that has just come to the table.
    pub(super) earlier_result: Option<PuzzleResult>,
}

impl Background {
    /// As it stands after a line whose first command gave `reply`.
    pub(super) fn read(
        reply: Option<&Reply>,
        store: &mut Store,
        session: &Session,
        host: &mut dyn Host,
    ) -> Self {
        let (arrived, front) = (reply.filter(|reply| reply.lays_table()), session.front());
        let is_fresh = arrived.is_some() && !session.is_tried(front);
        Self {
            scorecard: store.scorecard(session, host),
            earlier_try: is_fresh.then(|| store.earlier_try(front, session)).flatten(),
            earlier_result: arrived.and_then(|_| store.earlier_result(session)),
        }
    }
}
