//! An external program as an entrant: lines go in, and answers come out, within a time limit.

use std::collections::BTreeSet;
use std::io::{self, BufReader, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

use super::TURN_SECONDS;
use super::contest::{Contest, Deal, Entrant, Finish};
use super::forfeit::{Cause, Forfeit};
use super::process::{BotProcess, Supervisor};
use crate::language::MAX_LINE_BYTES;
use crate::repl::referee::Referee;
use crate::ui::lines::Lines;

/// The contest is cancelled after breakdowns in this many games in a row.
const MOST_BREAKDOWNS: u64 = 3;
/// The same for a program that has never answered. One would stop a bot that fails now and then.
const MOST_BEFORE_AN_ANSWER: u64 = 2;
/// How long a copy that has forfeited may take to exit by itself.
const GRACE: Duration = Duration::from_secs(1);
/// How often a wait on a pipe checks whether the program has exited or the run was cancelled.
const PIPE_POLL: Duration = Duration::from_millis(20);
/// How often a wait for the program to exit checks on it.
const EXIT_POLL: Duration = Duration::from_millis(1);
/// A program that prints this much after its last game is not about to exit.
const MOST_FINAL_BYTES: u64 = 64 << 10;

/// The program in one lane. A forfeit ends its copy, since what that prints
/// next cannot be trusted, and a fresh one plays on.
pub(super) struct ExternalBot<'a> {
    contest: &'a Contest<'a>,
    supervisor: Supervisor,
    copy: Option<Running<'a>>,
    record: Arc<TrackRecord>,
    own_breakdowns_in_a_row: u64,
}

/// What the copies in all the lanes have done.
#[derive(Default)]
struct TrackRecord {
    has_answered: AtomicBool,
    /// The games that ended in a breakdown. A lane plays every nth game, so it cannot count alone.
    breakdowns: Mutex<BTreeSet<u64>>,
}

impl TrackRecord {
    /// Notes a breakdown in `game`, and gives the last game of any run that is now of this `length`.
    fn note_breakdown(&self, game: u64, length: u64) -> Option<u64> {
        let mut games = self.breakdowns.lock().unwrap_or_else(PoisonError::into_inner);
        games.insert(game);
        (game.max(length - 1)..game + length)
            .find(|last| (0..length).all(|back| games.contains(&(last - back))))
    }
}

/// Starts a copy of the program for each lane. Their processes are killed when they are dropped.
pub(super) fn start<'a>(contest: &'a Contest) -> io::Result<Vec<ExternalBot<'a>>> {
    let (supervisor, record) = (Supervisor::begin()?, Arc::default());
    let bot = |_| {
        Ok(ExternalBot {
            contest,
            supervisor: supervisor.clone(),
            copy: Some(Running::start(contest, &supervisor)?),
            record: Arc::clone(&record),
            own_breakdowns_in_a_row: 0,
        })
    };
    (0..contest.settings.lanes()).map(bot).collect()
}

impl Entrant for ExternalBot<'_> {
    fn play(&mut self, deal: Deal, referee: &mut Referee) -> Finish {
        referee.deal(deal.seed);
        let is_cancelled = || self.contest.cancelled.get().is_some();
        match (!is_cancelled()).then(|| self.converse(deal, referee)) {
            Some(Ok(())) => {
                self.own_breakdowns_in_a_row = 0;
                Finish::by_the_rules(referee.is_won())
            }
            Some(Err(forfeit)) if !is_cancelled() => self.forfeit(deal.game, forfeit, referee),
            Some(Err(_)) | None => {
                self.copy = None;
                Finish::Unplayed
            }
        }
    }

    fn dismiss(&mut self) {
        if let Some(mut copy) = self.copy.take() {
            copy.close_input(self.contest.settings.turn_limit);
            copy.await_end();
        }
    }
}

impl ExternalBot<'_> {
    /// Plays one game, until it ends by the rules or is forfeited.
    fn converse(&mut self, deal: Deal, referee: &mut Referee) -> Result<(), Forfeit> {
        let copy = match &mut self.copy {
            Some(copy) => copy,
            none => {
                let started = Running::start(self.contest, &self.supervisor);
                let forfeit = |error| Forfeit::new(Cause::Unreachable(error), None, None);
                none.insert(started.map_err(forfeit)?)
            }
        };
        let mut follows = copy.last_game.replace(deal);
        loop {
            copy.queue(&referee.turn(deal.game));
            if referee.game_under_way().is_none() {
                return Ok(());
            }
            let follows = follows.take();
            let forfeit = |cause, answer| Forfeit::new(cause, answer, follows);
            let answer = copy.ask().map_err(|cause| forfeit(cause, None))?;
            if answer.len() > MAX_LINE_BYTES {
                return Err(forfeit(Cause::LineTooLong, Some(answer)));
            }
            self.record.has_answered.store(true, Ordering::Relaxed);
            referee.judge(&answer).map_err(|foul| forfeit(Cause::Foul(foul), Some(answer)))?;
        }
    }

    /// Ends the copy that forfeited. Cancels the contest if there are now too many breakdowns in a row.
    fn forfeit(&mut self, game: u64, mut forfeit: Forfeit, referee: &Referee) -> Finish {
        let is_breakdown = forfeit.cause.is_breakdown();
        if let Some(mut copy) = self.copy.take() {
            copy.queue(&referee.forfeit(game, &forfeit.reason()));
            copy.close_input(GRACE);
            forfeit.was_ahead = !is_breakdown && copy.has_another_line();
            copy.await_end();
        }
        self.own_breakdowns_in_a_row =
            if is_breakdown { self.own_breakdowns_in_a_row + 1 } else { 0 };
        let run = |length| is_breakdown.then(|| self.record.note_breakdown(game, length)).flatten();
        let when = match self.record.has_answered.load(Ordering::Relaxed) {
            // Copies that each last so many games break down side by side, so a lane needs its own run too.
            true => run(MOST_BREAKDOWNS)
                .filter(|_| self.own_breakdowns_in_a_row >= MOST_BREAKDOWNS)
                .map(|last| ("three times in a row", last)),
            false => run(MOST_BEFORE_AN_ANSWER).map(|last| ("twice before its first answer", last)),
        };
        if let Some((when, game)) = when {
            let code = forfeit.cause.code();
            let reason = || format!("{code}: the program broke down {when}, in game {game}");
            self.contest.cancelled.get_or_init(reason);
        }
        Finish::Forfeited(Arc::new(forfeit))
    }
}

/// One running copy of the program. Dropping it kills that copy.
struct Running<'a> {
    answers: Lines<BufReader<Pipes<'a>>>,
    /// A game's last line takes no answer, so it waits to go with the next.
    unsent: String,
    turn_limit: Duration,
    /// The first turn is longer, since it includes starting up.
    next_turn: Duration,
    /// The game that it is playing, or has just played.
    last_game: Option<Deal>,
}

impl<'a> Running<'a> {
    fn start(contest: &'a Contest, supervisor: &Supervisor) -> io::Result<Self> {
        let (process, input, output) = supervisor.spawn(&contest.settings.program)?;
        fcntl(&input, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        let (time_allowed, since, cancelled) = (Duration::ZERO, Instant::now(), &contest.cancelled);
        let pipes = Pipes { process, input: Some(input), output, time_allowed, since, cancelled };
        let turn_limit = contest.settings.turn_limit;
        Ok(Self {
            answers: Lines::new(BufReader::new(pipes)),
            unsent: String::new(),
            turn_limit,
            next_turn: turn_limit.max(Duration::from_secs(TURN_SECONDS.into())),
            last_game: None,
        })
    }

    fn queue(&mut self, line: &str) {
        self.unsent.extend([line, "\n"]);
    }

    /// Sends what is queued, and waits for one line.
    fn ask(&mut self) -> Result<String, Cause> {
        let limit = std::mem::replace(&mut self.next_turn, self.turn_limit);
        let failure = |error: io::Error, too_slow| match error.kind() {
            ErrorKind::TimedOut => too_slow,
            _ => Cause::Unreachable(error),
        };
        self.send(limit).map_err(|error| failure(error, Cause::NotReading(limit)))?;
        let answer = self.answers.next_line();
        answer.map_err(|error| failure(error, Cause::NoAnswer(limit)))?.ok_or_else(|| {
            self.pipes().allow(GRACE);
            self.pipes().await_exit().map_or(Cause::ClosedOutput, Cause::Exited)
        })
    }

    /// Sends what is queued, ends its input, and allows it `time` for all that is left.
    fn close_input(&mut self, time: Duration) {
        // Its games are over, so nothing that it does now is a fault.
        let _ = self.send(time);
        self.pipes().input = None;
    }

    /// Sends what is queued. That and the waits that follow may take `time` in all.
    fn send(&mut self, time: Duration) -> io::Result<()> {
        let pipes = self.answers.source().get_mut();
        pipes.allow(time);
        pipes.write_all(std::mem::take(&mut self.unsent).as_bytes())
    }

    fn has_another_line(&mut self) -> bool {
        self.answers.next_line().is_ok_and(|line| line.is_some())
    }

    /// Discards what the program still prints, and waits for it to exit.
    fn await_end(mut self) {
        let printed = io::copy(&mut self.pipes().take(MOST_FINAL_BYTES), &mut io::sink());
        if printed.is_ok_and(|bytes| bytes < MOST_FINAL_BYTES) {
            self.pipes().await_exit();
        }
    }

    fn pipes(&mut self) -> &mut Pipes<'a> {
        self.answers.source().get_mut()
    }
}

/// A program's input and output, neither of which can block past the time that is allowed.
struct Pipes<'a> {
    /// First, so that the program is ended before it can complain of a broken pipe.
    process: BotProcess,
    input: Option<PipeWriter>,
    output: PipeReader,
    time_allowed: Duration,
    since: Instant,
    cancelled: &'a OnceLock<String>,
}

impl Pipes<'_> {
    /// Lets the waits that follow take `time` in all. Then they give [`ErrorKind::TimedOut`].
    fn allow(&mut self, time: Duration) {
        (self.time_allowed, self.since) = (time, Instant::now());
    }

    /// How the program exited, if it does so in time.
    fn await_exit(&mut self) -> Option<ExitStatus> {
        while self.process.exit().is_none() && !self.time_left().is_zero() {
            thread::sleep(EXIT_POLL);
        }
        self.process.exit()
    }

    fn time_left(&self) -> Duration {
        self.time_allowed.saturating_sub(self.since.elapsed())
    }

    /// Whether `pipe` became ready before the program exited. Its own children may
    /// hold a pipe open for longer.
    fn await_ready(&self, pipe: BorrowedFd, ready: PollFlags) -> io::Result<bool> {
        let mut has_exited = false;
        loop {
            let wait = if has_exited { Duration::ZERO } else { self.time_left().min(PIPE_POLL) };
            let timeout = PollTimeout::try_from(wait).unwrap_or(PollTimeout::ZERO);
            match poll(&mut [PollFd::new(pipe, ready)], timeout) {
                Ok(0) | Err(Errno::EINTR) => {}
                Ok(_) => return Ok(true),
                Err(error) => return Err(error.into()),
            }
            if has_exited {
                return Ok(false);
            } else if self.cancelled.get().is_some() {
                return Err(ErrorKind::ConnectionAborted.into());
            } else if wait.is_zero() {
                return Err(ErrorKind::TimedOut.into());
            }
            has_exited = self.process.exit().is_some();
        }
    }
}

impl Read for Pipes<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_ready = self.await_ready(self.output.as_fd(), PollFlags::POLLIN)?;
        if is_ready { self.output.read(buffer) } else { Ok(0) }
    }
}

/// Input for a program that has stopped reading is dropped, so that the answers it gave still count.
impl Write for Pipes<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        while let Some(mut input) = self.input.as_ref() {
            match input.write(bytes) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    if !self.await_ready(input.as_fd(), PollFlags::POLLOUT)? {
                        self.input = None;
                    }
                }
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.input = None,
                written => return written,
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
