//! The word that was probably meant.
//!
//! Each word of the language that looks like the wrong one is tried in its
//! place, so the parser itself says which of them may stand there.

use strsim::damerau_levenshtein;

use super::{Expected, Problem, SyntaxError, parse};
use crate::model::onu::Colour;

/// Words that people try, and what they may mean. The first meaning that fits the line is offered.
const GUESSES: &[(&[&str], &[&str])] = &[
    (&["cast", "magic"], &["spell"]),
    (&["teleport", "leap"], &["jump"]),
    (&["attack", "fight", "shoot"], &["kill"]),
    (&["scan", "peek", "probe"], &["reveal"]),
    (&["look", "board", "grid", "status", "state", "print", "view", "where"], &["show"]),
    (&["north"], &["up", "move up"]),
    (&["south"], &["down", "move down"]),
    (&["east"], &["right", "move right"]),
    (&["west"], &["left", "move left"]),
    (&["walk", "step", "go"], &["move", "goto"]),
    (&["safe", "click", "tap", "dig", "visit", "catch", "collect"], &["goto"]),
    (&["open"], &["goto", "load"]),
    (&["mine", "foki", "fokimon"], &["flag", "foki"]),
    (&["pencil", "annotate", "suppose"], &["note"]),
    (&["uno"], &["onu"]),
    (&["cards", "inventory"], &["hand"]),
    (&["discard", "put", "use"], &["play", "spell"]),
    (&["deal", "begin"], &["new"]),
    (&["source", "run", "include", "restore"], &["load"]),
    (&["watch", "debug", "trace"], &["replay"]),
    (&["prev", "previous", "rewind"], &["back"]),
    (&["assert", "check"], &["expect"]),
    (&["rate", "judge", "fair", "verify"], &["grade"]),
    (&["clue", "tip", "solve", "solution"], &["hint"]),
    (&["score", "scores", "results", "streak"], &["stats"]),
    (&["games", "ls"], &["saves"]),
    (&["tutorial", "lesson", "lessons"], &["learn"]),
    (&["instructions", "how"], &["rules"]),
    (&["commands", "man", "menu"], &["help"]),
    (&["bye", "leave", "stop", "close"], &["quit"]),
];

/// How well a word does in the place of the wrong one, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// The line parses.
    Whole,
    /// The word may stand there, but the line goes wrong elsewhere.
    Partial,
}

impl SyntaxError {
    /// The word that was meant, if one is likely.
    pub fn suggestion(&self) -> Option<String> {
        let offered = self.expected()?.words();
        let word = self.likely_word()?;
        let option = format!("{word}=");
        Some(if offered.contains(&option) { option } else { word })
    }

    /// The whole line, with the word that was meant.
    #[cfg(feature = "web")]
    pub(crate) fn corrected(&self) -> Option<String> {
        self.other_walk().or_else(|| Some(self.mended(&self.likely_word()?).0))
    }

    fn likely_word(&self) -> Option<String> {
        let (found, words) = (self.found().to_lowercase(), vocabulary());
        if let Some(meaning) = self.meaning(&found) {
            return Some(meaning.to_owned());
        }
        let is_misplaced =
            matches!(self.problem(), Problem::UnknownCommand(_)) && words.contains(&found);
        if found.is_empty() || is_misplaced {
            return None;
        }
        let begun: Vec<_> = words
            .iter()
            .filter(|word| word.starts_with(&found) && self.fit(word).is_some())
            .collect();
        let Some(&first) = begun.first() else {
            let walk = format!("move {found}");
            let as_walk = || (self.fit(&walk) == Some(Fit::Whole)).then(|| walk.clone());
            return self.nearest(&found, &words).or_else(as_walk);
        };
        // `sav` begins both `save` and `save!`, and leaves no doubt.
        let is_clear = begun.iter().all(|word| word.starts_with(first));
        let is_enough = found.len() > 1 || self.fit(first) == Some(Fit::Whole);
        (is_clear && is_enough).then(|| first.clone())
    }

    /// What `found` stands for, if it is a word that people try and its meaning fits here.
    fn meaning(&self, found: &str) -> Option<&'static str> {
        let (_, meanings) = GUESSES.iter().find(|(guesses, _)| guesses.contains(&found))?;
        let fitting = meanings.iter().filter_map(|&word| Some((self.fit(word)?, word)));
        fitting.min_by_key(|&(fit, _)| fit).map(|(_, word)| word)
    }

    /// The line that was meant, if `move` was given a cell, or `goto` a direction.
    pub(crate) fn other_walk(&self) -> Option<String> {
        let verb = match self.problem() {
            Problem::BadArgument(Expected::Steps) => "goto",
            Problem::BadArgument(Expected::Cell) if self.follows("goto") => "move",
            _ => return None,
        };
        let line = format!("{verb} {}", self.found());
        let mended = |error: Self| parse(&error.mended(error.meaning(error.found())?).0).ok();
        Some(parse(&line).map_or_else(mended, Some)??.to_string())
    }

    /// The one word that is fewest slips from `found`, with at most one slip in three letters.
    fn nearest(&self, found: &str, words: &[String]) -> Option<String> {
        let rank = |word: &str| {
            let slips = damerau_levenshtein(found, word);
            let is_near = slips * 3 <= word.len().max(found.chars().count());
            // Nobody is led to replace a file by a slip.
            let is_safe = found.contains('!') || !word.contains('!');
            (is_near && is_safe).then(|| self.fit(word))?.map(|fit| (slips, fit))
        };
        let mut ranked: Vec<_> =
            words.iter().filter_map(|word| Some((rank(word)?, word))).collect();
        ranked.sort();
        match ranked[..] {
            [] => None,
            [(best, _), (next, _), ..] if best == next => None,
            [(_, word), ..] => Some(word.clone()),
        }
    }

    fn fit(&self, word: &str) -> Option<Fit> {
        let (line, place) = self.mended(word);
        match parse(&line) {
            Ok(_) => Some(Fit::Whole),
            Err(error) => (error.span() != place).then_some(Fit::Partial),
        }
    }
}

/// Every word of the language, in order. Cells, cards and numbers are left out:
/// they are all a slip apart, so the nearest would be a guess.
fn vocabulary() -> Vec<String> {
    let listed = [
        Expected::Command,
        Expected::Steps,
        Expected::Option(None),
        Expected::Key(None),
        Expected::Comparison,
        Expected::Truth,
        Expected::Status,
        Expected::Two,
        Expected::All,
        Expected::DateOrToday,
        Expected::CellState,
        Expected::Code,
        Expected::Lesson,
        Expected::Mark,
    ];
    let others = Colour::ALL.map(Colour::name).into_iter().chain(["draw", "draw-two", "tokimon"]);
    let listed = listed.into_iter().flat_map(Expected::words).map(|word| word.replace('=', ""));
    let mut words: Vec<_> = listed.chain(others.map(String::from)).collect();
    words.sort();
    words.dedup();
    words
}
