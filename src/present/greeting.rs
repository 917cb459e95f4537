//! What a prompt says when it opens and when it closes.

use super::kept::KeptGame;
use super::page::Page;
use super::phrase::counted;
use super::span::{Flow, Role, Tone};
use super::stats::Stats;
use crate::model::toki::Rules;
use crate::model::{Day, GameKind};
use crate::session::Game;

/// The ways into a game that a prompt offers.
pub(crate) struct Invitation<'a> {
    /// The game that is shown below it.
    pub(crate) game: &'a Game,
    pub(crate) today: Option<Day>,
    pub(crate) stats: &'a Stats,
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
            if let Some(today) = self.today.filter(|_| self.game.level().is_none()) {
                offer(page, "daily", &self.daily(today));
            }
            if let Some(game) = &self.unfinished {
                offer(page, "resume", &game.brief());
            }
            offer(page, "easy", "or `medium`, `hard`, `expert`: no luck needed");
            offer(page, "help", &format!("all commands; `rules` explains; {other}"));
            page.prose(self.below());
        });
    }

    fn daily(&self, today: Day) -> String {
        let outcome =
            self.stats.days.get(&today).and_then(|games| games[self.game.kind() as usize]);
        let state = outcome.map_or("", |won| if won { ", won" } else { ", lost" });
        let streak = match self.stats.daily_streak {
            0 => String::new(),
            days => format!("; your streak is {}", counted(days, "day")),
        };
        format!("today's puzzle ({}{state}){streak}", today.level())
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

fn offer(page: &mut Page, command: &str, words: &str) {
    page.put(Tone::Command, command).pad_to(8).say(words).end(Flow::Detail);
}

pub(crate) fn welcome_back(page: &mut Page, unfinished: Option<KeptGame>) {
    page.prose("Welcome back. This is where you left off.");
    if let Some(game) = unfinished {
        page.as_role(Role::Nudge, |page| offer(page, "resume", &game.brief()));
    }
}

pub(crate) fn goodbye(page: &mut Page, is_saved: bool) {
    page.prose(match is_saved {
        true => "Your games are saved. `tokimon --resume` brings you back.",
        false => "Goodbye.",
    });
}
