//! Holds a contest, and says how it went.

use std::io::{self, IsTerminal};
use std::time::Instant;

use indicatif::HumanCount;
use serde::Serialize;

use super::contest::{Contest, Deal, Entrant, Finish};
use super::lanes::{self, Abandoned, Forfeits, Row, Totals};
use crate::model::{GameKind, Seed, Status};
use crate::present::phrase::{counted, escaped};
use crate::present::{Page, Role, Tone};
use crate::ui::exit::Exit;
use crate::ui::progress;
use crate::ui::reporter::Reporter;

/// The normal quantile for a 95% interval.
const Z: f64 = 1.959_963_984_540_054;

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

pub(super) fn hold(
    contest: &Contest,
    entrants: Vec<impl Entrant>,
    reporter: &mut Reporter,
) -> io::Result<()> {
    let (began, games, each) = (Instant::now(), contest.settings.games, contest.settings.each);
    // Rows on the screen show the progress themselves.
    let bar = progress::counting_bar(
        games,
        "games",
        reporter.quiet || (each && io::stdout().is_terminal()),
    );
    let played = lanes::play(contest, entrants, &bar, |row| show_row(&row, contest, reporter));
    drop(bar);
    let totals = match played {
        Ok(totals) => totals,
        Err(Abandoned::Unshown(error)) => return Err(error),
        Err(Abandoned::NoThread(error)) => {
            return reporter
                .problem(Exit::Invalid, &format!("cannot start that many threads: {error}"));
        }
    };
    let mut kinds: Vec<_> = totals.forfeits.values().collect();
    kinds.sort_by_key(|forfeits| forfeits.first.0.game);
    kinds.into_iter().try_for_each(|forfeits| explain(forfeits, contest, reporter))?;
    if let Some(reason) = contest.called_off.get() {
        reporter
            .problem(Exit::Refused, &format!("every unfinished game is forfeited: {reason}"))?;
    }
    let win_rate = WinRate::new(contest, &totals, began);
    reporter.result(&win_rate, |page| win_rate.write(contest, page))
}

/// Tells of the first of these forfeits. A breakdown is an error, and a foul only a warning.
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
    let message = format!("game {game} (seed {seed}) was forfeited{others}: {}", forfeit.cause);
    reporter.problem(exit, &message)?;
    reporter.write(|page| {
        page.as_role(Role::Trouble, |page| {
            for line in forfeit.details(*deal, contest) {
                page.plain("  ").plain(&line).end_line();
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
        Finish::Forfeited(forfeit) => (Some(forfeit.cause.to_string()), forfeit.answer.as_deref()),
        Finish::Unplayed => (contest.called_off.get().cloned(), None),
    };
    let (Deal { game, seed }, forfeit) = (row.deal, reason.as_deref());
    let record = JsonRow { game, seed, status, forfeit, answer, script: &row.replay.script };
    reporter.result(&record, |page| {
        page.plain(&format!("Game {game}, seed {seed}: "));
        page.put(tone, &format!("{verdict} {}", counted(row.replay.moves, "move")));
        if let Some(reason) = forfeit {
            page.plain(": ").plain(&escaped(reason));
        }
        page.end_line();
    })?;
    reporter.flush()
}

impl WinRate {
    fn new(contest: &Contest, totals: &Totals, began: Instant) -> Self {
        let (games, foreseeable) = (contest.settings.games, contest.is_foreseeable());
        let (wins, forfeits) = (totals.wins, games - totals.wins - totals.losses);
        let (rate, seconds) = (wins as f64 / games as f64, began.elapsed().as_secs_f64());
        Self {
            games,
            wins,
            rate,
            ci95: wilson_interval(rate, games),
            seconds,
            forfeits,
            foreseeable,
        }
    }

    fn write(&self, Contest { settings, flags, .. }: &Contest, page: &mut Page) {
        let game = match (settings.game, settings.level()) {
            (_, Some(level)) => format!("{level} {}", settings.kind().title()),
            (GameKind::Toki, None) => format!("{} Tokimon", flags.setup().rules()),
            (GameKind::Onu, None) => "ONU".to_owned(),
        };
        let (bot, forfeits) = match settings.has_program() {
            false => (format!("{} bot", settings.bot), String::new()),
            true => {
                ("program".to_owned(), format!(", and forfeited {}", HumanCount(self.forfeits)))
            }
        };
        let (wins, games, seconds) = (HumanCount(self.wins), HumanCount(self.games), self.seconds);
        page.prose(&format!(
            "The {bot} won {wins} of {games} {game} games in {seconds:.1} s{forfeits}."
        ));
        let [rate, low, high] =
            [self.rate, self.ci95[0], self.ci95[1]].map(|share| format!("{:.3}%", share * 100.0));
        page.plain("Win rate ").put(Tone::Heading, &rate);
        page.prose(&format!(", 95% interval {low} to {high}."));
        if settings.quest {
            page.prose("The book of quests is public, so these games could be foreseen.");
        } else if self.foreseeable && settings.has_program() {
            page.prose("With --seed, these games could be foreseen. Leave it out for a contest.");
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
