//! `cargo bench`: whole processes, timed against yardsticks in the same run.
//!
//! Each round times the work and then its yardstick, and the ratio is the
//! median over the rounds, so a machine that slows down slows both.

mod measure;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use tokimon::model::toki::{Action, Cell, Game, Rules, Setup};

use self::measure::{Job, compare, heading, once};

const TOKIMON: &str = env!("CARGO_BIN_EXE_tokimon");
/// The longest search in a sample of 24,000 of the large positions that a deal can reach.
const HARDEST: &str =
    "onu new top=G4 hand=B1,Y2,G3,R4,Y4,B4,B+2 deck=Y1,R2,B2,G2,R3,Y3,B3,R+2,Y+2\nhint\n";

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let script = |name: &str, start: &str, moves: usize| {
        let path = folder.path().join(name);
        write_script(&path, start, moves);
        path.display().to_string()
    };
    let pacing = "new toki=J10 foki=J9\nstart B1\n";
    let [tenth, million] =
        [100_000, 1_000_000].map(|moves| script(&format!("{moves}.tks"), pacing, moves));
    let hardest = script("hardest.tks", HARDEST, 0);

    let tokimon = |arguments: &[&str]| Job::new(TOKIMON, arguments);
    let yardstick = Job::new("mawk", &["{n+=NF}", &million]);
    let random = |games: &str, seed: &str, threads: &str| {
        tokimon(&[
            "sim",
            "onu",
            "--bot",
            "random",
            "--games",
            games,
            "--seed",
            seed,
            "--threads",
            threads,
        ])
    };
    let halves = random("1000000", "0", "1").beside(random("1000000", "1000000", "1"));

    heading();
    compare(
        "win.tks / true",
        301,
        3.0,
        &tokimon(&["run", "scripts/win.tks"]),
        &Job::new("/usr/bin/true", &[]),
    );
    compare("million --quiet / mawk", 21, 2.0, &tokimon(&["run", "--quiet", &million]), &yardstick);
    compare("million / mawk", 9, 20.0, &tokimon(&["run", &million]), &yardstick);
    compare("million --json / mawk", 9, 15.0, &tokimon(&["run", "--json", &million]), &yardstick);
    compare("million / a tenth", 9, 12.0, &tokimon(&["run", &million]), &tokimon(&["run", &tenth]));
    compare("random ONU / mawk", 15, 8.0, &random("2000000", "0", "1"), &yardstick);
    compare("two threads / two halves", 15, 1.2, &random("2000000", "0", "2"), &halves);
    compare("hardest hint / mawk", 15, 2.0, &tokimon(&["run", &hardest]), &yardstick);

    let best =
        |game: &[&str]| tokimon(&[&["sim", "--bot", "best", "--games", "200000"], game].concat());
    once("200,000 best ONU", &best(&["onu"]));
    once("200,000 best classic", &best(&["toki"]));
    once("200,000 best sense", &best(&["toki", "--sense"]));
    measure::row("slowest densest board", slowest_board(), "", "");
}

fn write_script(path: &Path, start: &str, moves: usize) {
    let mut file = BufWriter::new(File::create(path).unwrap());
    file.write_all(start.as_bytes()).unwrap();
    ["move w\n", "move s\n"]
        .iter()
        .cycle()
        .take(moves)
        .for_each(|line| file.write_all(line.as_bytes()).unwrap());
    file.flush().unwrap();
}

/// The longest wait for a sense board at the densest setting: 30 seeds from each cell.
fn slowest_board() -> Duration {
    let setup = Setup::random(Rules::Sense, 50, 25).unwrap();
    let time = |(seed, start)| {
        let began = Instant::now();
        Game::new(&setup, seed).apply(&Action::Start(start), drop).unwrap();
        began.elapsed()
    };
    (0..3000).zip(Cell::all().cycle()).map(time).max().unwrap()
}
