//! What to do about an error, in a sentence.

use super::listed;
use crate::advice;
use crate::language::{Command, Expected, Problem, SyntaxError};
use crate::model::onu::{self, Kind};
use crate::model::toki;
use crate::session::{Refusal, Session};

pub(in crate::ui) fn for_syntax(error: &SyntaxError, line: &str) -> Option<String> {
    // Words that players bring from other games.
    match (error.problem(), line[error.span()].to_lowercase().as_str()) {
        (Problem::UnknownCommand(_), "draw" | "pass") => {
            return Some(
                "Cards are drawn for you when nothing goes; otherwise you must play.".to_owned(),
            );
        }
        (Problem::UnknownCommand(_), "restart" | "reset" | "again") => {
            return Some("`new` begins another game.".to_owned());
        }
        _ => {}
    }
    if let Some(word) = error.suggestion() {
        return Some(format!("Did you mean `{word}`?"));
    }
    match (error.problem(), error.expected()) {
        (Problem::NotInScript, _) => Some("`save` and `load` work at the prompt.".to_owned()),
        (Problem::ExtraArgument, _) => Some("A line holds one command.".to_owned()),
        (_, Some(Expected::Command | Expected::GameCommand(_) | Expected::Topic)) => {
            Some("`help` lists the commands.".to_owned())
        }
        (_, expected) => Some(format!("Choices: {}.", expected?.choices()?)),
    }
}

pub(in crate::ui) fn for_refusal(
    refusal: &Refusal,
    command: &Command,
    session: &Session,
) -> Option<String> {
    // Advice about the game behind must not act on the one in front.
    let prefix = match command {
        Command::Game(order) | Command::Not(order)
            if order.game(session.front()) != session.front() =>
        {
            format!("{} ", session.front().other())
        }
        _ => String::new(),
    };
    let playable =
        || session.onu().map(|game| format!("You can play {}.", listed(game.playable(), "or")));
    Some(match refusal {
        Refusal::Toki(toki::Refusal::GameOver)
        | Refusal::Onu(onu::Refusal::GameOver)
        | Refusal::Advice(advice::Refusal::GameOver) => {
            format!("`{prefix}new` begins another, and `{prefix}undo` takes back the last move.")
        }
        Refusal::Toki(toki::Refusal::NotStarted) => "Try `start B5`, or any other cell.".to_owned(),
        Refusal::Toki(toki::Refusal::AlreadyStarted(cell)) => {
            format!("`goto {cell}` walks there over known cells, and `spell jump {cell}` jumps.")
        }
        Refusal::Toki(toki::Refusal::NoRoute(cell)) => {
            format!(
                "Only the last cell of a route may be unknown. Step closer, or use `spell jump {cell}`."
            )
        }
        Refusal::Toki(toki::Refusal::NeedsSense) => "`new sense` begins such a game.".to_owned(),
        Refusal::Toki(toki::Refusal::NothingToExplore) => {
            format!("`{prefix}hint` looks for a cell that the counts prove safe.")
        }
        Refusal::Onu(onu::Refusal::IllegalCard(card, _)) => {
            let rule = match card.kind() {
                Kind::DrawTwo => "A draw-two goes only on its own colour.",
                Kind::Number(_) => "A card must match the colour or the number.",
            };
            [Some(rule.to_owned()), playable()].into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
        Refusal::Onu(_) => playable()?,
        Refusal::Advice(advice::Refusal::Trapped) => format!("`{prefix}undo` can take you back."),
        Refusal::NotInFront(_, front) => {
            format!("`{}` switches to {}.", front.other(), front.other().title())
        }
        Refusal::FileExists(_) => {
            "Choose another name. On a terminal, `save!` replaces a file.".to_owned()
        }
        _ => return None,
    })
}
