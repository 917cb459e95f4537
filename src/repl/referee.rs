//! A fair game for a bot: what it is shown, and what it may answer.

use thiserror::Error;

use crate::language::{
    Command, GameOptions, NewGame, Order, Refusal, SyntaxError, TokiOptions, Verb, parse,
};
use crate::model::{GameKind, Level, PuzzleKind, Seed, Status};
use crate::present::json::referee_line;
use crate::session::{Event, Flags, Game, Sealed, Session};

/// A bot that paces for ever must not keep a contest waiting.
const MOST_MOVES: usize = 1000;

/// Why a line loses its game.
#[derive(Debug, Error)]
pub(crate) enum Foul {
    #[error("{0}")]
    Syntax(SyntaxError),
    #[error("`{0}` was refused: {1}")]
    Refused(Box<Command>, Refusal),
    #[error("the answer was a blank line")]
    Blank,
    #[error("`{0}` is not a move of this game")]
    NotAMove(Box<Command>),
    #[error("the game was not over after {MOST_MOVES} moves")]
    TooManyMoves,
}

impl Foul {
    /// The stable word for its kind.
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::Syntax(error) => error.code(),
            Self::Refused(_, refusal) => refusal.code(),
            Self::Blank | Self::NotAMove(_) => "not_a_move",
            Self::TooManyMoves => "too_many_moves",
        }
    }
}

/// Holds one game at a time, and lets nothing but moves reach it.
pub(crate) struct Referee {
    session: Session,
    kind: GameKind,
    options: GameOptions,
    /// What the last move, or else the deal, brought about.
    events: Vec<Event>,
}

impl Referee {
    /// A referee for `level`, or else for the game that `flags` describe. It allows no cheat.
    pub(crate) fn new(puzzle: PuzzleKind, level: Option<Level>, flags: &Flags) -> Self {
        let (kind, rules) = (puzzle.game(), level.and(puzzle.rules()));
        let options = match kind {
            GameKind::Toki => GameOptions::Toki(TokiOptions {
                level,
                rules,
                cheat: Some(false),
                ..TokiOptions::default()
            }),
            GameKind::Onu => level.map_or(GameOptions::Hidden, GameOptions::Level),
        };
        Self { session: Session::new(flags.clone(), 0), kind, options, events: Vec::new() }
    }

    /// Begins the game for `seed`.
    pub(crate) fn deal(&mut self, seed: Seed) {
        let new = NewGame { seed: Some(seed), options: self.options.clone() };
        // Flags always allow a game.
        let _ = self.obey(Verb::New(Box::new(new)));
    }

    /// Makes the move in a bot's `line`. After a foul the game is as it was.
    pub(crate) fn judge(&mut self, line: &str) -> Result<(), Foul> {
        let command = parse(line).map_err(Foul::Syntax)?.ok_or(Foul::Blank)?;
        let verb = match &command {
            Command::Game(order) if order.game(self.kind) == self.kind && order.verb.is_move() => {
                order.verb.clone()
            }
            _ => return Err(Foul::NotAMove(command.into())),
        };
        if self.moves() == MOST_MOVES {
            return Err(Foul::TooManyMoves);
        }
        self.obey(verb).map_err(|refusal| Foul::Refused(command.into(), refusal))
    }

    /// Carries out `verb` unjudged, for a caller that is trusted.
    pub(crate) fn obey(&mut self, verb: Verb) -> Result<(), Refusal> {
        let order = Command::Game(Order { prefix: Some(self.kind), verb });
        self.events = self.session.execute(&order, &mut Sealed)?.events().to_vec();
        Ok(())
    }

    /// The game, for as long as it awaits a move.
    pub(crate) fn game_under_way(&self) -> Option<&Game> {
        self.session.game(self.kind).filter(|game| !game.status().is_over())
    }

    pub(crate) fn is_won(&self) -> bool {
        self.session.game(self.kind).is_some_and(|game| game.status() == Status::Won)
    }

    pub(crate) fn moves(&self) -> usize {
        self.session.moves(self.kind)
    }

    /// A script of the deal and the accepted moves.
    pub(crate) fn script(&self) -> String {
        self.session.journal(self.kind).unwrap_or_default()
    }

    /// The line that shows a bot how game `number` stands.
    pub(crate) fn turn(&self, number: u64) -> String {
        let line = |game: &Game| referee_line::line(number, &self.events, game, None);
        self.session.game(self.kind).map(line).unwrap_or_default()
    }

    /// The last line of game `number` after a forfeit: as if it were resigned, but with no event.
    pub(crate) fn forfeit(&self, number: u64, reason: &str) -> String {
        let line = |mut game: Game| {
            let _ = game.resign(drop);
            referee_line::line(number, &[], &game, Some(reason))
        };
        self.session.game(self.kind).cloned().map(line).unwrap_or_default()
    }
}
