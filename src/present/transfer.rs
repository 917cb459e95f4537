//! The words round `export` and `import`.

use super::page::Page;
use super::phrase::{counted, defused, listed};
use crate::model::GameKind;
use crate::store::Transfer;

pub(super) fn exported(page: &mut Page, transfer: &Transfer) {
    page.plain(&format!("Exported {} to {}. ", amounts(transfer), defused(&transfer.file)));
    page.prose("`import` merges that in anywhere else.");
    page.end_line();
}

pub(super) fn imported(page: &mut Page, transfer: &Transfer, moved_on: &[GameKind]) {
    let file = defused(&transfer.file);
    page.plain(&match transfer.results + transfer.games + transfer.lessons {
        0 => format!("Imported {file}, which has no result or game that is new here."),
        _ => format!("Imported {} from {file}.", amounts(transfer)),
    });
    page.end_prose();
    if transfer.disputed > 0 {
        page.prose(&format!(
            "The two places disagree on {}. The earlier day's ending stands, and on the same day \
            the one here.",
            counted(transfer.disputed, "result")
        ));
    }
    for game in moved_on {
        page.prose(&format!("Your {} game goes on from where that one stood.", game.title()));
    }
    page.end_line();
}

fn amounts(transfer: &Transfer) -> String {
    let (results, games) = (transfer.results, transfer.games);
    let lessons = (transfer.lessons > 0).then(|| counted(transfer.lessons, "finished lesson"));
    listed(
        [counted(results, "result"), counted(games, "unfinished game")].into_iter().chain(lessons),
        "and",
    )
}
