//! What a prompt says when it opens and when it closes.

use super::kept;
use super::page::Page;
use super::phrase::counted;
use super::span::{Flow, Role, Tone};
use crate::model::GameKind;
use crate::model::toki::Rules;
use crate::session::Game;
use crate::store::{Daily, DailyStep, KeptGame};

/// The ways into a game that a prompt offers.
pub(crate) struct Invitation<'a> {
    /// The game that is shown below it.
    pub(crate) game: &'a Game,
    pub(crate) daily: Option<Daily>,
    pub(crate) daily_streak: usize,
    pub(crate) unfinished: Option<KeptGame>,
}

impl Invitation<'_> {
    pub(crate) fn write(&self, page: &mut Page) {
        let (title, goal, other) = match self.game.kind() {
            GameKind::Toki => (
                "TOKIMON FINDER",
                "Catch every Tokimon. Never meet a Fokimon.",
                "`onu` deals cards",
            ),
            GameKind::Onu => {
                ("ONU", "Match colour or number until your hand is gone.", "`toki` hides Tokimons")
            }
        };
        page.put(Tone::Good, title).plain("  ").prose(goal);
        page.as_role(Role::Nudge, |page| {
            let daily = self.daily.as_ref().filter(|_| self.game.level().is_none());
            let rows = [
                daily.map(|daily| self.daily_offer(daily)),
                self.unfinished.as_ref().map(resume_offer),
                Some(("easy".into(), "or `medium`, `hard`, `expert`: no luck needed".into())),
                Some(("help".into(), format!("all commands; `rules` explains; {other}"))),
            ];
            offer(page, &rows.into_iter().flatten().collect::<Vec<_>>());
            page.prose(self.below());
        });
    }

    fn daily_offer(&self, daily: &Daily) -> (String, String) {
        let (command, begun) = match daily.step {
            DailyStep::Continue(_) => (daily.command().to_string(), ", begun"),
            DailyStep::Play | DailyStep::Show => ("daily".to_owned(), ""),
        };
        let state = daily.result.map_or(begun, |won| if won { ", won" } else { ", lost" });
        let streak = match self.daily_streak {
            0 => String::new(),
            days => format!("; your streak is {}", counted(days, "day")),
        };
        (command, format!("today's puzzle ({}{state}){streak}", daily.day.level()))
    }

    fn below(&self) -> &'static str {
        match (self.game.level(), self.game.toki().map(|game| game.rules())) {
            (Some(_), _) => "This is today's puzzle, the same for everyone:",
            (None, Some(Rules::Classic)) => "Or type a cell to start this classic game of luck:",
            (None, Some(Rules::Sense)) => "Or type a cell to start this game of counts:",
            (None, None) => "Or play this deal, with the deck hidden:",
        }
    }
}

fn resume_offer(game: &KeptGame) -> (String, String) {
    ("resume".to_owned(), kept::brief(game))
}

/// Sets out commands, each with its words, in two columns.
fn offer(page: &mut Page, rows: &[(String, String)]) {
    let width = rows.iter().map(|(command, _)| command.len()).fold("resume".len(), usize::max);
    for (command, words) in rows {
        page.put(Tone::Command, command).pad_to(width + 2).say(words).end(Flow::Detail);
    }
}

pub(crate) fn welcome_back(page: &mut Page, unfinished: Option<KeptGame>) {
    page.prose("Welcome back. This is where you left off.");
    if let Some(game) = unfinished {
        page.as_role(Role::Nudge, |page| offer(page, &[resume_offer(&game)]));
    }
}

pub(crate) fn goodbye(page: &mut Page, is_saved: bool) {
    page.prose(match is_saved {
        true => "Your games are saved. `tokimon --resume` brings you back.",
        false => "Goodbye.",
    });
}
