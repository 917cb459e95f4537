//! Applies a command to a session.
//!
//! An order is first decided, by code that cannot change the session, and only
//! then committed, by code that cannot fail. So a refusal changes nothing, and
//! `!` is simply a decision that is never committed.

use super::dealer::Opening;
use super::history::History;
use super::{Answer, Event, Game, Hint, Host, Refusal, Reply, Session, SessionEvent};
use crate::advice;
use crate::language::{Command, NewGame, Order, Verb};
use crate::model::GameKind;
use crate::model::onu::Pick;

/// What an accepted order comes to.
enum Effect {
    Open(Box<Opening>),
    /// The next state, and the verb to record for it.
    Advance(Game, Verb),
    Undo,
    Redo,
    /// The game comes to the front with this answer.
    Present(Answer),
    /// This answer, with the front left as it is.
    Tell(Answer),
}

/// An accepted order that has changed nothing yet.
struct Decision {
    kind: GameKind,
    /// The game that comes to exist because it was addressed.
    first_game: Option<Box<Opening>>,
    effect: Effect,
    events: Vec<Event>,
}

impl Session {
    /// Carries out `command`. If it is refused, nothing has changed.
    pub fn execute(&mut self, command: &Command, host: &mut dyn Host) -> Result<Reply, Refusal> {
        let answer = match command {
            Command::Game(order) => {
                let decision = self.decide(order, host)?;
                if let Effect::Open(_) = decision.effect {
                    self.ask_to_drop(&[decision.kind], host)?;
                }
                return Ok(self.commit(decision));
            }
            Command::Not(order) => Answer::Refused(Box::new(
                self.decide(order, host).err().ok_or(Refusal::NotRefused)?,
            )),
            Command::Save { name, replace } => Answer::Saved(self.save(name, *replace, host)?),
            Command::Load(name) => Answer::Loaded(self.load(name, host)?),
            Command::Front(kind) => {
                self.front = *kind;
                Answer::Done
            }
            Command::Help(topic) => Answer::Help(*topic),
            Command::Rules(kind) => Answer::Rules(kind.unwrap_or(self.front)),
            Command::Quit => Answer::Quit,
        };
        Ok(Reply { events: Vec::new(), answer })
    }

    /// Refuses unless the host agrees to lose those of `kinds` that are under way.
    pub(super) fn ask_to_drop(
        &self,
        kinds: &[GameKind],
        host: &mut dyn Host,
    ) -> Result<(), Refusal> {
        let mut under_way = kinds.to_vec();
        under_way.retain(|&kind| self.history(kind).is_some_and(History::is_under_way));
        if under_way.is_empty() || host.may_drop(&under_way) {
            Ok(())
        } else {
            Err(Refusal::Cancelled)
        }
    }

    fn decide(&self, order: &Order, host: &mut dyn Host) -> Result<Decision, Refusal> {
        let kind = order.game(self.front);
        let mut events = Vec::new();
        let (effect, first_game) = match self.game(kind) {
            Some(game) => (self.effect(&order.verb, game, &mut events, host)?, None),
            None => {
                let opening = self.dealer.offer(kind, &NewGame::default())?;
                let effect = self.effect(&order.verb, &opening.game, &mut events, host)?;
                let is_needed = !matches!(effect, Effect::Open(_));
                (effect, is_needed.then(|| Box::new(opening)))
            }
        };
        Ok(Decision { kind, first_game, effect, events })
    }

    /// What `verb` does to `game`: one arm for each verb.
    fn effect(
        &self,
        verb: &Verb,
        game: &Game,
        events: &mut Vec<Event>,
        host: &mut dyn Host,
    ) -> Result<Effect, Refusal> {
        let kind = game.kind();
        let history = self.history(kind);
        Ok(match (verb, game) {
            (Verb::Toki(action), Game::Toki(game)) => {
                let mut next = game.clone();
                next.apply(action, |event| events.push(Event::Toki(event)))?;
                Effect::Advance(Game::Toki(next), verb.clone())
            }
            (&Verb::Play(pick), Game::Onu(game)) => {
                let mut next = game.clone();
                next.play(pick, |event| events.push(Event::Onu(event)))?;
                let by_name = Verb::Play(Pick::Card(next.top()));
                Effect::Advance(Game::Onu(next), by_name)
            }
            (&Verb::Bare(bare), _) => {
                let verb = bare.meaning(kind).ok_or(Refusal::NotInFront(bare, kind))?;
                self.effect(&verb, game, events, host)?
            }
            (Verb::New(new), _) => Effect::Open(Box::new(self.dealer.offer(kind, new)?)),
            (Verb::Show, _) => Effect::Present(Answer::Shown(kind)),
            (Verb::Undo, _) if history.is_some_and(History::can_undo) => Effect::Undo,
            (Verb::Undo, _) => return Err(Refusal::NothingToUndo),
            (Verb::Redo, _) if history.is_some_and(History::can_redo) => Effect::Redo,
            (Verb::Redo, _) => return Err(Refusal::NothingToRedo),
            (Verb::Hint, _) => Effect::Tell(Answer::Hint(Box::new(match game {
                Game::Toki(game) => Hint::Toki(advice::toki::hint(&game.view())?),
                Game::Onu(game) => {
                    Hint::Onu(advice::onu::hint(&game.view(), &mut |held| host.watch(held))?)
                }
            }))),
            (Verb::Review, Game::Onu(game)) => {
                let record = game.record().ok_or(advice::Refusal::GameNotOver)?;
                let review = advice::onu::review(&record, &mut |held| host.watch(held))?;
                Effect::Present(Answer::Review(Box::new(review)))
            }
            (Verb::Expect(expectation), _) => match game.field(expectation.key, self.undos(kind)) {
                value if value == expectation.value => Effect::Tell(Answer::Done),
                value => return Err(Refusal::ExpectFailed(expectation.clone(), value)),
            },
            (Verb::Toki(_) | Verb::Play(_) | Verb::Review, _) => {
                unreachable!("an order goes to the game that owns its verb")
            }
        })
    }

    fn commit(&mut self, Decision { kind, first_game, effect, mut events }: Decision) -> Reply {
        if let Some(opening) = first_game {
            events.splice(..0, self.open(*opening));
        }
        match (effect, &mut self.histories[kind as usize]) {
            (Effect::Tell(answer), _) => return Reply { events, answer },
            (Effect::Present(answer), _) => {
                self.front = kind;
                return Reply { events, answer };
            }
            (Effect::Open(opening), _) => events = self.open(*opening),
            (Effect::Advance(next, verb), Some(history)) => history.advance(next, &verb),
            (Effect::Undo, Some(history)) => {
                history.undo();
                events.push(Event::Session(SessionEvent::Undone { game: kind }));
            }
            (Effect::Redo, Some(history)) => {
                history.redo();
                events.push(Event::Session(SessionEvent::Redone { game: kind }));
            }
            (_, None) => unreachable!("a game exists once it has been addressed"),
        }
        self.front = kind;
        Reply { events, answer: Answer::Played(kind) }
    }
}
