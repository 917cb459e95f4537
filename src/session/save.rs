//! Saves: a session written as a script, and a script loaded as a session.

use std::io::{self, ErrorKind};

use strum::VariantArray;

use super::fields::state_of;
use super::history::History;
use super::{Cause, Host, Refusal, Session};
use crate::language::{
    CellState, Command, Expectation, Key, MAX_LINE_BYTES, MAX_SCRIPT_BYTES, Verb,
};
use crate::model::GameKind;
use crate::model::toki::{Action, Cell, Spell};

const EXTENSION: &str = ".tks";
const HEADER: &str = "# A tokimon save, format 2. `load` opens it and `tokimon run` replays it.\n";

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
        let loaded =
            Self::replay(script, self.dealer.flags().clone(), host).map_err(|failure| {
                match &failure.cause {
                    Cause::Refused(refusal) if refusal.is_interruption() => Refusal::Interrupted,
                    Cause::Refused(_) | Cause::Syntax(_) => {
                        Refusal::BadScript(name.to_owned(), Box::new(failure))
                    }
                }
            })?;
        if host.is_interrupted() {
            return Err(Refusal::Interrupted);
        }
        self.ask_to_drop(&GameKind::ALL, host)?;
        for kind in GameKind::ALL {
            self.dealer.adopt_settings(&loaded.dealer, kind);
        }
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
        // No line that was parsed grows, but a program can build a longer walk.
        if script.lines().any(|line| line.len() > MAX_LINE_BYTES) {
            let cause = format!("a line would pass the limit of {MAX_LINE_BYTES} bytes");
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
        if host.is_interrupted() {
            return Err(Refusal::Interrupted);
        }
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
    let pins: String =
        keys.map(pin).chain(spell_pins(history)).map(|pin| format!("{pin}\n")).collect();
    format!("\n# {}\n{}\n# Where it stands\n{pins}", game.kind().title(), history.to_script())
}

/// The cells that show what the spells did: those marked `!` or `+`, and those jumped to.
fn spell_pins(history: &History) -> Vec<Verb> {
    let (Some(game), Some((_, actions))) = (history.current().toki(), history.line_of_play())
    else {
        return Vec::new();
    };
    let shows_spell = |&(cell, state): &(Cell, CellState)| {
        matches!(state, CellState::Revealed | CellState::Killed)
            || actions.contains(&Action::Cast(Spell::Jump(cell)))
    };
    let states = Cell::all().map(|cell| (cell, state_of(game, cell)));
    states.filter(shows_spell).map(|(cell, state)| Verb::ExpectCell(cell, state)).collect()
}

fn with_extension(name: &str) -> String {
    let has_it = name.to_ascii_lowercase().ends_with(EXTENSION);
    if has_it { name.to_owned() } else { format!("{name}{EXTENSION}") }
}
