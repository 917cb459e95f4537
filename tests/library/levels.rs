//! How a level of either game begins and plays.

use crate::model::onu::{self, Pick};
use crate::model::toki::{Action, Cell, Event, Game, Refusal, Rules, Setup, Spell};
use crate::model::{Level, Status};

use super::support::{level_setup, take, turn};

fn cheating(level: Level, seed: u32) -> Game {
    Game::new(&level_setup(level).with_cheat(true), seed)
}

#[test]
fn a_tokimon_level_starts_itself_on_a_zero_and_opens_round_it() {
    for (level, fokimons) in Level::ALL.into_iter().zip([12, 15, 18, 20]) {
        let (setup, mut events) = (level_setup(level), Vec::new());
        let mut game = Game::open(&setup, 3, |event| events.push(event));
        let at = game.position().unwrap();
        assert_eq!(game, Game::new(&setup, 3));
        assert_eq!([setup.level(), game.level(), game.view().level()], [Some(level); 3]);
        assert_eq!(
            (game.rules(), game.status(), game.count(at)),
            (Rules::Sense, Status::Playing, Some(0))
        );
        assert_eq!(
            (game.collected() + game.remaining(), game.view().living_fokimons()),
            (10, fokimons)
        );
        assert_eq!(events[..2], [Event::BoardLaid, Event::Started { at }]);
        let opened = events.iter().filter(|event| matches!(event, Event::Opened { .. }));
        assert_eq!(opened.count() + 1, game.clues().count());
        assert!(game.collected() <= 3 && game.board().is_none());
        assert_eq!(turn(&mut game, "start A1").map_err(<&str>::from), Err("already_started"));
    }
    assert_eq!(Game::open(&Setup::usual(Rules::Sense), 3, |_| panic!()).level(), None);
}

#[test]
fn each_landing_opens_what_explore_would_visit_and_the_player_stays_put() {
    for seed in 0..30 {
        let mut level = cheating(Level::Medium, seed);
        let board = *level.board().unwrap();
        let [tokimons, fokimons]: [Vec<_>; 2] =
            [board.tokimons().collect(), board.fokimons().collect()];
        let mut plain = Game::new(&Setup::by_hand(Rules::Sense, &tokimons, &fokimons).unwrap(), 0);
        take(&mut plain, &Action::Start(level.position().unwrap())).unwrap();
        loop {
            let _ = take(&mut plain, &Action::Explore);
            assert_eq!((level.status(), level.collected()), (plain.status(), plain.collected()));
            assert_eq!(level.shown_map(), plain.shown_map());
            let is_new = |&cell: &Cell| level.count(cell).is_none() && !fokimons.contains(&cell);
            let Some(to) = Cell::all().filter(is_new).find(|&cell| level.view().can_reach(cell))
            else {
                break;
            };
            take(&mut level, &Action::Goto(to)).unwrap();
            take(&mut plain, &Action::Goto(to)).unwrap();
            assert_eq!(level.position(), Some(to));
        }
        assert_eq!(level.status(), Status::Won);
    }
}

#[test]
fn a_kill_or_a_jump_opens_too_and_takes_the_flags_off() {
    let mut openings = [0, 0];
    for seed in 0..40 {
        let start = cheating(Level::Easy, seed);
        let unknown: Vec<_> = start.view().unknown().collect();
        for (spell, openings) in
            [Spell::Kill(None), Spell::Jump(unknown[0])].into_iter().zip(&mut openings)
        {
            let mut game = start.clone();
            take(&mut game, &Action::Flag(unknown[1..].to_vec())).unwrap();
            let events = take(&mut game, &Action::Cast(spell)).unwrap();
            *openings +=
                usize::from(events.iter().any(|event| matches!(event, Event::Opened { .. })));
            assert!(game.flags().eq(game.view().unknown().filter(|&cell| cell != unknown[0])));
            let explored = take(&mut game, &Action::Explore);
            assert!(matches!(explored, Err(Refusal::NothingToExplore | Refusal::GameOver)));
        }
    }
    assert!(openings.iter().all(|&games| games > 5), "{openings:?}");
}

fn can_be_won(game: &onu::Game) -> bool {
    game.status() == Status::Won
        || game.playable().any(|card| {
            let mut next = game.clone();
            next.play(Pick::Card(card), drop).unwrap();
            can_be_won(&next)
        })
}

#[test]
fn an_onu_level_can_be_won_and_draws_in_the_order_that_it_shows() {
    for (seed, level) in (0..20).zip(Level::ALL.into_iter().cycle()) {
        let mut game = onu::Game::deal_level(level, seed, drop);
        assert_eq!((game.level(), game.laid_by_hand()), (Some(level), false));
        assert!(can_be_won(&game));
        let (shown, mut drawn) = (game.order().unwrap().to_vec(), Vec::new());
        while let Some(card) = { game.playable().next() } {
            let note = |event| {
                if let onu::Event::Drew { card, .. } = event {
                    drawn.push(card);
                }
            };
            game.play(Pick::Card(card), note).unwrap();
            assert_eq!([&drawn, game.view().order().unwrap()].concat(), shown);
        }
        assert!(game.arrivals().is_some());
    }
    let hidden = onu::Game::deal(1, drop);
    assert_eq!((hidden.level(), hidden.order()), (None, None));
}
