//! The page's side of the core: what it hands in, and the views that it draws.
//!
//! All of this runs in a worker. The types that cross over are declared here
//! once, and the page's TypeScript is checked against them.

mod browser_host;
mod browser_storage;
mod conversation;
mod engine;
mod link;
mod mode;
mod view;
