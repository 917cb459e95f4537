//! `learn FILE.tks`.

use super::machine::Machine;
use super::seat::Seat;
use crate::present::Tone;

const FIVE: &str = include_str!("../data/five-lessons.tks");

fn with_file(machine: &Machine, text: &str) -> Seat {
    let mut seat = machine.sit();
    seat.host.files.insert("mine.tks".to_owned(), text.to_owned());
    seat
}

/// All that is shown while each lesson is won, and Enter starts the next.
fn play_through(seat: &mut Seat) -> String {
    let mut shown = seat.run("learn mine.tks").text();
    for number in 1..=5 {
        seat.sees(&format!("Lesson {number} of 5")).run("expect moves 0");
        shown += &seat.win().sees("LESSON DONE").text();
        shown += &seat.run("").text();
    }
    shown
}

#[test]
fn five_lessons_are_played_in_turn_with_no_answer_shown_and_nothing_stored() {
    let machine = Machine::new();
    let shown = play_through(&mut with_file(&machine, FIVE));
    assert!(shown.contains("Lesson 2 of 5: A far question\nThe cell to ask about is on neither"));
    assert!(shown.contains("Well asked.\nEnter starts lesson 3: Round the corner\n"), "{shown}");
    assert!(shown.contains("That was the last lesson of this file."));
    assert!(!shown.contains("foki=") && !shown.contains("reveal B2"));
    assert_eq!((machine.kept(), machine.totals()), (Vec::new(), [0; 3]));
    assert_eq!(machine.names("lessons"), [""; 0]);
}

#[test]
fn a_file_plays_the_same_however_it_is_laid_out() {
    let play = |text: &str| play_through(&mut with_file(&Machine::new(), text));
    for (was, now) in [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \n\n\t"),
        ("\n\n", "\n"),
        ("# Two", "\u{feff}# Two"),
    ] {
        assert_eq!(play(&FIVE.replace(was, now)), play(FIVE), "{now:?}");
    }
}

#[test]
fn a_wrong_move_is_taken_back_unless_the_solution_has_it() {
    let lucky = "# Luck\nnew sense toki=A2 foki=B2 start=A1\ngoto A2\n";
    let mut seat = with_file(&Machine::new(), lucky);
    seat.run("learn mine.tks;goto B1").sees("Taken back").run("resign").sees("Taken back");
    seat.run("flag B2").sees("Taken back").run("restart;goto A2").sees("LESSON DONE! Luck");
}

#[test]
fn the_words_after_a_step_back_wait_for_that_step() {
    let lesson = "# There and back\nnew sense toki=A5,C1 foki=J10 start=A1\n# Set out.\n\
        goto A2\n# Now return.\ngoto A1\n# Home again.\ngoto B1\n# Onward.\nexplore\n";
    let mut seat = with_file(&Machine::new(), lesson);
    seat.run("learn mine.tks").sees("Set out.");
    seat.run("goto A2").sees("Now return.").lacks("Home again.");
    seat.run("goto A1").sees("Home again.");
    seat.run("goto B1").sees("Onward.");
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_opens_nothing() {
    for (text, code, words) in [
        (FIVE.replace("goto C2\n", ""), "bad_script", "line 28: the solution of this lesson ends"),
        (FIVE.replace("goto C2\n", "resign\nshow\n"), "bad_script", "line 29: the solution"),
        (FIVE.replace("goto C2", "goto Z2"), "bad_script", "line 29: `Z2` is not a cell"),
        (FIVE.replace("goto C2", "save it"), "bad_script", "line 29: a script cannot"),
        (FIVE.replace("goto C2", "C2"), "bad_script", "a step to that cell is `goto C2`"),
        (FIVE.replace(" faceup", ""), "bad_script", "line 43: a lesson needs counts"),
        (FIVE.replace("new sense", "new"), "bad_script", "line 33: a lesson needs counts"),
        ("# Only words\n".to_owned(), "no_game", "holds no game"),
        ("\u{89}PNG\0".to_owned(), "bad_script", "line 1"),
        (FIVE.repeat(100), "cannot_read", "at most 64 KiB"),
    ] {
        let mut seat = with_file(&Machine::new(), &text);
        let before = seat.repl.session().to_script();
        assert_eq!(seat.send("learn mine.tks").sees(words).code(), code);
        assert_eq!(seat.repl.session().to_script(), before);
    }
    let mut seat = with_file(&Machine::new(), FIVE);
    seat.send("learn mine.tks:6").sees("its last is lesson 5");
    seat.run("learn mine.tks:5").sees("A bridge");
}

#[test]
fn a_strangers_words_steer_and_style_nothing() {
    let words = "`resign` R2 \u{1b}[31m \u{202e}";
    let lesson = format!(
        "# {words}\nnew top=R1 hand=R2 deck=G4 faceup\n# {words}\n# Typed: {words}\nR2\n# {words}\n"
    );
    let mut seat = with_file(&Machine::new(), &lesson.repeat(2));
    for line in ["learn mine.tks", "R2"] {
        seat.run(line).sees("`resign` R2 \u{fffd}[31m \u{fffd}").lacks("\u{1b}").lacks("\u{202e}");
        let mut spans = seat.last.page().lines().flat_map(|line| line.spans());
        assert!(!spans.any(|span| span.tone == Tone::Command && span.text.contains("resign")));
    }
}

#[test]
fn no_comment_on_a_position_is_dropped() {
    let lesson = "# T\nnew lock map=@1~~/~!2~/~~~\n# One.\ngrade\n# Two.\nreveal A2\n\
        # typed:Three.\n# Typed: Four.\ngoto B1\ngoto B2\ngoto B2\n";
    let mut seat = with_file(&Machine::new(), lesson);
    seat.run("learn mine.tks").sees("T\nOne. Two.\n").run("reveal A2").sees("T\nThree. Four.\n");
}
