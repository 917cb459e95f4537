//! One running copy of a program: lines go in, and answers come out.

use std::io::{self, BufReader, ErrorKind, Write};
use std::time::Duration;

use super::custody::Custody;
use super::pipes::Pipes;
use crate::ui::lines::Lines;
use crate::ui::sim::contest::{Contest, Deal};
use crate::ui::sim::forfeit::Breakdown;
use crate::ui::sim::settings::TURN_SECONDS;

/// How long a copy that has forfeited may take to exit by itself.
pub(super) const GRACE: Duration = Duration::from_secs(1);

/// Dropping it ends the program.
pub(super) struct Running<'a> {
    answers: Lines<BufReader<Pipes<'a>>>,
    /// A game's last line takes no answer, so it waits to go with the next.
    unsent: String,
    turn_limit: Duration,
    /// The first turn is longer, since it includes starting up.
    next_turn: Duration,
    /// The game that it is playing, or has just played.
    pub(super) last_game: Option<Deal>,
}

impl<'a> Running<'a> {
    pub(super) fn start(contest: &'a Contest, custody: &Custody) -> io::Result<Self> {
        let pipes = Pipes::new(custody.spawn(&contest.settings.program)?, &contest.called_off)?;
        let turn_limit = contest.settings.turn_limit;
        Ok(Self {
            answers: Lines::new(BufReader::new(pipes)),
            unsent: String::new(),
            turn_limit,
            next_turn: turn_limit.max(Duration::from_secs(TURN_SECONDS.into())),
            last_game: None,
        })
    }

    pub(super) fn queue(&mut self, line: &str) {
        self.unsent.extend([line, "\n"]);
    }

    /// Sends what is queued, and waits for one line.
    pub(super) fn ask(&mut self) -> Result<String, Breakdown> {
        let limit = std::mem::replace(&mut self.next_turn, self.turn_limit);
        let failure = |error: io::Error, too_slow| match error.kind() {
            ErrorKind::TimedOut => too_slow,
            _ => Breakdown::Unreachable(error),
        };
        let pipes = self.answers.source().get_mut();
        pipes.allow(limit);
        let sent = pipes.write_all(self.unsent.as_bytes());
        self.unsent.clear();
        sent.map_err(|error| failure(error, Breakdown::NotReading(limit)))?;
        let answer = self.answers.next_line();
        answer.map_err(|error| failure(error, Breakdown::NoAnswer(limit)))?.ok_or_else(|| {
            let pipes = self.answers.source().get_mut();
            pipes.allow(GRACE);
            pipes.await_exit().map_or(Breakdown::ClosedOutput, Breakdown::Exited)
        })
    }

    /// Sends what is queued, ends its input, and allows it `time` for all that is left.
    pub(super) fn say_last_words(&mut self, time: Duration) {
        let pipes = self.answers.source().get_mut();
        pipes.allow(time);
        // Its games are over, so nothing that it does now is a fault.
        let _ = pipes.write_all(self.unsent.as_bytes());
        pipes.close_input();
    }

    pub(super) fn has_more_to_say(&mut self) -> bool {
        self.answers.next_line().is_ok_and(|line| line.is_some())
    }

    pub(super) fn await_end(mut self) {
        self.answers.source().get_mut().drain();
    }
}
