//! The rules of ONU, one by one and against recorded games.

use crate::model::Status;
use crate::model::onu::{
    Card, Colour, DrawCause, Event, Game, Kind, Layout, LayoutError, Number, Pick, Refusal,
};

use super::support::{card, cards, joined, position};

fn play(game: &mut Game, pick: Pick) -> Result<Vec<Event>, Refusal> {
    let (before, mut events) = (game.clone(), Vec::new());
    let outcome = game.play(pick, |event| events.push(event));
    assert!(outcome.is_ok() || (*game == before && events.is_empty()), "{pick} left a trace");
    outcome.map(|()| events)
}

fn named(name: &str) -> Pick {
    Pick::Card(card(name))
}

fn drew(name: &str, cause: DrawCause) -> Event {
    Event::Drew { card: card(name), cause }
}

fn state(game: &Game) -> String {
    let hand = Some(joined(game.hand())).filter(|hand| !hand.is_empty()).unwrap_or("-".to_owned());
    format!("{} {} {hand} {}", game.status(), game.top(), game.deck_size())
}

#[test]
fn there_are_twenty_cards() {
    assert_eq!(
        joined(Card::ALL),
        "R1,R2,R3,R4,R+2,Y1,Y2,Y3,Y4,Y+2,B1,B2,B3,B4,B+2,G1,G2,G3,G4,G+2"
    );
    assert!(Card::ALL.iter().all(|&card| Card::new(card.colour(), card.kind()) == card));
    assert_eq!(card("y3"), Card::new(Colour::Yellow, Kind::Number(Number::Three)));
    assert_eq!(card("G+2"), Card::new(Colour::Green, Kind::DrawTwo));
    assert_eq!(format!("{:?}", card("b+2")), "B+2");
    for name in ["", "R", "R0", "R5", "R+1", "P1", "R22", "é1"] {
        assert_eq!(Card::named(name), None, "{name}");
    }
}

#[test]
fn a_number_goes_on_its_colour_or_number_and_a_draw_two_on_its_colour() {
    let tops = |name| {
        joined(Card::ALL.into_iter().filter(|&top| top != card(name) && card(name).goes_on(top)))
    };
    assert_eq!(tops("Y2"), "R2,Y1,Y3,Y4,Y+2,B2,G2");
    assert_eq!(tops("B+2"), "B1,B2,B3,B4");
}

#[test]
fn a_played_card_becomes_the_top_card() {
    let mut game = position("R1", "B3,R2,G2,Y1", "G1");
    assert_eq!(joined(game.playable()), "R2,Y1");
    assert_eq!(play(&mut game, Pick::Place(2)), Ok(vec![Event::Played { card: card("R2") }]));
    assert_eq!(state(&game), "playing R2 B3,G2,Y1 1");
    assert_eq!(joined(game.discarded()), "R3,R4,R+2,Y2,Y3,Y4,Y+2,B1,B2,B4,B+2,G3,G4,G+2,R1,R2");
}

#[test]
fn a_draw_two_draws_two_even_as_the_last_card() {
    let mut game = position("R1", "R+2", "R3,B1,G1");
    let events = play(&mut game, named("R+2")).unwrap();
    assert_eq!(events[1..], [drew("R3", DrawCause::DrawTwo), drew("B1", DrawCause::DrawTwo)]);
    assert_eq!(state(&game), "playing R+2 R3,B1 1");
}

#[test]
fn a_draw_two_takes_the_one_card_that_is_left() {
    let mut game = position("R1", "R+2", "R3");
    assert_eq!(
        play(&mut game, named("R+2")).unwrap()[1..],
        [drew("R3", DrawCause::DrawTwo), Event::Lost]
    );
}

#[test]
fn the_player_draws_until_a_card_goes_from_the_very_start() {
    let mut events = Vec::new();
    let layout = Layout::by_hand(card("R1"), &cards("B2"), &cards("G3,Y1,R2")).unwrap();
    let game = Game::lay(layout, 0, |event| events.push(event));
    assert_eq!(
        events,
        [drew("G3", DrawCause::NothingPlayable), drew("Y1", DrawCause::NothingPlayable)]
    );
    assert_eq!(state(&game), "playing R1 B2,G3,Y1 1");
}

#[test]
fn an_empty_deck_loses_even_if_its_last_card_goes() {
    let mut game = position("R1", "B2", "R2");
    assert_eq!((state(&game).as_str(), game.playable().count()), ("lost R1 B2,R2 0", 0));
    assert_eq!(play(&mut game, named("R2")), Err(Refusal::GameOver));
}

#[test]
fn an_empty_hand_wins() {
    let mut game = position("R1", "R2", "G1");
    assert_eq!(game.arrivals(), None);
    assert_eq!(play(&mut game, named("R2")).unwrap().last(), Some(&Event::Won));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn each_bad_play_has_its_own_reason() {
    let mut game = position("R+2", "R2,G+2", "G1");
    assert_eq!(play(&mut game, named("G+2")), Err(Refusal::IllegalCard(card("G+2"), card("R+2"))));
    assert_eq!(play(&mut game, named("R3")), Err(Refusal::NotInHand(card("R3"))));
    for place in [i64::MIN, -1, 0, 3, i64::MAX] {
        assert_eq!(play(&mut game, Pick::Place(place)), Err(Refusal::IndexOutOfRange(2)));
    }
}

#[test]
fn a_position_needs_each_part_and_no_card_twice() {
    let lay = |hand, deck| Layout::by_hand(card("R1"), &cards(hand), &cards(deck));
    assert_eq!(lay("R2", "R1"), Err(LayoutError::CardTwice(card("R1"))));
    assert_eq!(lay("", "R2"), Err(LayoutError::PartEmpty));
    assert_eq!(lay("R2", ""), Err(LayoutError::PartEmpty));
}

#[test]
fn games_recorded_from_the_java_original_replay() {
    let rows: Vec<_> = include_str!("../data/onu-games.tsv").lines().collect();
    assert_eq!(rows.len(), 20);
    for row in rows {
        let mut columns = row.split('\t');
        let parts: Vec<_> = columns.next().unwrap().split([' ', '=']).collect();
        let mut game = position(parts[1], parts[3], parts[5]);
        assert_eq!(state(&game), columns.next().unwrap());
        for (place, outcome) in columns.map(|column| column.split_once(' ').unwrap()) {
            let played = play(&mut game, Pick::Place(place.parse().unwrap()));
            assert_eq!(played.map_or("refused".to_owned(), |_| state(&game)), outcome, "{row}");
        }
    }
}

#[test]
fn resigning_loses_at_once_and_leaves_a_record() {
    let (mut game, mut events) = (position("R1", "R2,R3", "G1"), Vec::new());
    assert_eq!(game.resign(|event| events.push(event)), Ok(()));
    assert_eq!((state(&game).as_str(), game.resigned()), ("lost R1 R2,R3 1", true));
    assert_eq!((game.view().status(), game.playable().count()), (Status::Lost, 0));
    assert!(game.resigned());
    assert_eq!(play(&mut game, named("R2")), Err(Refusal::GameOver));
    assert_eq!(game.resign(|event| events.push(event)), Err(Refusal::GameOver));
    assert_eq!(events, [Event::Resigned]);
    assert!(!position("R1", "B2", "R2").resigned());
}
