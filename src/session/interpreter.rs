//! Works out what a command would do to a session.
//!
//! Nothing here can change the session: each move is tried on a copy of its game.
//! So a refusal changes nothing, and `!` is simply an effect that is never committed.

use super::effect::{Effect, GameEffect};
use super::fields::expect_cell;
use super::journal::JournalEntry;
use super::{Content, Event, Game, Host, Policy, Session};
use crate::advice::toki::CellHint;
use crate::language::{AnyLesson, Code, Command, NewGame, Refusal, StoreRefusal, Subject, Verb};
use crate::model::GameKind;
use crate::model::toki::Rules;

/// What is done for a `hint` or a `nudge`.
#[derive(Clone, Copy)]
pub(super) enum Hints {
    Searched,
    /// Nobody will read it, so it is enough to know that there is one.
    Counted,
}

pub(super) fn plan(
    session: &Session,
    command: &Command,
    policy: Policy,
    hints: Hints,
    host: &mut dyn Host,
) -> Result<Effect, Refusal> {
    Ok(match command {
        Command::Game(order) => {
            let kind = order.game(session.front);
            let effect = plan_verb(session, kind, &order.verb, hints, host)?;
            match session.lesson(kind) {
                Some(lesson) => lesson.oversee(&session.draft(kind), &order.verb, effect)?,
                None => Effect::Game(kind, effect),
            }
        }
        Command::Not(code, order) => {
            let planned = plan_verb(session, order.game(session.front), &order.verb, hints, host);
            Effect::Say(expect_refusal(planned, *code)?)
        }
        Command::Store(_) => return Err(StoreRefusal::NoStore.into()),
        Command::Replay(command) => session.plan_replay(command, host)?,
        &Command::Save { only: Some(kind), .. } if session.game(kind).is_none() => {
            return Err(Refusal::NothingToSave(kind));
        }
        &Command::Save { only, ref name, replace } => {
            Effect::Save { only, name: name.clone(), replace: replace && policy.may_overwrite }
        }
        Command::Load(name) => {
            Effect::Load { name: name.clone(), needs_game: policy.load_needs_game }
        }
        Command::Front(kind) => Effect::Front(*kind),
        Command::Help(topic) => Effect::Say(Content::Help(*topic)),
        Command::Rules(subject) => Effect::Say(Content::Rules(rules_of(*subject, session))),
        &Command::Learn(lesson) => AnyLesson::BuiltIn(lesson).open()?,
        Command::LearnFile(place) => AnyLesson::read(place, host)?.open()?,
        Command::Quit => Effect::Say(Content::Quit),
    })
}

/// What `verb` would do to the game of this kind: one arm for each verb.
fn plan_verb(
    session: &Session,
    kind: GameKind,
    verb: &Verb,
    hints: Hints,
    host: &mut dyn Host,
) -> Result<GameEffect, Refusal> {
    let (dealer, mut events) = (&session.dealer, Vec::new());
    Ok(match verb {
        Verb::Toki(action) => {
            let mut game = session.draft_toki();
            game.apply(action, |event| events.push(Event::Toki(event)))?;
            GameEffect::Advance(
                Box::new(Game::Toki(game)),
                JournalEntry::Toki(action.clone()),
                events,
            )
        }
        &Verb::Play(pick) => {
            let mut game = session.draft_onu();
            game.play(pick, |event| events.push(Event::Onu(event)))?;
            let entry = JournalEntry::Play(game.top());
            GameEffect::Advance(Box::new(Game::Onu(game)), entry, events)
        }
        &Verb::Bare(bare) => {
            let verb = bare.meaning(kind).ok_or(Refusal::NotInFront(bare, kind))?;
            plan_verb(session, kind, &verb, hints, host)?
        }
        Verb::Resign => {
            let mut game = session.draft(kind);
            game.resign(|event| events.push(event))?;
            GameEffect::Advance(Box::new(game), JournalEntry::Resign, events)
        }
        Verb::New(new) => GameEffect::Open(Box::new(dealer.offer(kind, new)?)),
        Verb::Daily(puzzle, day) => {
            let day = day.or_else(|| host.today()).ok_or(Refusal::NoDate)?;
            let new = NewGame::daily(puzzle.unwrap_or(kind.into()), day);
            GameEffect::Open(Box::new(dealer.offer(kind, &new)?))
        }
        Verb::Restart => match session.origin(kind) {
            Some(new) => plan_verb(session, kind, &new.verb, hints, host)?,
            None => GameEffect::Open(Box::new(dealer.offer_plain(kind))),
        },
        Verb::Show => GameEffect::Present(Content::Shown(kind)),
        Verb::Undo if session.can_undo(kind) => GameEffect::Undo,
        Verb::Undo => return Err(Refusal::NothingToUndo),
        Verb::Redo if session.can_redo(kind) => GameEffect::Redo,
        Verb::Redo => return Err(Refusal::NothingToRedo),
        Verb::Hint | Verb::Nudge => {
            let entry = if *verb == Verb::Hint { JournalEntry::Hint } else { JournalEntry::Nudge };
            let advice = match (hints, &entry) {
                (Hints::Counted, _) => session.check_hint(kind).map(|()| Content::Done)?,
                (Hints::Searched, JournalEntry::Hint) => {
                    Content::Hint(Box::new(session.hint(kind, host)?))
                }
                (Hints::Searched, _) => Content::Nudge(Box::new(session.nudge(kind, host)?)),
            };
            GameEffect::Advise(advice, entry)
        }
        &Verb::HintAt(cell) => {
            let game = session.draft_toki();
            game.check_reasoning(&[cell])?;
            let advice = match hints {
                Hints::Counted => Content::Done,
                Hints::Searched => Content::CellHint(Box::new(CellHint::of(&game.view(), cell))),
            };
            GameEffect::Advise(advice, JournalEntry::HintAt(cell))
        }
        Verb::Note(edit) => {
            let mut game = session.draft_toki();
            game.note(edit)?;
            GameEffect::Annotate(Box::new(Game::Toki(game)), JournalEntry::Note(edit.clone()))
        }
        Verb::Try(picks) => {
            GameEffect::Tell(Content::Trial(Box::new(session.draft_onu().trial(picks)?)))
        }
        Verb::Review => GameEffect::Present(Content::Review(Box::new(session.review(kind, host)?))),
        Verb::Grade => GameEffect::Tell(Content::Grade(Box::new(session.grade(kind)?))),
        &Verb::ExpectCell(cell, comparison, state) => {
            expect_cell(&session.draft_toki(), cell, comparison, state)?;
            GameEffect::Tell(Content::Done)
        }
        Verb::Expect(expectation) => {
            let found = session.draft(kind).field(expectation.key, session.history(kind));
            if !expectation.comparison.holds(&found, &expectation.value) {
                return Err(Refusal::ExpectFailed(expectation.clone(), found));
            }
            GameEffect::Tell(Content::Done)
        }
    })
}

/// The rules of Tokimon Finder that `subject` stands for, or none for ONU.
fn rules_of(subject: Option<Subject>, session: &Session) -> Option<Rules> {
    match subject.unwrap_or(Subject::Game(session.front)) {
        Subject::Game(GameKind::Onu) => None,
        Subject::Game(GameKind::Toki) => Some(session.draft_toki().rules()),
        Subject::Rules(rules) => Some(rules),
    }
}

fn expect_refusal(
    planned: Result<GameEffect, Refusal>,
    code: Option<Code>,
) -> Result<Content, Refusal> {
    let refusal = planned.err().ok_or(Refusal::NotRefused)?;
    match code.filter(|code| code.name() != refusal.code()) {
        _ if refusal.is_interruption() => Err(refusal),
        Some(code) => Err(Refusal::WrongRefusal(code, Box::new(refusal))),
        None => Ok(Content::Refused(Box::new(refusal))),
    }
}
