//! How a conversation opens, and how it closes.

use super::conversation::Repl;
use super::memory::Arrival;
use super::response::Response;
use crate::language::{Command, Order, Verb};
use crate::model::GameKind;
use crate::present::diagnostic::Severity;
use crate::present::greeting::{self, Invitation};
use crate::session::{Answer, Host};

/// What a conversation opens on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// No game from before.
    Fresh,
    /// Today's puzzle.
    Daily,
    /// The session that was played last. At a keyboard, a game that it never
    /// asked for gives way to the newest unfinished one of its kind.
    LastSession,
    /// The session of the prompt of this name, if it has one.
    SessionOf(String),
}

impl Repl {
    /// Opens the conversation, with `game` in front if one is given. A player is
    /// greeted and shown a game; a pipe gets none until it asks.
    pub fn open(&mut self, start: &Start, game: Option<GameKind>, host: &mut dyn Host) -> Response {
        let mut response = Response::new(&self.options);
        let at_keyboard = self.options.at_keyboard();
        let is_back = self.come_back(start, host, &mut response);
        let front = game.unwrap_or(self.session.front());
        self.session.bring_to_front(front);
        let verb = match start {
            Start::Daily => Verb::Daily(None),
            Start::Fresh | Start::LastSession | Start::SessionOf(_) if at_keyboard => Verb::Show,
            Start::Fresh | Start::LastSession | Start::SessionOf(_) => return response,
        };
        let shown = match self.session.execute(&Command::Game(Order { prefix: None, verb }), host) {
            Ok(shown) if at_keyboard => shown,
            Ok(_) => return response,
            Err(refusal) => {
                response.trouble(Severity::Error, &refusal.to_string());
                return response;
            }
        };
        self.remember(Arrival::Opened((*start == Start::Daily).then_some(front)), host);
        // An earlier try at the same puzzle is offered below the board.
        let earlier = self.earlier_try(shown.events()).map(|game| game.number);
        let unfinished =
            self.kept_games().into_iter().find(|game| !game.here && Some(game.number) != earlier);
        let (today, stats) = (host.today(), self.stats(host));
        response.say(|page| match self.session.game(front) {
            Some(game) if !is_back => {
                Invitation { game, today, stats: &stats, unfinished }.write(page)
            }
            _ => greeting::welcome_back(page, unfinished),
        });
        self.show(&Answer::Shown(front), shown.events(), host, &mut response);
        self.pass_on_warnings(&mut response);
        response
    }

    /// Ends the conversation. A player's games are put aside, and the response
    /// says that they are saved only if they are.
    pub fn close(&mut self) -> Response {
        let mut response = self.cancel();
        if self.options.at_keyboard() {
            let is_saved = self.memory.as_mut().is_some_and(|memory| memory.close(&self.session));
            self.pass_on_warnings(&mut response);
            response.say(|page| greeting::goodbye(page, is_saved));
        }
        response.is_last = true;
        response
    }

    /// Takes from the store what `start` asks for, and tells whether there was any.
    fn come_back(&mut self, start: &Start, host: &mut dyn Host, response: &mut Response) -> bool {
        let (at_keyboard, session) = (self.options.at_keyboard(), &mut self.session);
        let is_back = self.memory.as_mut().is_some_and(|memory| {
            if at_keyboard {
                memory.import();
            }
            match start {
                Start::Fresh | Start::Daily => false,
                Start::SessionOf(prompt) => memory.restore(session, Some(prompt), host),
                Start::LastSession => {
                    let is_restored = memory.restore(session, None, host);
                    let newest = at_keyboard.then(|| memory.fill_gaps(session, host)).flatten();
                    if let Some(kind) = newest.filter(|_| !is_restored) {
                        session.bring_to_front(kind);
                    }
                    is_restored || newest.is_some()
                }
            }
        });
        self.pass_on_warnings(response);
        if *start == Start::LastSession && !is_back {
            let label = if at_keyboard { Severity::Warning } else { Severity::Error };
            response.trouble(label, "there is no autosave to resume");
        }
        is_back
    }
}
