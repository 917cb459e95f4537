//! A replay: its prompt, its lines, and where it has paused.
//!
//! A script's name and its lines are a stranger's text, so none is ever taken for our own words.

use std::path::is_separator;

use super::narration::guide;
use super::phrase::{defused, shortened};
use super::styled_text::{Flow, Role, StyledText, Tone};
use crate::language::{Place, ReplayCommand, SourceLine, command_span};
use crate::session::{Flags, Motion, Replay, ReplayStep};

const LONGEST_NAME_IN_PROMPT: usize = 24;
const LONGEST_LINE_SHOWN: usize = 240;
/// How many lines `list` shows on each side of the pause.
const LINES_AROUND: usize = 7;

/// As in `walk.tks:8> `.
pub(super) fn prompt(replay: &Replay) -> String {
    let name = replay.file().and_then(|path| path.rsplit(is_separator).next()).unwrap_or("game");
    let line = replay.next_line().map_or("end".to_owned(), |line| line.number.to_string());
    format!("{}:{line}> ", shortened(name, LONGEST_NAME_IN_PROMPT))
}

/// What comes above the board: the lines that `step` has run, taken back or been asked for.
pub(super) fn write_lines(out: &mut StyledText, step: &ReplayStep, replay: &Replay) {
    match step.motion {
        Motion::Opened => {
            let name = replay.file().map_or("this game".into(), defused);
            out.put(Tone::Heading, &format!("Replaying {name}."));
            out.plain(" Nothing is stored.").end_line();
        }
        Motion::Stepped { after } => {
            let lines = replay.lines_since(after).filter(|line| !line.text.trim().is_empty());
            lines.for_each(|line| write_line(out, "", line));
        }
        Motion::Ran(0) => {}
        Motion::Ran(count) => {
            let ran = match (count, &step.failure) {
                (1, None) => "Ran".to_owned(),
                (1, Some(_)) => "Tried".to_owned(),
                _ => format!("Ran {count} commands, up to"),
            };
            out.plain(&format!("{ran}:")).end_line();
            replay.last_command().into_iter().for_each(|line| write_line(out, "", line));
        }
        Motion::Back(count) => {
            let Some(SourceLine { number, text }) = replay.next_line() else { return };
            let many = if count == 1 { String::new() } else { format!("{count} commands, from ") };
            out.plain(&format!("Took back {many}line {number}: "));
            out.put(Tone::Heading, &shortened(&text[command_span(text)], LONGEST_LINE_SHOWN));
            out.end_line();
        }
        Motion::Listed => {
            let next = replay.next_line().map(|line| line.number);
            let first = next.unwrap_or(replay.last_line()).saturating_sub(LINES_AROUND + 1);
            let lines = replay.lines().skip(first).skip_while(|line| line.text.is_empty());
            for line in lines.take(2 * LINES_AROUND + 1) {
                write_line(out, if Some(line.number) == next { "→" } else { "" }, line);
            }
        }
    }
}

/// What comes below the board: any failures that `step` has passed, and the line that is next.
pub(super) fn write_pause(out: &mut StyledText, step: &ReplayStep, replay: &Replay) {
    if step.was_interrupted {
        out.prose("Stopped.");
    }
    if step.failure.is_none() && !matches!(step.motion, Motion::Stepped { .. } | Motion::Listed) {
        failures(replay).iter().for_each(|words| out.put(Tone::Bad, words).end_line());
    }
    match replay.next_line() {
        Some(_) if step.motion == Motion::Listed => {}
        Some(line) => write_line(out, "→", line),
        None => {
            guide(out, "That is the end. `back` steps back, `take` plays on, and `done` leaves.")
        }
    }
    if step.motion == Motion::Opened && replay.next_line().is_some() {
        guide(
            out,
            "`next` or Enter runs that line. `back`, `take` and `done` are in `help replay`.",
        );
    }
}

/// How many lines before the pause have failed, if any has.
pub(crate) fn failures(replay: &Replay) -> Option<String> {
    Some(match replay.failures()? {
        (1, line) => format!("1 line has failed so far: line {line}."),
        (count, first) => format!("{count} lines have failed so far, starting with line {first}."),
    })
}

fn write_line(out: &mut StyledText, mark: &str, line: SourceLine) {
    let (command, comment) = line.text.split_at(command_span(line.text).end);
    let [command, comment] = [command, comment].map(|it| shortened(it, LONGEST_LINE_SHOWN));
    out.put(Tone::Player, &format!("{mark:1}")).put(Tone::Faint, &format!("{:>4}  ", line.number));
    out.put(Tone::Heading, &command).put(Tone::Faint, &comment).end_line();
}

/// Follows an error in a script with the `line` that ended its game.
pub(crate) fn write_ending(out: &mut StyledText, line: usize) {
    out.as_role(Role::Trouble, |out| {
        out.plain(&format!("The game ended on line {line}.")).end(Flow::Detail);
    });
}

/// Follows an error in a script with the line that opens a replay at its `place`: a shell's line
/// if there are `flags` to repeat, and otherwise the prompt's.
pub(crate) fn write_way_in(out: &mut StyledText, place: Place, flags: Option<&Flags>) {
    let line = match flags {
        None => ReplayCommand::Open(Some(place)).to_string(),
        Some(flags) => {
            let dot = if place.name.starts_with('-') { "./" } else { "" };
            // With a column, a name such as `at10:30` does not lose its end.
            let column = if Place::of(&place.name).line.is_some() { ":1" } else { "" };
            let place = format!("{dot}{}:{}{column}", place.name, place.line.unwrap_or(1));
            format!("tokimon{flags} replay {}", shlex::try_quote(&place).unwrap_or_default())
        }
    };
    out.as_role(Role::Trouble, |out| {
        out.plain("  To step through it: ").put(Tone::Command, &defused(&line)).end_line();
    });
}
