//! Runs a contest on several threads, or lanes, and reports its results.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Instant;

use indicatif::{HumanCount, ProgressBar};
use serde::Serialize;

use super::contest::{Contest, Deal, Entrant, Finish};
use super::forfeit::Forfeit;
use crate::model::{GameKind, Seed, Status};
use crate::present::phrase::{counted, escaped};
use crate::present::{Role, StyledText, Tone};
use crate::repl::referee::Referee;
use crate::ui::progress;
use crate::ui::reporter::{Exit, Reporter};

/// The normal quantile for a 95% interval.
const Z: f64 = 1.959_963_984_540_054;
/// How many games a lane may be ahead of the row that is shown next.
const LEAD: usize = 256;
/// About how often the progress bar is moved. Some games cost less than moving it.
const PROGRESS_STEPS: u64 = 10_000;

#[derive(Serialize)]
struct JsonRow<'a> {
    game: u64,
    seed: Seed,
    status: Status,
    forfeit: Option<&'a str>,
    answer: Option<&'a str>,
    script: &'a str,
}

#[derive(Serialize)]
struct WinRate {
    games: u64,
    wins: u64,
    rate: f64,
    ci95: [f64; 2],
    seconds: f64,
    forfeits: u64,
    foreseeable: bool,
}

pub(super) fn run(
    contest: &Contest,
    entrants: Vec<impl Entrant>,
    reporter: &mut Reporter,
) -> io::Result<()> {
    let (began, games, each) = (Instant::now(), contest.settings.games, contest.settings.each);
    // Rows on the screen show the progress themselves.
    let is_hidden = reporter.quiet || (each && io::stdout().is_terminal());
    let bar = progress::counting_bar(games, "games", is_hidden);
    let played = play(contest, entrants, &bar, |row| show_row(&row, contest, reporter));
    drop(bar);
    let totals = match played {
        Ok(totals) => totals,
        Err(Abandoned::OutputFailed(error)) => return Err(error),
        Err(Abandoned::NoThread(error)) => {
            return reporter
                .problem(Exit::Invalid, &format!("cannot start that many threads: {error}"));
        }
    };
    let mut kinds: Vec<_> = totals.forfeits.values().collect();
    kinds.sort_by_key(|forfeits| forfeits.first.0.game);
    kinds.into_iter().try_for_each(|forfeits| explain(forfeits, contest, reporter))?;
    if let Some(reason) = contest.cancelled.get() {
        reporter
            .problem(Exit::Refused, &format!("every unfinished game is forfeited: {reason}"))?;
    }
    let win_rate = WinRate::new(contest, &totals, began);
    reporter.result(&win_rate, |text| win_rate.write(contest, text))
}

/// Reports the first of these forfeits. A breakdown is an error, and a foul only a warning.
fn explain(forfeits: &Forfeits, contest: &Contest, reporter: &mut Reporter) -> io::Result<()> {
    let Forfeits { count, first: (deal, forfeit) } = forfeits;
    let exit = if forfeit.cause.is_breakdown() { Exit::Refused } else { Exit::Success };
    if exit == Exit::Success && reporter.quiet {
        return Ok(());
    }
    let others = match count - 1 {
        0 => String::new(),
        others => format!(", and {} more like it", HumanCount(others)),
    };
    let Deal { game, seed } = deal;
    let message = format!("game {game} (seed {seed}) was forfeited{others}: {}", forfeit.reason());
    reporter.problem(exit, &message)?;
    reporter.write(|text| {
        text.as_role(Role::Trouble, |text| {
            for line in forfeit.details(*deal, contest) {
                text.plain("  ").plain(&line).end_line();
            }
        })
    })
}

fn show_row(row: &Row, contest: &Contest, reporter: &mut Reporter) -> io::Result<()> {
    let (status, tone, verdict) = match row.finish {
        Finish::Won => (Status::Won, Tone::Good, "won in"),
        Finish::Lost => (Status::Lost, Tone::Bad, "lost in"),
        Finish::Forfeited(_) | Finish::Unplayed => (Status::Lost, Tone::Bad, "forfeited after"),
    };
    let (reason, answer) = match &row.finish {
        Finish::Won | Finish::Lost => (None, None),
        Finish::Forfeited(forfeit) => (Some(forfeit.reason()), forfeit.answer.as_deref()),
        Finish::Unplayed => (contest.cancelled.get().cloned(), None),
    };
    let (Deal { game, seed }, forfeit) = (row.deal, reason.as_deref());
    let record = JsonRow { game, seed, status, forfeit, answer, script: &row.script };
    reporter.result(&record, |text| {
        text.plain(&format!("Game {game}, seed {seed}: "));
        text.put(tone, &format!("{verdict} {}", counted(row.moves, "move")));
        if let Some(reason) = forfeit {
            text.plain(": ").plain(&escaped(reason));
        }
        text.end_line();
    })?;
    reporter.flush()
}

impl WinRate {
    fn new(contest: &Contest, totals: &Totals, began: Instant) -> Self {
        let (games, foreseeable) = (contest.settings.games, contest.is_foreseeable());
        let (wins, forfeits) = (totals.wins, games - totals.wins - totals.losses);
        let (rate, seconds) = (wins as f64 / games as f64, began.elapsed().as_secs_f64());
        let ci95 = wilson_interval(rate, games);
        Self { games, wins, rate, ci95, seconds, forfeits, foreseeable }
    }

    fn write(&self, Contest { settings, flags, cancelled }: &Contest, text: &mut StyledText) {
        let game = match (settings.game, settings.level()) {
            (_, Some(level)) => format!("{level} {}", settings.kind().title()),
            (GameKind::Toki, None) => format!("{} Tokimon", flags.setup().rules()),
            (GameKind::Onu, None) => "ONU".to_owned(),
        };
        if cancelled.get().is_some() {
            let wins = HumanCount(self.wins);
            return text.prose(&format!(
                "The run was stopped, so it has no win rate. Of the {game} games that it had \
                 played by then, the program won {wins}."
            ));
        }
        let (bot, forfeits) = match settings.has_program() {
            false => (format!("{} bot", settings.bot), String::new()),
            true => {
                ("program".to_owned(), format!(", and forfeited {}", HumanCount(self.forfeits)))
            }
        };
        let (wins, games, seconds) = (HumanCount(self.wins), HumanCount(self.games), self.seconds);
        text.prose(&format!(
            "The {bot} won {wins} of {games} {game} games in {seconds:.1} s{forfeits}."
        ));
        let [rate, low, high] =
            [self.rate, self.ci95[0], self.ci95[1]].map(|share| format!("{:.3}%", share * 100.0));
        text.plain("Win rate ").put(Tone::Heading, &rate);
        text.prose(&format!(", 95% interval {low} to {high}."));
        if settings.quest {
            text.prose("The book of quests is public, so these games could be foreseen.");
        } else if self.foreseeable && settings.has_program() {
            text.prose("With --seed, these games could be foreseen. Leave it out for a contest.");
        }
    }
}

/// Wilson's score interval, which stays sound at rates near 0 and 1.
fn wilson_interval(rate: f64, games: u64) -> [f64; 2] {
    let games = games as f64;
    let pull = Z * Z / games;
    let spread = Z * ((rate * (1.0 - rate) + pull / 4.0) / games).sqrt();
    let bound = |offset: f64| (rate + pull / 2.0 + offset) / (1.0 + pull);
    [bound(-spread).clamp(0.0, rate), bound(spread).clamp(rate, 1.0)]
}

/// One game, for `--each`.
struct Row {
    deal: Deal,
    finish: Finish,
    moves: usize,
    script: String,
}

/// The results of some games. Those that it counts as neither won nor lost are forfeited.
#[derive(Default)]
struct Totals {
    wins: u64,
    losses: u64,
    /// By the code of their cause.
    forfeits: BTreeMap<&'static str, Forfeits>,
}

/// The forfeits of one kind.
struct Forfeits {
    count: u64,
    first: (Deal, Arc<Forfeit>),
}

/// Why the run ended with no result.
enum Abandoned {
    NoThread(io::Error),
    OutputFailed(io::Error),
}

/// Plays all the games, and under `--each` hands them to `show` in order. Of n lanes, each plays
/// every nth game.
fn play(
    contest: &Contest,
    entrants: Vec<impl Entrant>,
    bar: &ProgressBar,
    show: impl FnMut(Row) -> io::Result<()>,
) -> Result<Totals, Abandoned> {
    let lanes = entrants.len();
    thread::scope(|scope| {
        let start = |(lane, entrant)| {
            let (sender, rows) = mpsc::sync_channel(LEAD);
            let games = (lane..contest.settings.games).step_by(lanes);
            let run = move || play_lane(contest, entrant, games, bar, &sender);
            Ok((thread::Builder::new().spawn_scoped(scope, run)?, rows))
        };
        let started: io::Result<(Vec<_>, Vec<_>)> = (0..).zip(entrants).map(start).collect();
        let cancel = |error: &io::Error| _ = contest.cancelled.set(error.to_string());
        let (threads, rows) = started.inspect_err(cancel).map_err(Abandoned::NoThread)?;
        // The lanes take turns, so when one has no more rows, no later game has one either.
        let mut in_order = rows.iter().cycle().map_while(|rows| rows.recv().ok());
        // Returning drops the receivers, which stops the lanes.
        in_order.try_for_each(show).map_err(Abandoned::OutputFailed)?;
        let totals = threads.into_iter().map(|thread| thread.join());
        Ok(totals.fold(Totals::default(), |sum, totals| {
            sum.plus(totals.unwrap_or_else(|panic| resume_unwind(panic)))
        }))
    })
}

fn play_lane(
    contest: &Contest,
    mut entrant: impl Entrant,
    games: impl Iterator<Item = u64>,
    bar: &ProgressBar,
    rows: &SyncSender<Row>,
) -> Totals {
    let Contest { settings, flags, cancelled } = contest;
    let mut referee = Referee::new(settings.kind(), settings.level(), flags);
    let (mut totals, mut uncounted) = (Totals::default(), 0);
    for deal in games.map(|game| contest.deal(game)) {
        let finish = entrant.play(deal, &mut referee);
        totals.count(deal, &finish);
        let goes_on = if settings.each {
            let row = Row { deal, finish, moves: referee.moves(), script: referee.script() };
            rows.send(row).is_ok()
        } else {
            cancelled.get().is_none()
        };
        if !goes_on {
            break;
        }
        uncounted += 1;
        if uncounted > settings.games / PROGRESS_STEPS {
            bar.inc(std::mem::take(&mut uncounted));
        }
    }
    entrant.dismiss();
    totals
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
