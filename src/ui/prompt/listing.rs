//! The choices that Tab lists. They are cut to one screen, since rustyline would
//! otherwise ask before it lists or goes on, and take no Ctrl-C for an answer.

use rustyline::completion::{Pair, longest_common_prefix};
use terminal_size::{Height, Width, terminal_size};
use textwrap::core::display_width;

/// What rustyline leaves between columns.
const GAP: usize = 2;
/// The line that was typed stands above the list, and again below it.
const OTHER_ROWS: usize = 2;
/// rustyline panics at more.
const MOST_CHOICES: usize = u16::MAX as usize;

/// All of `choices`, or the first of them and a count of the rest.
pub(super) fn fitted(choices: &[String]) -> Vec<Pair> {
    let pair = |choice: &String| Pair { display: choice.clone(), replacement: choice.clone() };
    let screen = terminal_size().unwrap_or((Width(80), Height(24)));
    let widest = choices.iter().map(|choice| display_width(choice)).max().unwrap_or_default();
    if choices.len() <= room_for(widest, screen) {
        return choices.iter().map(pair).collect();
    }
    let more = |count: usize| format!("({count} more)");
    let shown = room_for(widest.max(more(choices.len()).len()), screen) - 1;
    // Tab fills in what those listed share, which must be no more than all of them do.
    let replacement = longest_common_prefix(choices).unwrap_or_default().to_owned();
    let rest = Pair { display: more(choices.len() - shown), replacement };
    choices.iter().take(shown).map(pair).chain([rest]).collect()
}

/// How many choices of this `width` the screen holds. One alone would be filled in, not listed.
fn room_for(width: usize, (Width(columns), Height(rows)): (Width, Height)) -> usize {
    let abreast = (usize::from(columns) / (width + GAP)).max(1);
    (abreast * usize::from(rows).saturating_sub(OTHER_ROWS)).clamp(2, MOST_CHOICES)
}
