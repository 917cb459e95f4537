//! The card that closes a game, and the same result for a friend.

use textwrap::core::display_width;

use super::narration::Verdict;
use super::page::Page;
use super::phrase::counted;
use super::span::{Role, Tone};
use super::{puzzle, stats};
use crate::model::GameKind;
use crate::model::toki::Action;
use crate::session::{Game, Session};
use crate::store::{Score, Scorecard, Standing};

/// A narrower screen is taken to be too short for the frame, too.
const WIDTH_WITH_FRAME: usize = 74;

/// A finished game, and what the results say of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClosingCard<'a> {
    session: &'a Session,
    pub(crate) game: &'a Game,
    pub(crate) scorecard: Scorecard,
}

impl<'a> ClosingCard<'a> {
    pub(crate) fn new(scorecard: Scorecard, session: &'a Session) -> Option<Self> {
        Some(Self { session, game: session.game(scorecard.puzzle.variety.game)?, scorecard })
    }

    /// As in `23 moves, 1 hint, 0 undos, 0 spells`.
    pub(crate) fn figures(&self) -> String {
        let Score { moves, hints, undos, spells, .. } = self.scorecard.score;
        let spells = self.game.toki().map(|_| (spells, "spell"));
        let figures = [(moves, "move"), (hints, "hint"), (undos, "undo")].into_iter().chain(spells);
        figures.map(|(count, noun)| counted(count, noun)).collect::<Vec<_>>().join(", ")
    }

    /// Whether it counts, and any streak.
    pub(crate) fn remarks(&self) -> Option<String> {
        let standing = match self.scorecard.standing {
            Standing::Clean => Some("A clean win."),
            Standing::Counted => None,
            Standing::Repeated => Some("Not the first ending, so it does not count."),
            Standing::Unrecorded if self.game.laid_by_hand() => {
                Some("Laid by hand, so not recorded.")
            }
            Standing::Unrecorded if self.game.is_cheat() => Some("In cheat mode, so not recorded."),
            Standing::Unrecorded => None,
        };
        let streak = stats::streak(self.scorecard.daily_streak)
            .filter(|_| self.scorecard.standing != Standing::Repeated);
        let remarks: Vec<_> = standing.into_iter().chain(streak.as_deref()).collect();
        (!remarks.is_empty()).then(|| remarks.join(" "))
    }

    /// The lines that give the same puzzle in any session.
    pub(crate) fn invitation(&self) -> Vec<String> {
        let origin = self.session.origin(self.game.kind()).map(ToString::to_string);
        // A random sense board is laid round its first cell.
        let needs_start = self
            .game
            .toki()
            .is_some_and(|game| game.rules().has_counts() && game.level().is_none());
        let start = self.session.start().filter(|_| needs_start);
        origin.into_iter().chain(start.map(|cell| Action::Start(cell).to_string())).collect()
    }

    /// The result in lines that spoil nothing. All but the invitation are
    /// comments, so the whole can be pasted into a prompt.
    pub(crate) fn shared(&self) -> Vec<String> {
        let result = if self.scorecard.score.won { "Won" } else { "Lost" };
        let lines =
            [puzzle::title(self.scorecard.puzzle), format!("{result}: {}.", self.figures())];
        let comments = lines.into_iter().chain(self.remarks()).map(|line| format!("# {line}"));
        comments.chain(self.invitation()).collect()
    }

    pub(super) fn write(&self, page: &mut Page) {
        let Some(verdict) = Verdict::of(self.game) else { return };
        let (tone, verdict) = (verdict.tone(), verdict.to_string());
        let result = format!("{}: {}", puzzle::name(self.scorecard.puzzle.variety), self.figures());
        let lines = [(tone, verdict), (Tone::Plain, result)];
        let lines: Vec<_> =
            lines.into_iter().chain(self.remarks().map(|words| (Tone::Heading, words))).collect();
        page.as_role(Role::Picture, |page| match page.width() {
            WIDTH_WITH_FRAME.. => framed(page, tone, &lines),
            _ => lines.iter().for_each(|(tone, words)| page.put(*tone, words).end_prose()),
        });
        page.as_role(Role::Nudge, |page| page.prose(self.next()));
    }

    fn next(&self) -> &'static str {
        let is_luck = self.game.toki().is_some_and(|game| !game.rules().has_counts());
        match (self.game.kind(), self.scorecard.score.won) {
            (GameKind::Toki, false) if is_luck => {
                "Next: `new`, or `easy` for a puzzle that needs no luck."
            }
            (GameKind::Toki, true) if is_luck => "Next: `share`, `stats` or `new`.",
            (_, true) => "Next: `share`, `review`, `stats` or `new`.",
            (_, false) => "Next: `review`, `undo`, `restart` or `new`.",
        }
    }
}

fn framed(page: &mut Page, frame: Tone, lines: &[(Tone, String)]) {
    let inside = lines.iter().map(|(_, words)| display_width(words)).max().unwrap_or(0) + 4;
    let rule = "═".repeat(inside);
    page.put(frame, &format!("╔{rule}╗")).end_line();
    for (tone, words) in lines {
        page.put(frame, "║  ").put(*tone, words).pad_to(1 + inside).put(frame, "║").end_line();
    }
    page.put(frame, &format!("╚{rule}╝")).end_line();
}
