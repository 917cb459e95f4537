//! The last stage: all that came of a line becomes text, or JSON.

use std::fmt::Display;

use super::background::Background;
use super::effect::Reply;
use super::options::{Format, Options};
use super::question::Topic;
use super::reading::{Aside, Origin, Reading, Request, Stop, Withdrawn};
use super::response::{Fault, Response, Verdict};
use crate::language::{Command, Problem, SourceLine, SyntaxError, command_span};
use crate::present::diagnostic::{self, Diagnostic, Severity};
use crate::present::json::{self, Record};
use crate::present::phrase::defused;
use crate::present::{Audience, Page, Tone, kept, keys, question, reply, share};
use crate::session::{Content, Refusal, Session};

/// Builds one response.
pub(super) struct Renderer<'a> {
    options: &'a Options,
    session: &'a Session,
    /// Only a keyboard has one, and a script should not carry its weight.
    background: Option<Box<Background>>,
    origin: Origin,
    response: Response,
}

impl<'a> Renderer<'a> {
    pub(super) fn new(options: &'a Options, session: &'a Session) -> Self {
        let audience = Audience { width: options.width, at_keyboard: options.at_keyboard() };
        Self {
            options,
            session,
            background: None,
            origin: Origin::Line,
            response: Response::new(audience),
        }
    }

    pub(super) fn with_background(self, background: Background) -> Self {
        Self { background: Some(Box::new(background)), ..self }
    }

    /// The response to `line`, whose commands gave `replies` until any `stop`.
    pub(super) fn line(
        mut self,
        line: &Reading,
        replies: Vec<(Command, Reply)>,
        mut warnings: Vec<String>,
        stop: Option<Stop>,
    ) -> Response {
        self.say(Page::reserve);
        self.origin = line.origin;
        if let Some((prompt, text)) = &line.echo {
            self.say(|page| page.put(Tone::Heading, prompt).put(Tone::Command, text).end_line());
        }
        if let Some(withdrawn) = &line.withdrawn {
            self.withdrawn(withdrawn);
        }
        if let Request::Aside(aside) = line.request {
            self.aside(aside);
        }
        // Under a game that was resumed, a warning of one passed over would seem to be about it.
        if let [(_, Reply::Store(_))] = replies[..] {
            self.warn(std::mem::take(&mut warnings));
        }
        // A program reads one answer for each line that it sends, so it is not shown its first game.
        let is_unasked = line.origin == Origin::Opening
            && !self.options.at_keyboard()
            && replies.iter().all(|(_, reply)| reply.lays_table());
        match self.options.format {
            _ if self.options.quiet || is_unasked => {}
            Format::Text => self.in_words(replies.iter().map(|(_, reply)| reply)),
            Format::Json => {
                replies.iter().for_each(|accepted| self.in_json(line.source(), accepted))
            }
        }
        self.warn(warnings);
        match stop {
            None => {}
            Some(Stop::Invalid(error)) => self.invalid(line.source(), &error),
            Some(Stop::Refused(command, refusal)) => {
                self.refused(line.source(), command.as_ref(), &refusal)
            }
            Some(Stop::Asked(question)) => self.ask(&question.topic),
        }
        let is_last = replies.iter().any(|(command, _)| *command == Command::Quit);
        Response { replies, is_last, ..self.finish() }
    }

    pub(super) fn finish(self) -> Response {
        let scorecard = self.background.and_then(|background| background.scorecard);
        Response { scorecard: scorecard.map(Box::new), ..self.response }
    }

    /// Writes text for people, unless the options rule it out.
    pub(super) fn say(&mut self, write: impl FnOnce(&mut Page)) {
        if self.options.wants_text() {
            write(&mut self.response.page);
        }
    }

    /// Several moves are told as one, under one picture.
    pub(super) fn in_words<'r>(&mut self, replies: impl Iterator<Item = &'r Reply> + Clone) {
        if !self.options.wants_text() {
            return;
        }
        let (page, session) = (&mut self.response.page, self.session);
        let none = Background::default();
        let Background { scorecard, earlier_try, earlier_result } =
            self.background.as_deref().unwrap_or(&none);
        let events: Vec<_> = replies.clone().flat_map(Reply::events).copied().collect();
        match replies.last() {
            Some(Reply::Session(last)) => {
                reply::write(page, last.content(), &events, session, scorecard.as_ref())
            }
            Some(Reply::Store(last)) => {
                reply::write_stored(page, last, session, scorecard.as_ref())
            }
            None => {}
        }
        earlier_result.iter().for_each(|&result| share::offer(page, result));
        earlier_try.iter().for_each(|game| kept::same_puzzle(page, game));
    }

    fn in_json(&mut self, line: SourceLine, (command, reply): &(Command, Reply)) {
        let (session, record) = (self.session, self.record(line, command));
        let record = match reply {
            Reply::Store(reply) => record.accepted_by_store(reply, session),
            Reply::Session(reply) => match reply.content() {
                Content::Refused(refusal) => record
                    .accepted(reply, session)
                    .with_error(&Diagnostic::of_refusal(refusal, command.order(), line, session)),
                _ => record.accepted(reply, session),
            },
        };
        self.response.records.push(json::line(&record));
    }

    fn aside(&mut self, aside: Aside) {
        match aside {
            Aside::Clear => self.response.clears_screen = true,
            Aside::HelpOnShorthands => {
                self.response.tells_of_keys = true;
                self.say(keys::write)
            }
            Aside::Wait => self.say(question::line_waits),
        }
    }

    fn ask(&mut self, topic: &Topic) {
        let rules = self.session.toki_rules();
        match *topic {
            Topic::Spell => self.say(|page| question::which_spell(page, rules)),
            Topic::Target(spell) => self.say(|page| question::where_to(page, spell, rules)),
            // The prompt itself asks this.
            Topic::Drop(..) => {}
        }
    }

    fn withdrawn(&mut self, Withdrawn { question, with_lines }: &Withdrawn) {
        let line = SourceLine { number: question.line_number, text: &question.text };
        match &question.topic {
            Topic::Spell | Topic::Target(_) => self.say(question::no_spell_cast),
            Topic::Drop(_, command) => self.refused(line, Some(command), &Refusal::Cancelled),
        }
        if *with_lines {
            self.say(question::waiting_lines_dropped);
        }
    }

    pub(super) fn warn(&mut self, warnings: Vec<String>) {
        for warning in warnings {
            diagnostic::trouble(&mut self.response.page, Severity::Warning, &warning);
        }
    }

    /// Reports an error that lies in no one line.
    pub(super) fn error(&mut self, message: &str) {
        self.response.verdict = self.response.verdict.max(Verdict::Refused);
        diagnostic::trouble(&mut self.response.page, Severity::Error, message);
    }

    fn refused(&mut self, line: SourceLine, command: Option<&Command>, refusal: &Refusal) {
        let mut diagnostic =
            Diagnostic::of_refusal(refusal, command.and_then(Command::order), line, self.session);
        if self.origin == Origin::Tap {
            diagnostic = diagnostic.after_tap(refusal, self.session);
        }
        let command = command.map_or_else(|| as_written(line), Command::to_string);
        self.fail(Verdict::Refused, &diagnostic, command);
    }

    pub(super) fn invalid(&mut self, line: SourceLine, error: &SyntaxError) {
        let is_whole = error.problem() != Problem::LineTooLong;
        let command = if is_whole { as_written(line) } else { String::new() };
        self.response.syntax_error.get_or_insert_with(|| Box::new(error.clone()));
        self.fail(Verdict::Invalid, &Diagnostic::of_syntax(error, line), command);
    }

    fn fail(&mut self, verdict: Verdict, diagnostic: &Diagnostic, command: String) {
        if self.options.format == Format::Json {
            let record = self.record(diagnostic.line, command).with_error(diagnostic);
            self.response.records.push(json::line(&record));
        }
        self.response.verdict = self.response.verdict.max(verdict);
        self.response.fault.get_or_insert_with(|| Fault {
            code: diagnostic.code,
            message: diagnostic.message(),
            line: Some(diagnostic.line.number),
        });
        if self.origin == Origin::Opening {
            diagnostic.write(&mut self.response.page, None);
        } else if self.options.format == Format::Text || self.options.repeats_errors {
            diagnostic.write(&mut self.response.page, self.options.source.name());
        }
    }

    fn record(&self, line: SourceLine, command: impl Display) -> Record<'a> {
        Record::new(self.options.source.file(), line.number, command.to_string(), self.session)
    }
}

fn as_written(line: SourceLine) -> String {
    defused(&line.text[command_span(line.text)]).into_owned()
}
