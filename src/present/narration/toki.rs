//! What happened in a turn of Tokimon Finder, which may be several moves.

use super::{Story, game_name};
use crate::model::Status;
use crate::model::toki::{self, Cell, Game};
use crate::present::phrase::{counted, listed};
use crate::present::rules;
use crate::present::styled_text::{StyledText, Tone};
use crate::session::{Event, SessionEvent};

/// The events that are told together, however many there are.
#[derive(Default)]
struct GroupedEvents {
    start: Option<Cell>,
    steps: usize,
    opened: usize,
    earned: usize,
    has_cast: bool,
    caught: Vec<Cell>,
    flagged: Vec<Cell>,
    unflagged: Vec<Cell>,
}

/// `swept` is the count that the last move swept around, if it was a sweep.
pub(in crate::present) fn turn(
    out: &mut StyledText,
    game: &Game,
    events: &[Event],
    swept: Option<Cell>,
) {
    let (mut story, mut grouped) = (Story::new(out), GroupedEvents::default());
    for event in events {
        match *event {
            Event::Session(SessionEvent::NewGame { .. }) => {
                let words = rules::words(game.rules());
                let name = game_name(game.level(), words.noun);
                story.add(format!("New {name}: {}.", (words.goal)(game)));
            }
            Event::Toki(event) => grouped.note(event, &mut story),
            Event::Session(SessionEvent::Undone { .. } | SessionEvent::Redone { .. })
            | Event::Onu(_) => {}
        }
    }
    story.add_history(events);
    tell_flags(&mut story, "flag", &grouped.flagged);
    tell_flags(&mut story, "unflag", &grouped.unflagged);
    grouped.tell_travel(&mut story, game);
    grouped.tell_catch(&mut story, game);
    if out.audience.at_keyboard && grouped.has_cast && is_first_costly_spell(game) {
        story.add("A level needs no spell, so a win now will not be clean.");
    }
    if let (Some(count), [.., Event::Toki(toki::Event::Lost { .. })]) = (swept, events) {
        story.add(format!("You swept round {count}, but a flag there was wrong."));
    }
    if let Some(stranding) = game.stranding() {
        story.add(rules::lock::refutation(stranding));
    } else if game.lock().is_some() && game.board().is_some() {
        story.add("This layout fits every count and answer.");
    }
    // A closing card is to come, and the map leaves room for one more line.
    if out.audience.at_keyboard && game.status().is_over() {
        story.keep_only_the_last();
    }
    story.tell(out, StyledText::plain);
}

fn is_first_costly_spell(game: &Game) -> bool {
    let is_costly = game.level().is_some() && game.rules().spells_spoil_a_level();
    is_costly && game.spells_cast() == 1 && !game.status().is_over()
}

impl GroupedEvents {
    /// Counts `event`, or tells it at once.
    fn note(&mut self, event: toki::Event, story: &mut Story) {
        let mut spell = |name, words| {
            self.has_cast = true;
            story.add_after(Tone::Spell, name, words)
        };
        match event {
            toki::Event::Jumped { to } => spell("Jump!", format!(" You land on {to}.")),
            toki::Event::Revealed { at } => {
                spell("Reveal!", format!(" A Tokimon is hiding at {at}."))
            }
            toki::Event::Killed { at } => spell("Kill!", format!(" The Fokimon at {at} is gone.")),
            toki::Event::Probed { at, foki: true } => {
                spell("Reveal!", format!(" A Fokimon hides at {at}."))
            }
            toki::Event::Probed { at, foki: false } => spell("Reveal!", format!(" {at} is safe.")),
            toki::Event::Missed { at } => spell("Kill!", format!(" But nothing was at {at}.")),
            toki::Event::Rewound { at } => {
                let back = format!(" Now back to {at}, for the other answer.");
                story.add_after(Tone::Good, "★ You reach the Tokimon.", back);
                *self = Self::default();
            }
            toki::Event::Earned => self.earned += 1,
            toki::Event::Resigned => story.add("You resign."),
            toki::Event::Started { at } => self.start = Some(at),
            toki::Event::Moved { .. } => self.steps += 1,
            toki::Event::Opened { .. } => self.opened += 1,
            toki::Event::Collected { at } => self.caught.push(at),
            toki::Event::Flagged { at } => self.flagged.push(at),
            toki::Event::Unflagged { at } => self.unflagged.push(at),
            toki::Event::BoardLaid | toki::Event::Won | toki::Event::Lost { .. } => {}
            toki::Event::Stranded => {}
        }
    }

    fn tell_travel(&self, story: &mut Story, game: &Game) {
        let here = game.position().map(Cell::name).unwrap_or_default();
        let travel = match (self.start, self.steps) {
            (Some(start), 0) => Some(format!("You start at {start}")),
            (Some(start), _) => Some(format!("You start at {start} and walk to {here}")),
            (None, 0) => None,
            (None, 1) => Some(["You step to ", here].concat()),
            (None, steps) => Some(format!("You walk {steps} steps to {here}")),
        };
        let opening = match self.opened {
            0 => None,
            1 => Some("1 cell opens".to_owned()),
            cells => Some(format!("{cells} cells open")),
        };
        match (travel, opening) {
            (Some(travel), Some(opening)) => story.add(format!("{travel}, and {opening}.")),
            (Some(one), None) | (None, Some(one)) => story.add(one + "."),
            (None, None) => {}
        }
    }

    fn tell_catch(&self, story: &mut Story, game: &Game) {
        let what = match self.caught.len() {
            0 => return,
            1 => "a Tokimon".to_owned(),
            many => counted(many, "Tokimon"),
        };
        let to_go = match game.status() {
            Status::Lost => return story.add(format!("You caught {what} on the way.")),
            Status::Won => String::new(),
            Status::Waiting | Status::Playing if self.earned > 0 => {
                format!(" +{}. {} to catch.", counted(self.earned, "spell"), game.remaining())
            }
            Status::Waiting | Status::Playing => format!(" {} to go.", game.remaining()),
        };
        let praise = format!("★ Well done! You caught {what}");
        let full = format!("{praise} at {}.", listed(&self.caught, "and"));
        let praise = story.fitting(full, praise + ".", to_go.len());
        story.add_after(Tone::Good, praise, to_go);
    }
}

fn tell_flags(story: &mut Story, verb: &str, cells: &[Cell]) {
    if !cells.is_empty() {
        let full = format!("You {verb} {}.", listed(cells, "and"));
        story.add(story.fitting(full, format!("You {verb} {}.", counted(cells.len(), "cell")), 0));
    }
}
