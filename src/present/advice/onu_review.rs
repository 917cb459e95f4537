//! A finished ONU game, judged fairly.

use super::hint::card_and_chance;
use super::refutation;
use crate::advice::onu::{Choice, Review};
use crate::language::Spaces;
use crate::model::onu::Game;
use crate::model::{GameKind, Status};
use crate::present::phrase::{counted, listed, percent};
use crate::present::styled_text::{Flow, Role, StyledText, Tone};
use crate::session::Session;

const WIDTH_OF_TABLE: usize = 57;
/// To give away less than this is only a slip.
const MISTAKE: f64 = 0.02;

pub(in crate::present) fn write(out: &mut StyledText, review: &Review, session: &Session) {
    let is_face_up = session.onu().is_some_and(|game| game.order().is_some());
    out.as_role(Role::Picture, |out| {
        if is_face_up || out.width() < WIDTH_OF_TABLE {
            for choice in weighed(review) {
                out.say_cards(&choice_line(choice, is_face_up)).end_prose();
                for refutation in &choice.refutations {
                    out.say_cards(&refutation::why(refutation)).end(Flow::Detail);
                }
            }
        } else if weighed(review).next().is_some() {
            out.put(Tone::Heading, "Turn  On   You played    Best          Given away").end_line();
            weighed(review).for_each(|choice| choice_in_columns(out, choice));
        }
    });
    for sentence in summary(review, session) {
        out.say_cards(&sentence).end_prose();
    }
}

/// The choices worth showing: those in which some card was better than another.
pub(crate) fn weighed(review: &Review) -> impl Iterator<Item = &Choice> {
    review.choices.iter().filter(|choice| choice.mattered)
}

/// `best`, `slip` or `mistake`.
pub(crate) fn verdict(choice: &Choice) -> &'static str {
    match choice.given_away() {
        0.0 => "best",
        ..MISTAKE => "slip",
        _ => "mistake",
    }
}

pub(crate) fn choice_line(choice: &Choice, is_face_up: bool) -> String {
    let Choice { turn, top, played, best, .. } = choice;
    let [with_odds, best_with_odds] =
        [played, best].map(|odds| format!("{} ({})", odds.card, percent(odds.chance)));
    let words = match (choice.given_away(), is_face_up) {
        (0.0, true) => format!("{} on {top} kept the win.", played.card),
        (_, true) => format!("{} on {top} was a mistake.", played.card),
        (0.0, false) => format!("{with_odds} was best."),
        (_, false) => format!("{with_odds} was a {}, against {best_with_odds}.", verdict(choice)),
    };
    format!("Turn {turn}: {words}")
}

fn choice_in_columns(out: &mut StyledText, choice: &Choice) {
    out.say_cards(&format!("{:>4}  {}", choice.turn, choice.top)).pad_to(11);
    card_and_chance(out, choice.played).plain("   ");
    card_and_chance(out, choice.best).plain("   ");
    let loss = format!("{}, a {}", percent(choice.given_away()), verdict(choice));
    match choice.given_away() {
        0.0 => out.put(Tone::Good, "nothing").end_line(),
        ..MISTAKE => out.plain(&loss).end_line(),
        _ => out.put(Tone::Bad, &loss).end_line(),
    }
}

/// The closing sentences: how the cards were chosen, and what could have been.
pub(crate) fn summary(review: &Review, session: &Session) -> Vec<String> {
    let Some(game) = session.onu() else { return Vec::new() };
    let blunder = weighed(review).find(|choice| choice.given_away() > 0.0);
    let play = match blunder.filter(|_| game.order().is_some()) {
        Some(Choice { turn, played, best, .. }) => {
            format!(
                "{} on turn {turn} threw the win away. {} would have kept it.",
                played.card, best.card
            )
        }
        None => tally(review, session),
    };
    let resigned = review.resigned.map(|odds| match odds.chance {
        0.0 => "When you resigned, it could no longer be won.".to_owned(),
        1.0 => format!("When you resigned, {} still led to a win.", odds.card),
        chance => {
            format!("When you resigned, {} still won {} of the time.", odds.card, percent(chance))
        }
    });
    [Some(play), resigned, Some(line(review, game))].into_iter().flatten().collect()
}

fn tally(review: &Review, session: &Session) -> String {
    let choices = match weighed(review).count() {
        0 if review.choices.is_empty() => return "No play of yours was a choice.".to_owned(),
        0 => return "No choice of card changed your odds.".to_owned(),
        choices => format!("{} that mattered", counted(choices, "choice")),
    };
    let faults = ["mistake", "slip"]
        .map(|fault| (weighed(review).filter(|choice| verdict(choice) == fault).count(), fault));
    let help = [(session.hints(GameKind::Onu), "hint"), (session.undos(GameKind::Onu), "undo")];
    match (some_of(faults), some_of(help)) {
        (Some(faults), _) => format!("{faults} in {choices}."),
        (None, Some(help)) => format!("No mistake in {choices}, with {help}."),
        (None, None) if review.resigned.is_some() => format!("No mistake in {choices}."),
        (None, None) => format!("Flawless: no mistake in {choices}."),
    }
}

/// `1 hint and 2 undos`, without what there is none of.
fn some_of(things: [(usize, &str); 2]) -> Option<String> {
    let present = things.into_iter().filter(|&(count, _)| count > 0);
    Some(listed(present.map(|(count, noun)| counted(count, noun)), "and"))
        .filter(|list| !list.is_empty())
}

fn line(review: &Review, game: &Game) -> String {
    let Some(line) = &review.winning_line else {
        return "Even with the deck face up, this deal could not be won.".to_owned();
    };
    let (own, rest) = line.split_at(review.plays_kept);
    let (own, rest) = (Spaces(own), Spaces(rest));
    match (game.status() == Status::Won, game.order()) {
        (true, _) => format!("Your winning line: {own}"),
        (false, Some(_)) if review.plays_kept > 0 => format!("After your {own}, this wins: {rest}"),
        (false, Some(_)) => format!("From the start, this wins: {rest}"),
        (false, None) => format!("With the deck face up, this wins: {rest}"),
    }
}
