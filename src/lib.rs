//! Tokimon Finder and ONU.

pub mod advice;
pub mod language;
pub mod model;
