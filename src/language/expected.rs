//! What the grammar can ask for next, and the words that would do.

use std::fmt;

use strum::{IntoEnumIterator, VariantArray, VariantNames};

use super::entry::agree;
use super::parser::options::option_words;
use super::{COMMANDS, CellState, Code, Key, Lesson};
use crate::model::onu::{Card, Kind};
use crate::model::toki::{Cell, Direction, Rules, SpellKind};
use crate::model::{GameKind, Level, PuzzleKind, Status};

/// A kind of word that the parser looked for. It prints as a noun phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// Any command.
    Command,
    /// A command for this game; or, after a `!`, one for either game or a code.
    GameCommand(Option<GameKind>),
    /// The name of a command, after `help`.
    Topic,
    /// `toki` or `onu`.
    Game,
    /// The same, or a rule set.
    Subject,
    /// A lesson, by its name or its number, or a file of them.
    Lesson,
    /// A cell.
    Cell,
    /// The cell for this spell.
    Target(SpellKind),
    /// A direction, or several keys in a row.
    Steps,
    /// The name or number of a spell.
    Spell,
    /// A card to play, by name or by place.
    Pick,
    /// A card's name.
    Card,
    /// A card's kind, after its colour.
    Kind,
    /// A cell or a card, alone on a line.
    CellOrCard,
    /// An option of `new` for this game, or for either.
    Option(Option<GameKind>),
    /// The `=` of an option.
    Equals,
    /// A seed.
    Seed,
    /// The value of `toki=` or `foki=`.
    CountOrCells,
    /// A key of `expect` for this game, or for either.
    Key(Option<GameKind>),
    /// A sign or a `has` that goes with the key before it.
    Comparison,
    /// A whole number.
    Number,
    /// A whole number from 1 up: a count, or a line.
    Positive,
    /// `true` or `false`.
    Truth,
    /// A status.
    Status,
    /// A rule set.
    Rules,
    /// A file's name.
    FileName,
    /// The end of a quoted name.
    ClosingQuote,
    /// The `two` of `draw two`.
    Two,
    /// A day, as in `2027-01-31`.
    Date,
    /// The same, or `today`.
    DateOrToday,
    /// A day, or a kind of puzzle such as `quest`.
    DateOrKind,
    /// A month, as in `2027-01`.
    Month,
    /// A level.
    Level,
    /// What a cell of the map may be.
    CellState,
    /// The code of a refusal.
    Code,
    /// A command for either game, after the code that a `!` names.
    CommandAfterCode,
    /// The `all` of `saves all`.
    All,
    /// What `note` does to its cells, or which pencil it takes.
    Mark,
    /// The value of `map=`.
    Picture,
    /// The value of `spells=`.
    OneOrTwo,
    /// The value of `code=`.
    PuzzleCode,
}

impl Expected {
    /// Whether a command would do, and so a bare move too.
    pub(crate) fn is_command(self) -> bool {
        matches!(self, Self::Command | Self::GameCommand(_) | Self::CommandAfterCode)
    }

    /// The words that would do, where they can be listed.
    pub(crate) fn words(self) -> Vec<String> {
        match self {
            Self::Command | Self::Topic => strings(COMMANDS.iter().flat_map(|entry| entry.names)),
            Self::GameCommand(None) => {
                [Self::CommandAfterCode.words(), Self::Code.words()].concat()
            }
            Self::GameCommand(game) => game_commands(game),
            Self::CommandAfterCode => game_commands(None),
            Self::Code => strings(Code::of_game_commands()),
            Self::Level => strings(Level::ALL),
            Self::CellState => strings(CellState::iter()),
            Self::Game => strings(GameKind::VARIANTS),
            Self::Subject => strings(GameKind::VARIANTS.iter().chain(Rules::VARIANTS)),
            Self::Lesson => strings(Lesson::all()),
            Self::DateOrKind => strings(PuzzleKind::ALL.iter().filter(|kind| kind.needs_naming())),
            Self::Cell | Self::Target(_) => strings(Cell::all()),
            Self::Steps => strings(Direction::ALL.map(Direction::name)),
            Self::Spell => strings(SpellKind::BY_NUMBER),
            Self::Pick | Self::Card => strings(Card::ALL),
            Self::Kind => strings(Kind::ALL.map(Kind::symbol)),
            Self::Option(game) => option_words(game),
            Self::Two => strings(["two"]),
            Self::Mark => strings(["safe", "foki", "clear"]),
            Self::OneOrTwo => strings([1, 2]),
            Self::All => strings(["all"]),
            Self::Comparison => strings(["has"]),
            Self::DateOrToday => strings(["today"]),
            Self::Key(game) => strings(Key::VARIANTS.iter().filter(|key| agree(key.owner(), game))),
            Self::Truth => strings([true, false]),
            Self::Status => strings(Status::VARIANTS),
            Self::Rules => strings(Rules::VARIANTS),
            Self::CellOrCard
            | Self::Picture
            | Self::PuzzleCode
            | Self::Equals
            | Self::Seed
            | Self::CountOrCells
            | Self::Number
            | Self::Positive
            | Self::FileName
            | Self::ClosingQuote
            | Self::Date
            | Self::Month => Vec::new(),
        }
    }

    /// What would do, in a few words, where the name alone does not tell.
    pub(crate) fn choices(self) -> Option<String> {
        let words = || self.words().join(", ");
        let choices = match self {
            Self::Cell | Self::Target(_) => "A1 to J10",
            Self::Steps => "w (up), a (left), s (down), d (right), or several, as in wwdd",
            Self::Pick => "its number in your hand, or its name, as in R3 or G+2",
            Self::Card => "R, Y, B or G, then 1 to 4 or +2",
            Self::CellOrCard => "A1 to J10 for a cell; R, Y, B or G, then 1 to 4 or +2 for a card",
            Self::Comparison => {
                "no sign for just that value, or != for any other; <, <=, > or >= for a number; \
                 has for a list"
            }
            Self::Mark => "safe, foki or clear, with 2 before it for the second pencil",
            Self::Picture => {
                "~ or a count for each cell, / between rows, and @ and ! each before a count"
            }
            Self::PuzzleCode => "the letters and digits that `share` has given",
            Self::Equals => "=, as in seed=7",
            Self::Date => "year, month and day, as in 2027-01-31",
            Self::DateOrToday => "today, or year, month and day, as in 2027-01-31",
            Self::DateOrKind => &format!("{}, or a date, as in 2027-01-31", words()),
            Self::Month => "year and month, as in 2027-01",
            Self::CellState => &format!("{}, or its count", words()),
            Self::Level => &format!("{}, or - for none", words()),
            Self::Key(None | Some(GameKind::Toki)) => &format!("{}, or a cell", words()),
            Self::Lesson => &format!(
                "1 to {}, a name from the list that `learn` gives, or a .tks file",
                Lesson::COUNT
            ),
            Self::Seed => "0 to 4294967295",
            Self::CountOrCells => "a count, as in 12, or cells, as in A1,B2",
            Self::Command
            | Self::GameCommand(_)
            | Self::CommandAfterCode
            | Self::Code
            | Self::Topic
            | Self::Number
            | Self::Positive
            | Self::FileName
            | Self::ClosingQuote => return None,
            Self::Game
            | Self::Subject
            | Self::Spell
            | Self::Kind
            | Self::Two
            | Self::All
            | Self::OneOrTwo
            | Self::Option(_)
            | Self::Key(Some(GameKind::Onu))
            | Self::Truth
            | Self::Status
            | Self::Rules => &words(),
        };
        Some(choices.to_owned())
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Command | Self::Topic => "a command",
            Self::GameCommand(None) | Self::CommandAfterCode => "a game command",
            Self::GameCommand(Some(GameKind::Toki)) => "a Tokimon command",
            Self::GameCommand(Some(GameKind::Onu)) => "an ONU command",
            Self::Game | Self::Subject => "a game",
            Self::Lesson => "a lesson",
            Self::Cell => "a cell",
            Self::Target(SpellKind::Jump) => "a cell to jump to",
            Self::Target(SpellKind::Kill | SpellKind::Reveal) => "a cell to aim at",
            Self::Steps => "a direction",
            Self::Spell => "a spell",
            Self::Pick | Self::Card => "a card",
            Self::Kind => "a card's number",
            Self::CellOrCard => "a cell or a card",
            Self::Option(_) => "an option",
            Self::Equals => "an equals sign",
            Self::Seed => "a seed",
            Self::CountOrCells => "a count or a cell",
            Self::Key(_) => "a key",
            Self::Comparison => "a comparison for this key",
            Self::Number => "a whole number",
            Self::Positive => "a number from 1 up",
            Self::Truth => "a truth value",
            Self::Status => "a status",
            Self::Rules => "a rule set",
            Self::Date | Self::DateOrToday | Self::DateOrKind => "a date",
            Self::Month => "a month",
            Self::Level => "a level",
            Self::CellState => "a state of a cell",
            Self::Code => "the code of a refusal",
            Self::FileName => "a file name",
            Self::ClosingQuote => "a closing quote",
            Self::Mark => "a mark",
            Self::Picture => "a part of a picture",
            Self::PuzzleCode => "a puzzle's code",
            Self::OneOrTwo => "a number of spells",
            Self::All => "a choice of games",
            Self::Two => "the end of a card's name",
        })
    }
}

fn game_commands(prefix: Option<GameKind>) -> Vec<String> {
    let entries = COMMANDS.iter().filter(|entry| entry.section.suits(prefix));
    strings(entries.flat_map(|entry| entry.names))
}

fn strings(words: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    words.into_iter().map(|word| word.to_string()).collect()
}
