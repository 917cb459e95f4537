//! The twenty cards, and the rule that each kind plays by.

use serde::{Serialize, Serializer};

use crate::model::bit_set::bit_set;

const COLOURS: u8 = 4;
const KINDS: u8 = 5;

/// A card's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Written `R`.
    Red,
    /// Written `Y`.
    Yellow,
    /// Written `B`.
    Blue,
    /// Written `G`.
    Green,
}

impl Colour {
    /// The four colours.
    pub(crate) const ALL: [Self; COLOURS as usize] =
        [Self::Red, Self::Yellow, Self::Blue, Self::Green];

    /// The colour's name, in lower case.
    pub(crate) fn name(self) -> &'static str {
        ["red", "yellow", "blue", "green"][self as usize]
    }

    fn letter(self) -> &'static str {
        ["R", "Y", "B", "G"][self as usize]
    }
}

/// The number on a number card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    /// 1
    One,
    /// 2
    Two,
    /// 3
    Three,
    /// 4
    Four,
}

/// A card's kind, which carries its rule and its effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Goes on its own colour or its own number.
    Number(Number),
    /// Goes on its own colour only, and draws two cards.
    DrawTwo,
}

impl Kind {
    /// The five cards of a colour.
    pub(crate) const ALL: [Self; KINDS as usize] = [
        Self::Number(Number::One),
        Self::Number(Number::Two),
        Self::Number(Number::Three),
        Self::Number(Number::Four),
        Self::DrawTwo,
    ];

    /// The kind written `symbol`: `1` to `4`, or `+2`.
    pub(crate) fn named(symbol: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.symbol() == symbol)
    }

    /// How it is written after the colour.
    pub(crate) fn symbol(self) -> &'static str {
        ["1", "2", "3", "4", "+2"][self.index()]
    }

    /// How many cards its player must draw.
    pub(crate) const fn draws(self) -> usize {
        match self {
            Self::Number(_) => 0,
            Self::DrawTwo => 2,
        }
    }

    /// Whether it goes on a card of kind `top` and another colour.
    const fn crosses_colour_to(self, top: Self) -> bool {
        match self {
            Self::Number(_) => self.index() == top.index(),
            Self::DrawTwo => false,
        }
    }

    /// Its place in [`Kind::ALL`].
    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Number(number) => number as usize,
            Self::DrawTwo => Self::ALL.len() - 1,
        }
    }
}

/// One of the twenty cards.
#[derive(Clone, Copy, derive_more::Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{}{}", self.colour().letter(), self.kind().symbol())]
#[debug("{self}")]
pub struct Card(u8);

impl Card {
    /// How many cards there are.
    pub(crate) const COUNT: usize = (COLOURS * KINDS) as usize;

    /// Every card: `R1` to `R+2`, then yellow, blue and green. Deals shuffle
    /// this order, so it is frozen.
    pub(crate) const ALL: [Self; Self::COUNT] = {
        let mut cards = [Self(0); Self::COUNT];
        let mut place = 0;
        while place < Self::COUNT {
            let kinds = Kind::ALL.len();
            cards[place] = Self::new(Colour::ALL[place / kinds], Kind::ALL[place % kinds]);
            place += 1;
        }
        cards
    };

    /// The card of this colour and kind.
    pub(crate) const fn new(colour: Colour, kind: Kind) -> Self {
        Self(kind.index() as u8 * COLOURS + colour as u8)
    }

    /// The card called `name`, such as `R3` or `G+2`, in either letter case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (letter, symbol) = name.split_at_checked(1)?;
        let colour =
            Colour::ALL.into_iter().find(|colour| colour.letter().eq_ignore_ascii_case(letter))?;
        Some(Self::new(colour, Kind::named(symbol)?))
    }

    /// Its colour.
    pub const fn colour(self) -> Colour {
        Colour::ALL[(self.0 % COLOURS) as usize]
    }

    /// Its kind.
    pub const fn kind(self) -> Kind {
        match self.0 / COLOURS {
            0 => Kind::Number(Number::One),
            1 => Kind::Number(Number::Two),
            2 => Kind::Number(Number::Three),
            3 => Kind::Number(Number::Four),
            _ => Kind::DrawTwo,
        }
    }

    /// Whether it may be played on `top`.
    pub const fn goes_on(self, top: Self) -> bool {
        self.colour() as u8 == top.colour() as u8 || self.kind().crosses_colour_to(top.kind())
    }

    /// All the cards that may be played on this one.
    pub(crate) fn followers(self) -> CardSet {
        FOLLOWERS[usize::from(self.0)]
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

bit_set!(
    /// A set of cards. Each kind takes four bits, one for each colour.
    CardSet of Card in u32
);

impl CardSet {
    pub(crate) const ALL: Self = Self((1 << Card::COUNT) - 1);

    pub(crate) fn has_several(self) -> bool {
        self.len() > 1
    }

    /// The colours in which the set holds `kind`, one bit each.
    pub(crate) fn colours_of(self, kind: Kind) -> u8 {
        (self.0 >> (kind.index() as u8 * COLOURS)) as u8 % (1 << COLOURS)
    }
}

/// [`Card::goes_on`] as a table, by top card.
static FOLLOWERS: [CardSet; Card::COUNT] = {
    let mut followers = [CardSet::EMPTY; Card::COUNT];
    let mut pair = 0;
    while pair < Card::COUNT * Card::COUNT {
        let (top, card) = (pair / Card::COUNT, Card((pair % Card::COUNT) as u8));
        if card.goes_on(Card(top as u8)) {
            followers[top] = followers[top].with(card);
        }
        pair += 1;
    }
    followers
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_full_set_holds_the_twenty_cards() {
        assert_eq!(CardSet::ALL, Card::ALL.into_iter().collect());
    }
}
