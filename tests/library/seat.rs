//! A player at one of a machine's prompts.

use serde_json::Value;

use super::machine::Machine;
use super::support::{FakeHost, command};
use crate::model::GameKind;
use crate::repl::{Format, Options, Repl, Response, Source, Start, Verdict};
use crate::session::{Content, Flags, Sealed, Session};
use crate::store::SessionId;

impl Machine {
    pub(crate) fn sit(&self) -> Seat {
        self.open(Source::Keyboard, &Start::Fresh, None)
    }

    pub(crate) fn resume(&self) -> Seat {
        self.open(Source::Keyboard, &Start::LastSession, None)
    }

    /// What a tab does on a reload. The machine's prompts are `p1`, `p2` and so on.
    pub(crate) fn reload(&self, id: &str) -> Seat {
        self.open(Source::Keyboard, &Start::Session(Some(SessionId(id.to_owned()))), None)
    }

    /// A pipe is answered in JSON.
    pub(crate) fn open(&self, source: Source, start: &Start, game: Option<GameKind>) -> Seat {
        self.disk().prompts += 1;
        let id = format!("p{}", self.disk().prompts);
        let format = if source == Source::Pipe { Format::Json } else { Format::Text };
        let options = Options { format, ..Options::new(source) };
        let mut repl = Repl::new(Flags::default(), 7, options)
            .with_storage(self.clone(), SessionId(id.clone()));
        let mut host = FakeHost { today: self.disk().today, ..FakeHost::default() };
        let last = repl.open(start, game, &mut host);
        Seat { id, machine: self.clone(), repl, host, last }
    }

    /// The field that has the name of `command`, in a pipe's record of it.
    pub(crate) fn ask(&self, command: &str) -> Value {
        self.open(Source::Pipe, &Start::Fresh, None).run(command).record()[command].clone()
    }

    /// Each kept game as its seed and its count of moves, newest first.
    pub(crate) fn kept(&self) -> Vec<(u64, u64)> {
        let figures =
            |game: &Value| (game["seed"].as_u64().unwrap(), game["moves"].as_u64().unwrap());
        self.ask("saves").as_array().unwrap().iter().map(figures).collect()
    }

    /// The games played, won and clean.
    pub(crate) fn totals(&self) -> [u64; 3] {
        let stats = self.ask("stats");
        ["played", "won", "clean"].map(|name| stats[name].as_u64().unwrap())
    }
}

pub(crate) struct Seat {
    pub(crate) id: String,
    pub(crate) machine: Machine,
    pub(crate) repl: Repl,
    pub(crate) host: FakeHost,
    pub(crate) last: Response,
}

/// The move that a hint would name, found on a copy so that `session` has had none.
pub(crate) fn best_move(session: &Session) -> Option<String> {
    let reply = session.clone().execute(&command("hint"), &mut Sealed).ok()?;
    let Content::Hint(hint) = reply.content() else { panic!("no hint") };
    Some(hint.order().to_string())
}

impl Seat {
    pub(crate) fn send(&mut self, line: &str) -> &mut Self {
        self.last = self.repl.submit(line, &mut self.host);
        self
    }

    /// Types `lines`, which `;` separates and which must all go through.
    #[track_caller]
    pub(crate) fn run(&mut self, lines: &str) -> &mut Self {
        for line in lines.split(';') {
            self.send(line);
            assert!(self.last.verdict() == Verdict::Accepted, "`{line}`: {}", self.text());
            assert!(!self.repl.is_asking(), "`{line}` asks {}", self.repl.prompt());
        }
        self
    }

    /// Wins the game in front, with no help that it knows of.
    pub(crate) fn win(&mut self) -> &mut Self {
        while let Some(line) = best_move(self.repl.session()) {
            self.run(&line);
        }
        self
    }

    pub(crate) fn text(&self) -> String {
        self.last.page().to_string()
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "no `{words}` in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub(crate) fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(!self.text().contains(words), "`{words}` in:\n{}", self.text());
        self
    }

    pub(crate) fn record(&self) -> Value {
        serde_json::from_str(&self.last.records()[0]).unwrap()
    }

    pub(crate) fn code(&self) -> &str {
        self.last.fault().map_or("", |fault| fault.code)
    }

    /// Leaves, and gives the last words.
    pub(crate) fn leave(&mut self) -> String {
        self.repl.close(&mut self.host).page().to_string()
    }
}
