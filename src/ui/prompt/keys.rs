//! The keys that mean more here than they do to rustyline.

use std::sync::{Arc, Mutex};

use rustyline::{Cmd, ConditionalEventHandler, Event, EventContext};
use rustyline::{KeyCode, KeyEvent, Modifiers, RepeatCount};

/// A key other than Enter that ends a line.
#[derive(Clone, Copy)]
pub(super) enum FinalKey {
    /// Shift and an arrow, as the line that it stands for.
    Step(&'static str),
    /// Ctrl-C. rustyline's own would leave the grey hint behind, and lose the keys that follow.
    Cancel,
}

/// Hears every key of one line. Its clones share what it heard.
#[derive(Clone)]
pub(super) struct Keys {
    may_step: bool,
    last: Arc<Mutex<Option<FinalKey>>>,
}

impl Keys {
    pub(super) fn new(may_step: bool) -> Self {
        Self { may_step, last: Arc::default() }
    }

    /// What the last key was, if it was one of these.
    pub(super) fn final_key(&self) -> Option<FinalKey> {
        *self.last.lock().ok()?
    }
}

impl ConditionalEventHandler for Keys {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, at: &EventContext) -> Option<Cmd> {
        let key = *event.get(0)?;
        let final_key = match key {
            KeyEvent(KeyCode::Char('C'), Modifiers::CTRL) => Some(FinalKey::Cancel),
            KeyEvent(arrow, Modifiers::SHIFT) if self.may_step && at.line().is_empty() => {
                step(arrow).map(FinalKey::Step)
            }
            _ => None,
        };
        *self.last.lock().ok()? = final_key;
        final_key.map(|_| Cmd::AcceptLine)
    }
}

fn step(arrow: KeyCode) -> Option<&'static str> {
    match arrow {
        KeyCode::Up => Some("w"),
        KeyCode::Left => Some("a"),
        KeyCode::Down => Some("s"),
        KeyCode::Right => Some("d"),
        _ => None,
    }
}
