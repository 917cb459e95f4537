//! The first stage: text becomes commands, in the light of any open question and the shorthands.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::reading::{Question, Reading, Request, ScreenRequest, Stop, Topic, Trigger, Withdrawn};
use super::shorthand::{self, Shorthand};
use crate::language::{
    Command, Order, Refusal, SourceLine, StoreCommand, Verb, command_span, parse,
};
use crate::model::GameKind;
use crate::present::phrase::escaped;
use crate::present::question;
use crate::session::{Host, Policy, Session};
use crate::store::Wanted;

/// What there is to read.
pub(super) enum Input<'a> {
    Typed(&'a str),
    /// The words after the program's name.
    OpeningLine(&'a str),
    /// A line that was pasted, or typed ahead of a question.
    Waited(&'a str),
    /// A line of a script, which has been parsed by a script's own rules.
    Scripted(SourceLine<'a>, Command),
    /// What a link, a file, a paste or the opening of the prompt has come to.
    Command(Command, Option<Wanted>, Trigger),
    /// Ctrl-C.
    Cancel,
}

/// All that reading remembers from one line to the next.
#[derive(Default)]
pub(super) struct Reader {
    question: Option<Question>,
    waiting: VecDeque<String>,
    lines_read: usize,
}

/// What a line is read by.
pub(super) struct Context<'a, 'h> {
    pub(super) session: &'a Session,
    pub(super) policy: Policy,
    pub(super) host: &'a mut (dyn Host + 'h),
}

impl Reader {
    pub(super) fn read<'a>(&mut self, input: Input<'a>, context: &mut Context) -> Reading<'a> {
        let echo = match &input {
            Input::Waited(text) => Some(escaped(text).into_owned()),
            Input::Scripted(_, command) if context.policy.echoes_scripts => {
                Some(command.to_string())
            }
            _ => None,
        };
        let echo = echo.map(|text| Box::new((self.prompt(context.session), text)));
        let mut reading = match input {
            Input::Typed(text) if let Some(command) = self.bare_enter(text, context) => {
                Reading::new(self.lines_read, text, Request::Command(command))
            }
            Input::Typed(text) | Input::Waited(text) => {
                self.lines_read += 1;
                match self.question.clone() {
                    None => context.line(self.lines_read, text),
                    Some(question) if question.is_yes_or_no() => {
                        self.consent(question, text, context)
                    }
                    Some(question) => self.rest_of_command(question, text, context),
                }
            }
            Input::OpeningLine(text) => {
                // A person typed it, even if a program sends the rest.
                context.policy.has_shorthands = true;
                context.policy.asks_for_arguments = true;
                Reading { trigger: Trigger::Arguments, ..context.line(0, text) }
            }
            Input::Scripted(line, command) => {
                Reading::new(line.number, line.text, Request::Command(command))
            }
            Input::Command(command, wanted, trigger) => {
                let (text, request) = (command.to_string(), Request::Command(command));
                self.instead(Reading { wanted, trigger, ..Reading::new(0, text, request) })
            }
            Input::Cancel => self.instead(Reading::new(0, "", Request::Nothing)),
        };
        reading.echo = echo;
        reading.may_drop_games |= !context.policy.has_player;
        if let Request::Command(Command::Game(order @ Order { verb: Verb::Daily(..), .. })) =
            &reading.request
            && context.policy.continues_puzzles
        {
            reading.wanted =
                context.session.puzzle_of(order, context.host.today()).map(Wanted::Puzzle);
        }
        reading
    }

    /// What Enter alone stands for. In a paste, or as an answer, it stands for nothing.
    fn bare_enter(&self, text: &str, context: &Context) -> Option<Command> {
        (context.policy.has_shorthands && self.question.is_none() && text.trim().is_empty())
            .then(|| shorthand::enter(context.session))?
    }

    /// Reads `answer` as a yes or a no.
    fn consent<'a>(
        &mut self,
        question: Question,
        answer: &'a str,
        context: &mut Context,
    ) -> Reading<'a> {
        let reading = context.line(self.lines_read, answer);
        let is_for_no_game = match &reading.request {
            // A save must not wait until the game that it would rescue has gone.
            Request::Nothing
            | Request::Command(Command::Save { .. } | Command::Store(StoreCommand::Export(_))) => {
                true
            }
            Request::Command(command) => command.order().is_none() && self.waiting.is_empty(),
            Request::Moves(_) | Request::Stop(_) | Request::Screen(_) => false,
        };
        match (yes_or_no(answer), question.topic) {
            (Some(true), Topic::Drop(_, command, wanted)) => {
                self.question = None;
                let agreed =
                    Reading::new(question.line_number, question.text, Request::Command(command));
                Reading { may_drop_games: true, wanted, ..agreed }
            }
            (Some(_), _) => self.instead(Reading { request: Request::Nothing, ..reading }),
            (None, _) if is_for_no_game => self.instead(reading),
            // It may have been typed ahead, for the game that is to come.
            (None, _) => {
                self.waiting.push_back(answer.to_owned());
                Reading { request: Request::Screen(ScreenRequest::Wait), ..reading }
            }
        }
    }

    /// Reads `answer` as the rest of the command that `question` is about.
    fn rest_of_command<'a>(
        &mut self,
        question: Question,
        answer: &'a str,
        context: &mut Context,
    ) -> Reading<'a> {
        let number = self.lines_read;
        if command_span(answer).is_empty() {
            let nothing = Reading::new(number, answer, Request::Nothing);
            // A comment is no answer at all.
            return if answer.contains('#') { nothing } else { self.instead(nothing) };
        }
        let whole =
            context.command(question.line_number, format!("{} {answer}", question.text).into());
        match whole.request {
            Request::Stop(Stop::Invalid(_)) if is_whole_command(answer) => {
                self.instead(context.line(number, answer))
            }
            Request::Stop(Stop::Invalid(error)) => {
                let stop = Stop::Invalid(Box::new(error.without_start(question.text.len() + 1)));
                Reading::new(number, answer, Request::Stop(stop))
            }
            _ => {
                let answered = self.question.take().filter(|_| context.policy.has_player);
                Reading { answered: answered.map(Box::new), ..whole }
            }
        }
    }

    /// `reading`, in the place of an answer to any open question.
    fn instead<'a>(&mut self, reading: Reading<'a>) -> Reading<'a> {
        let withdrawn = self.question.take().map(|question| {
            let with_lines =
                question.is_yes_or_no() && !std::mem::take(&mut self.waiting).is_empty();
            Box::new(Withdrawn { question, with_lines })
        });
        Reading { withdrawn, ..reading }
    }

    pub(super) fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub(super) fn await_answer(&mut self, question: &Question) {
        self.question = Some(question.clone());
    }

    pub(super) fn prompt(&self, session: &Session) -> Cow<'static, str> {
        self.question.as_ref().map_or_else(|| question::prompt(session), Question::prompt)
    }

    /// Lines up the lines of a paste.
    pub(super) fn queue(&mut self, text: &str) {
        self.waiting.extend(text.lines().map(str::to_owned));
    }

    /// While a yes or a no is wanted, only that may come next.
    pub(super) fn next_waiting(&mut self) -> Option<String> {
        let needs_consent = self.question.as_ref().is_some_and(Question::is_yes_or_no);
        self.waiting.pop_front_if(|line| !needs_consent || yes_or_no(line).is_some())
    }
}

impl Context<'_, '_> {
    /// Reads a line that answers nothing.
    fn line<'a>(&mut self, number: usize, text: &'a str) -> Reading<'a> {
        let shorthand =
            self.policy.has_shorthands.then(|| Shorthand::read(text, self.session.shown().front()));
        let request = match shorthand.flatten() {
            None => {
                let today = || self.host.today().filter(|_| self.policy.has_shorthands);
                let text = shorthand::dated(text, today).map_or(text.into(), Cow::Owned);
                return self.command(number, text);
            }
            Some(Shorthand::Command(command)) => Request::Command(command),
            Some(Shorthand::Moves(moves)) => Request::Moves(moves),
            Some(Shorthand::Screen(request)) => Request::Screen(request),
            Some(Shorthand::Advice(game)) => {
                Request::Command(shorthand::advice(game, self.session))
            }
            Some(Shorthand::Save(only)) => Request::Command(Command::Save {
                only,
                name: shorthand::free_name("tks", self.host),
                replace: false,
            }),
            Some(Shorthand::Export) => {
                let name = shorthand::free_name("json", self.host);
                Request::Command(Command::Store(StoreCommand::Export(name)))
            }
        };
        Reading::new(number, text, request)
    }

    /// Parses `text`, and asks for a spell or a target if that is all it lacks.
    fn command<'a>(&self, number: usize, mut text: Cow<'a, str>) -> Reading<'a> {
        let has_shorthands = self.policy.has_shorthands;
        if has_shorthands && let Some(in_full) = shorthand::in_full(&text) {
            text = in_full.into();
        }
        let parsed = if has_shorthands { shorthand::parse_leniently(&text) } else { parse(&text) };
        let request = match parsed {
            Ok(command) => command.map_or(Request::Nothing, Request::Command),
            Err(error) => Request::Stop(match Topic::of(&error) {
                Some(topic) if self.policy.asks_for_arguments => {
                    self.ask(topic, SourceLine { number, text: &text })
                }
                Some(_) | None => Stop::Invalid(Box::new(error)),
            }),
        };
        Reading::new(number, text, request)
    }

    fn ask(&self, topic: Topic, line: SourceLine) -> Stop {
        if self.session.replay().is_some() {
            return Stop::Refused(None, Box::new(Refusal::InReplay));
        }
        let sees_the_game = self.policy.has_player && self.session.front() == GameKind::Toki;
        if sees_the_game && let Err(refusal) = self.session.draft_toki().check_spells() {
            // Any answer would be refused, so the player is told why at once.
            return Stop::Refused(None, Box::new(refusal.into()));
        }
        Stop::ask(topic, line)
    }
}

/// Whether `answer` is a yes, if it is a yes or a no.
fn yes_or_no(answer: &str) -> Option<bool> {
    match answer[command_span(answer)].to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

/// A bare move does not count: it is more likely a slip in answering.
fn is_whole_command(line: &str) -> bool {
    match parse(line) {
        Ok(None | Some(Command::Game(Order { verb: Verb::Bare(_), .. }))) => false,
        Ok(Some(_)) => true,
        Err(error) => Topic::of(&error).is_some(),
    }
}
