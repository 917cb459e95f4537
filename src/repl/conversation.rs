//! The entry point: a line goes in, and a response comes out.

use std::collections::VecDeque;

use super::memory::Memory;
use super::options::{Format, Options};
use super::question::{Answered, Question, Topic, yes_or_no};
use super::response::Response;
use super::shorthand::{self, Shorthand};
use super::store::Store;
use super::typing::Typing;
use crate::language::{SourceLine, command_span, parse};
use crate::model::{GameKind, Seed, Status};
use crate::present::phrase::escaped;
use crate::present::{keys, question};
use crate::session::{Flags, Host, Refusal, Session};

/// A session, and the conversation about it.
pub struct Repl {
    pub(super) session: Session,
    pub(super) options: Options,
    pub(super) memory: Option<Memory>,
    pub(super) question: Option<Question>,
    lines_read: usize,
    /// Lines that were pasted or typed ahead, and have yet to run.
    waiting: VecDeque<String>,
}

impl Repl {
    /// A conversation with no games yet. Its seed is the flags', or else `fallback_seed`.
    pub fn new(flags: Flags, fallback_seed: Seed, options: Options) -> Self {
        let session = Session::new(flags, fallback_seed);
        Self {
            session,
            options,
            memory: None,
            question: None,
            lines_read: 0,
            waiting: VecDeque::new(),
        }
    }

    /// The same, with somewhere to keep games and results. Only a keyboard's lines write there.
    #[must_use]
    pub fn with_store(self, store: impl Store + 'static) -> Self {
        Self { memory: Some(Memory::new(Box::new(store))), ..self }
    }

    /// The games as they stand.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Makes pictures fit this many columns from now on.
    pub fn set_width(&mut self, width: usize) {
        self.options.width = width;
    }

    /// What stands before the next line.
    pub fn prompt(&self) -> String {
        match &self.question {
            Some(question) => question.topic.prompt(),
            None => question::prompt(self.session.front()).to_owned(),
        }
    }

    /// Whether the next line will be taken as the answer to a question.
    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Help with typing the next line, unless that is a mere yes or no.
    pub fn typing(&self) -> Option<Typing> {
        let begun = match &self.question {
            None => String::new(),
            Some(question) if question.is_yes_or_no() => return None,
            Some(question) => format!("{} ", question.begun),
        };
        Some(Typing::new(&self.session, begun, self.options.has_shorthands()))
    }

    /// Answers a line, or each line of a paste in turn. It never waits: a
    /// follow-up question is part of the response, and the next line answers it.
    pub fn submit(&mut self, text: &str, host: &mut dyn Host) -> Response {
        let mut response = Response::new(&self.options);
        let is_bare_enter =
            text.trim().is_empty() && self.options.has_shorthands() && !self.is_asking();
        if text.contains('\n') {
            self.waiting.extend(text.lines().map(str::to_owned));
        } else if is_bare_enter
            && let Some(Shorthand::Line(play)) = Shorthand::of_enter(&self.session)
        {
            self.take(&play, host, &mut response);
        } else {
            self.take(text, host, &mut response);
        }
        while let Some(line) = self.next_waiting() {
            if response.is_last || host.is_interrupted() {
                self.waiting.clear();
            } else {
                response.echo(&self.prompt(), escaped(&line));
                self.take(&line, host, &mut response);
            }
        }
        response
    }

    /// Drops the open question, if there is one, as Ctrl-C does.
    pub fn cancel(&mut self) -> Response {
        let mut response = Response::new(&self.options);
        if let Some(question) = self.question.take() {
            self.back_out(&question, &mut response);
        }
        response
    }

    /// While a yes or a no is wanted, only that may come next.
    fn next_waiting(&mut self) -> Option<String> {
        let needs_consent = self.question.as_ref().is_some_and(Question::is_yes_or_no);
        self.waiting.pop_front_if(|line| !needs_consent || yes_or_no(line).is_some())
    }

    fn take(&mut self, text: &str, host: &mut dyn Host, response: &mut Response) {
        self.lines_read += 1;
        let line = SourceLine { number: self.lines_read, text };
        match self.question.take() {
            Some(question) => self.hear(question, line, host, response),
            None => self.expand(line, host, response),
        }
    }

    /// Takes `line` as the answer to `question`.
    fn hear(
        &mut self,
        question: Question,
        line: SourceLine,
        host: &mut dyn Host,
        response: &mut Response,
    ) {
        let begun = SourceLine { number: question.number, text: &question.begun };
        let respelled =
            self.options.has_shorthands().then(|| shorthand::words(line.text).join(" "));
        let answered = match respelled.map(|answer| question.read(&answer, true)) {
            Some(fitting @ Answered::With(_)) => fitting,
            _ => question.read(line.text, !self.waiting.is_empty()),
        };
        match answered {
            Answered::With(text) => {
                self.interpret(SourceLine { text: &text, ..begun }, host, response)
            }
            Answered::Yes => {
                if let Ok(Some(command)) = parse(begun.text) {
                    self.obey((begun, &command), true, host, response);
                }
            }
            Answered::No => self.back_out(&question, response),
            Answered::Command => {
                self.back_out(&question, response);
                self.expand(line, host, response);
            }
            Answered::Wrongly(error) => {
                response.invalid(line, &error, &self.session);
                self.question = Some(question);
            }
            Answered::NotYet => self.question = Some(question),
            Answered::Later => {
                self.waiting.push_back(line.text.to_owned());
                response.say(question::line_waits);
                self.question = Some(question);
            }
        }
    }

    fn expand(&mut self, line: SourceLine, host: &mut dyn Host, response: &mut Response) {
        let shorthand =
            self.options.has_shorthands().then(|| Shorthand::read(line.text, self.session.front()));
        match shorthand.flatten() {
            None => self.interpret(line, host, response),
            Some(Shorthand::Line(text)) => {
                self.interpret(SourceLine { text: &text, ..line }, host, response)
            }
            Some(Shorthand::Moves(moves)) => self.make_moves(line, moves, host, response),
            Some(Shorthand::SaveUnderAFreeName) => {
                self.save_under_a_free_name(line, host, response)
            }
            Some(Shorthand::Clear) => response.clears_screen = true,
            Some(Shorthand::Help) => response.say(keys::write),
        }
    }

    fn interpret(&mut self, line: SourceLine, host: &mut dyn Host, response: &mut Response) {
        match parse(line.text) {
            Ok(None) => {}
            Ok(Some(command)) => {
                self.obey((line, &command), !self.options.at_keyboard(), host, response)
            }
            Err(error) => match Topic::of(&error).filter(|_| self.options.format != Format::Json) {
                Some(topic) => self.ask(topic, line, host, response),
                None => response.invalid(line, &error, &self.session),
            },
        }
    }

    fn ask(
        &mut self,
        topic: Topic,
        line: SourceLine,
        host: &mut dyn Host,
        response: &mut Response,
    ) {
        let begun = line.text[..command_span(line.text).end].to_owned();
        let game = self.session.draft_toki();
        let can_cast = game.status() == Status::Playing && game.spells() > 0;
        if !can_cast && self.options.at_keyboard() && self.session.front() == GameKind::Toki {
            // Any answer would be refused, so let the game say why at once.
            let text = format!("{begun} {}", topic.any_answer());
            return self.interpret(SourceLine { text: &text, ..line }, host, response);
        }
        response.say(|page| topic.ask(page));
        self.question = Some(Question { topic, begun, number: line.number });
    }

    fn back_out(&mut self, question: &Question, response: &mut Response) {
        if !question.is_yes_or_no() {
            return response.say(question::no_spell_cast);
        }
        if let Ok(Some(command)) = parse(&question.begun) {
            let line = SourceLine { number: question.number, text: &question.begun };
            response.refused((line, &command), &Refusal::Cancelled, &self.session);
        }
        if !std::mem::take(&mut self.waiting).is_empty() {
            response.say(question::waiting_lines_dropped);
        }
    }
}
