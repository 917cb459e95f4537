//! What a prompt says when it opens and when it closes.

use super::kept;
use super::page::Page;
use super::phrase::counted;
use super::span::{Flow, Role, Tone};
use crate::language::{Lesson, Order};
use crate::model::PuzzleKind;
use crate::model::toki::Rules;
use crate::session::{Game, Session};
use crate::store::{Daily, DailyState, KeptGame, Overview, Puzzle};

/// The ways into a game that a prompt offers.
pub(crate) struct Invitation<'a> {
    /// The game that is shown below it.
    game: &'a Game,
    is_todays: bool,
    /// Today's puzzles, but for one that is shown.
    dailies: Vec<Daily>,
    daily_streak: usize,
    unfinished: Option<KeptGame>,
    lesson: Option<Lesson>,
}

impl<'a> Invitation<'a> {
    pub(crate) fn new(game: &'a Game, overview: &Overview, session: &Session) -> Self {
        let is_todays = |puzzle: Puzzle| puzzle.day().is_some() && puzzle.day() == overview.today;
        let shown = Puzzle::of(game);
        let mut kinds = PuzzleKind::ALL;
        kinds.sort_by_key(|&kind| (kind != game.puzzle_kind(), kind.game() != game.kind()));
        let kinds = kinds.into_iter().skip(is_todays(shown).into());
        // A try at any of these is offered in other words.
        let is_unoffered =
            |kept: &KeptGame| !is_todays(kept.progress.puzzle) && kept.progress.puzzle != shown;
        Self {
            game,
            is_todays: is_todays(shown),
            dailies: kinds.filter_map(|kind| overview.daily(kind, session)).collect(),
            lesson: overview.lesson_on_offer(),
            daily_streak: overview.stats.daily_streak,
            unfinished: overview
                .unfinished
                .iter()
                .find(|it| !it.here)
                .copied()
                .filter(is_unoffered),
        }
    }

    pub(crate) fn write(&self, page: &mut Page) {
        let (title, goal) = match self.game.puzzle_kind() {
            PuzzleKind::Quest => ("QUEST", "Catch every Tokimon, with one spell for each."),
            PuzzleKind::Toki => ("TOKIMON FINDER", "Catch every Tokimon. Never meet a Fokimon."),
            PuzzleKind::Onu => ("ONU", "Match colour or number until your hand is gone."),
        };
        page.put(Tone::Good, title).plain("  ").prose(&format!("{goal} See `rules`, `help`."));
        page.as_role(Role::Guidance, |page| {
            let mut rows: Vec<_> = self.dailies.iter().map(|it| self.daily_offer(it)).collect();
            if let (Some((_, words)), days @ 1..) = (rows.first_mut(), self.daily_streak) {
                *words += &format!("; streak {}", counted(days, "day"));
            }
            // One more row would push the banner off a small screen.
            rows.extend(
                self.unfinished.as_ref().map(resume_offer).or(self.lesson.map(lesson_offer)),
            );
            rows.push((
                "easy".into(),
                "or `medium`, `hard`, `expert`, `quest`: no luck needed".into(),
            ));
            offer(page, &rows);
            page.prose(self.below());
        });
    }

    fn daily_offer(&self, daily: &Daily) -> (String, String) {
        let state = match daily.state {
            DailyState::New => "",
            DailyState::Begun => ", begun",
            DailyState::Won => ", won",
            DailyState::Lost => ", lost",
        };
        let (order, level) = (Order::daily(daily.kind, None), daily.day.level());
        let prefix = order.prefix.filter(|&game| game != self.game.kind());
        (
            Order { prefix, ..order }.to_string(),
            format!("today's {} puzzle ({level}{state})", daily.kind.title()),
        )
    }

    fn below(&self) -> &'static str {
        match (self.game.level(), self.game.toki().map(|game| game.rules())) {
            _ if self.is_todays => "This is today's puzzle, the same for everyone:",
            (Some(_), _) => "Or play this puzzle, which needs no luck:",
            _ if self.game.laid_by_hand() => "Or play this game, which is laid by hand:",
            (None, Some(Rules::Classic)) => "Or type a cell to start this classic game of luck:",
            (None, Some(Rules::Sense | Rules::Quest)) => {
                "Or type a cell to start this game of counts:"
            }
            (None, None) => "Or play this deal, with the deck hidden:",
        }
    }
}

fn lesson_offer(lesson: Lesson) -> (String, String) {
    let words = match lesson.number() {
        1 => format!("new here? The first of {} short lessons", Lesson::COUNT),
        _ => format!("your next lesson: {}", lesson.title()),
    };
    (format!("learn {}", lesson.number()), words)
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
        page.as_role(Role::Guidance, |page| offer(page, &[resume_offer(&game)]));
    }
}

pub(crate) fn goodbye(page: &mut Page, is_saved: bool) {
    page.prose(match is_saved {
        true => "Your games are saved. `tokimon --resume` brings you back.",
        false => "Goodbye.",
    });
}
