//! The conversation at a keyboard or through a pipe: a line in, an answer out.

mod autosave;
mod completion;
mod console;
mod desk;
mod editor;
mod helper;
mod questions;
mod state_folder;

use std::io;

use self::autosave::Autosave;
use self::console::{Console, Typed};
use self::desk::Desk;
use self::state_folder::StateFolder;
use super::exit::Exit;
use super::reporter::{Reporter, Source};
use super::text;
use crate::language::{Command, Line, Order, Verb, parse};
use crate::model::GameKind;
use crate::session::{Answer, Flags, Sealed, Session};

/// Converses until `quit` or the end of input. `game` is put in front, if given.
pub(super) fn converse(
    game: Option<GameKind>,
    resume: bool,
    flags: Flags,
    reporter: &mut Reporter,
) -> io::Result<()> {
    let folder = StateFolder::locate();
    let mut prompt = Prompt {
        session: Session::new(flags, rand::random()),
        console: Console::open(&folder, reporter),
        autosave: Autosave::default(),
        folder,
        reporter,
    };
    let resumed = resume && prompt.resume()?;
    prompt.open(game, resumed);
    while prompt.take_line()? {}
    prompt.part(resumed);
    Ok(())
}

struct Prompt<'a> {
    session: Session,
    console: Console,
    folder: StateFolder,
    autosave: Autosave,
    reporter: &'a mut Reporter,
}

impl Prompt<'_> {
    fn is_at_keyboard(&self) -> bool {
        self.console.source() == Source::Keyboard
    }

    /// Brings back the last autosave that is sound, and names any that are not.
    fn resume(&mut self) -> io::Result<bool> {
        for path in autosave::all(&self.folder) {
            match autosave::restore(&path, &mut self.session) {
                Ok(()) => return Ok(true),
                Err(cause) => self.reporter.problem(Exit::Success, &cause)?,
            }
        }
        let exit = if self.is_at_keyboard() { Exit::Success } else { Exit::Refused };
        self.reporter.problem(exit, "there is no autosave to resume")?;
        Ok(false)
    }

    /// Greets a player with the game in front. A pipe gets no game until it asks.
    fn open(&mut self, game: Option<GameKind>, resumed: bool) {
        let front = game.unwrap_or(self.session.front());
        let opening = match self.is_at_keyboard() {
            true => Command::Game(Order { prefix: Some(front), verb: Verb::Show }),
            false => Command::Front(front),
        };
        if let Ok(reply) = self.session.execute(&opening, &mut Sealed)
            && self.is_at_keyboard()
        {
            self.reporter.say(|page| {
                if resumed {
                    page.prose("Welcome back. This is where you left off.");
                } else if let Some(game) = self.session.game(front) {
                    text::help::welcome(page, game);
                }
                text::reply(page, &reply, &self.session);
            });
        }
    }

    /// Reads and answers one line, and tells whether to go on.
    fn take_line(&mut self) -> io::Result<bool> {
        if let Some(warning) = self.folder.take_warning() {
            self.reporter.problem(Exit::Success, &warning)?;
        }
        let mut text = match self.console.command(&self.session, &mut self.folder, self.reporter)? {
            Typed::Line(text) => text,
            Typed::Cancelled => return Ok(true),
            Typed::End => return Ok(false),
        };
        let number = self.console.line_number();
        let mut parsed = parse(&text);
        if let Err(error) = &parsed
            && !self.reporter.json
            && questions::can_ask_about(error)
        {
            let Some(whole) =
                questions::complete(&text, &self.session, &mut self.console, self.reporter)?
            else {
                return Ok(true);
            };
            text = whole;
            parsed = parse(&text);
        }
        let line = Line { number, text: &text };
        match parsed {
            Ok(Some(command)) => return self.obey(line, &command),
            Ok(None) => {}
            Err(error) => {
                self.reporter.syntax_error((self.console.source(), line), &error, &self.session)?
            }
        }
        Ok(true)
    }

    fn obey(&mut self, line: Line, command: &Command) -> io::Result<bool> {
        let outcome =
            self.session.execute(command, &mut Desk::new(&mut self.console, self.reporter));
        let answer = outcome.as_ref().ok().map(|reply| reply.answer());
        if self.is_at_keyboard()
            && let Some(answer) = answer
        {
            self.autosave.after(answer, &self.session, &mut self.folder);
        }
        self.reporter.outcome((self.console.source(), line), command, &outcome, &self.session)?;
        Ok(answer != Some(&Answer::Quit))
    }

    fn part(&mut self, resumed: bool) {
        if self.is_at_keyboard() {
            let can_resume = self.autosave.is_current().unwrap_or(resumed);
            let words = if can_resume {
                "Your games are saved. `tokimon --resume` brings you back."
            } else {
                "Goodbye."
            };
            self.reporter.say(|page| page.prose(words));
        }
    }
}
