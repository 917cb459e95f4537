//! Unfinished games: the list that `saves` gives, and the words round `resume`.

use serde::Serialize;

use super::page::Page;
use super::phrase::counted;
use super::puzzle::Progress;
use super::span::{Role, Tone};

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

/// One game of the list.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct KeptGame {
    /// What follows `resume`.
    pub(crate) number: usize,
    #[serde(flatten)]
    pub(crate) progress: Progress,
    /// The seconds since it was played or put aside.
    pub(crate) age: u64,
    /// Whether it is being played at this prompt.
    pub(crate) here: bool,
}

impl KeptGame {
    pub(crate) fn when(&self) -> String {
        let (count, unit) = match self.age {
            _ if self.here => return "open here".to_owned(),
            ..MINUTE => return "just now".to_owned(),
            MINUTE..HOUR => (self.age / MINUTE, "minute"),
            HOUR..DAY => (self.age / HOUR, "hour"),
            _ if self.age > 365 * DAY => return "long ago".to_owned(),
            _ => (self.age / DAY, "day"),
        };
        format!("{} ago", counted(count as usize, unit))
    }

    /// All that tells it from the others, in a few words.
    pub(super) fn brief(&self) -> String {
        let name = self.progress.puzzle.variety.name();
        format!("{name}, {}, {}", self.progress.words(), self.when())
    }
}

pub(crate) fn list(page: &mut Page, games: &[KeptGame]) {
    let rows: Vec<_> = games
        .iter()
        .map(|game| [game.progress.puzzle.title(), game.progress.words(), game.when()])
        .collect();
    let [title_width, progress_width, age_width] =
        [0, 1, 2].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0) + 2);
    let has_columns = 2 + title_width + progress_width + age_width <= page.width();
    for (game, [title, progress, age]) in games.iter().zip(rows) {
        page.put(Tone::Heading, &format!("{:>2}  ", game.number));
        if has_columns {
            page.plain(&format!("{title:title_width$}{progress:progress_width$}"));
            page.put(Tone::Faint, &age).end_line();
        } else {
            page.plain(&format!("{title}: {progress}, {age}")).end_prose();
        }
    }
    page.prose(&match games.iter().rfind(|game| !game.here) {
        None if games.is_empty() => "No unfinished game is kept.".to_owned(),
        None => "No other game is unfinished.".to_owned(),
        Some(last) => {
            let newest = if games[0].here { "the newest other" } else { "the newest" };
            format!("`resume` continues {newest}, or say which: `resume {}`.", last.number)
        }
    });
    page.end_line();
}

pub(crate) fn picked_up(page: &mut Page, game: &KeptGame) {
    page.prose(&format!("You pick up {}.", game.progress.puzzle.title()));
}

/// Points from a fresh start of a puzzle to an earlier try at it.
pub(crate) fn same_puzzle(page: &mut Page, game: &KeptGame) {
    let words = format!("`resume {}` continues your last try at this puzzle.", game.number);
    page.as_role(Role::Nudge, |page| page.prose(&words));
}
