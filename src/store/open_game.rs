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
    /// The cards that are being tried in it, until its next move.
    pub(super) plan: Option<String>,
    /// Whether it is unfinished, though it has neither a move nor a plan.
    pub(super) is_set_aside: bool,
    /// The length of its journal when it was last read or written.
    pub(super) bytes: usize,
}

impl OpenGame {
    pub(super) fn of(file: &StoredGame, is_chosen: bool, archive: &Archive) -> Self {
        Self {
            name: Some(file.name.clone()),
            is_stored: true,
            is_chosen: is_chosen || file.is_tried(),
            is_loaded: false,
            try_number: file.is_tried().then_some(file.label.try_number),
            ending: file.label.ending,
            time: archive.stopwatch_of(file),
            plan: file.label.plan.clone(),
            is_set_aside: file.label.is_under_way && !file.is_tried() && file.label.plan.is_none(),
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
        let (try_number, plan) = (try_number.unwrap_or(0), self.plan.clone());
        let is_under_way = game.label.is_under_way || self.is_set_aside || plan.is_some();
        let label = Label { is_under_way, try_number, ending, time, plan, ..game.label };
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
        let relation = self.settle_file(&game, archive);
        self.bytes = game.script.len();
        if matches!(relation, Some(Relation::Same | Relation::Ahead)) {
            // The file has this move, but a script that was loaded made no result of it.
            ending.take_if(|_| archive.results().is_ok_and(|it| it.of(game.puzzle()).is_some()));
        }
        if game.is_tried() && self.try_number.is_none() {
            let files = archive.games_of(game.puzzle());
            self.try_number = Some(archive.last_try(&game, &files).saturating_add(1));
        }
        let other_tries = ending.map(|it| self.judge(&game, it, archive)).unwrap_or_default();
        let mut game = self.labelled(game);
        game.label.rank = archive.next_rank();
        game.name = self.name.clone().unwrap_or_else(|| stored_game::fresh_name(id, &game.label));
        let written = match relation {
            Some(Relation::Ahead) => Ok(()),
            _ => archive.write_game(&game),
        };
        archive.note_game(&game);
        if ending.is_some_and(|ending| ending.score.won) {
            // If a file cannot be removed, the log of ended games still hides it.
            other_tries.iter().for_each(|other| _ = archive.drop_game(other, false));
        }
        self.is_stored = written.is_ok();
        written.inspect(|()| self.name = Some(game.name))
    }

    /// Settles which file and which try `game` has, and tells how that file stands to it.
    fn settle_file(&mut self, game: &StoredGame, archive: &mut Archive) -> Option<Relation> {
        let file = match self.name.take().map(|name| archive.game(&name)) {
            Some(Ok(file)) => Some(file),
            // It was forgotten, say, and another prompt may have stored it again.
            Some(Err(_)) => archive.games_of(game.puzzle()).into_iter().find(|file| {
                Some(file.label.try_number) == self.try_number
                    && file.compared_with(&game.script) != Some(Relation::Diverged)
            }),
            None if self.is_loaded => {
                let files = archive.games_of(game.puzzle());
                self.take_ended_try(game, &files, archive);
                furthest_file_continued_by(game, files)
            }
            None => None,
        };
        let relation = file.as_ref().and_then(|file| file.compared_with(&game.script));
        match (relation, file) {
            // Another prompt has played it otherwise, so this is now a try of its own.
            (Some(Relation::Diverged), _) => (self.try_number, self.ending) = (None, None),
            (Some(relation), Some(file)) => {
                let known = Self::of(&file, self.is_chosen, archive);
                (self.name, self.try_number) = (known.name, known.try_number.or(self.try_number));
                self.ending = known.ending.or(self.ending);
                if relation == Relation::Same {
                    self.time = known.time;
                }
            }
            // A game that goes on after a win has dropped it is a new try too.
            _ if game.label.is_under_way
                && archive.ended.tally.closes(&self.labelled(game.clone())) =>
            {
                self.try_number = None;
            }
            _ => {}
        }
        relation
    }

    /// Takes the number of any try in the log that `game` is: one that ended just so, or one that
    /// was forgotten and has not come back already.
    fn take_ended_try(&mut self, game: &StoredGame, files: &[StoredGame], archive: &Archive) {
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
    }

    /// Takes `ending` for its puzzle's first, if that has had none, with the flaws that only
    /// the store can see. Gives the other unfinished tries at the puzzle.
    fn judge(
        &mut self,
        game: &StoredGame,
        ending: Ending,
        archive: &mut Archive,
    ) -> Vec<StoredGame> {
        let mut others = archive.games_of(game.puzzle());
        others.retain(|file| file.label.is_under_way && self.name.as_ref() != Some(&file.name));
        let known = archive.results.tally.attempts(game.puzzle());
        let ending = Ending { seconds: self.time.map(Stopwatch::seconds), ..ending }
            .with(Flaw::Retry, known.tries.max(self.try_number.unwrap_or(0)) > 1)
            .with(Flaw::Cheat, known.seen);
        // A copy that was imported or forgotten may have this try's number, and other lines.
        let ended = archive.ended.tally.continuing(game.origin()).map(|it| it.script.clone());
        let copies = others.iter().filter_map(StoredGame::journal).chain(ended);
        let flaws = copies.filter_map(|copy| flaw_of_copy(&copy, &game.script));
        if known.first.is_none() {
            self.ending = Some(flaws.fold(ending, |ending, flaw| ending.with(flaw, true)));
        }
        others
    }
}

fn furthest_file_continued_by(game: &StoredGame, files: Vec<StoredGame>) -> Option<StoredGame> {
    let continued = files.into_iter().rev().filter(|file| file.is_tried() && game.continues(file));
    continued.max_by_key(|file| file.script.lines().count())
}

/// What it costs a game with this `journal` that a `copy` of it went another way, if it did.
fn flaw_of_copy(copy: &str, journal: &str) -> Option<Flaw> {
    let without = |words: &[&str], lines: &str| -> String {
        let is_kept = |line: &&str| !words.iter().any(|word| line.starts_with(word));
        lines.split_inclusive('\n').filter(is_kept).collect()
    };
    let agree_but_for = |words| without(words, journal).starts_with(&without(words, copy));
    let flaw = if agree_but_for(&["note", "hint", "nudge"]) { Flaw::Hint } else { Flaw::Retry };
    (!agree_but_for(&["note"])).then_some(flaw)
}
