//! Unfinished games: the list that `saves` gives, and the words of `resume`, `forget`, `export`
//! and `import`.

use rustc_hash::FxHashMap;

use super::narration::guide;
use super::phrase::{self, counted, defused};
use super::puzzle;
use super::styled_text::{StyledText, Tone};
use crate::results::{Forgotten, Transfer, UnfinishedGame, UnfinishedGames};
use crate::session::Game;

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
/// How many games are listed, unless all are asked for.
const MOST_LISTED: usize = 20;

pub(crate) fn when(game: &UnfinishedGame) -> String {
    let (count, unit) = match game.age {
        _ if game.here => return "open here".to_owned(),
        ..MINUTE => return "just now".to_owned(),
        MINUTE..HOUR => (game.age / MINUTE, "minute"),
        HOUR..DAY => (game.age / HOUR, "hour"),
        _ if game.age > 365 * DAY => return "long ago".to_owned(),
        _ => (game.age / DAY, "day"),
    };
    format!("{} ago", counted(count as usize, unit))
}

/// All that tells `game` from the others, in a few words.
pub(super) fn brief(game: &UnfinishedGame) -> String {
    let puzzle = game.progress.puzzle;
    // A daily's date tells whether it still counts.
    let name =
        if puzzle.day().is_some() { puzzle::title(puzzle) } else { puzzle::own_name(puzzle) };
    format!("{name}, {}, {}", puzzle::progress(game.progress), when(game))
}

/// What tells the puzzle of `game` from the others of its variety.
pub(crate) fn origin(game: &UnfinishedGame) -> String {
    let code = game.code.map(|code| format!(" ({code})"));
    puzzle::origin(game.progress.puzzle) + &code.unwrap_or_default()
}

/// How far `game` has come, where its puzzle has so many `tries`.
pub(crate) fn progress(game: &UnfinishedGame, tries: usize) -> String {
    // Two tries at one puzzle may look alike but for this.
    let moves = (tries > 1).then(|| format!(", {}", counted(game.progress.moves, "move")));
    puzzle::progress(game.progress) + &moves.unwrap_or_default()
}

/// The games to list, and how many more there are.
pub(crate) fn listed(kept: &UnfinishedGames, all: bool) -> (&[UnfinishedGame], usize) {
    let count = if all { kept.games.len() } else { kept.games.len().min(MOST_LISTED) };
    (&kept.games[..count], kept.games.len() - count)
}

pub(super) fn list(out: &mut StyledText, kept: &UnfinishedGames, all: bool) {
    let (games, more) = listed(kept, all);
    rows(out, games);
    if more > 0 {
        out.prose(&format!("And {more} more, which `saves all` lists."));
    }
    for damaged in &kept.damaged {
        out.put(Tone::Heading, &format!("{:>2}  ", damaged.number)).put(Tone::Bad, "damaged");
        out.plain(&format!(": {}. ", defused(&damaged.file)));
        out.prose(&format!("`forget {}` drops it.", damaged.number));
    }
    out.prose(&match games.iter().rfind(|game| !game.here) {
        None if games.is_empty() => "No game is unfinished.".to_owned(),
        None => "No other game is unfinished.".to_owned(),
        Some(last) => {
            let newest = if games[0].here { "the newest other" } else { "the newest" };
            format!("`resume` continues {newest}, or say which: `resume {}`.", last.number)
        }
    });
}

fn rows(out: &mut StyledText, games: &[UnfinishedGame]) {
    let mut tries = FxHashMap::<_, usize>::default();
    games.iter().for_each(|game| *tries.entry(game.progress.puzzle).or_default() += 1);
    let row = |game: &UnfinishedGame| {
        let puzzle = game.progress.puzzle;
        let title = format!("{}, {}", puzzle::own_name(puzzle), origin(game));
        [title, progress(game, tries[&puzzle]), when(game)]
    };
    let rows: Vec<_> = games.iter().map(row).collect();
    let digits = games.len().to_string().len().max(2);
    let [title_width, progress_width, age_width] =
        [0, 1, 2].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0) + 2);
    let has_columns = digits + title_width + progress_width + age_width <= out.width();
    for (game, [title, progress, age]) in games.iter().zip(rows) {
        out.put(Tone::Heading, &format!("{:>digits$}  ", game.number));
        if has_columns {
            out.plain(&format!("{title:title_width$}{progress:progress_width$}"));
            out.put(Tone::Faint, &age).end_line();
        } else {
            out.plain(&format!("{title}: {progress}, {age}")).end_prose();
        }
    }
}

pub(super) fn forgotten(out: &mut StyledText, forgotten: &Forgotten) {
    let (name, is_here) = match *forgotten {
        Forgotten::File(ref file) => (defused(file).into_owned(), false),
        Forgotten::Game { progress, is_here } => (puzzle::title(progress.puzzle), is_here),
    };
    let note = if is_here { " It is still open here, and a move would keep it again." } else { "" };
    out.plain(&format!("Forgot {name}.{note}")).end_prose();
}

/// Points from a fresh start of a puzzle to an earlier try at it.
pub(crate) fn same_puzzle(out: &mut StyledText, game: &UnfinishedGame) {
    guide(out, &format!("`{}` continues your last try; this would be another.", game.command()));
}

pub(super) fn resumed(out: &mut StyledText, game: &Game) {
    let title = puzzle::title(game.puzzle());
    out.prose(&match game.status().is_over() {
        true => format!("You have played {title}. `restart` plays it again."),
        false => format!("You pick up {title}."),
    });
}

pub(super) fn exported(out: &mut StyledText, transfer: &Transfer) {
    out.plain(&format!("Exported {} to {}. ", amounts(transfer), defused(&transfer.file)));
    out.prose("`import` merges that in anywhere else.");
}

/// The games that `moved_on` were on the table, and are now the copies that came.
pub(super) fn imported(out: &mut StyledText, transfer: &Transfer, moved_on: &[&Game]) {
    let file = defused(&transfer.file);
    out.plain(&match transfer.results + transfer.games + transfer.lessons {
        0 => format!("Imported {file}, which has no result or game that is new here."),
        _ => format!("Imported {} from {file}.", amounts(transfer)),
    });
    out.end_prose();
    if transfer.disputed > 0 {
        let results = counted(transfer.disputed, "result");
        out.prose(&format!("The two places disagree on {results}. The earlier ending stands."));
    }
    if transfer.ended > 0 {
        out.prose(&format!("{} had ended there.", counted(transfer.ended, "unfinished game")));
    }
    for game in moved_on {
        let how = if game.status().is_over() {
            "is as it ended there"
        } else {
            "goes on from where that one stood"
        };
        out.prose(&format!("Your {} game {how}.", game.kind().title()));
    }
}

fn amounts(transfer: &Transfer) -> String {
    let always = [counted(transfer.results, "result"), counted(transfer.games, "unfinished game")];
    let lessons = (transfer.lessons > 0).then(|| counted(transfer.lessons, "finished lesson"));
    phrase::listed(always.into_iter().chain(lessons), "and")
}
