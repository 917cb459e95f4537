//! Measures each row that is asked for, and prints it with a verdict on each limit.

use std::time::Duration;

use crate::job::{Cost, Job, Work};

/// The most that a figure may be.
#[derive(Clone, Copy)]
pub(crate) enum Limit {
    /// The time, as a multiple of the yardstick's.
    Ratio(f64),
    /// The time; of many waits, the longest.
    Milliseconds(f64),
    /// The time within which 99% of many waits end.
    MostlyMilliseconds(f64),
    Megabytes(f64),
}

/// What was measured for one row.
#[derive(Default)]
struct Figures {
    time: Duration,
    mostly: Option<Duration>,
    megabytes: Option<f64>,
    ratio: Option<f64>,
}

pub(crate) struct Table {
    /// Only rows with one of these in their names are run; with none, all are.
    words: Vec<String>,
}

impl Table {
    pub(crate) fn from_arguments() -> Self {
        let words = std::env::args().skip(1).filter(|word| !word.starts_with('-'));
        line(["work / yardstick", "time", "memory", "limits"]);
        Self { words: words.map(|word| word.to_lowercase()).collect() }
    }

    /// `work` against `yardstick`, by the median of some rounds.
    pub(crate) fn compare(
        &self,
        name: &str,
        rounds: usize,
        limits: &[Limit],
        work: &dyn Work,
        yardstick: &Job,
    ) {
        self.row(name, limits, || {
            let runs: Vec<_> = (0..rounds).map(|_| (work.run(), yardstick.run())).collect();
            let median = |figure: fn(&(Cost, Cost)) -> f64| {
                let mut figures: Vec<_> = runs.iter().map(figure).collect();
                figures.sort_by(f64::total_cmp);
                figures[rounds / 2]
            };
            Figures {
                time: Duration::from_secs_f64(median(|(work, _)| work.time.as_secs_f64())),
                mostly: None,
                megabytes: runs.iter().filter_map(|(work, _)| work.megabytes).reduce(f64::max),
                ratio: Some(median(|(work, yardstick)| work.time.div_duration_f64(yardstick.time))),
            }
        });
    }

    /// The most time, and the most memory, that any of `jobs` takes in one run.
    pub(crate) fn worst(&self, name: &str, limits: &[Limit], jobs: impl IntoIterator<Item = Job>) {
        self.row(name, limits, || {
            let costs: Vec<_> = jobs.into_iter().map(|job| job.run()).collect();
            Figures {
                time: costs.iter().map(|cost| cost.time).max().unwrap(),
                megabytes: costs.iter().filter_map(|cost| cost.megabytes).reduce(f64::max),
                ..Figures::default()
            }
        });
    }

    /// Many short waits, which `measure` times.
    pub(crate) fn waits(
        &self,
        name: &str,
        limits: &[Limit],
        measure: impl FnOnce() -> Vec<Duration>,
    ) {
        self.row(name, limits, || {
            let mut waits = measure();
            waits.sort();
            let mostly = Some(waits[waits.len() * 99 / 100]);
            Figures { time: *waits.last().unwrap(), mostly, ..Figures::default() }
        });
    }

    fn row(&self, name: &str, limits: &[Limit], measure: impl FnOnce() -> Figures) {
        let is_named = |word: &String| name.to_lowercase().contains(word);
        if self.words.is_empty() || self.words.iter().any(is_named) {
            let figures = measure();
            let time = format!("{:.1} ms", milliseconds(figures.time));
            let memory = figures.megabytes.map(|megabytes| format!("{megabytes:.1} MB"));
            let verdicts: Vec<_> = limits.iter().map(|&limit| figures.against(limit)).collect();
            line([name, &time, &memory.unwrap_or_default(), &verdicts.join("; ")]);
        }
    }
}

impl Figures {
    fn against(&self, limit: Limit) -> String {
        let verdict = |figure: f64, most: f64| {
            format!("{} {most}", if figure <= most { "within" } else { "OVER" })
        };
        match limit {
            Limit::Ratio(most) => {
                let ratio = self.ratio.expect("the row has a yardstick");
                format!("ratio {ratio:.2}, {}", verdict(ratio, most))
            }
            Limit::Milliseconds(most) => format!("{} ms", verdict(milliseconds(self.time), most)),
            Limit::MostlyMilliseconds(most) => {
                let mostly = milliseconds(self.mostly.expect("the row has many waits"));
                format!("99% in {mostly:.1} ms, {} ms", verdict(mostly, most))
            }
            Limit::Megabytes(most) => {
                format!("{} MB", verdict(self.megabytes.expect("the row runs a process"), most))
            }
        }
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

#[expect(clippy::print_stdout, reason = "a benchmark may panic on a closed pipe")]
fn line([name, time, memory, limits]: [&str; 4]) {
    println!("{name:32}{time:>11}{memory:>10}  {limits}");
}
