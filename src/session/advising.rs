//! A session's advice: each adviser is handed what the player has seen, and no more.

use super::history::{History, Position};
use super::journal::JournalEntry;
use super::reply::Nudged;
use super::{Game, Hint, Host, Nudge, Review, Session};
use crate::advice::{self, Grade, Refusal};
use crate::model::{GameKind, toki};

impl Session {
    pub(super) fn hint(&self, kind: GameKind, host: &mut dyn Host) -> Result<Hint, Refusal> {
        Ok(match self.draft(kind) {
            Game::Toki(game) => Hint::Toki(advice::toki::hint(&game.view())?),
            Game::Onu(game) => {
                // Only a face-up hint looks back.
                let earlier: Vec<_> = match game.order() {
                    Some(_) => game.earlier().map(|before| *before.view()).collect(),
                    None => Vec::new(),
                };
                Hint::Onu(self.solved.hint(game.view(), &earlier, &mut |held| host.watch(held))?)
            }
        })
    }

    pub(super) fn nudge(&self, kind: GameKind, host: &mut dyn Host) -> Result<Nudge, Refusal> {
        Ok(Nudge(match self.hint(kind, host)? {
            Hint::Toki(hint) => match self.way_back(&hint) {
                Some(moves) => Nudged::Back(moves),
                None => Nudged::Toki(advice::toki::Nudge::of(&hint, &self.draft_toki().view())),
            },
            Hint::Onu(hint) => Nudged::Onu(advice::onu::Nudge::of(&hint)),
        }))
    }

    /// Refuses where a hint would be refused.
    pub(super) fn check_hint(&self, kind: GameKind) -> Result<(), Refusal> {
        match self.draft(kind) {
            game if game.status().is_over() => Err(Refusal::GameOver),
            Game::Toki(game) if advice::toki::is_trapped(&game.view()) => Err(Refusal::Trapped),
            Game::Toki(_) | Game::Onu(_) => Ok(()),
        }
    }

    /// Counts a hint that was given elsewhere, unless the game of this kind could have none.
    pub(crate) fn count_hint(&mut self, kind: GameKind) -> Result<(), Refusal> {
        self.check_hint(kind)?;
        self.opened(kind, &mut Vec::new()).count_hint(JournalEntry::Hint);
        Ok(())
    }

    /// Whether a nudge would say more than the last advice did. New flags can move it on.
    pub(crate) fn has_fresh_nudge(&self, kind: GameKind) -> bool {
        let advised = self.history(kind).and_then(History::last_advised);
        let Some((then, now)) = advised.zip(self.game(kind)) else { return true };
        if Position::of(then) != Position::of(now) {
            return true;
        }
        // Only flags can differ now, so ONU has nothing to compare.
        let nudge = |game: &toki::Game| {
            Some(advice::toki::Nudge::of(&advice::toki::hint(&game.view()).ok()?, &game.view()))
        };
        then != now && then.toki().and_then(nudge) != now.toki().and_then(nudge)
    }

    /// Whether advice on the position of ONU as it stands has found that `card` loses.
    #[cfg(feature = "web")]
    pub(crate) fn was_warned_of(&self, card: crate::model::onu::Card) -> bool {
        let advised = self.history(GameKind::Onu).and_then(History::last_advised);
        let game = self.onu().filter(|_| advised == self.game(GameKind::Onu));
        let hint =
            game.and_then(|game| advice::onu::hint(game.view(), &mut advice::unwatched).ok());
        hint.is_some_and(|hint| hint.refutations().iter().any(|it| it.card == card))
    }

    pub(super) fn review(&self, kind: GameKind, host: &mut dyn Host) -> Result<Review, Refusal> {
        let watch = &mut |done| host.watch(done);
        match self.draft(kind) {
            Game::Toki(game) if !game.rules().has_counts() => Err(Refusal::NeedsSense),
            Game::Toki(game) => {
                let history = self.history(kind).filter(|_| game.status().is_over());
                let (opening, actions) =
                    history.and_then(History::line_of_play).ok_or(Refusal::GameNotOver)?;
                advice::toki::review(opening, &actions, watch).map(Review::Toki)
            }
            Game::Onu(game) => self.solved.review(&game, watch).map(Review::Onu),
        }
    }

    pub(super) fn grade(&self, kind: GameKind) -> Result<Grade, Refusal> {
        let history = self.history(kind).filter(|it| it.current().laid_by_hand());
        let history = history.ok_or(Refusal::NotLaid)?;
        let started = self.start().map(|cell| JournalEntry::Toki(toki::Action::Start(cell)));
        match started.iter().fold(history.opening().clone(), |game, start| game.after(start)) {
            Game::Toki(game) => Grade::of_board(game),
            Game::Onu(game) => Grade::of_deal(&game),
        }
    }

    /// How many moves to take back, if `hint` is a guess only because a spell was cast where there
    /// was a sure way on: a jump that left a safe step out of reach, or in a quest any cast that
    /// has caught nothing.
    pub(crate) fn way_back(&self, hint: &advice::toki::Hint) -> Option<usize> {
        let now = self.toki().filter(|_| hint.is_guess())?;
        let past = self.history(GameKind::Toki)?.past().filter_map(Game::toki);
        let is_way_back = |(after, before)| advice::toki::is_needless_miscast(before, after, now);
        Some(past.clone().zip(past.skip(1)).position(is_way_back)? + 1)
    }
}
