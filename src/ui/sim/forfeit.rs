//! A game that a program has lost by other means than the rules, and what to tell its author.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use thiserror::Error;

use super::contest::{Contest, Deal};
use crate::language::MAX_LINE_BYTES;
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
}

#[derive(Debug, Error)]
pub(super) enum Cause {
    #[error("{code}: {0}", code = .0.code())]
    Foul(Foul),
    #[error("{code}: {0}", code = .0.code())]
    Breakdown(Breakdown),
}

/// How a program can fail to answer at all.
#[derive(Debug, Error)]
pub(super) enum Breakdown {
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

impl Breakdown {
    fn code(&self) -> &'static str {
        match self {
            Self::Exited(_) | Self::ClosedOutput | Self::Unreachable(_) => "exited",
            Self::NoAnswer(_) | Self::NotReading(_) => "timed_out",
            Self::LineTooLong => "line_too_long",
        }
    }
}

impl Cause {
    /// The stable word for its kind.
    pub(super) fn code(&self) -> &'static str {
        match self {
            Self::Foul(foul) => foul.code(),
            Self::Breakdown(breakdown) => breakdown.code(),
        }
    }

    pub(super) fn is_breakdown(&self) -> bool {
        matches!(self, Self::Breakdown(_))
    }

    fn likely_mistake(&self) -> &'static str {
        match self {
            Self::Foul(Foul::Syntax(_) | Foul::Blank) | Self::Breakdown(Breakdown::LineTooLong) => {
                "a stray print. Only moves may go to standard output; debug on standard error"
            }
            Self::Foul(Foul::NotAMove(_)) => "a stray print, or a command that only a pipe takes",
            Self::Foul(Foul::Refused(..)) => {
                "a wrong move, or one meant for an earlier turn, after an answer too many"
            }
            Self::Foul(Foul::TooManyMoves) => "a bot that walks in a circle",
            Self::Breakdown(Breakdown::NoAnswer(_)) => {
                "a slow turn, or an answer that was not flushed. --turn-seconds allows longer"
            }
            Self::Breakdown(Breakdown::NotReading(_)) => "a bot that answers without reading",
            Self::Breakdown(_) => "a crash. Anything that the program said of it is above",
        }
    }

    /// How the last line of one game could bring this about in the next.
    fn mistake_at_last_line(&self) -> Option<&'static str> {
        match self {
            Self::Foul(_) | Self::Breakdown(Breakdown::LineTooLong) => {
                Some("an answer, which is not due, to")
            }
            Self::Breakdown(Breakdown::NotReading(_)) => None,
            Self::Breakdown(_) => Some("the same at"),
        }
    }
}

impl Forfeit {
    /// All that is needed to find its cause, as lines that are safe to show.
    pub(super) fn details(&self, deal: Deal, contest: &Contest) -> Vec<String> {
        let answer = self.answer.iter().map(|answer| {
            let (shown, rest) = answer.split_at(answer.floor_char_boundary(MOST_LETTERS));
            format!("The answer was: {shown}{}", if rest.is_empty() { "" } else { "…" })
        });
        let mut lines: Vec<_> = answer.collect();
        lines.push(format!("Likely cause: {}.", self.cause.likely_mistake()));
        lines.push(format!("Replay it: {}", contest.command_to_replay(deal.seed, 1)));
        if let Some((last, mistake)) = self.follows.zip(self.cause.mistake_at_last_line()) {
            lines.push(format!("Or else: {mistake} the last line of game {}.", last.game));
            lines.push(format!("Replay that: {}", contest.command_to_replay(last.seed, 2)));
        }
        lines.iter().map(|line| escaped(line).into_owned()).collect()
    }
}
