//! What happened, in sentences, and what the player may do next.

mod onu;
mod toki;

#[cfg(feature = "web")]
pub(crate) use onu::last_draws;
pub(crate) use onu::trial;
pub(super) use onu::turn as onu_turn;
pub(super) use toki::turn as toki_turn;

use std::fmt;

use textwrap::core::display_width;

use super::rules;
use super::styled_text::{Role, StyledText, Tone};
use crate::model::{Level, Status};
use crate::session::{Event, Game, SessionEvent};

/// The end of the game, or what to type next: at the keyboard always, and
/// elsewhere only if the player has yet to begin.
pub(super) fn standing(out: &mut StyledText, game: &Game, undos: usize, is_new: bool) {
    match (game.status(), game) {
        (Status::Waiting, _) => guide(out, "Where do you start? Type a cell, such as `B5`."),
        (Status::Playing, Game::Toki(game)) => {
            (rules::words(game.rules()).ask_for_move)(out, game, is_new)
        }
        (Status::Playing, Game::Onu(game)) => onu::ask_for_move(out, game, is_new),
        (Status::Won | Status::Lost, _) => ending(out, game, undos),
    }
}

/// The banner of a game, if it is over.
pub(super) fn verdict(out: &mut StyledText, game: &Game) {
    Verdict::of(game).iter().for_each(|it| banner(out, it.tone(), &it.to_string()));
}

/// The banner of a finished game, and what may follow it.
fn ending(out: &mut StyledText, game: &Game, undos: usize) {
    verdict(out, game);
    match undos {
        0 => {}
        1 => out.prose("You used undo once."),
        _ => out.prose(&format!("You used undo {undos} times.")),
    }
    let next = match game {
        Game::Onu(_) => "`new` deals again, and `review` judges your choices.",
        Game::Toki(game) if game.status() == Status::Won => "`new` plays again.",
        Game::Toki(game) => rules::words(game.rules()).after_loss,
    };
    guide(out, next);
}

/// A paragraph that says what to type next.
pub(super) fn guide(out: &mut StyledText, words: &str) {
    out.as_role(Role::Guidance, |out| out.prose(words));
}

/// One line in a frame, for the end of a game.
pub(super) fn banner(out: &mut StyledText, tone: Tone, text: &str) {
    let inside = display_width(text) + 4;
    if inside + 2 > out.width() {
        return out.put(tone, text).end_prose();
    }
    let rule = "═".repeat(inside);
    out.as_role(Role::Picture, |out| {
        for line in [format!("╔{rule}╗"), format!("║  {text}  ║"), format!("╚{rule}╝")]
        {
            out.put(tone, &line).end_line();
        }
    });
}

/// How a game ended. It prints as one line, with stars around a win.
pub(crate) struct Verdict {
    pub(crate) is_won: bool,
    /// As in `YOU WIN!`.
    pub(crate) headline: &'static str,
    /// As in `Every Tokimon is caught.`
    pub(crate) cause: String,
}

impl Verdict {
    pub(crate) fn of(game: &Game) -> Option<Self> {
        const LOST: &str = "YOU LOSE.";
        let (headline, cause) = match (game, game.status()) {
            (_, Status::Waiting | Status::Playing) => return None,
            (Game::Onu(_), Status::Won) => ("ONU! YOU WIN!", "Your hand is empty."),
            (Game::Toki(game), Status::Lost) if game.resigned() => (LOST, "The game was resigned."),
            (Game::Onu(game), Status::Lost) if game.resigned() => (LOST, "The game was resigned."),
            (Game::Toki(game), status) => {
                let headline = if status == Status::Won { "YOU WIN!" } else { LOST };
                (headline, &*(rules::words(game.rules()).cause_of_end)(game))
            }
            (Game::Onu(_), Status::Lost) => (LOST, "The deck has run out."),
        };
        Some(Self { is_won: game.status() == Status::Won, headline, cause: cause.to_owned() })
    }

    pub(crate) fn tone(&self) -> Tone {
        if self.is_won { Tone::Good } else { Tone::Bad }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { is_won, headline, cause } = self;
        if *is_won {
            write!(f, "★ {headline} {cause} ★")
        } else {
            write!(f, "{headline} {cause}")
        }
    }
}

/// On a narrower screen no turn fits, so sentences wrap instead of losing their detail.
const LEAST_WIDTH: usize = 60;

/// The sentences of one turn. They are gathered first, to leave the board room on the screen.
struct Story {
    width: usize,
    sentences: Vec<Sentence>,
}

/// Plain words, after some in a tone of their own.
struct Sentence {
    tone: Tone,
    lead: String,
    words: String,
}

impl Story {
    fn new(out: &StyledText) -> Self {
        Self { width: out.width().max(LEAST_WIDTH), sentences: Vec::new() }
    }

    fn add(&mut self, words: impl Into<String>) {
        self.add_after(Tone::Plain, "", words);
    }

    fn add_after(&mut self, tone: Tone, lead: impl Into<String>, words: impl Into<String>) {
        self.sentences.push(Sentence { tone, lead: lead.into(), words: words.into() });
    }

    /// `full` if it fits on one line with so many columns to `spare`, or else `brief`.
    fn fitting(&self, full: String, brief: String, spare: usize) -> String {
        if display_width(&full) + spare <= self.width { full } else { brief }
    }

    /// Tells of the moves that `events` take back or make again.
    fn add_history(&mut self, events: &[Event]) {
        let count = |is_wanted: fn(&&Event) -> bool| events.iter().filter(is_wanted).count();
        let undone = count(|event| matches!(event, Event::Session(SessionEvent::Undone { .. })));
        let redone = count(|event| matches!(event, Event::Session(SessionEvent::Redone { .. })));
        match (undone, redone) {
            (0, 0) => {}
            (1, _) => self.add("You take back your last move."),
            (2.., _) => self.add(format!("You take back your last {undone} moves.")),
            (0, 1) => self.add("You make that move again."),
            (0, _) => self.add(format!("You make {redone} moves again.")),
        }
    }

    fn keep_only_the_last(&mut self) {
        self.sentences.drain(..self.sentences.len().saturating_sub(1));
    }

    /// Writes the sentences, with `say` for their plain words.
    fn tell(
        self,
        out: &mut StyledText,
        say: for<'a> fn(&'a mut StyledText, &str) -> &'a mut StyledText,
    ) {
        for Sentence { tone, lead, words } in &self.sentences {
            say(out.put(*tone, lead), words).end_prose();
        }
    }
}

/// As in `easy game`, to follow "New".
fn game_name(level: Option<Level>, noun: &str) -> String {
    level.map_or(noun.to_owned(), |level| format!("{level} {noun}"))
}
