//! The rules of Tokimon Finder, one by one.

use std::collections::HashMap;

use crate::model::Status;
use crate::model::toki::Rules::{Classic, Sense};
use crate::model::toki::{
    Action, Cell, Creature, Direction, Event, Game, Refusal, Setup, SetupError,
};

use super::support::{board, cell, cells, joined, turn};

fn row(game: &Game, row: usize) -> String {
    game.map().rows()[row].iter().map(|mark| mark.symbol()).collect()
}

#[test]
fn cells_run_from_a1_to_j10() {
    assert_eq!(Cell::all().count(), 100);
    assert!(Cell::all().all(|cell| Cell::named(&cell.to_string()) == Some(cell)));
    assert_eq!((cell("c10").row(), cell("c10").column()), (2, 9));
    assert_eq!(format!("{:?}", cell("j1")), "J1");
    for name in ["", "A", "A0", "A11", "K1", "@1", "1A", "A01", "A100", "Ä1"] {
        assert_eq!(Cell::named(name), None, "{name}");
    }
}

#[test]
fn counts_have_limits_for_each_rule_set() {
    let out_of_range = |rules, creature| Err(SetupError::CountOutOfRange(rules, creature));
    for (rules, tokimons, fokimons) in
        [(Classic, 5, 5), (Classic, 95, 5), (Classic, 5, 95), (Sense, 50, 25)]
    {
        assert!(Setup::random(rules, tokimons, fokimons).is_ok());
    }
    assert_eq!(Setup::random(Classic, 4, 5), out_of_range(Classic, Creature::Tokimon));
    assert_eq!(Setup::random(Classic, 5, 4), out_of_range(Classic, Creature::Fokimon));
    assert_eq!(Setup::random(Sense, 51, 5), out_of_range(Sense, Creature::Tokimon));
    assert_eq!(Setup::random(Sense, 5, 26), out_of_range(Sense, Creature::Fokimon));
    assert_eq!(Setup::random(Classic, 50, 51), Err(SetupError::TooManyCreatures(50, 51)));
    assert_eq!(Setup::random(Classic, 10, 5), Ok(Setup::default()));
    assert_eq!(Setup::random(Sense, 10, 15), Ok(Setup::usual(Sense)));
}

#[test]
fn a_board_laid_by_hand_needs_both_creatures_and_no_cell_twice() {
    let lay = |tokimons, fokimons| Setup::by_hand(Classic, &cells(tokimons), &cells(fokimons));
    assert_eq!(lay("A1,A1", "B1"), Err(SetupError::CellTwice(cell("A1"))));
    assert_eq!(lay("A1,B1", "B1"), Err(SetupError::CellTwice(cell("B1"))));
    assert_eq!(lay("A1", ""), Err(SetupError::CreatureMissing));
    assert_eq!(lay("", "A1"), Err(SetupError::CreatureMissing));
}

#[test]
fn nothing_but_a_start_is_accepted_first_and_only_once() {
    let mut game = board(Classic, "J1", "J10", "");
    assert_eq!((game.status(), game.position(), game.spells()), (Status::Waiting, None, 3));
    for line in ["move w", "goto A1", "explore", "jump A1", "reveal", "kill"] {
        assert_eq!(turn(&mut game, line), Err(Refusal::NotStarted));
    }
    assert_eq!(turn(&mut game, "start B5"), Ok(vec![Event::Started { at: cell("B5") }]));
    assert_eq!(turn(&mut game, "start C5"), Err(Refusal::AlreadyStarted(cell("C5"))));
}

#[test]
fn starting_is_a_landing() {
    assert_eq!(board(Classic, "A1,A2", "B1", "start A1").collected(), 1);
    assert_eq!(board(Classic, "A1", "B1", "start A1").status(), Status::Won);
    assert_eq!(board(Classic, "A1", "B1", "start B1").status(), Status::Lost);
    assert_eq!(board(Sense, "A1", "B1", "start B1").status(), Status::Lost);
}

#[test]
fn steps_go_their_way_and_stay_on_the_grid() {
    for (key, to) in [("w", "D5"), ("a", "E4"), ("s", "F5"), ("d", "E6")] {
        let mut game = board(Classic, "J1", "J2", "start E5");
        assert_eq!(
            turn(&mut game, &format!("move {key}")),
            Ok(vec![Event::Moved { to: cell(to) }])
        );
    }
    for (from, direction) in ["A5", "E1", "J5", "E10"].into_iter().zip(Direction::ALL) {
        let mut game = board(Classic, "J1", "J2", &format!("start {from}"));
        let refusal = turn(&mut game, &format!("move {}", direction.name()));
        assert_eq!(refusal, Err(Refusal::OffGrid(cell(from), direction)));
    }
}

#[test]
fn a_walk_stops_when_the_game_ends_and_is_refused_whole_off_the_grid() {
    let mut game = board(Classic, "J1", "A3", "start A1");
    assert_eq!(turn(&mut game, "move dddw"), Err(Refusal::OffGrid(cell("A4"), Direction::Up)));
    assert_eq!(game.apply(&Action::Walk(Vec::new()), drop), Err(Refusal::AlreadyThere(cell("A1"))));
    assert_eq!(turn(&mut game, "move ddd").unwrap().last(), Some(&Event::Lost { at: cell("A3") }));
    assert_eq!(game.position(), Some(cell("A3")));
    assert_eq!(turn(&mut game, "move a"), Err(Refusal::GameOver));
}

#[test]
fn a_tokimon_is_collected_once_and_the_last_one_wins() {
    let mut game = board(Classic, "A2,A3", "J1", "start A1;move dad");
    assert_eq!((game.collected(), game.remaining(), game.status()), (1, 1, Status::Playing));
    let at = cell("A3");
    assert_eq!(
        turn(&mut game, "move dd"),
        Ok(vec![Event::Moved { to: at }, Event::Collected { at }, Event::Won])
    );
}

#[test]
fn there_are_three_spells_in_any_mix() {
    let mut game = board(Classic, "A2,A3", "J1", "start E5");
    assert_eq!(turn(&mut game, "jump E5"), Err(Refusal::AlreadyThere(cell("E5"))));
    let at = cell("A2");
    assert_eq!(
        turn(&mut game, "jump A2"),
        Ok(vec![Event::Jumped { to: at }, Event::Collected { at }])
    );
    assert_eq!(turn(&mut game, "reveal"), Ok(vec![Event::Revealed { at: cell("A3") }]));
    assert_eq!(turn(&mut game, "reveal"), Err(Refusal::NothingToReveal));
    assert_eq!((game.collected(), game.spells()), (1, 1));
    assert_eq!(turn(&mut game, "kill"), Ok(vec![Event::Killed { at: cell("J1") }]));
    assert_eq!(turn(&mut game, "jump B1"), Err(Refusal::NoSpells));
}

#[test]
fn a_killed_fokimon_is_harmless_and_gone() {
    let mut game = board(Classic, "J1", "A2", "start A1;kill");
    assert_eq!(turn(&mut game, "kill"), Err(Refusal::NothingToKill));
    assert_eq!((row(&game, 0).as_str(), game.view().living_fokimons()), (" +~~~~~~~~", 0));
    turn(&mut game, "move d").unwrap();
    assert_eq!((row(&game, 0).as_str(), game.status()), ("  ~~~~~~~~", Status::Playing));
}

#[test]
fn spells_choose_uniformly() {
    let setup = Setup::by_hand(Classic, &cells("A1,B1,C1,D1"), &cells("A9,B9,C9")).unwrap();
    let mut chosen = HashMap::new();
    for seed in 0..3000 {
        let mut game = Game::new(&setup, seed);
        turn(&mut game, "start A1").unwrap();
        for spell in ["reveal", "kill"] {
            *chosen.entry(format!("{:?}", turn(&mut game, spell).unwrap())).or_insert(0) += 1;
        }
    }
    assert_eq!(chosen.len(), 6);
    assert!(chosen.values().all(|times| (900..1100).contains(times)), "{chosen:?}");
}

#[test]
fn the_map_shows_what_is_known_and_at_the_end_everything() {
    let mut game = board(Classic, "A2,A9", "A4", "start A1;move dd;reveal");
    assert_eq!(row(&game, 0), " $ ~~~~~!~");
    assert_eq!(game.map().at(cell("A9")).symbol(), '!');
    assert_eq!(game.board(), None);
    turn(&mut game, "move d").unwrap();
    assert_eq!([row(&game, 0), row(&game, 1)], [" $ X    $ ", "          "]);
    assert_eq!(joined(game.board().unwrap().tokimons()), "A2,A9");
}

#[test]
fn cheat_mode_shows_the_board_as_soon_as_it_is_laid() {
    let classic = Game::new(&Setup::usual(Classic).with_cheat(true), 0);
    assert!(classic.board().is_some());
    assert_eq!(row(&classic, 0), "~~~~~~~~~~");
    let mut sense = Game::new(&Setup::usual(Sense).with_cheat(true), 0);
    assert_eq!((sense.board(), sense.remaining(), sense.view().living_fokimons()), (None, 10, 15));
    assert_eq!(turn(&mut sense, "start E5").unwrap()[0], Event::BoardLaid);
    assert!(sense.board().is_some());
}

#[test]
fn sense_counts_the_living_fokimons_in_the_ring() {
    let clues = |game: &Game| joined(game.clues().map(|(cell, count)| format!("{cell}:{count}")));
    assert_eq!(clues(&board(Sense, "J1", "D4,D5,D6,E4,E6,F4,F5,F6,C5", "start E5")), "E5:8");
    assert_eq!(clues(&board(Sense, "J1", "A1,B1,C1", "start B10;jump A10")), "A10:0,B10:0");
    assert_eq!(clues(&board(Sense, "J1", "A10,B10,C10", "start B1")), "B1:0");
    assert_eq!(clues(&board(Sense, "J1", "B3", "start A1;move d")), "A1:0,A2:1");
    assert_eq!(clues(&board(Sense, "J1", "B3", "start A1;move d;kill")), "A1:0,A2:0");
    assert_eq!(clues(&board(Classic, "J1", "B2", "start A1")), "");
}

#[test]
fn a_random_sense_board_is_clear_round_any_start() {
    for (seed, start) in (0..).zip(Cell::all()) {
        let mut game = Game::new(&Setup::usual(Sense), seed);
        game.apply(&Action::Start(start), drop).unwrap();
        assert_eq!((game.status(), game.clues().next()), (Status::Playing, Some((start, 0))));
    }
}

#[test]
fn resigning_loses_a_game_under_way_and_shows_its_board() {
    let (mut game, mut events) = (board(Sense, "A3", "A5", "start A1"), Vec::new());
    assert_eq!(game.resign(|event| events.push(event)), Ok(()));
    assert_eq!((game.status(), game.resigned()), (Status::Lost, true));
    assert_eq!(row(&game, 0), "  $ X     ");
    assert_eq!(game.resign(|event| events.push(event)), Err(Refusal::GameOver));
    assert_eq!(events, [Event::Resigned]);
    assert_eq!(board(Classic, "A3", "A5", "").resign(drop), Err(Refusal::NotStarted));
    assert_eq!(board(Classic, "A3", "A5", "start A3").resign(drop), Err(Refusal::GameOver));
    assert!(!board(Classic, "A3", "A5", "start A5").resigned());
}

#[test]
fn what_play_has_shown_gives_no_secret_away_after_the_end() {
    let game = board(Sense, "A2,A9", "A4,A6", "start A1;move ddd");
    let shown: String = game.shown_map().rows()[0].iter().map(|mark| mark.symbol()).collect();
    assert_eq!(shown, " $ X~~~~~~");
    assert_eq!([game.count(cell("A3")), game.count(cell("A5"))], [Some(1), None]);
    assert_eq!(board(Classic, "A2", "A4", "start A1").count(cell("A1")), None);
}
