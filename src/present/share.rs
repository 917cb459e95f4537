//! Puzzles and results for a friend. They spoil nothing, and can be pasted into a prompt whole.

use super::closing_card::ClosingCard;
use super::styled_text::StyledText;
use super::{puzzle, stats};
use crate::language::{GameOptions, NewGame, Order, PuzzleCode, Verb};
use crate::model::GameKind;
use crate::model::toki::Action;
use crate::results::{Puzzle, PuzzleResult, Square, Strip};
use crate::session::{Content, Session};

/// One text, about one puzzle or several.
pub(crate) struct Share {
    pub(crate) tickets: Vec<Ticket>,
    /// What is left to say under them all.
    pub(crate) closing: Option<String>,
}

/// What is told of one puzzle.
pub(crate) struct Ticket {
    pub(crate) puzzle: Puzzle,
    #[cfg_attr(not(feature = "web"), allow(dead_code, reason = "only the page draws it"))]
    pub(crate) is_lost: bool,
    pub(crate) strip: Strip,
    /// As in `Won: 23 moves, 1 hint`, once there is one.
    pub(crate) result: Option<String>,
    pub(crate) remarks: Option<String>,
    /// The script that gives the same puzzle in any session.
    pub(crate) invitation: String,
}

impl Share {
    /// The one that `content` holds, if it holds one.
    pub(crate) fn of(content: &Content, session: &Session) -> Option<Self> {
        match content {
            Content::Share(card) => Some(Self::of_game(&ClosingCard::new(card, session)?, session)),
            Content::ShareResults(results, streak) => {
                Some(Self::of_results(results, *streak, session))
            }
            Content::SharePuzzle => {
                let (puzzle, is_lost) = (session.game(session.front())?.puzzle(), false);
                let (strip, result, remarks) = Default::default();
                let invitation = invitation(session.front(), session);
                let ticket = Ticket { puzzle, is_lost, strip, result, remarks, invitation };
                Some(Self { tickets: vec![ticket], closing: None })
            }
            _ => None,
        }
    }

    fn of_game(card: &ClosingCard, session: &Session) -> Self {
        let ticket = Ticket {
            puzzle: card.scorecard.puzzle,
            is_lost: !card.scorecard.score.won,
            strip: session.strip(card.game.kind()),
            result: Some(result(card.scorecard.score.won, &card.figures())),
            remarks: card.remarks(),
            invitation: invitation(card.game.kind(), session),
        };
        Self { tickets: vec![ticket], closing: None }
    }

    /// Any of `results` that is no daily's is of the puzzle in front.
    fn of_results(results: &[PuzzleResult], streak: usize, session: &Session) -> Self {
        let ticket = |first: &PuzzleResult| {
            let PuzzleResult { puzzle, ending } = *first;
            let figures = puzzle::figures(puzzle, ending.score, ending.seconds);
            Ticket {
                puzzle,
                is_lost: !ending.score.won,
                strip: ending.strip.unwrap_or_default(),
                result: Some(result(ending.score.won, &figures)),
                remarks: puzzle::remark(first.standing()).map(str::to_owned),
                invitation: daily(puzzle).unwrap_or_else(|| invitation(session.front(), session)),
            }
        };
        Self { tickets: results.iter().map(ticket).collect(), closing: stats::streak(streak) }
    }

    /// All that it tells, with each puzzle under the name that `title` gives it.
    pub(crate) fn words(&self, title: fn(Puzzle) -> String) -> impl Iterator<Item = String> {
        self.tickets.iter().flat_map(move |it| it.lines(title)).chain(self.closing.clone())
    }

    /// All but the invitations are comments.
    pub(super) fn write(&self, out: &mut StyledText) {
        self.words(puzzle::title).for_each(|line| out.plain("# ").plain(&line).end_line());
        let scripts = self.tickets.iter().flat_map(|ticket| ticket.invitation.lines());
        scripts.for_each(|line| out.plain(line).end_line());
    }
}

/// Tells a player who has just opened a puzzle that it has its `result`.
pub(crate) fn offer(out: &mut StyledText, result: PuzzleResult) {
    let how = if result.ending.score.won { "won" } else { "lost" };
    out.prose(&format!("You {how} this puzzle already. `share` has that result."));
}

impl Ticket {
    fn lines(&self, title: fn(Puzzle) -> String) -> impl Iterator<Item = String> {
        let result = self.result.as_ref().map(|it| format!("{it}.")).unwrap_or_default();
        let lines = [title(self.puzzle), self.strip.squares().map(emoji).collect(), result];
        lines.into_iter().chain(self.remarks.clone()).filter(|line| !line.is_empty())
    }
}

fn result(is_won: bool, figures: &str) -> String {
    format!("{}: {figures}", if is_won { "Won" } else { "Lost" })
}

fn emoji(square: Square) -> char {
    match square {
        Square::Proved => '🟩',
        Square::Hinted => '🟦',
        Square::Guessed => '🟨',
        Square::Lost => '🟥',
    }
}

fn daily(puzzle: Puzzle) -> Option<String> {
    let (kind, day) = (puzzle.variety.kind(), puzzle.day()?);
    if puzzle.is_daily_of(day) {
        return Some(Order::daily(kind, Some(day)).to_string());
    }
    // An earlier release gave the day this puzzle, and `daily` now gives another.
    let new = NewGame { seed: Some(puzzle.seed), options: GameOptions::puzzle(kind, day.level()) };
    Some(Verb::New(Box::new(new)).to_string())
}

fn invitation(kind: GameKind, session: &Session) -> String {
    let origin = session.origin(kind);
    if let Some(Order { verb: Verb::New(new), .. }) = origin
        && let Some(code) = PuzzleCode::of(new, session.start())
    {
        let options = GameOptions::Code(code);
        return Verb::New(Box::new(NewGame { seed: None, options })).to_string();
    }
    let origin = origin.map(ToString::to_string);
    // A random sense board is laid around its first cell.
    let needs_start = (session.game(kind).and_then(|game| game.toki()))
        .is_some_and(|game| game.rules().has_counts() && game.level().is_none());
    let start = session.start().filter(|_| needs_start).map(|cell| Action::Start(cell).to_string());
    origin.into_iter().chain(start).collect::<Vec<_>>().join("\n")
}
