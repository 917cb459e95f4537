//! The code of a position that is laid by hand. It lays the position and cannot be read by eye.
//!
//! Codes are stored, so their format is frozen. docs/setting.md describes it.

use std::str::FromStr;

use data_encoding::{BASE32_NOPAD, HEXLOWER};
use thiserror::Error;

use super::{Creatures, GameOptions, NewGame, TokiOptions};
use crate::model::onu::Card;
use crate::model::toki::{Cell, Rules};
use crate::model::{Random, Seed};

const FORMAT: char = '1';
/// The first byte after the seed is a place in this list, or one of the two after it.
const RULES: [Rules; 3] = [Rules::Classic, Rules::Sense, Rules::Quest];
const LOCK: u8 = 3;
const DEAL: u8 = 4;
const NO_START: u8 = u8::MAX;
/// A picture's signs, and the hexadecimal digits that stand for them. A count stands for itself.
const SIGNS: [(&str, &str); 4] = [("~", "a"), ("/", "b"), ("@", "c"), ("!", "d")];
const PADDING: &str = "f";

/// A position that is laid by hand, with its seed. It prints as letters and digits.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{text}")]
pub struct PuzzleCode {
    text: String,
    pub(crate) seed: Seed,
    /// They leave nothing to the flags, and never turn cheat mode on.
    pub(crate) options: Box<GameOptions>,
}

/// Why a word is no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum CodeFault {
    /// It is shorter than it says.
    #[error("this code is cut short, or lacks a letter")]
    Cut,
    /// It fails its checksum, or could not be one at all.
    #[error("this code is mistyped")]
    Mistyped,
    /// Its format is not known.
    #[error("this code is from a later release, or its first digit is mistyped")]
    Later,
}

impl PuzzleCode {
    /// The code of the game that `new` makes, if that is laid by hand. `first_cell` is where it
    /// was started, which is part of any puzzle that has counts.
    pub(crate) fn of(new: &NewGame, first_cell: Option<Cell>) -> Option<Self> {
        let seed = new.settled_seed()?.to_be_bytes();
        let body = [&seed[..], &position_bytes(&new.options, first_cell)?].concat();
        let sum = crc32fast::hash(&body);
        let bytes = [&[body.len() as u8], &sum.to_be_bytes()[..], &scrambled(&body, sum)].concat();
        format!("{FORMAT}{}", BASE32_NOPAD.encode(&bytes)).parse().ok()
    }
}

impl FromStr for PuzzleCode {
    type Err = CodeFault;

    fn from_str(word: &str) -> Result<Self, CodeFault> {
        let text = word.to_ascii_uppercase();
        let Some(letters) = text.strip_prefix(FORMAT).map(str::as_bytes) else {
            let is_later = text.starts_with(|digit| ('2'..='9').contains(&digit));
            return Err(if is_later { CodeFault::Later } else { CodeFault::Mistyped });
        };
        let decoded = |letters| BASE32_NOPAD.decode(letters).or(Err(CodeFault::Mistyped));
        // Eight letters are five bytes: the length of the body, and its checksum.
        let (head, body) = letters.split_at_checked(8).ok_or(CodeFault::Cut)?;
        let [length, sum @ ..]: [u8; 5] = decoded(head)?.try_into().or(Err(CodeFault::Mistyped))?;
        if body.len() < BASE32_NOPAD.encode_len(length.into()) {
            return Err(CodeFault::Cut);
        }
        let sum = u32::from_be_bytes(sum);
        let body = scrambled(&decoded(body)?, sum);
        let is_sound = body.len() == usize::from(length) && crc32fast::hash(&body) == sum;
        let (seed, rest) =
            body.split_first_chunk().filter(|_| is_sound).ok_or(CodeFault::Mistyped)?;
        let options = Box::new(position(rest).ok_or(CodeFault::Mistyped)?);
        Ok(Self { text, seed: Seed::from_be_bytes(*seed), options })
    }
}

/// It keeps nothing secret from a program. Done twice, it gives `bytes` back.
fn scrambled(bytes: &[u8], key: u32) -> Vec<u8> {
    let mut random = Random::for_game(key);
    bytes.iter().map(|byte| byte ^ random.below(256) as u8).collect()
}

fn position_bytes(options: &GameOptions, first_cell: Option<Cell>) -> Option<Vec<u8>> {
    Some(match options {
        GameOptions::Code(code) => position_bytes(&code.options, first_cell)?,
        GameOptions::Onu { top, hand, deck, is_face_up } => {
            let place = |card| Card::ALL.iter().position(|it| it == card).map(|it| it as u8);
            let cards = [top].into_iter().chain(hand).chain(deck).filter_map(place);
            [DEAL, u8::from(*is_face_up), hand.len() as u8].into_iter().chain(cards).collect()
        }
        GameOptions::Toki(TokiOptions { creatures: Creatures::Picture(map, spells), .. }) => {
            let digits = SIGNS.iter().fold(map.clone(), |map, (sign, it)| map.replace(sign, it));
            let digits = digits + &PADDING.repeat(map.len() % 2);
            [vec![LOCK, spells.unwrap_or(1)], HEXLOWER.decode(digits.as_bytes()).ok()?].concat()
        }
        GameOptions::Toki(TokiOptions {
            creatures: Creatures::Cells(toki, foki, start),
            rules,
            ..
        }) => {
            let is_part =
                |cell: &Cell| rules.is_some_and(Rules::has_counts) && !foki.contains(cell);
            let start =
                start.or(first_cell.filter(is_part)).map_or(NO_START, |it| it.index() as u8);
            let rules = RULES.iter().position(|&it| Some(it) == *rules)? as u8;
            let cells = toki.iter().chain(foki).map(|cell| cell.index() as u8);
            [rules, start, toki.len() as u8].into_iter().chain(cells).collect()
        }
        _ => return None,
    })
}

fn position(bytes: &[u8]) -> Option<GameOptions> {
    let cell = |&index: &u8| Cell::all().nth(index.into());
    let card = |&index: &u8| Card::ALL.get(usize::from(index)).copied();
    let (rules, creatures) = match *bytes {
        [DEAL, face, held, top, ref cards @ ..] => {
            let (top, cards) = (card(&top)?, cards.iter().map(card).collect::<Option<_>>()?);
            let (hand, deck) = split(cards, held)?;
            return Some(GameOptions::Onu { top, hand, deck, is_face_up: face == 1 });
        }
        [LOCK, spells @ (1 | 2), ref halves @ ..] => {
            let digits = HEXLOWER.encode(halves).replace(PADDING, "");
            let map = SIGNS.iter().fold(digits, |map, (sign, digit)| map.replace(digit, sign));
            (Rules::Lock, Creatures::Picture(map, Some(spells)))
        }
        [rules, start, tokimons, ref cells @ ..] => {
            let (toki, foki) = split(cells.iter().map(cell).collect::<Option<_>>()?, tokimons)?;
            (*RULES.get(usize::from(rules))?, Creatures::Cells(toki, foki, cell(&start)))
        }
        _ => return None,
    };
    let (rules, cheat) = (Some(rules), Some(false));
    Some(GameOptions::Toki(TokiOptions { creatures, rules, cheat, level: None }))
}

/// The first `count` of `items` and the rest, unless either would be empty.
fn split<T>(mut items: Vec<T>, count: u8) -> Option<(Vec<T>, Vec<T>)> {
    let rest = (1..items.len()).contains(&count.into()).then(|| items.split_off(count.into()))?;
    Some((items, rest))
}
