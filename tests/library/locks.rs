//! Locks: their rules, their advice and their place among the other puzzles.

use serde_json::{Value, json};

use super::machine::Machine;
use super::seat::Seat;
use super::support::{Table, cell, standing};
use crate::advice::toki::{Argument, Hint, Step, hint};
use crate::model::toki::{Action, Cell, Game, Rules, Setup, SpellKind};
use crate::model::{Level, Random, Status};
use crate::repl::{Completion, Source, Start};

/// Only `reveal A1` wins. If it is a Fokimon the way is B2 C2, and if not A4 B4.
const EXAMPLE: &str = "new lock map=~@11~~/2~~~~/~~~2~/~311~/1!1~~~";
const DOORS: &str = "new lock map=@1~~/~!2~/~~~";
const TWO_REVEALS: &str = "new lock map=~111~/~~~~1/2~~@4~/!3~~~~/~~~~~ spells=2";

fn piped(lines: &str) -> Seat {
    let mut seat = Machine::new().open(Source::Pipe, &Start::Fresh, None);
    seat.run(lines);
    seat
}

fn types(record: &Value) -> Vec<&str> {
    record["events"].as_array().unwrap().iter().map(|it| it["type"].as_str().unwrap()).collect()
}

#[test]
fn its_object_has_its_own_grid_and_nothing_hidden() {
    let toki = &piped(EXAMPLE).record()["toki"];
    assert_eq!(toki["map"], json!(["~  ~~", "o~~~~", "~~~o~", "~ooo~", "o!~~~"]));
    let clues = json!({"A2":1,"A3":1,"B1":2,"C4":2,"D2":3,"D3":1,"D4":1,"E1":1,"E2":1});
    assert_eq!(
        (&toki["clues"], &toki["rules"], &toki["notes"]),
        (&clues, &json!("lock"), &json!({}))
    );
    assert!(["fokimons", "sightings", "locked", "board"].iter().all(|&key| toki[key].is_null()));
}

#[test]
fn a_catch_goes_back_to_the_reveal_and_undo_takes_back_both() {
    let mut seat = piped(&format!("{DOORS};flag C3;reveal A2"));
    assert_eq!(seat.record()["toki"]["answers"], json!({"A2": "foki"}));
    let record = seat.run("unflag C3;flag C1;goto B1;move dd").record();
    assert_eq!(types(&record), ["moved", "collected", "rewound", "probed", "opened"]);
    assert_eq!(record["events"][2]["at"], "A2");
    assert_eq!(record["toki"]["answers"], json!({"A2": "safe"}));
    seat.run("expect position A1;expect flags C3;expect B1 unknown;expect remaining 1");
    seat.run("undo;expect position B1;expect flags C1;redo;goto B2;expect status won");
    assert!(seat.record()["toki"]["board"].is_null());
}

#[test]
fn ground_that_was_sure_before_the_reveal_stays_and_a_kill_is_undone() {
    let mut table =
        Table::after("new lock map=0~~/~~~/@1~~/~!2~ spells=2;reveal C2;goto B1;goto B2");
    table.run("kill C2;expect C1 0;expect D2 1;goto D2");
    table.run("expect B1 visited;expect B2 visited;expect C1 1;expect spells 1;expect position C1");
}

#[test]
fn a_second_reveal_is_gone_back_to_first() {
    let mut seat = piped(TWO_REVEALS);
    let mut order = Vec::new();
    while let Some(line) = super::seat::best_move(seat.repl.session()) {
        let record = seat.run(&line).record();
        let probes =
            record["events"].as_array().unwrap().iter().filter(|it| it["type"] == "probed");
        order.extend(probes.map(|it| (it["at"] == "B1", it["foki"] == true)));
    }
    let second: Vec<_> = order.iter().enumerate().filter(|(_, it)| !it.0).map(|it| it.0).collect();
    assert_eq!((order[0], order.len() - second.len()), ((true, true), 2));
    assert!(second.chunks(2).all(|it| it[1] == it[0] + 1 && order[it[0]].1 && !order[it[1]].1));
    seat.run("expect status won");
}

#[test]
fn a_cast_that_leaves_no_sure_win_shows_the_answer_that_beats_it() {
    let record = piped(&format!("{EXAMPLE};reveal B2")).record();
    assert_eq!(types(&record), ["probed", "opened", "opened", "stranded"]);
    assert_eq!(
        (&record["toki"]["status"], &record["toki"]["board"]),
        (&json!("lost"), &Value::Null)
    );
    // A Fokimon there would have opened a way.
    assert_eq!(record["toki"]["answers"], json!({"B2": "safe"}));
    let hopeless = "new lock map=~~~~~/~~~~@2/~~2~~/~~!3~~/~~~~~ spells=2";
    assert_eq!(piped(hopeless).send("hint").code(), "trapped");
    piped(hopeless).run("reveal C4;expect status lost");
}

#[test]
fn a_wasted_cast_is_no_loss_while_a_win_is_left_and_has_one_answer() {
    let mut seat = piped("new lock map=@0~~/~~~/~1!0 spells=2;reveal A2;reveal C1");
    assert_eq!(seat.record()["toki"]["answers"], json!({"A2": "safe", "C1": "foki"}));
    seat.run("goto B2;goto C3;expect status won");
}

#[test]
fn what_a_lock_refuses_has_its_cause_and_changes_nothing() {
    let mut table = Table::after(EXAMPLE);
    for (line, code, words) in [
        ("explore", "not_in_lock", "each step"),
        ("sweep A2", "not_in_lock", "each step"),
        ("goto A6", "off_grid", "ends at E5"),
        ("move w", "off_grid", "leave the grid"),
        ("goto E3", "no_route", "E3"),
        ("flag B1", "not_unknown", "numbered"),
        ("expect F1 unknown", "off_grid", "ends at E5"),
        ("reveal B1", "out_of_reach", "B1"),
        ("reveal J10", "out_of_reach", "J10"),
        ("jump E2", "out_of_reach", "E2"),
        ("kill C2", "out_of_reach", "C2"),
        ("new lock cheat", "not_in_lock", "nothing to show"),
        ("new lock toki=A1 foki=B2", "not_in_lock", "no `toki=`"),
        ("new lock map=@1~~/~!1~", "bad_picture", "this has 2"),
        ("new lock map=@1~/~!1/~~", "bad_picture", "row A has 2"),
        ("new lock map=@1~~~~~~/~!1~~~~~/~~~~~~~", "bad_picture", "row A has 7"),
        ("new lock map=@1~~/~!1/~~~", "bad_picture", "row B of the picture has 2"),
        ("new lock map=1~~/~!1~/~~~", "bad_picture", "no `@`"),
        ("new lock map=@1~~/~1~/~~~", "bad_picture", "no `!`"),
        ("new lock map=@1~~/~!1~/~~@1", "bad_picture", "second `@`, at C3"),
        ("new lock map=@1~~/~!~~/~~~", "bad_picture", "row B"),
        ("new lock map=@1~~/~!1~/~~~!", "bad_picture", "row C"),
        ("new lock map=@!1~~/~1~/~~~", "bad_picture", "row A"),
        ("new lock map=@2~~/~!1~/~~~", "bad_picture", "count at B2"),
        ("new lock map=@9~~/~!1~/~~~", "bad_picture", "count at A1"),
    ] {
        let refusal = table.refusal(line);
        assert!(refusal.code() == code && refusal.to_string().contains(words), "{line}: {refusal}");
    }
    for line in
        ["new lock spells=2", "new map=@1~~/~!1~/~~~ spells=3", "new sense map=~", "new map=x"]
    {
        assert!(crate::language::parse(line).is_err(), "{line}");
    }
}

fn lock(level: Level, seed: u32) -> Game {
    Game::new(&Setup::for_level(Rules::Lock, level).unwrap(), seed)
}

fn all_steps(hint: &Hint) -> impl Iterator<Item = &Step> {
    hint.steps.iter().chain(hint.catch().into_iter().flat_map(|catch| catch.case_steps()))
}

#[test]
fn hints_win_every_lock_of_the_book_with_no_appeal_to_exhaustion() {
    let mut listed = Vec::new();
    let turned = (0..40).flat_map(|number| (1..8).map(move |way| number * 29 + way * 1200));
    for (level, seed) in Level::ALL
        .into_iter()
        .flat_map(|it| (0..1200).chain(turned.clone()).map(move |seed| (it, seed)))
    {
        let mut game = lock(level, seed);
        while let Ok(hint) = hint(&game.view()) {
            let is_listing = |step: &Step| matches!(step.argument, Argument::Exhaustion { .. });
            listed.extend(all_steps(&hint).any(is_listing).then_some((level, seed)));
            game.apply(&hint.action, drop).unwrap();
        }
        assert_eq!(game.status(), Status::Won, "{level} {seed}");
    }
    assert_eq!(listed, []);
}

#[test]
fn every_layout_that_is_shown_fits_the_counts_and_answers_and_beats_the_move() {
    let (mut random, mut losses) = (Random::for_game(1), [0; 3]);
    for (level, seed) in Level::ALL.into_iter().cycle().zip(0..2_000) {
        let mut game = lock(level, seed);
        for _ in 0..random.below(8) {
            hint(&game.view()).into_iter().for_each(|hint| game.apply(&hint.action, drop).unwrap());
        }
        let (view, kind) = (game.view(), random.below(3));
        let cells: Vec<_> = match kind {
            0 => {
                Cell::all().filter(|&at| view.can_reach(at) && view.hidden().contains(at)).collect()
            }
            _ => view.targets(SpellKind::ALL[kind - 1]).collect(),
        };
        let Some(&at) = cells.get(random.below(cells.len())) else { continue };
        let action =
            if kind == 0 { Action::Goto(at) } else { SpellKind::ALL[kind - 1].at(at).into() };
        game.apply(&action, drop).unwrap();
        let Some(board) = game.board() else { continue };
        losses[kind] += 1;
        let has = |cell| board.fokimons().any(|it| it == cell);
        assert_eq!(has(at), kind < 2, "{level} {seed} {action}");
        assert!(
            view.clues()
                .all(|(cell, count)| cell.neighbours().filter(|&it| has(it)).count() == count)
        );
        assert!(view.answers().all(|(cell, is_fokimon)| has(cell) == is_fokimon));
        assert!(board.fokimons().all(|cell| view.hidden().contains(cell)));
    }
    assert!(losses.iter().all(|&count| count > 30), "{losses:?}");
}

#[test]
fn a_hint_steps_towards_a_cast_that_is_out_of_reach_and_past_a_flag() {
    let mut seat = Machine::new().sit();
    seat.run("new lock map=@0~~/~~~/~!2~;flag A2 B1 B2;hint")
        .sees("Try `unflag")
        .win()
        .sees("YOU WIN");
    for map in ["~~!2~~/~~4~~/@3~~2~/~~~21/~~~~~", "~~~~~/~~~~~/~~~~@1/~!22~~/~~1~1"] {
        seat.run(&format!("new lock map={map} spells=2")).win().sees("YOU WIN");
    }
}

#[test]
fn a_nudge_marks_counts_and_names_no_cast() {
    for (level, seed) in Level::ALL.into_iter().cycle().zip(0..200) {
        let mut seat = piped(&format!("new lock {level} seed={seed};nudge"));
        let (nudge, toki) = (seat.record()["nudge"].clone(), seat.record()["toki"].clone());
        let (why, cells) = (nudge["why"].as_str().unwrap(), nudge["cells"].as_array().unwrap());
        let key = seat.run("hint").record()["hint"]["command"].as_str().unwrap().to_owned();
        assert!(cells.iter().all(|it| toki["clues"][it.as_str().unwrap()].is_number()));
        assert!(!["reveal", "jump", "kill"].iter().any(|word| why.contains(word)), "{why}");
        assert!(
            !key.contains("reveal") || !cells.is_empty() && !why.contains(&key[key.len() - 2..])
        );
    }
}

#[test]
fn the_review_tells_what_was_wrong_and_what_wins() {
    let mut seat = Machine::new().sit();
    seat.run(&format!("{EXAMPLE};reveal B2;review")).sees("reveal B2 loses").sees("was reveal A1");
    seat.run("restart;B2;review").sees("B2 could hide a Fokimon").sees("was reveal A1");
    seat.run("restart;kill B2;review").sees("do not prove a Fokimon at B2").sees("If A1 is safe");
    seat.run("restart").win().run("review").sees("Every move that you made was sure.");
    let review = &piped(&format!("{EXAMPLE};reveal B2;toki review")).record()["review"];
    assert_eq!(
        review["wasted"],
        json!([{"cast": "toki spell reveal B2", "better": "toki spell reveal A1"}])
    );
}

#[test]
fn a_line_of_cells_stops_when_the_game_goes_back() {
    Machine::new()
        .sit()
        .run(&format!("{DOORS};reveal A2;B1 B2 C1;expect status playing;expect moves 3"));
}

#[test]
fn a_save_brings_back_a_lock_between_its_answers() {
    let mut table =
        Table::after(&format!("{DOORS};note foki A2;reveal A2;goto B1;goto B2;save one"));
    let before = standing(&table.session);
    table.run("new;load one");
    assert_eq!(standing(&table.session), before);
}

#[test]
fn a_daily_lock_is_won_clean_and_counts_everywhere() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.run("daily lock").win().sees("A clean win. Daily streak: 1 day.");
    seat.run("share").sees("# Lock easy, daily 2027-02-01").sees("seed=720211538 easy lock");
    seat.run("export all");
    assert_eq!(machine.ask("calendar")[0]["rules"], "lock");
    let other = Machine::new();
    let mut far = other.sit();
    far.host.files = seat.host.files.clone();
    far.run("import all;lock daily").sees("YOU WIN").run("replay;continue").sees("every answer");
    assert_eq!(other.totals(), [1, 1, 1]);
    seat.run("lock hard;nudge");
    assert!(machine.ask("saves")[0]["creatures"].is_null());
}

#[test]
fn the_cheat_flag_is_ignored_and_completion_keeps_to_the_grid() {
    let options = crate::language::TokiOptions { cheat: Some(true), ..Default::default() };
    let mut table = Table::with_flags(crate::session::Flags::new(None, options).unwrap());
    table.run("new lock;expect cheat false;expect level easy;expect fokimons -");
    let mut seat = Machine::new().sit();
    let typing = seat.run(DOORS).repl.typing().unwrap();
    let Completion::Words { words, .. } = typing.complete("goto C") else { panic!("no words") };
    assert_eq!(words.concat(), "C1 C2 C3 ");
    assert_eq!(seat.repl.session().toki().unwrap().corner(), cell("C3"));
}
