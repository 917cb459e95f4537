//! What happened in a turn of ONU, which may be several plays.

use super::story::{Story, game_name};
use crate::model::onu::{self, Card, DrawCause, Game};
use crate::present::page::Page;
use crate::present::phrase::{counted, listed};
use crate::session::{Event, SessionEvent};

pub(in crate::present) fn turn(page: &mut Page, game: &Game, events: &[Event]) {
    let mut story = Story::new(page);
    let (mut played, mut draws) = (Vec::new(), Vec::new());
    for event in events {
        match *event {
            Event::Session(SessionEvent::NewGame { .. }) => {
                let name = game_name(game.level());
                story.add(format!("New {name}: empty your hand before the deck runs out."));
            }
            Event::Onu(onu::Event::Played { card }) => played.push(card),
            Event::Onu(onu::Event::Drew { card, cause }) => draws.push((card, cause)),
            Event::Onu(onu::Event::Resigned) => story.add("You resign."),
            Event::Session(SessionEvent::Undone { .. } | SessionEvent::Redone { .. })
            | Event::Onu(onu::Event::Won | onu::Event::Lost)
            | Event::Toki(_) => {}
        }
    }
    story.add_history(events);
    tell(&mut story, "You play", &played);
    let words = |cause| match cause {
        _ if played.len() > 1 => "On the way you draw",
        DrawCause::DrawTwo => "The draw-two gives you",
        DrawCause::NothingPlayable => "Nothing in your hand goes, so you draw",
    };
    for run in draws.chunk_by(|one, next| words(one.1) == words(next.1)) {
        let cards: Vec<_> = run.iter().map(|&(card, _)| card).collect();
        tell(&mut story, words(run[0].1), &cards);
    }
    story.tell(page, Page::say_cards);
}

/// Ends `words` with `cards`, or with their number if they would overrun the line.
fn tell(story: &mut Story, words: &str, cards: &[Card]) {
    if !cards.is_empty() {
        let full = format!("{words} {}.", listed(cards, "and"));
        story.add(story.fitting(full, format!("{words} {}.", counted(cards.len(), "card")), 0));
    }
}
