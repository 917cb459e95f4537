//! The last stage: all that came of a line becomes text, or JSON.

use std::fmt::Display;

use super::options::{Format, Options, Source};
use super::reading::{Reading, Request, ScreenRequest, Stop, Topic, Trigger, Withdrawn};
use super::response::{Fault, Response, Verdict};
use super::shorthand;
use crate::language::{
    Cause, Command, Failure, Place, Problem, Refusal, SourceLine, SyntaxError, command_span, parse,
};
use crate::present::diagnostic::{self, Diagnostic, Severity};
use crate::present::json::{self, JsonLine};
use crate::present::phrase::defused;
use crate::present::{
    Audience, StyledText, Tone, greeting, help, question, remedy, replay, reply, share, unfinished,
};
use crate::results::{PuzzleResult, Scorecard, UnfinishedGame};
use crate::session::{Content, Flags, Reply, Session};
use crate::store::Overview;

/// What the store has to add to a line. Most lines have none of it, so it is boxed.
#[derive(Default)]
pub(super) struct Lookups {
    pub(super) warnings: Vec<String>,
    /// For a player who is to be greeted.
    pub(super) overview: Option<Box<Overview>>,
    /// Once the game in front is over.
    pub(super) scorecard: Option<Box<Scorecard>>,
    /// An unfinished try at a puzzle that has just been begun afresh.
    pub(super) earlier_try: Option<Box<UnfinishedGame>>,
    /// The result of a puzzle that has just come to the table.
    pub(super) earlier_result: Option<Box<PuzzleResult>>,
}

/// Builds one response. It only reads.
pub(super) struct Renderer<'a> {
    options: &'a Options,
    session: &'a Session,
    trigger: Trigger,
    response: Response,
}

impl<'a> Renderer<'a> {
    pub(super) fn new(options: &'a Options, session: &'a Session) -> Self {
        // In a replay nobody is about to type a move.
        let at_keyboard = options.source == Source::Keyboard && session.replay().is_none();
        let response = Response::new(Audience { width: options.width, at_keyboard });
        Self { options, session, trigger: Trigger::Line, response }
    }

    /// The response to `line`, whose commands gave `replies` until any `stop`.
    pub(super) fn line(
        mut self,
        line: &Reading,
        replies: Vec<(Command, Reply)>,
        stop: Option<Stop>,
        mut lookups: Lookups,
    ) -> Response {
        self.trigger = line.trigger;
        self.say(StyledText::reserve);
        if let Some((prompt, text)) = line.echo.as_deref() {
            self.say(|out| out.put(Tone::Heading, prompt).put(Tone::Command, text).end_line());
        }
        if let Some(withdrawn) = &line.withdrawn {
            self.withdrawn(withdrawn);
        }
        if let Request::Screen(request) = line.request {
            self.screen(request);
        }
        // A warning of a damaged game goes first, or it would seem to be about the game above it.
        if let [(command, reply)] = &replies[..]
            && (matches!(command, Command::Store(_)) || !reply.adopted().is_empty())
        {
            self.warn(&std::mem::take(&mut lookups.warnings));
        }
        match self.options.format {
            _ if self.options.quiet => {}
            _ if self.is_unasked(&replies) => {
                lookups.warnings.extend(self.session.replay().and_then(replay::failures));
            }
            Format::Text => self.in_words(&replies, &lookups),
            Format::Json => replies.iter().for_each(|it| self.in_json(line.source(), it)),
        }
        self.warn(&lookups.warnings);
        replies.iter().for_each(|(command, reply)| self.failed_step(line.source(), command, reply));
        match stop {
            None => {}
            Some(Stop::Invalid(error)) => self.invalid(line.source(), &error),
            Some(Stop::Refused(command, refusal)) => {
                self.refused(line.source(), command.as_deref(), &refusal)
            }
            Some(Stop::Asked(question)) => self.ask(&question.topic),
        }
        let is_last = replies.iter().any(|(command, _)| matches!(command, Command::Quit));
        Response { replies, is_last, ..self.response }
    }

    /// A program reads one answer for each line that it sends, so it is not shown its first game.
    fn is_unasked(&self, replies: &[(Command, Reply)]) -> bool {
        match self.trigger {
            Trigger::Line => false,
            Trigger::Restore => true,
            Trigger::FirstScreen { .. } => self.options.format == Format::Json,
            Trigger::Arguments => {
                self.options.source != Source::Keyboard
                    && replies
                        .iter()
                        .all(|(_, reply)| reply.only_shows_a_game() || reply.step().is_some())
            }
        }
    }

    pub(super) fn finish(self) -> Response {
        self.response
    }

    /// Writes text for people, unless the options rule it out.
    pub(super) fn say(&mut self, write: impl FnOnce(&mut StyledText)) {
        if self.options.wants_text() {
            write(&mut self.response.text);
        }
    }

    /// Several moves are told as one, under one picture.
    fn in_words(&mut self, replies: &[(Command, Reply)], lookups: &Lookups) {
        let (out, session) = (&mut self.response.text, self.session);
        if let Some(overview) = &lookups.overview {
            let is_back = self.trigger == Trigger::FirstScreen { is_back: true };
            greeting::write(out, is_back, overview, session);
        }
        if let Some((_, last)) = replies.last() {
            let events: Vec<_> = replies.iter().flat_map(|(_, it)| it.events()).copied().collect();
            reply::write(out, last, &events, session, lookups.scorecard.as_deref());
        }
        lookups.earlier_result.iter().for_each(|result| share::offer(out, **result));
        lookups.earlier_try.iter().for_each(|game| unfinished::same_puzzle(out, game));
    }

    fn in_json(&mut self, line: SourceLine, (command, reply): &(Command, Reply)) {
        if reply.step().is_some_and(|step| step.failure.is_some()) {
            return;
        }
        let mut json_line = self.json_line(line, command).accepted(reply, self.session);
        if let Content::Refused(refusal) = reply.content() {
            let diagnostic = Diagnostic::of_refusal(refusal, command.order(), line, self.session);
            json_line = json_line.with_error(&diagnostic);
        }
        self.response.records.push(json::line(&json_line));
    }

    fn screen(&mut self, request: ScreenRequest) {
        match request {
            ScreenRequest::Clear => self.response.clears_screen = true,
            ScreenRequest::HelpOnShorthands => {
                self.response.tells_of_keys = true;
                self.say(help::shorthands)
            }
            ScreenRequest::Wait => self.say(question::line_waits),
        }
    }

    fn ask(&mut self, topic: &Topic) {
        let rules = self.session.toki_rules();
        match *topic {
            Topic::Spell => self.say(|out| question::which_spell(out, rules)),
            Topic::Target(spell) => self.say(|out| question::where_to(out, spell, rules)),
            // The prompt itself asks this.
            Topic::Drop(..) => {}
        }
    }

    fn withdrawn(&mut self, Withdrawn { question, with_lines }: &Withdrawn) {
        let line = SourceLine { number: question.line_number, text: &question.text };
        match &question.topic {
            Topic::Spell | Topic::Target(_) => self.say(question::no_spell_cast),
            Topic::Drop(_, command, _) => self.refused(line, Some(command), &Refusal::Cancelled),
        }
        if *with_lines {
            self.say(question::waiting_lines_dropped);
        }
    }

    pub(super) fn warn(&mut self, warnings: &[String]) {
        for warning in warnings {
            diagnostic::trouble(&mut self.response.text, Severity::Warning, warning);
            self.response.warnings.push(warning.clone());
        }
    }

    /// Reports an error that lies in no one line.
    pub(super) fn error(&mut self, message: &str) {
        self.response.verdict = self.response.verdict.max(Verdict::Refused);
        diagnostic::trouble(&mut self.response.text, Severity::Error, message);
    }

    fn refused(&mut self, line: SourceLine, command: Option<&Command>, refusal: &Refusal) {
        let diagnostic =
            Diagnostic::of_refusal(refusal, command.and_then(Command::order), line, self.session);
        self.response.refusal.get_or_insert_with(|| Box::new(refusal.clone()));
        let written = command.map_or_else(|| as_written(line), Command::to_string);
        self.fail(Verdict::Refused, &diagnostic, written);
        if let (Some(Command::Load(_) | Command::LearnFile(_)), Refusal::BadScript(name, failure)) =
            (command, refusal)
        {
            // A link has no line number, and is no file.
            let is_script =
                (line.number > 0 || self.trigger.is_opening()) && !name.ends_with(".json");
            let flags = self.trigger.is_opening().then(|| self.session.flags());
            self.way_in(is_script.then_some(name), failure, flags);
        }
    }

    /// Says more of the `failure` of a script: where its game ended, and if it is a file with a
    /// `name`, the `replay` that opens it there.
    pub(super) fn way_in(&mut self, name: Option<&str>, failure: &Failure, flags: Option<&Flags>) {
        let is_in_reach =
            !matches!(&failure.cause, Cause::Syntax(it) if it.problem().defies_replay());
        if self.shows_errors() {
            let out = &mut self.response.text;
            failure.ended_at.into_iter().for_each(|line| replay::write_ending(out, line));
            if let Some(name) = name.filter(|name| is_in_reach && !name.contains('"')) {
                let place = Place { name: name.to_owned(), line: Some(failure.line) };
                replay::write_way_in(out, place, flags);
            }
        }
    }

    /// Reports any line of a replay that failed when `command`, on the line `typed`, ran it.
    fn failed_step(&mut self, typed: SourceLine, command: &Command, reply: &Reply) {
        let failure = reply.step().and_then(|step| step.failure.as_ref());
        let Some((failure, replay)) = failure.zip(self.session.replay()) else { return };
        let Some(line) = replay.last_command() else { return };
        let (verdict, diagnostic) = match &failure.cause {
            Cause::Syntax(error) => (Verdict::Invalid, self.syntax_diagnostic(line, error)),
            Cause::Refused(refusal) => {
                let failed = parse(line.text).ok().flatten();
                let order = failed.as_ref().and_then(Command::order);
                (Verdict::Refused, Diagnostic::of_refusal(refusal, order, line, self.session))
            }
        };
        let record = self.json_line(typed, command).accepted(reply, self.session);
        self.report(verdict, &diagnostic, record, replay.file());
    }

    pub(super) fn invalid(&mut self, line: SourceLine, error: &SyntaxError) {
        let is_whole = error.problem() != Problem::LineTooLong;
        let command = if is_whole { as_written(line) } else { String::new() };
        self.response.syntax_error.get_or_insert_with(|| Box::new(error.clone()));
        let diagnostic = match self.options.policy().has_shorthands {
            true => Diagnostic::of_syntax(error, line, None),
            false => self.syntax_diagnostic(line, error),
        };
        let cure = self.session.replay().and_then(|_| remedy::for_syntax_in_replay(error));
        let diagnostic = diagnostic.with_remedy(cure);
        self.fail(Verdict::Invalid, &diagnostic, command);
    }

    /// That of a line where there are no shorthands. One is answered with its full spelling.
    fn syntax_diagnostic<'l>(&self, line: SourceLine<'l>, error: &SyntaxError) -> Diagnostic<'l> {
        let is_no_command = parse(line.text).is_err();
        let spelling = shorthand::spelt_out(line.text, self.session.shown().front());
        Diagnostic::of_syntax(error, line, spelling.filter(|_| is_no_command).as_deref())
    }

    fn fail(&mut self, verdict: Verdict, diagnostic: &Diagnostic, command: String) {
        let file = self.options.source.name().filter(|_| !self.trigger.is_opening());
        self.report(verdict, diagnostic, self.json_line(diagnostic.line, command), file);
    }

    /// Writes the error of a line of `file`, or of one that was just typed, and its `record`.
    fn report(
        &mut self,
        verdict: Verdict,
        diagnostic: &Diagnostic,
        record: JsonLine,
        file: Option<&str>,
    ) {
        if self.options.format == Format::Json {
            self.response.records.push(json::line(&record.with_error(diagnostic)));
        }
        self.response.verdict = self.response.verdict.max(verdict);
        self.response.fault.get_or_insert_with(|| Fault {
            code: diagnostic.code,
            message: diagnostic.message(),
            line: Some(diagnostic.line.number),
        });
        if self.shows_errors() {
            diagnostic.write(&mut self.response.text, file);
        }
    }

    fn shows_errors(&self) -> bool {
        self.trigger.is_opening()
            || self.options.format == Format::Text
            || self.options.repeats_errors
    }

    fn json_line(&self, line: SourceLine, command: impl Display) -> JsonLine<'a> {
        JsonLine::new(self.options.source.file(), line.number, command.to_string(), self.session)
    }
}

fn as_written(line: SourceLine) -> String {
    defused(&line.text[command_span(line.text)]).into_owned()
}
