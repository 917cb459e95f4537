//! Short ways to set up and read games.

use std::collections::HashMap;
use std::fmt::Display;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::language::{Command, Order, Refusal, Verb, parse};
use crate::model::onu::{self, Card, Layout};
use crate::model::toki::{self, Action, Cell, Rules, Setup};
use crate::model::{Day, GameKind, Level};
use crate::session::{Flags, Host, Reply, Session};

pub(crate) fn cell(name: &str) -> Cell {
    Cell::named(name).unwrap()
}

pub(crate) fn cells(names: &str) -> Vec<Cell> {
    names.split_terminator(',').map(cell).collect()
}

pub(crate) fn card(name: &str) -> Card {
    Card::named(name).unwrap()
}

pub(crate) fn cards(names: &str) -> Vec<Card> {
    names.split_terminator(',').map(card).collect()
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}

pub(crate) fn command(line: &str) -> Command {
    parse(line).unwrap_or_else(|error| panic!("`{line}`: {error}")).unwrap()
}

pub(crate) fn position(top: &str, hand: &str, deck: &str) -> onu::Game {
    onu::Game::lay(Layout::by_hand(card(top), &cards(hand), &cards(deck)).unwrap(), 0, drop)
}

pub(crate) fn level_setup(level: Level) -> Setup {
    Setup::for_level(Rules::Sense, level).unwrap()
}

/// A Tokimon game on a board laid by hand, after `moves`, which `;` separates.
pub(crate) fn board(rules: Rules, tokimons: &str, fokimons: &str, moves: &str) -> toki::Game {
    let mut game =
        toki::Game::new(&Setup::by_hand(rules, &cells(tokimons), &cells(fokimons)).unwrap(), 0);
    for line in moves.split_terminator(';') {
        turn(&mut game, line).unwrap();
    }
    game
}

pub(crate) fn action(line: &str) -> Action {
    match command(line) {
        Command::Game(Order { verb: Verb::Toki(action), .. }) => action,
        other => panic!("`{other}` is no Tokimon action"),
    }
}

pub(crate) fn turn(game: &mut toki::Game, line: &str) -> Result<Vec<toki::Event>, toki::Refusal> {
    take(game, &action(line))
}

/// Takes a turn, and checks that a refused one leaves no trace.
pub(crate) fn take(
    game: &mut toki::Game,
    action: &Action,
) -> Result<Vec<toki::Event>, toki::Refusal> {
    let (before, mut events) = (game.clone(), Vec::new());
    let outcome = game.apply(action, |event| events.push(event));
    assert!(outcome.is_ok() || (*game == before && events.is_empty()), "`{action}` left a trace");
    outcome.map(|()| events)
}

/// A session with its files in memory.
pub(crate) struct Table {
    pub(crate) session: Session,
    pub(crate) host: FakeHost,
}

impl Table {
    pub(crate) fn with_flags(flags: Flags) -> Self {
        Self { session: Session::new(flags, 0), host: FakeHost::default() }
    }

    pub(crate) fn after(lines: &str) -> Self {
        let mut table = Self::with_flags(Flags::default());
        table.run(lines);
        table
    }

    /// Runs `lines`, which `;` separates and which must all succeed.
    #[track_caller]
    pub(crate) fn run(&mut self, lines: &str) {
        for line in lines.split_terminator(';') {
            if let Err(refusal) = self.send(line) {
                panic!("`{line}` was refused: {refusal}");
            }
        }
    }

    pub(crate) fn send(&mut self, line: &str) -> Result<Reply, Refusal> {
        self.session.execute(&command(line), &mut self.host)
    }

    /// The refusal of `line`, which must change nothing.
    #[track_caller]
    pub(crate) fn refusal(&mut self, line: &str) -> Refusal {
        let before = format!("{:?}", self.session);
        let refusal = self.send(line).expect_err(line);
        assert_eq!(format!("{:?}", self.session), before, "`{line}` changed the session");
        refusal
    }
}

/// All that a save has to bring back.
pub(crate) fn standing(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let counts = |kind| [session.moves(kind), session.undos(kind), session.hints(kind)];
    (session.front(), GameKind::ALL.map(|kind| (session.game(kind).cloned(), counts(kind))))
}

#[derive(Default)]
pub(crate) struct FakeHost {
    pub(crate) files: HashMap<String, String>,
    pub(crate) today: Option<Day>,
    pub(crate) impatient: bool,
    pub(crate) stops_scripts: bool,
}

impl Host for FakeHost {
    fn read(&mut self, name: &str) -> io::Result<String> {
        self.files.get(name).cloned().ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&mut self, name: &str, text: &str, replace: bool) -> io::Result<()> {
        if self.files.contains_key(name) && !replace {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        self.files.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn has_file(&mut self, name: &str) -> bool {
        self.files.contains_key(name)
    }

    fn today(&mut self) -> Option<Day> {
        self.today
    }

    fn watch(&mut self, _positions: usize) -> ControlFlow<()> {
        if self.impatient { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn is_interrupted(&mut self) -> bool {
        self.stops_scripts
    }
}

/// The files of Rust under `path`.
pub(crate) fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(_) if path.ends_with("node_modules") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) if path.extension() == Some("rs".as_ref()) => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}
