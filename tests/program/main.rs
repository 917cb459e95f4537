//! Tests of the real program, run as its users run it.
//!
//! `SNAPSHOTS=overwrite cargo test` rewrites the golden files. Read the changes.

#![cfg(unix)]

mod autosave;
mod coming_back;
mod conventions;
mod docs;
mod exports;
#[cfg(target_os = "linux")]
mod faults;
mod files;
mod flags;
mod forfeits;
mod generator;
mod history;
mod input;
mod json;
mod keys;
mod opening_line;
mod picture;
mod prompt;
mod referee;
mod referee_processes;
mod replays;
mod sandbox;
mod signals;
mod sim;
mod streams;
mod suite;
mod terminal;
mod transcripts;
