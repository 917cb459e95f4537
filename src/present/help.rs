//! The opening words, the help and the rules.

use super::page::Page;
use super::span::{Role, Tone};
use crate::language::{COMMANDS, Entry, Section};
use crate::model::GameKind;

const WIDTH_FOR_TWO_COLUMNS: usize = 79;
const LEFT_COLUMN: usize = 40;
/// So that the overview fits a screen, these get no summary in it.
const ONLY_NAMED: [&str; 6] = ["unflag", "redo", "save!", "front", "expect", "!"];
/// And these are told of beneath it.
const IN_THE_FOOTER: [&str; 2] = ["rules", "help"];

pub(super) fn help(page: &mut Page, topic: Option<&Entry>) {
    match topic {
        Some(entry) => explain(page, entry),
        None => overview(page),
    }
}

fn overview(page: &mut Page) {
    let mut left =
        column([("Tokimon", Section::Game(GameKind::Toki)), ("ONU", Section::Game(GameKind::Onu))]);
    left.extend([Row::Gap, Row::Title("Also"), Row::Names(&ONLY_NAMED)]);
    let right = column([("Either game", Section::EitherGame), ("Session", Section::Session)]);
    if page.width() < WIDTH_FOR_TWO_COLUMNS {
        left.iter().chain([&Row::Gap]).chain(&right).for_each(|row| row.write(page).end_prose());
    } else {
        for place in 0..left.len().max(right.len()) {
            let [left, right] = [&left, &right].map(|rows| rows.get(place).unwrap_or(&Row::Gap));
            right.write(left.write(page).pad_to(LEFT_COLUMN)).end_line();
        }
    }
    page.prose("`rules` explains the game in front. `help move` and the like give examples.");
    page.as_role(Role::Nudge, |page| {
        page.prose(match page.audience.at_keyboard {
            true => "A bare `B5`, `w` or `R3` is a move. `help keys` shows more ways to type less.",
            false => "A bare `B5`, `w`, `R3` or `2` is a move.",
        });
    });
}

/// One row of a column of the overview.
enum Row {
    Title(&'static str),
    /// A command, and the width that its usage is padded to.
    Command(&'static Entry, usize),
    Names(&'static [&'static str]),
    Gap,
}

impl Row {
    fn write<'a>(&self, page: &'a mut Page) -> &'a mut Page {
        match *self {
            Self::Title(title) => page.put(Tone::Heading, title),
            Self::Command(entry, width) => {
                let usage = usage(entry);
                let gap = " ".repeat(1 + width - usage.len());
                page.plain(" ").put(Tone::Command, &usage).plain(&gap).say(entry.summary)
            }
            Self::Names(names) => names
                .iter()
                .fold(page, |page, name| page.plain(" ").put(Tone::Command, name).plain(" ")),
            Self::Gap => page,
        }
    }
}

fn column(sections: [(&'static str, Section); 2]) -> Vec<Row> {
    let has_row =
        |entry: &&Entry| !ONLY_NAMED.contains(&entry.name) && !IN_THE_FOOTER.contains(&entry.name);
    let entries =
        |section| COMMANDS.iter().filter(has_row).filter(move |entry| entry.section == section);
    let widths =
        sections.iter().flat_map(|&(_, section)| entries(section)).map(|entry| usage(entry).len());
    let width = widths.max().unwrap_or_default();
    let mut rows = Vec::new();
    for (title, section) in sections {
        if !rows.is_empty() {
            rows.push(Row::Gap);
        }
        rows.push(Row::Title(title));
        rows.extend(entries(section).map(|entry| Row::Command(entry, width)));
    }
    rows
}

fn usage(entry: &Entry) -> String {
    format!("{} {}", entry.name, entry.arguments).trim_end().to_owned()
}

fn explain(page: &mut Page, entry: &Entry) {
    let aliases: String = entry.aliases.iter().map(|alias| format!(" (also `{alias}`)")).collect();
    page.put(Tone::Heading, &usage(entry)).prose(&format!("{aliases} · {}", entry.summary));
    page.prose(entry.details);
    page.prose("For example:");
    for example in entry.examples {
        page.plain("  ").put(Tone::Command, example).end_line();
    }
}

pub(super) fn rules(page: &mut Page, game: GameKind) {
    let (title, paragraphs) = match game {
        GameKind::Toki => ("Tokimon Finder", TOKI_RULES),
        GameKind::Onu => ("ONU", ONU_RULES),
    };
    page.put(Tone::Heading, title).end_line();
    for (place, paragraph) in paragraphs.iter().enumerate() {
        if place > 0 {
            page.end_line();
        }
        page.prose(paragraph);
    }
}

const TOKI_RULES: &[&str] = &[
    "Tokimons and Fokimons hide on a 10×10 grid. Land on a Tokimon to collect it, and collect \
     them all to win. Land on a Fokimon and you lose.",
    "Start on any cell, such as `B5`; a level starts by itself. A turn is a step (`w` up, \
     `a` left, `s` down, `d` right) or a spell. `goto C7` crosses known ground.",
    "You have three spells, in any mix. `jump C7` lands anywhere, `reveal` shows one Tokimon, \
     and `kill` removes one Fokimon.",
    "Those are the classic rules, and they are mostly luck. After `new sense`, each cell you \
     visit counts the Fokimons in the eight cells round it. Your first cell is safe, and the \
     board can be won without a spell or a guess. `explore` visits all that touches a 0, and \
     `hint` shows the next proof.",
    "`flag C7` marks a cell that you take for a Fokimon, and keeps you off it. Once a count has \
     all its flags, `sweep` visits the other cells round it.",
    "`new easy`, `medium`, `hard` and `expert` are sense boards graded by the reasoning they \
     need, where all that touches a 0 opens for you. `daily` is today's, the same for everyone. \
     `resign` gives up, and `restart` tries again.",
];

const ONU_RULES: &[&str] = &[
    "There are 20 cards: 1 to 4 and a draw-two in each of red, yellow, blue and green. You hold \
     five, one starts the pile, and 14 are the deck.",
    "Play a number card on its own colour or number. A draw-two goes only on its own colour, and \
     makes you draw two cards. Type a card's number in your hand, such as `2`, or its name, such \
     as `R3`.",
    "While no card in your hand goes, you draw. That happens by itself; you cannot draw or pass \
     by choice.",
    "Empty your hand to win. You lose the moment the deck is empty. `hint` gives each card's \
     exact odds, and `review` judges a finished game.",
    "`new easy`, `medium`, `hard` and `expert` lay the deck face up, in draw order. Each can be \
     won, and the harder the level, the fewer ways there are. `daily` is today's puzzle, the \
     same for everyone, and `new hidden` turns the deck face down again.",
];
