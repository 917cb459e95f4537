//! What the parser rejects, where it points and what it suggests.

use crate::language::{MAX_LINE_BYTES, Problem, Script, parse};

/// `line` marks the bytes at fault with square brackets.
#[track_caller]
fn rejects(marked: &str, code: &str, message: &str) {
    let span = marked.find('[').unwrap()..marked.find(']').unwrap() - 1;
    let error = parse(&marked.replace(['[', ']'], "")).expect_err(marked);
    assert_eq!(
        (error.span(), error.code(), error.to_string().as_str()),
        (span, code, message),
        "{marked}"
    );
}

#[test]
fn a_word_that_is_no_command() {
    rejects("[sad]", "unknown_command", "`sad` is not a command");
    rejects(" [=]", "unknown_command", "`=` is not a command");
    rejects("[movew]", "unknown_command", "`movew` is not a command");
    rejects("[\u{212a}ill]", "unknown_command", "`\u{212a}ill` is not a command");
    rejects("! [quit]", "unknown_command", "`quit` is not a game command");
    rejects("! [!] w", "unknown_command", "`!` is not a game command");
    rejects("onu [paly] 3", "unknown_command", "`paly` is not an ONU command");
}

#[test]
fn a_missing_argument() {
    rejects("spell[]", "missing_argument", "a spell is missing");
    rejects("jump []# where?", "missing_argument", "a cell to jump to is missing");
    rejects("![]", "missing_argument", "a game command is missing");
    rejects("new toki=A1,[]", "missing_argument", "a cell is missing");
    rejects("save []", "missing_argument", "a file name is missing");
    rejects("save \"a[]", "missing_argument", "a closing quote is missing");
}

#[test]
fn a_bad_argument() {
    rejects("spell [revael]", "bad_argument", "`revael` is not a spell");
    rejects("spell [4]", "bad_argument", "`4` is not a spell");
    rejects("start [K11]", "bad_argument", "`K11` is not a cell");
    rejects("[K11]", "bad_argument", "`K11` is not a cell or a card");
    rejects("play [R7]", "bad_argument", "`R7` is not a card");
    rejects("play [12abc]", "bad_argument", "`12abc` is not a card");
    rejects(
        "play [99999999999999999999x]",
        "bad_argument",
        "`99999999999999999999x` is not a card",
    );
    rejects("play red [5]", "bad_argument", "`5` is not a card's number");
    rejects("play red [draw]", "bad_argument", "`draw` is not a card's number");
    rejects("red draw [3]", "bad_argument", "`3` is not the end of a card's name");
    rejects("move [wwx]", "bad_argument", "`wwx` is not a direction");
    rejects("new seed=[4294967296]", "bad_argument", "`4294967296` is not a seed");
    rejects("save [games/]", "bad_argument", "`games/` is not a file name");
    rejects("new seed [7]", "bad_argument", "`7` is not an equals sign");
    rejects("expect laid [maybe]", "bad_argument", "`maybe` is not a truth value");
    rejects("save [a\u{1b}b]", "bad_argument", "`a\u{1b}b` is not a file name");
}

#[test]
fn more_than_one_command_can_hold() {
    rejects("move w [w]", "extra_argument", "the command is complete before `w`");
    rejects("map [hint]", "extra_argument", "the command is complete before `hint`");
    rejects("toki toki [w]", "extra_argument", "the command is complete before `w`");
    rejects(
        "new cheat [nocheat]",
        "repeated_option",
        "`nocheat` repeats or contradicts an earlier option",
    );
}

#[test]
fn a_word_of_the_other_game() {
    let message =
        |word, game| format!("`{word}` belongs to {game}, and this line is for the other game");
    rejects("onu [move] w", "wrong_game", &message("move", "Tokimon"));
    rejects("onu [A5]", "wrong_game", &message("A5", "Tokimon"));
    rejects("toki  [red 3] # no", "wrong_game", &message("red 3", "ONU"));
    rejects("onu new [sense]", "wrong_game", &message("sense", "Tokimon"));
    rejects("new sense seed=1 [top]=R1", "wrong_game", &message("top", "ONU"));
    rejects("toki expect [deck] 3", "wrong_game", &message("deck", "ONU"));
}

#[test]
fn a_layout_with_a_part_missing() {
    let board = "a board laid by hand needs cells for both `toki=` and `foki=`";
    rejects("new [toki=A1]", "incomplete_layout", board);
    rejects("new [toki=5 foki=A1]", "incomplete_layout", board);
    rejects(
        "new [top=R1 hand=R2]",
        "incomplete_layout",
        "a position laid by hand needs `top=`, `hand=` and `deck=`",
    );
}

#[test]
fn input_that_is_not_a_line_of_text() {
    rejects("[m\0o\0]", "not_text", "the line holds a NUL byte; save the script as UTF-8 text");
    let longest = "#".repeat(MAX_LINE_BYTES);
    assert_eq!(parse(&longest), Ok(None));
    rejects(
        &format!("[]{longest}#"),
        "line_too_long",
        "the line is longer than the limit of 4096 bytes",
    );
}

#[test]
fn a_script_touches_no_file_and_ends_at_quit() {
    let script = Script::new("save a\nsave! a\nload a\nquit\n# fine\nshow\nshow");
    let problems: Vec<_> =
        script.map(|(_, parsed)| parsed.err().map(|error| error.problem())).collect();
    let (file, late) = (Some(Problem::NotInScript), Some(Problem::AfterQuit));
    assert_eq!(problems, [file, file, file, None, late, late]);
}
