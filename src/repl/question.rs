//! A follow-up question, and the line that waits for its answer.

use crate::language::{Command, Expected, Problem, SyntaxError, command_span};
use crate::model::GameKind;
use crate::model::toki::SpellKind;
use crate::present::question;

#[derive(Clone, Debug)]
pub(super) struct Question {
    pub(super) topic: Topic,
    /// The line that raised it, as far as it has been typed, and its number.
    pub(super) text: String,
    pub(super) line_number: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Topic {
    Spell,
    Target(SpellKind),
    /// Whether these games, which cannot be stored, may be dropped for this command.
    Drop(Vec<GameKind>, Command),
}

impl Topic {
    /// The question that would supply what a line with `error` lacks.
    pub(super) fn of(error: &SyntaxError) -> Option<Self> {
        match error.problem() {
            Problem::MissingArgument(Expected::Spell) => Some(Self::Spell),
            Problem::MissingArgument(Expected::Target(spell)) => Some(Self::Target(spell)),
            _ => None,
        }
    }
}

impl Question {
    pub(super) fn is_yes_or_no(&self) -> bool {
        matches!(self.topic, Topic::Drop(..))
    }

    pub(super) fn prompt(&self) -> String {
        match &self.topic {
            Topic::Spell => question::SPELL_PROMPT.to_owned(),
            Topic::Target(_) => question::TARGET_PROMPT.to_owned(),
            Topic::Drop(games, _) => format!("{} [y/N] ", question::drop_games(games)),
        }
    }
}

/// Whether `answer` is a yes, if it is a yes or a no.
pub(super) fn yes_or_no(answer: &str) -> Option<bool> {
    match answer[command_span(answer)].to_lowercase().as_str() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}
