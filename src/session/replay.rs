//! A script that is paused between two commands, in a session of its own.
//!
//! It keeps no past. To go back it runs the script again from the top, so its position is always
//! what `tokimon run` would come to.

use std::sync::Arc;

use super::interpreter::Hints;
use super::save::{self, LastChanges};
use super::{Content, Event, Flags, Host, Reply, Session};
use crate::language::{
    Bookmark, Cause, Command, Failure, Place, Refusal, Script, SourceLine, SyntaxError,
    command_span,
};
use crate::model::GameKind;

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    /// A finished game has none.
    file: Option<Arc<str>>,
    text: Arc<String>,
    pub(super) position: Session,
    /// Just after the last command that has run.
    bookmark: Bookmark,
    commands_run: usize,
    /// How many of those ran before the one that made the first game.
    commands_with_no_game: usize,
    /// How many have failed, and the line of the first.
    failures: Option<(usize, usize)>,
    last_changes: LastChanges,
}

/// Where a replay is to go.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// On by this many commands, or to just after one that fails.
    Next(usize),
    /// On to the end, or to just after a command that fails.
    End,
    Back(usize),
    /// To just before the first command at or after this line.
    Line(usize),
}

/// What a command did to a replay.
#[derive(Clone, Debug, PartialEq)]
pub struct ReplayStep {
    pub(crate) motion: Motion,
    /// The answer to the last command that ran, if it is to be shown.
    pub(crate) last: Option<Reply>,
    /// Whether any game is not as it was.
    pub(crate) has_changed: bool,
    /// The line that stopped it.
    pub(crate) failure: Option<Failure>,
    pub(crate) was_interrupted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Opened,
    /// By `next`, it ran the lines after this one, and each is to be shown.
    Stepped {
        after: usize,
    },
    /// By `continue` or `until`, it ran this many commands.
    Ran(usize),
    /// By `back` or `until`, it took back this many.
    Back(usize),
    Listed,
}

impl ReplayStep {
    pub(super) fn of(motion: Motion) -> Self {
        Self { motion, last: None, has_changed: false, failure: None, was_interrupted: false }
    }
}

/// Opening one.
impl Replay {
    fn new(file: Option<Arc<str>>, text: Arc<String>, flags: Flags) -> Self {
        Self {
            file,
            text,
            position: Session::new(flags, 0),
            bookmark: Bookmark::default(),
            commands_run: 0,
            commands_with_no_game: 0,
            failures: None,
            last_changes: LastChanges::default(),
        }
    }

    /// The script of `place`, at its start, if it has the line that `place` names.
    pub(super) fn of_file(
        place: &Place,
        flags: Flags,
        host: &mut dyn Host,
    ) -> Result<Self, Refusal> {
        // A place with a line most likely comes from an error, which names its file exactly.
        let (name, text) = match place.line.and_then(|_| host.read(&place.name).ok()) {
            Some(text) => (place.name.clone(), text),
            None => save::read(&place.name, host)?,
        };
        if text.contains('\0') {
            let cause = "it is not text, since it holds a NUL byte. Save a script as UTF-8";
            return Err(Refusal::CannotRead(name, cause.to_owned()));
        }
        let lines = Script::new(&text).lines().count();
        match place.line {
            Some(line) if !(1..=lines).contains(&line) => Err(Refusal::NoSuchLine(name, lines)),
            _ => Ok(Self::new(Some(name.into()), text.into(), flags)),
        }
    }

    /// The game in front of `session`, once it is over.
    pub(super) fn of_game(session: &Session) -> Result<Self, Refusal> {
        let history = session.history(session.front).filter(|it| it.current().status().is_over());
        let text = save::moves_on_their_lines(history.ok_or(Refusal::NothingToReplay)?);
        Ok(Self::new(None, text.into(), Flags::default()))
    }
}

/// Moving through it.
impl Replay {
    /// Goes to `goal`, and gives the events of the commands that it has gone on by.
    pub(super) fn go(&mut self, goal: Goal, host: &mut dyn Host) -> (ReplayStep, Vec<Event>) {
        let (before, after) = (self.commands_run, self.last_line());
        let (commands, line) = match goal {
            Goal::Next(count) => (before.saturating_add(count), usize::MAX),
            Goal::End => (usize::MAX, usize::MAX),
            Goal::Back(count) => (before.saturating_sub(count), usize::MAX),
            Goal::Line(line) => (usize::MAX, line),
        };
        if commands < before || line <= after {
            let flags = self.position.flags().clone();
            *self = Self::new(self.file.clone(), self.text.clone(), flags);
        }
        let (mut step, mut events) = self.run_to(commands, line, goal, host);
        step.motion = match goal {
            _ if self.commands_run < before => Motion::Back(before - self.commands_run),
            Goal::Next(_) => Motion::Stepped { after },
            _ => Motion::Ran(self.commands_run - before),
        };
        if let Motion::Back(_) = step.motion {
            (step.last, step.has_changed, events) = (None, true, Vec::new());
        }
        (step, events)
    }

    /// Runs on until so many `commands` have run in all, or the next is at or after `line`.
    fn run_to(
        &mut self,
        commands: usize,
        line: usize,
        goal: Goal,
        host: &mut dyn Host,
    ) -> (ReplayStep, Vec<Event>) {
        let (mut step, mut events) = (ReplayStep::of(Motion::Ran(0)), Vec::new());
        let text = self.text.clone();
        let mut script = Script::resumed(&text, self.bookmark);
        while self.commands_run < commands
            && step.failure.is_none()
            && let Some((source, parsed)) = script.next().filter(is_before_the_end)
            && source.number < line
        {
            // Only the last command of a `next` is answered, so no other hint needs a search.
            let is_last = || script.clone().next().filter(is_before_the_end).is_none();
            let is_answered =
                matches!(goal, Goal::Next(_)) && (self.commands_run + 1 == commands || is_last());
            let hints = if is_answered { Hints::Searched } else { Hints::Counted };
            match self.last_changes.run(&mut self.position, (source, parsed), hints, host) {
                Ok(reply) => {
                    events.extend_from_slice(reply.events());
                    step.has_changed |= !reply.events().is_empty();
                    let is_move = matches!(reply.content(), Content::Played(_));
                    step.last = (is_answered || is_move).then_some(reply);
                }
                Err(Failure { cause: Cause::Refused(it), .. }) if it.is_interruption() => {
                    step.was_interrupted = true;
                    break;
                }
                Err(failure) => {
                    self.failures.get_or_insert((0, source.number)).0 += 1;
                    step.last = None;
                    step.failure = matches!(goal, Goal::Next(_) | Goal::End).then_some(failure);
                }
            }
            (self.bookmark, self.commands_run) = (script.bookmark(), self.commands_run + 1);
            self.commands_with_no_game += usize::from(!self.has_game());
        }
        (step, events)
    }
}

/// A script's `quit` is its end.
fn is_before_the_end((_, parsed): &(SourceLine, Result<Command, SyntaxError>)) -> bool {
    !matches!(parsed, Ok(Command::Quit))
}

/// The questions that it answers.
impl Replay {
    pub(crate) fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// Every line, blank ones and comments too.
    pub(crate) fn lines(&self) -> impl Iterator<Item = SourceLine<'_>> {
        Script::new(&self.text).lines()
    }

    /// The line of each command, from the first.
    #[cfg(feature = "web")]
    pub(crate) fn commands(&self) -> impl Iterator<Item = usize> {
        Script::new(&self.text).take_while(is_before_the_end).map(|(line, _)| line.number)
    }

    pub(crate) fn commands_run(&self) -> usize {
        self.commands_run
    }

    pub(crate) fn has_game(&self) -> bool {
        self.position.histories.iter().any(Option::is_some)
    }

    /// How many commands it takes to come to a game, once it has come to one.
    #[cfg(feature = "web")]
    pub(crate) fn commands_to_a_game(&self) -> usize {
        self.commands_with_no_game + 1
    }

    /// The number of the line that ran last, or 0.
    pub(crate) fn last_line(&self) -> usize {
        self.bookmark.lines_read
    }

    /// The line that ran last, if any has.
    pub(crate) fn last_command(&self) -> Option<SourceLine<'_>> {
        self.lines().nth(self.last_line().checked_sub(1)?)
    }

    /// The command that comes next, unless this is the end.
    pub(crate) fn next_line(&self) -> Option<SourceLine<'_>> {
        let next = Script::resumed(&self.text, self.bookmark).next();
        next.filter(is_before_the_end).map(|(line, _)| line)
    }

    /// The lines that have run since the line `after`. At the end, any closing comments follow.
    pub(crate) fn lines_since(&self, after: usize) -> impl Iterator<Item = SourceLine<'_>> {
        let is_at_end = self.next_line().is_none();
        self.lines().skip(after).take_while(move |line| {
            line.number <= self.last_line() || is_at_end && command_span(line.text).is_empty()
        })
    }

    /// How many lines before the pause have failed, and the first of them, if any has.
    pub(crate) fn failures(&self) -> Option<(usize, usize)> {
        self.failures
    }

    /// The line that ended the game of this kind, if it is over.
    pub(crate) fn ending_of(&self, kind: GameKind) -> Option<usize> {
        self.last_changes.ending_of(&self.position, kind)
    }
}
