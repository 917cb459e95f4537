//! What a person at a keyboard may type in place of a command.
//!
//! A shorthand comes to ordinary commands, so the language, and every save, knows nothing of it.

mod moves;
mod spelling;

pub(super) use moves::Moves;
pub(super) use spelling::{dated, in_full, parse_leniently};

use std::collections::VecDeque;

use super::reading::ScreenRequest;
use crate::language::{Bare, Command, Expected, MAX_LINE_BYTES, Order, Verb, command_span};
use crate::model::GameKind;
use crate::model::onu::{Card, Pick};
use crate::model::toki::{Action, Cell, Direction};
use crate::session::{Host, Session, UNDO_DEPTH};

const MOST_NAMES_TRIED: usize = 1000;

/// A whole line that the parser would not take, or would take for something else.
pub(super) enum Shorthand {
    Command(Command),
    Moves(Moves),
    /// `h`, for this game or the one in front: a nudge, or the hint if that has been given.
    Advice(Option<GameKind>),
    /// A `save` with no name, of this game or of both.
    Save(Option<GameKind>),
    /// An `export` with none.
    Export,
    Screen(ScreenRequest),
}

impl Shorthand {
    /// What `line` stands for while `front` is in front, if it is a shorthand.
    pub(super) fn read(line: &str, front: GameKind) -> Option<Self> {
        // Written in full, a longer line might not fit in a save.
        if line.len() + "move ".len() > MAX_LINE_BYTES {
            return None;
        }
        if let Some(command) = spelling::unquoted(line) {
            return Some(Self::Command(command));
        }
        let words = spelling::words(&line[command_span(line)]);
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        Some(match (&words[..], front) {
            (["clear"], _) => Self::Screen(ScreenRequest::Clear),
            (["help" | "?", topic], _) if is_topic(topic) => {
                Self::Screen(ScreenRequest::HelpOnShorthands)
            }
            (["h"], _) => Self::Advice(None),
            ([game, "h"], _) if let Ok(game) = game.parse() => Self::Advice(Some(game)),
            (["save" | "save!"], _) => Self::Save(None),
            ([game, "save" | "save!"], _) if let Ok(game) = game.parse() => Self::Save(Some(game)),
            (["export"], _) => Self::Export,
            (["new", "game"], _) => Self::Command(Verb::New(Box::default()).into()),
            (["review"], GameKind::Toki) => {
                Self::Command(Command::Game(Order { prefix: Some(front), verb: Verb::Review }))
            }
            (&[word @ ("undo" | "u" | "redo"), times], _) => {
                let times = times.parse::<usize>().ok().filter(|&times| times > 0)?;
                let verb = if word == "redo" { Verb::Redo } else { Verb::Undo };
                Self::Moves(Moves::verbs(vec![verb; times.min(UNDO_DEPTH + 1)].into()))
            }
            (["f", names @ ..], _) => Self::Moves(Moves::flags(all(names, Cell::named)?)),
            (words, _) if let Some(verb) = walk(words, front) => Self::Command(verb.into()),
            (words, GameKind::Toki) => Self::Moves(Moves::cells(all(words, Cell::named)?)),
            ([_, _, ..], GameKind::Onu) => Self::Moves(Moves::verbs(all(&words, play)?)),
            (_, GameKind::Onu) => return None,
        })
    }
}

/// The commands that `line` would stand for at a keyboard, if it is a shorthand there.
pub(super) fn spelt_out(line: &str, front: GameKind) -> Option<Vec<String>> {
    let read = |front| Shorthand::read(line, front);
    Some(match read(front).or_else(|| read(front.other())) {
        Some(Shorthand::Moves(moves)) => moves.unsettled().iter().map(Verb::to_string).collect(),
        // Any other would quote a file's name, which may be a stranger's text.
        Some(Shorthand::Command(command @ Command::Game(_))) => vec![command.to_string()],
        Some(
            Shorthand::Command(_) | Shorthand::Save(_) | Shorthand::Export | Shorthand::Screen(_),
        ) => return None,
        Some(Shorthand::Advice(_)) | None => {
            vec![parse_leniently(in_full(line).as_deref().unwrap_or(line)).ok()??.to_string()]
        }
    })
}

/// The shorthands that can stand where the parser has `expected` something, for completion.
pub(super) fn words_for(expected: Expected) -> &'static [&'static str] {
    match expected {
        Expected::Command => {
            &["easy", "medium", "hard", "expert", "quest", "lock", "again", "clear"]
        }
        Expected::GameCommand(Some(_)) => &["easy", "medium", "hard", "expert", "save"],
        Expected::Option(None) => &["game", "onu"],
        Expected::Topic => &["keys"],
        Expected::Date | Expected::DateOrKind | Expected::DateOrToday => &["yesterday"],
        _ => &[],
    }
}

/// What `h` comes to, after any `prefix`.
pub(super) fn advice(prefix: Option<GameKind>, session: &Session) -> Command {
    // A replay remembers no nudge, so it would never come to the hint.
    let is_first =
        session.replay().is_none() && session.has_fresh_nudge(prefix.unwrap_or(session.front()));
    Command::Game(Order { prefix, verb: if is_first { Verb::Nudge } else { Verb::Hint } })
}

/// What Enter alone comes to: the way on that a guide has, or the play of the one card that goes.
pub(super) fn enter(session: &Session) -> Option<Command> {
    if let Some(command) = session.onward() {
        return Some(command);
    }
    let game = session.onu().filter(|_| session.front() == GameKind::Onu)?;
    let [card] = game.playable().collect::<Vec<_>>()[..] else { return None };
    Some(Verb::Play(Pick::Card(card)).into())
}

/// Today's date as a file's name with this `extension`, and a number if that name is taken.
pub(super) fn free_name(extension: &str, host: &mut dyn Host) -> String {
    let stem = host.today().map_or("tokimon".to_owned(), |today| format!("tokimon-{today}"));
    let plain = format!("{stem}.{extension}");
    let numbered = (2..=MOST_NAMES_TRIED).map(|number| format!("{stem}-{number}.{extension}"));
    [plain.clone()].into_iter().chain(numbered).find(|name| !host.has_file(name)).unwrap_or(plain)
}

/// What each of `words` means, if they all mean something and there are some.
fn all<T>(words: &[&str], meaning: fn(&str) -> Option<T>) -> Option<VecDeque<T>> {
    words.iter().map(|word| meaning(word)).collect::<Option<_>>().filter(|_| !words.is_empty())
}

/// The play that `word` means, if it names a card. A place will not do, since places shift.
fn play(word: &str) -> Option<Verb> {
    let card = match word.split_once(' ') {
        Some((colour, kind)) => {
            Card::named(&format!("{}{}", &colour[..1], kind.replace("draw-two", "+2")))
        }
        None => Card::named(word),
    };
    Some(Verb::Play(Pick::Card(card?)))
}

/// The walk of several steps that `words` are, if each is one of `w`, `a`, `s` and `d`, once or more.
fn walk(words: &[&str], front: GameKind) -> Option<Verb> {
    let is_one_key = |word: &&str| word.bytes().all(|key| key == word.as_bytes()[0]);
    let steps: Vec<_> = words.concat().bytes().map(Direction::keyed).collect::<Option<_>>()?;
    (steps.len() > 1 && words.iter().all(is_one_key)).then(|| match front {
        GameKind::Toki => Verb::Toki(Action::Walk(steps)),
        // Like a bare `d`, it is no move there.
        GameKind::Onu => Verb::Bare(Bare::Step(steps[0])),
    })
}

fn is_topic(word: &str) -> bool {
    spelling::is_abbreviation(word)
        || ["keys", "shorthand", "shorthands", "shortcuts", "clear"].contains(&word)
}
