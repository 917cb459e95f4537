//! What to do about a command that was refused.

use crate::advice;
use crate::language::{
    Cause, CellState, Order, Refusal, ReplayCommand, Spaces, StoreRefusal, Verb,
};
use crate::model::GameKind;
use crate::model::onu::{self, Kind};
use crate::model::toki::{self, Cell, Mark, Obstacle, SpellKind};
use crate::present::narration;
use crate::present::phrase::listed;
use crate::present::question::range;
use crate::session::{Guide, Session};

pub(in crate::present) fn for_refusal(
    refusal: &Refusal,
    order: Option<&Order>,
    own: &Session,
) -> Option<String> {
    let session = own.shown();
    let kind = order.map_or(session.front(), |order| order.game(session.front()));
    // Advice about the game behind must not act on the one in front.
    let is_behind = kind != session.front();
    let prefix = &if is_behind { format!("{kind} ") } else { String::new() };
    let cure = own.guide(kind).and_then(|guide| from_guide(guide, refusal, kind, session));
    Some(match refusal {
        _ if cure.is_some() => return cure,
        Refusal::Toki(refusal) => for_toki(*refusal, prefix, session.toki())?,
        Refusal::Onu(refusal) if session.onu().is_none() || is_behind => {
            let game = session.draft_onu();
            let cure = for_onu(*refusal, prefix, &game);
            match refusal {
                onu::Refusal::GameOver | onu::Refusal::NeedsFaceUp => cure,
                // The player has no picture of this hand before them.
                _ => format!("You hold {}, on {}. {cure}", listed(game.hand(), "and"), game.top()),
            }
        }
        Refusal::Onu(refusal) => for_onu(*refusal, prefix, session.onu()?),
        Refusal::Trial(trial) => for_trial(trial, prefix),
        Refusal::Advice(advice::Refusal::GameNotOver) if is_behind && is_bare_review(order) => {
            "A bare `review` is ONU's here. Tokimon's is `toki review`.".to_owned()
        }
        Refusal::Advice(refusal) if could_mean_onu(order, session) => {
            format!("{} For ONU, type `onu review`.", for_advice(*refusal, prefix)?)
        }
        Refusal::Advice(refusal) => for_advice(*refusal, prefix)?,
        Refusal::NotInFront(_, front) => {
            format!("`{}` switches to {}.", front.other(), front.other().title())
        }
        Refusal::FileExists(_) => {
            "Choose another name, or replace it with `save!` typed at the prompt.".to_owned()
        }
        Refusal::Store(refusal) => for_store(refusal)?,
        Refusal::BadScript(name, _) if name.ends_with(".json") => {
            "If it is an export, `import` takes it.".to_owned()
        }
        Refusal::BadScript(_, failure)
            if let Cause::Refused(Refusal::Toki(toki::Refusal::AlreadyStarted(cell))) =
                failure.cause =>
        {
            format!("In a script, a step to that cell is `goto {cell}`.")
        }
        Refusal::CellDiffers(_, _, CellState::Count(_), found)
            if !matches!(found, CellState::Count(_)) =>
        {
            "Only a visited cell has a count, and only under sense rules.".to_owned()
        }
        Refusal::NoDate if order.is_none() => "Name the day or the month.".to_owned(),
        Refusal::NoDate => format!("Name the day, as in `{prefix}daily 2027-01-31`."),
        Refusal::InReplay if order.is_some_and(|it| matches!(it.verb, Verb::Undo | Verb::Redo)) => {
            "`back` takes back a command of the replay, and `next` runs it again.".to_owned()
        }
        Refusal::InReplay => {
            "`take` plays on from here, and `done` brings your games back.".to_owned()
        }
        Refusal::NoReplay(command) => {
            format!(
                "{}`replay FILE` opens a script, and `replay` a finished game.",
                meant_by(command)
            )
        }
        Refusal::EndOfReplay => "`back` steps back, `take` plays on, and `done` leaves.".to_owned(),
        Refusal::StartOfReplay | Refusal::NothingToTake => {
            "`next` runs its next command.".to_owned()
        }
        Refusal::NothingToReplay => {
            "`undo` steps back in this one, and `replay FILE` opens a script.".to_owned()
        }
        Refusal::Interrupted | Refusal::NoGame(_) => "Your games are as they were.".to_owned(),
        Refusal::Setup(toki::SetupError::BadPicture(error)) => for_picture(*error).to_owned(),
        Refusal::Setup(toki::SetupError::NeedsPicture) => {
            "Name a level, or draw it, as in `new lock map=~@1~/~~~/~!1~`.".to_owned()
        }
        Refusal::Setup(toki::SetupError::NothingToCheat) => "Leave it out.".to_owned(),
        Refusal::Setup(_)
        | Refusal::Layout(_)
        | Refusal::NothingToUndo
        | Refusal::NothingToRedo
        | Refusal::ExpectFailed(..)
        | Refusal::CellDiffers(..)
        | Refusal::NotRefused
        | Refusal::WrongRefusal(..)
        | Refusal::Cancelled
        | Refusal::CannotWrite(..)
        | Refusal::CannotRead(..)
        | Refusal::NoSuchLine(..)
        | Refusal::NoSuchLesson(..)
        | Refusal::NothingToSave(_)
        | Refusal::LessonOfLuck
        | Refusal::LessonNotWon
        | Refusal::BadScript(..) => return None,
    })
}

fn for_picture(error: toki::PictureError) -> &'static str {
    use toki::PictureError::*;
    match error {
        Rows(_) | Columns(_) | Ragged(..) => {
            "Write `~` or a count for each cell, and `/` between rows of one length, as in ~@1~/~~~/~!1~."
        }
        NoMark(_) | SecondMark(..) | BareMark(_) => {
            "Put one `@` for you and one `!` for the Tokimon, each just before a count."
        }
        NoLayout(_) => "Change that count or one near it. Only `~` cells can hide Fokimons.",
    }
}

fn for_store(refusal: &StoreRefusal) -> Option<String> {
    use StoreRefusal::*;
    let cure = match refusal {
        ExportExists(_) => "Choose another name.",
        BadExport(name, _) if name.ends_with(".tks") => "`load` opens a script.",
        BadExport(..) => "Your results and games are as they were.",
        NothingToResume(None) | NothingToShare => "`daily` or `new` begins one.",
        NothingToResume(Some(_)) | NothingToForget(Some(_)) | Renumbered | NoLongerKept(_) => {
            "`saves` lists them."
        }
        NeedsKeyboard => "Type it at the prompt.",
        OnlyALesson => "`daily` begins a puzzle that has one.",
        NoResultOn(day) => &format!("`daily {day}` plays one, and `calendar` shows more."),
        HistoryFull => "`new` or `restart` makes room, and keeps this game.",
        NothingToForget(None) | NoStore => return None,
    };
    Some(cure.to_owned())
}

/// The cure that the `guide` of the game of this kind has in the place of the usual one, if any.
fn from_guide(
    guide: Guide,
    refusal: &Refusal,
    kind: GameKind,
    session: &Session,
) -> Option<String> {
    Some(match (guide, refusal) {
        (Guide::Lesson(_), _) if kind != session.front() => return None,
        (Guide::Lesson(_), _) if refusal.is_after_the_end() => {
            "`learn` lists the other lessons, and `restart` begins this one again.".to_owned()
        }
        // A lesson would take back the jump that is otherwise suggested.
        (Guide::Lesson(_), &Refusal::Toki(toki::Refusal::NoRoute(cell)))
            if !session.toki_rules().needs_spells() =>
        {
            format!("{}.", walk_to(cell, "", session.toki()?))
        }
        (Guide::Replay(replay), _) if refusal.is_after_the_end() => {
            let line = replay.ending_of(kind)?;
            format!("It ended on line {line}, and `until {line}` goes back to just before that.")
        }
        (Guide::Replay(_), Refusal::Advice(advice::Refusal::GameNotOver))
            if kind == session.front() =>
        {
            "`continue` runs to the end of the replay.".to_owned()
        }
        (Guide::Replay(_), Refusal::NothingToReplay) => {
            "Your own is not. `until 1` goes to the start of this replay.".to_owned()
        }
        _ => return None,
    })
}

/// What a replay's `command` was more likely meant for, where none is open.
fn meant_by(command: &ReplayCommand) -> &'static str {
    match command {
        ReplayCommand::Next(_) => "`new` begins the next game, and `learn` has the lessons. ",
        ReplayCommand::Back(_) | ReplayCommand::Take => "`undo` takes back a move. ",
        ReplayCommand::Continue => "`resume` continues an unfinished game. ",
        ReplayCommand::List => "`saves` lists your games, and `help` the commands. ",
        ReplayCommand::Done => "`quit` leaves, and `resign` gives a game up. ",
        ReplayCommand::Until(_) | ReplayCommand::Open(_) => "",
    }
}

fn is_bare_review(order: Option<&Order>) -> bool {
    matches!(order, Some(Order { prefix: None, verb: Verb::Review }))
}

/// At a keyboard a bare `review` is of the game in front, which may not be the one that ended.
fn could_mean_onu(order: Option<&Order>, session: &Session) -> bool {
    matches!(order, Some(Order { prefix: Some(GameKind::Toki), verb: Verb::Review }))
        && session.onu().is_some_and(|game| game.status().is_over())
}

fn after_the_end(prefix: &str) -> String {
    format!("`{prefix}new` begins another, and `{prefix}undo` takes back the last move.")
}

fn for_toki(refusal: toki::Refusal, prefix: &str, game: Option<&toki::Game>) -> Option<String> {
    use toki::Refusal::*;
    Some(match refusal {
        GameOver => after_the_end(prefix),
        NotStarted => "Try `start B5`, or any other cell.".to_owned(),
        AlreadyStarted(cell) if game?.rules().casts_need_targets() => {
            format!("`goto {cell}` walks there, if it is on your ground or beside it.")
        }
        AlreadyStarted(cell) => {
            format!("`goto {cell}` walks there over known cells, and `spell jump {cell}` jumps.")
        }
        NoRoute(cell) => way_to(cell, prefix, game?),
        NotInLock => "Use `goto` for each cell that is sure to be safe.".to_owned(),
        NoSuchCell(_, corner) => format!("Name a cell from A1 to {corner}."),
        NoteOnKnown(_) => "Name only unknown cells.".to_owned(),
        NeedsSense | FlagsNeedSense | NothingToReasonBy => {
            "`new sense` begins such a game.".to_owned()
        }
        NothingToExplore => format!("`{prefix}hint` looks for a cell that the counts prove safe."),
        Flagged(cell) => format!("If you think it safe after all, `unflag {cell}` first."),
        NotUnknown(..) => "No Fokimon can hide there. Name only unknown cells.".to_owned(),
        AlreadyFlagged(cell) => {
            format!("Leave it out, or take it off with `unflag {cell}`.")
        }
        NotFlagged(cell) => {
            format!("Name only flagged cells, or give it one with `flag {cell}`.")
        }
        CellTwice(_) => "Name each cell once.".to_owned(),
        NotVisited(_) => "Sweep a visited cell that has all its flags round it.".to_owned(),
        FlagsMismatch { at, count, flags } => flags_to_mend(at, count, flags, game?),
        NothingToSweep(at) => way_round(at, prefix, game?),
        NoSpells if game?.rules().catches_earn_spells() => {
            format!("Each catch earns one. Walk to a Tokimon, or go back with `{prefix}undo`.")
        }
        NeedsTarget(spell) => format!("After `{spell}`, name {}.", range(spell)),
        TakesNoTarget(spell) => {
            format!("Here `{spell}` alone picks at random. `new quest` begins a quest.")
        }
        OutOfReach(cast) if !game?.area().contains(cast.at) => {
            format!("This grid ends at {}. Name {}.", game?.corner(), range(cast.spell))
        }
        OutOfReach(cast) => format!("Name {}.", range(cast.spell)),
        Exposed(cell) if game?.view().targets(SpellKind::Kill).any(|target| target == cell) => {
            format!("Go round it, or remove it with `kill {cell}`.")
        }
        Exposed(_) => "Go round it. Only a kill from beside it removes it.".to_owned(),
        Answered(cell) if game?.exposed().contains(cell) => {
            "Leave it out: it counts as a flag.".to_owned()
        }
        Answered(_) => "Leave it out: it is safe.".to_owned(),
        OffGrid(..) | AlreadyThere(_) | NoSpells | NothingToReveal | NothingToKill
        | NoCellNamed => return None,
    })
}

/// How to give `at` as many flags around it as its `count`, where it has `flags`.
fn flags_to_mend(at: Cell, count: usize, flags: usize, game: &toki::Game) -> String {
    let (word, cells) = if flags < count {
        ("flag", unknown_round(at, game))
    } else {
        ("unflag", at.neighbours().filter(|&cell| game.is_flagged(cell)).collect())
    };
    match count.abs_diff(flags) {
        all if all == cells.len() => format!("First `{word} {}`.", Spaces(&cells)),
        some => format!("First `{word}` {some} of {}.", listed(cells, "and")),
    }
}

/// The `~` cells around `at` that could take a flag.
fn unknown_round(at: Cell, game: &toki::Game) -> Vec<Cell> {
    let map = game.shown_map();
    at.neighbours()
        .filter(|&cell| map.at(cell) == Mark::Unvisited && !game.is_flagged(cell))
        .filter(|&cell| game.answers().all(|(answered, _)| answered != cell))
        .collect()
}

/// What is left to do around a count that cannot be swept.
fn way_round(at: Cell, prefix: &str, game: &toki::Game) -> String {
    match at.neighbours().find(|&cell| game.count(cell).is_none() && !game.barred().contains(cell))
    {
        Some(cell) => way_to(cell, prefix, game),
        None => format!("Each cell is visited or flagged. Try another count, or `{prefix}hint`."),
    }
}

/// How to get to a cell that no route reaches.
fn way_to(cell: Cell, prefix: &str, game: &toki::Game) -> String {
    let walk = walk_to(cell, prefix, game);
    match game.spells() {
        0 => format!("{walk}."),
        // In a quest, which spell to cast is the puzzle.
        _ if game.rules().needs_spells() => format!("{walk}, or cast a spell."),
        _ => format!("{walk}, or use `spell jump {cell}`."),
    }
}

fn walk_to(cell: Cell, prefix: &str, game: &toki::Game) -> String {
    match game.obstacle_to(cell) {
        Some(Obstacle::CutOff) => {
            format!("Your jump cut you off from there. Go back with `{prefix}undo`")
        }
        Some(Obstacle::Corner(corner)) => format!(
            "You walk by sides, and {cell} touches {corner} only at a corner. Reach a cell beside it first"
        ),
        Some(Obstacle::Distance) | None => {
            "Only the last cell of a route may be unknown. Find a safe way closer".to_owned()
        }
    }
}

fn for_trial(onu::BrokenTrial { so_far, refusal }: &onu::BrokenTrial, prefix: &str) -> String {
    match refusal {
        _ if so_far.cards.is_empty() => for_onu(*refusal, prefix, &so_far.game),
        onu::Refusal::GameOver => format!("`try {}` shows how it ends.", Spaces(&so_far.cards)),
        _ => narration::trial(&so_far.events, &so_far.game),
    }
}

fn for_onu(refusal: onu::Refusal, prefix: &str, game: &onu::Game) -> String {
    let playable = format!("You can play {}.", listed(game.playable(), "or"));
    match refusal {
        onu::Refusal::GameOver => after_the_end(prefix),
        onu::Refusal::IllegalCard(card, _) => format!("{} {playable}", matching_rule(card)),
        onu::Refusal::NeedsFaceUp => format!(
            "A level, such as `{prefix}new easy`, has its deck face up. So has a position laid with `faceup`."
        ),
        onu::Refusal::IndexOutOfRange(_) | onu::Refusal::NotInHand(_) => playable,
    }
}

/// The rule that says what `card` goes on.
pub(super) fn matching_rule(card: onu::Card) -> &'static str {
    match card.kind() {
        Kind::DrawTwo => "A draw-two goes only on its own colour.",
        Kind::Number(_) => "A card must match the colour or the number.",
    }
}

fn for_advice(refusal: advice::Refusal, prefix: &str) -> Option<String> {
    Some(match refusal {
        advice::Refusal::GameOver => after_the_end(prefix),
        advice::Refusal::GameNotOver => format!("Play on, or give up with `{prefix}resign`."),
        advice::Refusal::Trapped => format!("`{prefix}undo` can take you back."),
        advice::Refusal::NoSureWin => "Give it another count, or another spell.".to_owned(),
        advice::Refusal::NeedsSense => format!("`{prefix}new sense` begins such a game."),
        advice::Refusal::NotLaid => "`help new` shows how to lay one.".to_owned(),
        advice::Refusal::NoCountsToGrade => "Lay it with `sense` or `quest`.".to_owned(),
        advice::Refusal::NoDeckToGrade => "Lay it with `faceup`.".to_owned(),
        advice::Refusal::NoStartToGrade => "Lay it with `start=B5`, or type `start B5`.".to_owned(),
        advice::Refusal::Interrupted => return None,
    })
}
