//! Someone else's program as an entrant.

mod custody;
mod pipes;
mod proc;
mod running;

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use self::custody::Custody;
use self::running::Running;
use super::contest::{Contest, Deal, Entrant, Finish, PlayedGame};
use super::forfeit::{Breakdown, Cause, Forfeit};
use crate::language::MAX_LINE_BYTES;
use crate::repl::referee::Referee;

/// A program that breaks down this often in a row is not going to play.
const MOST_BREAKDOWNS: usize = 3;

/// The program in one lane. A forfeit ends its copy, since what that prints
/// next cannot be trusted, and a fresh one plays on.
pub(super) struct Guest<'a> {
    contest: &'a Contest<'a>,
    custody: Custody,
    referee: Referee,
    copy: Option<Running<'a>>,
    /// Whether any copy has, in any lane.
    has_answered: Arc<AtomicBool>,
    breakdowns_in_a_row: usize,
}

/// Starts a copy of the program for each lane. No process of theirs outlives the last of them.
pub(super) fn start<'a>(contest: &'a Contest) -> io::Result<Vec<Guest<'a>>> {
    let (custody, has_answered) = (Custody::begin()?, Arc::default());
    let guest = |_| {
        Ok(Guest {
            contest,
            custody: custody.clone(),
            referee: contest.referee(),
            copy: Some(Running::start(contest, &custody)?),
            has_answered: Arc::clone(&has_answered),
            breakdowns_in_a_row: 0,
        })
    };
    (0..contest.settings.lanes()).map(guest).collect()
}

impl Entrant for Guest<'_> {
    fn play(&mut self, deal: Deal) -> PlayedGame {
        self.referee.deal(deal.seed);
        let is_called_off = || self.contest.called_off.get().is_some();
        let finish = match (!is_called_off()).then(|| self.converse(deal)) {
            Some(Ok(())) => {
                self.breakdowns_in_a_row = 0;
                Finish::by_the_rules(self.referee.is_won())
            }
            Some(Err(forfeit)) if !is_called_off() => self.forfeit(deal, forfeit),
            Some(Err(_)) | None => {
                self.copy = None;
                Finish::Unplayed
            }
        };
        self.contest.played(finish, &self.referee)
    }

    fn dismiss(&mut self) {
        if let Some(mut copy) = self.copy.take() {
            copy.say_last_words(self.contest.settings.turn_limit);
            copy.await_end();
        }
    }
}

impl Guest<'_> {
    /// Holds one game, until it ends by the rules or is forfeited.
    fn converse(&mut self, deal: Deal) -> Result<(), Forfeit> {
        let copy = match &mut self.copy {
            Some(copy) => copy,
            none => none.insert(Running::start(self.contest, &self.custody).map_err(|error| {
                Forfeit::new(Cause::Breakdown(Breakdown::Unreachable(error)), None, None)
            })?),
        };
        let mut follows = copy.last_game.replace(deal);
        loop {
            copy.queue(&self.referee.turn(deal.game));
            if self.referee.game_under_way().is_none() {
                return Ok(());
            }
            let follows = follows.take();
            let forfeit = |cause, answer| Forfeit::new(cause, answer, follows);
            let answer = copy.ask().map_err(|fault| forfeit(Cause::Breakdown(fault), None))?;
            if answer.len() > MAX_LINE_BYTES {
                return Err(forfeit(Cause::Breakdown(Breakdown::LineTooLong), Some(answer)));
            }
            self.has_answered.store(true, Ordering::Relaxed);
            self.referee.judge(&answer).map_err(|foul| forfeit(Cause::Foul(foul), Some(answer)))?;
        }
    }

    /// Ends the copy that has lost `deal` so, and calls the contest off if there is no hope.
    fn forfeit(&mut self, Deal { game, .. }: Deal, mut forfeit: Forfeit) -> Finish {
        let reason = forfeit.cause.to_string();
        if let Some(mut copy) = self.copy.take() {
            copy.queue(&self.referee.forfeit(game, &reason));
            copy.say_last_words(running::GRACE);
            forfeit.was_ahead = !forfeit.cause.is_breakdown() && copy.has_more_to_say();
            copy.await_end();
        }
        self.breakdowns_in_a_row =
            if forfeit.cause.is_breakdown() { self.breakdowns_in_a_row + 1 } else { 0 };
        let when = match self.breakdowns_in_a_row {
            _ if !self.has_answered.load(Ordering::Relaxed) => Some("before its first answer"),
            MOST_BREAKDOWNS => Some("three times in a row"),
            _ => None,
        };
        if let Some(when) = when {
            let code = forfeit.cause.code();
            let reason = || format!("{code}: the program broke down {when}, in game {game}");
            self.contest.called_off.get_or_init(reason);
        }
        Finish::Forfeited(Arc::new(forfeit))
    }
}
