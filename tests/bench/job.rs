//! Times processes.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

/// One or more processes that run at once, with their output thrown away.
pub(crate) struct Job {
    commands: Vec<Vec<String>>,
    exit_code: i32,
}

/// What a job took.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    /// Until all its processes had ended.
    pub(crate) time: Duration,
    /// The most that one of them used.
    pub(crate) megabytes: Option<f64>,
}

pub(crate) trait Work {
    fn run(&self) -> Cost;
}

impl Job {
    pub(crate) fn new(program: &str, arguments: &[&str]) -> Self {
        let words = [program].into_iter().chain(arguments.iter().copied()).map(str::to_owned);
        Self { commands: vec![words.collect()], exit_code: 0 }
    }

    pub(crate) fn exiting_with(self, exit_code: i32) -> Self {
        Self { exit_code, ..self }
    }

    pub(crate) fn beside(self, other: Self) -> Self {
        Self { commands: [self.commands, other.commands].concat(), ..self }
    }
}

impl Work for Job {
    fn run(&self) -> Cost {
        let began = Instant::now();
        let spawn = |words: &Vec<String>| {
            let child = Command::new(&words[0])
                .args(&words[1..])
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn();
            child.unwrap_or_else(|error| panic!("the benchmark needs {}: {error}", words[0]))
        };
        let children: Vec<_> = self.commands.iter().map(spawn).collect();
        let peak = children.into_iter().map(|mut child| {
            let used = child.wait4().unwrap();
            assert_eq!(used.status.code(), Some(self.exit_code), "{:?}", self.commands);
            used.rusage.maxrss
        });
        let megabytes = peak.max().map(|bytes| bytes as f64 / 1e6);
        Cost { time: began.elapsed(), megabytes }
    }
}
