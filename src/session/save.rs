//! Saves: a session written as a script, and a script loaded as a session.

use std::io::{self, ErrorKind};

use strum::VariantArray;

use super::history::History;
use super::{Host, Refusal, Session};
use crate::language::{Command, Expectation, Key, MAX_SCRIPT_BYTES, Verb};
use crate::model::GameKind;

const EXTENSION: &str = ".tks";
const HEADER: &str = "# A tokimon save, format 1. `load` opens it and `tokimon run` replays it.\n";

impl Session {
    /// A script that leads to the same games, and the same one in front,
    /// whatever the flags.
    pub fn to_script(&self) -> String {
        let mut script = HEADER.to_owned();
        // The game written last ends up in front.
        for history in
            [self.front.other(), self.front].into_iter().filter_map(|kind| self.history(kind))
        {
            script += &chapter(history);
        }
        if self.game(self.front).is_none() {
            script += &format!("\n{}\n", Command::Front(self.front));
        }
        script
    }

    /// Replaces the games with the outcome of `script`, which is called `name`:
    /// all of it, or nothing. The session keeps its own seeds.
    pub fn restore(
        &mut self,
        name: &str,
        script: &str,
        host: &mut dyn Host,
    ) -> Result<(), Refusal> {
        let loaded = Self::replay(script, self.dealer.flags().clone(), host)
            .map_err(|failure| Refusal::BadScript(name.to_owned(), Box::new(failure)))?;
        self.ask_to_drop(&GameKind::ALL, host)?;
        self.dealer.adopt_settings(&loaded.dealer);
        self.histories = loaded.histories;
        self.front = loaded.front;
        Ok(())
    }

    /// Writes the save, and gives the file's full name.
    pub(super) fn save(
        &self,
        name: &str,
        replace: bool,
        host: &mut dyn Host,
    ) -> Result<String, Refusal> {
        let (name, script) = (with_extension(name), self.to_script());
        if script.len() > MAX_SCRIPT_BYTES {
            let cause = format!("it would pass the limit of {} MiB", MAX_SCRIPT_BYTES >> 20);
            return Err(Refusal::CannotWrite(name, cause));
        }
        match host.write(&name, &script, replace) {
            Ok(()) => Ok(name),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Err(Refusal::FileExists(name))
            }
            Err(error) => Err(Refusal::CannotWrite(name, error.to_string())),
        }
    }

    /// Loads what `save` would have called `name`, or else the file of just that name.
    pub(super) fn load(&mut self, name: &str, host: &mut dyn Host) -> Result<String, Refusal> {
        let is_missing = |error: &io::Error| error.kind() == ErrorKind::NotFound;
        let full_name = with_extension(name);
        let (name, read) = match host.read(&full_name) {
            Err(missing) if is_missing(&missing) => match host.read(name) {
                Err(error) if is_missing(&error) => (full_name, Err(missing)),
                read => (name.to_owned(), read),
            },
            read => (full_name, read),
        };
        let script = read.map_err(|error| Refusal::CannotRead(name.clone(), error.to_string()))?;
        self.restore(&name, &script, host)?;
        Ok(name)
    }
}

/// One game's part of a save: how it was played, then where it stands.
fn chapter(history: &History) -> String {
    let game = history.current();
    let keys =
        Key::VARIANTS.iter().filter(|key| key.owner().is_none_or(|owner| owner == game.kind()));
    let pin =
        |&key| Verb::Expect(Box::new(Expectation { key, value: game.field(key, history.undos()) }));
    let pins: String = keys.map(|key| format!("{}\n", pin(key))).collect();
    format!("\n# {}\n{}\n# Where it stands\n{pins}", game.kind().title(), history.journal())
}

fn with_extension(name: &str) -> String {
    let has_it = name.to_ascii_lowercase().ends_with(EXTENSION);
    if has_it { name.to_owned() } else { format!("{name}{EXTENSION}") }
}
