//! The exports: one conversation, and scripts run apart from it.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use std::convert::Infallible;

use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::browser_host::{BrowserHost, Download};
use super::browser_storage::{BrowserStorage, Change, LegacyEdit, Refresh};
use super::conversation::{Control, Conversation, FileUse, Unsaved};
use super::link::Link;
use super::view::{Lobby, Turn, Update};
use crate::language::{Command, MAX_SCRIPT_BYTES, StoreCommand};
use crate::model::Seed;
use crate::repl::{Completion, Format, Options, Repl, ScriptRunner, Source};
use crate::session::{Flags, Sealed};
use crate::store::SessionId;

/// Narrow enough for lists to come as prose, which the page can wrap.
const WIDTH: usize = 60;

/// The world as it stands when a call is made.
#[derive(Deserialize, Tsify)]
struct World {
    today: String,
    now: u64,
}

/// All that came of a call, but for what is to be stored.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct CallResult {
    update: Update,
    /// Whether it must not stand unless its changes are stored.
    is_import: bool,
    downloads: Vec<Download>,
    /// A save of the session, from which another engine can take over.
    script: String,
    unsaved: Unsaved,
}

type Answer = Result<Ts<CallResult>, JsError>;

/// One tab's conversation, and its copy of the storage.
#[wasm_bindgen]
struct Engine {
    conversation: Conversation,
    storage: BrowserStorage,
    /// Whether another tab has written since this one last looked at its games.
    may_be_behind: bool,
}

/// The world and the storage, which go with each call.
#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(id: String, seed: Seed, on_progress: Function) -> Self {
        let storage = BrowserStorage::default();
        let options = Options { width: WIDTH, ..Options::new(Source::Keyboard) };
        let repl =
            Repl::new(Flags::default(), seed, options).with_storage(storage.clone(), SessionId(id));
        let conversation = Conversation::new(repl, BrowserHost::new(on_progress));
        Self { conversation, storage, may_be_behind: false }
    }

    /// With `trouble`, the call that follows tries to store nothing.
    pub fn observe(&mut self, world: Ts<World>, trouble: Option<String>) -> Result<(), JsError> {
        let World { today, now } = world.to_rust()?;
        self.conversation.host.today = today.parse().ok();
        self.storage.observe(now, trouble);
        Ok(())
    }

    pub fn refresh(&mut self, refresh: Ts<Refresh>) -> Result<(), JsError> {
        self.storage.refresh(refresh.to_rust()?);
        self.may_be_behind = true;
        Ok(())
    }

    /// Takes in what a released page has stored.
    #[wasm_bindgen(js_name = takeIn)]
    pub fn take_in(&mut self, edits: Vec<Ts<LegacyEdit>>) -> Result<(), JsError> {
        self.storage.take_in(edits.iter().map(Ts::to_rust).collect::<Result<_, _>>()?);
        self.conversation.repl.store().0.tidy();
        self.may_be_behind = true;
        Ok(())
    }

    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&mut self) -> Result<Vec<Ts<Change>>, JsError> {
        Ok(self.storage.take_changes().iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
    }
}

/// The calls.
#[wasm_bindgen]
impl Engine {
    pub fn open(&mut self, previous: Option<String>, unsaved: Ts<Unsaved>) -> Answer {
        self.may_be_behind = false;
        let turn = self.conversation.open(previous.map(SessionId), unsaved.to_rust()?);
        self.answer(turn)
    }

    /// Carries on from the last result of an engine that was ended.
    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(&mut self, script: &str, unsaved: Ts<Unsaved>) -> Answer {
        self.conversation.repl.take_over(script, &mut self.conversation.host)?;
        self.conversation.return_to(unsaved.to_rust()?);
        self.catch_up()
    }

    /// Owes again what the last call stored, since that was lost.
    #[wasm_bindgen(js_name = writeAgain)]
    pub fn write_again(&mut self) -> Answer {
        let (store, session) = self.conversation.repl.store();
        store.write_again(session);
        let turn = self.conversation.idle();
        self.answer(turn)
    }

    /// Leaves out of the games' times the gap in which the page was hidden.
    #[wasm_bindgen(js_name = resumeClocks)]
    pub fn resume_clocks(&mut self) {
        self.conversation.repl.store().0.resume_clocks();
    }

    /// The table as it stands, with whatever another tab has played in its games.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self) -> Answer {
        let turn = self.caught_up().unwrap_or_else(|| self.conversation.idle());
        self.answer(turn)
    }

    pub fn submit(&mut self, text: &str, is_typed: bool) -> Answer {
        self.unless_behind(|conversation| Turn { is_typed, ..conversation.submit(text) })
    }

    pub fn control(&mut self, control: Ts<Control>) -> Answer {
        let control = control.to_rust()?;
        self.unless_behind(|conversation| conversation.control(control))
    }

    pub fn load(&mut self, name: &str, bytes: Vec<u8>, purpose: Ts<FileUse>) -> Answer {
        let turn = self.conversation.load(name, bytes, purpose.to_rust()?);
        self.answer(turn)
    }

    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&mut self, link: Ts<Link>) -> Answer {
        let turn = self.conversation.follow(&link.to_rust()?);
        self.answer(turn)
    }

    pub fn lobby(&mut self) -> Result<Ts<Lobby>, JsError> {
        let (store, session) = self.conversation.repl.store();
        Ok(Lobby::of(&store.overview(session, &mut self.conversation.host)).into_ts()?)
    }

    /// The lines that `line` could become by one more word, the likeliest first.
    pub fn complete(&self, line: &str) -> Vec<String> {
        let Conversation { repl, mode, .. } = &self.conversation;
        let (begun, line) = (mode.begun().len(), mode.begun() + line);
        match repl.typing().map(|typing| typing.complete(&line)) {
            Some(Completion::Words { start, words }) => {
                let kept = line.get(begun..start).unwrap_or_default();
                words.iter().map(|word| format!("{kept}{word}")).collect()
            }
            Some(Completion::FileName(_)) | None => Vec::new(),
        }
    }
}

impl Engine {
    fn caught_up(&mut self) -> Option<Turn> {
        std::mem::take(&mut self.may_be_behind).then(|| self.conversation.catch_up())?
    }

    /// What the player asked for was meant for the game that they saw, and so for no other.
    fn unless_behind(&mut self, act: impl FnOnce(&mut Conversation) -> Turn) -> Answer {
        let turn = match self.caught_up() {
            Some(turn) => turn.refusing("Nothing else was done."),
            None => act(&mut self.conversation),
        };
        self.answer(turn)
    }

    fn answer(&mut self, turn: Turn) -> Answer {
        let update = Update::of(&turn, &mut self.conversation);
        let unsaved = self.conversation.unsaved();
        let Conversation { repl, host, .. } = &mut self.conversation;
        // A `load` that waits for a yes will read its file again.
        host.file.take_if(|_| !repl.is_asking());
        let result = CallResult {
            update,
            is_import: (turn.response.replies.iter())
                .any(|(command, _)| matches!(command, Command::Store(StoreCommand::Import(_)))),
            downloads: std::mem::take(&mut host.downloads),
            script: repl.session().to_script_without_lessons(),
            unsaved,
        };
        Ok(result.into_ts()?)
    }
}

/// No more of a file need be read than one byte past this.
#[wasm_bindgen(js_name = maxScriptBytes)]
pub fn max_script_bytes() -> usize {
    MAX_SCRIPT_BYTES
}

/// The lines that `tokimon run --json NAME` prints for a file with this `text`.
#[wasm_bindgen]
pub fn run(name: &str, text: &str) -> Vec<String> {
    let options = Options { format: Format::Json, ..Options::new(Source::Script(name.into())) };
    let mut records = Vec::new();
    let Ok(()) = ScriptRunner::new(text, &options).run(
        Flags::default(),
        || Sealed,
        |response| {
            records.extend_from_slice(response.records());
            Ok::<(), Infallible>(())
        },
    );
    records
}
