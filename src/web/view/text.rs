//! Tagged text, with each tone as a word that a style sheet can match.

use serde::Serialize;
use tsify::Tsify;

use super::links::{self, Links};
use super::offer::Offer;
use crate::model::GameKind;
use crate::present::{Audience, Flow, Role, Span, StyledLine, StyledText, Tone};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct TextLine {
    #[tsify(type = r#""message" | "picture" | "guidance" | "trouble""#)]
    role: Role,
    /// Whether it is laid out in columns.
    is_fixed: bool,
    spans: Vec<TextSpan>,
}

#[derive(Serialize, Tsify)]
struct TextSpan {
    text: String,
    tone: &'static str,
    link: Option<Offer>,
}

/// The lines of `page` that are `wanted`, less the blank ones.
pub(super) fn lines(
    text: &StyledText,
    links: &Links,
    wanted: impl Fn(&StyledLine) -> bool,
) -> Vec<TextLine> {
    let lines = text.lines().filter(|line| !line.text.is_empty() && wanted(line));
    lines.map(|line| text_line(line, links)).collect()
}

/// A sentence of ours about `game`. A command between backticks reads as a button.
pub(super) fn prose(words: &str, game: GameKind) -> Vec<TextLine> {
    let mut text = StyledText::new(Audience::default());
    text.say_in(game, words).end_prose();
    lines(&text, &Links::Tap, |_| true)
}

fn text_line(line: StyledLine, links: &Links) -> TextLine {
    let spans: Vec<_> = line.spans().collect();
    let is_command = |place: Option<usize>| {
        place.and_then(|place| spans.get(place)).is_some_and(|span| span.tone == Tone::Command)
    };
    let text_span = |(place, span): (usize, &Span)| {
        // The page shows a command in a style of its own, so it needs no backticks.
        let mut text = span.text;
        if is_command(place.checked_sub(1)) {
            text = text.strip_prefix('`').unwrap_or(text);
        }
        if is_command(Some(place + 1)) {
            text = text.strip_suffix('`').unwrap_or(text);
        }
        let link = (span.tone == Tone::Command).then(|| links.to(span.text)).flatten();
        match (span.tone, links) {
            (Tone::Command, Links::Tap) => {
                TextSpan { text: links::label(text), tone: "button", link }
            }
            _ => TextSpan { text: text.to_owned(), tone: tone(span.tone), link },
        }
    };
    TextLine {
        role: line.role,
        is_fixed: line.flow == Flow::Fixed,
        spans: spans.iter().enumerate().map(text_span).collect(),
    }
}

fn tone(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Faint => "faint",
        Tone::Heading | Tone::Player | Tone::Count(_) => "strong",
        Tone::Command => "command",
        Tone::Good => "good",
        Tone::Bad | Tone::Mistake | Tone::Flag | Tone::Pencil(_) => "bad",
        Tone::Spell => "spell",
        Tone::Card(colour) => colour.name(),
    }
}
