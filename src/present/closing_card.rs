//! The card that closes a game.

use textwrap::core::display_width;

use super::narration::{Verdict, guide};
use super::phrase::listed;
use super::styled_text::{Role, StyledText, Tone};
use super::{puzzle, stats};
use crate::language::Order;
use crate::model::GameKind;
use crate::results::{Scorecard, Standing};
use crate::session::{Game, Session};

/// A narrower screen is taken to be too short for the frame, too.
const WIDTH_WITH_FRAME: usize = 74;

/// A finished game, and what the results say of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClosingCard<'a> {
    pub(crate) game: &'a Game,
    pub(crate) scorecard: &'a Scorecard,
}

impl<'a> ClosingCard<'a> {
    pub(crate) fn new(scorecard: &'a Scorecard, session: &'a Session) -> Option<Self> {
        Some(Self { game: session.game(scorecard.puzzle.variety.game)?, scorecard })
    }

    pub(crate) fn figures(&self) -> String {
        puzzle::figures(self.scorecard.puzzle, self.scorecard.score, self.scorecard.seconds)
    }

    /// Whether it counts, and any streak.
    pub(crate) fn remarks(&self) -> Option<String> {
        let standing = match self.scorecard.standing {
            Standing::Unrecorded if self.game.laid_by_hand() => {
                Some("Laid by hand, so not recorded.")
            }
            Standing::Unrecorded if self.game.is_cheat() => Some("In cheat mode, so not recorded."),
            standing => puzzle::remark(standing),
        };
        let streak = match self.scorecard {
            Scorecard { standing: Standing::Repeated, .. } => None,
            Scorecard { puzzle, .. } if puzzle.day().is_none() => None,
            Scorecard { is_off_date: true, .. } => {
                Some("Too far from its date for the streak.".to_owned())
            }
            Scorecard { daily_streak, .. } => stats::streak(*daily_streak),
        };
        let remarks: Vec<_> = standing.into_iter().chain(streak.as_deref()).collect();
        (!remarks.is_empty()).then(|| remarks.join(" "))
    }

    pub(super) fn write(&self, out: &mut StyledText) {
        let Some(verdict) = Verdict::of(self.game) else { return };
        let result = format!("{}: {}", puzzle::own_name(self.scorecard.puzzle), self.figures());
        let mut lines = vec![(verdict.tone(), verdict.to_string()), (Tone::Plain, result)];
        lines.extend(self.remarks().map(|words| (Tone::Heading, words)));
        out.as_role(Role::Picture, |out| match out.width() {
            WIDTH_WITH_FRAME.. => framed(out, verdict.tone(), &lines),
            _ => lines.iter().for_each(|(tone, words)| out.put(*tone, words).end_prose()),
        });
        guide(out, &self.next());
    }

    fn next(&self) -> String {
        let is_luck = self.game.toki().is_some_and(|game| !game.rules().has_counts());
        let others = &self.scorecard.other_dailies;
        let dailies = others.iter().take(2).map(|&(kind, day)| Order::daily(kind, day).to_string());
        let (usual, last): (&[_], &[_]) = match (self.game.kind(), self.scorecard.score.won) {
            (GameKind::Toki, false) if is_luck => {
                return "Next: `new`, or `easy` for a puzzle that needs no luck.".to_owned();
            }
            (GameKind::Toki, true) if is_luck => (&["share"], &["stats", "new"]),
            (_, true) => (&["share", "review"], &["stats", "new"]),
            (_, false) => (&["review", "undo", "restart"], &["new"]),
        };
        // Two of the day's other puzzles take the last places, so that the line stays short.
        let last = last.iter().filter(|_| others.is_empty());
        let lines = usual.iter().chain(last).map(|&line| line.to_owned()).chain(dailies);
        format!("Next: {}.", listed(lines.map(|line| format!("`{line}`")), "or"))
    }
}

fn framed(out: &mut StyledText, frame: Tone, lines: &[(Tone, String)]) {
    let inside = lines.iter().map(|(_, words)| display_width(words)).max().unwrap_or(0) + 4;
    let rule = "═".repeat(inside);
    out.put(frame, &format!("╔{rule}╗")).end_line();
    for (tone, words) in lines {
        out.put(frame, "║  ").put(*tone, words).pad_to(1 + inside).put(frame, "║").end_line();
    }
    out.put(frame, &format!("╚{rule}╝")).end_line();
}
