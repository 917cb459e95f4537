//! Bots side by side. Of n lanes, each plays every nth game, so the games come back in order.

use std::collections::BTreeMap;
use std::io;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use indicatif::ProgressBar;

use super::contest::{Contest, Deal, Entrant, Finish, PlayedGame, Replay};
use super::forfeit::Forfeit;

/// How many games a lane may be ahead of the row that is shown next.
const LEAD: usize = 256;
/// About how often the progress bar is moved. Some games cost less than moving it.
const PROGRESS_STEPS: u64 = 10_000;

/// One game, for `--each`.
pub(super) struct Row {
    pub(super) deal: Deal,
    pub(super) finish: Finish,
    pub(super) replay: Replay,
}

/// The results of some games. Those that it counts as neither won nor lost are forfeited.
#[derive(Default)]
pub(super) struct Totals {
    pub(super) wins: u64,
    pub(super) losses: u64,
    /// By the code of their cause.
    pub(super) forfeits: BTreeMap<&'static str, Forfeits>,
}

/// The forfeits of one kind.
pub(super) struct Forfeits {
    pub(super) count: u64,
    pub(super) first: (Deal, Arc<Forfeit>),
}

/// Why the games were called off.
pub(super) enum Abandoned {
    NoThread(io::Error),
    Unshown(io::Error),
}

/// Plays all the games, and under `--each` hands them to `show` in order.
pub(super) fn play(
    contest: &Contest,
    entrants: Vec<impl Entrant>,
    bar: &ProgressBar,
    show: impl FnMut(Row) -> io::Result<()>,
) -> Result<Totals, Abandoned> {
    let track = &Track { contest, lanes: entrants.len(), bar, is_closed: AtomicBool::new(false) };
    let close = |_: &Abandoned| track.is_closed.store(true, Ordering::Relaxed);
    thread::scope(|scope| {
        let start = |(lane, entrant)| {
            let (sender, rows) = mpsc::sync_channel(LEAD);
            let run = move || track.run(lane, entrant, &sender);
            Ok((thread::Builder::new().spawn_scoped(scope, run)?, rows))
        };
        let started: io::Result<(Vec<_>, Vec<_>)> = (0..).zip(entrants).map(start).collect();
        let (threads, rows) = started.map_err(Abandoned::NoThread).inspect_err(close)?;
        // The first lane to have no more rows is the one that the next game would be in.
        let mut in_order = rows.iter().cycle().map_while(|rows| rows.recv().ok());
        in_order.try_for_each(show).map_err(Abandoned::Unshown).inspect_err(close)?;
        let totals = threads.into_iter().map(|thread| thread.join());
        Ok(totals.fold(Totals::default(), |sum, totals| {
            sum.plus(totals.unwrap_or_else(|panic| resume_unwind(panic)))
        }))
    })
}

/// What the lanes share.
struct Track<'a> {
    contest: &'a Contest<'a>,
    lanes: usize,
    bar: &'a ProgressBar,
    is_closed: AtomicBool,
}

impl Track<'_> {
    fn run(&self, lane: u64, mut entrant: impl Entrant, rows: &SyncSender<Row>) -> Totals {
        let games = self.contest.settings.games;
        let (mut totals, mut unshown) = (Totals::default(), 0);
        for game in (lane..games).step_by(self.lanes) {
            let deal = self.contest.deal(game);
            let PlayedGame { finish, replay } = entrant.play(deal);
            totals.count(deal, &finish);
            let is_wanted = match replay {
                Some(replay) => rows.send(Row { deal, finish, replay }).is_ok(),
                None => self.contest.called_off.get().is_none(),
            };
            if !is_wanted || self.is_closed.load(Ordering::Relaxed) {
                break;
            }
            unshown += 1;
            if unshown > games / PROGRESS_STEPS {
                self.bar.inc(std::mem::take(&mut unshown));
            }
        }
        entrant.dismiss();
        totals
    }
}

impl Totals {
    fn count(&mut self, deal: Deal, finish: &Finish) {
        match finish {
            Finish::Won => self.wins += 1,
            Finish::Lost => self.losses += 1,
            Finish::Forfeited(forfeit) => {
                self.add(Forfeits { count: 1, first: (deal, Arc::clone(forfeit)) })
            }
            Finish::Unplayed => {}
        }
    }

    fn plus(mut self, other: Self) -> Self {
        other.forfeits.into_values().for_each(|forfeits| self.add(forfeits));
        Self { wins: self.wins + other.wins, losses: self.losses + other.losses, ..self }
    }

    fn add(&mut self, mut new: Forfeits) {
        let code = new.first.1.cause.code();
        if let Some(old) = self.forfeits.remove(code) {
            new.count += old.count;
            new.first = std::cmp::min_by_key(old.first, new.first, |(deal, _)| deal.game);
        }
        self.forfeits.insert(code, new);
    }
}
