//! What one command may ask of the front end's host.

use std::io;
use std::ops::ControlFlow;

use super::memory::Memory;
use crate::model::{Day, GameKind};
use crate::session::Host;

/// A host that never waits for a player. It turns down a question and notes
/// it, so that the command can be run again once there is an answer.
pub(super) struct Gate<'a> {
    pub(super) host: &'a mut dyn Host,
    /// Text from a pipe may be a stranger's, so it never replaces a file.
    pub(super) may_replace_files: bool,
    pub(super) may_drop_games: bool,
    /// Where a game can be kept, so that nobody need be asked.
    pub(super) memory: Option<&'a mut Memory>,
    /// The games that the command would have lost.
    pub(super) spared: Vec<GameKind>,
}

impl Host for Gate<'_> {
    fn read(&mut self, name: &str) -> io::Result<String> {
        self.host.read(name)
    }

    fn write(&mut self, name: &str, text: &str, replace: bool) -> io::Result<()> {
        self.host.write(name, text, replace && self.may_replace_files)
    }

    fn may_drop(&mut self, games: &[GameKind]) -> bool {
        let may =
            self.may_drop_games || self.memory.as_mut().is_some_and(|kept| kept.secure(games));
        if !may {
            self.spared = games.to_vec();
        }
        may
    }

    fn watch(&mut self, positions: usize) -> ControlFlow<()> {
        self.host.watch(positions)
    }

    fn is_interrupted(&mut self) -> bool {
        self.host.is_interrupted()
    }

    fn today(&mut self) -> Option<Day> {
        self.host.today()
    }
}
