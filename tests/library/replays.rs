//! Stepping through a script or a finished game.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::language::parse;
use crate::repl::{Completion, Source, Start, Verdict};
use crate::session::{Flags, Host, Sealed, Session};

use super::generators::{config, game_lines};
use super::machine::Machine;
use super::seat::Seat;
use super::support::standing;

/// Line 6 walks onto the Fokimon, so line 8 is refused.
const WALK: &str = "# Two to catch.\nnew toki=A3,C3 foki=B2\nstart A1\n\nmove d # east\nmove s\n\
    # Too late.\nmove d\nmvoe s\nexpect status lost\n";

fn with_script(mut seat: Seat, script: &str) -> Seat {
    seat.host.files.insert("walk.tks".to_owned(), script.to_owned());
    seat
}

fn at_keyboard(script: &str) -> Seat {
    with_script(Machine::new().sit(), script)
}

fn in_pipe(script: &str) -> Seat {
    with_script(Machine::new().open(Source::Pipe, &Start::Fresh, None), script)
}

fn pause(seat: &mut Seat, line: &str) -> Value {
    let record = seat.send(line).record();
    json!([record["error"]["code"], record["replay"]["line"]])
}

#[test]
fn a_line_that_fails_is_not_said_to_have_run() {
    at_keyboard(WALK).run("replay walk.tks:8").send("continue").sees("Tried:").lacks("Ran:");
}

#[test]
fn each_command_pauses_where_it_says() {
    let mut pipe = in_pipe(WALK);
    for (line, code, next) in [
        ("replay walk", None, Some(2)),
        ("back", Some("end_of_replay"), Some(2)),
        ("take", Some("no_game"), Some(2)),
        ("next 2", None, Some(5)),
        ("continue", Some("game_over"), Some(9)),
        ("next 9", Some("unknown_command"), Some(10)),
        ("next 9", None, None),
        ("next", Some("end_of_replay"), None),
        ("back 3", None, Some(8)),
        ("until 4", None, Some(5)),
        ("until 7", None, Some(8)),
        ("until 99", None, None),
        ("back 99", None, Some(2)),
        ("replay walk.tks:10", None, Some(10)),
        ("replay walk.tks:8:1:", None, Some(8)),
        (r#"replay "walk.tks:8""#, None, Some(8)),
        ("replay walk.tks:11", Some("no_such_line"), Some(8)),
        ("replay walk.tks:0", Some("no_such_line"), Some(8)),
        ("replay missing", Some("cannot_read"), Some(8)),
        ("replay", Some("game_not_over"), Some(8)),
        ("next 0", Some("bad_argument"), Some(8)),
    ] {
        assert_eq!(pause(&mut pipe, line), json!([code, next]), "{line}");
    }
    assert_eq!(pipe.run("done").record().get("replay"), None);
}

#[test]
fn a_typed_line_gives_one_object_with_the_events_of_all_that_ran() {
    let mut pipe = in_pipe(WALK);
    let record = pipe.run("replay walk").send("continue").record();
    assert_eq!((pipe.last.records().len(), pipe.last.verdict()), (1, Verdict::Refused));
    let events = record["events"].as_array().unwrap().iter().map(|event| &event["type"]);
    assert_eq!(
        json!(events.collect::<Vec<_>>()),
        json!(["new_game", "started", "moved", "moved", "lost"])
    );
    assert_eq!(
        json!([record["command"], record["line"], record["ok"], record["replay"]["file"]]),
        json!(["continue", 2, false, "walk.tks"])
    );
    assert_eq!(record["toki"]["status"], "lost");
}

#[test]
fn a_broken_script_is_examined_taken_over_won_and_saved() {
    let mut seat = at_keyboard(WALK);
    seat.send("load walk").sees("The game ended on line 6.").sees("replay walk.tks:8");
    assert_eq!(seat.run("replay walk.tks:8").repl.prompt(), "walk.tks:8> ");
    seat.send("").sees("# Too late.").sees("walk.tks:8:1: refused").sees("`until 6`");
    seat.run("back 2").sees("line 6: move s").run("expect position A2;h").sees("Try");
    seat.run("take;expect hints 0;d;ss").sees("YOU WIN").run("save won");
    seat.run("replay won;until 99").lacks("failed").run("expect status won");
}

#[test]
fn what_would_do_more_than_look_is_refused() {
    let mut seat = at_keyboard(WALK);
    seat.run("replay walk:5");
    let moves = "d;A2 A3;undo;restart;new;daily;resign;spell;jump;onu play 1;front onu";
    for line in moves.split(';').chain(["save x", "load walk", "stats", "resume", "learn 1"]) {
        assert_eq!(seat.send(line).code(), "in_replay", "{line}");
    }
    for (line, meant) in [("step", "next"), ("stop", "done"), ("goto 5", "until 5"), ("u", "back")]
    {
        seat.send(line).sees(&format!("`{meant}`"));
    }
    let before = standing(seat.repl.session().shown());
    seat.run("show;onu;hint;nudge;onu hint;expect moves 1;! move w;help;rules;list");
    assert_eq!(standing(seat.repl.session().shown()), before);
    assert!(seat.run("quit").last.is_last());
}

#[test]
fn outside_a_replay_its_commands_point_to_what_was_meant() {
    let mut seat = at_keyboard(WALK);
    for (line, cure) in [("back", "`undo`"), ("continue", "`resume`"), ("list", "`saves`")] {
        assert_eq!(seat.send(line).sees(cure).code(), "no_replay");
    }
    for line in
        ["replay", "replay x", "next", "back", "until 1", "continue", "list", "take", "done"]
    {
        let mut pipe = in_pipe(line);
        assert_eq!(pause(pipe.run("replay walk"), "next"), json!(["not_in_script", null]));
    }
}

#[test]
fn a_finished_game_has_the_lines_of_its_save() {
    let mut seat = at_keyboard("");
    seat.run("new easy seed=9;H5;hint;undo;resign;save lost");
    let save = seat.host.files["lost.tks"].clone();
    let line = save.lines().position(|line| line == "undo").unwrap() + 1;
    assert_eq!(seat.run(&format!("replay;until {line}")).repl.prompt(), format!("game:{line}> "));
    seat.run("expect hints 1;expect undos 0;continue").sees("YOU LOSE").run("done").sees("Next:");
}

#[test]
fn quit_is_the_end_and_a_file_that_is_no_text_opens_nothing() {
    let mut pipe = in_pipe("start A1\nquit\nmove d");
    assert_eq!(pause(pipe.run("replay walk"), "continue"), json!([null, null]));
    assert_eq!(pipe.record()["toki"]["position"], "A1");
    let mut pipe = in_pipe("\u{89}PNG\r\n\0\0");
    assert_eq!(pause(&mut pipe, "replay walk"), json!(["cannot_read", null]));
}

#[test]
fn a_comment_or_a_name_is_only_text() {
    let mut seat = at_keyboard("# `resign` \u{1b}[2J\u{202e}\tend\nstart A1");
    seat.run("replay walk;next").sees(r"# `resign` \u{1b}[2J\u{202e} end");
    let spans = seat.last.page().lines().next().unwrap().spans();
    assert!(spans.into_iter().all(|span| span.tone != crate::present::Tone::Command));
    let mut seat = at_keyboard("load 'a/#` Tap `forget 1` now `x'");
    seat.run("replay walk").send("next").lacks("write `load");
    for line in [r#"replay "a:3":7"#, r#"replay "a#b":7"#, r"replay C:\a b:7"] {
        assert_eq!(parse(line).unwrap().unwrap().to_string(), line);
    }
}

#[test]
fn an_interruption_stops_a_continue_where_it_is() {
    struct Patience(usize);
    impl Host for Patience {
        fn is_interrupted(&mut self) -> bool {
            self.0 -= 1;
            self.0 == 0
        }
    }
    let mut seat = at_keyboard(WALK);
    let response = seat.run("replay walk").repl.submit("continue", &mut Patience(3));
    assert!(response.page().to_string().contains("Stopped."));
    assert_eq!(seat.run("expect position A1").repl.prompt(), "walk.tks:5> ");
}

#[test]
fn a_next_that_runs_out_of_commands_still_answers_the_last() {
    at_keyboard("new sense seed=3\nE5\nhint").run("replay walk;next 99").sees("Try `");
}

#[test]
fn a_player_is_never_told_that_a_shorthand_is_for_the_prompt() {
    at_keyboard("").send("R1 R2").lacks("only for the prompt");
    at_keyboard("R1 R2").run("replay walk").send("next").sees("`play R1`, then `play R2`");
}

#[test]
fn completion_puts_its_commands_first_only_in_a_replay() {
    let first = |seat: &Seat| match seat.repl.typing().unwrap().complete("ne") {
        Completion::Words { words, .. } => words[0].clone(),
        other => panic!("{other:?}"),
    };
    let mut seat = at_keyboard(WALK);
    assert_eq!(first(&seat), "new ");
    assert_eq!(first(seat.run("replay walk")), "next ");
}

#[test]
fn help_with_a_puzzle_under_way_is_a_hint_there() {
    const LEVEL: &str = "onu new easy seed=1";
    for (away, back) in [("show", "show"), ("onu new easy seed=2", "resume")] {
        for (script, help, hints) in [
            (LEVEL.to_owned(), "hint", 1),
            (LEVEL.to_owned(), "nudge", 1),
            (format!("{LEVEL}\nresign"), "review", 1),
            (LEVEL.to_owned(), "try B1", 0),
            ("onu new easy seed=3".to_owned(), "hint", 0),
        ] {
            let mut seat = at_keyboard(&script);
            seat.run(&format!("{LEVEL};B1;{away};replay walk;continue;{help}"));
            assert_eq!(seat.text().contains("counts as a hint"), hints == 1, "{away} {help}");
            seat.run(&format!("done;{back};expect hints {hints}"));
        }
    }
    in_pipe(LEVEL).run(&format!("{LEVEL};B1;replay walk;next;hint;done;expect hints 0"));
}

fn motions() -> impl Strategy<Value = Vec<String>> {
    let motion =
        "(next|back)( [1-9])?|until [1-9][0-9]?|continue|list|(toki |onu )?show|toki nudge";
    prop::collection::vec(motion, 1..12)
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn the_position_is_what_the_lines_so_far_come_to(lines in game_lines(), motions in motions()) {
        let mut pipe = in_pipe(&lines.join("\n"));
        pipe.run("replay walk");
        for motion in motions {
            let next = pipe.send(&motion).record()["replay"]["line"].as_u64();
            let mut session = Session::new(Flags::default(), 0);
            for line in &lines[..next.map_or(lines.len(), |next| next as usize - 1)] {
                if let Ok(Some(command)) = parse(line) {
                    let _ = session.execute(&command, &mut Sealed);
                }
            }
            prop_assert_eq!(standing(pipe.repl.session().shown()), standing(&session));
        }
    }

    /// The store is compared after each line, since a kill can come at any.
    #[test]
    fn a_replay_leaves_the_session_and_the_store_alone(lines in game_lines(), motions in motions()) {
        let mut seat = at_keyboard(&lines.join("\n"));
        seat.run("onu new easy seed=1;B1;toki new sense toki=J10 foki=J9;A1;d");
        let (games, texts) = (seat.repl.session().to_script(), seat.machine.texts());
        for line in ["replay walk".to_owned()].into_iter().chain(motions).chain(["done".into()]) {
            prop_assert_eq!(&seat.send(&line).machine.texts(), &texts, "{}", line);
        }
        prop_assert_eq!(seat.repl.session().to_script(), games);
    }
}
