//! One move is wanted: the one at step k, two thirds of the way through.

use std::hint::black_box;
use std::ops::ControlFlow::{Break, Continue};

use criterion::{BenchmarkId, Throughput};
use hanoi_solvers::{Algorithm, Move, Solver, Tower, closed_form};

use crate::{Group, name_where_it_may_stop};

/// Walking further than this would take too long.
const WALKABLE: usize = 16;

pub fn sweep(group: &mut Group) {
    group.throughput(Throughput::Elements(1));
    for disks in [8, 16, 32, 64] {
        let tower = Tower::classic(disks).unwrap();
        let step = (tower.steps() / 3 * 2) | 1;
        let expected = tower.descend_to(step);
        let mut bench = |name: &str, reach: &dyn Fn(Tower, u64) -> Option<Move>| {
            group.bench_function(BenchmarkId::new(name, disks), |bencher| {
                bencher.iter(|| assert_eq!(reach(black_box(tower), black_box(step)), expected));
            });
        };

        for solver in Algorithm::untuned().filter(|_| disks <= WALKABLE) {
            let name = format!("walk with {}", name_where_it_may_stop(solver));
            bench(&name, &|tower, step| walk(solver, tower, step));
        }
        bench("descend the recursion", &|tower, step| tower.descend_to(step));
        bench("the formula", &|tower, step| closed_form::move_at(tower, step).ok());
        bench("floor: know the answer", &|_, _| black_box(expected));
    }
}

fn walk(solver: Algorithm, tower: Tower, mut steps: u64) -> Option<Move> {
    let count_down = |next| {
        steps -= 1;
        // Without this, the compiler could skip the moves that nobody looks at.
        let next = black_box(next);
        if steps == 0 { Break(next) } else { Continue(()) }
    };
    solver.solve(tower, count_down).break_value()
}
