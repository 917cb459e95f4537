//! Carries out commands: execute, keep, and then show.

use super::conversation::Repl;
use super::gate::Gate;
use super::memory::Arrival;
use super::question::{Question, Topic};
use super::response::Response;
use super::shorthand::Moves;
use crate::language::{Command, Order, SourceLine};
use crate::model::GameKind;
use crate::present::diagnostic::Severity;
use crate::present::kept::{self, KeptGame};
use crate::present::puzzle::Puzzle;
use crate::present::reply;
use crate::session::{Answer, Event, Host, Refusal, Reply, SessionEvent};

const MOST_NAMES_TRIED: usize = 1000;

/// Why a command did not go through.
pub(super) enum Stop {
    Refused(Refusal),
    /// It would lose these games, so the player has to be asked.
    WouldDrop(Vec<GameKind>),
}

impl Repl {
    /// Carries out one command, whether a person, a program or a script gave it.
    pub(super) fn obey(
        &mut self,
        given: (SourceLine, &Command),
        may_drop_games: bool,
        host: &mut dyn Host,
        response: &mut Response,
    ) {
        let outcome = self.attempt(given.1, may_drop_games, host).and_then(|reply| {
            if let Answer::Errand(errand) = *reply.answer() {
                return self.run_errand(errand, (given, &reply), may_drop_games, host, response);
            }
            response.accepted(given, &reply, None, &self.session);
            self.conclude(reply.answer(), reply.events(), host, response);
            Ok(())
        });
        if let Err(stop) = outcome {
            self.stop(given, stop, response);
        }
    }

    /// Makes each move in turn, until one is refused or the game ends, and shows them as one.
    pub(super) fn make_moves(
        &mut self,
        line: SourceLine,
        mut moves: Moves,
        host: &mut dyn Host,
        response: &mut Response,
    ) {
        let (mut events, mut played, mut stopped) = (Vec::new(), None, None);
        while let Some(verb) = moves.next(&self.session) {
            let command = Command::Game(Order { prefix: None, verb });
            match self.attempt(&command, false, host) {
                Ok(reply) => {
                    response.accepted((line, &command), &reply, None, &self.session);
                    events.extend(reply.events());
                    played = Some(self.session.front());
                }
                Err(stop) => stopped = Some((command, stop)),
            }
            let game = self.session.game(self.session.front());
            if stopped.is_some() || game.is_some_and(|game| game.status().is_over()) {
                break;
            }
        }
        if let Some(kind) = played {
            self.conclude(&Answer::Played(kind), &events, host, response);
        }
        if let Some((command, stop)) = stopped {
            self.stop((line, &command), stop, response);
        }
    }

    pub(super) fn save_under_a_free_name(
        &mut self,
        line: SourceLine,
        host: &mut dyn Host,
        response: &mut Response,
    ) {
        let stem = host.today().map_or("tokimon".to_owned(), |today| format!("tokimon-{today}"));
        for number in 1..=MOST_NAMES_TRIED {
            let name = if number == 1 { stem.clone() } else { format!("{stem}-{number}") };
            let command = Command::Save { name, replace: false };
            match self.attempt(&command, false, host) {
                Err(Stop::Refused(Refusal::FileExists(_))) if number < MOST_NAMES_TRIED => {}
                Err(stop) => return self.stop((line, &command), stop, response),
                Ok(reply) => {
                    response.accepted((line, &command), &reply, None, &self.session);
                    return self.conclude(reply.answer(), &[], host, response);
                }
            }
        }
    }

    fn attempt(
        &mut self,
        command: &Command,
        may_drop_games: bool,
        host: &mut dyn Host,
    ) -> Result<Reply, Stop> {
        let memory = self.memory.as_mut().filter(|_| self.options.at_keyboard());
        if memory.as_ref().is_some_and(|memory| memory.is_full())
            && matches!(command, Command::Game(order) if order.verb.lengthens_history())
        {
            return Err(Stop::Refused(Refusal::HistoryFull));
        }
        let may_replace_files = self.options.at_keyboard();
        let mut gate = Gate { host, may_replace_files, may_drop_games, memory, spared: Vec::new() };
        self.session.execute(command, &mut gate).map_err(|refusal| match refusal {
            Refusal::Cancelled => Stop::WouldDrop(gate.spared),
            refusal => Stop::Refused(refusal),
        })
    }

    /// Brings the store up to date, and only then shows the answer.
    fn conclude(
        &mut self,
        answer: &Answer,
        events: &[Event],
        host: &mut dyn Host,
        response: &mut Response,
    ) {
        let arrival = match *answer {
            Answer::Played(kind) => Arrival::Played(kind),
            Answer::Loaded(_) => Arrival::Loaded,
            Answer::Shown(_)
            | Answer::Hint(_)
            | Answer::Review(_)
            | Answer::TokiReview(_)
            | Answer::Done
            | Answer::Refused(_)
            | Answer::Saved(_)
            | Answer::Help(_)
            | Answer::Rules(_)
            | Answer::Errand(_)
            | Answer::Quit => Arrival::Looked,
        };
        self.remember(arrival, host);
        self.show(answer, events, host, response);
        self.pass_on_warnings(response);
    }

    pub(super) fn remember(&mut self, arrival: Arrival, host: &mut dyn Host) {
        if let Some(memory) = self.memory.as_mut().filter(|_| self.options.at_keyboard()) {
            memory.follow(&self.session, arrival, host.today());
        }
    }

    pub(super) fn show(
        &self,
        answer: &Answer,
        events: &[Event],
        host: &mut dyn Host,
        response: &mut Response,
    ) {
        response.say(|page| {
            let scorecard = self.options.at_keyboard().then(|| self.scorecard(host)).flatten();
            reply::write(page, answer, events, &self.session, scorecard.as_ref());
            if let Some(earlier) = self.earlier_try(events) {
                kept::same_puzzle(page, &earlier);
            }
        });
    }

    /// The kept game of the same puzzle as the one that `events` begin, if they begin one.
    pub(super) fn earlier_try(&self, events: &[Event]) -> Option<KeptGame> {
        let [Event::Session(SessionEvent::NewGame { game, .. }), ..] = *events else { return None };
        let game = self.session.game(game).filter(|_| self.options.at_keyboard())?;
        let puzzle = Some(Puzzle::of(game)).filter(|puzzle| !puzzle.laid)?;
        self.kept_games().into_iter().find(|kept| !kept.here && kept.progress.puzzle == puzzle)
    }

    pub(super) fn pass_on_warnings(&mut self, response: &mut Response) {
        for warning in self.memory.iter_mut().flat_map(|memory| memory.take_warnings()) {
            response.trouble(Severity::Warning, &warning);
        }
    }

    fn stop(
        &mut self,
        given @ (line, command): (SourceLine, &Command),
        stop: Stop,
        response: &mut Response,
    ) {
        self.pass_on_warnings(response);
        match stop {
            Stop::Refused(refusal) => response.refused(given, &refusal, &self.session),
            Stop::WouldDrop(games) => {
                let (topic, begun) = (Topic::Drop(games), command.to_string());
                self.question = Some(Question { topic, begun, number: line.number });
            }
        }
    }
}
