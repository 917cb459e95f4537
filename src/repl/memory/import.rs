//! The unfinished games in unlabelled autosaves, as save format 1 had them.

use std::io;

use super::kept::{self, Snapshot};
use super::{autosaves, results};
use crate::repl::store::Store;
use crate::session::{Flags, Sealed, Session};

/// The autosaves that have been taken in, one name a line. They are left as they are.
const LIST: &str = "imported";

/// Keeps their games, once, so that a game which has since ended does not come back.
pub(super) fn unlabelled_games(store: &mut dyn Store) -> io::Result<()> {
    let imported = store.read(LIST).unwrap_or_default();
    let mut pending = autosaves::newest_first(store)?;
    pending.retain(|old| !old.is_labelled() && imported.lines().all(|name| name != old.name));
    for old in pending.iter().rev() {
        let mut session = Session::for_script(Flags::default());
        // `--resume` names one that is damaged.
        if old.restore(store, &mut session, &mut Sealed).is_err() {
            continue;
        }
        let kinds = [session.front().other(), session.front()];
        for game in kinds.into_iter().filter_map(|kind| Snapshot::of(&session, kind)) {
            if game.is_tried() && game.forerunners(store)?.is_empty() {
                results::note_try(store, game.progress.puzzle)?;
            }
            game.keep(store, old.rank, None)?;
        }
        store.append(LIST, &old.name)?;
        kept::prune(store)?;
    }
    Ok(())
}
