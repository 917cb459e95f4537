//! Exact odds and reviews.

use std::panic::{RefUnwindSafe, UnwindSafe};

use crate::advice::onu::{Cache, Review, hint};
use crate::advice::{Bot, Refusal, unwatched};
use crate::model::onu::{Card, Game, Pick};
use crate::model::{Level, Status};
use crate::session::Session;

use super::support::{FakeHost, Table, card, cards, command, joined, position};

fn odds_table() -> impl Iterator<Item = Vec<&'static str>> {
    include_str!("../data/onu-odds.tsv").lines().map(|row| row.split('\t').collect())
}

pub(crate) fn after(mut game: Game, plays: impl IntoIterator<Item = Card>) -> Game {
    plays.into_iter().for_each(|card| game.play(Pick::Card(card), drop).unwrap());
    game
}

fn reviewed(game: &Game) -> Review {
    Cache::default().review(game, &mut unwatched).unwrap()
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
    let [blunder, hopeless] = &review.choices[..] else { panic!("{review:?}") };
    assert_eq!((blunder.turn, blunder.top, blunder.played.card), (2, card("R1"), card("R3")));
    assert_eq!((blunder.best.card, blunder.given_away()), (card("R2"), 1.0));
    assert_eq!((blunder.mattered, hopeless.mattered), (true, false));
    assert_eq!((hopeless.best.card, hopeless.given_away()), (card("B3"), 0.0));
    assert_eq!(joined(review.winning_line.unwrap()), "R1,R2,R3,B3");
}

#[test]
fn a_finished_game_gets_no_hint() {
    assert_eq!(hint(position("R1", "B2", "R2").view(), &mut unwatched), Err(Refusal::GameOver));
}

#[test]
fn a_session_solves_a_position_once_and_its_copies_share_the_work() {
    let mut table = Table::after(
        "onu new top=R3 hand=Y1,B3,R1,G1,R4 deck=Y2,R+2,Y3,Y4,B2,G2,R2,G3,B4,G4,B1,Y+2",
    );
    let (mut copy, before) = (table.session.clone(), format!("{:?}", table.session));
    // An impatient host stops any search that is long enough to ask it.
    let mut impatient = FakeHost { impatient: true, ..FakeHost::default() };
    let mut ask = || copy.execute(&command("hint"), &mut impatient);
    assert_eq!(ask(), Err(Refusal::Interrupted.into()));
    assert_eq!(format!("{:?}", table.session), before);
    let first = table.send("hint").unwrap();
    assert_eq!(ask(), Ok(first));
}

#[test]
fn a_session_and_a_bot_may_cross_threads_and_panics() {
    fn is_free<T: Send + Sync + UnwindSafe + RefUnwindSafe + Clone>() {}
    is_free::<Session>();
    is_free::<Bot>();
}

/// Whether any plays win `game`, by trying them all.
pub(crate) fn can_be_won(game: &Game) -> bool {
    game.status() == Status::Won
        || game.playable().any(|card| can_be_won(&after(game.clone(), [card])))
}

#[test]
fn in_a_level_odds_are_one_or_nought_and_one_move_throws_the_win_away() {
    let mut losses = 0;
    for seed in 0..40 {
        let mut game = Game::deal_level(Level::Medium, seed, drop);
        let mut fatal_turn = None;
        for turn in 1.. {
            let Ok(hint) = hint(game.view(), &mut unwatched) else { break };
            for odds in hint.odds() {
                assert_eq!(odds.chance, f64::from(can_be_won(&after(game.clone(), [odds.card]))));
            }
            let first = game.playable().next();
            game = after(game, first);
            fatal_turn = fatal_turn.or((!can_be_won(&game)).then_some(turn));
        }
        let blunders =
            reviewed(&game).choices.into_iter().filter(|choice| choice.given_away() > 0.0);
        assert_eq!(Vec::from_iter(blunders.map(|choice| choice.turn)), Vec::from_iter(fatal_turn));
        losses += usize::from(fatal_turn.is_some());
    }
    assert!(losses > 20);
}

#[test]
fn the_card_that_a_resigned_player_had_is_the_one_that_the_winning_line_plays() {
    for seed in 0..40 {
        let mut game = Game::deal_level(crate::model::Level::Hard, seed, drop);
        game.resign(drop).unwrap();
        let review = reviewed(&game);
        assert_eq!(review.resigned.unwrap().card, review.winning_line.unwrap()[0], "seed {seed}");
    }
}

#[test]
fn a_resigned_game_is_reviewed_up_to_where_it_stood() {
    let mut game = after(position("G1", "R1,R2,R3,B3", "Y4"), cards("R1"));
    game.resign(drop).unwrap();
    let review = reviewed(&game);
    assert_eq!(review.resigned.map(|odds| (odds.card, odds.chance)), Some((card("R2"), 1.0)));
    assert_eq!(
        (review.choices.len(), joined(review.winning_line.unwrap())),
        (0, "R1,R2,R3,B3".to_owned())
    );
}
