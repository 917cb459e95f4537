//! Exports as real files.

use std::fs;

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const FIXTURE: &str = include_str!("../state/export-1.json");

#[test]
fn an_export_opens_however_an_editor_saved_it() {
    let pretty = serde_json::from_str::<serde_json::Value>(FIXTURE).unwrap();
    let text = format!("\u{feff}{pretty:#}").replace('\n', "\r\n");
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        let sandbox = Sandbox::new();
        sandbox.write("my games", bytes);
        let mut terminal = Terminal::open(&sandbox, "");
        terminal.enter("import 'my games'").await_text("Imported 2 results and 1 unfinished game");
        assert_eq!(sandbox.run("--json export again", "").objects()[0]["export"]["games"], 1);
        assert!(sandbox.path("again").is_file());
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let sandbox = Sandbox::new();
    fs::File::create(sandbox.path("huge")).unwrap().set_len(65 << 20).unwrap();
    Terminal::open(&sandbox, "").enter("import huge").await_text("larger than the limit of 64 MiB");
}
