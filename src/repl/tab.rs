//! What only a tab of the page calls. It draws its own replies, keeps its own modes, and shares
//! its store with other tabs.

use super::Repl;
use super::reader::{Context, Input, Reader};
use super::reading::{Request, Stop, Topic, Trigger};
use super::response::Response;
use crate::language::{Command, Refusal};
use crate::model::GameKind;
use crate::model::toki::SpellKind;
use crate::session::{Effect, Flags, Host, Session};
use crate::store::{Store, Wanted};

/// What a line would come to.
pub(crate) enum Meaning {
    Commands(Vec<Command>),
    /// The beginning of a cast, which lacks its spell or its target.
    Spell,
    Nonsense,
}

impl Repl {
    /// Reads `line`, and runs nothing.
    pub(crate) fn meaning(&self, line: &str, host: &mut dyn Host) -> Meaning {
        let context = &mut Context { session: &self.session, policy: self.policy, host };
        Meaning::Commands(match Reader::default().read(Input::Typed(line), context).request {
            Request::Command(command) => vec![command],
            Request::Moves(moves) => moves.unsettled().into_iter().map(Command::from).collect(),
            Request::Nothing | Request::Screen(_) => Vec::new(),
            Request::Stop(Stop::Asked(_) | Stop::Refused(..)) => return Meaning::Spell,
            Request::Stop(Stop::Invalid(_)) => return Meaning::Nonsense,
        })
    }

    /// Takes over any open question about a cast, and gives its spell if that has been chosen.
    pub(crate) fn take_aim(&mut self) -> Option<Option<SpellKind>> {
        let spell = match self.reader.question()?.topic {
            Topic::Spell => None,
            Topic::Target(spell) => Some(spell),
            Topic::Drop(..) => return None,
        };
        self.reader = Reader::default();
        Some(spell)
    }

    /// The games that the player is being asked whether to drop.
    pub(crate) fn games_in_question(&self) -> Option<&[GameKind]> {
        let Topic::Drop(games, ..) = &self.reader.question()?.topic else { return None };
        Some(games)
    }

    /// Runs a command that the player gave by other means than a line. If it loads a `link`
    /// that only names a puzzle, a stored game of that puzzle goes on instead.
    pub(crate) fn submit_command(
        &mut self,
        command: Command,
        link: Option<&str>,
        host: &mut dyn Host,
    ) -> Response {
        let puzzle = link.and_then(|script| Session::new(Flags::default(), 0).puzzle_in(script));
        let wanted = puzzle.map(|(_, puzzle)| Wanted::Puzzle(puzzle));
        self.run(Input::Command(command, wanted, Trigger::Line), host)
    }

    /// A response with nothing in it but the store's warnings.
    pub(crate) fn warnings(&mut self) -> Response {
        let mut renderer = super::Renderer::new(&self.options, &self.session);
        renderer.warn(&self.store.take_warnings());
        renderer.finish()
    }

    /// Carries on from the save of a conversation that was cut off. It is no new try at its games.
    pub(crate) fn take_over(&mut self, script: &str, host: &mut dyn Host) -> Result<(), Refusal> {
        self.session.restore("the session", script, host)?;
        self.store.take_over(&self.session);
        Ok(())
    }

    /// Takes the games that another tab has played further, and tells which they are.
    pub(crate) fn catch_up(&mut self, host: &mut dyn Host) -> Vec<GameKind> {
        let adoption = self.store.played_further(&self.session, host);
        let adopt = |games| self.session.commit(Effect::Adopt(Box::new(games)), host).ok();
        let Some(reply) = adoption.and_then(adopt) else { return Vec::new() };
        self.store.persist(&reply, false, &self.session, host);
        reply.adopted()
    }

    /// The store, and the session that it follows.
    pub(crate) fn store(&mut self) -> (&mut Store, &Session) {
        (&mut self.store, &self.session)
    }
}
