//! How a long search is followed, and stopped.

use std::ops::ControlFlow;

/// Is told now and then how many positions a long search has solved, and may stop it.
pub type Watcher<'a> = dyn FnMut(usize) -> ControlFlow<()> + 'a;

/// The [`Watcher`] that lets every search finish.
pub fn unwatched(_positions: usize) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
