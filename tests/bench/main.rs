//! `cargo bench`: whole processes, timed against yardsticks in the same run.
//! `cargo bench -- WORD` runs only the rows with that word in their names.
//!
//! Each round times the work and then its yardstick, and the ratio is the
//! median over the rounds, so a machine that slows down slows both.

mod bot;
mod full_store;
mod job;
mod ragged;
mod table;
mod waits;

use std::fs::File;
use std::io::{BufWriter, Write};

use tempfile::TempDir;
use tokimon::model::toki::{self, Rules, Setup};
use tokimon::model::{Level, Seed, onu};

use self::full_store::FullStore;
use self::job::Job;
use self::table::Limit::{Megabytes, Milliseconds, MostlyMilliseconds, Ratio};
use self::table::Table;

const PACING: &str = "new toki=J10 foki=J9\nstart B1\n";
/// The longest search in a sample of 24,000 of the large positions that a deal can reach.
const HARDEST_DEALT: &str =
    "onu new top=G4 hand=B1,Y2,G3,R4,Y4,B4,B+2 deck=Y1,R2,B2,G2,R3,Y3,B3,R+2,Y+2\n";
const BEYOND_THE_BOOK: &str = "onu new top=R3 hand=Y1,B3 \
    deck=Y2,R+2,R1,Y3,Y4,B2,G2,R2,R4,G1,G3,B4,G4,B1,Y+2,G+2,B+2\n";

fn main() {
    if bot::is_called() {
        return bot::play();
    }
    let (table, folder) = (Table::from_arguments(), Folder(tempfile::tempdir().unwrap()));
    let million = folder.script("million", PACING, &["move w", "move s"], 1_000_000);
    let yardstick = Job::new("mawk", &["{n+=NF}", &million]);
    scripts(&table, &folder, &million, &yardstick);
    suite(&table, &folder);
    hints(&table, &folder, &yardstick);
    hard_locks(&table, &folder);
    grades(&table, &folder);
    replay(&table, &folder);
    bots(&table, &yardstick);
    referee(&table);
    // Last, because a child's peak memory is never reported below that of this process.
    store(&table, &folder, &yardstick);
    waits(&table);
    steps(&table);
}

fn scripts(table: &Table, folder: &Folder, million: &str, yardstick: &Job) {
    let (win, idle) = (tokimon("run scripts/win.tks"), Job::new("/usr/bin/true", &[]));
    table.compare("win.tks / true", 301, &[Ratio(3.0), Megabytes(6.0)], &win, &idle);
    for (name, flags, rounds, ratio) in [
        ("million --quiet / mawk", &["--quiet"][..], 21, 5.5),
        ("million / mawk", &[], 9, 35.0),
        ("million --json / mawk", &["--json"], 9, 32.0),
    ] {
        let limits = [Ratio(ratio), Megabytes(64.0)];
        table.compare(name, rounds, &limits, &run(million, flags), yardstick);
    }
    let tenth = folder.script("tenth", PACING, &["move w", "move s"], 100_000);
    table.compare("million / a tenth", 9, &[Ratio(12.0)], &run(million, &[]), &run(&tenth, &[]));
}

fn suite(table: &Table, folder: &Folder) {
    let script = |start| folder.script("tested", start, &["move w", "move s"], 1_000_000);
    let test =
        |start, flags: &[&str]| Job::new(TOKIMON, &[&["test", &script(start)], flags].concat());
    let changed = PACING.replace("J9", "J8");
    // Each job is made just before it runs, and finds the transcript that the one before has left.
    let jobs = [
        (PACING, &["--update"][..], 0),
        (PACING, &[], 0),
        (PACING, &["--update"], 0),
        (&changed, &[], 1),
        (&changed, &["--update"], 0),
    ];
    let jobs = jobs.into_iter().map(|(start, flags, code)| test(start, flags).exiting_with(code));
    table.worst("test of a million, five ways", &[Megabytes(64.0)], jobs);
}

fn hints(table: &Table, folder: &Folder, yardstick: &Job) {
    let hinting = |name, start, hints| run(&folder.script(name, start, &["hint"], hints), &[]);
    let hardest = hinting("hardest", HARDEST_DEALT, 1);
    table.compare("hardest hint / mawk", 15, &[Ratio(2.0), Megabytes(100.0)], &hardest, yardstick);
    let (ten, one) = (hinting("ten", BEYOND_THE_BOOK, 10), hinting("one", BEYOND_THE_BOOK, 1));
    table.compare("ten hints / one", 5, &[Ratio(1.5), Megabytes(128.0)], &ten, &one);
    let ragged = (0..2000).map(|seed| {
        run(&folder.script(&format!("ragged{seed}"), &ragged::board(seed), &["hint"], 1), &[])
    });
    let limits = [Milliseconds(250.0), Megabytes(64.0)];
    table.worst("hints on 2,000 ragged boards", &limits, ragged);
    let hard = ["branches", "hook", "ring"].map(|name| format!("tests/bench/hard/{name}.tks"));
    table.worst("hints on the hardest boards", &limits, hard.map(|script| run(&script, &[])));
}

fn replay(table: &Table, folder: &Folder) {
    let script = folder.script("replayed", PACING, &["move w", "move s"], 100_000);
    let lines = r"continue\nback\nuntil 1\nnext 100000\nlist\ntake\n";
    let job = |flag| {
        Job::new("sh", &["-c", &format!("printf '{lines}' | {TOKIMON} {flag} replay {script}")])
    };
    table.worst("replay of 100,000 moves", &[Megabytes(64.0)], ["", "--json"].map(job));
}

fn steps(table: &Table) {
    let script = PACING.to_owned() + &"move w\nmove s\n".repeat(50_000);
    for (name, limit, lines) in [
        ("replay: next", 16.0, &["next"][..]),
        ("replay: back and until", 100.0, &["back", "until 1", "until 99900", "until 99899"]),
    ] {
        table.waits(name, &[Milliseconds(limit)], || waits::in_replay(&script, lines));
    }
}

fn bots(table: &Table, yardstick: &Job) {
    let random = |flags| tokimon(&format!("sim onu --bot random {flags}"));
    let whole = random("--games 2000000 --threads 1");
    table.compare("random ONU / mawk", 15, &[Ratio(14.0)], &whole, yardstick);
    let shared = random("--games 2000000 --threads 2");
    let halves = random("--games 1000000 --threads 1")
        .beside(random("--games 1000000 --threads 1 --seed 1000000"));
    table.compare("two threads / two halves", 15, &[Ratio(1.2)], &shared, &halves);
    for (name, game) in [
        ("ONU, 2 threads", "onu --threads 2"),
        ("ONU, 16 threads", "onu --threads 16"),
        ("classic", "toki"),
        ("sense", "toki --sense"),
    ] {
        let job = tokimon(&format!("sim {game} --bot best --games 200000"));
        let limits = [Milliseconds(40_000.0), Megabytes(128.0)];
        table.worst(&format!("200,000 best {name}"), &limits, [job]);
    }
}

/// The bot makes the same moves either way, so a ratio of times is one of turns a second.
fn referee(table: &Table) {
    let bench = std::env::current_exe().unwrap().display().to_string();
    let refereed = |game, games, flags: &[&str]| {
        let arguments = [&["sim", game, "--games", games], flags, &["--", &bench, bot::FLAG]];
        Job::new(TOKIMON, &arguments.concat())
    };
    for (game, games) in [("onu", "10000"), ("toki", "3000")] {
        let piped = Job::new(&bench, &[bot::FLAG, TOKIMON, game, games]);
        let name = format!("referee / pipe, {game}");
        table.compare(&name, 9, &[Ratio(1.15)], &refereed(game, games, &[]), &piped);
    }
    for (name, games) in [("referee, 2,000 games", "2000"), ("referee, 200,000 games", "200000")] {
        let job = refereed("onu", games, &["--each", "--json", "--threads", "2"]);
        table.worst(name, &[Megabytes(8.0)], [job]);
    }
}

fn store(table: &Table, folder: &Folder, yardstick: &Job) {
    let store = FullStore::write(folder.0.path());
    table.compare("store: opening / mawk", 15, &[Ratio(3.0)], &store, yardstick);
    table.compare(
        "store: stats, saves / mawk",
        15,
        &[Ratio(3.0)],
        &store.stats_and_saves(),
        yardstick,
    );
    let limits = [MostlyMilliseconds(16.0)];
    let moves = ["new sense", "E5", "d", "a", "flag A1"];
    table.waits("store: a move", &limits, || store.waits(&moves, &moves[1..]));
    let endings = ["toki new sense", "E5", "resign", "onu new easy seed=1", "B1 Y1 Y4 Y2", "G2"];
    table.waits("store: an ending", &limits, || store.waits(&endings, &["resign", "G2"]));
    table.waits("store: an import", &[Milliseconds(2000.0)], || store.imports());
}

fn waits(table: &Table) {
    table.waits("densest boards", &[Milliseconds(50.0)], waits::densest_boards);
    let limits = [MostlyMilliseconds(16.0), Milliseconds(100.0)];
    let deals = (0..2000).map(|seed| onu::Game::deal(seed, drop));
    table.waits("hints in 2,000 ONU deals", &limits, || waits::onu_hints(deals));

    let toki =
        |(level, seed)| toki::Game::new(&Setup::for_level(Rules::Sense, level).unwrap(), seed);
    let onu = |(level, seed)| onu::Game::deal_level(level, seed, drop);
    let levels = || {
        [Level::Easy, Level::Medium, Level::Hard, Level::Expert].into_iter().cycle().zip(0..1000)
    };
    let limits = [MostlyMilliseconds(16.0)];
    table.waits("hints in 1,000 Tokimon levels", &limits, || waits::toki_hints(levels().map(toki)));
    quests(table);
    locks(table);
    let limits = [MostlyMilliseconds(16.0), Milliseconds(100.0)];
    for (name, new, line) in [
        ("nudges in 1,000 Tokimon levels", "toki new", "nudge"),
        ("nudges in 1,000 quests", "new quest", "nudge"),
        ("nudges in 1,000 ONU levels", "onu new", "nudge"),
        ("reasons in 1,000 ONU levels", "onu new", "hint"),
    ] {
        let games = levels().map(|(level, seed)| format!("{new} {level} seed={seed}"));
        table.waits(name, &limits, || waits::answers(games, line));
    }
    let experts = || (0..1000).map(|seed: Seed| (Level::Expert, seed));
    let limits = [Milliseconds(100.0)];
    table.waits("1,000 new expert, Tokimon", &limits, || waits::each(experts(), toki));
    table.waits("1,000 new expert, ONU", &limits, || waits::each(experts(), onu));
}

fn quests(table: &Table) {
    let book = || Level::ALL.into_iter().flat_map(|level| (0..1200).map(move |seed| (level, seed)));
    let quest =
        |(level, seed)| toki::Game::new(&Setup::for_level(Rules::Quest, level).unwrap(), seed);
    table.waits("4,800 new quest", &[Milliseconds(16.0)], || waits::each(book(), quest));
    let limits = [MostlyMilliseconds(16.0), Milliseconds(100.0)];
    table.waits("hints that win 4,800 quests", &limits, || waits::toki_hints(book().map(quest)));
}

fn locks(table: &Table) {
    let book = || Level::ALL.into_iter().flat_map(|level| (0..1200).map(move |seed| (level, seed)));
    let lock =
        |(level, seed)| toki::Game::new(&Setup::for_level(Rules::Lock, level).unwrap(), seed);
    table.waits("4,800 new lock", &[Milliseconds(16.0)], || waits::each(book(), lock));
    let limits = [MostlyMilliseconds(16.0), Milliseconds(100.0)];
    let openings = || book().map(|(level, seed)| format!("new lock {level} seed={seed}"));
    table.waits("moves in 4,800 locks", &limits, || waits::moves(openings()));
    for line in ["nudge", "hint"] {
        table.waits(&format!("{line}s in 4,800 locks"), &limits, || {
            waits::answers(openings(), line)
        });
    }
}

/// Each line of the file is a picture and a cell, which a search has found to be slow.
fn hard_locks(table: &Table, folder: &Folder) {
    let job = |(number, line): (usize, &str)| {
        let (map, cell) = line.split_once('\t').unwrap();
        let script = format!("new lock map={map} spells=2\ngrade\nhint {cell}\nreveal {cell}\n");
        run(&folder.script(&format!("lock{number}"), &script, &[], 0), &[])
    };
    let jobs = include_str!("hard/locks.tsv").lines().enumerate().map(job);
    table.worst("the hardest locks", &[Milliseconds(1000.0), Megabytes(64.0)], jobs);
}

/// A deal takes longest with a full hand, so these have most of the numbered cards in it.
fn grades(table: &Table, folder: &Folder) {
    let graded = |(number, new): (usize, String)| {
        run(&folder.script(&format!("graded{number}"), &new, &["grade"], 1), &[])
    };
    let deal = |seed: usize| {
        let colour = |place: usize| ["R", "Y", "B", "G"][(place + seed / 8) % 4];
        let numbers = (0..16).map(|it| it * (seed / 8 * 2 + 1) % 16);
        let numbers = numbers.map(|it| format!("{}{}", colour(it), 1 + it / 4));
        let mut cards: Vec<_> =
            numbers.chain((0..4).map(|it| format!("{}+2", colour(it)))).collect();
        let deck = cards.split_off(12 + seed % 8).join(",");
        format!("new top={} hand={} deck={deck} faceup\n", cards[0], cards[1..].join(","))
    };
    let limits = [Milliseconds(1000.0)];
    table.worst("grades of 64 large hands", &limits, (0..64).map(deal).enumerate().map(graded));
    let board = |(seed, rules)| {
        let script = ragged::board(seed).replacen("sense", rules, 1);
        script.split_inclusive('\n').take(2).collect()
    };
    let boards = (0..1000).zip(["sense", "quest"].into_iter().cycle()).map(board);
    table.worst("grades of 1,000 ragged boards", &limits, boards.enumerate().map(graded));
}

const TOKIMON: &str = env!("CARGO_BIN_EXE_tokimon");

fn tokimon(arguments: &str) -> Job {
    Job::new(TOKIMON, &arguments.split(' ').collect::<Vec<_>>())
}

fn run(script: &str, flags: &[&str]) -> Job {
    Job::new(TOKIMON, &[&["run", script], flags].concat())
}

struct Folder(TempDir);

impl Folder {
    /// Writes `start`, and then `count` lines taken in turn from `lines`. Gives the path.
    fn script(&self, name: &str, start: &str, lines: &[&str], count: usize) -> String {
        let path = self.0.path().join(name).with_extension("tks");
        let mut file = BufWriter::new(File::create(&path).unwrap());
        write!(file, "{start}").unwrap();
        lines.iter().cycle().take(count).for_each(|line| writeln!(file, "{line}").unwrap());
        file.flush().unwrap();
        path.display().to_string()
    }
}
