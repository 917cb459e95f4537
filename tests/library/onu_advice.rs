//! Exact odds and reviews.

use tokimon::advice::Refusal;
use tokimon::advice::onu::{Review, hint, review, unwatched};
use tokimon::model::Status;
use tokimon::model::onu::{Card, Game, Pick};

use crate::support::{card, cards, joined, position};

fn odds_table() -> impl Iterator<Item = Vec<&'static str>> {
    include_str!("../data/onu-odds.tsv").lines().map(|row| row.split('\t').collect())
}

fn after(mut game: Game, plays: impl IntoIterator<Item = Card>) -> Game {
    plays.into_iter().for_each(|card| game.play(Pick::Card(card), drop).unwrap());
    game
}

fn reviewed(game: &Game) -> Review {
    review(&game.record().unwrap(), &mut unwatched).unwrap()
}

#[test]
fn odds_match_the_reference_to_nine_places() {
    assert_eq!(odds_table().count(), 20);
    for row in odds_table() {
        let hint = hint(position(row[0], row[1], row[2]).view(), &mut unwatched).unwrap();
        let mut found: Vec<_> =
            hint.odds().iter().map(|odds| format!("{}:{:.9}", odds.card, odds.chance)).collect();
        let mut expected: Vec<_> = row[3].split(',').collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected);
        assert!(hint.odds().iter().all(|odds| odds.chance <= hint.best().chance));
    }
}

#[test]
fn a_review_finds_a_winning_line_exactly_when_there_is_one() {
    for row in odds_table() {
        let opening = position(row[0], row[1], row[2]);
        let mut game = opening.clone();
        while let Some(card) = { game.playable().next() } {
            game = after(game, [card]);
        }
        let replayed = reviewed(&game).winning_line.map(|line| after(opening, line).status());
        assert_eq!(replayed, (row[4] == "yes").then_some(Status::Won), "{row:?}");
    }
}

#[test]
fn a_review_weighs_each_choice_and_passes_over_forced_plays() {
    let game = after(position("G1", "R1,R2,R3,B3", "Y4"), cards("R1,R3,B3"));
    let review = reviewed(&game);
    let [blunder, hopeless] = review.choices[..] else { panic!("{review:?}") };
    assert_eq!((blunder.turn, blunder.top, blunder.played.card), (2, card("R1"), card("R3")));
    assert_eq!((blunder.best.card, blunder.given_away()), (card("R2"), 1.0));
    assert_eq!((hopeless.best.card, hopeless.given_away()), (card("B3"), 0.0));
    assert_eq!(joined(review.winning_line.unwrap()), "R1,R2,R3,B3");
}

#[test]
fn a_finished_game_gets_no_hint() {
    assert_eq!(hint(position("R1", "B2", "R2").view(), &mut unwatched), Err(Refusal::GameOver));
}
