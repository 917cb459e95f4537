//! Applies a command to a session.
//!
//! An order is first tried out, by code that cannot change the session, and its
//! effect is only then committed, by code that cannot fail. So a refusal changes
//! nothing, and `!` is simply an effect that is never committed.

use super::effect::Effect;
use super::fields::expect_cell;
use super::history::History;
use super::journal::Note;
use super::{Answer, Event, Game, Hint, Host, Refusal, Reply, Session};
use crate::advice;
use crate::language::{Code, Command, NewGame, Order, Verb};
use crate::model::{GameKind, onu, toki};

/// What is done for a `hint`.
#[derive(Clone, Copy)]
pub(super) enum Hints {
    Searched,
    /// Nobody will read it, so it is enough to know that there is one.
    Counted,
}

impl Session {
    /// Carries out `command`. If it is refused, nothing has changed.
    pub fn execute(&mut self, command: &Command, host: &mut dyn Host) -> Result<Reply, Refusal> {
        self.carry_out(command, Hints::Searched, host)
    }

    pub(super) fn carry_out(
        &mut self,
        command: &Command,
        hints: Hints,
        host: &mut dyn Host,
    ) -> Result<Reply, Refusal> {
        let answer = match command {
            Command::Game(order) => return self.obey(order, hints, host),
            Command::Not(order) => self.expect_refusal(order, None, hints, host)?,
            Command::NotWith(code, order) => {
                self.expect_refusal(order, Some(*code), hints, host)?
            }
            Command::Save { name, replace } => Answer::Saved(self.save(name, *replace, host)?),
            Command::Load(name) => Answer::Loaded(self.load(name, host)?),
            Command::Front(kind) => {
                self.front = *kind;
                Answer::Done
            }
            Command::Help(topic) => Answer::Help(*topic),
            Command::Rules(kind) => Answer::Rules(kind.unwrap_or(self.front)),
            &Command::Errand(errand) => Answer::Errand(errand),
            Command::Quit => Answer::Quit,
        };
        Ok(Reply { events: Vec::new(), answer })
    }

    fn obey(&mut self, order: &Order, hints: Hints, host: &mut dyn Host) -> Result<Reply, Refusal> {
        let kind = order.game(self.front);
        let effect = self.try_out(kind, &order.verb, hints, host)?;
        if let Effect::Open(_) = effect {
            self.ask_to_drop(&[kind], host)?;
        }
        Ok(self.commit(kind, effect))
    }

    fn expect_refusal(
        &self,
        order: &Order,
        code: Option<Code>,
        hints: Hints,
        host: &mut dyn Host,
    ) -> Result<Answer, Refusal> {
        let outcome = self.try_out(order.game(self.front), &order.verb, hints, host);
        let refusal = outcome.err().ok_or(Refusal::NotRefused)?;
        match code.filter(|code| code.name() != refusal.code()) {
            _ if refusal.is_interruption() => Err(refusal),
            Some(code) => Err(Refusal::WrongRefusal(code, Box::new(refusal))),
            None => Ok(Answer::Refused(Box::new(refusal))),
        }
    }

    /// What `verb` would do to the game of this kind: one arm for each verb.
    fn try_out(
        &self,
        kind: GameKind,
        verb: &Verb,
        hints: Hints,
        host: &mut dyn Host,
    ) -> Result<Effect, Refusal> {
        let mut events = Vec::new();
        Ok(match verb {
            Verb::Toki(action) => {
                let mut game = self.draft_toki();
                game.apply(action, |event| events.push(Event::Toki(event)))?;
                Effect::Advance(Game::Toki(game), Note::Toki(action.clone()), events)
            }
            &Verb::Play(pick) => {
                let mut game = self.draft_onu();
                game.play(pick, |event| events.push(Event::Onu(event)))?;
                let note = Note::Play(game.top());
                Effect::Advance(Game::Onu(game), note, events)
            }
            &Verb::Bare(bare) => {
                let verb = bare.meaning(kind).ok_or(Refusal::NotInFront(bare, kind))?;
                self.try_out(kind, &verb, hints, host)?
            }
            Verb::Resign => {
                let mut game = self.draft(kind);
                game.resign(|event| events.push(event))?;
                Effect::Advance(game, Note::Resign, events)
            }
            Verb::New(new) => Effect::Open(Box::new(self.dealer.offer(kind, new)?)),
            Verb::Daily(day) => {
                let day = day.or_else(|| host.today()).ok_or(Refusal::NoDate)?;
                Effect::Open(Box::new(self.dealer.offer(kind, &NewGame::daily(day))?))
            }
            Verb::Restart => match self.origin(kind) {
                Some(new) => self.try_out(kind, &new.verb, hints, host)?,
                None => Effect::Open(Box::new(self.dealer.offer_plain(kind))),
            },
            Verb::Show => Effect::Present(Answer::Shown(kind)),
            Verb::Undo if self.can_undo(kind) => Effect::Undo,
            Verb::Undo => return Err(Refusal::NothingToUndo),
            Verb::Redo if self.can_redo(kind) => Effect::Redo,
            Verb::Redo => return Err(Refusal::NothingToRedo),
            Verb::Hint => Effect::Advise(match hints {
                Hints::Searched => Answer::Hint(Box::new(self.hint(kind, host)?)),
                Hints::Counted => check_hint(&self.draft(kind)).map(|()| Answer::Done)?,
            }),
            Verb::TokiReview => {
                Effect::Present(Answer::TokiReview(Box::new(self.review_toki(host)?)))
            }
            Verb::Review => {
                let finished = self.draft_onu().finished().ok_or(advice::Refusal::GameNotOver)?;
                let review = self.solved.review(&finished, &mut |held| host.watch(held))?;
                Effect::Present(Answer::Review(Box::new(review)))
            }
            &Verb::ExpectCell(cell, state) => {
                expect_cell(&self.draft_toki(), cell, state)?;
                Effect::Tell(Answer::Done)
            }
            Verb::Expect(expectation) => {
                match self.draft(kind).field(expectation.key, self.undos(kind)) {
                    value if value == expectation.value => Effect::Tell(Answer::Done),
                    value => return Err(Refusal::ExpectFailed(expectation.clone(), value)),
                }
            }
        })
    }

    fn hint(&self, kind: GameKind, host: &mut dyn Host) -> Result<Hint, advice::Refusal> {
        Ok(match self.draft(kind) {
            Game::Toki(game) => Hint::Toki(advice::toki::hint(&game.view())?),
            Game::Onu(game) => {
                Hint::Onu(self.solved.hint(game.view(), &mut |held| host.watch(held))?)
            }
        })
    }

    fn review_toki(&self, host: &mut dyn Host) -> Result<advice::toki::Review, advice::Refusal> {
        let game = self.draft_toki();
        let line = self.history(GameKind::Toki).and_then(History::line_of_play);
        match line.filter(|_| game.status().is_over()) {
            Some((opening, actions)) => {
                advice::toki::review(opening, &actions, &mut |judged| host.watch(judged))
            }
            None if game.rules().has_counts() => Err(advice::Refusal::GameNotOver),
            None => Err(advice::Refusal::NeedsSense),
        }
    }

    /// A copy of the game of this kind, or of the one that would be made for it.
    fn draft(&self, kind: GameKind) -> Game {
        match kind {
            GameKind::Toki => Game::Toki(self.draft_toki()),
            GameKind::Onu => Game::Onu(self.draft_onu()),
        }
    }

    pub(crate) fn draft_toki(&self) -> toki::Game {
        self.toki().cloned().unwrap_or_else(|| self.dealer.plain_toki())
    }

    fn draft_onu(&self) -> onu::Game {
        self.onu().cloned().unwrap_or_else(|| self.dealer.plain_onu())
    }
}

/// Refuses where a hint would be refused.
fn check_hint(game: &Game) -> Result<(), advice::Refusal> {
    match game {
        _ if game.status().is_over() => Err(advice::Refusal::GameOver),
        Game::Toki(game) => advice::toki::check_hint(&game.view()),
        Game::Onu(_) => Ok(()),
    }
}
