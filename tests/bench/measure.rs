//! Times processes and prints the table.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

/// One or more processes that run at once, with their output thrown away.
pub(crate) struct Job(Vec<Vec<String>>);

impl Job {
    pub(crate) fn new(program: &str, arguments: &[&str]) -> Self {
        Self(vec![[program].iter().chain(arguments).map(|&word| word.to_owned()).collect()])
    }

    pub(crate) fn beside(self, other: Self) -> Self {
        Self([self.0, other.0].concat())
    }

    /// The time until all have ended, and the most memory that one used, in bytes.
    fn run(&self) -> (Duration, u64) {
        let began = Instant::now();
        let spawn = |words: &Vec<String>| {
            let child = Command::new(&words[0])
                .args(&words[1..])
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn();
            child.unwrap_or_else(|error| panic!("the benchmark needs {}: {error}", words[0]))
        };
        let children: Vec<_> = self.0.iter().map(spawn).collect();
        let peak = children.into_iter().map(|mut child| {
            let used = child.wait4().unwrap();
            assert!(used.status.success(), "{:?} failed", self.0);
            used.rusage.maxrss
        });
        let peak = peak.max().unwrap();
        (began.elapsed(), peak)
    }
}

pub(crate) fn heading() {
    line(["work / yardstick", "time", "memory", "ratio"]);
}

pub(crate) fn compare(name: &str, rounds: usize, limit: f64, work: &Job, yardstick: &Job) {
    let runs: Vec<_> = (0..rounds).map(|_| (work.run(), yardstick.run().0)).collect();
    let median = |figure: &dyn Fn(Duration, Duration) -> f64| {
        let mut figures: Vec<_> =
            runs.iter().map(|&((time, _), yardstick)| figure(time, yardstick)).collect();
        figures.sort_by(f64::total_cmp);
        figures[rounds / 2]
    };
    let time = Duration::from_secs_f64(median(&|time, _| time.as_secs_f64()));
    let ratio = median(&|time, yardstick| time.div_duration_f64(yardstick));
    let peak = runs.iter().map(|&((_, peak), _)| peak).max().unwrap();
    let verdict = if ratio <= limit { "within" } else { "OVER" };
    row(name, time, &megabytes(peak), &format!("{ratio:.2}, {verdict} {limit}"));
}

pub(crate) fn once(name: &str, work: &Job) {
    let (time, peak) = work.run();
    row(name, time, &megabytes(peak), "");
}

pub(crate) fn row(name: &str, time: Duration, memory: &str, ratio: &str) {
    line([name, &format!("{:.1} ms", time.as_secs_f64() * 1e3), memory, ratio]);
}

#[expect(clippy::print_stdout, reason = "a benchmark may panic on a closed pipe")]
fn line([name, time, memory, ratio]: [&str; 4]) {
    println!("{name:26}{time:>11}{memory:>10}  {ratio}");
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / 1e6)
}
