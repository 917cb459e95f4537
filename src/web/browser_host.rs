//! What the page hands the core: the date, a file, and a watcher.

use std::io::{self, ErrorKind};
use std::ops::ControlFlow;

use js_sys::Function;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use crate::language::{MAX_SCRIPT_BYTES, too_large};
use crate::model::Day;
use crate::session::Host;

/// A save, for the browser to download.
#[derive(Serialize, Tsify)]
pub(super) struct Download {
    name: String,
    text: String,
}

/// The one file that the player picked, dropped or was linked to.
pub(super) struct GivenFile {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
}

/// The page's [`Host`].
pub(super) struct BrowserHost {
    pub(super) today: Option<Day>,
    on_progress: Function,
    pub(super) file: Option<GivenFile>,
    pub(super) downloads: Vec<Download>,
}

impl BrowserHost {
    pub(super) fn new(on_progress: Function) -> Self {
        Self { today: None, on_progress, file: None, downloads: Vec::new() }
    }
}

impl Host for BrowserHost {
    fn read(&mut self, name: &str) -> io::Result<String> {
        match &self.file {
            None => Err(io::Error::other("a page can read only a file that you pick or drop")),
            Some(file) if file.name != name => Err(ErrorKind::NotFound.into()),
            Some(file) if file.bytes.len() > MAX_SCRIPT_BYTES => Err(too_large("it")),
            Some(file) => Ok(encoding_rs::UTF_8.decode(&file.bytes).0.into_owned()),
        }
    }

    fn write(&mut self, name: &str, text: &str, _replace: bool) -> io::Result<()> {
        self.downloads.push(Download { name: name.to_owned(), text: text.to_owned() });
        Ok(())
    }

    /// A busy worker hears no message, so the page stops a search by ending the worker.
    fn watch(&mut self, positions: usize) -> ControlFlow<()> {
        let _ = self.on_progress.call1(&JsValue::NULL, &positions.into());
        ControlFlow::Continue(())
    }

    fn today(&mut self) -> Option<Day> {
        self.today
    }
}
