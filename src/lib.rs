//! Tokimon Finder and ONU.

pub mod advice;
pub mod model;
