//! Imports run one way.

use std::fs;
use std::path::Path;

const LAYERS: [&str; 5] = ["model", "advice", "language", "session", "ui"];

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned(),
    }
}

#[test]
fn no_layer_uses_a_later_one() {
    for (place, layer) in LAYERS.iter().enumerate() {
        let source = source(&Path::new("src").join(layer));
        // A list in braces could hide a later layer's name from the search.
        for later in LAYERS[place + 1..].iter().chain(&["{"]) {
            assert!(!source.contains(&format!("crate::{later}")), "{layer} uses crate::{later}");
        }
    }
}
