//! The jobs that make the shipped books: `tokimon solve` for ONU's openings, and
//! `tokimon generate` for quests and for locks.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZero;
use std::ops::Range;
use std::path::Path;
use std::sync::{Mutex, mpsc};
use std::thread;

use super::files::{behind_links, plain_words, unless_special, write_atomically};
use super::progress::{self, Spinner};
use super::reporter::{Exit, Reporter};
use super::volume;
use crate::advice::onu;
use crate::model::Level;
use crate::model::toki::{lock, quest};
use crate::present::phrase::{counted, defused};
use crate::session::Host;

pub(super) fn solve(book: Option<&Path>, reporter: &mut Reporter) -> io::Result<()> {
    let mut spinner = Spinner::new(reporter.quiet, None);
    let solution = onu::solve(&mut |positions| spinner.watch(positions));
    drop(spinner);
    let solution = match solution {
        Ok(solution) => solution,
        Err(refusal) => return reporter.problem(Exit::Refused, &refusal.to_string()),
    };
    let figures = serde_json::json!({ "best": solution.best_play, "random": solution.random_play });
    reporter.result(&figures, |text| {
        for (play, share) in [("Best", solution.best_play), ("Random", solution.random_play)] {
            text.prose(&format!("{play} play wins {:.7}% of ONU deals.", share * 100.0));
        }
    })?;
    let Some(path) = book else { return Ok(()) };
    write_atomically(path, &solution.book, true)
        .or_else(|error| cannot_write(path, error, reporter))
}

/// How the records of one book are made.
#[derive(Clone, Copy)]
struct Generator {
    record_bytes: usize,
    /// Gives the record at a place. Each further attempt gives another.
    record: fn(usize, usize) -> Vec<u8>,
}

const QUESTS: Generator =
    Generator { record_bytes: quest::generator::RECORD_BYTES, record: quest::generator::record };
const LOCKS: Generator =
    Generator { record_bytes: lock::generator::RECORD_BYTES, record: lock::generator::record };

/// Each board is appended as soon as those before it are, so a run that is stopped loses little,
/// and the next goes on from there.
pub(super) fn generate(
    path: &Path,
    of_locks: bool,
    per_level: usize,
    reporter: &mut Reporter,
) -> io::Result<()> {
    let generator = if of_locks { LOCKS } else { QUESTS };
    let (boards, new) = match extend(path, generator, per_level * Level::ALL.len(), reporter.quiet)
    {
        Ok(counts) => counts,
        Err(error) => return cannot_write(path, error, reporter),
    };
    let (name, count) = (path.to_string_lossy(), counted(boards, "board"));
    reporter.result(&serde_json::json!({ "boards": boards, "new": new }), |text| {
        text.plain(&format!("{} has {count}, {new} of them new.", defused(&name))).end_prose()
    })
}

fn cannot_write(path: &Path, error: io::Error, reporter: &mut Reporter) -> io::Result<()> {
    reporter.problem(Exit::Io, &format!("cannot write {}: {}", path.display(), plain_words(error)))
}

/// Adds boards until the book has `wanted`. Returns how many it has, and how many of those are new.
fn extend(
    path: &Path,
    generator: Generator,
    wanted: usize,
    quiet: bool,
) -> io::Result<(usize, usize)> {
    let (mut book, old) = open(path, generator)?;
    let had = old.len();
    let mut seen: HashSet<_> = old.into_iter().collect();
    let new = wanted.saturating_sub(had);
    let bar = progress::counting_bar(new as u64, "boards", quiet);
    in_order(had..wanted, generator, |place, mut record| {
        // Small boards can come up twice.
        let mut attempt = 0;
        while !seen.insert(record.clone()) {
            attempt += 1;
            record = (generator.record)(place, attempt);
        }
        book.write_all(&record).inspect(|()| bar.inc(1))
    })?;
    volume::flush(&book)?;
    behind_links(path)?.parent().map_or(Ok(()), volume::flush_folder)?;
    Ok((had + new, new))
}

/// The book, ready for its next record, and the whole ones that it has.
fn open(path: &Path, generator: Generator) -> io::Result<(File, Vec<Vec<u8>>)> {
    let mut book =
        File::options().read(true).append(true).create(true).open(unless_special(path)?)?;
    let mut bytes = Vec::new();
    (&mut book).take(generator.record_bytes as u64).read_to_end(&mut bytes)?;
    if !(generator.record)(0, 0).starts_with(&bytes) {
        return Err(io::Error::other("it is there already, and is no book of this generator's"));
    }
    book.read_to_end(&mut bytes)?;
    let records: Vec<_> = bytes.chunks_exact(generator.record_bytes).map(Vec::from).collect();
    book.set_len((records.len() * generator.record_bytes) as u64)?;
    Ok((book, records))
}

/// Makes the records at `places` on every core, and hands them to `add` in order.
fn in_order(
    places: Range<usize>,
    generator: Generator,
    mut add: impl FnMut(usize, Vec<u8>) -> io::Result<()>,
) -> io::Result<()> {
    let (mut next, unclaimed) = (places.start, &Mutex::new(places));
    thread::scope(|scope| {
        let (sender, records) = mpsc::channel();
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            let sender = sender.clone();
            let mut claimed = std::iter::from_fn(move || unclaimed.lock().ok()?.next());
            thread::Builder::new().spawn_scoped(scope, move || {
                claimed.try_for_each(|place| sender.send((place, (generator.record)(place, 0))))
            })?;
        }
        drop(sender);
        let mut early = BTreeMap::new();
        for (place, record) in records {
            early.insert(place, record);
            while let Some(record) = early.remove(&next) {
                add(next, record)?;
                next += 1;
            }
        }
        Ok(())
    })
}
