//! The name of a solver's bug, if it is a known one.

use hanoi_core::{Solver, Tower};
use hanoi_mistakes::{Diagnosis, Observation, SeenMove};

use crate::run::record;

/// Far more moves than any known bug makes for these towers.
const MOST_MOVES: usize = 1000;

/// Tries up to four disks: many bugs look alike on fewer than three, and some show only for an odd
/// number, or only for an even one.
pub fn diagnose(solver: &impl Solver) -> Vec<Diagnosis> {
    let towers = (0..=4).flat_map(Tower::classic);
    let runs = Vec::from_iter(towers.map(|tower| (tower, watch(solver, tower))));
    let observations = runs.iter().map(|(tower, (moves, is_complete))| Observation {
        tower: *tower,
        moves,
        is_complete: *is_complete,
    });
    hanoi_mistakes::diagnose(&Vec::from_iter(observations), None)
}

/// The moves that a solver makes, and whether it then ended by itself.
fn watch(solver: &impl Solver, tower: Tower) -> (Vec<SeenMove>, bool) {
    let run = record(tower, MOST_MOVES as u128, |visit| solver.for_each(tower, |m| _ = visit(m)));
    let is_complete = run.panic.is_none() && run.moves.len() < MOST_MOVES;
    (run.moves.into_iter().map(SeenMove::from).collect(), is_complete)
}
