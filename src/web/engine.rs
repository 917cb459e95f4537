//! The exports: one conversation, and scripts run apart from it.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use std::convert::Infallible;

use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::browser_host::{BrowserHost, Download, GivenFile};
use super::browser_storage::{BrowserStorage, Change, StorageCopy};
use super::link;
use super::view::{Lobby, Update};
use crate::language::{Command, MAX_SCRIPT_BYTES, StoreCommand, is_control};
use crate::model::Seed;
use crate::repl::{Completion, Format, Options, Repl, Response, ScriptRunner, Source, Start};
use crate::session::{Flags, Sealed};
use crate::store::{Export, SessionId};

/// Narrow enough for lists to come as prose, which the page can wrap.
const WIDTH: usize = 60;

/// The world as it stands when a call is made.
#[derive(Deserialize, Tsify)]
struct World {
    today: String,
    storage: StorageCopy,
}

/// All that came of a call.
#[derive(Serialize, Tsify)]
struct CallResult {
    update: Update,
    changes: Vec<Change>,
    /// Whether the changes are to be made all or not at all.
    #[serde(rename = "isImport")]
    is_import: bool,
    downloads: Vec<Download>,
    /// A save of the session, from which another engine can take over.
    script: String,
}

/// One tab's conversation.
#[wasm_bindgen]
struct Engine {
    repl: Repl,
    storage: BrowserStorage,
    host: BrowserHost,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(id: String, seed: Seed, on_progress: Function) -> Self {
        let storage = BrowserStorage::new(SessionId(id.clone()));
        let options = Options { width: WIDTH, ..Options::new(Source::Keyboard) };
        let repl =
            Repl::new(Flags::default(), seed, options).with_storage(storage.clone(), SessionId(id));
        Self { repl, storage, host: BrowserHost::new(on_progress) }
    }

    /// Hands in the date and the storage, for the call that follows.
    pub fn observe(&mut self, world: Ts<World>) -> Result<(), JsError> {
        let World { today, storage } = world.to_rust()?;
        self.host.today = today.parse().ok();
        self.storage.refresh(storage);
        Ok(())
    }

    /// Opens the page, on the session that this tab had before a reload if there was one.
    pub fn open(&mut self, previous: Option<String>) -> Result<Ts<CallResult>, JsError> {
        self.converse(|repl, host| repl.open(&Start::Session(previous.map(SessionId)), None, host))
    }

    /// Carries on from the `script` of an engine that was ended.
    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(&mut self, script: &str) -> Result<Ts<CallResult>, JsError> {
        self.repl.take_over(script, &mut self.host)?;
        self.check_store(false)
    }

    /// Stores again what another tab has written over, or all if the last changes `are_lost`.
    #[wasm_bindgen(js_name = checkStore)]
    pub fn check_store(&mut self, are_lost: bool) -> Result<Ts<CallResult>, JsError> {
        self.converse(|repl, _| repl.check_store(are_lost))
    }

    /// Leaves out of the games' times the gap in which the page was hidden.
    #[wasm_bindgen(js_name = resumeClocks)]
    pub fn resume_clocks(&mut self) {
        self.repl.resume_clocks();
    }

    pub fn submit(&mut self, text: &str) -> Result<Ts<CallResult>, JsError> {
        self.converse(|repl, host| repl.submit(text, host))
    }

    /// As `submit`, for the line that a tap or a key stands for.
    pub fn tap(&mut self, line: &str) -> Result<Ts<CallResult>, JsError> {
        self.converse(|repl, host| repl.tap(line, host))
    }

    /// Drops the open question.
    pub fn cancel(&mut self) -> Result<Ts<CallResult>, JsError> {
        self.converse(|repl, host| repl.cancel(host))
    }

    /// Loads or imports a file that was picked or dropped. Its name may be a stranger's.
    pub fn load(
        &mut self,
        name: &str,
        bytes: Vec<u8>,
        is_import: bool,
    ) -> Result<Ts<CallResult>, JsError> {
        let name = name.replace(|letter| letter == '"' || is_control(letter), "_");
        let command = match is_import || Export::is_one(&encoding_rs::UTF_8.decode(&bytes).0) {
            true => Command::Store(StoreCommand::Import(name.clone())),
            false => Command::Load(name.clone()),
        };
        self.converse(|repl, host| {
            host.file = Some(GivenFile { name, bytes, is_cut: false });
            repl.submit_command(command, None, host)
        })
    }

    /// Follows a link that holds this `script`.
    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&mut self, script: &str) -> Result<Ts<CallResult>, JsError> {
        self.converse(|repl, host| {
            host.file = Some(GivenFile::of_link(script));
            repl.submit_command(Command::Load(link::NAME.to_owned()), Some(script), host)
        })
    }

    pub fn lobby(&mut self) -> Result<Ts<Lobby>, JsError> {
        Ok(Lobby::of(&self.repl.overview(&mut self.host)).into_ts()?)
    }

    /// The lines that `line` could become by one more word, the likeliest first.
    pub fn complete(&self, line: &str) -> Vec<String> {
        match self.repl.typing().map(|typing| typing.complete(line)) {
            Some(Completion::Words { start, words }) => {
                words.iter().map(|word| format!("{}{word}", &line[..start])).collect()
            }
            Some(Completion::FileName(_)) | None => Vec::new(),
        }
    }
}

impl Engine {
    fn converse(
        &mut self,
        speak: impl FnOnce(&mut Repl, &mut BrowserHost) -> Response,
    ) -> Result<Ts<CallResult>, JsError> {
        let response = speak(&mut self.repl, &mut self.host);
        // A `load` that waits for a yes will read its file again.
        self.host.file.take_if(|_| !self.repl.is_asking());
        let result = CallResult {
            update: Update::of(&response, &self.repl, self.host.today),
            changes: self.storage.take_changes(),
            is_import: (response.replies.iter())
                .any(|(command, _)| matches!(command, Command::Store(StoreCommand::Import(_)))),
            downloads: std::mem::take(&mut self.host.downloads),
            script: self.repl.session().to_script_without_lessons(),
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
