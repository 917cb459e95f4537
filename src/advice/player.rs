//! Whole games for any bot. The game stays here; only its view goes to the bot.

use super::onu::Position;
use crate::model::onu::{self, Card, Pick};
use crate::model::{Status, toki};

/// Whatever picks a move from what a player can see.
///
/// An ONU bot is a `Player<onu::View, Card>`, for [`play_onu`]. A Tokimon bot is
/// a `Player<toki::View, toki::Action>`, for [`play_toki`]. One type may be both.
///
/// ```
/// use tokimon::advice::{Player, play_onu};
/// use tokimon::model::Status;
/// use tokimon::model::onu::{Card, Game, View};
///
/// /// Gets rid of the card that has least in common with the rest of its hand.
/// struct Tidy;
///
/// impl Player<View, Card> for Tidy {
///     fn choose(&mut self, view: &View) -> Option<Card> {
///         let links = |&card: &Card| view.hand().filter(|next| next.goes_on(card)).count();
///         view.playable().min_by_key(links)
///     }
/// }
///
/// let outcomes = (0..1000).map(|seed| play_onu(&mut Tidy, Game::deal(seed, drop)));
/// assert!(outcomes.filter(|&status| status == Status::Won).count() > 300);
/// ```
pub trait Player<View, Action> {
    /// The next move, or none to give up.
    fn choose(&mut self, view: &View) -> Option<Action>;
}

/// Lets `player` play `game` until its outcome is certain. If the player gives
/// up, or picks a card that is refused, the game is left [`Status::Playing`].
pub fn play_onu(player: &mut impl Player<onu::View, Card>, mut game: onu::Game) -> Status {
    while !game.status().is_over()
        && let Some(card) = player.choose(game.view())
        && game.play(Pick::Card(card), drop).is_ok()
    {
        if Position::new(game.view()).is_doomed() {
            return Status::Lost;
        }
    }
    game.status()
}

/// Lets `player` play `game` until it ends, or the player gives up or is refused.
/// Moves are not counted, so a player that paces for ever is never stopped.
pub fn play_toki(
    player: &mut impl Player<toki::View, toki::Action>,
    mut game: toki::Game,
) -> Status {
    while !game.status().is_over()
        && let Some(action) = player.choose(&game.view())
        && game.apply(&action, drop).is_ok()
    {}
    game.status()
}
