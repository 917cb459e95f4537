//! `resume`, `saves`, `stats` and `share`: the commands that need the store.

use std::io;

use super::conversation::Repl;
use super::memory::{Arrival, Memory, Results};
use super::response::Response;
use super::turn::Stop;
use crate::language::{Command, Errand, SourceLine};
use crate::present::diagnostic::Severity;
use crate::present::json::Extra;
use crate::present::kept::{self, KeptGame};
use crate::present::puzzle::Puzzle;
use crate::present::scorecard::{Score, Scorecard, Standing};
use crate::present::stats::Stats;
use crate::session::{Answer, Host, Refusal, Reply};

impl Repl {
    /// The unfinished games, newest first.
    pub(crate) fn kept_games(&self) -> Vec<KeptGame> {
        self.listed().unwrap_or_default().into_iter().map(|(game, _)| game).collect()
    }

    pub(crate) fn stats(&self, host: &mut dyn Host) -> Stats {
        self.results().unwrap_or_default().stats(host.today())
    }

    /// The result of the game in front, once it is over.
    pub(crate) fn scorecard(&self, host: &mut dyn Host) -> Option<Scorecard<'_>> {
        let session = &self.session;
        let game = session.game(session.front()).filter(|game| game.status().is_over())?;
        let results = self.results().unwrap_or_default();
        let standing = match game.is_fair() {
            true => results.standing(Puzzle::of(game), Score::of(session, game)),
            false => Standing::Unrecorded,
        };
        Some(Scorecard {
            session,
            game,
            standing,
            daily_streak: results.stats(host.today()).daily_streak,
        })
    }

    pub(super) fn run_errand(
        &mut self,
        errand: Errand,
        (given, reply): ((SourceLine, &Command), &Reply),
        may_drop_games: bool,
        host: &mut dyn Host,
        response: &mut Response,
    ) -> Result<(), Stop> {
        let extra = match errand {
            Errand::Resume(number) => {
                self.resume(number, may_drop_games, host, response)?;
                None
            }
            Errand::Saves => {
                let games = self.listed().map_err(unreadable("the kept games"))?;
                let games: Vec<_> = games.into_iter().map(|(game, _)| game).collect();
                response.say(|page| kept::list(page, &games));
                Some(Extra::Saves(games))
            }
            Errand::Stats => {
                let stats = self.results().map_err(unreadable("the results"))?.stats(host.today());
                response.say(|page| stats.write(page));
                Some(Extra::Stats(stats))
            }
            Errand::Share => {
                let lines =
                    self.scorecard(host).ok_or(Stop::Refused(Refusal::NothingToShare))?.shared();
                response.say(|page| {
                    lines.iter().for_each(|line| page.plain(line).end_line());
                    page.end_line();
                });
                Some(Extra::Text(lines.join("\n")))
            }
        };
        response.accepted(given, reply, extra, &self.session);
        Ok(())
    }

    /// Continues the game of this number, or else the newest sound one that is not open here.
    fn resume(
        &mut self,
        number: Option<i64>,
        may_drop_games: bool,
        host: &mut dyn Host,
        response: &mut Response,
    ) -> Result<(), Stop> {
        let games = self.listed().map_err(unreadable("the kept games"))?;
        let none =
            Refusal::NothingToResume(number.filter(|_| !games.is_empty()).map(|_| games.len()));
        let is_wanted =
            |game: &KeptGame| number.map_or(!game.here, |number| number == game.number as i64);
        let Some(memory) = &mut self.memory else { return Err(Stop::Refused(none)) };
        for (game, name) in games.iter().filter(|(game, _)| is_wanted(game)) {
            let kind = game.progress.puzzle.variety.game;
            let kept = match memory.replay(name, kind, host) {
                Ok(kept) => kept,
                Err(refusal) if number.is_some() || refusal.is_interruption() => {
                    return Err(Stop::Refused(refusal));
                }
                Err(damaged) => {
                    response.trouble(Severity::Warning, &damaged.to_string());
                    continue;
                }
            };
            if !may_drop_games && self.session.is_under_way(kind) && !memory.secure(&[kind]) {
                return Err(Stop::WouldDrop(vec![kind]));
            }
            self.session.adopt(&kept, kind);
            self.session.bring_to_front(kind);
            self.remember(Arrival::Resumed, host);
            response.say(|page| kept::picked_up(page, game));
            self.show(&Answer::Shown(kind), &[], host, response);
            self.pass_on_warnings(response);
            return Ok(());
        }
        Err(Stop::Refused(none))
    }

    fn listed(&self) -> io::Result<Vec<(KeptGame, String)>> {
        self.memory.as_ref().map_or(Ok(Vec::new()), Memory::kept_games)
    }

    fn results(&self) -> io::Result<Results> {
        self.memory.as_ref().map_or(Ok(Results::default()), Memory::results)
    }
}

fn unreadable(what: &str) -> impl Fn(io::Error) -> Stop {
    move |error| Stop::Refused(Refusal::CannotRead(what.to_owned(), error.to_string()))
}
