//! The text for an accepted command.

use super::closing_card::ClosingCard;
use super::page::Page;
use super::phrase::{defused, escaped};
use super::share::Share;
use super::span::{Role, Tone};
use super::{advice, calendar, cards, grid, help, lesson, narration, rules, stats, unfinished};
use crate::language::Spaces;
use crate::model::{GameKind, Status, onu, toki};
use crate::results::Scorecard;
use crate::session::{Content, Event, Game, Reply, Review, Session, SessionEvent};

/// Writes `reply` and the `events` that led to it, after which the games are as in `session`.
/// A `scorecard` takes the place of the plain end of the game in front.
pub(crate) fn write(
    page: &mut Page,
    reply: &Reply,
    events: &[Event],
    session: &Session,
    scorecard: Option<&Scorecard>,
) {
    let (content, front) = (reply.content(), session.front());
    let adopted: Vec<_> = reply.adopted().into_iter().filter_map(|it| session.game(it)).collect();
    if let (Content::Resumed(_), [game]) = (content, &adopted[..]) {
        unfinished::resumed(page, game);
    }
    // A hint or an `expect` can be what makes a game, and then that is shown too.
    let shown = match (content, events) {
        (&(Content::Played(kind) | Content::Shown(kind)), _) => Some(kind),
        (Content::TakenBack(correction), [_, ..]) => Some(correction.game()),
        (_, &[Event::Session(SessionEvent::NewGame { game, .. }), ..]) => Some(game),
        (Content::Loaded(_), _) => Some(front),
        _ => adopted.iter().any(|game| game.kind() == front).then_some(front),
    };
    if let Some(kind) = shown {
        game(page, session, kind, events, scorecard);
    }
    match content {
        Content::Played(_) | Content::Shown(_) | Content::Resumed(_) => {}
        Content::Hint(hint) => advice::hint::write(page, hint, session),
        Content::Nudge(nudge) => advice::nudge::write(page, nudge, session),
        Content::TakenBack(correction) => lesson::write_correction(page, correction),
        Content::Trial(trial) => write_trial(page, trial),
        Content::Review(review) => match &**review {
            Review::Toki(review) => advice::toki_review::write(page, review, session),
            Review::Onu(review) => advice::onu_review::write(page, review, session),
        },
        Content::Done => return page.put(Tone::Good, "ok").end_prose(),
        Content::Refused(refusal) => {
            page.put(Tone::Good, "ok").plain(", refused: ");
            return page.plain(&escaped(&refusal.to_string())).end_prose();
        }
        Content::Saved(name) => page.plain(&format!("Saved as {}.", defused(name))).end_prose(),
        Content::Loaded(name) => page.plain(&format!("Loaded {}.", defused(name))).end_prose(),
        Content::Help(topic) => help::help(page, *topic),
        Content::Rules(rule_set) => rules::write(page, *rule_set),
        Content::Quit => return,
        Content::Saves(games, all) => unfinished::list(page, games, *all),
        Content::Forgotten(forgotten, left) => {
            unfinished::forgotten(page, forgotten);
            unfinished::list(page, left, false);
        }
        Content::Lessons(done) => return lesson::list(page, done),
        Content::Stats(figures) => stats::write(page, figures),
        Content::Calendar(month) => calendar::write(page, month),
        Content::Exported(transfer) => unfinished::exported(page, transfer),
        Content::Imported(transfer) => unfinished::imported(page, transfer, &adopted),
        Content::Share(_) | Content::ShareResults(..) => {
            Share::of(content, session).iter().for_each(|share| share.write(page));
        }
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
    // A lesson has an opening of its own.
    let is_told_otherwise = session.lesson(kind).is_some() && events.iter().any(is_new_game);
    let events = if is_told_otherwise { &[] } else { events };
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
    match scorecard.and_then(|scorecard| ClosingCard::new(scorecard, session)) {
        _ if kind != session.front() => {}
        _ if let Some(lesson) = session.lesson(kind) => lesson::write(page, lesson, game),
        Some(card) => card.write(page),
        None => narration::standing(page, game, session.undos(kind), events.iter().any(begins)),
    }
}

fn write_trial(page: &mut Page, trial: &onu::Trial) {
    let cards = Spaces(&trial.cards);
    page.put(Tone::Heading, "If you played ").say_cards(&format!("{cards}:")).end_prose();
    page.as_role(Role::Picture, |page| cards::draw(page, &trial.game));
    page.say_cards(&narration::trial(&trial.events, &trial.game)).end_prose();
    if page.audience.at_keyboard {
        let way = format!("Nothing is played yet. `{cards}` would do that.");
        page.as_role(Role::Guidance, |page| page.prose(&way));
    }
}

fn is_new_game(event: &Event) -> bool {
    matches!(event, Event::Session(SessionEvent::NewGame { .. }))
}
