//! What the page draws, as plain data. Every sentence, every accessible name and
//! every line that a tap means is settled here, so the page only lays them out.

mod board;
mod cards;
mod ending;
mod lobby;
mod offer;
mod primer;
mod record;
mod review;
mod text;
mod turn;
mod walkthrough;

pub(super) use lobby::Lobby;
pub(super) use turn::Turn;

use wasm_bindgen::prelude::wasm_bindgen;

/// The model's own types, as they are serialised.
#[wasm_bindgen(typescript_custom_section)]
const MODEL: &str = r#"
export type Cell = string;
export type Day = string;
export type GameKind = "toki" | "onu";
export type Level = "easy" | "medium" | "hard" | "expert";
export type Status = "waiting" | "playing" | "won" | "lost";
"#;
