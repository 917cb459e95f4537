//! What a person may type in place of a command, and a program may not.

use crate::language::MAX_LINE_BYTES;
use crate::model::GameKind;
use crate::present::Tone;
use crate::repl::{Completion, Format, Options, Repl, Source, Start, Verdict};
use crate::session::{Flags, Sealed};

use super::machine::Machine;
use super::seat::Seat;

/// A1 shows 0, and A2 and B2 show 1 for the Fokimon at B3.
const BOARD: &str = "new sense toki=J10 foki=B3,J1;A1";
const DEAL: &str = "onu new top=R1 hand=R2,R3,B3,G+2 deck=G1,G2,G4";

fn after(lines: &str) -> Seat {
    let mut seat = Machine::new().sit();
    seat.run(lines);
    seat
}

/// The commands that `typed` came to, and the code of any refusal after them.
fn expanded(seat: &mut Seat, typed: &str) -> String {
    let commands = seat.send(typed).last.replies.iter().map(|(command, _)| command.to_string());
    let mut all: Vec<_> = commands.collect();
    all.extend(seat.last.fault().map(|fault| fault.code.to_owned()));
    all.join("; ")
}

#[test]
fn each_shorthand_comes_to_ordinary_commands() {
    for (before, typed, commands) in [
        ("new sense", "E5", "start E5"),
        (BOARD, "A2", "goto A2"),
        (BOARD, "A1", "sweep A1"),
        (BOARD, "a2 b2, C2 # on", "goto A2; goto B2; goto C2"),
        (BOARD, "A02", "goto A2"),
        (BOARD, "1b", "goto B1"),
        (BOARD, "b 1 c 1", "goto B1; goto C1"),
        ("new sense", "f 5", "start F5"),
        (BOARD, "go a2", "goto A2"),
        (BOARD, "goto a 2", "goto A2"),
        (BOARD, "jump 7c", "spell jump C7"),
        (BOARD, "f B3 C3", "flag B3 C3"),
        (&format!("{BOARD};f B3"), "F b3 c 3", "flag C3; unflag B3"),
        (&format!("{BOARD};f B3;A2;A1"), "A2", "sweep A2"),
        (BOARD, "ddd", "move ddd"),
        (BOARD, "d d s", "move dds"),
        (BOARD, "SS d", "move ssd"),
        (BOARD, "u", "undo"),
        (&format!("{BOARD};d;d"), "undo 3", "undo; undo; undo"),
        (&format!("{BOARD};d;u 2"), "redo 2", "redo; redo"),
        (BOARD, "h", "nudge"),
        (BOARD, "onu h", "onu nudge"),
        (BOARD, "q", "quit"),
        (&format!("{BOARD};resign"), "review", "toki review"),
        (&format!("{DEAL};resign"), "review", "review"),
        (BOARD, "easy", "new easy"),
        (BOARD, "Medium seed=3", "new seed=3 medium"),
        (BOARD, "onu hard", "onu new hard"),
        (BOARD, "quest seed=9", "new seed=9 quest"),
        (BOARD, "again", "new"),
        (BOARD, "new game", "new"),
        (BOARD, "new onu", "onu new"),
        (BOARD, "new onu easy", "onu new easy"),
        (DEAL, "new toki", "toki new"),
        (DEAL, "new toki = 12", "new toki=12"),
        (DEAL, "R2 r3 B3", "play R2; play R3; play B3"),
        (DEAL, "red two", "red 2"),
        (DEAL, "play red three", "play R3"),
        (DEAL, "red two red 3 3b", "play R2; play R3; play B3"),
        ("onu new top=R1 hand=R2,R+2 deck=G1,G2,G3", "R2 red draw two", "play R2; play R+2"),
        (DEAL, "r 2", "R2"),
        (&format!("{DEAL};R2"), "", "play R3"),
        (BOARD, "save 'my game'", "save my game"),
        (BOARD, "save! 'my game'", "save! my game"),
        (BOARD, "export 'my games'", "export my games"),
        (&format!("{BOARD};export my games"), "import 'my games'", "import my games"),
        (BOARD, "save C:\\games\\b", "save C:\\games\\b"),
        #[cfg(not(windows))]
        (BOARD, "load my\\ game\\ \\#1.tks ", "load \"my game #1.tks\""),
        (BOARD, "load '/a b/it'\\''s.tks'", "load /a b/it's.tks"),
        (BOARD, "load C:\\games\\b 5", "load C:\\games\\b 5"),
        (BOARD, "save 'tis mine", "save 'tis mine"),
    ] {
        let mut seat = after(before);
        for name in ["my game #1.tks", "/a b/it's.tks", "C:\\games\\b 5"] {
            seat.host.files.insert(name.to_owned(), "new".to_owned());
        }
        assert_eq!(expanded(&mut seat, typed), commands, "{typed}");
    }
}

#[test]
fn a_windows_path_keeps_its_backslashes() {
    for path in [
        r"C:\Users\me\_games\a.tks",
        r"C:\(old)\$1.tks",
        r"\\server\share\a.tks",
        r"..\_games\-1.tks",
        r"games\[old]\a b.tks",
        r"games\🎲.tks",
    ] {
        for name in [path.to_owned(), format!("\"{path}\""), format!("'{path}'")] {
            let mut seat = after(BOARD);
            seat.run(&format!("save {name}")).sees(path);
            seat.run(&format!("save! {name};load {name}")).sees(path);
            assert_eq!(seat.host.files.keys().collect::<Vec<_>>(), [path], "{name}");
            seat.host.files.clear();
            seat.run(&format!("export {name}")).sees(path).run(&format!("import {name}"));
            assert_eq!(seat.host.files.keys().collect::<Vec<_>>(), [path], "{name}");
        }
    }
}

#[test]
fn a_backslash_escapes_a_sign_except_on_windows() {
    for (typed, unescaped) in [(r"my\ game\ \(1\)", "my game (1)"), (r"a\\\ b", r"a\ b")] {
        let name = if cfg!(windows) { typed } else { unescaped };
        assert_eq!(expanded(&mut after(BOARD), &format!("save {typed}")), format!("save {name}"));
    }
}

#[test]
fn a_line_that_only_looks_like_a_shorthand_changes_nothing() {
    for (before, typed, code) in [
        (BOARD, "sad", "unknown_command"),
        (BOARD, "dds", "unknown_command"),
        (BOARD, "d sad", "extra_argument"),
        (BOARD, "A2 K2", "extra_argument"),
        (BOARD, "undo 0", "extra_argument"),
        (BOARD, "go K11", "bad_argument"),
        (BOARD, "f", "missing_argument"),
        (BOARD, "blue three", "not_in_front"),
        (&format!("{BOARD};{DEAL}"), "ddd", "not_in_front"),
        (&format!("{BOARD};{DEAL}"), "C7 D7", "extra_argument"),
        (DEAL, "1 1", "extra_argument"),
        (DEAL, "R2 grey draw two", "extra_argument"),
        (BOARD, "save 'a\u{1b}b'", "bad_argument"),
        (DEAL, "", ""),
        (&format!("{DEAL};R2;toki"), "", ""),
        (&format!("{DEAL};R2"), "# a comment", ""),
        (&format!("{DEAL};R2"), "\n", ""),
    ] {
        let mut seat = after(before);
        let saved = seat.repl.session().to_script();
        assert_eq!(seat.send(typed).code(), code, "{typed}");
        assert_eq!(seat.repl.session().to_script(), saved, "{typed}");
    }
}

#[test]
fn enter_does_not_play_as_the_answer_to_a_question() {
    let mut seat = after(&format!("{BOARD};{DEAL};R2"));
    seat.send("jump").send("").sees("No spell cast").run("expect top R2");
    seat.send("jump").send("c 07").run("expect position C7");
}

#[test]
fn a_series_stops_at_a_refusal_or_the_end_and_is_drawn_once() {
    let mut seat = after(BOARD);
    assert_eq!(expanded(&mut seat, "A2 J9 A3"), "goto A2; no_route");
    assert_eq!((seat.code(), seat.text().matches('┌').count()), ("no_route", 1));
    assert_eq!(expanded(&mut seat, "B2 B3 B4"), "goto B2; goto B3");
    assert_eq!((seat.last.verdict(), seat.text().matches('┌').count()), (Verdict::Accepted, 1));
    seat.run("undo 2;expect position A2");
    seat.run("undo 999999;expect status waiting");
}

#[test]
fn a_save_holds_the_full_spelling_under_a_free_name() {
    let mut seat = after(&format!("{BOARD};A2;f B3;u;save"));
    seat.sees("Saved as tokimon-2027-02-01.tks").run("save").sees("tokimon-2027-02-01-2.tks");
    let save = &seat.host.files["tokimon-2027-02-01.tks"];
    assert!(save.contains("\nstart A1\ngoto A2\nflag B3\nundo\n"), "{save}");
    assert!(!seat.last.clears_screen() && seat.run("clear").last.clears_screen());
}

#[test]
fn a_save_that_finds_no_free_name_says_so() {
    let mut seat = after(BOARD);
    let is_refused = (0..2000).any(|_| seat.send("save").code() == "file_exists");
    assert!(is_refused && seat.host.files.len() == 1000);
}

#[test]
fn a_pipe_and_json_have_no_shorthands() {
    let mut json = Options::new(Source::Keyboard);
    json.format = Format::Json;
    for options in [json, Options::new(Source::Pipe)] {
        let mut repl = Repl::new(Flags::default(), 7, options);
        let mut code = |line| repl.submit(line, &mut Sealed).fault().map_or("", |fault| fault.code);
        assert_eq!(BOARD.split(';').map(&mut code).collect::<String>(), "");
        assert_eq!(
            ["A2", "review", "save"].map(&mut code),
            ["already_started", "game_not_over", "missing_argument"]
        );
        for line in ["u", "ddd", "easy", "clear", "f B3", "again", "q"] {
            assert_eq!(code(line), "unknown_command", "{line}");
        }
        assert_eq!(["onu new top=R1 hand=R2 deck=G1", "", "expect top R1"].map(code), [""; 3]);
    }
    let mut pipe = Machine::new().open(Source::Pipe, &Start::Fresh, None);
    assert_eq!(pipe.send("help keys").code(), "bad_argument");
}

#[test]
fn shorthands_are_in_the_help_and_in_completion_and_are_no_mistakes() {
    let mut seat = after(BOARD);
    seat.run("help").sees("`help keys`").run("help f").sees("whichever each cell needs");
    seat.run("help undo").lacks("whichever each cell needs");
    let typing = seat.repl.typing().unwrap();
    for (line, word) in [
        ("med", "medium "),
        ("cle", "clear "),
        ("new ga", "game "),
        ("go j10", "J10 "),
        ("f B3 j10", "J10 "),
        ("A2 j10", "J10 "),
        ("help ke", "keys "),
        ("onu med", "medium "),
    ] {
        let Completion::Words { words, .. } = typing.complete(line) else { panic!("{line}") };
        assert_eq!(words, [word], "{line}");
    }
    assert_eq!(typing.ghost("").unwrap().text, "cells, f CELL, nudge or help");
    let has_mistake = |line| typing.highlight(line).iter().any(|span| span.tone == Tone::Mistake);
    assert_eq!(
        ["A2 B2", "f B3", "ddd", "undo 3", "f B", "sad ", "go K11"].map(has_mistake),
        [false, false, false, false, false, true, true]
    );
    assert_eq!(typing.ghost("u"), None);
}

#[test]
fn completion_offers_no_option_that_would_clash() {
    let typing = after(BOARD).repl.typing().unwrap();
    let Completion::Words { words, .. } = typing.complete("toki new expert seed=1 ") else {
        panic!()
    };
    assert_eq!(words, ["sense ", "quest ", "lock ", "cheat ", "nocheat "]);
}

#[test]
fn a_tap_that_sweeps_into_a_fokimon_blames_the_flag() {
    after(BOARD).run("A2 B2;f C1;B2").sees("You swept round B2, but a flag there was wrong.");
    assert!(!after(BOARD).run("A2 B2;B3").text().contains("swept"));
}

#[test]
fn the_draws_of_several_plays_are_told_in_their_order() {
    after("onu new top=R1 hand=R2,B+2 deck=B2,G1,G3,Y1,Y3")
        .run("R2 B2 B+2")
        .sees("On the way you draw B2, G1, G3, Y1 and Y3.");
    after("onu new top=R1 hand=R2,B+2 deck=B2,G1,G3,Y1,Y3")
        .run("R2;B2;B+2")
        .sees("The draw-two gives you G1 and G3.")
        .sees("Nothing in your hand goes, so you draw Y1 and Y3.");
}

#[test]
fn a_bare_jump_asks_where_even_if_the_level_is_yet_to_be_made() {
    let mut seat = Machine::new().open(Source::Keyboard, &Start::Fresh, Some(GameKind::Onu));
    seat.run("save cards;toki new easy;load cards;front toki").send("jump");
    assert!(seat.repl.is_asking());
    assert!(seat.send("").repl.session().toki().is_none());
}

#[test]
fn cells_are_taken_in_an_order_in_which_they_can_be_reached() {
    let mut seat = after("new hard seed=1135126429;h5 h10;h4 g4 i4 g6 g8 g9");
    assert_eq!(expanded(&mut seat, "f5 f6 f7"), "goto F6; goto F5; goto F7");
    for (typed, commands) in [
        ("d1 c1 b1", "goto B1; goto C1; goto D1"),
        ("b1 h8 c1", "goto B1; no_route"),
        ("d1 b1", "no_route"),
    ] {
        assert_eq!(expanded(&mut after(BOARD), typed), commands, "{typed}");
    }
}

#[test]
fn a_line_is_no_shorthand_if_it_would_be_too_long_for_a_save() {
    let longest = MAX_LINE_BYTES - "move ".len();
    assert_eq!(after(BOARD).send(&"w".repeat(longest)).code(), "off_grid");
    assert_eq!(after(BOARD).send(&"w".repeat(longest + 1)).code(), "unknown_command");
    let padded = |length: usize| format!("{:length$}", "goto a 2");
    assert_eq!(after(BOARD).send(&padded(MAX_LINE_BYTES)).code(), "");
    assert_eq!(after(BOARD).send(&padded(MAX_LINE_BYTES + 1)).code(), "line_too_long");
}

#[test]
fn a_paste_is_echoed_fares_as_its_worst_line_and_stops_at_quit() {
    let mut seat = after(BOARD);
    seat.send("A2\nmvoe\nclear\nquit\nB2").sees("toki> A2\n").lacks("toki> B2");
    assert_eq!((seat.last.verdict(), seat.code()), (Verdict::Invalid, "unknown_command"));
    assert!(seat.last.clears_screen() && seat.last.is_last());
}

#[test]
fn a_shorthand_or_a_near_miss_from_a_program_is_told_its_spelling() {
    let machine = Machine::new();
    for (line, cure) in [
        ("ddd", "write `move ddd`"),
        ("f C7", "write `flag C7`"),
        ("R1 R2", "`play R1`, then `play R2`."),
        ("C7 D7 D8", "`goto C7`, then `goto D7` and so on"),
        ("undo 2", "`undo`, then `undo`."),
        ("easy", "write `new easy`"),
        ("go C7", "write `goto C7`"),
        ("h", "write `hint`"),
        ("daily yesterday", "name the day"),
        ("move B6", "Did you mean `goto B6`?"),
        ("goto north", "Did you mean `move w`?"),
        ("onu help", "`rules onu` explains"),
        ("onu stats", "takes no game"),
        ("clear flags", "`unflag C3 D4`"),
        ("onu play 9", "You hold "),
    ] {
        let mut pipe = machine.open(Source::Pipe, &Start::Fresh, None);
        let message = pipe.send(line).record()["error"]["message"].to_string();
        assert!(message.contains(cure), "{line}: {message}");
    }
}

#[test]
fn a_count_of_undos_that_is_too_large_goes_as_far_as_it_can() {
    let mut seat = Machine::new().sit();
    seat.run("new toki=J10 foki=J1;A1;d;undo 5").sees("last 2 moves").run("redo 5");
    assert_eq!(seat.run("undo 2").send("undo 5").code(), "nothing_to_undo");
}

#[test]
fn a_listed_cell_that_has_opened_by_itself_is_passed_over() {
    // The second A2 sweeps, and opens A3. With B4 flagged, A3 would then sweep onto A4.
    let mut seat = Machine::new().sit();
    seat.run("new sense toki=J10 foki=A4;A1;f B4;A2 A2 A3;expect status playing");
    seat.run("expect A3 1").run("A3;expect status lost");
}

#[test]
fn yesterday_is_a_date_at_a_keyboard() {
    let mut seat = Machine::new().sit();
    let yesterday = seat.host.today.unwrap().previous().unwrap();
    for line in ["daily yesterday", "onu daily Yesterday", "daily quest yesterday"] {
        let seat = seat.run(line);
        let session = seat.repl.session();
        assert_eq!(session.game(session.front()).unwrap().puzzle().day(), Some(yesterday));
    }
    seat.run("resign;share yesterday").sees(&yesterday.to_string());
}

#[test]
fn a_try_is_completed_with_the_cards_that_could_follow() {
    let mut seat = Machine::new().sit();
    seat.run("onu new top=R1 hand=R2,R4,B4 deck=B1,B2 faceup");
    for (line, cards) in [("try ", "R2 R4 "), ("try R4 ", "R2 B4 "), ("R4 B", "B4 ")] {
        let Completion::Words { words, .. } = seat.repl.typing().unwrap().complete(line) else {
            panic!("{line}")
        };
        assert_eq!(words.concat(), cards, "{line}");
    }
}
