//! What a link holds after its `#`. Both forms are frozen, and in both a cut shows wherever it is.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::language::{GameOptions, NewGame, Order, Verb};
use crate::model::PuzzleKind;
use crate::results::Puzzle;

/// What a link is called, where a file would be named.
pub(super) const NAME: &str = "the link";
/// A comment, so that a page of any release opens the link.
const LENGTH: &str = "#length ";

#[derive(Serialize, Deserialize, Tsify)]
#[serde(tag = "key", content = "value")]
pub(super) enum Link {
    /// A daily, as in `quest-2027-01-29`, or a level, as in `quest-968168269-easy`. The level
    /// comes last, since the start of a seed would be another seed. Or `code-` and a code.
    #[serde(rename = "play")]
    Puzzle(String),
    /// Any script. One that we make begins with its own length.
    #[serde(rename = "s")]
    Script(String),
}

impl Link {
    /// The link to `puzzle`, which `script` begins.
    pub(super) fn to(puzzle: Puzzle, script: &str) -> Self {
        let kind = puzzle.variety.kind();
        match (puzzle.day().filter(|&day| puzzle.is_daily_of(day)), puzzle.variety.level) {
            (Some(day), _) => Self::Puzzle(format!("{kind}-{day}")),
            (None, Some(level)) => Self::Puzzle(format!("{kind}-{}-{level}", puzzle.seed)),
            (None, None) if let Some((_, code)) = script.split_once("code=") => {
                Self::Puzzle(format!("code-{code}"))
            }
            (None, None) => Self::Script(format!("{LENGTH}{}\n{script}", script.len())),
        }
    }

    /// The script that it stands for, unless it is cut or damaged.
    pub(super) fn script(&self) -> Option<String> {
        match self {
            Self::Puzzle(name) => {
                Some(order_for(name.trim_end_matches(ends_a_sentence))?.to_string())
            }
            Self::Script(script) => whole_script(script).map(str::to_owned),
        }
    }
}

fn order_for(name: &str) -> Option<Order> {
    let (kind, rest) = name.split_once('-')?;
    if kind == "code" {
        let new = NewGame { seed: None, options: GameOptions::Code(rest.parse().ok()?) };
        return Some(Order { prefix: None, verb: Verb::New(Box::new(new)) });
    }
    let kind: PuzzleKind = kind.parse().ok()?;
    if let Ok(day) = rest.parse() {
        return Some(Order::daily(kind, Some(day)));
    }
    let (seed, level) = rest.split_once('-')?;
    let options = GameOptions::puzzle(kind, level.parse().ok()?);
    let new = NewGame { seed: Some(seed.parse().ok()?), options };
    Some(Order { prefix: Some(kind.game()), verb: Verb::New(Box::new(new)) })
}

/// `script`, unless it lacks some of the length that it gives.
fn whole_script(script: &str) -> Option<&str> {
    let Some(rest) = script.strip_prefix(LENGTH) else {
        return Some(script).filter(|_| script.is_empty() || !LENGTH.starts_with(script));
    };
    let (length, lines) = rest.split_once('\n').unwrap_or((rest, ""));
    let Ok(length) = length.parse::<usize>() else { return (!length.is_empty()).then_some(script) };
    let extra = lines.get(length..)?;
    Some(if extra.chars().all(ends_a_sentence) {
        &script[..script.len() - extra.len()]
    } else {
        script
    })
}

/// A chat program may take such a mark for part of the link before it.
fn ends_a_sentence(mark: char) -> bool {
    ".,;:!?)".contains(mark)
}
