//! The questions that the prompt asks: which spell, where to, and are you sure.
//!
//! A whole command given in place of an answer drops the question and runs.

use std::io;

use super::completion::Context;
use super::console::{Console, Typed};
use crate::language::{
    Command, Expected, Line, Order, Problem, SyntaxError, Verb, command_span, parse,
};
use crate::model::{GameKind, Status};
use crate::session::Session;
use crate::ui::reporter::{Reporter, Source};
use crate::ui::text::{self, listed};

/// Whether the line lacks only what a follow-up question asks for.
pub(super) fn can_ask_about(error: &SyntaxError) -> bool {
    matches!(error.problem(), Problem::MissingArgument(Expected::Spell | Expected::JumpTarget))
}

/// Asks for what `line` lacks, and gives the whole command unless the player backs out.
pub(super) fn complete(
    line: &str,
    session: &Session,
    console: &mut Console,
    reporter: &mut Reporter,
) -> io::Result<Option<String>> {
    let mut line = line[..command_span(line).end].to_owned();
    let can_cast =
        session.toki().is_some_and(|game| game.status() == Status::Playing && game.spells() > 0);
    while let Err(error) = parse(&line) {
        let wants_spell = error.expected() == Some(Expected::Spell);
        if !can_cast && console.source() == Source::Keyboard && session.front() == GameKind::Toki {
            // Any answer would be refused, so let the game say why at once.
            return Ok(Some(format!("{line} {}", if wants_spell { "kill" } else { "A1" })));
        }
        reporter.say(|page| match wants_spell {
            true => {
                text::help::spell_menu(page);
                page.prose("Which spell? Give its number or name, or nothing to cancel.");
            }
            false => page.prose("Where to? Give a cell, such as `C7`, or nothing to cancel."),
        });
        let prompt = if wants_spell { "spell> " } else { "where> " };
        match ask(prompt, &format!("{line} "), session, console, reporter)? {
            Some(longer) => line = longer,
            None => {
                reporter.say(|page| page.prose("No spell cast."));
                return Ok(None);
            }
        }
    }
    Ok(Some(line))
}

/// `begun` and an answer that fits it. A wrong answer is reported and asked for again.
fn ask(
    prompt: &str,
    begun: &str,
    session: &Session,
    console: &mut Console,
    reporter: &mut Reporter,
) -> io::Result<Option<String>> {
    loop {
        let answer = match console.next(prompt, Some(Context::of(session, begun)), reporter)? {
            Typed::Line(answer) if parse(&answer) != Ok(None) => answer,
            Typed::Line(comment) if comment.contains('#') => continue,
            Typed::Line(_) | Typed::Cancelled => return Ok(None),
            Typed::End => {
                console.put_back(Typed::End);
                return Ok(None);
            }
        };
        let line = format!("{begun}{answer}");
        match parse(&line) {
            Err(error) if can_ask_about(&error) => {
                return Ok(Some(line[..command_span(&line).end].to_owned()));
            }
            Ok(_) => return Ok(Some(line)),
            Err(_) if is_whole_command(&answer) => {
                console.put_back(Typed::Line(answer));
                return Ok(None);
            }
            Err(error) => {
                let line = Line { number: console.line_number(), text: &answer };
                reporter.syntax_error(
                    (console.source(), line),
                    &error.without_start(begun.len()),
                    session,
                )?;
            }
        }
    }
}

/// Asks whether to drop `games`. Anything but a yes keeps them.
pub(super) fn confirm_drop(
    games: &[GameKind],
    console: &mut Console,
    reporter: &mut Reporter,
) -> io::Result<bool> {
    let titles = listed(games.iter().map(|game| game.title()), "and");
    let prompt = format!(
        "Drop your unfinished {titles} game{}? [y/N] ",
        if games.len() > 1 { "s" } else { "" }
    );
    let is_any = |answer: &str, words: &[&str]| {
        words.iter().any(|word| word.eq_ignore_ascii_case(answer.trim()))
    };
    // The rest of a paste waits for the answer, unless it begins with one.
    let is_answered =
        console.pasted().front().is_some_and(|line| is_any(line, &["y", "yes", "n", "no"]));
    let typed = if is_answered {
        console.next(&prompt, None, reporter)?
    } else {
        console.fresh(&prompt, None, reporter)?
    };
    match typed {
        Typed::Line(answer) if is_any(&answer, &["y", "yes"]) => return Ok(true),
        Typed::Line(answer) if is_whole_command(&answer) => console.put_back(Typed::Line(answer)),
        Typed::End => console.put_back(Typed::End),
        Typed::Line(_) | Typed::Cancelled => {}
    }
    if !is_answered && !std::mem::take(console.pasted()).is_empty() {
        reporter.say(|page| {
            page.prose("The rest of the paste was meant for the new game, and is dropped.")
        });
    }
    Ok(false)
}

/// A bare move does not count: it is more likely a slip in answering.
fn is_whole_command(line: &str) -> bool {
    match parse(line) {
        Ok(None | Some(Command::Game(Order { verb: Verb::Bare(_), .. }))) => false,
        Ok(Some(_)) => true,
        Err(error) => can_ask_about(&error),
    }
}
