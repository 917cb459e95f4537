//! Merges an export into the store: all of it, or none.
//!
//! What stands afterwards depends only on what the two sides know between them, and not on
//! which side knew it. So stores that exchange exports come to agree, in any order.

use std::io;

use rustc_hash::FxHashSet;

use super::archive::{self, Archive};
use super::ended_games::EndedGame;
use super::export::{Export, MAX_BYTES};
use super::results::{Attempts, Fact};
use super::stored_game::{self, StoredGame};
use super::stored_session::SessionId;
use crate::results::Transfer;

/// Holds an export while it is being merged in, so that a crash cannot leave just a part of it.
const IMPORTING: &str = "importing";

/// Finishes the import that a crash has cut short, if there is one. The caller holds the lock.
pub(super) fn finish_interrupted(id: &SessionId, archive: &mut Archive) -> io::Result<()> {
    if let Ok(export) = Export::parse(&archive.storage.read(IMPORTING, 0)?) {
        import(export, IMPORTING, id, archive)?;
        archive.storage.remove(IMPORTING)?;
    }
    Ok(())
}

/// Merges in `export`, which came from `file`. Tells how much was new, and gives the new games.
/// The caller holds the lock.
pub(super) fn import(
    mut export: Export,
    file: &str,
    id: &SessionId,
    archive: &mut Archive,
) -> io::Result<(Transfer, Vec<StoredGame>)> {
    // A game is a try even if the results beside it lack that, as they may after an edit.
    for game in export.games.iter().filter(|it| it.label.try_number > 0 && !it.puzzle().laid) {
        let known = export.results.entry(game.puzzle()).or_default();
        *known =
            known.merged_with(Attempts { tries: game.label.try_number, ..Attempts::default() });
    }
    let (own, damaged) = archive.games()?;
    archive.results()?;
    archive.ended_games()?;
    archive.write_owed()?;
    let taken: FxHashSet<_> = own.iter().map(|game| game.name.clone()).chain(damaged).collect();
    let (results, done) = (&archive.results.tally, archive.done_lessons()?);

    let mut transfer = Transfer { file: file.to_owned(), ..Transfer::default() };
    let mut news = Vec::new();
    for (&puzzle, &theirs) in &export.results {
        let here = results.attempts(puzzle);
        let merged = here.merged_with(theirs);
        let won = |attempts: Attempts| attempts.first.map(|first| first.score.won);
        transfer.results += usize::from(merged.first != here.first);
        transfer.disputed += usize::from(won(here).zip(won(theirs)).is_some_and(|(a, b)| a != b));
        news.extend((merged != here).then(|| Fact::Imported(theirs).line(puzzle)));
    }
    if news.is_empty() && !results.has_imported {
        // The first import changes the order in which runs are counted, even with no news.
        news.extend(results.all().last().map(|(puzzle, own)| Fact::Imported(own).line(puzzle)));
    }

    let own =
        own.into_iter().filter(|game| game.label.is_under_way).filter_map(StoredGame::normalised);
    let is_over = |game: &StoredGame| is_over(game, &export, archive);
    let (over, own): (Vec<_>, Vec<_>) = own.partition(is_over);
    let (left_out, mut theirs): (Vec<_>, Vec<_>) = export.games.iter().cloned().partition(is_over);
    theirs.retain(|game| export.format > 1 || !was_over_in_format_1(game, archive));
    // Each game that is over is logged, so that it is over in the next store too.
    let mut ended = export.ended.clone();
    for game in over.iter().chain(&left_out).filter(|game| !archive.ended.tally.closes(game)) {
        ended.0.extend(EndedGame::of(game).filter(|_| !export.ended.closes(game)));
    }
    let ended: Vec<_> = ended.0.difference(&archive.ended.tally.0).map(EndedGame::line).collect();
    let bytes: usize = news.iter().chain(&ended).map(|line| line.len() + 1).sum();
    if archive.results.bytes_read + archive.ended.bytes_read + bytes >= MAX_BYTES {
        let limit = MAX_BYTES >> 20;
        return Err(io::Error::other(format!("the results would pass their limit of {limit} MiB")));
    }

    let mut games = GameMerge::of(own, theirs);
    games.name_and_rank(id, &taken, archive.storage.now());
    let lessons = export.lessons.iter().copied().filter(|&lesson| !done.has(lesson));
    let lessons: Vec<_> = lessons.map(archive::lesson_file).collect();

    // The logs go last, since they alone cannot be taken back.
    let storage = &mut *archive.storage;
    let files: Vec<_> = games.arrived.iter().map(|it| (it.name.clone(), it.to_text())).collect();
    let is_news = files.len() + lessons.len() + news.len() + ended.len() > 0;
    let written = (if is_news { storage.write(IMPORTING, &export.to_text()) } else { Ok(()) })
        .and_then(|()| storage.write_all(&files))
        .and_then(|()| storage.write_all(&lessons))
        .and_then(|()| archive::append(storage, &news, &ended));
    let _ = is_news.then(|| storage.remove(IMPORTING));
    if let Err(error) = written {
        // What was added goes first, so that there is room for what was there.
        let added = files.iter().chain(&lessons).filter(|(name, _)| !taken.contains(name));
        added.for_each(|(name, _)| _ = storage.remove(name));
        games.replaced.iter().for_each(|game| _ = storage.write(&game.name, &game.to_text()));
        return Err(error);
    }
    over.iter().chain(&games.superseded).for_each(|game| _ = storage.remove(&game.name));
    games.arrived.iter().for_each(|game| archive.remember(game));
    (transfer.games, transfer.lessons, transfer.ended) = (files.len(), lessons.len(), over.len());
    Ok((transfer, games.arrived))
}

/// Whether either side knows that `game` has ended. A win that has no moment has no game in the
/// log either, and is taken for the end of its puzzle's first try.
fn is_over(game: &StoredGame, export: &Export, archive: &Archive) -> bool {
    let theirs = export.results.get(&game.puzzle()).copied().unwrap_or_default();
    let sides = [archive.results.tally.attempts(game.puzzle()), theirs];
    archive.ended.tally.closes(game)
        || export.ended.closes(game)
        || game.label.try_number == 1 && game.is_fair() && sides.into_iter().any(is_untimed_win)
}

/// Whether `game`, from an export of format 1, is one that the release which wrote it would leave
/// out. That release numbered the tries of each store apart, so here the numbers tell little.
fn was_over_in_format_1(game: &StoredGame, archive: &Archive) -> bool {
    let here = archive.results.tally.attempts(game.puzzle());
    archive.ended.tally.continuing(&game.script).any(|ended| !ended.forgotten)
        || game.is_fair() && is_untimed_win(here) && game.label.try_number <= here.tries
}

fn is_untimed_win(attempts: Attempts) -> bool {
    attempts.first.is_some_and(|first| first.score.won && first.at.is_none())
}

/// What an import does to the unfinished games. Of the copies of one try, a copy that another
/// continues gives way to it, and copies that have parted ways all stay.
#[derive(Default)]
struct GameMerge {
    /// The games to write. One that replaces a file has that file's name.
    arrived: Vec<StoredGame>,
    /// Those files, as they were.
    replaced: Vec<StoredGame>,
    /// The other files that give way.
    superseded: Vec<StoredGame>,
}

impl GameMerge {
    /// The export's games, `theirs`, have no names, and are oldest first.
    fn of(own: Vec<StoredGame>, theirs: Vec<StoredGame>) -> Self {
        let mut copies: Vec<_> = theirs.into_iter().chain(own).enumerate().collect();
        // In this order each copy is just before one that continues it, if any does.
        copies.sort_by(|(_, a), (_, b)| {
            (a.try_number(), &a.script).cmp(&(b.try_number(), &b.script))
        });
        let continues = |(_, earlier): &(_, StoredGame), (_, later): &(_, StoredGame)| {
            earlier.try_number() == later.try_number() && later.script.starts_with(&earlier.script)
        };
        let (mut merge, mut arrived) = (Self::default(), Vec::new());
        for chain in copies.chunk_by(continues) {
            let Some(((place, furthest), earlier)) = chain.split_last() else { continue };
            let mut files = earlier.iter().map(|(_, it)| it).filter(|it| !it.name.is_empty());
            if furthest.name.is_empty() {
                let mut game = furthest.clone();
                if let Some(file) = files.next_back() {
                    (game.name, game.label.ending) = (file.name.clone(), file.label.ending);
                    game.label.rank = file.label.rank;
                    merge.replaced.push(file.clone());
                }
                arrived.push((*place, game));
            }
            merge.superseded.extend(files.cloned());
        }
        arrived.sort_by_key(|&(place, _)| place);
        Self { arrived: arrived.into_iter().map(|(_, game)| game).collect(), ..merge }
    }

    /// Gives each game that has arrived its name, and its place among the others.
    fn name_and_rank(&mut self, id: &SessionId, taken: &FxHashSet<String>, now: u64) {
        let (mut rank, mut number) = (0, 0);
        for game in &mut self.arrived {
            let played = game.label.played.min(now);
            // They come oldest first, whatever their clock said.
            rank = played.max(rank + 1);
            (game.label.played, game.label.rank) = (played, game.label.rank.max(rank));
            while game.name.is_empty() {
                number += 1;
                let name = stored_game::name(&format!("{id}-import-{number}"), game.puzzle());
                game.name = Some(name).filter(|name| !taken.contains(name)).unwrap_or_default();
            }
        }
    }
}
