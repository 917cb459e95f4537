//! Boards laid to be hard for the counter of placements.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use tokimon::model::toki::{Cell, Direction};

/// A script that walks a thin, branching path over the whole grid, so that nearly
/// every unknown cell touches a count. Round the path lie 25 to 50 Fokimons.
pub(crate) fn board(seed: u64) -> String {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut cells: Vec<_> = Cell::all().collect();
    cells.shuffle(&mut random);
    let mut path = vec![cells.remove(0)];
    for _ in 0..25 + seed % 21 {
        let on_path = |cell: &Cell| path.contains(cell);
        let is_next = |cell: Cell| {
            Direction::ALL.iter().filter_map(|&way| cell.step(way)).any(|side| on_path(&side))
        };
        let elbow_room = |cell: Cell| cell.neighbours().filter(|cell| !on_path(cell)).count();
        let next = (0..cells.len()).filter(|&place| is_next(cells[place]));
        let place = next.min_by_key(|&place| Reverse(elbow_room(cells[place]))).unwrap();
        path.push(cells.remove(place));
    }
    cells.shuffle(&mut random);
    let fokimons: Vec<_> =
        cells[1..][..25 + seed as usize % 26].iter().map(|cell| cell.name()).collect();
    let moves: String = path[1..].iter().map(|cell| format!("goto {cell}\n")).collect();
    format!("new sense toki={} foki={}\nstart {}\n{moves}", cells[0], fokimons.join(","), path[0])
}
