//! What happened in a turn of ONU, which may be several plays, or what would.

use super::{Story, game_name, guide};
use crate::model::Status;
use crate::model::onu::{self, Card, DrawCause, Game};
use crate::present::phrase::listed;
use crate::present::styled_text::StyledText;
use crate::session::{Event, SessionEvent};

pub(in crate::present) fn turn(out: &mut StyledText, game: &Game, events: &[Event]) {
    let mut story = Story::new(out);
    let (mut played, mut draws, mut is_lost) = (Vec::new(), Vec::new(), false);
    for event in events {
        match *event {
            Event::Session(SessionEvent::NewGame { .. }) => {
                let name = game_name(game.level(), "game");
                story.add(format!("New {name}: empty your hand before the deck runs out."));
            }
            Event::Onu(onu::Event::Played { card }) => played.push(card),
            Event::Onu(onu::Event::Drew { card, cause }) => draws.push((card, cause)),
            Event::Onu(onu::Event::Resigned) => story.add("You resign."),
            Event::Onu(onu::Event::Lost) => is_lost = true,
            Event::Session(SessionEvent::Undone { .. } | SessionEvent::Redone { .. })
            | Event::Onu(onu::Event::Won)
            | Event::Toki(_) => {}
        }
    }
    story.add_history(events);
    if !played.is_empty() {
        story.add(format!("You play {}.", listed(&played, "and")));
    }
    let words = |cause| match cause {
        _ if played.len() > 1 => "On the way you draw",
        DrawCause::DrawTwo => "The draw-two gives you",
        DrawCause::NothingPlayable => "Nothing in your hand goes, so you draw",
    };
    for run in draws.chunk_by(|one, next| words(one.1) == words(next.1)) {
        let cards = listed(run.iter().map(|&(card, _)| card), "and");
        story.add(format!("{} {cards}.", words(run[0].1)));
    }
    if is_lost && let Some(remark) = too_late(game) {
        story.add(remark);
    }
    story.tell(out, StyledText::say_cards);
}

/// Says what to type: at the keyboard always, and elsewhere only in a new game.
pub(super) fn ask_for_move(out: &mut StyledText, game: &Game, is_new: bool) {
    if out.audience.at_keyboard {
        let choices = match game.playable().collect::<Vec<_>>()[..] {
            [card] => &format!("only {card} goes, and Enter plays it"),
            _ if game.order().is_some() => "a card marked ▲, `try` a few, or `nudge`",
            _ => "a card marked ▲, by number or name",
        };
        guide(out, &format!("Your move: {choices}."));
    } else if is_new {
        guide(out, "Play a card marked ▲: type its number or its name.");
    }
}

/// The draws that emptied the deck of `game`, if it is empty.
#[cfg(feature = "web")]
pub(crate) fn last_draws(game: &Game) -> Option<String> {
    let (top, cards) = (game.top(), (game.deck_size() == 0).then(|| game.last_draws())?);
    let owed = if game.earlier().next().is_some() { top.kind().draws() } else { 0 };
    let (forced, sought) = cards.split_at(owed.min(cards.len()));
    let sentences = [
        (!forced.is_empty()).then(|| format!("{top} drew {}.", listed(forced, "and"))),
        (!sought.is_empty())
            .then(|| format!("Nothing went, so you drew {}.", listed(sought, "and"))),
        too_late(game),
    ];
    Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

/// What to say of a lost game, if its player holds a card that matches the pile.
fn too_late(game: &Game) -> Option<String> {
    let matches = |card: &Card| card.goes_on(game.top());
    let last = game.hand().last().filter(matches)?;
    Some(format!("{last} matches, but to draw the deck's last card always loses."))
}

/// What these `events` of a trial would draw, and how its `game` would then stand.
pub(crate) fn trial(events: &[onu::Event], game: &Game) -> String {
    let drawn = events.iter().filter_map(|event| match event {
        onu::Event::Drew { card, .. } => Some(card),
        _ => None,
    });
    let draws = match listed(drawn, "and") {
        none if none.is_empty() => none,
        cards => format!("You would draw {cards}. "),
    };
    match game.status() {
        Status::Won => format!("{draws}That wins."),
        Status::Lost => format!("{draws}That loses, as the deck's last card is drawn."),
        Status::Waiting | Status::Playing => {
            format!("{draws}You could then play {}.", listed(game.playable(), "or"))
        }
    }
}
