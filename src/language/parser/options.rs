//! The options of `new`: in any order, each at most once, all for one game.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::cond;

use super::atoms::{card, cards, cells, number};
use super::words::{Parsed, between, end, fail, named, need, next_word, owned_by, sign};
use crate::language::names::OptionName;
use crate::language::{Creatures, Expected, NewGame, Plan, Problem, TokiOptions};
use crate::model::onu::Card;
use crate::model::toki::{Cell, Rules};
use crate::model::{GameKind, Level, Seed};

/// The options read so far.
#[derive(Default)]
struct Draft<'a> {
    /// The game that the options belong to, once one of them tells.
    owner: Option<GameKind>,
    /// The first option that no level allows, as it was written.
    defies_level: Option<&'a str>,
    seed: Option<Seed>,
    level: Option<Level>,
    toki: Option<Amount>,
    foki: Option<Amount>,
    rules: Option<Rules>,
    cheat: Option<bool>,
    is_face_up: Option<bool>,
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
    if let (Some(_), Some(word)) = (draft.level, draft.defies_level) {
        return fail(word, Problem::BesideLevel);
    }
    let seed = draft.seed;
    match draft.plan() {
        Ok(plan) => Ok((rest, NewGame { seed, plan })),
        Err(game) => fail(between(input, rest), Problem::IncompleteLayout(game)),
    }
}

fn option<'a>(input: &'a str, prefix: Option<GameKind>, draft: &mut Draft<'a>) -> Parsed<'a, ()> {
    let (word, game) = (next_word(input), prefix.or(draft.owner));
    let (rest, name): (_, OptionName) = need(Expected::Option(game), named).parse(input)?;
    owned_by(name.owner(), game, word)?;
    draft.owner = draft.owner.or(name.owner());
    draft.defies_level = draft.defies_level.or(name.defies_level().then_some(word));
    let (rest, _) = cond(name.takes_value(), need(Expected::Equals, sign('='))).parse(rest)?;
    let (rest, was_set) = match name {
        OptionName::Seed => set(&mut draft.seed, need(Expected::Seed, named).parse(rest)?),
        OptionName::Easy => set(&mut draft.level, (rest, Level::Easy)),
        OptionName::Medium => set(&mut draft.level, (rest, Level::Medium)),
        OptionName::Hard => set(&mut draft.level, (rest, Level::Hard)),
        OptionName::Expert => set(&mut draft.level, (rest, Level::Expert)),
        OptionName::Toki => set(&mut draft.toki, amount(rest)?),
        OptionName::Foki => set(&mut draft.foki, amount(rest)?),
        OptionName::Classic => set(&mut draft.rules, (rest, Rules::Classic)),
        OptionName::Sense => set(&mut draft.rules, (rest, Rules::Sense)),
        OptionName::Quest => set(&mut draft.rules, (rest, Rules::Quest)),
        OptionName::Cheat => set(&mut draft.cheat, (rest, true)),
        OptionName::NoCheat => set(&mut draft.cheat, (rest, false)),
        OptionName::Hidden => set(&mut draft.is_face_up, (rest, false)),
        OptionName::FaceUp => set(&mut draft.is_face_up, (rest, true)),
        OptionName::Top => set(&mut draft.top, need(Expected::Card, card).parse(rest)?),
        OptionName::Hand => set(&mut draft.hand, need(Expected::Card, cards).parse(rest)?),
        OptionName::Deck => set(&mut draft.deck, need(Expected::Card, cards).parse(rest)?),
    };
    if was_set { fail(word, Problem::RepeatedOption) } else { Ok((rest, ())) }
}

/// Fills `slot` with a value just read, and tells whether it was full already.
fn set<'a, T>(slot: &mut Option<T>, (rest, value): (&'a str, T)) -> (&'a str, bool) {
    (rest, slot.replace(value).is_some())
}

fn amount(input: &str) -> Parsed<'_, Amount> {
    need(Expected::CountOrCells, alt((number.map(Amount::Count), cells.map(Amount::Cells))))
        .parse(input)
}

impl Draft<'_> {
    /// The finished plan, or the game whose layout lacks a part.
    fn plan(self) -> Result<Plan, GameKind> {
        let Some(game) = self.owner else {
            return Ok(self.level.map_or(Plan::Again, Plan::Level));
        };
        let plan = match game {
            GameKind::Toki => creatures(self.toki, self.foki).map(|creatures| {
                Plan::Toki(TokiOptions {
                    creatures,
                    rules: self.rules,
                    cheat: self.cheat,
                    level: self.level,
                })
            }),
            GameKind::Onu => {
                match (self.top, self.hand, self.deck, self.is_face_up == Some(true)) {
                    (None, None, None, false) => Some(Plan::Hidden),
                    (Some(top), Some(hand), Some(deck), is_face_up) => {
                        Some(Plan::Onu { top, hand, deck, is_face_up })
                    }
                    _ => None,
                }
            }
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
