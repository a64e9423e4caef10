//! Each job, done by every solver that can do it, over a range of sizes.
//!
//! Every group has a floor, which does the least that any answer must do. Where people commonly
//! write something else, the group has that too. Every benchmark checks its answer.

mod count;
mod enumerate;
mod fill;
mod reach;
#[cfg(unix)]
mod text;
mod threads;

use criterion::{AxisScale, PlotConfiguration, SamplingMode, Throughput};
use hanoi_compare::bench::{self, Group};
use hanoi_solvers::recursive::Recursive;
use hanoi_solvers::{Algorithm, Move, Solver, Tower};

fn main() {
    let mut criterion = bench::criterion();
    let mut sweep = |name, job: fn(&mut Group)| {
        let mut group = criterion.benchmark_group(name);
        group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
        job(group.sampling_mode(SamplingMode::Flat));
        group.finish();
    };
    sweep("enumerate", enumerate::sweep);
    sweep("fill", fill::sweep);
    #[cfg(unix)]
    sweep("text", text::sweep);
    sweep("reach", reach::sweep);
    sweep("count", count::sweep);
    sweep("threads", threads::sweep);
    criterion.final_summary();
}

/// A solver's name, in a job that may stop early. There a plain form runs on towers of 12 disks, and
/// the adapter does the rest, so the time is not the algorithm's alone.
fn name_where_it_may_stop(solver: Algorithm) -> String {
    if solver == Algorithm::Tiled {
        solver.to_string()
    } else {
        format!("{solver} and the adapter")
    }
}

/// The classic tower. The group's throughput becomes its number of moves.
fn tower(group: &mut Group, disks: usize) -> Tower {
    let tower = Tower::classic(disks).unwrap();
    group.throughput(Throughput::Elements(tower.steps()));
    tower
}

/// What most people write first: a recursion that pushes its moves into a new `Vec`.
fn collect_recursively(tower: Tower) -> Vec<Move> {
    let mut moves = Vec::new();
    Recursive.for_each(tower, |next| moves.push(next));
    moves
}
