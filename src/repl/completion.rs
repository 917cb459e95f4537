//! What may be typed next. The parser says which kind of word; the games narrow it down.

use super::shorthand::{self, Shorthand};
use super::typing::Typing;
use crate::language::{Entry, Expected, Problem, Section, expected_after, parse};
use crate::model::onu::{self, Card, Pick};
use crate::model::toki::{SpellKind, View};
use crate::model::{GameKind, Status};
use crate::present::phrase::listed;
use crate::present::question;

/// What could stand at the end of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Completion {
    /// Any of `words`, in place of all from byte `start` on.
    Words {
        /// Where the word being typed begins.
        start: usize,
        /// The likeliest first, each with the space that may follow it.
        words: Vec<String>,
    },
    /// A file's name, which begins at this byte. Only the front end knows its files.
    FileName(usize),
}

impl Typing {
    /// What could stand at the end of `line`.
    pub fn complete(&self, line: &str) -> Completion {
        let before = line
            .trim_end_matches(|letter: char| !letter.is_whitespace() && !"=,!?<>".contains(letter));
        let typed = line[before.len()..].to_lowercase();
        let mut words = match self.expected(before) {
            Some(Expected::FileName) => return Completion::FileName(start_of_name(line)),
            Some(Expected::Lesson)
                if !Expected::Lesson.words().iter().any(|name| name.starts_with(&typed)) =>
            {
                return Completion::FileName(start_of_name(line));
            }
            // A cell is a key too, but a hundred of them would bury the others.
            Some(keys @ Expected::Key(None | Some(GameKind::Toki)))
                if !keys.words().iter().any(|key| key.starts_with(&typed)) =>
            {
                Expected::Cell.words()
            }
            Some(Expected::Card) if let Some(cards) = self.cards_after(before) => cards,
            Some(expected) => self.words(expected),
            None => Vec::new(),
        };
        words.retain(|word| word.to_lowercase().starts_with(&typed));
        words.retain(|word| !self.clashes(before, word));
        // A list may go on with a comma, and an option with its value.
        let in_list = before.trim_end().ends_with(['=', ',']);
        let finish = |word: String| if in_list || word.ends_with('=') { word } else { word + " " };
        Completion::Words { start: before.len(), words: words.into_iter().map(finish).collect() }
    }

    /// A reminder of what comes after `line`, which ends between words.
    pub(super) fn reminder(&self, line: &str) -> Option<String> {
        let playable = || Some(listed(self.playable(), "or")).filter(|cards| !cards.is_empty());
        match self.expected(line)? {
            Expected::Command if self.is_replaying => {
                Some("Enter, back, list, take, done or help replay".to_owned())
            }
            Expected::Command => match (self.front, self.status?) {
                (_, Status::Waiting) => Some("a cell, such as B5".to_owned()),
                (GameKind::Toki, Status::Playing)
                    if self.aimed.as_ref().is_some_and(View::wants_spell) =>
                {
                    Some("jump, kill or reveal CELL, or nudge".to_owned())
                }
                (GameKind::Toki, Status::Playing)
                    if self.aimed.as_ref().is_some_and(|it| it.picture.is_some()) =>
                {
                    Some("cells, reveal CELL, note or help".to_owned())
                }
                (GameKind::Toki, Status::Playing) if self.has_counts && self.has_shorthands => {
                    Some("cells, f CELL, nudge or help".to_owned())
                }
                (GameKind::Toki, Status::Playing) => {
                    Some("w, a, s, d, spell, hint or help".to_owned())
                }
                (GameKind::Onu, Status::Playing) => playable(),
                (_, Status::Won) if self.is_guided => None,
                (_, Status::Won | Status::Lost) => Some("new, undo or quit".to_owned()),
            },
            Expected::Pick => playable(),
            Expected::Target(spell) if self.aimed.is_some() => {
                Some(question::range(spell).to_owned())
            }
            Expected::Target(SpellKind::Kill | SpellKind::Reveal) => None,
            Expected::Option(None) => Expected::Option(Some(self.front)).choices(),
            expected => Some(expected.choices().unwrap_or_else(|| expected.to_string())),
        }
    }

    fn expected(&self, before: &str) -> Option<Expected> {
        let line = format!("{}{before}", self.begun);
        if !self.has_shorthands {
            return expected_after(&line);
        }
        expected_after(shorthand::in_full(&line).as_ref().unwrap_or(&line)).or_else(|| {
            // One cell or card may be followed by more.
            let (more, one) = match self.front {
                GameKind::Toki => (Expected::Cell, "A1"),
                GameKind::Onu => (Expected::Card, "R1"),
            };
            let series = Shorthand::read(&format!("{line} {one}"), self.front)?;
            matches!(series, Shorthand::Moves(_)).then_some(more)
        })
    }

    /// Whether `word` is an option that cannot stand with those `before` it.
    fn clashes(&self, before: &str, word: &str) -> bool {
        let value = match word {
            "start=" => "A1",
            _ if word.ends_with('=') => "2",
            _ => "",
        };
        parse(&format!("{}{before}{word}{value}", self.begun)).is_err_and(|error| {
            matches!(error.problem(), Problem::RepeatedOption | Problem::BesideLevel)
        })
    }

    /// The cards that could follow, if `before` is a `try` or a series of cards.
    fn cards_after(&self, before: &str) -> Option<Vec<String>> {
        let words = before.split([' ', ',']).filter(|word| !word.is_empty());
        let is_lead = |word: &&str| ["onu", "try"].iter().any(|it| it.eq_ignore_ascii_case(word));
        let pick =
            |word: &str| Card::named(word).map(Pick::Card).or(word.parse().ok().map(Pick::Place));
        let picks: Vec<_> = words.skip_while(is_lead).map(pick).collect::<Option<_>>()?;
        let Some(game) = &self.onu else { return Some(Vec::new()) };
        let cards: Vec<_> = match game.trial(&picks) {
            Ok(trial) => trial.game.playable().collect(),
            // With the deck face down, the draws on the way are not known.
            Err(_) => game.hand().filter(|&card| !picks.contains(&Pick::Card(card))).collect(),
        };
        Some(cards.iter().map(Card::to_string).collect())
    }

    fn playable(&self) -> impl Iterator<Item = Card> {
        self.onu.iter().flat_map(onu::Game::playable)
    }

    fn words(&self, expected: Expected) -> Vec<String> {
        let playable = self.playable().map(|card| card.to_string());
        let mut words = expected.words();
        match (expected, self.front) {
            (Expected::Pick, _) => return playable.collect(),
            (Expected::Target(spell), _) if let Some(view) = &self.aimed => {
                return view.targets(spell).map(|cell| cell.to_string()).collect();
            }
            (Expected::Target(SpellKind::Kill | SpellKind::Reveal), _) => return Vec::new(),
            (Expected::GameCommand(Some(GameKind::Onu)), _)
            | (Expected::Command, GameKind::Onu) => words = playable.chain(words).collect(),
            (Expected::Cell, _)
                if let Some(picture) = self.aimed.as_ref().and_then(|it| it.picture) =>
            {
                return picture.area().iter().map(|cell| cell.to_string()).collect();
            }
            (Expected::CountOrCells, _) => words = Expected::Cell.words(),
            _ => {}
        }
        if self.has_shorthands {
            words.extend(shorthand::words_for(expected).iter().map(|&word| word.to_owned()));
        }
        // The grey hint takes the first, so what is of no use just now comes last.
        words.sort_by_key(|word| match Entry::find(word).map(|entry| entry.section) {
            Some(Section::Replay) if self.is_replaying => 0,
            Some(Section::Replay) => 3,
            Some(Section::Game(game)) if game != self.front => 2,
            _ => 1,
        });
        words
    }
}

/// Where the file's name begins in `line`, which is after its command and any game before that.
fn start_of_name(line: &str) -> usize {
    let (word, rest) = line.trim_start().split_once(char::is_whitespace).unwrap_or_default();
    let start = line.len() - rest.trim_start().len();
    if word.parse::<GameKind>().is_ok() { start + start_of_name(&line[start..]) } else { start }
}
