//! The list of commands, the help on each, and the list of shorthands.

use super::narration::guide;
use super::styled_text::{StyledText, Tone};
use crate::language::{COMMANDS, Entry, Section};
use crate::model::GameKind;

const WIDTH_FOR_TWO_COLUMNS: usize = 79;
const LEFT_COLUMN: usize = 40;
const MEANING_COLUMN: usize = 25;
/// So that the overview fits a screen, these get no summary in it.
const ONLY_NAMED: [&[&str]; 2] = [
    &["unflag", "redo", "save!", "forget", "front", "!"],
    &["expect", "export", "import", "show", "note", "grade"],
];
/// And these are told of beneath it.
const IN_THE_FOOTER: [&str; 4] = ["replay", "learn", "rules", "help"];

pub(super) fn overview(out: &mut StyledText) {
    let mut left =
        column([("Tokimon", Section::Game(GameKind::Toki)), ("ONU", Section::Game(GameKind::Onu))]);
    left.extend([Row::Names("Also", ONLY_NAMED[0]), Row::Names("", ONLY_NAMED[1])]);
    let right = column([("Either game", Section::EitherGame), ("Session", Section::Session)]);
    if out.width() < WIDTH_FOR_TWO_COLUMNS {
        left.iter().chain([&Row::Gap]).chain(&right).for_each(|row| row.write(out).end_prose());
    } else {
        for place in 0..left.len().max(right.len()) {
            let [left, right] = [&left, &right].map(|rows| rows.get(place).unwrap_or(&Row::Gap));
            right.write(left.write(out).pad_to(LEFT_COLUMN)).end_line();
        }
    }
    let steps = COMMANDS.iter().filter(|entry| entry.section == Section::Replay);
    let steps: Vec<_> = steps.map(|entry| format!("`{}`", entry.name())).collect();
    out.prose(&format!("`replay [FILE]` steps: {}.", steps.join(" ")));
    out.prose("`learn` has lessons, `rules` explains the game, and `help move` gives examples.");
    let moves = match out.audience.at_keyboard {
        true => "A bare `B5`, `w` or `R3` is a move. `help keys` shows more ways to type less.",
        false => "A bare `B5`, `w`, `R3` or `2` is a move.",
    };
    guide(out, moves);
}

/// One row of a column of the overview.
enum Row {
    Title(&'static str),
    /// A command, and the width that its usage is padded to.
    Command(&'static Entry, usize),
    /// Commands with no summary, after a title.
    Names(&'static str, &'static [&'static str]),
    Gap,
}

impl Row {
    fn write<'a>(&self, out: &'a mut StyledText) -> &'a mut StyledText {
        match *self {
            Self::Title(title) => out.put(Tone::Heading, title),
            Self::Command(entry, width) => {
                let usage = usage(entry);
                let gap = " ".repeat(1 + width - usage.len());
                out.plain(" ").put(Tone::Command, &usage).plain(&gap).say(entry.summary)
            }
            Self::Names(title, names) => {
                names.iter().fold(out.put(Tone::Heading, title), |out, name| {
                    out.plain(" ").put(Tone::Command, name)
                })
            }
            Self::Gap => out,
        }
    }
}

fn column(sections: [(&'static str, Section); 2]) -> Vec<Row> {
    let has_row = |entry: &&Entry| {
        !ONLY_NAMED.concat().contains(&entry.name()) && !IN_THE_FOOTER.contains(&entry.name())
    };
    let entries =
        |section| COMMANDS.iter().filter(has_row).filter(move |entry| entry.section == section);
    let widths =
        sections.iter().flat_map(|&(_, section)| entries(section)).map(|entry| usage(entry).len());
    let width = widths.max().unwrap_or_default();
    let mut rows = Vec::new();
    for (title, section) in sections {
        rows.push(Row::Title(title));
        rows.extend(entries(section).map(|entry| Row::Command(entry, width)));
    }
    rows
}

fn usage(entry: &Entry) -> String {
    format!("{} {}", entry.name(), entry.arguments).trim_end().to_owned()
}

pub(super) fn explain(out: &mut StyledText, entry: &Entry) {
    let aliases: String =
        entry.names[1..].iter().map(|alias| format!(" (also `{alias}`)")).collect();
    out.put(Tone::Heading, &usage(entry)).prose(&format!("{aliases} · {}", entry.summary));
    out.prose(entry.details);
    out.prose("For example:");
    for example in entry.examples {
        out.plain("  ").put(Tone::Command, example).end_line();
    }
}

/// What is typed, and what it means.
const SHORTHANDS: [(&str, &str); 18] = [
    ("C7", "`sweep C7` if its flags allow that, else `goto C7`"),
    ("C7 D7 D8, R1 R3 B3", "each cell or card in turn, until one is refused"),
    ("f C7 D7", "`flag` or `unflag`, whichever each cell needs"),
    ("go C7", "`goto C7`"),
    ("ddd, d d s", "`move ddd`, `move dds`"),
    ("Shift and an arrow", "at a terminal, one step with no Enter"),
    ("Enter", "play the only card; the next lesson; a replay's `next`"),
    ("u, undo 3", "`undo`, once or three times"),
    ("h", "`nudge`, and then `hint` if you ask again"),
    ("q", "`quit`"),
    ("review", "review the game in front"),
    ("easy, quest, lock hard", "`new easy`, `new quest`, `new lock hard`"),
    ("daily yesterday", "with that day's date; `share yesterday` too"),
    ("again, new game", "`new`"),
    ("new onu, new toki", "`onu new`, `toki new`"),
    ("B05, 5B, b 5, red two", "that cell, or that card"),
    ("save, export", "write under a free name"),
    ("clear", "clear the screen"),
];

/// Only a person at a keyboard has these.
pub(crate) fn shorthands(out: &mut StyledText) {
    out.put(Tone::Heading, "Shorthands").prose(" · a save holds the full spelling");
    for (typed, meaning) in SHORTHANDS {
        out.plain(" ").put(Tone::Heading, typed);
        if out.width() < WIDTH_FOR_TWO_COLUMNS {
            out.plain(": ")
        } else {
            out.pad_to(MEANING_COLUMN)
        }
        .prose(meaning);
    }
    out.prose("Tab completes, and Ctrl-R finds old lines.");
    out.prose("Scripts, pipes and --json have none of these.");
    out.end_line();
}
