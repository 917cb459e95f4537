//! The text for an accepted command.

use super::page::Page;
use super::phrase::{defused, escaped};
use super::scorecard::Scorecard;
use super::span::{Role, Tone};
use super::{advice, cards, grid, help, narration};
use crate::model::{GameKind, Status, toki};
use crate::session::{Answer, Event, Game, Session, SessionEvent};

/// Writes `answer` and what led to it, after which the session is as `session` has it.
/// A `scorecard` takes the place of the plain end of the game in front.
pub(crate) fn write(
    page: &mut Page,
    answer: &Answer,
    events: &[Event],
    session: &Session,
    scorecard: Option<&Scorecard>,
) {
    // A hint or an `expect` can be what makes a game, and then that is shown too.
    let shown = match (answer, events) {
        (&(Answer::Played(kind) | Answer::Shown(kind)), _) => Some(kind),
        (_, &[Event::Session(SessionEvent::NewGame { game, .. }), ..]) => Some(game),
        _ => matches!(answer, Answer::Loaded(_)).then(|| session.front()),
    };
    if let Some(kind) = shown {
        game(page, session, kind, events, scorecard);
    }
    match answer {
        Answer::Played(_) | Answer::Shown(_) => {}
        Answer::Hint(hint) => advice::hint::write(page, hint, session),
        Answer::Review(review) => advice::onu_review::write(page, review, session),
        Answer::TokiReview(review) => advice::toki_review::write(page, review, session),
        Answer::Done => return page.put(Tone::Good, "ok").end_prose(),
        Answer::Refused(refusal) => {
            page.put(Tone::Good, "ok").plain(", refused: ");
            return page.plain(&escaped(&refusal.to_string())).end_prose();
        }
        Answer::Saved(name) => page.plain(&format!("Saved as {}.", defused(name))).end_prose(),
        Answer::Loaded(name) => page.plain(&format!("Loaded {}.", defused(name))).end_prose(),
        Answer::Help(topic) => help::help(page, *topic),
        Answer::Rules(kind) => help::rules(page, *kind),
        Answer::Quit | Answer::Errand(_) => return,
    }
    page.end_line();
}

/// Draws the game of this kind, if there is one, and tells what `events` did to it.
fn game(
    page: &mut Page,
    session: &Session,
    kind: GameKind,
    events: &[Event],
    scorecard: Option<&Scorecard>,
) {
    let Some(game) = session.game(kind) else { return };
    match game {
        Game::Toki(game) => {
            // Cheat mode shows the board from when it is laid until the next move.
            let is_just_laid = game.status() == Status::Waiting
                || events.iter().any(|event| {
                    is_new_game(event) || *event == Event::Toki(toki::Event::BoardLaid)
                });
            let peek = game.board().filter(|_| game.cheat() && is_just_laid);
            page.as_role(Role::Picture, |page| grid::draw(page, game, peek));
            if peek.is_some() {
                page.prose("Cheat mode: this is the whole board.");
            }
            narration::toki_turn(page, game, events, session.swept());
        }
        Game::Onu(game) => {
            page.as_role(Role::Picture, |page| cards::draw(page, game));
            narration::onu_turn(page, game, events);
        }
    }
    let begins = |event: &Event| {
        is_new_game(event) || matches!(event, Event::Toki(toki::Event::Started { .. }))
    };
    // What to type next holds only for the game in front.
    match scorecard {
        _ if kind != session.front() => {}
        Some(scorecard) => scorecard.write(page),
        None => narration::standing(page, game, session.undos(kind), events.iter().any(begins)),
    }
}

fn is_new_game(event: &Event) -> bool {
    matches!(event, Event::Session(SessionEvent::NewGame { .. }))
}
