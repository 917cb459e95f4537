//! A hint for either game, and why it is worth taking.

use super::{proof, refutation};
use crate::advice::onu::{self, Blunder, Odds, Reasons};
use crate::advice::toki::{self, CellHint, Reason};
use crate::language::{Spaces, Verb};
use crate::model::toki::{Action, Cell, Game, Spell};
use crate::present::phrase::{counted, listed, percent};
use crate::present::rules;
use crate::present::styled_text::{Flow, Role, StyledText, Tone};
use crate::session::{Hint, Session};

pub(super) const HOPELESS: &str = "No order of the deck can be won from here.";
const BAR_WIDTH: usize = 20;
const WIDTH_WITH_BARS: usize = 40;

/// The steps come first and the command last, so that a long proof does not push
/// the map off the screen.
pub(in crate::present) fn write(out: &mut StyledText, hint: &Hint, session: &Session) {
    if let (Hint::Toki(hint), Some(game)) = (hint, session.toki()) {
        hint.wrong_flag.iter().for_each(|&at| out.prose(&wrong_flag(at)));
        proof::write_hint(out, game, hint);
    }
    let line = suggestion(hint, session, out.audience.at_keyboard);
    let advice = format!(" `{line}`. {}", conclusion(hint, session));
    out.put(Tone::Heading, "Try").say_in(hint.game(), &advice).end_prose();
    if let Hint::Onu(hint) = hint {
        write_grounds(out, hint);
    }
}

pub(crate) fn wrong_flag(at: Cell) -> String {
    format!("Your flag on {at} is wrong: the counts prove that cell safe.")
}

pub(in crate::present) fn write_for_cell(out: &mut StyledText, hint: &CellHint, game: &Game) {
    hint.wrong_flag.iter().for_each(|&at| out.prose(&wrong_flag(at)));
    proof::write(out, game, &hint.steps, Some(hint.cell));
    let advice = hint.action.as_ref().map(|action| format!(" Try `{action}`."));
    out.prose(&(verdict(hint) + &advice.unwrap_or_default()));
}

/// What a hint on one cell comes to.
pub(crate) fn verdict(&CellHint { cell, is_fokimon, ref steps, .. }: &CellHint) -> String {
    let how = if steps.is_empty() { "known" } else { "sure" };
    match is_fokimon {
        Some(true) => format!("{cell} is {how} to hide a Fokimon."),
        Some(false) => format!("{cell} is {how} to be safe."),
        None => format!(
            "{cell} cannot be decided yet: the counts allow a Fokimon there, and allow none."
        ),
    }
}

/// What a reader is told to try: the hint's move, unless there is a better way back.
pub(crate) fn suggestion(hint: &Hint, session: &Session, at_keyboard: bool) -> String {
    let is_lost =
        matches!(hint, Hint::Onu(hint) if hint.reasons.is_none() && hint.best().chance == 0.0);
    match way_back(hint, session) {
        Some(moves) => undo(moves, at_keyboard),
        None if at_keyboard && is_lost && session.can_undo(hint.game()) => Verb::Undo.to_string(),
        None => hint.order().verb.to_string(),
    }
}

/// What takes back so many `moves`, or where there are no shorthands the first of them.
pub(super) fn undo(moves: usize, at_keyboard: bool) -> String {
    if at_keyboard && moves > 1 {
        format!("{} {moves}", Verb::Undo)
    } else {
        Verb::Undo.to_string()
    }
}

/// The moves to take back: to before a spell that left only guesses, or a card that lost.
pub(crate) fn way_back(hint: &Hint, session: &Session) -> Option<usize> {
    match hint {
        Hint::Toki(hint) => session.way_back(hint),
        Hint::Onu(hint) => Some(hint.blunder()?.moves_back),
    }
}

/// The whole reason for a hint, in the order in which it is told.
pub(crate) fn why(hint: &Hint, session: &Session) -> String {
    let (mut sentences, conclusion) = (Vec::new(), conclusion(hint, session));
    match hint {
        Hint::Toki(hint) => {
            sentences.extend(hint.wrong_flag.map(wrong_flag));
            sentences.extend(hint.steps.iter().map(proof::why));
            if let Some(catch) = hint.catch() {
                sentences.extend(catch.cases().iter().map(|case| {
                    format!("{}: {}", proof::answer(catch.cast.at, case), proof::what_follows(case))
                }));
            }
            sentences.push(conclusion);
        }
        Hint::Onu(hint) => {
            sentences.push(conclusion);
            sentences.extend(hint.refutations().iter().map(refutation::why));
        }
    }
    sentences.join(" ")
}

/// What a hint comes to, without its steps or its refutations.
pub(crate) fn conclusion(hint: &Hint, session: &Session) -> String {
    match hint {
        Hint::Toki(hint) => match session.way_back(hint) {
            Some(moves) => miscast(moves, session),
            None => toki_conclusion(hint),
        },
        Hint::Onu(hint) => match &hint.reasons {
            Some(reasons) => with_the_deck_face_up(reasons, hint.odds().len()),
            None => with_the_deck_hidden(hint),
        },
    }
}

/// What is left to say once the hint's steps, if it has any, are told.
pub(super) fn toki_conclusion(hint: &toki::Hint) -> String {
    let why = reason(hint);
    if let (Action::Unflag(_), Some(cell)) = (&hint.action, hint.cell()) {
        format!("{why} Your flag bars the way to {cell}.")
    } else if !hint.steps.is_empty()
        && hint.catch().is_none()
        && matches!(hint.action, Action::Cast(_))
    {
        format!("{why} It takes a jump, as you walk by sides and no safe step is left.")
    } else {
        why
    }
}

/// Why to take back so many `moves`, to before a spell that left only guesses.
pub(super) fn miscast(moves: usize, session: &Session) -> String {
    let (cause, cure) = rules::words(session.toki_rules()).miscast;
    let moves = counted(moves, "move");
    format!("{cause}, and any step from here is a guess. Take back {moves}, and {cure}.")
}

fn reason(hint: &toki::Hint) -> String {
    match &hint.reason {
        Reason::SafeStart => {
            "The board is laid round your first cell, so any start is safe.".to_owned()
        }
        Reason::Revealed(cell) => format!("A Tokimon is waiting at {cell}."),
        Reason::Cleared(cell) => {
            format!("The Fokimon at {cell} is dead, so that cell is safe and has a count to show.")
        }
        Reason::Zero(cell) => format!("{cell} shows 0, so every cell round it is safe."),
        Reason::Proved(cell) => format!("There is no danger at {cell}."),
        Reason::Catches(catch) => proof::conclusion(catch),
        Reason::NothingProvable => nothing_provable(hint),
        &Reason::Gamble { fokimons: 0, .. } => {
            "No Fokimon is left, so every cell is safe.".to_owned()
        }
        &Reason::Gamble { fokimons, unknown, reveals, fetching } => {
            let aim = if fetching {
                "leads towards a revealed Tokimon"
            } else {
                "best widens your safe ground"
            };
            let spells = match reveals {
                0 => String::new(),
                1 => " Keep a spell to reveal the last Tokimon.".to_owned(),
                _ => format!(" Keep {reveals} spells to reveal the last {reveals} Tokimons."),
            };
            let risk = percent(fokimons as f64 / unknown as f64);
            format!(
                "Every unknown cell has the same risk, {fokimons} in {unknown} ({risk}), and this one {aim}.{spells}"
            )
        }
        Reason::KillPays => {
            "With so few Fokimons, a kill now is worth more than a reveal later.".to_owned()
        }
        Reason::RevealTheRest => {
            "You have a spell for each hidden Tokimon, so stop searching.".to_owned()
        }
    }
}

fn nothing_provable(hint: &toki::Hint) -> String {
    let way_out = match (&hint.action, hint.danger) {
        (Action::Cast(_) | Action::Unflag(_), None | Some(0.0)) if hint.cell().is_some() => {
            "No cast is proved to reach a Tokimon, but this one risks nothing.".to_owned()
        }
        (Action::Start(_), _) => {
            return "A board laid by hand has no safe start, so this is a guess.".to_owned();
        }
        (_, Some(1.0)) => {
            return "Every way on is a Fokimon. Only `undo` or `resign` avoids one.".to_owned();
        }
        (_, Some(danger)) => {
            format!("This is a guess, at the least danger there is: {}.", percent(danger))
        }
        (Action::Cast(Spell::Reveal(_)), None) => {
            "A reveal risks nothing, and leaves a spell to jump to the Tokimon.".to_owned()
        }
        (_, None) => "A kill risks nothing, and may open a way.".to_owned(),
    };
    format!("The counts prove nothing safe within your reach. {way_out}")
}

/// What stands under the advice: why each losing card loses, or else a bar for each card.
fn write_grounds(out: &mut StyledText, hint: &onu::Hint) {
    for refutation in hint.refutations() {
        out.say_cards(&refutation::why(refutation)).end(Flow::Detail);
    }
    if hint.reasons.is_none() {
        out.as_role(Role::Picture, |out| hint.odds().iter().for_each(|&odds| bar(out, odds)));
    }
}

fn with_the_deck_face_up(reasons: &Reasons, choices: usize) -> String {
    let Some(line) = &reasons.winning_line else {
        return match reasons.blunder {
            Some(Blunder { turn, card, moves_back }) => format!(
                "Take back {}: no line wins since {card}, on turn {turn}.",
                counted(moves_back, "move")
            ),
            None => "No line wins from here, nor did any from the start.".to_owned(),
        };
    };
    let losers = listed(reasons.refutations.iter().map(|refutation| refutation.card), "or");
    let standing = match choices {
        1 => "Nothing else goes".to_owned(),
        _ if losers.is_empty() => "You can still win with any card that goes".to_owned(),
        _ => format!("You can still win with it, but not with {losers}"),
    };
    format!("{standing}. This line wins: {}.", Spaces(line))
}

fn with_the_deck_hidden(hint: &onu::Hint) -> String {
    let best = hint.best();
    let standing = match hint.odds() {
        _ if best.chance == 0.0 => return HOPELESS.to_owned(),
        [_] => "Nothing else goes",
        [_, second, ..] if second.chance == best.chance => "No card is better",
        _ => "It is your best card",
    };
    format!("{standing}: with best play it wins {} of the time.", percent(best.chance))
}

fn bar(out: &mut StyledText, odds: Odds) {
    card_and_chance(out.plain("  "), odds);
    if out.width() >= WIDTH_WITH_BARS {
        let filled = (odds.chance * BAR_WIDTH as f64).round() as usize;
        out.plain("  ").put(Tone::Good, &"━".repeat(filled));
        out.put(Tone::Faint, &"·".repeat(BAR_WIDTH - filled));
    }
    out.end_line();
}

pub(super) fn card_and_chance(
    out: &mut StyledText,
    Odds { card, chance, .. }: Odds,
) -> &mut StyledText {
    out.put(Tone::Card(card.colour()), &format!("{:<3}", card.to_string()));
    out.plain(&format!(" {:>7}", percent(chance)))
}
