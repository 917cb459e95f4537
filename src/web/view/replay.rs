//! A replay, for the panel that steps through it.

use serde::Serialize;
use tsify::Tsify;

use super::offer::Offer;
use crate::language::{ReplayCommand, command_span};
use crate::present::narration::Verdict;
use crate::present::phrase::shortened;
use crate::session::{Game, Replay};
use crate::web::mode::Stops;

const LONGEST_COMMENT: usize = 600;

#[derive(Serialize, Tsify)]
pub(super) struct ReplayView {
    /// The slider's value and its end.
    step: usize,
    steps: usize,
    /// Those of the command that ran last. They are a stranger's text.
    comments: String,
    /// How the game has ended, if it has.
    outcome: Option<String>,
    tools: [Offer; 4],
}

impl ReplayView {
    pub(super) fn of(replay: &Replay, stops: &Stops, game: Option<&Game>) -> Self {
        use ReplayCommand::{Back, Done, Next, Take};
        let (step, steps) = (stops.step_of(replay), stops.last_step());
        let comments: Vec<_> = (replay.lines_since(stops.line_before_last(replay)))
            .map(|line| {
                line.text[command_span(line.text).end..].trim().trim_start_matches('#').trim()
            })
            .filter(|comment| !comment.is_empty())
            .collect();
        Self {
            step,
            steps,
            comments: shortened(&comments.join(" "), LONGEST_COMMENT),
            outcome: game.and_then(Verdict::of).map(|it| format!("{} {}", it.headline, it.cause)),
            tools: [
                Offer::new("Done", Done).with_icon("close"),
                Offer::new("Play from here", Take).with_icon("arrow"),
                Offer::new("Back", Back(None)).open_if(step > 0).repeating(),
                Offer::new("Next", Next(None)).open_if(step < steps).repeating(),
            ],
        }
    }
}
