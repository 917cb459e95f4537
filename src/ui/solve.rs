//! `tokimon solve`: ONU's exact figures, and the opening book.

use std::io;
use std::path::Path;

use super::exit::Exit;
use super::files::write_atomically;
use super::progress::Spinner;
use super::reporter::Reporter;
use crate::advice::onu;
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
    reporter.result(&figures, |page| {
        for (play, share) in [("Best", solution.best_play), ("Random", solution.random_play)] {
            page.prose(&format!("{play} play wins {:.7}% of ONU deals.", share * 100.0));
        }
    })?;
    if let Some(path) = book
        && let Err(error) = write_atomically(path, &solution.book, true)
    {
        reporter.problem(Exit::Io, &format!("cannot write {}: {error}", path.display()))?;
    }
    Ok(())
}
