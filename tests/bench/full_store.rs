//! A store as years of play might leave it, and a prompt on a real terminal in front of it.

use std::fmt::Write as _;
use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::TOKIMON;
use crate::job::{Cost, Job, Work};

const GAMES: u32 = 2000;
const RESULTS: u32 = 40_000;

/// The value for `XDG_STATE_HOME`.
pub(crate) struct FullStore(PathBuf);

impl FullStore {
    /// Each game has 41 moves, and each result is a try and an ending.
    pub(crate) fn write(folder: &Path) -> Self {
        let games = folder.join("tokimon/games");
        fs::create_dir_all(&games).unwrap();
        let puzzle = |seed| {
            format!(
                r#""game":"toki","level":null,"rules":"sense","seed":{seed},"laid":false,"creatures":[50,15]"#
            )
        };
        let mut results = String::new();
        for seed in 0..GAMES + RESULTS {
            writeln!(results, r#"{{"format":1,"type":"tried",{}}}"#, puzzle(seed)).unwrap();
            if seed < GAMES {
                let figures = r#""moves":41,"left":50,"kept":true,"try":1,"ending":null"#;
                let label = format!(
                    r#"{{"format":2,"rank":{seed},"played":0,{},{figures}}}"#,
                    puzzle(seed)
                );
                let moves = "flag A1\nunflag A1\n".repeat(20);
                let new = format!("toki new seed={seed} toki=50 foki=15 sense nocheat");
                let text = format!("# tokimon {label}\n{new}\nstart E5\n{moves}");
                fs::write(games.join(format!("{seed}.tks")), text).unwrap();
            } else {
                let score = r#""won":true,"moves":30,"hints":0,"undos":0,"spells":0,"clean":true"#;
                let line = format!(r#""type":"ended",{},"day":"2026-01-01",{score}"#, puzzle(seed));
                writeln!(results, r#"{{"format":1,{line}}}"#).unwrap();
            }
        }
        fs::write(folder.join("tokimon/results"), results).unwrap();
        Self(folder.to_owned())
    }

    pub(crate) fn stats_and_saves(&self) -> Job {
        let line = r#"printf 'stats\nsaves\n' | XDG_STATE_HOME="$1" "$0""#;
        Job::new("sh", &["-c", line, TOKIMON, self.0.to_str().unwrap()])
    }

    /// The waits for its export to be imported into an empty store.
    pub(crate) fn imports(&self) -> Vec<Duration> {
        let scratch = tempfile::tempdir().unwrap();
        let file = scratch.path().join("export").display().to_string();
        Prompt::open(&self.0).enter(&format!("export {file}"));
        let import = |round: u32| {
            let mut prompt = Prompt::open(&scratch.path().join(round.to_string()));
            let began = Instant::now();
            prompt.enter(&format!("import {file}"));
            began.elapsed()
        };
        (0..5).map(import).collect()
    }

    /// The waits for the lines that are `timed`, in 100 games of `lines`.
    pub(crate) fn waits(&self, lines: &[&str], timed: &[&str]) -> Vec<Duration> {
        let (mut prompt, mut waits) = (Prompt::open(&self.0), Vec::new());
        for line in lines.iter().cycle().take(100 * lines.len()) {
            let began = Instant::now();
            prompt.enter(line);
            waits.extend(timed.contains(line).then(|| began.elapsed()));
        }
        waits
    }
}

/// Opening the prompt.
impl Work for FullStore {
    fn run(&self) -> Cost {
        let began = Instant::now();
        let _prompt = Prompt::open(&self.0);
        Cost { time: began.elapsed(), megabytes: None }
    }
}

struct Prompt {
    child: Box<dyn Child>,
    keyboard: Box<dyn Write + Send>,
    screen: Box<dyn Read + Send>,
    _terminal: Box<dyn MasterPty>,
}

impl Prompt {
    fn open(state: &Path) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(TOKIMON);
        command.env("XDG_STATE_HOME", state);
        command.env("TERM", "xterm");
        let mut prompt = Self {
            child: pty.slave.spawn_command(command).unwrap(),
            keyboard: pty.master.take_writer().unwrap(),
            screen: pty.master.try_clone_reader().unwrap(),
            _terminal: pty.master,
        };
        prompt.await_editor();
        prompt
    }

    fn enter(&mut self, line: &str) {
        self.keyboard.write_all(format!("{line}\r").as_bytes()).unwrap();
        self.await_editor();
    }

    /// The editor turns bracketed paste on as it begins each line.
    fn await_editor(&mut self) {
        let (mut shown, mut chunk) = (String::new(), [0; 8192]);
        while !shown.contains("\x1b[?2004h") {
            let length = self.screen.read(&mut chunk).unwrap();
            shown += &String::from_utf8_lossy(&chunk[..length]);
            assert!(
                length > 0 && !shown.contains("warning") && !shown.contains("refused"),
                "{shown}"
            );
        }
    }
}

impl Drop for Prompt {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}
