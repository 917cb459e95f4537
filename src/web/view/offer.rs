//! A button, and the line that it stands for.

use std::borrow::Cow;

use serde::Serialize;
use tsify::Tsify;

use crate::model::GameKind;
use crate::model::toki::{self, Action, Cell, Spell, SpellKind};
use crate::present::phrase::capitalised;
use crate::session::{Game, Session};

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Offer {
    label: String,
    command: String,
    /// The name of its picture, where that is not its command.
    icon: Option<&'static str>,
    /// One that is not would be refused, with the reason why.
    is_open: bool,
    /// Whether a quick second press is meant.
    repeats: bool,
    /// What to ask first, where a slip of the thumb would cost something.
    caution: Option<Caution>,
}

#[derive(Serialize, Tsify)]
pub(super) struct Caution {
    question: &'static str,
    #[tsify(type = "string")]
    cost: Cow<'static, str>,
    no: &'static str,
}

pub(super) const RESIGNING: Caution = Caution {
    question: "Resign this game?",
    cost: Cow::Borrowed("It ends as a loss, and you can see how it might have gone."),
    no: "Keep playing",
};
pub(super) const RESTARTING: Caution = Caution {
    question: "Start this game again?",
    cost: Cow::Borrowed(
        "This try goes to your unfinished games. A second try cannot be a clean win.",
    ),
    no: "Keep playing",
};
pub(super) const CASTING: Caution = Caution {
    question: "Cast this spell?",
    cost: Cow::Borrowed(
        "It is spent, and it can lose the game. In a sense level the win is not clean.",
    ),
    no: "Not now",
};
pub(super) const MOVING: Caution = Caution {
    question: "Make this move?",
    cost: Cow::Borrowed("It is made in the game as it stands now, and a move can lose."),
    no: "Not now",
};
pub(super) const LOSING: Caution = Caution {
    question: "Play a line that loses?",
    cost: Cow::Borrowed("These cards would be played for real, and no win is left after them."),
    no: "Keep planning",
};

/// What to ask before the `game` that these words describe is forgotten.
pub(super) fn forgetting(game: &str) -> Caution {
    let cost = format!("{game} cannot be brought back, and any try at it still counts.");
    Caution { question: "Forget this game?", cost: cost.into(), no: "Keep it" }
}

impl Offer {
    pub(super) fn new(label: impl Into<String>, command: impl ToString) -> Self {
        Self { label: label.into(), command: command.to_string(), is_open: true, ..Self::default() }
    }

    /// The button for a command of one word.
    pub(super) fn of(command: &str) -> Self {
        Self::new(capitalised(command), command)
    }

    pub(super) fn with_icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(super) fn open_if(self, is_open: bool) -> Self {
        Self { is_open, ..self }
    }

    pub(super) fn asking(self, caution: Option<Caution>) -> Self {
        Self { caution, ..self }
    }

    pub(super) fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }
}

/// What both games have under their table.
pub(super) fn tools(session: &Session, game: &Game) -> Vec<Offer> {
    let (kind, is_over) = (game.kind(), game.status().is_over());
    let has_started = game.toki().is_none_or(|game| game.position().is_some());
    let can_resign = has_started && !is_over;
    let mut tools = vec![
        Offer::of("undo").open_if(session.can_undo(kind)).repeating(),
        Offer::of("redo").open_if(session.can_redo(kind)).repeating(),
        Offer::new("Hint", "h").with_icon("hint").open_if(!is_over),
        Offer::of("restart")
            .asking((session.is_under_way(kind) && session.is_tried(kind)).then_some(RESTARTING)),
    ];
    if session.guide(kind).is_none() {
        tools.push(Offer::of("resign").open_if(can_resign).asking(can_resign.then_some(RESIGNING)));
    }
    tools
}

pub(super) fn spells(game: &toki::Game) -> Vec<Offer> {
    let works = |action: Action| game.clone().apply(&action, drop).is_ok();
    let can_cast = |spell: SpellKind| {
        let unaimed =
            [Spell::Reveal(None), Spell::Kill(None)].into_iter().filter(|it| it.kind() == spell);
        let aimed = Cell::all().map(|cell| spell.at(cell).into());
        unaimed.map(Action::Cast).chain(aimed).any(works)
    };
    SpellKind::BY_NUMBER.map(|spell| Offer::of(&spell.to_string()).open_if(can_cast(spell))).into()
}

/// What may be done with a finished game, the likeliest last.
pub(super) fn sequels(game: &Game, is_won: bool) -> Vec<Offer> {
    let has_review =
        game.kind() == GameKind::Onu || game.toki().is_some_and(|game| game.rules().has_counts());
    let commands: &[&str] = if is_won {
        &["review", "replay", "stats", "share"]
    } else {
        &["review", "replay", "undo", "restart", "share"]
    };
    let commands = commands.iter().filter(|&&command| has_review || command != "review");
    commands.map(|command| Offer::of(command)).collect()
}
