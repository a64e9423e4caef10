//! Solvers side by side in a criterion group. What is timed is the very code that `hanoi compare` times.

use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion, SamplingMode, Throughput};
use hanoi_solvers::{Algorithm, Solver, Tower};

use crate::Consumer;
use crate::consumer::Job;

/// Writes the `main` of a criterion benchmark, which puts your solver in a group beside the plain
/// forms and `tiled`. In the manifest, the benchmark needs `harness = false`.
///
/// ```no_run
/// hanoi_compare::bench_solver!(hanoi_solvers::Algorithm::GrayTables);
/// ```
#[macro_export]
macro_rules! bench_solver {
    ($solver:expr) => {
        fn main() {
            let mut criterion = $crate::bench::criterion();
            $crate::bench::beside_ours(&mut criterion, &$solver);
            criterion.final_summary();
        }
    };
}

/// A group of benchmarks that measure time.
pub type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// The disks of `hanoi compare`, and so of the groups that are set beside it.
pub const DISKS: usize = 22;

/// Criterion, with samples long enough that unchanged code is seldom called changed. The command
/// line can set each of these otherwise.
pub fn criterion() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(4))
        .sample_size(40)
        .nresamples(10_000)
        .noise_threshold(0.05)
        .configure_from_args()
}

/// The group `own`: a solver, the plain forms and `tiled`, each adding its moves to a checksum.
pub fn beside_ours(criterion: &mut Criterion, solver: &(impl Solver + Sync)) {
    let mut group = criterion.benchmark_group("own");
    let tower = Tower::classic(DISKS).expect("that many disks are allowed");
    time(&mut group, solver, tower, Consumer::Checksum);
    for ours in Algorithm::untuned().filter(|ours| ours.name() != solver.name()) {
        time(&mut group, &ours, tower, Consumer::Checksum);
    }
    group.finish();
}

/// Adds a benchmark to a group, in which a solver gives the moves of a tower to a consumer.
///
/// # Panics
///
/// If the moves are wrong.
pub fn time(group: &mut Group, solver: &(impl Solver + Sync), tower: Tower, consumer: Consumer) {
    group.throughput(Throughput::Elements(tower.steps())).sampling_mode(SamplingMode::Flat);
    let mut job = None;
    group.bench_function(BenchmarkId::new(solver.name(), tower.disks()), |bencher| {
        let job = job.get_or_insert_with(|| Job::new(tower, consumer));
        bencher.iter_custom(|repeats| {
            let time = job.time(solver, false, repeats);
            time.unwrap_or_else(|| panic!("{} makes wrong moves", solver.name()))
        });
    });
}
