//! Tests of the library, which need no terminal code.

mod bots;
mod errors;
mod grammar;
mod interpreter;
mod layers;
mod onu_advice;
mod onu_rules;
mod properties;
mod saves;
mod seeds;
mod support;
mod toki_advice;
mod toki_routes;
mod toki_rules;
