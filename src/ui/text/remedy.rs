//! What to do about an error, in a sentence.

use super::listed;
use crate::advice;
use crate::language::{Expected, Problem, SyntaxError};
use crate::model::onu::{self, Kind};
use crate::model::{GameKind, toki};
use crate::session::{Refusal, Session};

pub(in crate::ui) fn for_syntax(error: &SyntaxError) -> Option<String> {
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

pub(in crate::ui) fn for_refusal(refusal: &Refusal, session: &Session) -> Option<String> {
    let playable =
        || session.onu().map(|game| format!("You can play {}.", listed(game.playable(), "or")));
    Some(match refusal {
        Refusal::Toki(toki::Refusal::GameOver) => after_the_end(GameKind::Toki, session),
        Refusal::Onu(onu::Refusal::GameOver) => after_the_end(GameKind::Onu, session),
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
            "`hint` finds a cell that the counts prove safe.".to_owned()
        }
        Refusal::Onu(onu::Refusal::IllegalCard(card, _)) => {
            let rule = match card.kind() {
                Kind::DrawTwo => "A draw-two goes only on its own colour.",
                Kind::Number(_) => "A card must match the colour or the number.",
            };
            [Some(rule.to_owned()), playable()].into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
        Refusal::Onu(_) => playable()?,
        Refusal::Advice(advice::Refusal::Trapped) => "`undo` can take you back.".to_owned(),
        Refusal::NotInFront(bare, front) => {
            format!("`{} {bare}` makes that move in {}.", front.other(), front.other().title())
        }
        Refusal::FileExists(_) => {
            "Choose another name. On a terminal, `save!` replaces a file.".to_owned()
        }
        _ => return None,
    })
}

fn after_the_end(game: GameKind, session: &Session) -> String {
    let prefix = if game == session.front() { String::new() } else { format!("{game} ") };
    format!("`{prefix}new` begins another, and `{prefix}undo` takes back the last move.")
}
