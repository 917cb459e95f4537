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

#[test]
fn an_import_that_fills_the_disk_half_way_leaves_every_file_as_it_was() {
    let mut export: serde_json::Value = serde_json::from_str(FIXTURE).unwrap();
    let result = export["results"].as_array().unwrap().last().unwrap().clone();
    let numbered = |seed: u32| {
        let mut result = result.clone();
        result["seed"] = seed.into();
        result
    };
    export["results"] = (100..2100).map(numbered).collect();
    let sandbox = Sandbox::new();
    sandbox.write("big", export.to_string());
    // No file may grow past 100 blocks, which takes the first part of a write as a full disk does.
    let mut terminal =
        Terminal::launch(&sandbox, (200, 50), "trap '' XFSZ; ulimit -f 100; exec \"$0\"");
    terminal.enter("new easy seed=5").enter("resign");
    let stored = || sandbox.shell("cd state/tokimon; cksum results ended-games games/*").0;
    let before = stored();
    terminal.enter("import big").await_text("File too large").enter("stats").await_text("1 played");
    assert_eq!(stored(), before);
}
