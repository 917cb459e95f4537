//! A game that this session has open, and the rule by which its file only moves forward.

use std::io;

use super::archive::Archive;
use super::storage::Unreadable;
use super::stored_game::{self, Label, Relation, Stopwatch, StoredGame};
use super::stored_session::SessionId;
use crate::results::{Ending, Flaw, GameLink};

/// What the store knows of it. The game itself is the session's.
#[derive(Default)]
pub(super) struct OpenGame {
    /// Its file, once it has one.
    pub(super) name: Option<String>,
    /// Whether that file is known to hold the game as it stands, or further on.
    pub(super) is_stored: bool,
    pub(super) is_chosen: bool,
    /// Whether it came from a script, and so may continue a try that is known.
    pub(super) is_loaded: bool,
    pub(super) try_number: Option<usize>,
    /// Its puzzle's first ending, if that came in this game.
    pub(super) ending: Option<Ending>,
    pub(super) time: Option<Stopwatch>,
    /// The length of its journal when it was last read or written.
    pub(super) bytes: usize,
}

impl OpenGame {
    /// The game in `file`, which is picked up `now`.
    pub(super) fn of(file: &StoredGame, is_chosen: bool, now: u64) -> Self {
        Self {
            name: Some(file.name.clone()),
            is_stored: true,
            is_chosen: is_chosen || file.is_tried(),
            is_loaded: false,
            try_number: file.is_tried().then_some(file.label.try_number),
            ending: file.label.ending,
            time: file.label.time.map(|time| time.resumed(now)),
            bytes: file.script.len(),
        }
    }

    pub(super) fn link(&self) -> Option<GameLink> {
        Some(GameLink { name: self.name.clone()?, chosen: self.is_chosen })
    }

    /// Looks whether its file still holds `journal`. One that has gone was dropped on purpose.
    pub(super) fn verify(&mut self, journal: &str, archive: &mut Archive) {
        self.is_stored &= match self.name.as_ref().map(|name| archive.game(name)) {
            Some(Ok(file)) => file.holds(journal),
            Some(Err(Unreadable::Damaged(_) | Unreadable::LaterFormat(_))) => false,
            Some(Err(Unreadable::Missing)) | None => true,
        };
    }

    /// `game`, with what is known here of its try.
    pub(super) fn labelled(&self, game: StoredGame) -> StoredGame {
        let Self { try_number, ending, time, .. } = *self;
        let label = Label { try_number: try_number.unwrap_or(0), ending, time, ..game.label };
        StoredGame { label, ..game }
    }

    /// Makes the store hold `game` and any `ending` that a move has just given it, without taking
    /// a move from any file. The try and the ending count even if the file cannot be written.
    pub(super) fn write(
        &mut self,
        game: StoredGame,
        mut ending: Option<Ending>,
        id: &SessionId,
        archive: &mut Archive,
    ) -> io::Result<()> {
        self.bytes = game.script.len();
        let file = match &self.name {
            Some(name) => archive.game(name).ok(),
            None if self.is_loaded => self.forerunner(&game, archive),
            None => None,
        };
        match file.and_then(|file| Some((file.compared_with(&game.script)?, file))) {
            // Another session has made the same moves, and more.
            Some((Relation::Ahead, _)) => {
                self.is_stored = true;
                return Ok(());
            }
            // Any ending is in the file already.
            Some((Relation::Same, file)) => {
                (*self, ending) = (Self::of(&file, self.is_chosen, game.label.played), None);
            }
            Some((Relation::Behind, file)) => {
                let was = Self::of(&file, self.is_chosen, game.label.played);
                (self.name, self.try_number) = (was.name, was.try_number.or(self.try_number));
                self.ending = was.ending.or(self.ending);
            }
            // Another session has played it otherwise, so this is now a try of its own.
            Some((Relation::Diverged, _)) => {
                (self.name, self.try_number, self.ending) = (None, None, None);
            }
            None => {
                self.name = None;
                // So is a game that goes on after its try was closed.
                let going_on = self.labelled(game.clone());
                if game.label.is_under_way
                    && archive.ended_games().is_ok_and(|it| it.closes(&going_on))
                {
                    self.try_number = None;
                }
            }
        }
        if game.is_tried() && self.try_number.is_none() {
            let files = archive.games_of(game.puzzle());
            self.try_number = Some(archive.last_try(&game, &files).saturating_add(1));
        }
        let rivals = ending.map(|ending| self.judge(&game, ending, archive)).unwrap_or_default();
        let mut game = self.labelled(game);
        game.label.rank = archive.next_rank();
        game.name = self.name.clone().unwrap_or_else(|| stored_game::fresh_name(id, &game.label));
        let written = archive.write_game(&game);
        archive.note_game(&game);
        if ending.is_some_and(|ending| ending.score.won) {
            // One that stays is closed by the log all the same.
            rivals.iter().for_each(|rival| _ = archive.drop_game(rival, false));
        }
        self.is_stored = written.is_ok();
        written.inspect(|()| self.name = Some(game.name))
    }

    /// The furthest stored try that `game` continues. One with no file gives just its number.
    fn forerunner(&mut self, game: &StoredGame, archive: &mut Archive) -> Option<StoredGame> {
        let files = archive.games_of(game.puzzle());
        let has_file = |number| files.iter().any(|file| file.label.try_number == number);
        let ended = archive.ended.tally.continuing(game.origin()).filter(|ended| {
            if ended.forgotten {
                game.script.starts_with(&ended.script) && !has_file(ended.try_number)
            } else {
                game.script == ended.script && !game.label.is_under_way
            }
        });
        if let Some(ended) = ended.max_by_key(|ended| (ended.script.len(), ended.at.is_some())) {
            let first = archive.results.tally.attempts(game.puzzle()).first;
            self.ending = first.filter(|first| first.at.is_some() && first.at == ended.at);
            self.try_number = Some(ended.try_number);
        }
        let continued = files.into_iter().rev().filter(|it| it.is_tried() && game.continues(it));
        continued.max_by_key(|file| file.script.lines().count())
    }

    /// Takes `ending` for its puzzle's first, if that has had none, with the flaws that only
    /// the store can see. Gives the other unfinished tries at the puzzle.
    fn judge(
        &mut self,
        game: &StoredGame,
        ending: Ending,
        archive: &mut Archive,
    ) -> Vec<StoredGame> {
        let mut rivals = archive.games_of(game.puzzle());
        rivals.retain(|file| file.label.is_under_way && self.name.as_ref() != Some(&file.name));
        let known = archive.results.tally.attempts(game.puzzle());
        let ending = Ending { seconds: self.time.map(Stopwatch::seconds), ..ending }
            .with(Flaw::Retry, known.tries.max(self.try_number.unwrap_or(0)) > 1)
            .with(Flaw::Cheat, known.seen);
        // A copy that was imported or forgotten may have this try's number, and other lines.
        let ended = archive.ended.tally.continuing(game.origin()).map(|it| it.script.clone());
        let copies = rivals.iter().filter_map(StoredGame::journal).chain(ended);
        let flaws = copies.filter_map(|copy| flaw_of_copy(&copy, &game.script));
        if known.first.is_none() {
            self.ending = Some(flaws.fold(ending, |ending, flaw| ending.with(flaw, true)));
        }
        rivals
    }
}

/// What it costs a game with this `journal` that a `copy` of it went another way, if it did.
fn flaw_of_copy(copy: &str, journal: &str) -> Option<Flaw> {
    let moves = |lines: &str| -> String {
        lines.split_inclusive('\n').filter(|line| !["hint\n", "nudge\n"].contains(line)).collect()
    };
    let flaw = if moves(journal).starts_with(&moves(copy)) { Flaw::Hint } else { Flaw::Retry };
    (!journal.starts_with(copy)).then_some(flaw)
}
