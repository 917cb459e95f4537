//! The follow-up questions, and what a line means as the answer to one.

use crate::language::{Command, Expected, Order, Problem, SyntaxError, Verb, command_span, parse};
use crate::model::GameKind;
use crate::present::{Page, question};

/// A command that waits for an answer.
#[derive(Clone, Debug)]
pub(super) struct Question {
    pub(super) topic: Topic,
    /// The command so far.
    pub(super) begun: String,
    /// The number of the line that began it.
    pub(super) number: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Spell,
    Target,
    /// Whether these games may be dropped.
    Drop(Vec<GameKind>),
}

/// What a line comes to while a question is open.
pub(super) enum Answered {
    /// The command, with the answer added.
    With(String),
    Yes,
    No,
    /// A whole command, which drops the question and runs.
    Command,
    /// A wrong answer, to be reported before the question is put again.
    Wrongly(SyntaxError),
    /// A comment.
    NotYet,
    /// Neither yes nor no. It may have been typed ahead, for the game that is to come.
    Later,
}

impl Topic {
    /// The question that would supply what a line with `error` lacks.
    pub(super) fn of(error: &SyntaxError) -> Option<Self> {
        [(Expected::Spell, Self::Spell), (Expected::JumpTarget, Self::Target)]
            .into_iter()
            .find(|&(lacking, _)| error.problem() == Problem::MissingArgument(lacking))
            .map(|(_, topic)| topic)
    }

    /// Some answer that the parser accepts.
    pub(super) fn any_answer(&self) -> &'static str {
        match self {
            Self::Spell => "kill",
            Self::Target => "A1",
            Self::Drop(_) => "no",
        }
    }

    pub(super) fn ask(&self, page: &mut Page) {
        match self {
            Self::Spell => question::which_spell(page),
            Self::Target => question::where_to(page),
            Self::Drop(_) => {}
        }
    }

    pub(super) fn prompt(&self) -> String {
        match self {
            Self::Spell => "spell> ".to_owned(),
            Self::Target => "where> ".to_owned(),
            Self::Drop(games) => question::drop_games(games),
        }
    }
}

impl Question {
    pub(super) fn is_yes_or_no(&self) -> bool {
        matches!(self.topic, Topic::Drop(_))
    }

    /// `is_behind_others` tells whether earlier lines are waiting for the answer.
    pub(super) fn read(&self, answer: &str, is_behind_others: bool) -> Answered {
        if self.is_yes_or_no() {
            return yes_or_no(answer).unwrap_or_else(|| match parse(answer) {
                Ok(None) => Answered::No,
                Ok(Some(command)) if command.order().is_none() && !is_behind_others => {
                    Answered::Command
                }
                Ok(Some(_)) | Err(_) => Answered::Later,
            });
        }
        if parse(answer) == Ok(None) {
            return if answer.contains('#') { Answered::NotYet } else { Answered::No };
        }
        let line = format!("{} {answer}", self.begun);
        match parse(&line) {
            Ok(_) => Answered::With(line),
            Err(error) if Topic::of(&error).is_some() => Answered::With(line),
            Err(_) if is_whole_command(answer) => Answered::Command,
            Err(error) => Answered::Wrongly(error.without_start(self.begun.len() + 1)),
        }
    }
}

pub(super) fn yes_or_no(answer: &str) -> Option<Answered> {
    match answer[command_span(answer)].to_lowercase().as_str() {
        "y" | "yes" => Some(Answered::Yes),
        "n" | "no" => Some(Answered::No),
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
