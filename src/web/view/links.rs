//! How a command in a sentence reads, and what a press on it does. That never ends or risks a game
//! by itself.

use super::offer::{self, Caution, Offer};
use crate::language::{Command, Entry, StoreCommand, SyntaxError, Verb, parse};
use crate::model::toki::{Action, Spell};
use crate::present::phrase::capitalised;

pub(super) enum Links {
    /// Each runs, or first asks.
    Act,
    /// The same, and each reads as a button would.
    Tap,
    /// The same as `Act`, and the `word` that is suggested runs the whole `line`.
    Correct { word: String, line: String },
    /// Each opens the help on its command.
    Explain,
}

impl Links {
    pub(super) fn after(error: &SyntaxError) -> Self {
        let correction = error.suggestion().zip(error.corrected());
        correction.map_or(Self::Act, |(word, line)| Self::Correct { word, line })
    }

    /// The link for `text`, which stands in a sentence as something to type.
    pub(super) fn to(&self, text: &str) -> Option<Offer> {
        let line = match self {
            Self::Explain => return explanation(text),
            Self::Correct { word, line } if word == text => line,
            Self::Correct { .. } | Self::Act | Self::Tap => text,
        };
        let offer = Offer::new(label(line.trim()), line);
        match parse(line) {
            Ok(command) => Some(offer.asking(caution(&command?))),
            // A corrected line may go on to a question, or to its next error.
            Err(_) if line != text => Some(offer),
            // Advice may give this one shorthand.
            Err(_) => line.strip_prefix("undo ")?.parse::<usize>().ok().map(|_| offer),
        }
    }
}

/// What `line` does, in the words of a button.
pub(super) fn label(line: &str) -> String {
    let words = match parse(line) {
        Ok(Some(Command::Game(order))) => match order.verb {
            Verb::Toki(Action::Goto(cell)) => &format!("go to {cell}"),
            Verb::Toki(Action::Start(cell)) => &format!("start on {cell}"),
            Verb::Toki(Action::Step(direction)) => &format!("step {}", direction.name()),
            Verb::Toki(Action::Cast(Spell::Jump(cell))) => &format!("jump to {cell}"),
            Verb::Nudge => "hint",
            Verb::New(_) => "new game",
            verb => &verb.to_string().replace("spell ", ""),
        },
        Ok(Some(Command::Learn(_))) => "take a short lesson",
        Ok(Some(Command::Store(StoreCommand::Lessons))) => "lessons",
        Ok(Some(Command::Store(StoreCommand::Saves { .. }))) => "unfinished games",
        _ if line.starts_with("undo ") => &format!("{line} moves"),
        _ => line,
    };
    capitalised(words)
}

fn explanation(text: &str) -> Option<Offer> {
    if let Ok(Some(Command::Help(_) | Command::Rules(_))) = parse(text) {
        return Some(Offer::of(text));
    }
    // Of `onu new hard`, it is `new` that wants explaining.
    let entry = text.split(' ').take(2).filter_map(Entry::find).last()?;
    Some(Offer::new(entry.name(), Command::Help(Some(entry))))
}

fn caution(command: &Command) -> Option<Caution> {
    let verb = match command {
        Command::Game(order) => &order.verb,
        Command::Store(StoreCommand::Forget(number)) => {
            return Some(offer::forgetting(&format!("Game {number}")));
        }
        _ => return None,
    };
    match verb {
        Verb::Resign => Some(offer::RESIGNING),
        Verb::Restart => Some(offer::RESTARTING),
        Verb::Toki(Action::Cast(_)) => Some(offer::CASTING),
        Verb::Toki(Action::Flag(_) | Action::Unflag(_) | Action::Explore) => None,
        verb => verb.is_move().then_some(offer::MOVING),
    }
}
