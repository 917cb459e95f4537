//! The line that a refereed bot is sent: a record, less all that tells the seed.

use serde::Serialize;

use super::state::{Onu, State, Toki};
use crate::model::{GameKind, Status};
use crate::session::{Event, Game, SessionEvent};

#[derive(Serialize)]
struct RefereeLine<'a> {
    game: u64,
    events: Vec<SeenEvent>,
    toki: Option<Toki<'a>>,
    onu: Option<Onu<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum SeenEvent {
    NewGame {
        game: GameKind,
    },
    #[serde(untagged)]
    Whole(Event),
}

/// The line for game `number`, with the reason for any `forfeit`.
pub(crate) fn line(number: u64, events: &[Event], game: &Game, forfeit: Option<&str>) -> String {
    // A game can be forfeited before it has started, and the rules know no such loss.
    let status = forfeit.map_or(game.status(), |_| Status::Lost);
    let toki = game.toki().map(|game| State { game, status, seed: None, undos: 0 });
    let onu = game.onu().map(|game| State { game, status, seed: None, undos: 0 });
    let events = events.iter().map(seen).collect();
    super::line(&RefereeLine { game: number, events, toki, onu, forfeit })
}

fn seen(event: &Event) -> SeenEvent {
    match *event {
        Event::Session(SessionEvent::NewGame { game, .. }) => SeenEvent::NewGame { game },
        Event::Session(SessionEvent::Undone { .. } | SessionEvent::Redone { .. })
        | Event::Toki(_)
        | Event::Onu(_) => SeenEvent::Whole(*event),
    }
}
