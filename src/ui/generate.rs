//! `tokimon generate`: the book of quests. Each record is added as soon as its turn
//! comes, so a run that is stopped loses little, and the next goes on from there.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZero;
use std::ops::Range;
use std::path::Path;
use std::sync::{Mutex, mpsc};
use std::thread;

use super::exit::Exit;
use super::files::{behind_links, plain_words, unless_special};
use super::reporter::Reporter;
use super::{progress, volume};
use crate::model::Level;
use crate::model::toki::quest::generator::{RECORD_BYTES, record};
use crate::present::phrase::{counted, defused};

pub(super) fn generate(
    path: &Path,
    boards_a_level: usize,
    reporter: &mut Reporter,
) -> io::Result<()> {
    let wanted = boards_a_level * Level::ALL.len();
    let made = open(path).and_then(|(mut book, had)| {
        let bar =
            progress::counting_bar(wanted.saturating_sub(had) as u64, "boards", reporter.quiet);
        in_order(had..wanted, |record| book.write_all(record).inspect(|()| bar.inc(1)))?;
        volume::flush(&book)?;
        behind_links(path)?.parent().map_or(Ok(()), volume::flush_folder)?;
        Ok((wanted.max(had), wanted.saturating_sub(had)))
    });
    match made {
        Ok((boards, new)) => {
            reporter.result(&serde_json::json!({ "boards": boards, "new": new }), |page| {
                let name = path.to_string_lossy();
                page.plain(&format!(
                    "{} has {}, {new} of them new.",
                    defused(&name),
                    counted(boards, "board")
                ))
                .end_prose()
            })
        }
        Err(error) => reporter
            .problem(Exit::Io, &format!("cannot write {}: {}", path.display(), plain_words(error))),
    }
}

/// The book, ready for its next record, and how many whole ones it has.
fn open(path: &Path) -> io::Result<(File, usize)> {
    let mut book =
        File::options().read(true).append(true).create(true).open(unless_special(path)?)?;
    let mut first = Vec::new();
    (&mut book).take(RECORD_BYTES as u64).read_to_end(&mut first)?;
    if !record(0).starts_with(&first) {
        return Err(io::Error::other("it is there already, and is no book of this generator's"));
    }
    let records = book.metadata()?.len() / RECORD_BYTES as u64;
    book.set_len(records * RECORD_BYTES as u64)?;
    Ok((book, records as usize))
}

/// Makes the records at `places` on every core, and hands them to `keep` in order.
fn in_order(places: Range<usize>, mut keep: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
    let (mut next, unclaimed) = (places.start, &Mutex::new(places));
    thread::scope(|scope| {
        let (sender, records) = mpsc::channel();
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            let sender = sender.clone();
            let mut claimed = std::iter::from_fn(move || unclaimed.lock().ok()?.next());
            thread::Builder::new().spawn_scoped(scope, move || {
                claimed.try_for_each(|place| sender.send((place, record(place))))
            })?;
        }
        drop(sender);
        let mut early = BTreeMap::new();
        for (place, record) in records {
            early.insert(place, record);
            while let Some(record) = early.remove(&next) {
                keep(&record)?;
                next += 1;
            }
        }
        Ok(())
    })
}
