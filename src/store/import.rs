//! Merges an export into the store: all of it, or none.

use std::io;

use rustc_hash::{FxHashMap, FxHashSet};

use super::archive::Archive;
use super::attempts::Attempts;
use super::ended_games::EndedGames;
use super::export::{ByPuzzle, Export, MAX_BYTES, Transfer};
use super::lessons::{self, DoneLessons};
use super::puzzle::Puzzle;
use super::result_line::{Fact, ResultLine};
use super::results::{self, Results};
use super::stored_game::{self, Label, Relation, StoredGame};
use super::stored_session::SessionId;

/// All that an import would change.
#[derive(Default)]
struct Merge {
    /// Each game to write, with the file that it replaces.
    games: Vec<(StoredGame, Option<StoredGame>)>,
    /// What the export knows of each puzzle that it has news of.
    news: ByPuzzle,
    endings: usize,
    disputed: usize,
    /// The files of the lessons that are done there, and not here.
    lessons: Vec<String>,
    /// The unfinished tries at puzzles that turn out to be won.
    spent: Vec<String>,
}

/// Merges in `export`, which came from `file`, and tells how much of it was new.
pub(super) fn import(
    export: Export,
    file: &str,
    id: &SessionId,
    archive: &mut Archive,
) -> io::Result<Transfer> {
    let _lock = archive.storage.lock();
    let (own, _) = archive.games()?;
    own.iter().rev().try_for_each(|game| archive.report(&game.label))?;
    let ended = EndedGames::read(&*archive.storage);
    let (now, taken) = (archive.storage.now(), archive.storage.list(stored_game::FOLDER)?);
    let done = DoneLessons::read(&*archive.storage)?;
    let lessons =
        export.lessons.iter().copied().filter(|&it| !done.has(it)).map(lessons::file).collect();
    let results = archive.results()?;
    let mut merge = Merge { lessons, ..Merge::of(export, own, results, &ended) };
    merge.settle(id, &taken.iter().collect(), now);

    let line = |(&puzzle, &theirs)| ResultLine { puzzle, fact: Fact::Imported(theirs) }.to_json();
    let lines = merge.news.iter().map(line).collect::<Vec<_>>().join("\n");
    if results.bytes() + lines.len() >= MAX_BYTES {
        let limit = MAX_BYTES >> 20;
        return Err(io::Error::other(format!("the results would pass their limit of {limit} MiB")));
    }
    merge.write(&lines, archive).inspect_err(|_| merge.take_back(archive))?;
    // One that stays does no harm.
    merge.spent.iter().for_each(|name| _ = archive.remove_game(name));
    Ok(Transfer {
        file: file.to_owned(),
        results: merge.endings,
        games: merge.games.len(),
        lessons: merge.lessons.len(),
        disputed: merge.disputed,
    })
}

impl Merge {
    /// What `export` adds to the `own` games and the `results`.
    fn of(export: Export, own: Vec<StoredGame>, results: &Results, ended: &EndedGames) -> Self {
        let mut copies = FxHashMap::<Puzzle, Vec<_>>::default();
        own.into_iter()
            .for_each(|game| copies.entry(game.label.progress.puzzle).or_default().push(game));
        let (mut merge, mut added) =
            (Self { news: export.results, ..Self::default() }, FxHashMap::default());
        let carried: FxHashSet<_> =
            export.games.iter().map(|it| it.label.progress.puzzle).collect();
        for mut game in export.games {
            let puzzle = game.label.progress.puzzle;
            let copies = copies.entry(puzzle).or_default();
            let theirs = merge.news.get(&puzzle).copied().unwrap_or_default();
            if copies.iter().any(|own| own.holds(&game.script)) {
                continue;
            } else if let Some(earlier) = take_forerunner(&game, copies) {
                game.label.try_number = earlier.label.try_number;
                merge.games.push((game, Some(earlier)));
            } else if !ended.holds(&game) && !is_outdone(&game, theirs, results) {
                if !puzzle.laid {
                    // It is a try besides all those that are known here.
                    let tries = added.entry(puzzle).or_insert_with(|| results.tries(puzzle));
                    *tries = tries.saturating_add(1);
                    game.label.try_number = game.label.try_number.max(*tries);
                    let known = &mut merge.news.entry(puzzle).or_default().tries;
                    *known = game.label.try_number.max(*known);
                }
                merge.games.push((game, None));
            }
        }
        merge.news.retain(|&puzzle, &mut theirs| {
            let here = results.attempts(puzzle);
            let merged = here.merged_with(theirs);
            merge.disputed += usize::from(here.disputes(theirs));
            if let Some(ending) = merged.first.filter(|_| merged.first != here.first) {
                merge.endings += 1;
                let tries =
                    copies.get(&puzzle).filter(|_| ending.score.won && !carried.contains(&puzzle));
                let kept = tries.into_iter().flatten().filter(|game| game.label.kept);
                merge.spent.extend(kept.map(|game| game.name.clone()));
            }
            merged != here
        });
        merge
    }

    /// Gives each game its name, and its place among the others.
    fn settle(&mut self, id: &SessionId, taken: &FxHashSet<&String>, now: u64) {
        let name = |number| {
            format!("{}/{id}-import-{number}{}", stored_game::FOLDER, stored_game::EXTENSION)
        };
        let mut free_names = (1usize..).map(name).filter(|name| !taken.contains(name));
        let mut rank = 0;
        for (game, earlier) in &mut self.games {
            let played = game.label.played.min(now);
            // They come oldest first, whatever their clock said.
            rank = played.max(rank + 1);
            let rank = earlier.as_ref().map_or(rank, |earlier| earlier.label.rank.max(rank));
            let ending = earlier.as_ref().and_then(|earlier| earlier.label.ending);
            game.label = Label { played, rank, ending, ..game.label };
            let name = earlier.as_ref().map(|earlier| earlier.name.clone());
            game.name = name.or_else(|| free_names.next()).unwrap_or_default();
        }
    }

    /// The results go last, in one write, since that alone cannot be taken back.
    fn write(&self, lines: &str, archive: &mut Archive) -> io::Result<()> {
        let texts: Vec<_> =
            self.games.iter().map(|(game, _)| (game.name.as_str(), game.to_text())).collect();
        archive.storage.write_all(&texts)?;
        self.lessons.iter().try_for_each(|file| archive.storage.write(file, lessons::TEXT))?;
        if lines.is_empty() { Ok(()) } else { archive.storage.append(results::NAME, lines) }
    }

    /// Whatever cannot be put back is a game at least as far on as it was.
    fn take_back(&self, archive: &mut Archive) {
        self.lessons.iter().for_each(|file| _ = archive.storage.remove(file));
        for (game, earlier) in &self.games {
            let _ = match earlier {
                Some(earlier) => archive.write_game(earlier),
                None => archive.remove_game(&game.name),
            };
        }
    }
}

/// Whether `game` is a try that a win has dropped. One that was begun after the win is not.
fn is_outdone(game: &StoredGame, theirs: Attempts, results: &Results) -> bool {
    let here = results.attempts(game.label.progress.puzzle);
    let is_won = |attempts: Attempts| attempts.first.is_some_and(|first| first.score.won);
    // An earlier loss from there takes the place of a win here.
    let stays_won = is_won(here) && is_won(here.merged_with(theirs));
    game.is_fair() && stays_won && game.label.try_number <= here.tries
}

/// Takes out of `copies` the furthest unfinished one that `game` continues.
fn take_forerunner(game: &StoredGame, copies: &mut Vec<StoredGame>) -> Option<StoredGame> {
    let is_behind = |own: &StoredGame| {
        own.label.kept && own.compared_with(&game.script) == Some(Relation::Behind)
    };
    let behind = copies.iter().enumerate().filter(|(_, own)| is_behind(own));
    let (place, _) = behind.max_by_key(|(_, own)| own.script.len())?;
    Some(copies.swap_remove(place))
}
