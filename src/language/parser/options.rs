//! The options of `new`: in any order, each at most once, all for one game.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cond, map_opt, verify};
use strum::VariantNames;

use super::atoms::{card, cards, cell, cells, number};
use super::words::{Parsed, between, end, fail, named, need, next_word, owned_by, sign, word};
use crate::language::entry::agree;
use crate::language::{
    Creatures, Expected, GameOptions, NewGame, Problem, PuzzleCode, TokiOptions, Verb,
};
use crate::model::onu::Card;
use crate::model::toki::{Cell, Rules};
use crate::model::{GameKind, Level, PuzzleKind, Seed};

/// What an option settles.
#[derive(Clone, Copy)]
enum Setting {
    Seed,
    Level,
    Toki,
    Foki,
    Start,
    Map,
    Spells,
    Rules,
    Cheat(bool),
    FaceUp(bool),
    Top,
    Hand,
    Deck,
    Code,
}

struct Row {
    names: &'static [&'static str],
    /// The one game that has it, if only one does.
    owner: Option<GameKind>,
    takes_value: bool,
    setting: Setting,
}

const TOKI: Option<GameKind> = Some(GameKind::Toki);
const ONU: Option<GameKind> = Some(GameKind::Onu);

/// Every option, in the order in which they are offered.
static OPTIONS: [Row; 16] = [
    Row { names: &["seed"], owner: None, takes_value: true, setting: Setting::Seed },
    Row { names: Level::VARIANTS, owner: None, takes_value: false, setting: Setting::Level },
    Row { names: &["toki"], owner: TOKI, takes_value: true, setting: Setting::Toki },
    Row { names: &["foki"], owner: TOKI, takes_value: true, setting: Setting::Foki },
    Row { names: &["start"], owner: TOKI, takes_value: true, setting: Setting::Start },
    Row { names: Rules::VARIANTS, owner: TOKI, takes_value: false, setting: Setting::Rules },
    Row { names: &["map"], owner: TOKI, takes_value: true, setting: Setting::Map },
    Row { names: &["spells"], owner: TOKI, takes_value: true, setting: Setting::Spells },
    Row { names: &["cheat"], owner: TOKI, takes_value: false, setting: Setting::Cheat(true) },
    Row { names: &["nocheat"], owner: TOKI, takes_value: false, setting: Setting::Cheat(false) },
    Row { names: &["hidden"], owner: ONU, takes_value: false, setting: Setting::FaceUp(false) },
    Row { names: &["faceup"], owner: ONU, takes_value: false, setting: Setting::FaceUp(true) },
    Row { names: &["top"], owner: ONU, takes_value: true, setting: Setting::Top },
    Row { names: &["hand"], owner: ONU, takes_value: true, setting: Setting::Hand },
    Row { names: &["deck"], owner: ONU, takes_value: true, setting: Setting::Deck },
    Row { names: &["code"], owner: None, takes_value: true, setting: Setting::Code },
];

fn find(word: &str) -> Option<&'static Row> {
    OPTIONS.iter().find(|row| row.names.iter().any(|name| name.eq_ignore_ascii_case(word)))
}

pub(super) fn is_option(word: &str) -> bool {
    find(word).is_some()
}

/// The options of `game`, or of either, each with `=` if a value must follow.
pub(in crate::language) fn option_words(game: Option<GameKind>) -> Vec<String> {
    let words = |row: &'static Row| {
        row.names.iter().map(|name| format!("{name}{}", if row.takes_value { "=" } else { "" }))
    };
    OPTIONS.iter().filter(|row| agree(row.owner, game)).flat_map(words).collect()
}

/// The options read so far.
#[derive(Default)]
struct Draft<'a> {
    /// The game that the options belong to, once one of them tells.
    owner: Option<GameKind>,
    /// The first option that no level allows, as it was written.
    defies_level: Option<&'a str>,
    /// Whether any option but `seed=` and `code=` has come.
    defies_code: bool,
    seed: Option<Seed>,
    code: Option<PuzzleCode>,
    level: Option<Level>,
    toki: Option<Amount>,
    foki: Option<Amount>,
    start: Option<Cell>,
    map: Option<&'a str>,
    spells: Option<u8>,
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

pub(in crate::language) fn new(input: &str, prefix: Option<GameKind>) -> Parsed<'_, Verb> {
    let mut draft = Draft::default();
    let mut rest = input;
    while end(rest).is_err() {
        (rest, ()) = option(rest, prefix, &mut draft)?;
    }
    if let (Some(_), Some(word)) = (draft.level, draft.defies_level) {
        return fail(word, Problem::BesideLevel);
    }
    if draft.spells.is_some() && draft.map.is_none() {
        return fail(between(input, rest), Problem::SpellsWithoutMap);
    }
    let seed = draft.seed;
    match draft.finish() {
        Ok(options) => Ok((rest, Verb::New(Box::new(NewGame { seed, options })))),
        Err(game) => fail(between(input, rest), Problem::IncompleteLayout(game)),
    }
}

fn option<'a>(input: &'a str, prefix: Option<GameKind>, draft: &mut Draft<'a>) -> Parsed<'a, ()> {
    let (name, game) = (next_word(input), prefix.or(draft.owner));
    let (rest, row) = need(Expected::Option(game), map_opt(word, find)).parse(input)?;
    owned_by(row.owner, game, name)?;
    draft.defies_code |= !matches!(row.setting, Setting::Seed | Setting::Code);
    if draft.defies_code && (draft.code.is_some() || matches!(row.setting, Setting::Code)) {
        return fail(name, Problem::RepeatedOption);
    }
    let (rest, _) = cond(row.takes_value, need(Expected::Equals, sign('='))).parse(rest)?;
    let (rest, was_set) = match row.setting {
        Setting::Seed => set(&mut draft.seed, need(Expected::Seed, named).parse(rest)?),
        Setting::Level => set(&mut draft.level, named(input)?),
        Setting::Toki => set(&mut draft.toki, amount(rest)?),
        Setting::Foki => set(&mut draft.foki, amount(rest)?),
        Setting::Start => set(&mut draft.start, need(Expected::Cell, cell).parse(rest)?),
        Setting::Code => set(&mut draft.code, code(rest, prefix)?),
        Setting::Map => set(&mut draft.map, picture(rest)?),
        Setting::Spells => {
            let spells = verify(named, |spells: &u8| matches!(spells, 1 | 2));
            set(&mut draft.spells, need(Expected::OneOrTwo, spells).parse(rest)?)
        }
        Setting::Rules => set(&mut draft.rules, named(input)?),
        Setting::Cheat(is_on) => set(&mut draft.cheat, (rest, is_on)),
        Setting::FaceUp(is_on) => set(&mut draft.is_face_up, (rest, is_on)),
        Setting::Top => set(&mut draft.top, need(Expected::Card, card).parse(rest)?),
        Setting::Hand => set(&mut draft.hand, need(Expected::Card, cards).parse(rest)?),
        Setting::Deck => set(&mut draft.deck, need(Expected::Card, cards).parse(rest)?),
    };
    let suits_level = match row.setting {
        Setting::Rules => PuzzleKind::ALL.iter().any(|kind| kind.rules() == draft.rules),
        setting => matches!(setting, Setting::Seed | Setting::Level | Setting::Cheat(_)),
    };
    draft.owner = draft.owner.or(row.owner);
    draft.defies_level = draft.defies_level.or((!suits_level).then_some(name));
    let has_board = draft.toki.is_some()
        || draft.foki.is_some()
        || draft.start.is_some()
        || draft.rules.is_some_and(Rules::has_hidden_board);
    if was_set || has_board && (draft.map.is_some() || draft.spells.is_some()) {
        fail(name, Problem::RepeatedOption)
    } else {
        Ok((rest, ()))
    }
}

/// Fills `slot` with a value just read, and tells whether it was full already.
fn set<'a, T>(slot: &mut Option<T>, (rest, value): (&'a str, T)) -> (&'a str, bool) {
    (rest, slot.replace(value).is_some())
}

/// A word of the signs that a picture is made of. What they draw is for the model to judge.
fn picture(input: &str) -> Parsed<'_, &str> {
    let (rest, word) = need(Expected::Picture, word).parse(input)?;
    match word.matches(|sign: char| !sign.is_ascii_digit() && !"~/@!".contains(sign)).next() {
        Some(sign) => fail(sign, Problem::BadArgument(Expected::Picture)),
        None => Ok((rest, word)),
    }
}

fn code(input: &str, prefix: Option<GameKind>) -> Parsed<'_, PuzzleCode> {
    let (rest, word) = need(Expected::PuzzleCode, word).parse(input)?;
    match word.parse::<PuzzleCode>() {
        Ok(code) => owned_by(code.options.owner(), prefix, word).map(|_| (rest, code)),
        Err(fault) => fail(word, Problem::BadCode(fault)),
    }
}

fn amount(input: &str) -> Parsed<'_, Amount> {
    need(Expected::CountOrCells, alt((number.map(Amount::Count), cells.map(Amount::Cells))))
        .parse(input)
}

impl Draft<'_> {
    /// The finished options, or the game whose layout lacks a part.
    fn finish(self) -> Result<GameOptions, GameKind> {
        let Some(game) = self.owner else {
            let options = self.code.map(GameOptions::Code).or(self.level.map(GameOptions::Level));
            return Ok(options.unwrap_or_default());
        };
        if game == GameKind::Onu {
            return match (self.top, self.hand, self.deck, self.is_face_up == Some(true)) {
                (None, None, None, false) => Ok(GameOptions::Hidden),
                (Some(top), Some(hand), Some(deck), is_face_up) => {
                    Ok(GameOptions::Onu { top, hand, deck, is_face_up })
                }
                _ => Err(game),
            };
        }
        let creatures = match self.map {
            Some(map) => Creatures::Picture(map.to_owned(), self.spells),
            None => creatures(self.toki, self.foki, self.start).ok_or(game)?,
        };
        let Self { rules, cheat, level, .. } = self;
        Ok(GameOptions::Toki(TokiOptions { creatures, rules, cheat, level }))
    }
}

fn creatures(toki: Option<Amount>, foki: Option<Amount>, start: Option<Cell>) -> Option<Creatures> {
    let count = |amount| match amount {
        None => Some(None),
        Some(Amount::Count(count)) => Some(Some(count)),
        Some(Amount::Cells(_)) => None,
    };
    match (toki, foki) {
        (Some(Amount::Cells(toki)), Some(Amount::Cells(foki))) => {
            Some(Creatures::Cells(toki, foki, start))
        }
        _ if start.is_some() => None,
        (toki, foki) => Some(Creatures::Counts(count(toki)?, count(foki)?)),
    }
}
