//! A session with a guide. A lesson and a replay each stand between the player and a game: they
//! have a say in each command, a meaning for Enter, and words of their own under the board.
//!
//! The games know nothing of this. The layers above ask [`Session::guide`], and draw the games of
//! [`Session::shown`].

use super::effect::{Effect, GameEffect};
use super::interpreter::{Hints, plan};
use super::journal::JournalEntry;
use super::replay::{Goal, Motion, Replay, ReplayStep};
use super::{Content, Host, Policy, Session};
use crate::language::{AnyLesson, Command, Refusal, ReplayCommand};
use crate::model::{GameKind, Status};

#[derive(Clone, Copy)]
pub(crate) enum Guide<'a> {
    Lesson(&'a AnyLesson),
    /// It guides both games, while the player's own wait.
    Replay(&'a Replay),
}

impl Session {
    /// What guides the game of this kind that is on show, if anything does.
    pub(crate) fn guide(&self, kind: GameKind) -> Option<Guide<'_>> {
        self.replay().map(Guide::Replay).or_else(|| self.lesson(kind).map(Guide::Lesson))
    }

    /// The games on show: the paused position while a replay is open, and otherwise its own.
    pub fn shown(&self) -> &Self {
        self.replay().map_or(self, |replay| &replay.position)
    }

    pub(crate) fn replay(&self) -> Option<&Replay> {
        self.replay.as_deref()
    }

    /// The command with which the guide would go on.
    pub(crate) fn onward(&self) -> Option<Command> {
        match self.guide(self.front)? {
            Guide::Replay(_) => Some(Command::Replay(ReplayCommand::Next(None))),
            Guide::Lesson(lesson) => {
                let is_won = self.game(self.front)?.status() == Status::Won;
                lesson.next().filter(|_| is_won).map(|next| next.command())
            }
        }
    }

    /// Refuses a `command` that would do more than look, while a replay is open.
    pub(crate) fn admit(&self, command: &Command) -> Result<(), Refusal> {
        if self.replay.is_none() || command.only_looks() { Ok(()) } else { Err(Refusal::InReplay) }
    }

    /// What a command for a replay would do.
    pub(super) fn plan_replay(
        &self,
        command: &ReplayCommand,
        host: &mut dyn Host,
    ) -> Result<Effect, Refusal> {
        use ReplayCommand::{Back, Continue, Done, List, Next, Open, Take, Until};
        Ok(match (command, self.replay()) {
            (Open(None), _) => Effect::OpenReplay(Box::new(Replay::of_game(self)?), 1),
            (Open(Some(place)), _) => {
                let replay = Replay::of_file(place, self.flags().clone(), host)?;
                Effect::OpenReplay(Box::new(replay), place.line.unwrap_or(1))
            }
            (_, None) => return Err(Refusal::NoReplay(command.clone())),
            (Next(_), Some(it)) if it.next_line().is_none() => return Err(Refusal::EndOfReplay),
            (Back(_), Some(it)) if it.commands_run() == 0 => return Err(Refusal::StartOfReplay),
            (Next(count), _) => Effect::Step(Goal::Next(count.unwrap_or(1))),
            (Back(count), _) => Effect::Step(Goal::Back(count.unwrap_or(1))),
            (&Until(line), _) => Effect::Step(Goal::Line(line)),
            (Continue, _) => Effect::Step(Goal::End),
            (List, _) => Effect::Say(Content::Stepped(Box::new(ReplayStep::of(Motion::Listed)))),
            (Take, Some(it)) if !it.has_game() => {
                return Err(Refusal::NothingToTake);
            }
            (Take, _) => Effect::EndReplay { is_taken: true },
            (Done, _) => Effect::EndReplay { is_taken: false },
        })
    }

    /// What a `command` that only looks says of the paused position, which it leaves as it is.
    /// Help with a puzzle of the player's own is a hint there.
    pub(super) fn plan_look(
        &self,
        command: &Command,
        policy: Policy,
        host: &mut dyn Host,
    ) -> Result<Effect, Refusal> {
        let (kind, content) = match plan(self.shown(), command, policy, Hints::Searched, host)? {
            Effect::Game(
                kind,
                GameEffect::Advise(it, _) | GameEffect::Present(it) | GameEffect::Tell(it),
            ) => (kind, it),
            effect => return Ok(effect),
        };
        let is_help = matches!(
            content,
            Content::Hint(_) | Content::CellHint(_) | Content::Nudge(_) | Content::Review(_)
        );
        let puzzle = self.shown().draft(kind).puzzle();
        let is_on_the_table = self.ordinary_game(kind).is_some_and(|own| own.puzzle() == puzzle)
            && (!puzzle.laid || self.origin(kind) == self.shown().origin(kind))
            && self.check_hint(kind).is_ok();
        Ok(match is_help && policy.persists {
            true if is_on_the_table => {
                Effect::Game(kind, GameEffect::Advise(content, JournalEntry::Hint))
            }
            true if !puzzle.laid => Effect::HelpWith(puzzle, content),
            true | false => Effect::Say(content),
        })
    }
}
