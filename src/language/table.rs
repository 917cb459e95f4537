//! The one table of commands, for the parser, the help and completion alike.

use super::entry::{Entry, Rule, Section};
use super::parser::{expect, game, options, session};
use super::{Command, ReplayCommand, StoreCommand, Verb};
use crate::model::GameKind;
use crate::model::toki::{Action, SpellKind};

impl Entry {
    /// The entry for a command word, in any letter case.
    pub(crate) fn find(word: &str) -> Option<&'static Self> {
        COMMANDS.iter().find(|entry| entry.names.iter().any(|name| name.eq_ignore_ascii_case(word)))
    }
}

const TOKI: Section = Section::Game(GameKind::Toki);
const ONU: Section = Section::Game(GameKind::Onu);

/// Every command, in the order the help lists them.
pub static COMMANDS: &[Entry] = &[
    Entry {
        names: &["start"],
        section: TOKI,
        arguments: "CELL",
        summary: "choose your first cell",
        details: "Starting is a landing like any other. With Tokimon in front, the cell alone \
            will do.",
        examples: &["start F5", "new", "C7"],
        rule: Rule::Game(|rest, _| game::at_cell(Action::Start, rest)),
    },
    Entry {
        names: &["move"],
        section: TOKI,
        arguments: "STEPS",
        summary: "step w, a, s or d",
        details: "w is up, a left, s down and d right; the words work too. With Tokimon in \
            front, one direction alone will do. Several keys in a row take several steps, \
            and are refused whole if they would leave the grid.",
        examples: &["start F5", "move w", "down", "move ssd"],
        rule: Rule::Game(|rest, _| game::walk(rest)),
    },
    Entry {
        names: &["goto"],
        section: TOKI,
        arguments: "CELL",
        summary: "cross known ground",
        details: "Walks a shortest route over cells that are visited, `!` or `+`. Only the last \
            cell may be unknown. In a quest or a lock it reaches any cell on your ground or beside it, \
            joined to you or not.",
        examples: &["start F5", "move ssd", "goto E5"],
        rule: Rule::Game(|rest, _| game::at_cell(Action::Goto, rest)),
    },
    Entry {
        names: &["explore"],
        section: TOKI,
        arguments: "",
        summary: "visit all next to a 0",
        details: "Under sense rules, keeps visiting the nearest cell that touches a count of 0, \
            until there is none. It is always safe.",
        examples: &["new sense", "start E5", "explore"],
        rule: Rule::Alone(Verb::Toki(Action::Explore)),
    },
    Entry {
        names: &["flag"],
        section: TOKI,
        arguments: "CELL...",
        summary: "mark Fokimons",
        details: "Under sense rules, marks `~` cells that you take for Fokimons, as one move. No \
            step, `goto` or `jump` lands on a flag, and `sweep` trusts them.",
        examples: &["new sense toki=J10 foki=B2", "start A1", "flag B2", "flag C3 D4"],
        rule: Rule::Game(|rest, _| game::at_cells(Action::Flag, rest)),
    },
    Entry {
        names: &["unflag"],
        section: TOKI,
        arguments: "CELL...",
        summary: "take flags off",
        details: "Takes the flags off these cells, as one move.",
        examples: &["new sense toki=J10 foki=B2", "start A1", "flag C3 D4", "unflag C3"],
        rule: Rule::Game(|rest, _| game::at_cells(Action::Unflag, rest)),
    },
    Entry {
        names: &["note"],
        section: TOKI,
        arguments: "MARK CELL...",
        summary: "pencil in a case",
        details: "Marks `~` cells as `safe` or `foki` while you think a case through; `note 2` is \
            a second pencil, for the other case. `note clear` rubs out these cells, or all. The \
            first pencil writes o or x left of a cell, and the second right of it. A note is no \
            move and no hint, and the game never checks one.",
        examples: &[
            "new lock map=~@1~/~~~/~!1~",
            "note foki A1",
            "note 2 safe A1 B2",
            "note clear",
        ],
        rule: Rule::Game(|rest, _| game::note(rest)),
    },
    Entry {
        names: &["sweep"],
        section: TOKI,
        arguments: "CELL",
        summary: "visit all round a count",
        details: "When a visited cell has as many flags round it as its count, walks to each \
            other cell round it that a route reaches. A wrong flag can lose the game.",
        examples: &["new sense toki=J10 foki=B2", "start A1", "flag B2", "sweep A1"],
        rule: Rule::Game(|rest, _| game::at_cell(Action::Sweep, rest)),
    },
    Entry {
        names: &["spell"],
        section: TOKI,
        arguments: "SPELL",
        summary: "cast one of three spells",
        details: "You have three spells a game, in any mix: 1 jump, 2 reveal, 3 kill. In a quest \
            you have one, and each catch gives you another. A lock has one or two. At the prompt, `spell` alone asks which.",
        examples: &["start F5", "spell reveal", "spell 3", "spell jump C7"],
        rule: Rule::Game(|rest, _| game::spell(rest)),
    },
    Entry {
        names: &["jump"],
        section: TOKI,
        arguments: "CELL",
        summary: "spell: leap to a cell",
        details: "Lands on any cell but your own. In a quest or a lock, the cell must be new, and two from \
            your ground in a row or a column. At the prompt, `jump` alone asks where.",
        examples: &["start F5", "jump C7"],
        rule: Rule::Game(|rest, _| game::cast(SpellKind::Jump, rest)),
    },
    Entry {
        names: &["reveal"],
        section: TOKI,
        arguments: "[CELL]",
        summary: "spell: see what hides",
        details: "Marks one hidden Tokimon with `!`, chosen at random. You still have to go and \
            collect it. In a quest or a lock it needs a `~` cell, and tells whether a Fokimon hides \
            there. In a lock you then play both answers.",
        examples: &["start F5", "reveal", "new quest seed=0", "reveal D5"],
        rule: Rule::Game(|rest, _| game::cast(SpellKind::Reveal, rest)),
    },
    Entry {
        names: &["kill"],
        section: TOKI,
        arguments: "[CELL]",
        summary: "spell: remove a Fokimon",
        details: "Removes one Fokimon, chosen at random, and marks its cell with `+`. In a quest or \
            a lock it needs a `~` cell beside your ground: its Fokimon dies and you step there, but if there \
            is none you lose.",
        examples: &["start F5", "kill", "new quest seed=0", "kill C3"],
        rule: Rule::Game(|rest, _| game::cast(SpellKind::Kill, rest)),
    },
    Entry {
        names: &["toki", "map"],
        section: TOKI,
        arguments: "",
        summary: "show Tokimon",
        details: "Shows Tokimon and puts it in front. Before a command, `toki` aims that command \
            at Tokimon.",
        examples: &["map", "toki new seed=7"],
        rule: Rule::Prefix(GameKind::Toki),
    },
    Entry {
        names: &["play"],
        section: ONU,
        arguments: "CARD",
        summary: "play by name or number",
        details: "With ONU in front, the name or the number alone will do. Names can be written \
            out, as in `red 3` and `red draw two`.",
        examples: &["onu new top=R1 hand=R2,R3,G3,R4 deck=B1,B2", "play 1", "play red 3", "G3"],
        rule: Rule::Game(|rest, _| game::play(rest)),
    },
    Entry {
        names: &["try"],
        section: ONU,
        arguments: "CARD...",
        summary: "look ahead",
        details: "With the deck face up, shows where these cards would lead, draws included. It \
            changes nothing, and is no hint and no move.",
        examples: &["onu new top=R1 hand=R2,R4,B4 deck=B1,B2 faceup", "try R4 B4", "try R2 R4 B4"],
        rule: Rule::Game(|rest, _| game::trial(rest)),
    },
    Entry {
        names: &["onu", "hand"],
        section: ONU,
        arguments: "",
        summary: "show ONU",
        details: "Shows ONU and puts it in front. Before a command, `onu` aims that command at \
            ONU.",
        examples: &["hand", "onu new seed=7"],
        rule: Rule::Prefix(GameKind::Onu),
    },
    Entry {
        names: &["new"],
        section: Section::EitherGame,
        arguments: "[OPTION...]",
        summary: "begin another game",
        details: "`easy`, `medium`, `hard` and `expert` make a puzzle that needs no luck, in \
            either game. `quest` makes one in which the spells are the puzzle, and `lock` a small \
            one with a single question to find; each is easy unless you name a level. `map=` and \
            `spells=` lay a lock by hand. With no option but `seed=`, repeats the last level or random settings. \
            Tokimon takes `cheat` or `nocheat`; without a level, also `classic` or `sense`, and \
            `toki=` and `foki=` (counts, or cells to lay a board by hand, which `start=` \
            begins). Without a level, ONU \
            takes `hidden` for a deck face down, or `top=`, `hand=` and `deck=` to lay a \
            position by hand, which `faceup` shows in full. `code=` lays what `share` has \
            given.",
        examples: &[
            "new easy",
            "new quest hard",
            "new lock",
            "new seed=7",
            "new sense toki=12 foki=20",
            "new toki=A1,B2 foki=C3 cheat",
            "new quest toki=C3 foki=B3,C1,E6 start=A1",
            "onu new hard",
            "onu new hidden",
            "onu new top=R1 hand=R2,B3 deck=G1,Y+2",
        ],
        rule: Rule::Game(options::new),
    },
    Entry {
        names: &["daily"],
        section: Section::EitherGame,
        arguments: "[DATE]",
        summary: "the day's puzzle",
        details: "Begins today's puzzle, or that of another day. It is the same for everyone, \
            and grows harder from Monday to Sunday. `daily quest` and `daily lock` are two more. A \
            script must name the day.",
        examples: &["daily 2027-01-31", "daily quest 2027-01-31", "onu daily 2027-02-01"],
        rule: Rule::Game(game::daily),
    },
    Entry {
        names: &["restart"],
        section: Section::EitherGame,
        arguments: "",
        summary: "begin this one again",
        details: "Begins this game again, with its own settings and seed.",
        examples: &["new easy", "restart"],
        rule: Rule::Alone(Verb::Restart),
    },
    Entry {
        names: &["show"],
        section: Section::EitherGame,
        arguments: "",
        summary: "show the game again",
        details: "Shows the game in front, or the one that a prefix names.",
        examples: &["show", "onu show"],
        rule: Rule::Alone(Verb::Show),
    },
    Entry {
        names: &["nudge"],
        section: Section::EitherGame,
        arguments: "",
        summary: "ask where to look",
        details: "The least help that gets you going; it never names the move. In Tokimon it marks \
            the counts to start from. In ONU it says whether you can still win, and what the \
            danger is. It counts as a hint.",
        examples: &["new easy", "nudge", "onu nudge"],
        rule: Rule::Alone(Verb::Nudge),
    },
    Entry {
        names: &["hint"],
        section: Section::EitherGame,
        arguments: "[CELL]",
        summary: "ask for the move",
        details: "Names a command and says why, from nothing but what play has shown. In ONU it \
            gives each card's exact chance of winning, or with the deck face up a winning line and \
            why each losing card loses. With a cell, it proves what is there, or says that the \
            counts do not tell yet. All the hints on one position count as one.",
        examples: &["hint", "onu hint", "new easy", "hint C7"],
        rule: Rule::Game(game::hint),
    },
    Entry {
        names: &["undo"],
        section: Section::EitherGame,
        arguments: "",
        summary: "take back a move",
        details: "Goes back up to 1,000 moves, luck included. The end of the game says how often \
            you used it.",
        examples: &["start F5", "move w", "undo"],
        rule: Rule::Alone(Verb::Undo),
    },
    Entry {
        names: &["redo"],
        section: Section::EitherGame,
        arguments: "",
        summary: "make it again",
        details: "Makes again what `undo` took back. Any other move ends the chance to.",
        examples: &["start F5", "undo", "redo"],
        rule: Rule::Alone(Verb::Redo),
    },
    Entry {
        names: &["resign"],
        section: Section::EitherGame,
        arguments: "",
        summary: "give up",
        details: "Loses the game now, so that it can be seen whole and reviewed. `undo` takes it \
            back.",
        examples: &["start F5", "resign"],
        rule: Rule::Alone(Verb::Resign),
    },
    Entry {
        names: &["review"],
        section: Section::EitherGame,
        arguments: "",
        summary: "judge a finished game",
        details: "In ONU, lists each choice you had, with the best card and the odds given away, \
            and a winning line if the deal had one. In Tokimon under sense rules, lists each \
            guess, and a cell that was safe instead; in a quest, each wasted spell too. In a \
            lock, explains the winning cast and what was wrong with yours. In a script or a pipe, Tokimon needs the \
            prefix `toki`.",
        examples: &["onu new top=R1 hand=R2,B1 deck=B2", "play R2", "review"],
        rule: Rule::Alone(Verb::Review),
    },
    Entry {
        names: &["grade"],
        section: Section::EitherGame,
        arguments: "",
        summary: "judge your own puzzle",
        details: "Says whether a position that is laid by hand is fair from its opening, and which \
            level it is like. If it is not fair, shows where a player is stuck. It names no move.",
        examples: &["new quest toki=C3 foki=B3,C1,E6 start=A1", "grade"],
        rule: Rule::Alone(Verb::Grade),
    },
    Entry {
        names: &["expect"],
        section: Section::EitherGame,
        arguments: "KEY VALUE",
        summary: "check the state",
        details: "Fails unless the field has this value; `-` means none. Before the value may stand \
            `!=`; for a number `<`, `<=`, `>` or `>=`; and for a list `has`. Both games have status, \
            seed, level, laid, moves, hints and undos. Tokimon has position, collected, remaining, \
            spells, fokimons, flags, rules, cheat and locked. ONU has top, hand, playable, deck and \
            discarded. A cell is a key too: it may be unknown, flagged, revealed, killed, visited, \
            collected, numbered, or its count.",
        examples: &[
            "expect position -",
            "start F5",
            "expect spells 3",
            "expect remaining >= 1",
            "expect F5 visited",
            "onu expect status playing",
        ],
        rule: Rule::Game(expect::expect),
    },
    Entry {
        names: &["!"],
        section: Section::Session,
        arguments: "[CODE] COMMAND",
        summary: "expect a refusal",
        details: "Succeeds only if the game command is refused, and with this code if one is \
            named; a failed `expect` counts. It changes nothing either way.",
        examples: &["start A1", "! move w", "! off_grid move a"],
        rule: Rule::Session(session::not),
    },
    Entry {
        names: &["save"],
        section: Section::Session,
        arguments: "NAME",
        summary: "write both games",
        details: "Writes a script that `load` and `tokimon run` replay. `.tks` is added if \
            missing. Put the name in quotes if it holds a `#`. `toki save` and `onu save` write \
            just that game.",
        examples: &["save my game", "new easy", "toki save one game"],
        rule: Rule::Session(|rest| session::save(false, rest)),
    },
    Entry {
        names: &["save!"],
        section: Section::Session,
        arguments: "NAME",
        summary: "save over a file",
        details: "Like `save`, but replaces a file of that name. It replaces only on a terminal.",
        examples: &["save! my game"],
        rule: Rule::Session(|rest| session::save(true, rest)),
    },
    Entry {
        names: &["load"],
        section: Section::Session,
        arguments: "NAME",
        summary: "open a save or script",
        details: "Replaces both games with the script's outcome: all of it, or nothing.",
        examples: &["save my game", "load my game"],
        rule: Rule::Session(|rest| session::file(Command::Load, rest)),
    },
    Entry {
        names: &["replay"],
        section: Section::Session,
        arguments: "[FILE[:LINE]]",
        summary: "step through a script or a game",
        details: "Opens a script, paused before its first command or before that line; with no \
            file, the finished game in front. `next` or Enter, `back`, `until` and `continue` move \
            through it, and `list` shows where you are. `show`, `expect`, `hint` and the like answer \
            for the paused position. `take` lets you play on from there, and `done` brings your own \
            games back. Nothing is stored.",
        examples: &["start A1", "resign", "save walk", "replay", "replay walk.tks:5"],
        rule: Rule::Session(session::replay),
    },
    Entry {
        names: &["next"],
        section: Section::Replay,
        arguments: "[COUNT]",
        summary: "run the next command",
        details: "Runs one command of a replay or several, and shows each with its comments. A line \
            that fails changes nothing, and stops it. At the prompt, Enter does the same.",
        examples: &["start A1", "resign", "replay", "next", "next 2"],
        rule: Rule::Session(|rest| session::steps(ReplayCommand::Next, rest)),
    },
    Entry {
        names: &["back"],
        section: Section::Replay,
        arguments: "[COUNT]",
        summary: "take back a command",
        details: "Takes back one command of a replay, or several.",
        examples: &["start A1", "resign", "replay", "continue", "back", "back 2"],
        rule: Rule::Session(|rest| session::steps(ReplayCommand::Back, rest)),
    },
    Entry {
        names: &["until"],
        section: Section::Replay,
        arguments: "LINE",
        summary: "go to a line",
        details: "Goes forwards or backwards in a replay, to just before the first command at or \
            after this line. It passes lines that fail, and says how many there were.",
        examples: &["start A1", "resign", "replay", "until 6"],
        rule: Rule::Session(session::until),
    },
    Entry {
        names: &["continue"],
        section: Section::Replay,
        arguments: "",
        summary: "run to the end",
        details: "Runs a replay to its end, or to just after a line that fails. Ctrl-C stops it.",
        examples: &["start A1", "resign", "replay", "continue"],
        rule: Rule::Session(|rest| Ok((rest, Command::Replay(ReplayCommand::Continue)))),
    },
    Entry {
        names: &["list"],
        section: Section::Replay,
        arguments: "",
        summary: "show the lines",
        details: "Shows the lines of a replay round its pause.",
        examples: &["start A1", "resign", "replay", "list"],
        rule: Rule::Session(|rest| Ok((rest, Command::Replay(ReplayCommand::List)))),
    },
    Entry {
        names: &["take"],
        section: Section::Replay,
        arguments: "",
        summary: "play on from here",
        details: "Ends a replay, and lets you go on from its position as if you had loaded a save \
            of it. Your unfinished games are kept.",
        examples: &["start A1", "resign", "replay", "next 2", "take"],
        rule: Rule::Session(|rest| Ok((rest, Command::Replay(ReplayCommand::Take)))),
    },
    Entry {
        names: &["done"],
        section: Section::Replay,
        arguments: "",
        summary: "leave the replay",
        details: "Ends a replay, and brings your games back as they were.",
        examples: &["start A1", "resign", "replay", "done"],
        rule: Rule::Session(|rest| Ok((rest, Command::Replay(ReplayCommand::Done)))),
    },
    Entry {
        names: &["resume"],
        section: Section::Session,
        arguments: "[NUMBER]",
        summary: "continue a stored game",
        details: "Continues the newest unfinished game that is not being played here, or the one \
            with this number in `saves`. The game that it replaces is kept in its turn.",
        examples: &["resume", "resume 2"],
        rule: Rule::Session(session::resume),
    },
    Entry {
        names: &["saves"],
        section: Section::Session,
        arguments: "[all]",
        summary: "list unfinished games",
        details: "A game is kept from its first move or hint, until it ends, you win the same \
            puzzle or you `forget` it. This lists the newest 20, or all of them.",
        examples: &["saves", "saves all"],
        rule: Rule::Session(session::saves),
    },
    Entry {
        names: &["forget"],
        section: Section::Session,
        arguments: "NUMBER",
        summary: "drop a stored game",
        details: "Drops the game with this number in `saves` for good, even if it is damaged. It \
            still counts as a try at its puzzle.",
        examples: &["forget 1"],
        rule: Rule::Session(session::forget),
    },
    Entry {
        names: &["stats"],
        section: Section::Session,
        arguments: "",
        summary: "results and streaks",
        details: "Counts the first ending of each puzzle. A win is clean at the first try, with \
            no hint and no undo but of a flag; in a Tokimon level or a quest, with no guess; and in \
            a sense level, with no spell. A run is wins in a row, and the best time is the \
            quickest clean win. The daily streak is the run of dates whose \
            puzzle you won, of any kind, within a day of its date.",
        examples: &["stats"],
        rule: Rule::Session(|rest| Ok((rest, StoreCommand::Stats.into()))),
    },
    Entry {
        names: &["calendar"],
        section: Section::Session,
        arguments: "[MONTH]",
        summary: "a month of dailies",
        details: "Shows how each daily puzzle went in this month, or in the one that you name.",
        examples: &["calendar", "calendar 2027-01"],
        rule: Rule::Session(session::calendar),
    },
    Entry {
        names: &["share"],
        section: Section::Session,
        arguments: "[DATE]",
        summary: "a puzzle for a friend",
        details: "Once the game is over, prints your result and the lines that give a friend the \
            same puzzle; before that, only those lines. A position that is laid by hand is given \
            as a code. With `today` or a date, it prints all that day's results. It spoils \
            nothing, and can be pasted into a prompt whole. Its squares show how the game went: \
            green for proved, blue for hinted, yellow for guessed and red for lost.",
        examples: &["daily 2027-01-31", "resign", "share", "share 2027-01-31"],
        rule: Rule::Session(session::share),
    },
    Entry {
        names: &["export"],
        section: Section::Session,
        arguments: "NAME",
        summary: "write all your play",
        details: "Writes your results, unfinished games and finished lessons to one file of just \
            this name, for `import` in another browser or terminal. It never replaces a file.",
        examples: &["export my games.json"],
        rule: Rule::Session(|rest| session::file(StoreCommand::Export, rest)),
    },
    Entry {
        names: &["import"],
        section: Section::Session,
        arguments: "NAME",
        summary: "merge an export in",
        details: "Adds all that is in an `export` to yours. Of two endings of a puzzle \
            the earlier stands, and of two copies of a game the further. A second import, or a \
            bad file, changes nothing.",
        examples: &["export my games.json", "import my games.json"],
        rule: Rule::Session(|rest| session::file(StoreCommand::Import, rest)),
    },
    Entry {
        names: &["front"],
        section: Section::Session,
        arguments: "GAME",
        summary: "switch games quietly",
        details: "Puts `toki` or `onu` in front without making or showing a game.",
        examples: &["front onu"],
        rule: Rule::Session(session::front),
    },
    Entry {
        names: &["learn"],
        section: Section::Session,
        arguments: "[LESSON]",
        summary: "short lessons",
        details: "Lists the lessons, or starts the one of this number or name. Each teaches one \
            idea. A wrong move is explained and taken back, and a lesson leaves no result. \
            `learn FILE.tks` plays a file of your own lessons, and `FILE.tks:2` its second.",
        examples: &["learn", "learn 1", "learn jump"],
        rule: Rule::Session(session::learn),
    },
    Entry {
        names: &["rules"],
        section: Section::Session,
        arguments: "[GAME]",
        summary: "how to play",
        details: "Explains the game in front, or `classic`, `sense`, `quest`, `lock` or `onu` if named.",
        examples: &["rules", "rules quest", "rules onu"],
        rule: Rule::Session(session::rules),
    },
    Entry {
        names: &["help", "?"],
        section: Section::Session,
        arguments: "[COMMAND]",
        summary: "this, or examples",
        details: "Lists the commands, or explains one.",
        examples: &["help", "help goto"],
        rule: Rule::Session(session::help),
    },
    Entry {
        names: &["quit", "exit"],
        section: Section::Session,
        arguments: "",
        summary: "leave",
        details: "At the prompt Ctrl-D does the same, and `tokimon --resume` brings you back.",
        examples: &["quit"],
        rule: Rule::Session(|rest| Ok((rest, Command::Quit))),
    },
];
