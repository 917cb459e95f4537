//! The line that sums up a script, for whoever checks recorded games.

use super::phrase::{counted, defused};
use super::styled_text::{StyledText, Tone};
use crate::model::{GameKind, Status};
use crate::session::Session;

/// The outcome of some games, and any help they had.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GameCounts {
    won: usize,
    lost: usize,
    unfinished: usize,
    cheat: bool,
    laid_by_hand: bool,
    hints: usize,
    undos: usize,
}

impl GameCounts {
    /// These counts with the session's game of one kind added, if there is one.
    pub(crate) fn with(mut self, session: &Session, kind: GameKind) -> Self {
        if let Some(game) = session.game(kind) {
            *match game.status() {
                Status::Won => &mut self.won,
                Status::Lost => &mut self.lost,
                Status::Waiting | Status::Playing => &mut self.unfinished,
            } += 1;
            self.cheat |= game.is_cheat();
            self.laid_by_hand |= game.laid_by_hand();
            self.hints += session.hints(kind);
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
            (self.hints > 0, counted(self.hints, "hint")),
            (self.undos > 0, counted(self.undos, "undo")),
        ];
        let aids: Vec<_> = aids.into_iter().filter_map(|(used, aid)| used.then_some(aid)).collect();
        if aids.is_empty() { String::new() } else { format!(" ({})", aids.join(", ")) }
    }
}

/// How the session's games stand, and how the `earlier` ones that they replaced ended.
pub(crate) fn games(session: &Session, earlier: GameCounts) -> String {
    let mut parts = Vec::new();
    for kind in GameKind::ALL {
        let counts = GameCounts::default().with(session, kind);
        if let Some((_, outcome)) = counts.outcomes().next() {
            parts.push(format!("{} {outcome}{}", kind.title(), counts.aids()));
        }
    }
    let outcomes: Vec<_> =
        earlier.outcomes().map(|(count, outcome)| format!("{count} {outcome}")).collect();
    if !outcomes.is_empty() {
        parts.push(format!("earlier games {}{}", outcomes.join(", "), earlier.aids()));
    }
    if parts.is_empty() { "no game".to_owned() } else { parts.join("; ") }
}

/// How many syntax errors there are, of which no more than `most_shown` were shown.
pub(crate) fn syntax_errors(count: usize, most_shown: usize) -> String {
    match count {
        0 => "no syntax errors".to_owned(),
        _ if count <= most_shown => counted(count, "syntax error"),
        _ => format!("{count} syntax errors (the first {most_shown} are shown)"),
    }
}

/// The line itself, for the script called `name`.
pub(crate) fn verdict(out: &mut StyledText, name: &str, passed: bool, detail: &str) {
    let (tone, word) = if passed { (Tone::Good, "passed") } else { (Tone::Bad, "failed") };
    out.plain(&defused(name)).plain(": ").put(tone, word).plain(": ").plain(detail).end_line();
}
