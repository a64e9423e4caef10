//! Every move is stored in a buffer, which grows from 30 bytes to 32 MiB.

use std::hint::black_box;

use criterion::BenchmarkId;
use hanoi_compare::{Consumer, bench};
use hanoi_solvers::{Algorithm, Checksum, Move, Peg};

use crate::{Group, collect_recursively, tower};

/// A debug build only shows that the benchmarks work.
const SIZES: &[usize] = if cfg!(debug_assertions) { &[4, 16] } else { &[4, 8, 12, 16, 20, 24] };

pub fn sweep(group: &mut Group) {
    for &disks in SIZES {
        let tower = tower(group, disks);
        let mut buffer = vec![Move::BLANK; tower.steps() as usize];

        Algorithm::untuned()
            .for_each(|solver| bench::time(group, &solver, tower, Consumer::Buffer));
        group.bench_function(BenchmarkId::new("recursion into a Vec", disks), |bencher| {
            let mut moves = Vec::new();
            bencher.iter(|| moves = black_box(collect_recursively(black_box(tower))));
            assert_eq!(Checksum::of(&moves), Checksum::expected(tower));
        });
        group.bench_function(BenchmarkId::new("floor: slice::fill", disks), |bencher| {
            let any = Move::new(1, Peg::A, Peg::C);
            bencher.iter(|| black_box(&mut buffer).fill(black_box(any)));
            assert!(buffer.iter().all(|&stored| stored == any));
        });
    }
}
