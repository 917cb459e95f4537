//! Slow work: its progress on standard error, and the Ctrl-C that stops it.

use std::fmt::Display;
use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

#[cfg(unix)]
use super::terminal::{self, MutedEcho};
use crate::session::Host;

/// Work that ends sooner than this shows nothing.
const DELAY: Duration = Duration::from_millis(300);

/// Whether Ctrl-C has been pressed.
#[derive(Clone, Debug, Default)]
pub(super) struct Interrupt {
    pressed: Arc<AtomicBool>,
    /// Whether the thread that watches for a second press has seen the first.
    counted: Arc<AtomicBool>,
}

impl Interrupt {
    /// From now on Ctrl-C sets this flag. A second press ends the program if the flag has not been
    /// taken since the first, as when a FIFO keeps `load` waiting.
    pub(super) fn catch_signals(&self) -> io::Result<()> {
        #[cfg(not(unix))]
        flag::register_conditional_default(SIGINT, Arc::clone(&self.pressed))?;
        flag::register(SIGINT, Arc::clone(&self.pressed))?;
        #[cfg(unix)]
        terminal::restore_on_fatal_signal({
            let this = self.clone();
            move || this.is_pressed() && this.counted.swap(true, Ordering::SeqCst)
        })?;
        Ok(())
    }

    fn is_pressed(&self) -> bool {
        self.pressed.load(Ordering::SeqCst)
    }

    /// Whether it was pressed since the last call.
    pub(super) fn take(&self) -> bool {
        let was_pressed = self.pressed.swap(false, Ordering::SeqCst);
        self.counted.store(false, Ordering::SeqCst);
        was_pressed
    }
}

/// A [`Host`] that only watches searches. Its spinner goes when it is dropped.
#[derive(Default)]
pub(super) struct Spinner {
    quiet: bool,
    interrupt: Option<Interrupt>,
    since: Option<Instant>,
    bar: Option<ProgressBar>,
    #[cfg(unix)]
    _echo: Option<MutedEcho>,
}

impl Spinner {
    pub(super) fn new(quiet: bool, interrupt: Option<Interrupt>) -> Self {
        Self { quiet, interrupt, ..Self::default() }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.interrupt.as_ref().is_some_and(Interrupt::is_pressed)
    }

    /// Says what it is `doing`, once it has taken long enough.
    pub(super) fn spin(&mut self, doing: impl Display) {
        if !self.quiet && self.since.get_or_insert_with(Instant::now).elapsed() > DELAY {
            let bar = self.bar.get_or_insert_with(|| {
                #[cfg(unix)]
                if self.interrupt.is_some() {
                    self._echo = MutedEcho::begin();
                }
                ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear)
            });
            bar.set_message(format!("{doing}. Ctrl-C stops."));
        }
    }
}

impl Host for Spinner {
    fn watch(&mut self, positions: usize) -> ControlFlow<()> {
        self.spin(format_args!("Solving: {} positions", HumanCount(positions as u64)));
        self.bar.iter().for_each(ProgressBar::tick);
        if self.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// A bar that counts so many `things`, such as games.
pub(super) fn counting_bar(count: u64, things: &'static str, quiet: bool) -> ProgressBar {
    bar(count, "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left", quiet).with_message(things)
}

/// A bar that counts `scripts`. Its clock runs on while one of them takes long.
pub(super) fn scripts_bar(scripts: usize, quiet: bool) -> ProgressBar {
    let template = "{bar:20} {human_pos}/{human_len} scripts, {elapsed}: {wide_msg}";
    let bar = bar(scripts as u64, template, quiet);
    bar.enable_steady_tick(DELAY);
    bar
}

/// It shows only on a terminal, and goes when it is dropped.
fn bar(length: u64, template: &str, quiet: bool) -> ProgressBar {
    let bar = if quiet { ProgressBar::hidden() } else { ProgressBar::new(length) };
    let style = ProgressStyle::with_template(template);
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
