//! A solver of your own, beside ours: `cargo bench --bench own`.

use hanoi_compare::bench_solver;
use hanoi_solvers::prelude::*;

/// Put your function in the place of this one.
fn move_tower(n: u8, from: Peg, to: Peg, spare: Peg, move_disk: &mut impl FnMut(Move)) {
    let route = Route::with_spare(from, to, spare).expect("the pegs differ");
    Tower::along(n.into(), route).expect("the tower is not too tall").moves().for_each(move_disk);
}

plain_solver!(Mine, "mine", move_tower);

bench_solver!(Mine);
