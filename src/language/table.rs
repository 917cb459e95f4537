//! The one table of commands, for the parser, the help and completion alike.

use super::parser::{Rule, game, session};
use super::{Command, Verb};
use crate::model::GameKind;
use crate::model::toki::{Action, Spell};

/// Whom a command addresses, and so where the help lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Section {
    /// This game only.
    Game(GameKind),
    /// The game named by a prefix, or else the one in front.
    EitherGame,
    /// The session as a whole.
    Session,
}

/// One command: its words, its help and its parser rule.
#[derive(Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The word that starts it.
    pub name: &'static str,
    /// Other words for it.
    pub aliases: &'static [&'static str],
    /// Whom it addresses.
    pub section: Section,
    /// The shape of what follows the name.
    pub arguments: &'static str,
    /// What it does, in a few words.
    pub summary: &'static str,
    /// The rest of what a player should know.
    pub details: &'static str,
    /// Lines that succeed, in order, in a fresh session.
    pub examples: &'static [&'static str],
    pub(super) rule: Rule,
}

impl Entry {
    /// The entry for a command word, in any letter case.
    pub fn find(word: &str) -> Option<&'static Self> {
        let is_word = |name: &&str| {
            name.len() == word.len()
                && name.bytes().zip(word.bytes()).all(|(a, b)| a == b.to_ascii_lowercase())
        };
        COMMANDS.iter().find(|entry| is_word(&entry.name) || entry.aliases.iter().any(is_word))
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Entry {}

const TOKI: Section = Section::Game(GameKind::Toki);
const ONU: Section = Section::Game(GameKind::Onu);

/// Every command, in the order the help lists them.
pub static COMMANDS: &[Entry] = &[
    Entry {
        name: "start",
        aliases: &[],
        section: TOKI,
        arguments: "CELL",
        summary: "choose your first cell",
        details: "Starting is a landing like any other. With Tokimon in front, the cell alone \
            will do.",
        examples: &["start F5", "new", "C7"],
        rule: Rule::Game(game::start),
    },
    Entry {
        name: "move",
        aliases: &[],
        section: TOKI,
        arguments: "STEPS",
        summary: "step w, a, s or d",
        details: "w is up, a left, s down and d right; the words work too. With Tokimon in \
            front, one direction alone will do. Several keys in a row take several steps, \
            and are refused whole if they would leave the grid.",
        examples: &["start F5", "move w", "down", "move ssd"],
        rule: Rule::Game(game::walk),
    },
    Entry {
        name: "goto",
        aliases: &[],
        section: TOKI,
        arguments: "CELL",
        summary: "cross known ground",
        details: "Walks a shortest route over cells that are visited, `!` or `+`. Only the last \
            cell may be unknown.",
        examples: &["start F5", "move ssd", "goto E5"],
        rule: Rule::Game(game::goto),
    },
    Entry {
        name: "explore",
        aliases: &[],
        section: TOKI,
        arguments: "",
        summary: "visit all next to a 0",
        details: "Under sense rules, keeps visiting the nearest cell that touches a count of 0, \
            until there is none. It is always safe.",
        examples: &["new sense", "start E5", "explore"],
        rule: Rule::Word(Verb::Toki(Action::Explore)),
    },
    Entry {
        name: "spell",
        aliases: &[],
        section: TOKI,
        arguments: "SPELL",
        summary: "cast one of three spells",
        details: "You have three spells a game, in any mix: 1 jump, 2 reveal, 3 kill. At the \
            prompt, `spell` alone asks which.",
        examples: &["start F5", "spell reveal", "spell 3", "spell jump C7"],
        rule: Rule::Game(game::spell),
    },
    Entry {
        name: "jump",
        aliases: &[],
        section: TOKI,
        arguments: "CELL",
        summary: "spell: land anywhere",
        details: "Lands on any cell but your own. At the prompt, `jump` alone asks where.",
        examples: &["start F5", "jump C7"],
        rule: Rule::Game(game::jump),
    },
    Entry {
        name: "reveal",
        aliases: &[],
        section: TOKI,
        arguments: "",
        summary: "spell: show a Tokimon",
        details: "Marks one hidden Tokimon with `!`, chosen at random. You still have to go and \
            collect it.",
        examples: &["start F5", "reveal"],
        rule: Rule::Word(Verb::Toki(Action::Cast(Spell::Reveal))),
    },
    Entry {
        name: "kill",
        aliases: &[],
        section: TOKI,
        arguments: "",
        summary: "spell: remove a Fokimon",
        details: "Removes one Fokimon, chosen at random, and marks its cell with `+`.",
        examples: &["start F5", "kill"],
        rule: Rule::Word(Verb::Toki(Action::Cast(Spell::Kill))),
    },
    Entry {
        name: "toki",
        aliases: &["map"],
        section: TOKI,
        arguments: "",
        summary: "show Tokimon",
        details: "Shows Tokimon and puts it in front. Before a command, `toki` aims that command \
            at Tokimon.",
        examples: &["map", "toki new seed=7"],
        rule: Rule::Prefix(GameKind::Toki),
    },
    Entry {
        name: "play",
        aliases: &[],
        section: ONU,
        arguments: "CARD",
        summary: "play by name or number",
        details: "With ONU in front, the name or the number alone will do. Names can be written \
            out, as in `red 3` and `red draw two`.",
        examples: &["onu new top=R1 hand=R2,R3,G3,R4 deck=B1,B2", "play 1", "play red 3", "G3"],
        rule: Rule::Game(game::play),
    },
    Entry {
        name: "review",
        aliases: &[],
        section: ONU,
        arguments: "",
        summary: "judge a finished game",
        details: "Lists each choice you had, with the best card and the odds given away, and a \
            winning line if the deal had one.",
        examples: &["onu new top=R1 hand=R2,B1 deck=B2", "play R2", "review"],
        rule: Rule::Word(Verb::Review),
    },
    Entry {
        name: "onu",
        aliases: &["hand"],
        section: ONU,
        arguments: "",
        summary: "show ONU",
        details: "Shows ONU and puts it in front. Before a command, `onu` aims that command at \
            ONU.",
        examples: &["hand", "onu new seed=7"],
        rule: Rule::Prefix(GameKind::Onu),
    },
    Entry {
        name: "new",
        aliases: &[],
        section: Section::EitherGame,
        arguments: "[OPTION...]",
        summary: "begin another game",
        details: "With no option but `seed=`, repeats the last random settings. Tokimon takes \
            `toki=` and `foki=` (counts, or cells to lay a board by hand), `classic` or \
            `sense`, and `cheat` or `nocheat`. ONU takes `top=`, `hand=` and `deck=` to \
            lay a position by hand.",
        examples: &[
            "new seed=7",
            "new sense toki=12 foki=20",
            "new toki=A1,B2 foki=C3 cheat",
            "onu new",
            "onu new top=R1 hand=R2,B3 deck=G1,Y+2",
        ],
        rule: Rule::Game(game::new),
    },
    Entry {
        name: "show",
        aliases: &[],
        section: Section::EitherGame,
        arguments: "",
        summary: "show the game again",
        details: "Shows the game in front, or the one that a prefix names.",
        examples: &["show", "onu show"],
        rule: Rule::Word(Verb::Show),
    },
    Entry {
        name: "hint",
        aliases: &[],
        section: Section::EitherGame,
        arguments: "",
        summary: "ask for advice",
        details: "Names a command and says why, from nothing but what play has shown. In ONU it \
            gives each card's exact chance of winning.",
        examples: &["hint", "onu hint"],
        rule: Rule::Word(Verb::Hint),
    },
    Entry {
        name: "undo",
        aliases: &[],
        section: Section::EitherGame,
        arguments: "",
        summary: "take back a move",
        details: "Goes back up to 1,000 moves, luck included. The end of the game says how often \
            you used it.",
        examples: &["start F5", "move w", "undo"],
        rule: Rule::Word(Verb::Undo),
    },
    Entry {
        name: "redo",
        aliases: &[],
        section: Section::EitherGame,
        arguments: "",
        summary: "make it again",
        details: "Makes again what `undo` took back. Any other move ends the chance to.",
        examples: &["start F5", "undo", "redo"],
        rule: Rule::Word(Verb::Redo),
    },
    Entry {
        name: "expect",
        aliases: &[],
        section: Section::EitherGame,
        arguments: "KEY VALUE",
        summary: "check the state",
        details: "Fails unless the field has this value; `-` means none. Both games have status, \
            seed, laid and undos. Tokimon has position, collected, remaining, spells, \
            rules and cheat. ONU has top, hand and deck.",
        examples: &[
            "expect position -",
            "start F5",
            "expect spells 3",
            "onu expect status playing",
        ],
        rule: Rule::Game(game::expect),
    },
    Entry {
        name: "!",
        aliases: &[],
        section: Section::Session,
        arguments: "COMMAND",
        summary: "expect a refusal",
        details: "Succeeds only if the game command is refused; a failed `expect` counts. It \
            changes nothing either way.",
        examples: &["start A1", "! move w"],
        rule: Rule::Session(session::not),
    },
    Entry {
        name: "save",
        aliases: &[],
        section: Section::Session,
        arguments: "NAME",
        summary: "write both games",
        details: "Writes a script that `load` and `tokimon run` replay. `.tks` is added if \
            missing. Put the name in quotes if it holds a `#`.",
        examples: &["save my game"],
        rule: Rule::Session(session::save::<false>),
    },
    Entry {
        name: "save!",
        aliases: &[],
        section: Section::Session,
        arguments: "NAME",
        summary: "save over a file",
        details: "Like `save`, but replaces a file of that name. It replaces only on a terminal.",
        examples: &["save! my game"],
        rule: Rule::Session(session::save::<true>),
    },
    Entry {
        name: "load",
        aliases: &[],
        section: Section::Session,
        arguments: "NAME",
        summary: "open a save or script",
        details: "Replaces both games with the script's outcome: all of it, or nothing.",
        examples: &["save my game", "load my game"],
        rule: Rule::Session(session::load),
    },
    Entry {
        name: "front",
        aliases: &[],
        section: Section::Session,
        arguments: "GAME",
        summary: "switch games quietly",
        details: "Puts `toki` or `onu` in front without making or showing a game.",
        examples: &["front onu"],
        rule: Rule::Session(session::front),
    },
    Entry {
        name: "rules",
        aliases: &[],
        section: Section::Session,
        arguments: "[GAME]",
        summary: "how to play",
        details: "Explains the game in front, or `toki` or `onu` if named.",
        examples: &["rules", "rules onu"],
        rule: Rule::Session(session::rules),
    },
    Entry {
        name: "help",
        aliases: &["?"],
        section: Section::Session,
        arguments: "[COMMAND]",
        summary: "this, or examples",
        details: "Lists the commands, or explains one.",
        examples: &["help", "help goto"],
        rule: Rule::Session(session::help),
    },
    Entry {
        name: "quit",
        aliases: &["exit"],
        section: Section::Session,
        arguments: "",
        summary: "leave",
        details: "At the prompt Ctrl-D does the same, and `tokimon --resume` brings you back.",
        examples: &["quit"],
        rule: Rule::Session(|rest| Ok((rest, Command::Quit))),
    },
];
