//! What happened, in sentences, and what the player may do next.

use super::{Page, Tone, counted, listed};
use crate::model::onu::DrawCause;
use crate::model::toki::{Cell, Rules};
use crate::model::{Status, onu, toki};
use crate::session::{Event, Game, SessionEvent};

pub(super) fn toki_turn(page: &mut Page, game: &toki::Game, events: &[Event]) {
    let look = page.look;
    let mut caught = Vec::new();
    let mut steps = 0;
    for event in events {
        let sentence = match *event {
            Event::Session(SessionEvent::NewGame { .. }) => format!(
                "New game: catch {} and avoid {}.",
                counted(game.collected() + game.remaining(), "Tokimon"),
                counted(game.living_fokimons(), "Fokimon")
            ),
            Event::Session(event) => history_moved(event).to_owned(),
            Event::Toki(toki::Event::Started { at }) => format!("You start at {at}."),
            Event::Toki(toki::Event::Jumped { to }) => {
                format!("{} You land on {to}.", look.paint(Tone::Spell, "Jump!"))
            }
            Event::Toki(toki::Event::Revealed { at }) => {
                format!("{} A Tokimon is hiding at {at}.", look.paint(Tone::Spell, "Reveal!"))
            }
            Event::Toki(toki::Event::Killed { at }) => {
                format!("{} The Fokimon at {at} is gone.", look.paint(Tone::Spell, "Kill!"))
            }
            Event::Toki(toki::Event::Moved { .. }) => {
                steps += 1;
                continue;
            }
            Event::Toki(toki::Event::Collected { at }) => {
                caught.push(at);
                continue;
            }
            _ => continue,
        };
        page.prose(&sentence);
    }
    match (steps, game.position()) {
        (1, Some(cell)) => page.plain("You step to ").plain(cell.name()).plain(".").end_line(),
        (2.., Some(cell)) => page.prose(&format!("You walk {steps} steps to {cell}.")),
        _ => {}
    }
    congratulate(page, &caught, game.remaining());
}

fn congratulate(page: &mut Page, caught: &[Cell], remaining: usize) {
    let what = match caught {
        [] => return,
        [_] => "a Tokimon".to_owned(),
        _ => counted(caught.len(), "Tokimon"),
    };
    let cheer = page
        .look
        .paint(Tone::Good, format!("★ Well done! You caught {what} at {}.", listed(caught, "and")));
    page.prose(&if remaining == 0 { cheer } else { format!("{cheer} {remaining} to go.") });
}

pub(super) fn onu_turn(page: &mut Page, events: &[Event]) {
    let look = page.look;
    let drawn = |event: &Event| match *event {
        Event::Onu(onu::Event::Drew { card, cause }) => Some((cause, look.card(card))),
        _ => None,
    };
    let cause = |event: &Event| drawn(event).map(|(cause, _)| cause);
    // Draws in a row with one cause make one sentence.
    for run in events.chunk_by(|a, b| cause(a).is_some() && cause(a) == cause(b)) {
        let cards = listed(run.iter().filter_map(drawn).map(|(_, card)| card), "and");
        page.prose(&match run[0] {
            Event::Session(SessionEvent::NewGame { .. }) => {
                "New game: empty your hand before the deck runs out.".to_owned()
            }
            Event::Session(event) => history_moved(event).to_owned(),
            Event::Onu(onu::Event::Played { card }) => format!("You play {}.", look.card(card)),
            Event::Onu(onu::Event::Drew { cause: DrawCause::DrawTwo, .. }) => {
                format!("The draw-two gives you {cards}.")
            }
            Event::Onu(onu::Event::Drew { .. }) => {
                format!("Nothing in your hand goes, so you draw {cards}.")
            }
            _ => continue,
        });
    }
}

fn history_moved(event: SessionEvent) -> &'static str {
    match event {
        SessionEvent::Undone { .. } => "You take back your last move.",
        _ => "You make that move again.",
    }
}

/// The end of the game, or a nudge if the player has yet to begin.
pub(super) fn standing(page: &mut Page, game: &Game, undos: usize, is_new: bool) {
    let (tone, verdict, next) = match (game, game.status()) {
        (_, Status::Waiting) => {
            return page.prose("Where do you start? Type a cell, such as `B5`.");
        }
        (Game::Onu(_), Status::Playing) if is_new => {
            return page.prose("Play a card marked ▲: type its number or its name.");
        }
        (Game::Toki(game), Status::Playing) if is_new && game.rules() == Rules::Sense => {
            return page
                .prose("Step with `w`, `a`, `s` or `d`. `explore` visits everything next to a 0.");
        }
        (Game::Toki(_), Status::Playing) if is_new => {
            return page.prose("Step with `w`, `a`, `s` or `d`, or cast a `spell`.");
        }
        (_, Status::Playing) => return,
        (Game::Toki(_), Status::Won) => {
            (Tone::Good, "★ YOU WIN! Every Tokimon is caught. ★".to_owned(), "`new` plays again.")
        }
        (Game::Toki(game), Status::Lost) => {
            let place = game.position().map(Cell::name).unwrap_or_default();
            let next = match game.rules() {
                Rules::Classic => {
                    "`new` plays again. Bad luck? `new sense` lays a board that needs none."
                }
                _ => "`undo` takes that move back, and `new` plays again.",
            };
            (Tone::Bad, format!("YOU LOSE. A Fokimon was waiting at {place}."), next)
        }
        (Game::Onu(_), Status::Won) => {
            (Tone::Good, "★ ONU! YOU WIN! Your hand is empty. ★".to_owned(), AFTER_ONU)
        }
        (Game::Onu(_), Status::Lost) => {
            (Tone::Bad, "YOU LOSE. The deck has run out.".to_owned(), AFTER_ONU)
        }
    };
    page.banner(tone, &verdict);
    match undos {
        0 => {}
        1 => page.prose("You used undo once."),
        _ => page.prose(&format!("You used undo {undos} times.")),
    }
    page.prose(next);
}

const AFTER_ONU: &str = "`new` deals again, and `review` judges your choices.";
