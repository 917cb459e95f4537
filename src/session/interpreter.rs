//! Applies a command to a session.
//!
//! An order is first tried on a draft, by code that cannot change the session,
//! and only then committed, by code that cannot fail. So a refusal changes
//! nothing, and `!` is simply a draft that is never committed.

use super::dealer::Opening;
use super::history::History;
use super::reply::Events;
use super::{Answer, Event, Game, Hint, Host, Refusal, Reply, Session, SessionEvent};
use crate::advice;
use crate::language::{Command, Order, Verb};

/// A copy of the game that an order addresses, and what has happened to it.
struct Draft {
    game: Game,
    events: Events,
    /// Set if the game is a new one, which the session would have to open first.
    opening: Option<Box<Opening>>,
}

impl From<Opening> for Draft {
    fn from(opening: Opening) -> Self {
        Self {
            game: opening.game.clone(),
            events: opening.events.clone(),
            opening: Some(Box::new(opening)),
        }
    }
}

/// What an accepted order comes to.
enum Effect {
    /// The draft's opening takes the place of the game.
    Open,
    /// The draft's game becomes the next state.
    Advance,
    Undo,
    Redo,
    /// The game comes to the front with this answer.
    Present(Answer),
    /// This answer, with the front left as it is.
    Tell(Answer),
}

impl Session {
    /// Carries out `command`. If it is refused, nothing has changed.
    #[inline(always)]
    pub fn execute(&mut self, command: &Command, host: &mut dyn Host) -> Result<Reply, Refusal> {
        let answer = match command {
            Command::Game(order) => return self.obey(order, host),
            Command::Not(order) => {
                let outcome = self.try_out(&order.verb, &mut self.draft(order), host);
                Answer::Refused(Box::new(outcome.err().ok_or(Refusal::NotRefused)?))
            }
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
        Ok(Reply { events: Events::new(), answer })
    }

    #[inline(always)]
    fn obey(&mut self, order: &Order, host: &mut dyn Host) -> Result<Reply, Refusal> {
        let mut draft = self.draft(order);
        let effect = self.try_out(&order.verb, &mut draft, host)?;
        if let Effect::Open = effect {
            self.ask_to_drop(&[draft.game.kind()], host)?;
        }
        let answer = self.commit(&mut draft, effect, &order.verb);
        Ok(Reply { events: draft.events, answer })
    }

    #[inline(always)]
    fn draft(&self, order: &Order) -> Draft {
        let kind = order.game(self.front);
        match self.game(kind) {
            Some(game) => Draft { game: game.clone(), events: Events::new(), opening: None },
            None => self.dealer.offer_plain(kind).into(),
        }
    }

    /// What `verb` does to the draft: one arm for each verb.
    fn try_out(
        &self,
        verb: &Verb,
        draft: &mut Draft,
        host: &mut dyn Host,
    ) -> Result<Effect, Refusal> {
        let kind = draft.game.kind();
        Ok(match (verb, &mut draft.game) {
            (Verb::Toki(action), Game::Toki(game)) => {
                game.apply(action, |event| draft.events.push(Event::Toki(event)))?;
                Effect::Advance
            }
            (&Verb::Play(pick), Game::Onu(game)) => {
                game.play(pick, |event| draft.events.push(Event::Onu(event)))?;
                Effect::Advance
            }
            (&Verb::Bare(bare), _) => {
                let verb = bare.meaning(kind).ok_or(Refusal::NotInFront(bare, kind))?;
                self.try_out(&verb, draft, host)?
            }
            (Verb::New(new), _) => {
                *draft = self.dealer.offer(kind, new)?.into();
                Effect::Open
            }
            (Verb::Show, _) => Effect::Present(Answer::Shown(kind)),
            (Verb::Undo, _) if self.history(kind).is_some_and(History::can_undo) => Effect::Undo,
            (Verb::Undo, _) => return Err(Refusal::NothingToUndo),
            (Verb::Redo, _) if self.history(kind).is_some_and(History::can_redo) => Effect::Redo,
            (Verb::Redo, _) => return Err(Refusal::NothingToRedo),
            (Verb::Hint, game) => Effect::Tell(Answer::Hint(Box::new(match game {
                Game::Toki(game) => Hint::Toki(advice::toki::hint(&game.view())?),
                Game::Onu(game) => {
                    Hint::Onu(advice::onu::hint(game.view(), &mut |held| host.watch(held))?)
                }
            }))),
            (Verb::Review, Game::Onu(game)) => {
                let record = game.record().ok_or(advice::Refusal::GameNotOver)?;
                let review = advice::onu::review(&record, &mut |held| host.watch(held))?;
                Effect::Present(Answer::Review(Box::new(review)))
            }
            (Verb::Expect(expectation), game) => {
                match game.field(expectation.key, self.undos(kind)) {
                    value if value == expectation.value => Effect::Tell(Answer::Done),
                    value => return Err(Refusal::ExpectFailed(expectation.clone(), value)),
                }
            }
            (Verb::Toki(_) | Verb::Play(_) | Verb::Review, _) => {
                unreachable!("an order goes to the game that owns its verb")
            }
        })
    }

    #[inline(always)]
    fn commit(&mut self, draft: &mut Draft, effect: Effect, verb: &Verb) -> Answer {
        let game = draft.game.kind();
        if let Some(opening) = &draft.opening {
            self.open(opening);
        }
        if !matches!(effect, Effect::Tell(_)) {
            self.front = game;
        }
        let history = self.histories[game as usize]
            .as_mut()
            .expect("the game existed, or has just been opened");
        match effect {
            Effect::Present(answer) | Effect::Tell(answer) => return answer,
            Effect::Open => {}
            Effect::Advance => history.advance(&draft.game, verb),
            Effect::Undo => {
                history.undo();
                draft.events.push(Event::Session(SessionEvent::Undone { game }));
            }
            Effect::Redo => {
                history.redo();
                draft.events.push(Event::Session(SessionEvent::Redone { game }));
            }
        }
        Answer::Played(game)
    }
}
