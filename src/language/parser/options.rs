//! The options of `new`: in any order, each at most once, all for one game.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cond, map_opt};

use super::atoms::{card, cards, cells, number};
use super::words::{Parsed, between, end, fail, named, need, next_word, sign, word};
use crate::language::expected::agree;
use crate::language::{Creatures, Expected, NewGame, Plan, Problem, TokiOptions};
use crate::model::onu::Card;
use crate::model::toki::{Cell, Rules};
use crate::model::{GameKind, Seed};

/// One option of `new`.
pub(in crate::language) struct NewOption {
    /// Its name, with `=` if it takes a value.
    pub(in crate::language) word: &'static str,
    pub(in crate::language) owner: Option<GameKind>,
    /// Reads any value into the draft, and tells whether it was set before.
    read: for<'a> fn(&'a str, &mut Draft) -> Parsed<'a, bool>,
}

const TOKI: Option<GameKind> = Some(GameKind::Toki);
const ONU: Option<GameKind> = Some(GameKind::Onu);

#[rustfmt::skip]
pub(in crate::language) const OPTIONS: [NewOption; 10] = [
    NewOption { word: "seed=", owner: None, read: |rest, draft| set(&mut draft.seed, seed(rest)?) },
    NewOption { word: "toki=", owner: TOKI, read: |rest, draft| set(&mut draft.toki, amount(rest)?) },
    NewOption { word: "foki=", owner: TOKI, read: |rest, draft| set(&mut draft.foki, amount(rest)?) },
    NewOption { word: "classic", owner: TOKI, read: |rest, draft| set(&mut draft.rules, (rest, Rules::Classic)) },
    NewOption { word: "sense", owner: TOKI, read: |rest, draft| set(&mut draft.rules, (rest, Rules::Sense)) },
    NewOption { word: "cheat", owner: TOKI, read: |rest, draft| set(&mut draft.cheat, (rest, true)) },
    NewOption { word: "nocheat", owner: TOKI, read: |rest, draft| set(&mut draft.cheat, (rest, false)) },
    NewOption { word: "top=", owner: ONU, read: |rest, draft| set(&mut draft.top, one_card(rest)?) },
    NewOption { word: "hand=", owner: ONU, read: |rest, draft| set(&mut draft.hand, some_cards(rest)?) },
    NewOption { word: "deck=", owner: ONU, read: |rest, draft| set(&mut draft.deck, some_cards(rest)?) },
];

/// The options read so far.
#[derive(Default)]
struct Draft {
    /// The game that the options belong to, once one of them tells.
    owner: Option<GameKind>,
    seed: Option<Seed>,
    toki: Option<Amount>,
    foki: Option<Amount>,
    rules: Option<Rules>,
    cheat: Option<bool>,
    top: Option<Card>,
    hand: Option<Vec<Card>>,
    deck: Option<Vec<Card>>,
}

/// The value of `toki=` or `foki=`.
enum Amount {
    Count(i64),
    Cells(Vec<Cell>),
}

pub(super) fn new_game(input: &str, prefix: Option<GameKind>) -> Parsed<'_, NewGame> {
    let mut draft = Draft::default();
    let mut rest = input;
    while end(rest).is_err() {
        (rest, ()) = option(rest, prefix, &mut draft)?;
    }
    let seed = draft.seed;
    match draft.plan() {
        Ok(plan) => Ok((rest, NewGame { seed, plan })),
        Err(game) => fail(between(input, rest), Problem::IncompleteLayout(game)),
    }
}

pub(super) fn find_option(word: &str) -> Option<&'static NewOption> {
    OPTIONS.iter().find(|option| option.word.trim_end_matches('=').eq_ignore_ascii_case(word))
}

fn option<'a>(input: &'a str, prefix: Option<GameKind>, draft: &mut Draft) -> Parsed<'a, ()> {
    let game = prefix.or(draft.owner);
    let (rest, option) = need(Expected::Option(game), map_opt(word, find_option)).parse(input)?;
    if let Some(owner) = option.owner.filter(|&owner| !agree(Some(owner), game)) {
        return fail(next_word(input), Problem::WrongGame(owner));
    }
    draft.owner = draft.owner.or(option.owner);
    let (rest, _) =
        cond(option.word.ends_with('='), need(Expected::Equals, sign('='))).parse(rest)?;
    match (option.read)(rest, draft)? {
        (_, true) => fail(next_word(input), Problem::RepeatedOption),
        (rest, false) => Ok((rest, ())),
    }
}

fn set<'a, T>(slot: &mut Option<T>, (rest, value): (&'a str, T)) -> Parsed<'a, bool> {
    Ok((rest, slot.replace(value).is_some()))
}

fn seed(input: &str) -> Parsed<'_, Seed> {
    need(Expected::Seed, named).parse(input)
}

fn amount(input: &str) -> Parsed<'_, Amount> {
    need(Expected::CountOrCells, alt((number.map(Amount::Count), cells.map(Amount::Cells))))
        .parse(input)
}

fn one_card(input: &str) -> Parsed<'_, Card> {
    need(Expected::Card, card).parse(input)
}

fn some_cards(input: &str) -> Parsed<'_, Vec<Card>> {
    need(Expected::Card, cards).parse(input)
}

impl Draft {
    /// The finished plan, or the game whose layout lacks a part.
    fn plan(self) -> Result<Plan, GameKind> {
        let Some(game) = self.owner else {
            return Ok(Plan::Again);
        };
        let plan = match game {
            GameKind::Toki => creatures(self.toki, self.foki).map(|creatures| {
                Plan::Toki(TokiOptions { creatures, rules: self.rules, cheat: self.cheat })
            }),
            GameKind::Onu => self
                .top
                .zip(self.hand)
                .zip(self.deck)
                .map(|((top, hand), deck)| Plan::Onu { top, hand, deck }),
        };
        plan.ok_or(game)
    }
}

fn creatures(toki: Option<Amount>, foki: Option<Amount>) -> Option<Creatures> {
    let count = |amount| match amount {
        None => Some(None),
        Some(Amount::Count(count)) => Some(Some(count)),
        Some(Amount::Cells(_)) => None,
    };
    match (toki, foki) {
        (Some(Amount::Cells(toki)), Some(Amount::Cells(foki))) => {
            Some(Creatures::Cells(toki, foki))
        }
        (toki, foki) => Some(Creatures::Counts(count(toki)?, count(foki)?)),
    }
}
