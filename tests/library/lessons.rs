//! The lessons: their scripts, their corrections, and what the store keeps of them.

use std::collections::BTreeSet;

use serde_json::json;

use super::machine::Machine;
use super::seat::{Seat, best_move};
use super::support::{Table, command};
use crate::language::{AnyLesson, Command, Lesson, Problem, Script, TokiOptions};
use crate::model::onu::Card;
use crate::model::toki::{Cell, SpellKind};
use crate::model::{Random, Status};
use crate::repl::{Source, Start};
use crate::session::{Content, Flags, Game, Session};

fn game(session: &Session) -> Game {
    session.game(session.front()).unwrap().clone()
}

/// The commands of its script after the one that it opens on.
fn solution(lesson: Lesson) -> Vec<String> {
    let lines =
        AnyLesson::BuiltIn(lesson).steps().into_iter().map(|(command, _)| command.to_string());
    lines.skip(1).filter(|line| !line.starts_with("start") && !line.starts_with("expect")).collect()
}

fn finish(seat: &mut Seat, lesson: &str) {
    seat.run(&format!("learn {lesson}")).win().sees("LESSON DONE");
}

fn done(machine: &Machine) -> Vec<String> {
    let record = machine.open(Source::Pipe, &Start::Fresh, None).run("learn").record();
    let done = record["lessons"].as_array().unwrap().iter().filter(|it| it["done"] == true);
    done.map(|it| it["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn every_script_in_the_folder_is_built_in() {
    let paths = std::fs::read_dir("scripts/lessons").unwrap().map(|entry| entry.unwrap().path());
    let names: BTreeSet<_> =
        paths.map(|path| path.file_stem().unwrap().display().to_string()).collect();
    assert_eq!(names, Lesson::all().map(|lesson| lesson.to_string()).collect());
}

#[test]
fn each_solution_wins_and_each_screen_has_words_and_fits_80_by_24() {
    for lesson in Lesson::all() {
        let (mut seat, mut told) = (Machine::new().sit(), BTreeSet::new());
        for line in [format!("learn {}", lesson.number())].into_iter().chain(solution(lesson)) {
            let text = seat.run(&line).lacks("Taken back").text();
            let height: usize = text.lines().map(|line| textwrap::wrap(line, 80).len()).sum();
            assert!(height <= 23, "{lesson} takes {height} rows after `{line}`");
            told.insert(AnyLesson::BuiltIn(lesson).words(&game(seat.repl.session())).idea);
        }
        seat.sees("LESSON DONE");
        let written = AnyLesson::BuiltIn(lesson).steps().into_iter().map(|(_, words)| words.idea);
        assert_eq!(told, written.filter(|idea| !idea.is_empty()).collect(), "{lesson}");
    }
}

#[test]
fn whatever_is_tried_a_lesson_is_never_lost_and_hints_win_it() {
    let cells = || Cell::all().filter(|cell| cell.row() < 6 && cell.column() < 6);
    let spells = SpellKind::ALL
        .into_iter()
        .flat_map(|spell| cells().map(move |at| spell.at(at).to_string()));
    let steps = cells().flat_map(|cell| {
        ["goto", "goto", "flag", "unflag", "sweep"].map(|verb| format!("{verb} {cell}"))
    });
    let others = ["explore", "kill", "reveal", "resign", "undo"].map(String::from);
    let toki: Vec<_> = spells.chain(steps).chain(others.iter().cycle().take(40).cloned()).collect();
    let onu: Vec<_> =
        Card::ALL.iter().map(|card| format!("play {card}")).chain(["resign".into()]).collect();
    for lesson in Lesson::all() {
        let mut taken_back = 0;
        for seed in 0..30 {
            let (mut random, mut table) =
                (Random::for_bot(seed), Table::after(&format!("learn {lesson}")));
            let lines = if table.session.onu().is_some() { &onu } else { &toki };
            for _ in 0..4 * seed {
                let before = game(&table.session);
                let reply = table.send(&lines[random.below(lines.len())]);
                if reply.is_ok_and(|reply| matches!(reply.content(), Content::TakenBack(_))) {
                    assert_eq!(game(&table.session), before);
                    taken_back += 1;
                }
            }
            while let Some(line) = best_move(&table.session) {
                assert!(
                    matches!(table.send(&line).unwrap().content(), Content::Played(_)),
                    "{lesson}: {line}"
                );
            }
            assert_eq!(game(&table.session).status(), Status::Won, "{lesson}, seed {seed}");
        }
        assert!(taken_back > 0, "{lesson}");
    }
}

#[test]
fn a_mistake_is_explained_and_ends_its_line() {
    for (lines, words) in [
        (
            "learn one-count;explore;A2 A1",
            "A2 would lose the game. A3's 1 touches only 1 unknown cell",
        ),
        ("learn one-count;reveal", "needs no spell"),
        ("learn one-count;resign", "cannot be lost"),
        // B3 is empty, and a lucky guess is still one.
        ("learn supposing;explore;B3", "B3 is a guess"),
        ("learn flags;explore;f C1 A3", "do not prove a Fokimon at A3"),
        ("learn reveal;kill B3", "do not prove a Fokimon at B3"),
        ("learn waste;kill A3", "no sure way leads from it"),
        ("learn stranded;R2 R4", "R2 loses"),
    ] {
        let mut seat = Machine::new().sit();
        let (scene, mistake) = lines.rsplit_once(';').unwrap();
        let before = game(seat.run(scene).repl.session());
        seat.run(mistake).sees("Taken back: ").sees(words);
        assert_eq!(game(seat.repl.session()), before, "{lines}");
    }
}

#[test]
fn a_refusal_in_a_lesson_gives_a_cure_that_suits_it() {
    let mut seat = Machine::new().sit();
    seat.run("learn jump").send("A4").sees("or cast a spell");
    seat.run("learn one-count").send("A1").sees("safe way closer").lacks("spell");
    for (lesson, moves) in [("kill", ["A3", "hint"]), ("stranded", ["R2", "nudge"])] {
        finish(&mut seat, lesson);
        for late in moves {
            seat.send(late).sees("other lessons").lacks("undo");
        }
    }
}

#[test]
fn a_lesson_owes_nothing_to_the_flags_and_its_start_cannot_be_undone() {
    let options = TokiOptions { cheat: Some(true), ..TokiOptions::default() };
    let mut table = Table::with_flags(Flags::new(Some(5), options).unwrap());
    table.run("learn 1;expect cheat false;expect position E5;! nothing_to_undo undo");
    table.run("explore;restart;expect position E5;explore;goto A2;expect status playing;new;expect seed 5");
}

#[test]
fn lessons_leave_no_result_and_no_game_and_cost_none() {
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.run("new easy seed=3;flag J10");
    finish(&mut seat, "found");
    assert_eq!(seat.send("share").sees("a lesson has no result").code(), "nothing_to_share");
    seat.run("").sees("Lesson 3 of 17").run("explore;nudge;learn stranded;R4").leave();
    assert_eq!((machine.totals(), machine.kept()), ([0, 0, 0], vec![(3, 1)]));
    assert_eq!((machine.names("games/").len(), done(&machine)), (1, vec!["found".to_owned()]));
    machine.resume().run("toki expect flags J10");
}

#[test]
fn the_prompt_opens_on_the_first_that_is_left_and_a_pipe_marks_none() {
    let machine = Machine::new();
    machine.sit().sees("learn 1");
    let learn = |source| machine.open(source, &Start::Lesson, None);
    learn(Source::Pipe).win();
    learn(Source::Keyboard).sees("Lesson 1 of").win().sees("Enter starts lesson 2");
    finish(&mut machine.sit(), "3");
    machine.sit().sees("learn 2");
    for lesson in Lesson::all().skip(1).filter(|lesson| lesson.number() != 3) {
        learn(Source::Keyboard).sees(lesson.title()).win();
    }
    learn(Source::Keyboard).sees("done them all");
    machine.sit().lacks("learn");
}

#[test]
fn a_store_that_cannot_be_written_says_that_the_lesson_is_not_recorded() {
    let machine = Machine::new();
    machine.disk().is_full = true;
    machine
        .sit()
        .run("learn kill;kill A2")
        .sees("LESSON DONE")
        .sees("this lesson is not recorded yet");
}

#[test]
fn an_export_carries_the_lessons_all_or_not_at_all() {
    let (here, there) = (Machine::new(), Machine::new());
    let mut from = here.sit();
    ["jump", "matching"].into_iter().for_each(|lesson| finish(&mut from, lesson));
    from.run("export all").sees("2 finished lessons");
    let mut to = there.sit();
    to.host.files = from.host.files.clone();
    there.disk().failing_write = Some(1);
    assert_eq!((to.send("import all").code(), done(&there).len()), ("cannot_write", 0));
    to.run("import all").sees("2 finished lessons").run("import all").sees("no result or game");
    assert_eq!(done(&there), ["jump", "matching"]);
}

#[test]
fn stored_lessons_open() {
    assert_eq!(done(&Machine::with_store("tests/state/lessons-1")), ["one-count", "kill"]);
    let machine = Machine::new();
    let mut seat = machine.sit();
    seat.host.files.insert("all".into(), include_str!("../state/export-1-lessons.json").into());
    seat.run("import all");
    assert_eq!(done(&machine), ["one-count", "kill"]);
}

#[test]
fn learn_is_for_no_script_and_an_unknown_lesson_gets_a_cure() {
    for line in ["learn", "learn 1"] {
        assert_eq!(
            Script::new(line).next().unwrap().1.unwrap_err().problem(),
            Problem::NotInScript
        );
    }
    let mut seat = Machine::new().sit();
    seat.send("learn 18").sees("`18` is not a lesson").sees("1 to 17");
    seat.send("learn strandde").sees("Did you mean `stranded`?");
    assert!(seat.repl.session().guide(seat.repl.session().front()).is_none());
    assert_eq!(command("LEARN Jump"), Command::Learn(Lesson::named("6").unwrap()));
    let listed = Machine::new().open(Source::Pipe, &Start::Fresh, None).run("learn").record();
    assert_eq!(
        listed["lessons"][0],
        json!({"name": "one-count", "title": "One count", "done": false})
    );
}

#[test]
fn the_greeting_offers_a_lesson_only_to_a_newcomer_or_a_learner() {
    for lines in ["new easy;resign", "daily;flag A1"] {
        let machine = Machine::new();
        machine.sit().sees("new here?").run(lines);
        machine.sit().lacks("learn").run("learn 1").win();
        machine.sit().sees("your next lesson");
    }
}
