//! What the table is doing. Every line passes here first, so none is played behind a mode.

use crate::language::{Command, Order, Refusal, Spaces, Verb};
use crate::model::GameKind;
use crate::model::onu::{self, Card, Pick, Trial};
use crate::model::toki::{Action, Cell, NoteEdit, Pencil, SpellKind};
use crate::repl::{Meaning, Repl};
use crate::session::{Host, Replay, Session};

const IN_AIM: &str = "A spell is waiting. Choose its target, or cancel it.";
const IN_PLAN: &str = "A plan is showing. Play it or leave it first.";
const IN_PENCIL: &str = "A pencil is in your hand. Tap Done before you make a move.";

pub(super) enum Mode {
    Playing,
    /// A cast waits for its target, or even for its spell.
    Aiming(Option<SpellKind>),
    Planning(Box<Plan>),
    /// A cell that is tapped gets the next mark of this pencil.
    Pencilling(Pencil),
    Replaying(Stops),
}

/// What a mode makes of a line.
pub(super) enum Route {
    Run(String),
    /// The plan is to have these cards.
    Plan(Vec<Pick>),
    Refuse(&'static str),
}

impl Mode {
    /// The one for a game that has just come to the table: its stored plan, if it has one.
    pub(super) fn on_arrival(repl: &mut Repl) -> Self {
        let (store, session) = repl.store();
        let is_onu = session.front() == GameKind::Onu && session.guide(GameKind::Onu).is_none();
        let plan = store.plan_in_onu().filter(|_| is_onu).and_then(|names| {
            let picks: Option<Vec<_>> =
                names.split(' ').map(|name| Card::named(name).map(Pick::Card)).collect();
            Plan::of(&picks?, &[], session).ok()
        });
        plan.map_or(Self::Playing, |plan| Self::Planning(Box::new(plan)))
    }

    /// That of a cast of `spell`, if the game on the table could take one.
    pub(super) fn aiming(spell: Option<SpellKind>, session: &Session) -> Option<Self> {
        let game = session.toki().filter(|_| session.front() == GameKind::Toki)?;
        let has_target =
            spell.is_none_or(|it| it == SpellKind::Jump) || game.rules().casts_need_targets();
        (has_target && game.check_spells().is_ok()).then_some(Self::Aiming(spell))
    }

    /// That of `pencil`, if the game on the table can take notes.
    pub(super) fn pencilling(pencil: Pencil, session: &Session) -> Option<Self> {
        let game = session.toki().filter(|_| session.front() == GameKind::Toki)?;
        game.check_reasoning(&[]).ok().map(|()| Self::Pencilling(pencil))
    }

    /// The start of the command that the next line may complete.
    pub(super) fn begun(&self) -> String {
        match self {
            Self::Aiming(None) => "spell ".to_owned(),
            Self::Aiming(Some(spell)) => format!("spell {spell} "),
            Self::Playing | Self::Planning(_) | Self::Pencilling(_) | Self::Replaying(_) => {
                String::new()
            }
        }
    }

    pub(super) fn plan(&self) -> Option<&Plan> {
        if let Self::Planning(plan) = self { Some(plan) } else { None }
    }

    pub(super) fn route(&self, text: &str, repl: &Repl, host: &mut dyn Host) -> Route {
        let (session, run) = (repl.session(), Route::Run(text.to_owned()));
        let lines = || text.lines().filter(|line| !line.trim().is_empty());
        let is_one_line = lines().count() == 1;
        match self {
            // Only a yes or a no can act then.
            _ if repl.is_asking() => run,
            Self::Playing if is_one_line && session.front() == GameKind::Onu => {
                match orders(repl.meaning(text, host)).pop().map(|order| order.verb) {
                    Some(Verb::Try(picks)) if Plan::of(&picks, &[], session).is_ok() => {
                        Route::Plan(picks)
                    }
                    _ => run,
                }
            }
            // The session itself refuses a move in a replay.
            Self::Playing | Self::Replaying(_) => run,
            &Self::Aiming(spell) => {
                let answer = self.begun() + text;
                if is_one_line && !matches!(repl.meaning(&answer, host), Meaning::Nonsense) {
                    return Route::Run(answer);
                }
                let mut orders = lines().flat_map(|line| orders(repl.meaning(line, host)));
                match orders.all(|order| goes_with_aim(&order.verb, spell, session)) {
                    // Enter alone could play a card.
                    true if lines().count() > 0 => run,
                    true | false => Route::Refuse(IN_AIM),
                }
            }
            &Self::Pencilling(pencil) if let Some(cell) = Cell::named(text.trim()) => {
                Route::Run(next_mark(pencil, cell, session).to_string())
            }
            Self::Pencilling(_) => {
                let is_move = |meaning| match meaning {
                    Meaning::Spell => true,
                    meaning => orders(meaning).iter().any(|order| changes_play(&order.verb)),
                };
                let has_move = lines().any(|line| is_move(repl.meaning(line, host)));
                if has_move { Route::Refuse(IN_PENCIL) } else { run }
            }
            Self::Planning(plan) => {
                plan.route(lines().map(|line| repl.meaning(line, host))).unwrap_or(run)
            }
        }
    }
}

fn orders(meaning: Meaning) -> Vec<Order> {
    let Meaning::Commands(commands) = meaning else { return Vec::new() };
    let order = |command| if let Command::Game(order) = command { Some(order) } else { None };
    commands.into_iter().filter_map(order).collect()
}

/// Whether `verb` completes the cast of the `aimed` spell, aims another, or is no step at all.
fn goes_with_aim(verb: &Verb, aimed: Option<SpellKind>, session: &Session) -> bool {
    match verb {
        Verb::Toki(Action::Cast(spell)) => {
            aimed.is_none_or(|aimed| aimed == spell.kind())
                || spell.aimed().is_none() && session.toki_rules().casts_need_targets()
        }
        verb => !changes_play(verb),
    }
}

/// Whether `verb` does more to a game than mark it.
fn changes_play(verb: &Verb) -> bool {
    !matches!(verb, Verb::Toki(Action::Flag(_) | Action::Unflag(_)))
        && (verb.is_move() || matches!(verb, Verb::Undo | Verb::Redo | Verb::Restart))
}

/// The marks of a pencil go round: safe, Fokimon and none.
fn next_mark(pencil: Pencil, cell: Cell, session: &Session) -> NoteEdit {
    let marks = session.toki().and_then(|game| game.notes().find(|&(at, _)| at == cell));
    let cells = vec![cell];
    match marks.and_then(|(_, marks)| marks[pencil as usize]) {
        Some(true) => NoteEdit::Clear(Some(pencil), cells),
        mark => NoteEdit::Mark { pencil, is_fokimon: mark.is_some(), cells },
    }
}

/// The places at which the slider of a replay can stand. The first has a game to draw.
pub(super) struct Stops {
    /// The line of each command.
    lines: Vec<usize>,
    /// How many of them it takes to come to a game.
    first: usize,
}

impl Stops {
    /// Those of `replay`, which has come to a game.
    pub(super) fn of(replay: &Replay) -> Self {
        Self { lines: replay.commands().collect(), first: replay.commands_to_a_game() }
    }

    pub(super) fn step_of(&self, replay: &Replay) -> usize {
        replay.commands_run().saturating_sub(self.first)
    }

    pub(super) fn last_step(&self) -> usize {
        self.lines.len() - self.first
    }

    /// The line that `until` takes to get to this `step`.
    pub(super) fn line_of(&self, step: usize) -> usize {
        let past_the_end = || self.lines.last().map_or(1, |last| last + 1);
        self.lines.get(self.first.saturating_add(step)).copied().unwrap_or_else(past_the_end)
    }

    /// That of the command before the one that ran last, or 0 at the first stop.
    pub(super) fn line_before_last(&self, replay: &Replay) -> usize {
        let place = replay.commands_run().checked_sub(2).filter(|_| self.step_of(replay) > 0);
        place.and_then(|place| self.lines.get(place)).copied().unwrap_or(0)
    }
}

/// Cards that are being tried. In a finished game they go from its deal.
pub(super) struct Plan {
    pub(super) trial: Trial,
    /// The cards of the trial, and then those that were taken back since it last branched.
    pub(super) line: Vec<Card>,
}

impl Plan {
    /// The plan of these `picks`. It keeps the rest of an `earlier` line that begins with them.
    pub(super) fn of(picks: &[Pick], earlier: &[Card], session: &Session) -> Result<Self, Refusal> {
        let game = session.onu().ok_or(onu::Refusal::NeedsFaceUp)?;
        let trial =
            if game.status().is_over() { game.as_dealt().trial(picks) } else { game.trial(picks) }?;
        let line = if earlier.starts_with(&trial.cards) { earlier } else { &trial.cards }.to_vec();
        Ok(Self { trial, line })
    }

    /// The names of its cards, if it has any.
    pub(super) fn names(&self) -> Option<String> {
        Some(Spaces(&self.trial.cards).to_string()).filter(|names| !names.is_empty())
    }

    /// What lines with these `meanings` come to, unless they have nothing to do with any game.
    fn route(&self, meanings: impl Iterator<Item = Meaning>) -> Option<Route> {
        let mut picks: Vec<_> = self.trial.cards.iter().copied().map(Pick::Card).collect();
        let (mut is_for_plan, mut is_for_other) = (false, false);
        for meaning in meanings {
            if matches!(meaning, Meaning::Spell) {
                return Some(Route::Refuse(IN_PLAN));
            }
            let orders = orders(meaning);
            is_for_other |= orders.is_empty();
            for order in orders {
                let is_onu = order.game(GameKind::Onu) == GameKind::Onu;
                let verb = match order.verb {
                    Verb::Bare(bare) if is_onu => bare.meaning(GameKind::Onu).unwrap_or(order.verb),
                    verb => verb,
                };
                match verb {
                    Verb::Play(pick) => picks.push(pick),
                    Verb::Try(all) => picks = all,
                    Verb::Undo if is_onu => _ = picks.pop(),
                    Verb::Redo if is_onu => {
                        picks.extend(self.line.get(picks.len()).copied().map(Pick::Card));
                    }
                    // Advice would be on the real position, which is out of sight.
                    Verb::Hint | Verb::Nudge | Verb::Undo | Verb::Redo => {
                        return Some(Route::Refuse(IN_PLAN));
                    }
                    verb if verb.is_move() || verb == Verb::Restart => {
                        return Some(Route::Refuse(IN_PLAN));
                    }
                    _ => {
                        is_for_other = true;
                        continue;
                    }
                }
                is_for_plan = true;
            }
        }
        match (is_for_plan, is_for_other) {
            (true, true) => Some(Route::Refuse(IN_PLAN)),
            (false, true) => None,
            (_, false) => Some(Route::Plan(picks)),
        }
    }
}
