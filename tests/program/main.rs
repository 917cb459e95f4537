//! Tests of the real program, run as its users run it.
//!
//! `SNAPSHOTS=overwrite cargo test` rewrites the golden files. Read the changes.

#![cfg(unix)]

mod autosave;
mod docs;
mod flags;
mod input;
mod json;
mod picture;
mod prompt;
mod sandbox;
mod sim;
mod streams;
mod terminal;
mod transcripts;
