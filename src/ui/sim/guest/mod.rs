//! Someone else's program as an entrant.

mod custody;
mod pipes;
mod proc;

use std::ffi::{OsStr, OsString};
use std::io::{self, BufReader, ErrorKind, Write};
use std::process::Command;
use std::sync::{Arc, OnceLock};

use self::custody::Custody;
use self::pipes::Pipes;
use super::contest::{Contest, Entrant, Finish, PlayedGame};
use crate::language::MAX_LINE_BYTES;
use crate::model::Seed;
use crate::repl::referee::Referee;
use crate::ui::lines::Lines;

/// One running copy of the program.
pub(super) struct Guest<'a> {
    contest: &'a Contest<'a>,
    referee: Referee,
    /// Gone once the program has been ended.
    answers: Option<Lines<BufReader<Pipes>>>,
    /// A game's last line takes no answer, so it waits to go with the next.
    unsent: String,
    /// Why the first copy to break down did so. That stops them all.
    breakdown: Arc<OnceLock<String>>,
}

/// Starts a copy of `program` for each lane. No process of theirs outlives the last of them.
pub(super) fn start<'a>(
    program: &OsStr,
    arguments: &[OsString],
    contest: &'a Contest,
) -> io::Result<Vec<Guest<'a>>> {
    let (custody, breakdown) = (Custody::begin()?, Arc::default());
    let copy = |_| {
        let ward = custody.spawn(Command::new(program).args(arguments))?;
        let pipes = Pipes::new(ward, contest.settings.turn_limit, Arc::clone(&breakdown))?;
        let (referee, answers) = (contest.referee(), Some(Lines::new(BufReader::new(pipes))));
        Ok(Guest { contest, referee, answers, unsent: String::new(), breakdown: breakdown.clone() })
    };
    (0..contest.settings.lanes()).map(copy).collect()
}

impl Entrant for Guest<'_> {
    fn play(&mut self, game: u64, seed: Seed) -> PlayedGame {
        self.referee.deal(seed);
        let finish = self.converse(game).unwrap_or_else(|error| {
            self.answers = None;
            let reason = || format!("{error}, in game {game}");
            Finish::Breakdown(self.breakdown.get_or_init(reason).clone())
        });
        self.contest.played(finish, &self.referee)
    }

    fn dismiss(&mut self) {
        if let Some(mut answers) = self.answers.take() {
            answers.source().get_mut().part(&self.unsent);
        }
    }
}

impl Guest<'_> {
    fn converse(&mut self, game: u64) -> io::Result<Finish> {
        if self.breakdown.get().is_some() {
            return Err(ErrorKind::ConnectionAborted.into());
        }
        loop {
            self.queue(&self.referee.turn(game));
            if self.referee.game_under_way().is_none() {
                return Ok(Finish::by_the_rules(self.referee.is_won()));
            }
            let answer = self.ask()?;
            if let Err(foul) = self.referee.judge(&answer) {
                self.queue(&self.referee.forfeit(game));
                return Ok(Finish::Foul(foul.to_string()));
            }
        }
    }

    fn queue(&mut self, line: &str) {
        self.unsent.extend([line, "\n"]);
    }

    /// Sends what is queued, and waits for one line.
    fn ask(&mut self) -> io::Result<String> {
        let answers = self.answers.as_mut().ok_or(ErrorKind::ConnectionAborted)?;
        let pipes = answers.source().get_mut();
        pipes.begin_turn();
        pipes.write_all(self.unsent.as_bytes())?;
        self.unsent.clear();
        match answers.next_line()? {
            Some(line) if line.len() <= MAX_LINE_BYTES => Ok(line),
            Some(_) => Err(io::Error::other(format!(
                "line_too_long: the program wrote a line of over {MAX_LINE_BYTES} bytes"
            ))),
            None => Err(answers.source().get_mut().departure()),
        }
    }
}
