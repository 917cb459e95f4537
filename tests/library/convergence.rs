//! Stores that exchange exports come to agree, in whichever order they do it.

use serde_json::Value;

use super::exports::{after, exported, import};
use super::machine::{DAY, Machine};
use super::seat::{Seat, best_move};
use crate::model::{Day, GameKind, Random};
use crate::repl::{Source, Start};

/// The figures, the calendar, and the journal of each unfinished game.
fn contents(machine: &Machine) -> (Value, Value, Vec<String>) {
    let mut pipe = machine.open(Source::Pipe, &Start::Fresh, None);
    let journal = |number| {
        pipe.run(&format!("resume {number}")).repl.session().journal(GameKind::Onu).unwrap()
    };
    let mut journals: Vec<_> = (1..=machine.kept().len()).map(journal).collect();
    journals.sort();
    (machine.ask("stats"), machine.ask("calendar"), journals)
}

fn exchange(one: &Machine, other: &Machine) {
    let texts = [exported(one), exported(other)];
    import(one, &texts[1]);
    import(other, &texts[0]);
    assert_eq!(contents(one), contents(other));
}

#[test]
fn a_daily_that_was_lost_in_one_store_and_won_in_another_has_one_streak() {
    for (delay, streak) in [(0, 0), (2, 1)] {
        let (lost, won) = (Machine::new(), Machine::new());
        lost.disk().now += delay;
        won.disk().now += 1;
        lost.sit().run("onu daily;resign");
        won.sit().run("onu daily").win();
        exchange(&lost, &won);
        assert_eq!(lost.ask("stats")["daily_streak"], streak);
    }
}

#[test]
fn runs_are_counted_by_the_moments_of_their_endings() {
    for (moment, run, best) in [(0, 2, 2), (2, 1, 1), (4, 0, 2)] {
        let (wins, loss) = (Machine::new(), Machine::new());
        for (seed, wait) in [(1, 1), (2, 2)] {
            wins.disk().now += wait;
            wins.sit().run(&format!("onu new easy seed={seed}")).win();
        }
        loss.disk().now += moment;
        loss.sit().run("onu new easy seed=3;resign");
        exchange(&wins, &loss);
        let figures = &wins.ask("stats")["kinds"][0];
        assert_eq!([&figures["run"], &figures["best_run"]], [run, best]);
    }
}

#[test]
fn a_store_whose_clock_went_back_agrees_with_one_that_had_no_news_for_it() {
    let (wrong, empty) = (after("onu new easy seed=3;resign"), Machine::new());
    wrong.disk().now -= DAY;
    wrong.sit().run("onu new easy seed=1").win();
    assert_eq!(wrong.ask("stats")["kinds"][0]["run"], 1);
    exchange(&wrong, &empty);
    assert_eq!(wrong.ask("stats")["kinds"][0]["run"], 0);
}

/// One thing that a player might do, on a clock that cannot be trusted.
fn act(seat: &mut Seat, random: &mut Random) {
    seat.machine.disk().now = 1000 * DAY + random.below(20) as u64;
    seat.host.today = Day::new(2027, 2, 1 + random.below(2) as u8);
    let playable: Vec<_> = seat.repl.session().onu().iter().flat_map(|it| it.playable()).collect();
    let line = match random.below(30) {
        0 => "onu hint".to_owned(),
        1 => "onu undo".to_owned(),
        2 => "onu resign".to_owned(),
        3 => "onu restart".to_owned(),
        4 => "forget 1".to_owned(),
        5 => "resume".to_owned(),
        6 => "onu new top=R1 hand=R2,R3,R4 deck=B1 faceup seed=1".to_owned(),
        7..10 if !playable.is_empty() => format!("play {}", playable[random.below(playable.len())]),
        10..27 if !playable.is_empty() => best_move(seat.repl.session()).unwrap(),
        _ if random.below(2) == 0 => format!("onu daily 2027-02-0{}", 1 + random.below(2)),
        _ => format!("onu new easy seed={}", random.below(3)),
    };
    seat.send(&line).lacks("warning");
}

#[test]
fn three_stores_agree_after_any_play_and_any_order_of_imports() {
    let (mut endings, mut unfinished) = (0, 0);
    for seed in 0..40 {
        let random = &mut Random::for_game(seed);
        let machines = [(); 3].map(|()| Machine::new());
        let mut seats = machines.each_ref().map(Machine::sit);
        seats.iter_mut().for_each(|seat| _ = seat.run("onu new easy seed=0"));
        let mut exports = vec![exported(&machines[0])];
        for _ in 0..150 {
            let seat = &mut seats[random.below(3)];
            match random.below(20) {
                0 => exports.push(exported(&seat.machine)),
                1 => {
                    let text = exports[random.below(exports.len())].clone();
                    seat.host.files.insert("all".to_owned(), text);
                    seat.run("import all");
                }
                _ => act(seat, random),
            }
        }
        // Each takes the others' exports, and a new store takes all three, each in its own order.
        let (exports, newcomer) = (machines.each_ref().map(exported), Machine::new());
        for machine in machines.iter().chain([&newcomer]) {
            let mut left = exports.to_vec();
            while !left.is_empty() {
                import(machine, &left.swap_remove(random.below(left.len())));
            }
        }
        let agreed = contents(&newcomer);
        machines.iter().for_each(|machine| assert_eq!(contents(machine), agreed, "seed {seed}"));
        endings += agreed.0["played"].as_u64().unwrap();
        unfinished += agreed.2.len();
    }
    assert!(endings > 100 && unfinished > 100, "{endings} {unfinished}");
}
