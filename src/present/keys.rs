//! The help on shorthands, which only a person at a keyboard has.

use super::page::Page;
use super::span::Tone;

const MEANING_COLUMN: usize = 25;
const WIDTH_WITH_COLUMNS: usize = 79;

/// What is typed, and what it means.
const SHORTHANDS: [(&str, &str); 17] = [
    ("C7", "`sweep C7` if its flags allow that, else `goto C7`"),
    ("C7 D7 D8, R1 R3 B3", "each cell or card in turn, until one is refused"),
    ("f C7 D7", "`flag` or `unflag`, whichever each cell needs"),
    ("go C7", "`goto C7`"),
    ("ddd, d d s", "`move ddd`, `move dds`"),
    ("Shift and an arrow", "at a terminal, one step with no Enter"),
    ("Enter", "play the only card that goes; go to the next lesson"),
    ("u, undo 3", "`undo`, once or three times"),
    ("h", "`nudge`, and then `hint` if you ask again"),
    ("q", "`quit`"),
    ("review", "review the game in front"),
    ("easy … expert, quest", "`new easy` … `new expert`, `new quest`"),
    ("again, new game", "`new`"),
    ("new onu, new toki", "`onu new`, `toki new`"),
    ("B05, 5B, b 5, red two", "that cell, or that card"),
    ("save, export", "write under a free name"),
    ("clear", "clear the screen"),
];

pub(crate) fn write(page: &mut Page) {
    page.put(Tone::Heading, "Shorthands").prose(" · a save holds the full spelling");
    for (typed, meaning) in SHORTHANDS {
        page.plain(" ").put(Tone::Heading, typed);
        if page.width() < WIDTH_WITH_COLUMNS {
            page.plain(": ")
        } else {
            page.pad_to(MEANING_COLUMN)
        }
        .prose(meaning);
    }
    page.prose("Tab completes, and Ctrl-R finds old lines.");
    page.prose("Scripts, pipes and --json have none of these.");
    page.end_line();
}
