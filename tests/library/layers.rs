//! Imports run one way.

use std::fs::read_to_string;
use std::path::Path;

use super::support::rust_files;

const CORE: [&str; 8] =
    ["model", "advice", "language", "results", "session", "store", "present", "repl"];
const FRONT_ENDS: [&str; 2] = ["ui", "web"];

fn assert_avoids(layer: &str, others: &[&str]) {
    let files = rust_files(&Path::new("src").join(layer));
    let source: String = files.iter().map(|file| read_to_string(file).unwrap()).collect();
    assert!(source.contains("fn "), "{layer} has no source");
    // A list in braces could hide another layer's name from the search.
    for other in others.iter().filter(|other| **other != layer).chain(&["{"]) {
        assert!(!source.contains(&format!("crate::{other}")), "{layer} uses crate::{other}");
    }
}

#[test]
fn no_layer_uses_a_later_one() {
    for (place, layer) in CORE.iter().enumerate() {
        assert_avoids(layer, &[&CORE[place..], &FRONT_ENDS].concat());
    }
}

#[test]
fn neither_front_end_uses_the_other() {
    for front_end in FRONT_ENDS {
        assert_avoids(front_end, &FRONT_ENDS);
    }
}
