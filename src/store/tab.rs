//! What only a tab of the page needs. Its engine can be ended, its writes can be lost after they
//! were made, and its player can plan.

use super::Store;
use super::restore::silent_adoption;
use crate::model::GameKind;
use crate::results::GameLink;
use crate::session::{AdoptedGame, Adoption, Change, Host, Session};

impl Store {
    /// Carries on for an engine that had this id, and whose games the session has been given.
    pub(crate) fn take_over(&mut self, session: &Session) {
        let Ok(own) = self.archive.session(&self.open.id.file()) else { return };
        let linked = |link: &GameLink| {
            Some((self.archive.game(&link.name).ok()?.kind(), Some(link.clone())))
        };
        let games = Change::Adopted(own.games.iter().filter_map(linked).collect());
        self.open.follow(&games, session, &mut self.archive);
        (self.open.is_playing, self.open.written) = (true, Some(own));
        self.open.verify(session, &mut self.archive);
        self.write(session);
    }

    /// Writes everything again, for a storage that took some writes and then lost them.
    pub(crate) fn write_again(&mut self, session: &Session) {
        self.open.games.iter_mut().for_each(|game| game.is_stored = false);
        self.open.written = None;
        self.archive.owe_all_again();
        self.write(session);
    }

    /// Leaves out of the games' times the gap in which the page was hidden.
    pub(crate) fn resume_clocks(&mut self) {
        let now = self.archive.storage.now();
        self.archive.running_clocks.clear();
        self.open.games.iter_mut().for_each(|game| game.time = game.time.map(|it| it.resumed(now)));
    }

    /// The games of `session` that another tab has played further, as they stand now.
    pub(crate) fn played_further(
        &mut self,
        session: &Session,
        host: &mut dyn Host,
    ) -> Option<Adoption> {
        let further = |kind| self.further_in_another_tab(kind, session, host);
        let games: Vec<_> = GameKind::ALL.into_iter().filter_map(further).collect();
        (!games.is_empty()).then(|| silent_adoption(games, session.front()))
    }

    fn further_in_another_tab(
        &mut self,
        kind: GameKind,
        session: &Session,
        host: &mut dyn Host,
    ) -> Option<AdoptedGame> {
        let name = self.open.game(kind).name.clone()?;
        let mut files = self.archive.games_of(session.ordinary_game(kind)?.puzzle());
        // A try that was left before this game was opened is no news.
        files.truncate(files.iter().position(|file| file.name == name).map_or(0, |own| own + 1));
        files.reverse();
        self.further_copy(kind, &files, session, host)
    }

    /// The cards that were being tried in the game of ONU, by name.
    pub(crate) fn plan_in_onu(&self) -> Option<&str> {
        self.open.game(GameKind::Onu).plan.as_deref()
    }

    /// Stores the `plan` with the game of ONU, which is unfinished for as long as it has one.
    pub(crate) fn keep_plan(&mut self, plan: Option<String>, session: &Session) {
        let game = &mut self.open.games[GameKind::Onu as usize];
        let is_playing =
            session.ordinary_game(GameKind::Onu).is_some_and(|it| !it.status().is_over());
        if is_playing && game.plan != plan {
            (game.plan, game.is_stored, self.open.is_playing) = (plan, false, true);
            self.write(session);
        }
    }

    /// Keeps the game in front among the unfinished ones, though it has had no move.
    pub(crate) fn set_aside(&mut self, session: &Session) {
        let game = &mut self.open.games[session.front() as usize];
        (game.is_set_aside, game.is_stored) = (true, false);
        self.write(session);
    }
}
