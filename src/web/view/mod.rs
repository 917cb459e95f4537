//! What the page draws, as plain data. Every sentence, every accessible name and
//! every line that a tap means is settled here, so the page only lays them out.

mod board;
mod cards;
mod lessons;
mod links;
mod lobby;
mod offer;
mod plan;
mod primer;
mod replay;
mod result_card;
mod saves;
mod stats_view;
mod table;
mod text;
mod update;
mod walkthrough;

pub(super) use lobby::Lobby;
pub(super) use update::{Turn, Update, moves_the_table};

use wasm_bindgen::prelude::wasm_bindgen;

/// The model's own types, as they are serialised.
#[wasm_bindgen(typescript_custom_section)]
const MODEL: &str = r#"
export type Cell = string;
export type DailyState = "new" | "begun" | "won" | "lost";
export type Day = string;
export type GameKind = "toki" | "onu";
export type Level = "easy" | "medium" | "hard" | "expert";
export type PuzzleKind = "toki" | "onu" | "quest" | "lock";
export type SpellKind = "jump" | "kill" | "reveal";
export type Status = "waiting" | "playing" | "won" | "lost";
"#;
