//! A lesson in a session: how it opens, which moves it takes back, and which of its words fit the
//! game as it stands.

use std::sync::Arc;

use super::effect::{Effect, GameEffect};
use super::history::{History, Position};
use super::interpreter::Hints;
use super::journal::JournalEntry;
use super::{Content, Event, Flags, Game, Host, LastChanges, Sealed, Session, save};
use crate::advice::{self, onu::Refutation};
use crate::language::{
    AnyLesson, Cause, Failure, Lesson, LessonFile, Place, Refusal, Script, Verb, Words,
};
use crate::model::{GameKind, PuzzleKind, Status, toki};

/// The largest file of lessons. It is small, since a solution is replayed after each move.
const MOST_FILE_BYTES: usize = 64 << 10;

/// A lesson that is set up, but not yet part of the session.
pub(crate) struct LessonOpening {
    pub(super) history: History,
    pub(super) events: Vec<Event>,
}

impl LessonOpening {
    /// Runs the script up to its `start`, in a session that no flag has a say in.
    fn of(lesson: &AnyLesson) -> Result<Self, Refusal> {
        let (mut session, mut events) = (Session::new(Flags::default(), 0), Vec::new());
        for (command, _) in lesson.steps() {
            events.extend(session.execute(&command, &mut Sealed)?.events);
            let history = session.history(session.front);
            if let Some(history) = history.filter(|it| it.current().status() != Status::Waiting) {
                return Ok(Self { history: history.clone().into_lesson(lesson.clone()), events });
            }
        }
        Err(Refusal::NoGame(lesson.title().to_owned()))
    }
}

impl Lesson {
    /// The kind of puzzle that it teaches, found by setting it up.
    pub(crate) fn course(self) -> PuzzleKind {
        let opening = LessonOpening::of(&AnyLesson::BuiltIn(self));
        opening.map_or(PuzzleKind::Toki, |it| it.history.current().puzzle_kind())
    }
}

impl AnyLesson {
    /// The lesson at this `place`, if all those in its file are sound.
    pub(super) fn read(place: &Place, host: &mut dyn Host) -> Result<Self, Refusal> {
        let (name, text) = save::read(&place.name, host)?;
        if text.len() > MOST_FILE_BYTES {
            let cause = format!("a file of lessons is at most {} KiB", MOST_FILE_BYTES >> 10);
            return Err(Refusal::CannotRead(name, cause));
        }
        let file = LessonFile::of(name, text);
        check_solutions(&file, host).map_err(|failure| failure.in_script(&file.name))?;
        match (place.line.unwrap_or(1), file.lessons.len()) {
            (_, 0) => Err(Refusal::NoGame(file.name)),
            (number, last) if !(1..=last).contains(&number) => {
                Err(Refusal::NoSuchLesson(file.name, last))
            }
            (number, _) => Ok(Self::Own(Arc::new(file), number - 1)),
        }
    }

    pub(super) fn open(&self) -> Result<Effect, Refusal> {
        Ok(Effect::Learn(Box::new(LessonOpening::of(self)?)))
    }

    /// What becomes of the `effect` that `verb` would have on an ordinary `game`. A restart
    /// stays in the lesson, and a wrong move gives way to its correction.
    pub(super) fn oversee(
        &self,
        game: &Game,
        verb: &Verb,
        effect: GameEffect,
    ) -> Result<Effect, Refusal> {
        let correction = match &effect {
            _ if *verb == Verb::Restart => return self.open(),
            GameEffect::Advance(next, entry, _) => {
                Correction::of(game, entry, next).filter(|_| !self.vouches_for(game, next))
            }
            _ => None,
        };
        let taken_back = |correction| GameEffect::Present(Content::TakenBack(Box::new(correction)));
        Ok(Effect::Game(game.kind(), correction.map_or(effect, taken_back)))
    }

    /// Whether the move from `game` to `next` leads onto its solution. An author may teach a guess or a
    /// needless spell, and the lesson could not be won if that were taken back.
    fn vouches_for(&self, game: &Game, next: &Game) -> bool {
        let reached = Position::of(next);
        next.status() != Status::Lost
            && reached != Position::of(game)
            && self.solution(game.kind()).any(|(step, _)| Position::of(&step) == reached)
    }

    /// The words of the furthest step of its solution that `game` has come to.
    pub(crate) fn words(&self, game: &Game) -> Words {
        let fits =
            |(step, words): &(Game, Words)| *words != Words::default() && has_come_to(game, step);
        // A step back over known ground gains nothing, so only the player's place tells of it.
        let is_ahead = |step: &Game, before: &Game| {
            !has_come_to(before, step) || place(step) == place(game) && place(before) != place(game)
        };
        let steps = self.solution(game.kind()).filter(fits);
        let furthest =
            steps.reduce(|before, step| if is_ahead(&step.0, &before.0) { step } else { before });
        furthest.map(|(_, words)| words).unwrap_or_default()
    }

    /// The game of this kind after each step, with the words of that step.
    fn solution(&self, kind: GameKind) -> impl Iterator<Item = (Game, Words)> {
        let mut session = Session::new(Flags::default(), 0);
        self.steps().into_iter().filter_map(move |(command, words)| {
            session.execute(&command, &mut Sealed).ok()?;
            Some((session.game(kind)?.clone(), words))
        })
    }
}

/// Runs each lesson of `file` as it will be set up, in a session of its own, and sees that it wins.
fn check_solutions(file: &LessonFile, host: &mut dyn Host) -> Result<(), Failure> {
    let failure = |line, refusal| Failure { line, cause: Cause::Refused(refusal), ended_at: None };
    let mut script = Script::new(&file.text).peekable();
    for (_, lines) in &file.lessons {
        let (mut session, mut changes) =
            (Session::new(Flags::default(), 0), LastChanges::default());
        let (mut last, mut kind) = (lines.start, None);
        while let Some(line) = script.next_if(|(line, _)| line.number < lines.end) {
            last = line.0.number;
            changes.run(&mut session, line, Hints::Counted, host)?;
            let is_luck = session.toki().is_some_and(|game| !game.rules().has_counts())
                || session.onu().is_some_and(|game| game.order().is_none());
            if is_luck {
                return Err(failure(last, Refusal::LessonOfLuck));
            }
            kind = kind.or(session.game(session.front).map(Game::kind));
        }
        let kind = kind.unwrap_or_default();
        if session.game(kind).is_none_or(|game| game.status() != Status::Won) {
            let line = changes.ending_of(&session, kind).unwrap_or(last);
            return Err(failure(line, Refusal::LessonNotWon));
        }
    }
    // Only a file with no lesson has lines left.
    let unparsed = script.find_map(|(line, parsed)| Some((line.number, parsed.err()?)));
    unparsed.map_or(Ok(()), |(line, error)| {
        Err(Failure { line, cause: Cause::Syntax(error), ended_at: None })
    })
}

fn place(game: &Game) -> Option<toki::Cell> {
    game.toki()?.position()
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
    pub(super) fn lesson(&self, kind: GameKind) -> Option<&AnyLesson> {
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
        Some(format!("{}\n{moves}", lesson.command()))
    }

    /// The file that the lesson in front came from, if it is the player's own.
    #[cfg(feature = "web")]
    pub(crate) fn lesson_file(&self) -> Option<&LessonFile> {
        let AnyLesson::Own(file, _) = self.lesson(self.front)? else { return None };
        Some(file)
    }

    /// As [`Self::to_script`], less any lesson, which would come back as a game to be kept.
    #[cfg(feature = "web")]
    pub(crate) fn to_script_without_lessons(&self) -> String {
        super::save::script_of(self, self.front, |kind| self.lesson(kind).is_none())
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
