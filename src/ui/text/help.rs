//! The opening words, the help and the rules.

use super::{Page, Tone};
use crate::language::{COMMANDS, Entry, Expected, Section};
use crate::model::GameKind;
use crate::model::toki::Rules;
use crate::session::Game;

const WIDTH_FOR_TWO_COLUMNS: usize = 79;
const LEFT_COLUMN: usize = 40;

/// What a prompt says before its first game.
pub(in crate::ui) fn welcome(page: &mut Page, game: &Game) {
    let (title, pitch) = match game {
        Game::Toki(game) => {
            let rules = match game.rules() {
                Rules::Classic => {
                    "Classic rules are a lottery; `new sense` makes it a game of skill."
                }
                Rules::Sense => "Under sense rules, the counts on the map always show a safe way.",
            };
            let goal = "Search the grid for hidden Tokimons, and never land on a Fokimon.";
            (
                "TOKIMON FINDER",
                vec![
                    goal,
                    rules,
                    "`help` lists the commands, `rules` explains, and `onu` deals the card game.",
                ],
            )
        }
        Game::Onu(_) => {
            let goal =
                "UNO for one: match the top card's colour or number until your hand is gone.";
            (
                "ONU",
                vec![
                    goal,
                    "`help` lists the commands, `rules` explains, and `toki` opens Tokimon Finder.",
                ],
            )
        }
    };
    page.put(Tone::Good, title).end_line();
    pitch.iter().for_each(|line| page.prose(line));
    page.end_line();
}

/// The choices for a bare `spell`.
pub(in crate::ui) fn spell_menu(page: &mut Page) {
    for (number, entry) in
        (1..).zip(Expected::Spell.words().iter().filter_map(|name| Entry::find(name)))
    {
        let summary = entry.summary.trim_start_matches("spell: ");
        page.indented(
            "  ",
            &format!(
                "{number}  {} {summary}",
                page.look.paint(Tone::Spell, format!("{:7}", entry.name))
            ),
        );
    }
}

pub(super) fn help(page: &mut Page, topic: Option<&Entry>) {
    match topic {
        Some(entry) => explain(page, entry),
        None => overview(page),
    }
}

fn overview(page: &mut Page) {
    let left = column(
        page,
        [("Tokimon", Section::Game(GameKind::Toki)), ("ONU", Section::Game(GameKind::Onu))],
    );
    let right = column(page, [("Either game", Section::EitherGame), ("Session", Section::Session)]);
    if page.look.width < WIDTH_FOR_TWO_COLUMNS {
        left.iter().chain(&right).for_each(|line| page.prose(line));
    } else {
        for row in 0..left.len().max(right.len()) {
            let [left, right] =
                [&left, &right].map(|column| column.get(row).map_or("", String::as_str));
            let gap = " ".repeat(LEFT_COLUMN.saturating_sub(textwrap::core::display_width(left)));
            page.plain(format!("{left}{gap}{right}").trim_end()).end_line();
        }
    }
    page.prose("In the game in front, a bare `B5`, `w`, `R3` or `2` is a move.");
    page.prose("`help move` and the like give examples. Tab completes; Ctrl-R searches history.");
}

fn column(page: &Page, sections: [(&str, Section); 2]) -> Vec<String> {
    let entries = |section| COMMANDS.iter().filter(move |entry| entry.section == section);
    let widths =
        sections.iter().flat_map(|&(_, section)| entries(section)).map(|entry| usage(entry).len());
    let width = widths.max().unwrap_or_default();
    let mut lines = Vec::new();
    for (title, section) in sections {
        lines.push(page.look.paint(Tone::Heading, title));
        lines.extend(entries(section).map(|entry| {
            format!(
                " {} {}",
                page.look.paint(Tone::Command, format!("{:width$}", usage(entry))),
                entry.summary
            )
        }));
        lines.push(String::new());
    }
    lines
}

fn usage(entry: &Entry) -> String {
    format!("{} {}", entry.name, entry.arguments).trim_end().to_owned()
}

fn explain(page: &mut Page, entry: &Entry) {
    let aliases: String = entry.aliases.iter().map(|alias| format!(" (also `{alias}`)")).collect();
    page.prose(&format!(
        "{}{aliases} · {}",
        page.look.paint(Tone::Heading, usage(entry)),
        entry.summary
    ));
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
    page.prose(&paragraphs.join("\n\n"));
}

const TOKI_RULES: &[&str] = &[
    "Tokimons and Fokimons hide on a 10×10 grid. Land on a Tokimon to collect it, and collect \
     them all to win. Land on a Fokimon and you lose.",
    "Choose a starting cell, such as `B5`. Then each turn is a step (`w` up, `a` left, `s` down, \
     `d` right) or a spell. `goto C7` crosses ground you already know.",
    "You have three spells, in any mix. `jump C7` lands anywhere, `reveal` shows one Tokimon, \
     and `kill` removes one Fokimon.",
    "Those are the classic rules, and they are mostly luck. After `new sense`, each cell you \
     visit counts the Fokimons in the eight cells round it. Your first cell is safe, and the \
     board can be won without a spell or a guess. `explore` visits all that touches a 0, and \
     `hint` shows the next proof.",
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
];
