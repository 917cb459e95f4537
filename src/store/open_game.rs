//! A game that this session has open, and the rule by which its file only moves forward.

use std::io;

use super::archive::Archive;
use super::ending::{Ending, Flaw};
use super::format::Unreadable;
use super::puzzle::{Progress, Puzzle};
use super::result_line::Fact;
use super::snapshot::Snapshot;
use super::stopwatch::Stopwatch;
use super::stored_game::{self, Label, Relation, StoredGame};
use super::stored_session::SessionId;

#[derive(Default)]
pub(super) struct OpenGame {
    /// Its file, once it has one.
    pub(super) name: Option<String>,
    /// Its journal, as this session last had it.
    pub(super) journal: String,
    /// Whether the file is known to hold that journal, or one that is further.
    pub(super) is_stored: bool,
    pub(super) is_chosen: bool,
    /// Whether it came from a script, and so may continue a game that is stored.
    is_loaded: bool,
    try_number: Option<usize>,
    pub(super) time: Option<Stopwatch>,
}

impl OpenGame {
    /// `game`, which has just been replayed to `journal`.
    pub(super) fn of(game: &StoredGame, journal: String, is_chosen: bool) -> Self {
        let try_number = game.is_tried().then_some(game.label.try_number);
        let is_chosen = is_chosen || game.is_tried();
        let (name, time) = (Some(game.name.clone()), game.label.time);
        Self { name, journal, is_stored: true, is_chosen, is_loaded: false, try_number, time }
    }

    pub(super) fn loaded() -> Self {
        Self { is_chosen: true, is_loaded: true, ..Self::default() }
    }

    /// What its file would hold, while it is under way.
    pub(super) fn as_stored(&self, progress: Progress, now: u64) -> StoredGame {
        let (try_number, time) = (self.try_number.unwrap_or(0), self.time);
        let label = Label { try_number, time, ..Label::of_kept(progress, now) };
        StoredGame { name: String::new(), label, script: self.journal.clone() }
    }

    /// Looks whether its file still holds it. One that has gone was dropped on purpose.
    pub(super) fn verify(&mut self, archive: &mut Archive) {
        self.is_stored &= match self.name.as_ref().map(|name| archive.game(name)) {
            Some(Ok(file)) => file.holds(&self.journal),
            Some(Err(Unreadable::Damaged(_) | Unreadable::LaterFormat(_))) => false,
            Some(Err(Unreadable::Missing)) | None => true,
        };
    }

    /// Takes in `game` as it stands `now`, and tells whether it has changed.
    pub(super) fn follow(&mut self, game: &Snapshot, now: u64) -> bool {
        if game.journal == self.journal {
            return false;
        }
        if !game.journal.starts_with(&self.journal) {
            *self = Self { is_chosen: self.is_chosen, ..Self::default() };
        }
        self.time = if self.journal.is_empty() {
            // A game that arrives with several moves was played elsewhere, in a time unknown.
            (game.progress.moves <= 1).then(|| Stopwatch::started(now))
        } else {
            self.time.map(|time| time.at(now))
        };
        (self.journal, self.is_stored) = (game.journal.clone(), false);
        true
    }

    /// Makes the store hold `game`, without taking a move from any file.
    pub(super) fn store(
        &mut self,
        game: Snapshot,
        (id, rank): (&SessionId, u64),
        archive: &mut Archive,
    ) -> io::Result<()> {
        let file = match &self.name {
            Some(name) => archive.game(name).ok(),
            None if self.is_loaded => forerunner(&game, archive),
            None => None,
        };
        match file.as_ref().and_then(|file| file.compared_with(&game.journal)) {
            Some(Relation::Behind) => self.write(game, file, (id, rank), archive),
            Some(Relation::Same) => {
                self.time = file.as_ref().and_then(|file| file.label.time);
                self.write(game, file, (id, rank), archive)
            }
            // Another session has made the same moves, and more.
            Some(Relation::Ahead) => {
                self.is_stored = true;
                Ok(())
            }
            // Another session has played it otherwise, so this is now a try of its own.
            Some(Relation::Diverged) => {
                (self.name, self.try_number) = (None, None);
                self.write(game, None, (id, rank), archive)
            }
            None => self.write(game, None, (id, rank), archive),
        }
    }

    /// Writes `game` over its `earlier` file or else to a new one, and then to the results.
    fn write(
        &mut self,
        game: Snapshot,
        earlier: Option<StoredGame>,
        (id, rank): (&SessionId, u64),
        archive: &mut Archive,
    ) -> io::Result<()> {
        let label = self.label(&game, earlier.as_ref(), rank, archive);
        let is_news = earlier.as_ref().is_none_or(|file| file.label.progress != game.progress);
        let name = earlier.map_or_else(|| fresh_name(id, &label), |file| file.name);
        let written =
            archive.write_game(&StoredGame { name: name.clone(), label, script: game.journal });
        // A result is worth having even if its game could not be written.
        let reported = archive.report(&label);
        if let Some(ending) = game.ended.filter(|_| is_news)
            && let Err(error) = reported.and_then(|()| conclude(&label, ending, archive))
        {
            archive.warnings.add(format!("this result is not recorded: {error}"));
        }
        written.inspect(|()| (self.name, self.is_stored) = (Some(name), true))
    }

    /// The label for `game`, which continues the `earlier` file if there is one.
    fn label(
        &mut self,
        game: &Snapshot,
        earlier: Option<&StoredGame>,
        rank: u64,
        archive: &mut Archive,
    ) -> Label {
        let puzzle = game.progress.puzzle;
        if let Some(file) = earlier.filter(|file| file.is_tried()) {
            self.try_number = Some(file.label.try_number);
        } else if game.is_tried && !puzzle.laid && self.try_number.is_none() {
            self.try_number = Some(settle_tries(puzzle, archive).saturating_add(1));
        }
        let try_number = self.try_number.unwrap_or(0);
        let first_ending = game.ended.and_then(|ending| {
            let tries = settle_tries(puzzle, archive).max(try_number);
            let results = archive.results().ok();
            let ending = Ending { seconds: self.time.map(Stopwatch::seconds), ..ending }
                .with(Flaw::Retry, tries > 1)
                .with(Flaw::Cheat, results.is_some_and(|results| results.attempts(puzzle).seen));
            results.is_none_or(|results| !results.has_ended(puzzle)).then_some(ending)
        });
        Label {
            format: stored_game::FORMAT,
            rank,
            played: archive.storage.now(),
            progress: game.progress,
            kept: game.is_under_way,
            try_number,
            ending: earlier.and_then(|file| file.label.ending).or(first_ending),
            time: self.time,
        }
    }
}

/// The furthest stored try that `game` continues.
fn forerunner(game: &Snapshot, archive: &mut Archive) -> Option<StoredGame> {
    let mut files = archive.games_of(game.progress.puzzle);
    files.retain(|file| file.is_tried() && game.continues(file));
    files.into_iter().rev().max_by_key(|file| file.script.lines().count())
}

/// Has the results catch up with the games of `puzzle`, and tells how many tries it has had.
pub(super) fn settle_tries(puzzle: Puzzle, archive: &mut Archive) -> usize {
    let labels: Vec<_> = archive.games_of(puzzle).iter().rev().map(|game| game.label).collect();
    labels.iter().for_each(|label| _ = archive.report(label));
    let reported = archive.results().map_or(0, |results| results.tries(puzzle));
    labels.iter().map(|label| label.try_number).fold(reported, usize::max)
}

pub(super) fn fresh_name(id: &SessionId, label: &Label) -> String {
    let game = label.progress.puzzle.variety.game;
    format!("{}/{id}-{}-{game}{}", stored_game::FOLDER, label.rank, stored_game::EXTENSION)
}

/// Notes an ending that is not the first, and after a win drops the puzzle's other tries.
fn conclude(label: &Label, ending: Ending, archive: &mut Archive) -> io::Result<()> {
    let puzzle = label.progress.puzzle;
    if label.ending.is_none_or(|first| first.score != ending.score) {
        archive.add_result(puzzle, Fact::Ended(ending.with(Flaw::Retry, true)))?;
    }
    if ending.score.won {
        archive.drop_tries(puzzle);
    }
    Ok(())
}
