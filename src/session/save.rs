//! Saves: a session written as a script, and a script loaded as a session.

use std::io::{self, ErrorKind};

use strum::VariantArray;

use super::fields::state_of;
use super::history::History;
use super::interpreter::{Hints, plan};
use super::{Change, Flags, Host, Policy, Reply, Session};
use crate::language::{
    Cause, CellState, Command, Comparison, Expectation, Failure, Key, MAX_LINE_BYTES,
    MAX_SCRIPT_BYTES, NewGame, Order, Refusal, Script, SourceLine, SyntaxError, Verb,
};
use crate::model::toki::{Action, Cell, Spell};
use crate::model::{Day, GameKind, Seed};

const EXTENSION: &str = ".tks";
const HEADER: &str = "# A tokimon save, format 2. `load` opens it and `tokimon run` replays it.\n";

/// The save of the games that are `wanted`, which puts this one in `front`.
pub(super) fn script_of(
    session: &Session,
    front: GameKind,
    wanted: impl Fn(GameKind) -> bool,
) -> String {
    let mut script = HEADER.to_owned();
    let history = |kind| session.history(kind).filter(|_| wanted(kind));
    // The game written last ends up in front.
    script.extend([front.other(), front].into_iter().filter_map(history).map(chapter));
    if history(front).is_none() {
        script += &format!("\n{}\n", Command::Front(front));
    }
    script
}

/// The moves of a game, each on the line that it has in a save of that game alone.
pub(super) fn moves_on_their_lines(history: &History) -> String {
    "\n".repeat((HEADER.to_owned() + &heading(history)).lines().count()) + &history.to_script()
}

/// The session that `script` ends in. Its hints are counted without a search.
pub(crate) fn run_script(
    script: &str,
    flags: Flags,
    host: &mut dyn Host,
) -> Result<Session, Failure> {
    let (mut session, mut changes) = (Session::new(flags, 0), LastChanges::default());
    for line in Script::new(script) {
        changes.run(&mut session, line, Hints::Counted, host)?;
    }
    Ok(session)
}

/// The line of a script that last changed each game. Once a game is over, that line ended it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LastChanges([usize; 2]);

impl LastChanges {
    /// Runs one line of the script in `session`, and takes note of it.
    pub(super) fn run(
        &mut self,
        session: &mut Session,
        (SourceLine { number: line, .. }, parsed): (SourceLine, Result<Command, SyntaxError>),
        hints: Hints,
        host: &mut dyn Host,
    ) -> Result<Reply, Failure> {
        let command = parsed.map_err(|error| Failure {
            line,
            cause: Cause::Syntax(error),
            ended_at: None,
        })?;
        let effect = match host.is_interrupted() {
            true => Err(Refusal::Interrupted),
            false => plan(session, &command, Policy::default(), hints, host),
        };
        let reply = effect.and_then(|effect| session.commit(effect, host)).map_err(|refusal| {
            let ended_at = command
                .order()
                .and_then(|it| self.blame(&refusal, it.game(session.front), session));
            Failure { line, cause: Cause::Refused(refusal), ended_at }
        })?;
        self.note(line, &reply);
        Ok(reply)
    }

    pub(crate) fn note(&mut self, line: usize, reply: &Reply) {
        use Change::{Advanced, Dealt, Ended, Opened};
        if let Some(Dealt(kind) | Opened(kind) | Advanced(kind) | Ended(kind)) = reply.change {
            self.0[kind as usize] = line;
        }
    }

    /// The line that ended the game of this kind, if that is the reason for `refusal`.
    pub(crate) fn blame(
        self,
        refusal: &Refusal,
        kind: GameKind,
        session: &Session,
    ) -> Option<usize> {
        self.ending_of(session, kind).filter(|_| refusal.is_after_the_end())
    }

    pub(super) fn ending_of(self, session: &Session, kind: GameKind) -> Option<usize> {
        session.game(kind)?.status().is_over().then_some(self.0[kind as usize])
    }
}

/// Whether `script` is sound, yet neither begins a game nor makes a move.
pub(super) fn holds_no_game(script: &str) -> bool {
    let plays = |command| match command {
        Command::Game(Order { verb, .. }) => {
            verb.is_move() || matches!(verb, Verb::New(_) | Verb::Daily(..))
        }
        _ => false,
    };
    Script::new(script).all(|(_, parsed)| parsed.is_ok_and(|command| !plays(command)))
}

/// A puzzle that `daily`, a link or a paste asks for, in the terms in which the store finds it.
#[derive(Clone, Debug)]
pub(crate) struct NamedPuzzle {
    pub(crate) kind: GameKind,
    pub(crate) seed: Seed,
    /// How the journal of any game of it begins.
    pub(crate) journal: String,
}

impl Session {
    /// The puzzle that `order` would begin, if it names a day or a seed. No game is made to tell.
    pub(crate) fn puzzle_of(&self, order: &Order, today: Option<Day>) -> Option<NamedPuzzle> {
        let kind = order.game(self.front);
        let new = match &order.verb {
            Verb::New(new) => NewGame::clone(new),
            Verb::Daily(puzzle, day) => {
                NewGame::daily(puzzle.unwrap_or(kind.into()), day.or(today)?)
            }
            _ => return None,
        };
        let journal = format!("{}\n", self.dealer.origin(kind, &new)?);
        Some(NamedPuzzle { kind, seed: new.settled_seed()?, journal })
    }

    /// The same for a `script` that has one such order, and perhaps its `start`.
    pub(crate) fn puzzle_in(&self, script: &str) -> Option<(Order, NamedPuzzle)> {
        let order = |(_, parsed)| if let Ok(Command::Game(it)) = parsed { Some(it) } else { None };
        let orders: Vec<_> = Script::new(script).take(3).map(order).collect::<Option<_>>()?;
        let (first, rest) = orders.split_first()?;
        let mut puzzle = self.puzzle_of(first, None)?;
        match rest {
            [] => {}
            [Order { verb: start @ Verb::Toki(Action::Start(_)), .. }] => {
                puzzle.journal += &format!("{start}\n");
            }
            _ => return None,
        }
        Some((first.clone(), puzzle))
    }
}

/// Writes the save of both games or of `only` one, and gives the file's full name.
pub(super) fn write(
    session: &Session,
    only: Option<GameKind>,
    name: &str,
    replace: bool,
    host: &mut dyn Host,
) -> Result<String, Refusal> {
    let is_wanted = |kind| only.is_none_or(|it| it == kind);
    let (name, script) =
        (file_name(name), script_of(session, only.unwrap_or(session.front), is_wanted));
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
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(Refusal::FileExists(name)),
        Err(error) => Err(Refusal::CannotWrite(name, error.to_string())),
    }
}

/// The name and the text of what `save` would have called `name`, or else of the file of just
/// that name.
pub(super) fn read(name: &str, host: &mut dyn Host) -> Result<(String, String), Refusal> {
    let is_missing = |error: &io::Error| error.kind() == ErrorKind::NotFound;
    let full_name = file_name(name);
    let (name, read) = match host.read(&full_name) {
        Err(missing) if is_missing(&missing) => match host.read(name) {
            Err(error) if is_missing(&error) => (full_name, Err(missing)),
            read => (name.to_owned(), read),
        },
        read => (full_name, read),
    };
    match read {
        _ if host.is_interrupted() => Err(Refusal::Interrupted),
        Ok(script) => Ok((name, script)),
        Err(error) => Err(Refusal::CannotRead(name, error.to_string())),
    }
}

/// One game's part of a save: how it was played, then where it stands.
fn chapter(history: &History) -> String {
    let game = history.current();
    let is_pinned = |key: &&Key| key.is_saved() && key.owner().is_none_or(|it| it == game.kind());
    let (keys, comparison) = (Key::VARIANTS.iter().filter(is_pinned), Comparison::Is);
    let pin = |&key| {
        Verb::Expect(Box::new(Expectation {
            key,
            comparison,
            value: game.field(key, Some(history)),
        }))
    };
    let pins: String =
        keys.map(pin).chain(spell_pins(history)).map(|pin| format!("{pin}\n")).collect();
    format!("{}{}\n# Where it stands\n{pins}", heading(history), history.to_script())
}

fn heading(history: &History) -> String {
    format!("\n# {}\n", history.current().kind().title())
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
    states
        .filter(shows_spell)
        .map(|(cell, state)| Verb::ExpectCell(cell, Comparison::Is, state))
        .collect()
}

/// The file that a save called `name` goes in.
pub(crate) fn file_name(name: &str) -> String {
    let has_it = name.to_ascii_lowercase().ends_with(EXTENSION);
    if has_it { name.to_owned() } else { format!("{name}{EXTENSION}") }
}
