//! Progress on standard error, for work that keeps someone waiting.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

use crate::session::Host;

/// Work that ends sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);

/// Whether Ctrl-C has been pressed.
#[derive(Clone, Debug, Default)]
pub(super) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// From now on Ctrl-C sets this flag, and no longer ends the program.
    pub(super) fn catch_ctrl_c(&self) {
        // Should this fail, Ctrl-C ends the program, and the autosave is there.
        let _ = signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&self.0));
    }

    /// Whether it was pressed since the last call.
    pub(super) fn take(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

/// A [`Host`] that only watches searches. Its spinner goes when it is dropped.
pub(super) struct Spinner {
    quiet: bool,
    interrupt: Option<Interrupt>,
    since: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Spinner {
    pub(super) fn new(quiet: bool, interrupt: Option<Interrupt>) -> Self {
        Self { quiet, interrupt, since: None, bar: None }
    }

    pub(super) fn clear(&mut self) {
        self.bar = None;
    }
}

impl Host for Spinner {
    fn watch(&mut self, positions: usize) -> ControlFlow<()> {
        if !self.quiet && self.since.get_or_insert_with(Instant::now).elapsed() > PATIENCE {
            let bar = self.bar.get_or_insert_with(|| {
                ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear)
            });
            bar.set_message(format!(
                "Solving: {} positions. Ctrl-C stops.",
                HumanCount(positions as u64)
            ));
            bar.tick();
        }
        if self.interrupt.as_ref().is_some_and(Interrupt::take) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

/// A bar that counts `games`. It shows only on a terminal.
pub(super) fn games_bar(games: u64, quiet: bool) -> ProgressBar {
    let bar = if quiet { ProgressBar::hidden() } else { ProgressBar::new(games) };
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
