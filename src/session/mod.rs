//! The interpreter: it applies commands to one game of each kind, and keeps
//! their history. Whatever it needs from outside is handed in as a [`Host`].

mod advising;
mod dealer;
mod effect;
mod fields;
mod game;
mod guide;
mod history;
mod host;
mod interpreter;
mod journal;
mod replay;
mod reply;
mod save;
mod scoring;
mod teaching;

pub use game::Game;
pub use host::{Flags, Host, Sealed};
pub use replay::ReplayStep;
pub use reply::{Content, Event, Hint, Nudge, Reply, Review, SessionEvent};
pub use teaching::Correction;

pub(crate) use effect::{AdoptedGame, Adoption, Effect};
pub(crate) use guide::Guide;
pub(crate) use history::UNDO_DEPTH;
pub(crate) use host::Policy;
pub(crate) use replay::{Motion, Replay};
pub(crate) use reply::{Change, Nudged};
#[cfg(feature = "cli")]
pub(crate) use save::file_name;
pub(crate) use save::{LastChanges, NamedPuzzle, run_script};
pub(crate) use teaching::Mistake;

use self::dealer::Dealer;
use self::effect::GameEffect;
use self::history::History;
use self::interpreter::Hints;
use self::replay::Goal;
use crate::advice::onu::Cache;
use crate::language::{Command, Order, Refusal};
use crate::model::toki::{Action, Cell};
use crate::model::{GameKind, Seed, onu, toki};

/// One game of each kind, side by side. [`Session::execute`] changes it.
///
/// ```
/// use tokimon::language::parse;
/// use tokimon::session::{Flags, Sealed, Session};
///
/// let mut session = Session::new(Flags::default(), 0);
/// for line in ["new toki=A2 foki=J10", "start A1", "move d", "expect status won"] {
///     if let Some(command) = parse(line)? {
///         session.execute(&command, &mut Sealed)?;
///     }
/// }
/// assert_eq!(session.toki().unwrap().collected(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    dealer: Dealer,
    /// By [`GameKind`].
    histories: [Option<History>; 2],
    front: GameKind,
    /// The ONU positions that hints and reviews have solved.
    solved: Cache,
    /// While it is open, the games above wait.
    replay: Option<Box<Replay>>,
}

/// The ways to change it.
impl Session {
    /// A session with no games yet. Its seed is the flags', or else `fallback_seed`.
    pub fn new(flags: Flags, fallback_seed: Seed) -> Self {
        Self {
            dealer: Dealer::new(flags, fallback_seed),
            histories: [None, None],
            front: GameKind::default(),
            solved: Cache::default(),
            replay: None,
        }
    }

    /// Carries out `command`. If it is refused, nothing has changed. `save!` replaces a file.
    pub fn execute(&mut self, command: &Command, host: &mut dyn Host) -> Result<Reply, Refusal> {
        let effect =
            self.plan(command, Policy { may_overwrite: true, ..Policy::default() }, host)?;
        self.commit(effect, host)
    }

    /// What `command` would do.
    pub(crate) fn plan(
        &self,
        command: &Command,
        policy: Policy,
        host: &mut dyn Host,
    ) -> Result<Effect, Refusal> {
        self.admit(command)?;
        if self.replay.is_some() && !matches!(command, Command::Replay(_)) {
            return self.plan_look(command, policy, host);
        }
        interpreter::plan(self, command, policy, Hints::Searched, host)
    }

    /// Makes `effect` happen. Only a file can still go wrong.
    pub(crate) fn commit(&mut self, effect: Effect, host: &mut dyn Host) -> Result<Reply, Refusal> {
        let (mut events, mut change) = (Vec::new(), None);
        let content = match effect {
            Effect::Game(kind, effect) => return Ok(self.commit_to_game(kind, effect)),
            Effect::Learn(opening) => {
                (self.front, events) = (opening.history.current().kind(), opening.events);
                self.histories[self.front as usize] = Some(opening.history);
                Content::Played(self.front)
            }
            Effect::Adopt(adoption) => {
                let adopt = |AdoptedGame { kind, mut replayed, link }| {
                    self.take_game(&mut replayed, kind);
                    (kind, link)
                };
                change = Some(Change::Adopted(adoption.games.into_iter().map(adopt).collect()));
                self.front = adoption.front;
                adoption.content
            }
            Effect::Front(kind) => {
                self.front = kind;
                Content::Done
            }
            Effect::Save { only, name, replace } => {
                Content::Saved(save::write(self, only, &name, replace, host)?, only)
            }
            Effect::Load { name, needs_game } => {
                let (name, script) = save::read(&name, host)?;
                if needs_game && save::holds_no_game(&script) {
                    return Err(Refusal::NoGame(name));
                }
                self.restore(&name, &script, host)?;
                change = Some(Change::Loaded);
                Content::Loaded(name)
            }
            Effect::OpenReplay(replay, line) => {
                let step;
                (step, events) = self.replay.insert(replay).go(Goal::Line(line), host);
                Content::Stepped(Box::new(ReplayStep { motion: Motion::Opened, ..step }))
            }
            Effect::Step(goal) => {
                let step;
                (step, events) = self.replay.as_mut().ok_or(Refusal::EndOfReplay)?.go(goal, host);
                Content::Stepped(Box::new(step))
            }
            Effect::EndReplay { is_taken } => {
                if let Some(replay) = self.replay.take().filter(|_| is_taken) {
                    self.take_games(replay.position);
                    change = Some(Change::Loaded);
                }
                Content::ReplayEnded { is_taken }
            }
            Effect::HelpWith(puzzle, content) => {
                change = Some(Change::HelpedWith(puzzle));
                content
            }
            Effect::Say(content) => content,
        };
        Ok(Reply { events, content, change })
    }

    fn commit_to_game(&mut self, kind: GameKind, effect: GameEffect) -> Reply {
        if !matches!(effect, GameEffect::Tell(_) | GameEffect::Advise(..)) {
            self.front = kind;
        }
        let (mut events, mut content) = (Vec::new(), Content::Played(kind));
        let mut change = Some(Change::Advanced(kind));
        match effect {
            GameEffect::Open(opening) => {
                self.histories[kind as usize] = Some(self.dealer.accept(*opening, &mut events));
                change = Some(Change::Opened(kind));
            }
            GameEffect::Advance(next, entry, happened) => {
                if next.status().is_over() {
                    change = Some(Change::Ended(kind));
                }
                self.opened(kind, &mut events).advance(*next, entry);
                events = if events.is_empty() { happened } else { [events, happened].concat() };
            }
            GameEffect::Annotate(noted, entry) => {
                self.opened(kind, &mut events).annotate(*noted, entry);
            }
            GameEffect::Undo => {
                self.opened(kind, &mut events).undo();
                events.push(Event::Session(SessionEvent::Undone { game: kind }));
            }
            GameEffect::Redo => {
                self.opened(kind, &mut events).redo();
                events.push(Event::Session(SessionEvent::Redone { game: kind }));
            }
            GameEffect::Advise(hint, entry) => {
                self.opened(kind, &mut events).count_hint(entry);
                content = hint;
            }
            GameEffect::Present(told) | GameEffect::Tell(told) => {
                change = self.history(kind).is_none().then_some(Change::Dealt(kind));
                self.opened(kind, &mut events);
                content = told;
            }
        }
        if let Some(lesson) = self.lesson(kind) {
            // A lesson takes back any move that would lose.
            let is_won = change == Some(Change::Ended(kind));
            change = lesson.built_in().filter(|_| is_won).map(Change::LessonWon);
        }
        Reply { events, content, change }
    }

    /// The history of this kind. If there is none yet, it begins as by a plain `new`.
    fn opened(&mut self, kind: GameKind, events: &mut Vec<Event>) -> &mut History {
        self.histories[kind as usize]
            .get_or_insert_with(|| self.dealer.accept(self.dealer.offer_plain(kind), events))
    }

    /// Replaces the games with the outcome of `script`, which is called `name`:
    /// all of it, or nothing. The session keeps its own seeds.
    pub(crate) fn restore(
        &mut self,
        name: &str,
        script: &str,
        host: &mut dyn Host,
    ) -> Result<(), Refusal> {
        let loaded = run_script(script, self.flags().clone(), host)
            .map_err(|failure| failure.in_script(name))?;
        if host.is_interrupted() {
            return Err(Refusal::Interrupted);
        }
        self.take_games(loaded);
        Ok(())
    }

    fn take_games(&mut self, mut other: Self) {
        GameKind::ALL.into_iter().for_each(|kind| self.take_game(&mut other, kind));
        self.front = other.front;
    }

    /// Takes the game of this kind from `other`. A plain `new` then repeats its settings.
    fn take_game(&mut self, other: &mut Self, kind: GameKind) {
        self.histories[kind as usize] = other.histories[kind as usize].take();
        self.dealer.adopt_settings(&other.dealer, kind);
    }
}

/// The questions that it answers.
impl Session {
    /// The game that bare moves and unprefixed commands address.
    pub fn front(&self) -> GameKind {
        self.front
    }

    pub(crate) fn flags(&self) -> &Flags {
        self.dealer.flags()
    }

    /// The game of this kind, once it exists.
    pub fn game(&self, kind: GameKind) -> Option<&Game> {
        self.history(kind).map(History::current)
    }

    /// The Tokimon game, once it exists.
    pub fn toki(&self) -> Option<&toki::Game> {
        self.game(GameKind::Toki)?.toki()
    }

    /// The rules of the Tokimon game. Until there is one, they are the classic ones.
    pub(crate) fn toki_rules(&self) -> toki::Rules {
        self.toki().map(toki::Game::rules).unwrap_or_default()
    }

    /// The ONU game, once it exists.
    pub fn onu(&self) -> Option<&onu::Game> {
        self.game(GameKind::Onu)?.onu()
    }

    /// A copy of the Tokimon game, or of the one that would be made.
    pub(crate) fn draft_toki(&self) -> toki::Game {
        self.toki().cloned().unwrap_or_else(|| self.dealer.plain_toki())
    }

    /// The same for ONU.
    pub(crate) fn draft_onu(&self) -> onu::Game {
        self.onu().cloned().unwrap_or_else(|| self.dealer.plain_onu())
    }

    fn draft(&self, kind: GameKind) -> Game {
        match kind {
            GameKind::Toki => Game::Toki(self.draft_toki()),
            GameKind::Onu => Game::Onu(self.draft_onu()),
        }
    }

    /// How often `undo` was used in the game of this kind.
    pub fn undos(&self, kind: GameKind) -> usize {
        self.history(kind).map_or(0, History::undos)
    }

    /// How many moves the game of this kind has accepted, those taken back included.
    /// A `redo` is none, and nor is a level's own start.
    pub fn moves(&self, kind: GameKind) -> usize {
        self.history(kind).map_or(0, History::moves)
    }

    /// How many positions had a hint in the game of this kind. Flags do not change a position.
    pub fn hints(&self, kind: GameKind) -> usize {
        self.history(kind).map_or(0, History::hints)
    }

    /// Whether the game of this kind has had a move or a hint.
    pub(crate) fn is_tried(&self, kind: GameKind) -> bool {
        self.moves(kind) + self.hints(kind) > 0
    }

    /// Whether the game of this kind is tried or has notes, is not over, and is no lesson.
    pub(crate) fn is_under_way(&self, kind: GameKind) -> bool {
        self.history(kind).is_some_and(History::is_begun)
            && self.ordinary_game(kind).is_some_and(|game| !game.status().is_over())
    }

    pub(crate) fn can_undo(&self, kind: GameKind) -> bool {
        self.history(kind).is_some_and(History::can_undo)
    }

    pub(crate) fn can_redo(&self, kind: GameKind) -> bool {
        self.history(kind).is_some_and(History::can_redo)
    }

    /// The `new` that makes the game of this kind, with its prefix, its seed and every setting.
    pub(crate) fn origin(&self, kind: GameKind) -> Option<&Order> {
        self.history(kind).map(History::origin)
    }

    /// A script that replays the game of this kind alone. Play only ever adds to its end.
    pub(crate) fn journal(&self, kind: GameKind) -> Option<String> {
        self.history(kind).map(History::to_script)
    }

    /// A script that leads to the same games, and the same one in front, whatever the flags.
    pub fn to_script(&self) -> String {
        save::script_of(self, self.front, |_| true)
    }

    /// The cell that the player chose to start Tokimon on.
    pub(crate) fn start(&self) -> Option<Cell> {
        match *self.history(GameKind::Toki)?.line_of_play()?.1.first()? {
            Action::Start(cell) => Some(cell),
            _ => None,
        }
    }

    /// The count that Tokimon's last command swept around, if it was a sweep.
    pub(crate) fn swept(&self) -> Option<Cell> {
        let &Action::Sweep(cell) = self.history(GameKind::Toki)?.last_action()? else {
            return None;
        };
        Some(cell)
    }

    fn history(&self, kind: GameKind) -> Option<&History> {
        self.histories[kind as usize].as_ref()
    }
}
