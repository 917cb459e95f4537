//! Tokimon Finder and ONU.

pub mod model;
