//! The line that sums up a script, for whoever checks recorded games.

use super::counted;
use crate::model::{GameKind, Status};
use crate::session::{Game, Session};

/// The outcome of some games, and any help they had.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::ui) struct Tally {
    won: usize,
    lost: usize,
    unfinished: usize,
    cheat: bool,
    laid_by_hand: bool,
    undos: usize,
}

impl Tally {
    /// This tally with the session's game of one kind added, if there is one.
    pub(in crate::ui) fn with(mut self, session: &Session, kind: GameKind) -> Self {
        if let Some(game) = session.game(kind) {
            *match game.status() {
                Status::Won => &mut self.won,
                Status::Lost => &mut self.lost,
                Status::Waiting | Status::Playing => &mut self.unfinished,
            } += 1;
            self.cheat |= matches!(game, Game::Toki(game) if game.cheat());
            self.laid_by_hand |= game.laid_by_hand();
            self.undos += session.undos(kind);
        }
        self
    }

    fn outcomes(&self) -> impl Iterator<Item = (usize, &'static str)> {
        [(self.won, "won"), (self.lost, "lost"), (self.unfinished, "unfinished")]
            .into_iter()
            .filter(|&(count, _)| count > 0)
    }

    fn aids(&self) -> String {
        let aids = [
            (self.cheat, "cheat".to_owned()),
            (self.laid_by_hand, "laid by hand".to_owned()),
            (self.undos > 0, counted(self.undos, "undo")),
        ];
        let aids: Vec<_> = aids.into_iter().filter_map(|(used, aid)| used.then_some(aid)).collect();
        if aids.is_empty() { String::new() } else { format!(" ({})", aids.join(", ")) }
    }
}

/// How the session's games stand, and how the `earlier` ones that they replaced ended.
pub(in crate::ui) fn games(session: &Session, earlier: Tally) -> String {
    let mut parts = Vec::new();
    for kind in GameKind::ALL {
        let tally = Tally::default().with(session, kind);
        parts.extend(
            tally
                .outcomes()
                .map(|(_, outcome)| format!("{} {outcome}{}", kind.title(), tally.aids())),
        );
    }
    let outcomes: Vec<_> =
        earlier.outcomes().map(|(count, outcome)| format!("{count} {outcome}")).collect();
    if !outcomes.is_empty() {
        parts.push(format!("earlier games {}{}", outcomes.join(", "), earlier.aids()));
    }
    if parts.is_empty() { "no game".to_owned() } else { parts.join("; ") }
}
