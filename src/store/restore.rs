//! Finds stored games for a session to adopt: those of an earlier session, or one of a puzzle.

use super::archive::Archive;
use super::stored_game::{Relation, StoredGame};
use super::stored_session::{SessionId, StoredSession};
use super::{Store, migration};
use crate::language::Refusal;
use crate::model::GameKind;
use crate::results::GameLink;
use crate::session::{
    self, AdoptedGame, Adoption, Content, Flags, Host, NamedPuzzle, Sealed, Session,
};

/// What the store may have, in which case it takes the place of a line's own command.
#[derive(Clone, Debug)]
pub(crate) enum Wanted {
    LastSession,
    Session(SessionId),
    /// The last unfinished try at a puzzle, or else the game of a finished daily.
    Puzzle(NamedPuzzle),
}

impl Store {
    /// The games that are `wanted`, if there are any.
    pub(crate) fn find(
        &mut self,
        wanted: &Wanted,
        session: &Session,
        host: &mut dyn Host,
    ) -> Result<Option<Adoption>, Refusal> {
        Ok(match wanted {
            Wanted::LastSession => self.last_session(host),
            Wanted::Session(id) => {
                let stored = self.archive.session(&id.file()).ok();
                stored.and_then(|stored| self.archive.games_in(&stored, host))
            }
            Wanted::Puzzle(puzzle) => self.game_of(puzzle, session, host)?,
        })
    }

    /// Whether [`Self::find`] has a game for `puzzle`.
    pub(crate) fn knows(&mut self, puzzle: &NamedPuzzle, session: &Session) -> bool {
        self.game_of(puzzle, session, &mut Sealed).is_ok_and(|game| game.is_some())
    }

    /// The newest session that has a sound game. A player also gets the newest unfinished game
    /// of each kind that they had not chosen one of.
    fn last_session(&mut self, host: &mut dyn Host) -> Option<Adoption> {
        let archive = &mut self.archive;
        let sessions = archive.sessions();
        let mut last = migration::newer_autosave(archive, sessions.first().map(|it| it.rank), host)
            .or_else(|| sessions.iter().find_map(|stored| archive.games_in(stored, host)));
        let games = if self.persists { archive.games().unwrap_or_default().0 } else { Vec::new() };
        for game in games.iter().filter(|game| game.label.is_under_way) {
            let front = game.kind();
            let is_chosen = |it: &AdoptedGame| {
                it.kind == front
                    && (it.replayed.is_tried(front) || it.link.as_ref().is_some_and(|it| it.chosen))
            };
            if !last.iter().flat_map(|last| &last.games).any(is_chosen)
                && let Ok(Some(game)) = archive.first_that_replays([game], host)
            {
                let last = last.get_or_insert(silent_adoption(Vec::new(), front));
                last.games.retain(|shown| shown.kind != front);
                last.games.push(game);
            }
        }
        last
    }

    fn game_of(
        &mut self,
        puzzle: &NamedPuzzle,
        session: &Session,
        host: &mut dyn Host,
    ) -> Result<Option<Adoption>, Refusal> {
        let NamedPuzzle { kind, seed, ref journal } = *puzzle;
        let shown = Adoption { games: Vec::new(), front: kind, content: Content::Shown(kind) };
        let unstored = self.open.unstored(session, 0);
        let mut files = self.archive.games_with(seed, |puzzle| puzzle.variety.game == kind);
        let (ended_at, finished) = self.archive.finished_daily(puzzle, host).unzip();
        // A try that was left before the daily ended is still there for `resume`.
        files.retain(|it| {
            it.label.is_under_way && it.holds(journal) && Some(it.label.played) >= ended_at
        });
        if unstored.iter().any(|own| own.script.starts_with(journal))
            || files.first().is_some_and(|newest| self.open.has(newest, session))
        {
            return Ok(Some(shown));
        }
        let game = self.archive.first_that_replays(&files, host)?;
        Ok(game.or(finished).map(|game| {
            let is_here =
                game.link.is_none() && game.replayed.journal(kind) == session.journal(kind);
            if is_here { shown } else { resumption(game) }
        }))
    }

    /// Where the game of this kind has got to in the files that have `arrived` from an import or
    /// from another tab: a further copy of it, or the end that it came to elsewhere.
    pub(super) fn further_copy(
        &mut self,
        kind: GameKind,
        arrived: &[StoredGame],
        session: &Session,
        host: &mut dyn Host,
    ) -> Option<AdoptedGame> {
        let open = self.open.game(kind);
        let own = open.labelled(StoredGame::of(session, kind, 0)?);
        // Any try is further than a puzzle that has only been looked at.
        let is_own = |file: &StoredGame| open.name.as_ref() == Some(&file.name) || !own.is_tried();
        let is_further = |file: &&StoredGame| {
            is_own(file) && file.compared_with(&own.script) == Some(Relation::Ahead)
        };
        let further =
            self.archive.first_that_replays(arrived.iter().rev().filter(is_further), host).ok()?;
        further.or_else(|| {
            let ended = self.archive.ended_games().ok().filter(|_| own.label.is_under_way)?;
            ended.ends_of(&own).find_map(|ended| finished(kind, &ended.script, host))
        })
    }
}

impl Archive {
    /// The game in `file`, replayed.
    pub(super) fn adoptable(
        &mut self,
        file: &StoredGame,
        host: &mut dyn Host,
    ) -> Result<AdoptedGame, Refusal> {
        let link = Some(GameLink { name: file.name.clone(), chosen: true });
        Ok(AdoptedGame { kind: file.kind(), replayed: self.session_of(file, host)?, link })
    }

    /// The first of `files` that replays. Each that does not is warned of.
    pub(super) fn first_that_replays<'a>(
        &mut self,
        files: impl IntoIterator<Item = &'a StoredGame>,
        host: &mut dyn Host,
    ) -> Result<Option<AdoptedGame>, Refusal> {
        for file in files {
            match self.adoptable(file, host) {
                Ok(game) => return Ok(Some(game)),
                Err(refusal) if refusal.is_interruption() => return Err(refusal),
                Err(damage) => self.warnings.about(&file.name, damage),
            }
        }
        Ok(None)
    }

    /// The games of `stored`, each as far as anyone has played it, unless none of them opens.
    fn games_in(&mut self, stored: &StoredSession, host: &mut dyn Host) -> Option<Adoption> {
        let open = |link: &GameLink| {
            let file = self.game(&link.name).ok()?;
            Some(AdoptedGame {
                link: Some(link.clone()),
                ..self.first_that_replays([&file], host).ok()??
            })
        };
        let games: Vec<_> = stored.games.iter().filter_map(open).collect();
        (!games.is_empty() || stored.games.is_empty()).then(|| silent_adoption(games, stored.front))
    }

    /// If `puzzle` is a day's, the moment of its result and the game that gave it.
    fn finished_daily(
        &self,
        puzzle: &NamedPuzzle,
        host: &mut dyn Host,
    ) -> Option<(u64, AdoptedGame)> {
        self.ended.tally.continuing(&puzzle.journal).find_map(|ended| {
            let (at, game) = (ended.at?, finished(puzzle.kind, &ended.script, host)?);
            let result = self.results.tally.of(game.replayed.game(puzzle.kind)?.puzzle())?;
            (result.puzzle.day().is_some() && result.ending.at == Some(at)).then_some((at, game))
        })
    }
}

/// The game of this kind that `script` plays, if it plays it to its end.
fn finished(kind: GameKind, script: &str, host: &mut dyn Host) -> Option<AdoptedGame> {
    let replayed = session::run_script(script, Flags::default(), host).ok()?;
    replayed.game(kind)?.status().is_over().then_some(AdoptedGame { kind, replayed, link: None })
}

/// `game` comes to the front, and the player is told so.
pub(super) fn resumption(game: AdoptedGame) -> Adoption {
    Adoption { front: game.kind, content: Content::Resumed(game.kind), games: vec![game] }
}

pub(super) fn silent_adoption(games: Vec<AdoptedGame>, front: GameKind) -> Adoption {
    Adoption { games, front, content: Content::Done }
}
