//! What a quest says unasked: that its player is at a lock, or stranded.

use crate::advice::toki::Footing;
use crate::present::page::Page;
use crate::present::span::Tone;

/// Each line fits 60 columns.
pub(super) fn write(page: &mut Page, footing: Footing) {
    match footing {
        Footing::Walking => {}
        Footing::Locked { has_safe_corner } => {
            page.put(Tone::Spell, "A lock:").prose(" no step can be proved by one count or two.");
            if has_safe_corner {
                page.prose("A safe cell touches only at a corner; you walk by sides.");
            }
        }
        Footing::Strained => page.prose("No spell is left. One step is safe, but hard to prove."),
        Footing::Stranded => {
            page.put(Tone::Bad, "Stranded:")
                .prose(" no spell is left, and no step is sure to be safe.");
            page.prose("You can `undo`, `restart` or `resign`.");
        }
    }
}
