//! What hints and reviews say, and their JSON.

use crate::repl::{Format, Options, Repl, Response, Source};
use crate::session::{Flags, Sealed};
use serde_json::{Value, json};

/// The response to the last of `lines`, which `;` separates.
fn last(lines: &str) -> Response {
    last_in(Format::Text, Source::Pipe, lines)
}

fn last_in(format: Format, source: Source, lines: &str) -> Response {
    let options = Options { format, ..Options::new(source) };
    let mut repl = Repl::new(Flags::default(), 0, options);
    let responses: Vec<_> = lines.split(';').map(|line| repl.submit(line, &mut Sealed)).collect();
    responses.into_iter().next_back().unwrap()
}

fn record(lines: &str) -> Value {
    serde_json::from_str(&last_in(Format::Json, Source::Pipe, lines).records()[0]).unwrap()
}

fn hint(lines: &str) -> Value {
    record(&format!("{lines};hint"))["hint"].take()
}

fn review(lines: &str) -> String {
    last(&format!("{lines};review")).page().to_string().trim_end().to_owned()
}

#[test]
fn each_kind_of_argument_has_its_words() {
    for (lines, words) in [
        (
            "new sense toki=J9 foki=B1,J1;A1;move ds",
            "A1's 1 touches only 1 unknown cell, so B1 is a Fokimon. \
             A2's 1 is met by the Fokimon at B1, so A3 and B3 are safe. There is no danger at B3.",
        ),
        (
            "new sense foki=25 seed=3972441063;E5;explore",
            "F4's 2 needs at least 1 Fokimon among G4 and G5, as its only other cell is G3. \
             That meets F5's 1, so G6 is safe. F5 allows no more, so G3 is a Fokimon. \
             There is no danger at G6.",
        ),
        (
            "new sense toki=J10 foki=B1,D1,E5,B3,D3,B2;E3;jump D5;jump D2;jump C4;goto B4",
            "Suppose A4 is a Fokimon. \
             Then B4's 1 is met by the Fokimon at A4, so B3, B5, C3 and C5 are safe. \
             Then with B3, B5, C3 and C5 safe, C4's 2 has only 2 cells left, so D3 and D4 are Fokimons. \
             But E3's 1 would touch 2 Fokimons, at D3 and D4. So A4 is safe. There is no danger at A4.",
        ),
        (
            "new sense toki=J10 foki=A2;B3;jump A1;jump B3;jump A1",
            "B3's 1 takes the only living Fokimon, so each undecided cell that B3 does not touch \
             is safe. There is no danger at B1.",
        ),
        (
            "new sense toki=J10 foki=A3,E3,B5;D3;jump A4;jump E2",
            "Only 3 Fokimons are alive. A4 needs 2 and D3 needs 1, and they can share none. \
             So each undecided cell that they do not touch is safe. There is no danger at E1.",
        ),
        (
            "new sense toki=J10 foki=B2,D1,B1,A2;C1;jump E2;jump A1",
            "A1's 3 touches only 3 unknown cells, so A2, B1 and B2 are Fokimons. \
             Only 4 Fokimons are alive. With 3 found, C1 needs 1 more. \
             So each undecided cell that C1 does not touch is safe. There is no danger at A3. \
             It takes a jump, as you walk by sides and no safe step is left.",
        ),
        (
            "new sense seed=589 toki=J10 foki=E5,A5,B2;B5;jump B3;jump C3;kill",
            "List the ways to meet B3's 1, C3's 1 and B5's 1 with 2 Fokimons in all: \
             none puts a Fokimon on A3. So A3 is safe. There is no danger at A3.",
        ),
    ] {
        assert_eq!(hint(lines)["why"], words, "{lines}");
    }
}

#[test]
fn only_a_sense_hint_has_a_danger_and_steps() {
    let why = "A1's 1 needs 1 Fokimon among B1 and B2. That meets A2's 1, so A3 and B3 are safe.";
    let step =
        json!({"from": ["A1", "A2"], "total": false, "safe": ["A3", "B3"], "foki": [], "why": why});
    let proved = hint("new sense toki=J9 foki=B1,J1;A1;move d;flag A3");
    assert_eq!((&proved["command"], &proved["steps"]), (&json!("toki unflag A3"), &json!([step])));
    for (moves, danger) in [("", json!(null)), (";A1", json!(null)), (";E5", json!(0.0))] {
        let hint = hint(&format!("new sense toki=J9 foki=B1,J1{moves}"));
        assert_eq!((hint.get("danger"), &hint["steps"]), (Some(&danger), &json!([])), "{moves}");
    }
    let classic = hint("new classic seed=1");
    assert_eq!((classic.get("danger"), classic.get("steps")), (None, None));
}

#[test]
fn a_proof_is_drawn_on_the_map() {
    let page = last("new sense toki=J9 foki=B1,J1;A1;move ds;hint").page().to_string();
    assert!(page.contains("A │ [1][1] ✓  ~ ") && page.contains("B │  X @1 (✓) ~ "), "{page}");
}

#[test]
fn a_safe_cell_at_a_corner_is_explained_before_a_spell_is_offered() {
    let refusal = last("new sense toki=J9 foki=E5;A1;goto B2").page().to_string();
    let [sides, spell] = ["You walk by sides", "`spell jump B2`"].map(|words| refusal.find(words));
    assert!(sides.is_some() && sides < spell, "{refusal}");
    let walled_in = hint("new sense toki=J9 foki=A2,B1,B2;A1");
    assert!(walled_in["why"].as_str().unwrap().contains("you walk by sides"), "{walled_in}");
}

#[test]
fn a_tokimon_review_lists_its_guesses() {
    let guesses = json!([
        {"at": "A2", "danger": 1.0 / 3.0, "safe": null},
        {"at": "B1", "danger": 0.5, "safe": "A3"},
    ]);
    let lost = record("new sense toki=J9 foki=B1,J1;A1;move d;goto B1;toki review");
    assert_eq!(lost["review"], json!({"guesses": guesses}));
}

#[test]
fn only_unaided_play_is_flawless() {
    let won = |aid| {
        review(&format!(
            "onu new top=G1 hand=R1,R2,R3,B3 deck=Y4;play R1;{aid};play R2;play R3;play B3"
        ))
    };
    assert!(won("show").contains("\nFlawless: no mistake in 1 choice that mattered.\n"));
    assert!(won("hint").contains("\nNo mistake in 1 choice that mattered, with 1 hint.\n"));
    assert!(won("undo;redo").contains("\nNo mistake in 1 choice that mattered, with 1 undo.\n"));
}

#[test]
fn only_an_unaided_win_of_tokimon_is_flawless() {
    for (ending, verdict) in [
        ("move d", "Flawless"),
        ("hint;move d", "No guess"),
        ("move d;undo;redo", "No guess"),
        ("resign", "No guess"),
    ] {
        let review = last(&format!("new sense toki=A2 foki=J9;A1;{ending};toki review"));
        let words = format!("{verdict}: every landing was safe by the counts.");
        assert!(review.page().to_string().contains(&words), "{ending}: {}", review.page());
    }
}

#[test]
fn a_choice_between_equal_cards_is_only_in_the_json() {
    let lines = "onu new top=R1 hand=R2,R3 deck=Y4;play R2;play R3";
    assert_eq!(review(lines), "No choice of card changed your odds.\nYour winning line: R2 R3");
    assert_eq!(record(&format!("{lines};review"))["review"]["choices"][0]["played"], "R2");
}

#[test]
fn a_loss_of_under_two_points_is_a_slip() {
    let text = review("onu new seed=44;play R3;resign");
    assert!(text.contains("1.96%, a slip\n1 slip in 1 choice"), "{text}");
}

#[test]
fn a_level_names_the_move_that_threw_the_win_away() {
    let text = review("onu new hard seed=1;play R1;resign");
    assert!(text.contains("\nR1 on turn 1 threw the win away. R2 would have kept it.\n"), "{text}");
}
