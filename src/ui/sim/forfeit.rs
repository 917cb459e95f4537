//! A game that a program lost by a bad answer or by giving none, and what to tell its author.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use thiserror::Error;

use super::contest::{Contest, Deal};
use crate::language::MAX_LINE_BYTES;
use crate::model::Seed;
use crate::present::phrase::escaped;
use crate::repl::referee::Foul;

/// How many letters of an answer a report shows.
const MOST_LETTERS: usize = 80;

pub(super) struct Forfeit {
    pub(super) cause: Cause,
    /// The line that forfeited, if one did.
    pub(super) answer: Option<String>,
    /// If it came at a game's first answer, the game that the same copy had just finished.
    pub(super) follows: Option<Deal>,
    /// Whether another line followed the bad answer, which suggests that its answers were out of step.
    pub(super) was_ahead: bool,
}

/// A foul, or else a breakdown: a way in which a program can fail to answer at all.
#[derive(Debug, Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Foul(Foul),
    #[error("the program ended early ({0})")]
    Exited(ExitStatus),
    #[error("the program closed its output")]
    ClosedOutput,
    #[error("the program could not be reached: {0}")]
    Unreachable(io::Error),
    #[error("after {} s the program had given no answer", .0.as_secs_f64())]
    NoAnswer(Duration),
    #[error("after {} s the program had read nothing", .0.as_secs_f64())]
    NotReading(Duration),
    #[error("the program wrote a line of over {MAX_LINE_BYTES} bytes")]
    LineTooLong,
}

impl Cause {
    /// Its code in reports, which never changes.
    pub(super) fn code(&self) -> &'static str {
        match self {
            Self::Foul(foul) => foul.code(),
            Self::Exited(_) | Self::ClosedOutput | Self::Unreachable(_) => "exited",
            Self::NoAnswer(_) | Self::NotReading(_) => "timed_out",
            Self::LineTooLong => "line_too_long",
        }
    }

    pub(super) fn is_breakdown(&self) -> bool {
        !matches!(self, Self::Foul(_))
    }
}

impl Forfeit {
    pub(super) fn new(cause: Cause, answer: Option<String>, follows: Option<Deal>) -> Self {
        Self { cause, answer, follows, was_ahead: false }
    }

    /// The code of its cause, and then the words.
    pub(super) fn reason(&self) -> String {
        format!("{}: {}", self.cause.code(), self.cause)
    }

    /// All that is needed to find its cause, as lines that are safe to show.
    pub(super) fn details(&self, deal: Deal, contest: &Contest) -> Vec<String> {
        let answer = self.answer.iter().map(|answer| {
            let (shown, rest) = answer.split_at(answer.floor_char_boundary(MOST_LETTERS));
            format!("The answer was: {shown}{}", if rest.is_empty() { "" } else { "…" })
        });
        let mut lines: Vec<_> = answer.collect();
        lines.push(format!("Likely cause: {}.", self.likely_cause()));
        lines.push(format!("Replay it: {}", contest.command_to_replay(deal.seed, 1)));
        if let Some((doubt, seed)) = self.follows.and_then(|last| self.doubt(deal, last)) {
            lines.push(doubt);
            lines.push(format!("Replay two games: {}", contest.command_to_replay(seed, 2)));
        }
        lines.iter().map(|line| escaped(line).into_owned()).collect()
    }

    fn likely_cause(&self) -> &'static str {
        const STRAY_PRINT: &str =
            "a stray print. Only moves may go to standard output; debug on standard error";
        match &self.cause {
            Cause::Foul(Foul::TooManyMoves) => "a bot that walks in a circle",
            Cause::Foul(Foul::Refused(..)) if self.was_ahead => {
                "an answer to a game's last line, or two in one turn. This move was for an earlier turn"
            }
            Cause::Foul(_) if self.was_ahead => STRAY_PRINT,
            Cause::Foul(Foul::Refused(..)) => "a wrong move",
            Cause::Foul(_) => "a misspelt move, or a stray print in the place of one",
            Cause::LineTooLong => STRAY_PRINT,
            Cause::NoAnswer(_) => {
                "a slow turn or start, or an answer that was not flushed. --turn-seconds allows longer"
            }
            Cause::NotReading(_) => "a bot that answers without reading",
            _ => "a crash. Anything that the program said of it is above",
        }
    }

    /// For a forfeit at the first turn after the `last` game: why replaying one game may not
    /// repeat it, and the seed from which to replay two.
    fn doubt(&self, deal: Deal, last: Deal) -> Option<(String, Seed)> {
        let Deal { game, seed } = last;
        let at_last_line =
            |fault| (format!("The program may have {fault} the last line of game {game}."), seed);
        match self.cause {
            Cause::Foul(_) => self.was_ahead.then(|| at_last_line("answered")),
            Cause::NoAnswer(_) => {
                let doubt = "It was the game's first turn, for which a fresh copy has longer.";
                Some((doubt.to_owned(), deal.seed.wrapping_sub(1)))
            }
            Cause::NotReading(_) => None,
            _ => Some(at_last_line("broken down at")),
        }
    }
}
