//! The text for an accepted command.

use super::closing_card::ClosingCard;
use super::phrase::{defused, escaped};
use super::share::Share;
use super::styled_text::{Role, StyledText, Tone};
use super::{
    advice, calendar, cards, grid, help, lesson, narration, puzzle, replay, rules, stats,
    unfinished,
};
use crate::language::Spaces;
use crate::model::{GameKind, Status, onu, toki};
use crate::results::Scorecard;
use crate::session::{Content, Event, Game, Guide, Reply, Review, Session, SessionEvent};

/// Writes `reply` and the `events` that led to it, after which the games are as in `session`.
/// A `scorecard` takes the place of the plain end of the game in front.
pub(crate) fn write(
    out: &mut StyledText,
    reply: &Reply,
    events: &[Event],
    session: &Session,
    scorecard: Option<&Scorecard>,
) {
    let Some(step) = reply.step() else { return answer(out, reply, events, session, scorecard) };
    let Some(open) = session.replay() else { return };
    replay::write_lines(out, step, open);
    let last = step.last.as_ref();
    let is_drawn =
        last.is_some_and(|it| matches!(it.content(), Content::Played(_) | Content::Shown(_)));
    if step.has_changed && !is_drawn {
        game(out, session, session.shown().front(), &[], None);
    }
    if let Some(last) = last {
        answer(out, last, last.events(), session, None);
        out.drop_blank_line();
    }
    // The error of a line that failed comes next.
    if step.failure.is_none() {
        replay::write_pause(out, step, open);
        out.end_line();
    }
}

/// The same for one command, whether it was typed or is a line of a replay.
fn answer(
    out: &mut StyledText,
    reply: &Reply,
    events: &[Event],
    own: &Session,
    scorecard: Option<&Scorecard>,
) {
    let session = own.shown();
    let (content, front) = (reply.content(), session.front());
    let adopted: Vec<_> = reply.adopted().into_iter().filter_map(|it| session.game(it)).collect();
    if let (Content::Resumed(_), [game]) = (content, &adopted[..]) {
        unfinished::resumed(out, game);
    }
    // A hint or an `expect` can be what makes a game, and then that is shown too.
    let shown = match (content, events) {
        (&(Content::Played(kind) | Content::Shown(kind)), _) => Some(kind),
        (Content::TakenBack(correction), [_, ..]) => Some(correction.game()),
        (_, &[Event::Session(SessionEvent::NewGame { game, .. }), ..]) => Some(game),
        (Content::Loaded(_) | Content::ReplayEnded { .. }, _) => Some(front),
        _ => adopted.iter().any(|game| game.kind() == front).then_some(front),
    };
    if let Some(kind) = shown {
        game(out, own, kind, events, scorecard);
    }
    match content {
        &Content::Shown(kind) if session.game(kind).is_none() => {
            out.prose(&format!("The replay has not come to a game of {} yet.", kind.title()))
        }
        Content::Played(_) | Content::Shown(_) | Content::Resumed(_) | Content::Stepped(_) => {}
        Content::ReplayEnded { is_taken: true } => out.prose("The game is yours from here."),
        Content::ReplayEnded { .. } => {
            out.prose("The replay is closed. Your games are as they were.")
        }
        Content::Hint(hint) => advice::hint::write(out, hint, session),
        Content::CellHint(hint) => {
            session.toki().iter().for_each(|game| advice::hint::write_for_cell(out, hint, game))
        }
        Content::Nudge(nudge) => advice::nudge::write(out, nudge, session),
        Content::TakenBack(correction) => lesson::write_correction(out, correction),
        Content::Trial(trial) => write_trial(out, trial),
        Content::Review(review) => match &**review {
            Review::Toki(review) => advice::toki_review::write(out, review, session),
            Review::Onu(review) => advice::onu_review::write(out, review, session),
        },
        Content::Grade(grade) => advice::grade::write(out, grade),
        Content::Done => return out.put(Tone::Good, "ok").end_prose(),
        Content::Refused(refusal) => {
            out.put(Tone::Good, "ok").plain(", refused: ");
            return out.plain(&escaped(&refusal.to_string())).end_prose();
        }
        Content::Saved(name, only) => write_saved(out, name, *only, session),
        Content::Loaded(name) => out.plain(&format!("Loaded {}.", defused(name))).end_prose(),
        Content::Help(Some(entry)) => help::explain(out, entry),
        Content::Help(None) => help::overview(out),
        Content::Rules(rule_set) => rules::write(out, *rule_set),
        Content::Quit => return,
        Content::Saves(games, all) => unfinished::list(out, games, *all),
        Content::Forgotten(forgotten, left) => {
            unfinished::forgotten(out, forgotten);
            unfinished::list(out, left, false);
        }
        Content::Lessons(done) => return lesson::list(out, done),
        Content::Stats(figures) => stats::write(out, figures),
        Content::Calendar(month) => calendar::write(out, month),
        Content::Exported(transfer) => unfinished::exported(out, transfer),
        Content::Imported(transfer) => unfinished::imported(out, transfer, &adopted),
        Content::Share(_) | Content::SharePuzzle | Content::ShareResults(..) => {
            Share::of(content, session).iter().for_each(|share| share.write(out));
        }
    }
    out.end_line();
}

/// Draws the game of this kind, if there is one, and tells what `events` did to it.
fn game(
    out: &mut StyledText,
    session: &Session,
    kind: GameKind,
    events: &[Event],
    scorecard: Option<&Scorecard>,
) {
    let (guide, session) = (session.guide(kind), session.shown());
    let Some(game) = session.game(kind) else { return };
    // A lesson has an opening of its own.
    let is_told_otherwise =
        matches!(guide, Some(Guide::Lesson(_))) && events.iter().any(is_new_game);
    let events = if is_told_otherwise { &[] } else { events };
    match game {
        Game::Toki(game) => {
            // Cheat mode shows the board from when it is laid until the next move.
            let is_just_laid = game.status() == Status::Waiting
                || events.iter().any(|event| {
                    is_new_game(event) || *event == Event::Toki(toki::Event::BoardLaid)
                });
            let peek = game.board().filter(|_| game.cheat() && is_just_laid);
            out.as_role(Role::Picture, |out| grid::draw(out, game, peek));
            if peek.is_some() {
                out.prose("Cheat mode: this is the whole board.");
            }
            narration::toki_turn(out, game, events, session.swept());
        }
        Game::Onu(game) => {
            out.as_role(Role::Picture, |out| cards::draw(out, game));
            narration::onu_turn(out, game, events);
        }
    }
    let begins = |event: &Event| {
        is_new_game(event) || matches!(event, Event::Toki(toki::Event::Started { .. }))
    };
    // What to type next holds only for the game in front.
    match (guide, scorecard.and_then(|scorecard| ClosingCard::new(scorecard, session))) {
        (Some(Guide::Replay(_)), _) => narration::verdict(out, game),
        _ if kind != session.front() => {}
        (Some(Guide::Lesson(lesson)), _) => lesson::write(out, lesson, game),
        (None, Some(card)) => card.write(out),
        (None, None) => {
            narration::standing(out, game, session.undos(kind), events.iter().any(begins))
        }
    }
}

/// It names the games, since the one behind may be today's puzzle with its solution.
fn write_saved(out: &mut StyledText, name: &str, only: Option<GameKind>, session: &Session) {
    let kinds = GameKind::ALL.into_iter().filter(|&kind| only.is_none_or(|it| it == kind));
    let titles: Vec<_> =
        kinds.filter_map(|it| Some(puzzle::title(session.game(it)?.puzzle()))).collect();
    out.plain(&format!("Saved as {}. ", defused(name))).prose(&match &titles[..] {
        [] => "It holds no game.".to_owned(),
        [title] => format!("It holds {title}."),
        both => format!(
            "It holds both games: {}. `{} save` writes only the one in front.",
            both.join("; and "),
            session.front()
        ),
    });
}

fn write_trial(out: &mut StyledText, trial: &onu::Trial) {
    let cards = Spaces(&trial.cards);
    out.put(Tone::Heading, "If you played ").say_cards(&format!("{cards}:")).end_prose();
    out.as_role(Role::Picture, |out| cards::draw(out, &trial.game));
    out.say_cards(&narration::trial(&trial.events, &trial.game)).end_prose();
    if out.audience.at_keyboard {
        narration::guide(out, &format!("Nothing is played yet. `{cards}` would do that."));
    }
}

fn is_new_game(event: &Event) -> bool {
    matches!(event, Event::Session(SessionEvent::NewGame { .. }))
}
