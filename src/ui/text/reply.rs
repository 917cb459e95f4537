//! The text for an accepted command.

use super::{Page, Tone, advice, cards, escaped, grid, help, narration};
use crate::model::{GameKind, Status, toki};
use crate::session::{Answer, Event, Game, Reply, Session, SessionEvent};

/// The prompt while `front` is in front.
pub(in crate::ui) fn prompt(front: GameKind) -> &'static str {
    match front {
        GameKind::Toki => "toki> ",
        GameKind::Onu => "onu> ",
    }
}

/// Writes `reply`, after which the session is as `session` has it.
pub(in crate::ui) fn reply(page: &mut Page, reply: &Reply, session: &Session) {
    // A hint or an `expect` can be what makes a game, and then that is shown too.
    let shown = match (reply.answer(), reply.events()) {
        (&(Answer::Played(kind) | Answer::Shown(kind)), _) => Some(kind),
        (_, &[Event::Session(SessionEvent::NewGame { game, .. }), ..]) => Some(game),
        (Answer::Loaded(_), _) => Some(session.front()),
        _ => None,
    };
    if let Some(kind) = shown {
        game(page, session, kind, reply.events());
    }
    match reply.answer() {
        Answer::Played(_) | Answer::Shown(_) => {}
        Answer::Hint(hint) => advice::hint(page, hint),
        Answer::Review(review) => {
            advice::review(page, review, session.onu().map(|game| game.status()))
        }
        Answer::Done => return page.put(Tone::Good, "ok").end_line(),
        Answer::Refused(refusal) => {
            return page.prose(&format!(
                "{}, refused: {}",
                page.look.paint(Tone::Good, "ok"),
                escaped(&refusal.to_string())
            ));
        }
        Answer::Saved(name) => page.prose(&format!("Saved as {}.", escaped(name))),
        Answer::Loaded(name) => page.prose(&format!("Loaded {}.", escaped(name))),
        Answer::Help(topic) => help::help(page, *topic),
        Answer::Rules(kind) => help::rules(page, *kind),
        Answer::Quit => return,
    }
    page.end_line();
}

/// Draws the game of this kind, if there is one, and tells what `events` did to it.
fn game(page: &mut Page, session: &Session, kind: GameKind, events: &[Event]) {
    let Some(game) = session.game(kind) else { return };
    match game {
        Game::Toki(game) => {
            // Cheat mode shows the board from when it is laid until the next move.
            let is_just_laid = game.status() == Status::Waiting
                || events.iter().any(|event| {
                    is_new_game(event) || *event == Event::Toki(toki::Event::BoardLaid)
                });
            let peek = game.board().filter(|_| game.cheat() && is_just_laid);
            grid::draw(page, game, &peek.map_or_else(|| game.map(), toki::Board::map));
            if peek.is_some() {
                page.prose("Cheat mode: this is the whole board.");
            }
            narration::toki_turn(page, game, events);
        }
        Game::Onu(game) => {
            cards::draw(page, game);
            narration::onu_turn(page, events);
        }
    }
    let begins = |event: &Event| {
        is_new_game(event) || matches!(event, Event::Toki(toki::Event::Started { .. }))
    };
    // What to type next holds only for the game in front.
    if kind == session.front() {
        narration::standing(page, game, session.undos(kind), events.iter().any(begins));
    }
}

fn is_new_game(event: &Event) -> bool {
    matches!(event, Event::Session(SessionEvent::NewGame { .. }))
}
