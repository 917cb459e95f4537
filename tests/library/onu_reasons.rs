//! Each reason why a card loses, checked by playing it out with no help from the solver.

use super::machine::Machine;
use super::onu_advice::{after, can_be_won};
use super::support::{card, cards, joined};
use crate::advice::onu::{Cache, DeadEnd, Hint, Line, Refutation};
use crate::advice::unwatched;
use crate::model::onu::{Card, Game, Kind, Layout};
use crate::model::{Level, Random, Status};
use crate::present::advice::refutation::why;
use crate::repl::{Source, Start};

const LOST_ON_TURN_5: &str =
    "onu new hard seed=1135126429;play G+2;play G2;play G4;play Y4;play Y3";

/// Levels, and small positions laid by hand, many of which cannot be won.
fn games() -> impl Iterator<Item = Game> {
    let levels = Level::ALL.into_iter().cycle().zip(0..120);
    let laid = (0..1500).map(|seed| {
        let (mut random, mut cards) = (Random::for_bot(seed), Card::ALL);
        random.shuffle_front(&mut cards, Card::COUNT - 1);
        let hand = 2 + random.below(7);
        let deck = &cards[hand..=hand + random.below(8)];
        Game::lay(Layout::by_hand(cards[0], &cards[1..hand], deck).unwrap().turned(true), 0, drop)
    });
    levels.map(|(level, seed)| Game::deal_level(level, seed, drop)).chain(laid)
}

/// Each position that random play meets in them, with its hint.
fn positions() -> impl Iterator<Item = (Game, Hint)> {
    games().zip(0..).flat_map(|(opening, seed)| {
        let mut random = Random::for_bot(seed);
        let onward = move |game: &Game| {
            let choices: Vec<_> = game.playable().collect();
            (!choices.is_empty())
                .then(|| after(game.clone(), [choices[random.below(choices.len())]]))
        };
        std::iter::successors(Some(opening), onward).filter_map(|game| {
            let earlier: Vec<_> = game.earlier().map(|before| *before.view()).collect();
            let hint = Cache::default().hint(game.view(), &earlier, &mut unwatched).ok()?;
            Some((game, hint))
        })
    })
}

/// Checks the closing sentence of `line`, and names its kind.
fn assert_ends_as_told(game: &Game, Line { cards, end }: &Line) -> &'static str {
    let (last_play, plays) = cards.split_last().unwrap();
    let before = after(game.clone(), plays.to_vec());
    let game = after(before.clone(), [*last_play]);
    let (hand, deck): (Vec<_>, _) = (game.hand().collect(), game.order().unwrap());
    let last_card = *before.order().unwrap().last().unwrap();
    let left: Vec<_> = hand.iter().chain(deck).copied().filter(|&it| it != last_card).collect();
    let links =
        |card: Card, others: &[Card]| others.iter().any(|&it| it != card && it.goes_on(card));
    let last_if = |does_link: bool| does_link.then_some(last_card);
    match end {
        DeadEnd::Emptied { top } => {
            assert!(top == last_play && top.kind() == Kind::DrawTwo && before.deck_size() <= 2);
            "emptied"
        }
        DeadEnd::Stuck { top, last } => {
            assert!(top == last_play && deck.is_empty() && !links(*top, &left));
            assert_eq!(*last, last_if(last_card.goes_on(*top)));
            "stuck"
        }
        DeadEnd::DrawTwos { held, drawn, deck: size } => {
            assert!(held.iter().chain(drawn).all(|card| card.kind() == Kind::DrawTwo));
            assert!(held.iter().all(|card| hand.contains(card)) && *size == deck.len());
            for (earlier, card) in (held.len()..).zip(drawn) {
                assert!(deck[..2 * earlier].contains(card));
            }
            assert!(2 * (held.len() + drawn.len()) >= deck.len());
            "draw-twos"
        }
        DeadEnd::Stranded { card, last } => {
            assert!(hand.contains(card) && !links(*card, &left) && !card.goes_on(game.top()));
            assert_eq!(*last, last_if(last_card.goes_on(*card)));
            "stranded"
        }
        DeadEnd::Partnerless { card, last } => {
            assert!(game.can_play(*card) && !links(*card, &left) && hand.len() > 1);
            assert_eq!(*last, last_if(last_card.goes_on(*card)));
            "partnerless"
        }
        DeadEnd::Split { group, last } => {
            let rest: Vec<_> = left.iter().copied().filter(|it| !group.contains(it)).collect();
            assert!(group.iter().all(|&card| left.contains(&card) && !links(card, &rest)));
            assert!([group, &rest].iter().all(|side| side.iter().any(|card| hand.contains(card))));
            assert_eq!(*last, last_if(links(last_card, group)));
            "split"
        }
    }
}

/// Checks that at each turn of each line, every card that goes has a line.
fn assert_whole(game: &Game, lines: &[&Line]) {
    for Line { cards, .. } in lines {
        for turn in 1..cards.len() {
            for card in after(game.clone(), cards[..turn].to_vec()).playable() {
                let branch = [&cards[..turn], &[card]].concat();
                assert!(lines.iter().any(|line| line.cards.starts_with(&branch)), "{branch:?}");
            }
        }
    }
}

#[test]
fn forced_plays_are_forced_and_each_closing_sentence_is_true() {
    let mut seen = std::collections::BTreeSet::new();
    for (game, hint) in positions() {
        let losers = game.playable().filter(|&card| !can_be_won(&after(game.clone(), [card])));
        let (mut losers, mut refuted): (Vec<_>, Vec<_>) =
            (losers.collect(), hint.refutations().iter().map(|it| it.card).collect());
        losers.sort_by_key(Card::to_string);
        refuted.sort_by_key(Card::to_string);
        assert_eq!(refuted, losers, "{game:?}");
        for refutation @ Refutation { card, main, others } in hint.refutations() {
            let lines: Vec<_> = [main].into_iter().chain(others.iter().flatten()).collect();
            assert!(lines.iter().all(|line| line.cards[0] == *card));
            seen.extend(lines.iter().map(|line| assert_ends_as_told(&game, line)));
            let words = why(refutation);
            assert!(textwrap::wrap(&words, 78).len() <= 3, "{words}");
            assert_eq!(
                words.contains("forces"),
                lines.len() == 1 && others.is_some() && main.cards.len() > 1
            );
            assert!(others.is_some() || words.contains("one of several"), "{words}");
            if others.is_some() {
                assert_whole(&game, &lines);
            }
            seen.insert(
                ["too many", "forced", "branching"]
                    [others.as_ref().map_or(0, |it| 1 + it.len().min(1))],
            );
        }
    }
    assert_eq!(
        joined(seen),
        "branching,draw-twos,emptied,forced,partnerless,split,stranded,stuck,too many"
    );
}

#[test]
fn the_winning_line_wins_and_the_way_back_is_the_shortest() {
    let mut ways_back = 0;
    for (game, hint) in positions() {
        let line = hint.reasons.clone().unwrap().winning_line;
        assert_eq!(line.is_some(), can_be_won(&game));
        if let Some(line) = line {
            assert_eq!(
                (line[0], after(game.clone(), line).status()),
                (hint.best().card, Status::Won)
            );
            assert_eq!(hint.blunder(), None);
        } else if let Some(blunder) = hint.blunder() {
            let earlier: Vec<_> = game.earlier().collect();
            let back = &earlier[earlier.len() - blunder.moves_back];
            assert!(can_be_won(back) && !can_be_won(&after(back.clone(), [blunder.card])));
            assert_eq!(blunder.turn, back.earlier().count() + 1);
            ways_back += 1;
        } else {
            assert!(!can_be_won(&game.earlier().next().unwrap_or(game.clone())));
        }
    }
    assert!(ways_back > 100);
}

#[test]
fn a_hint_in_a_lost_game_says_first_how_far_back_and_still_names_a_card() {
    let machine = Machine::new();
    let mut pipe = machine.open(Source::Pipe, &Start::Fresh, None);
    let hint = pipe.run(LOST_ON_TURN_5).run("play B3;hint").record()["hint"].clone();
    assert!(hint["why"].as_str().unwrap().starts_with("Take back 2 moves"), "{hint}");
    let advised = hint["command"].as_str().unwrap().strip_prefix("onu play ").unwrap();
    assert!(hint["line"].is_null() && hint["reasons"][advised]["line"][0] == advised);
    machine
        .sit()
        .run(LOST_ON_TURN_5)
        .run("B3;hint")
        .sees("Try `undo 2`")
        .run("undo 2;hint")
        .sees("line wins: ");
}

#[test]
fn a_review_keeps_the_moves_before_the_turn_that_lost() {
    let machine = Machine::new();
    machine
        .sit()
        .run(LOST_ON_TURN_5)
        .run("resign;review")
        .sees("Y3 loses")
        .sees("After your G+2 G2 G4 Y4, this wins: R4");
    let mut pipe = machine.open(Source::Pipe, &Start::Fresh, None);
    let record = pipe.run(LOST_ON_TURN_5).run("resign;review").record();
    let line: Vec<_> = record["review"]["line"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| card(it.as_str().unwrap()))
        .collect();
    assert!(line.starts_with(&cards("G+2,G2,G4,Y4")));
    assert_eq!(after(Game::deal_level(Level::Hard, 1135126429, drop), line).status(), Status::Won);
}
