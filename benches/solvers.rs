//! What a bare `cargo bench` runs: the algorithms side by side, and then every rung.

use hanoi_compare::{Consumer, bench};
use hanoi_solvers::{Algorithm, Tower};

fn main() -> Result<(), hanoi_solvers::Error> {
    let mut criterion = bench::criterion();

    // A checksum costs little, so the times are the algorithms' own.
    let mut group = criterion.benchmark_group("solvers");
    for solver in Algorithm::untuned() {
        bench::time(&mut group, &solver, Tower::classic(bench::DISKS)?, Consumer::Checksum);
    }
    group.finish();

    // Some rungs save only what a buffer costs, so these fill one.
    let mut group = criterion.benchmark_group("ladder");
    for solver in Algorithm::ALL {
        bench::time(&mut group, &solver, Tower::classic(20)?, Consumer::Buffer);
    }
    group.finish();

    criterion.final_summary();
    Ok(())
}
