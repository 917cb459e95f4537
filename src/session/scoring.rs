//! A session's games as the results know them: which puzzle each is, and how it went.

use super::history::{History, PastMove};
use super::journal::JournalEntry;
use super::{Game, Session};
use crate::advice;
use crate::model::{GameKind, Status, onu, toki};
use crate::results::{Ending, Flaw, Progress, Puzzle, Score, Square, Strip, Variety};

impl Game {
    pub(crate) fn puzzle(&self) -> Puzzle {
        let creatures = self.toki().and_then(|game| {
            let killed = game.view().killed().count();
            Some([game.collected() + game.remaining(), game.living_fokimons()? + killed])
        });
        let rules = self.toki().map(toki::Game::rules);
        let variety = Variety { game: self.kind(), level: self.level(), rules };
        Puzzle { variety, seed: self.seed(), laid: self.laid_by_hand(), creatures }
    }
}

impl Session {
    /// How far `game`, which is one of its own, has come.
    pub(crate) fn progress(&self, game: &Game) -> Progress {
        let left = match game {
            Game::Toki(game) => game.remaining(),
            Game::Onu(game) => game.hand().count(),
        };
        Progress { puzzle: game.puzzle(), moves: self.moves(game.kind()), left }
    }

    /// The puzzle whose board cheat mode shows, if it could also be played fairly.
    pub(crate) fn puzzle_seen_by_cheat(&self) -> Option<Puzzle> {
        let game = self.game(GameKind::Toki).filter(|it| it.is_cheat() && !it.laid_by_hand())?;
        game.toki()?.board().map(|_| game.puzzle())
    }

    /// What `game` has taken.
    pub(crate) fn score(&self, game: &Game) -> Score {
        let kind = game.kind();
        Score {
            won: game.status() == Status::Won,
            moves: self.moves(kind),
            hints: self.hints(kind),
            undos: self.undos(kind),
            spells: game.toki().map_or(0, toki::Game::spells_cast),
        }
    }

    /// The ending that `game` has just had, as far as a session can tell: it knows neither the
    /// time nor the other tries.
    pub(crate) fn ending(&self, game: &Game) -> Ending {
        let (score, variety, strip) =
            (self.score(game), game.puzzle().variety, self.strip(game.kind()));
        let has_guess = strip.squares().any(|square| square == Square::Guessed);
        let (clean, strip) = (score.won, Some(strip));
        Ending { day: None, at: None, score, clean, flaw: None, seconds: None, strip }
            .with(Flaw::Hint, score.hints > 0)
            .with(Flaw::Undo, self.history(game.kind()).is_some_and(History::has_retracted))
            .with(Flaw::Spell, score.spells > 0 && variety.forbids_spells())
            .with(Flaw::Guess, has_guess && variety.forbids_guesses())
    }

    /// How the game of this kind has gone. It plays the whole game again to tell.
    pub(crate) fn strip(&self, kind: GameKind) -> Strip {
        let mut moves = Vec::new();
        if let Some(history) = self.history(kind) {
            history.retrace(|made| moves.extend(square(&made)));
        }
        Strip::of(&moves)
    }
}

/// A move that gains no ground has none.
fn square(made: &PastMove) -> Option<Square> {
    let square = match (made.before, made.entry, made.after) {
        (_, _, after) if after.status() == Status::Lost => return Some(Square::Lost),
        (Game::Toki(before), JournalEntry::Toki(action), Game::Toki(after)) => {
            after.has_gained_on(before).then_some(())?;
            match advice::toki::is_guess(before, action) {
                // The review lists it as a guess, whether or not a hint came first.
                true if before.rules().has_counts() => return Some(Square::Guessed),
                true => Square::Guessed,
                false => Square::Proved,
            }
        }
        (Game::Onu(before), &JournalEntry::Play(card), _) => square_of_play(before, card),
        _ => return None,
    };
    Some(if made.was_hinted && square != Square::Lost { Square::Hinted } else { square })
}

/// With the deck hidden every choice is a guess. Face up, a card keeps a win or throws it away.
fn square_of_play(game: &onu::Game, card: onu::Card) -> Square {
    if game.order().is_none() {
        return if game.playable().count() > 1 { Square::Guessed } else { Square::Proved };
    }
    let odds = advice::onu::Cache::default().odds(game.view(), &mut advice::unwatched);
    let wins = |odds: &advice::onu::Odds| odds.card == card && odds.chance > 0.0;
    if odds.is_ok_and(|odds| odds.iter().any(wins)) { Square::Proved } else { Square::Lost }
}
