//! A lesson in a session: how it opens, which moves it takes back, and which of its words fit the
//! game as it stands.

use super::effect::{Effect, GameEffect};
use super::history::History;
use super::journal::JournalEntry;
use super::{Content, Event, Flags, Game, Sealed, Session};
use crate::advice::{self, onu::Refutation};
use crate::language::{Lesson, Refusal, Verb, Words};
use crate::model::{GameKind, PuzzleKind, Status, toki};

/// A lesson that is set up, but not yet part of the session.
pub(crate) struct LessonOpening {
    pub(super) history: History,
    pub(super) events: Vec<Event>,
}

impl LessonOpening {
    /// Runs the script up to its `start`, in a session that no flag has a say in.
    fn of(lesson: Lesson) -> Result<Self, Refusal> {
        let (mut session, mut events) = (Session::new(Flags::default(), 0), Vec::new());
        for (command, _) in lesson.steps() {
            events.extend(session.execute(&command, &mut Sealed)?.events);
            let history = session.history(session.front);
            if let Some(history) = history.filter(|it| it.current().status() != Status::Waiting) {
                return Ok(Self { history: history.clone().into_lesson(lesson), events });
            }
        }
        Err(Refusal::NoGame(lesson.to_string()))
    }
}

impl Lesson {
    pub(super) fn open(self) -> Result<Effect, Refusal> {
        Ok(Effect::Learn(Box::new(LessonOpening::of(self)?)))
    }

    /// What becomes of the `effect` that `verb` would have on an ordinary `game`. A restart
    /// stays in the lesson, and a wrong move gives way to its correction.
    pub(super) fn oversee(
        self,
        game: &Game,
        verb: &Verb,
        effect: GameEffect,
    ) -> Result<Effect, Refusal> {
        let correction = match &effect {
            _ if *verb == Verb::Restart => return self.open(),
            GameEffect::Advance(next, entry, _) => Correction::of(game, entry, next),
            _ => None,
        };
        let taken_back = |correction| GameEffect::Present(Content::TakenBack(Box::new(correction)));
        Ok(Effect::Game(game.kind(), correction.map_or(effect, taken_back)))
    }

    /// The kind of puzzle that it teaches, found by setting it up.
    pub(crate) fn course(self) -> PuzzleKind {
        LessonOpening::of(self).map_or(PuzzleKind::Toki, |it| it.history.current().puzzle_kind())
    }

    /// The words of the furthest step of its solution that `game` has come to, found by replaying it.
    pub(crate) fn words(self, game: &Game) -> Words {
        let (mut solution, mut fitting) = (Session::new(Flags::default(), 0), Words::default());
        for (command, words) in self.steps() {
            let step = solution.execute(&command, &mut Sealed).ok().and(solution.game(game.kind()));
            if !words.idea.is_empty() && step.is_some_and(|step| has_come_to(game, step)) {
                fitting = words;
            }
        }
        fitting
    }
}

/// Whether `game` has done all that `step` has, by whatever way.
fn has_come_to(game: &Game, step: &Game) -> bool {
    match (game, step) {
        _ if game.status().is_over() || step.status().is_over() => game.status().is_over(),
        (Game::Toki(game), Game::Toki(step)) => {
            let catches = |game: &toki::Game| game.lock().map_or(0, |lock| lock.ways.len());
            let (view, step_view) = (game.view(), step.view());
            let has_notes = step.notes().all(|(cell, marks)| {
                let own = game.notes().find(|own| own.0 == cell).unwrap_or((cell, [None; 2])).1;
                marks.iter().zip(own).all(|(mark, own)| mark.is_none() || *mark == own)
            });
            // Nobody has to take notes.
            let is_past = game.has_gained_on(step) || game.spells_cast() > step.spells_cast();
            catches(game) > catches(step)
                || catches(game) == catches(step)
                    && (step_view.visited - view.visited).is_empty()
                    && (step_view.flags - view.flags).is_empty()
                    && step.spells_cast() <= game.spells_cast()
                    && (has_notes || is_past)
        }
        (Game::Onu(game), Game::Onu(step)) => {
            step.discarded().all(|card| game.discarded().any(|own| own == card))
        }
        _ => false,
    }
}

impl Session {
    /// The lesson that the game of this kind is, if it is one.
    pub(super) fn lesson(&self, kind: GameKind) -> Option<Lesson> {
        self.history(kind)?.lesson()
    }

    /// The game of this kind, unless it is a lesson.
    pub(crate) fn ordinary_game(&self, kind: GameKind) -> Option<&Game> {
        self.game(kind).filter(|_| self.lesson(kind).is_none())
    }

    /// The lines that bring back the lesson in front, as it stands.
    #[cfg(feature = "web")]
    pub(crate) fn lines_of_lesson(&self) -> Option<String> {
        let (lesson, journal) = (self.lesson(self.front)?, self.journal(self.front)?);
        let moves = journal.strip_prefix(&LessonOpening::of(lesson).ok()?.history.to_script())?;
        Some(format!("{}\n{moves}", crate::language::Command::Learn(lesson)))
    }

    /// As [`Self::to_script`], less any lesson, which would come back as a game to be kept.
    #[cfg(feature = "web")]
    pub(crate) fn to_script_without_lessons(&self) -> String {
        super::save::script_of(self, |kind| self.lesson(kind).is_none())
    }
}

/// Why a move in a lesson was not kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Correction(pub(crate) Mistake);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mistake {
    Toki(advice::toki::Mistake),
    Onu(Refutation),
    Resigned(GameKind),
}

impl Correction {
    /// What is wrong with the move in `entry`, which leads from `game` to `next`, if anything is.
    pub(super) fn of(game: &Game, entry: &JournalEntry, next: &Game) -> Option<Self> {
        Some(Self(match (game, entry, next) {
            (_, JournalEntry::Resign, _) => Mistake::Resigned(game.kind()),
            (Game::Toki(game), JournalEntry::Toki(action), Game::Toki(next)) => {
                Mistake::Toki(advice::toki::Mistake::of(game, action, next)?)
            }
            (Game::Onu(game), &JournalEntry::Play(card), _) => {
                let hint = advice::onu::hint(game.view(), &mut advice::unwatched).ok()?;
                Mistake::Onu(hint.refutations().iter().find(|it| it.card == card)?.clone())
            }
            _ => return None,
        }))
    }

    pub(crate) fn game(&self) -> GameKind {
        match self.0 {
            Mistake::Toki(_) => GameKind::Toki,
            Mistake::Onu(_) => GameKind::Onu,
            Mistake::Resigned(kind) => kind,
        }
    }
}
