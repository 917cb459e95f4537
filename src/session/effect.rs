//! What an accepted order comes to, and how the session takes it in. Nothing here can fail.

use super::dealer::Opening;
use super::history::History;
use super::journal::Note;
use super::{Answer, Event, Game, Reply, Session, SessionEvent};
use crate::model::GameKind;

pub(super) enum Effect {
    /// This game takes the place of the last.
    Open(Box<Opening>),
    /// The game moves on to this state, by this move and with these events.
    Advance(Game, Note, Vec<Event>),
    Undo,
    Redo,
    /// The game comes to the front with this answer.
    Present(Answer),
    /// This answer, with the front left as it is.
    Tell(Answer),
    /// The same, and it counts as a hint.
    Advise(Answer),
}

impl Session {
    pub(super) fn commit(&mut self, game: GameKind, effect: Effect) -> Reply {
        if !matches!(effect, Effect::Tell(_) | Effect::Advise(_)) {
            self.front = game;
        }
        let (mut events, mut answer) = (Vec::new(), Answer::Played(game));
        match effect {
            Effect::Open(opening) => {
                self.histories[game as usize] = Some(self.dealer.accept(*opening, &mut events));
            }
            Effect::Advance(next, note, happened) => {
                self.opened(game, &mut events).advance(next, note);
                events = if events.is_empty() { happened } else { [events, happened].concat() };
            }
            Effect::Undo => {
                self.opened(game, &mut events).undo();
                events.push(Event::Session(SessionEvent::Undone { game }));
            }
            Effect::Redo => {
                self.opened(game, &mut events).redo();
                events.push(Event::Session(SessionEvent::Redone { game }));
            }
            Effect::Advise(hint) => {
                self.opened(game, &mut events).count_hint();
                answer = hint;
            }
            Effect::Present(told) | Effect::Tell(told) => {
                self.opened(game, &mut events);
                answer = told;
            }
        }
        Reply { events, answer }
    }

    /// The history of this kind. If there is none yet, it begins as by a plain `new`.
    fn opened(&mut self, kind: GameKind, events: &mut Vec<Event>) -> &mut History {
        self.histories[kind as usize]
            .get_or_insert_with(|| self.dealer.accept(self.dealer.offer_plain(kind), events))
    }
}
