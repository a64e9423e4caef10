//! What the real solvers do for a tower, in numbers that no clock has a say in.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use hanoi_compare::Memory;
use hanoi_solvers::recursive::{Hand, move_tower};
use hanoi_solvers::{Algorithm, Checksum, Move, Peg, Sink, Solver, Tower, closed_form, iterative};
use serde::{Deserialize, Serialize};

pub const DISKS: usize = 20;

/// The argument with which this program runs itself under valgrind.
pub const PROBE: &str = "--probe";

const PLAIN: &str = "closed-form, plain";

#[derive(Default, Deserialize, Serialize)]
pub struct Work {
    pub solver: String,
    pub calls: u64,
    pub pushes: u64,
    pub pops: u64,
    pub peak_depth: usize,
    /// How many times the solver hands something over: a move, a block or a tile.
    pub handovers: u64,
    pub stack_bytes: u64,
    pub heap_bytes: u64,
    pub allocations: u64,
    pub instructions_per_move: f64,
    pub branches_per_move: f64,
    pub mispredictions_per_move: f64,
}

pub fn count_all() -> Result<Vec<Work>> {
    let [recursive, iterative, gray, closed_form, tiled] = Algorithm::ALL.map(|s| count(&s));
    [recursive, iterative, gray, count(&Plain), closed_form, tiled].into_iter().collect()
}

fn count(solver: &impl Solver) -> Result<Work> {
    let tower = Tower::classic(DISKS)?;
    let Memory { stack, heap, allocations } = Memory::of(solver, tower);

    // One more disk adds 2ⁿ moves and nothing else, so the difference leaves out the start-up.
    let (less, more) = (simulate(solver.name(), DISKS)?, simulate(solver.name(), DISKS + 1)?);
    let per_move = |i: usize| ((more[i] - less[i]) / f64::from(1 << DISKS) * 1e3).round() / 1e3;
    let mut work = Work {
        solver: solver.name().to_owned(),
        stack_bytes: stack,
        heap_bytes: heap,
        allocations,
        instructions_per_move: per_move(0),
        branches_per_move: per_move(1),
        mispredictions_per_move: per_move(2).abs(),
        ..Work::default()
    };

    let Continue(()) = solver.solve_in_bulk(tower, &mut Handovers(&mut work.handovers));
    match solver.name().parse() {
        Ok(Algorithm::Recursive) => {
            _ = move_tower(tower.disks(), Peg::A, Peg::C, Peg::B, &mut work);
        }
        Ok(Algorithm::Iterative) => work.watch(iterative::Moves::new(tower)),
        _ => {}
    }
    Ok(work)
}

impl Hand for Work {
    type Stop = Infallible;

    fn move_disk(&mut self, _: u8, _: Peg, _: Peg) -> ControlFlow<Infallible> {
        Continue(())
    }

    fn note_call(&mut self, disks: u8, _: Peg, _: Peg) {
        self.calls += 1;
        self.peak_depth = self.peak_depth.max(DISKS + 1 - usize::from(disks));
    }
}

impl Work {
    /// Each move either pushes or pops, so the stack's height tells which, and how often.
    fn watch(&mut self, mut moves: iterative::Moves) {
        let mut before = 0;
        while moves.next().is_some() {
            let depth = moves.waiting().len();
            self.pushes += depth.saturating_sub(before) as u64;
            self.pops += before.saturating_sub(depth) as u64;
            self.peak_depth = self.peak_depth.max(depth);
            before = depth;
        }
    }
}

struct Handovers<'a>(&'a mut u64);

impl Sink for Handovers<'_> {
    type Stop = Infallible;

    fn push(&mut self, next: Move) -> ControlFlow<Infallible> {
        self.push_all(&[next])
    }

    fn push_all(&mut self, _: &[Move]) -> ControlFlow<Infallible> {
        *self.0 += 1;
        Continue(())
    }
}

/// `closed-form` without its bulk path.
struct Plain;

impl Solver for Plain {
    fn name(&self) -> &'static str {
        PLAIN
    }

    fn solve<B>(&self, tower: Tower, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        closed_form::ClosedForm.solve(tower, visit)
    }
}

/// Solves one tower into a checksum, for valgrind to watch.
pub fn probe(solver: &str, disks: usize) -> Result<()> {
    let (tower, mut checksum) = (Tower::classic(disks)?, Checksum::default());
    let Continue(()) = match solver {
        PLAIN => Plain.solve_in_bulk(tower, &mut checksum),
        _ => solver.parse::<Algorithm>()?.solve_in_bulk(tower, &mut checksum),
    };
    ensure!(checksum == Checksum::expected(tower), "{solver} is wrong");
    Ok(())
}

/// The instructions, branches and mispredicted branches of a probe.
fn simulate(solver: &str, disks: usize) -> Result<[f64; 3]> {
    let report = tempfile::NamedTempFile::new()?;
    let run = Command::new("valgrind")
        .args(["--tool=cachegrind", "--cache-sim=no", "--branch-sim=yes"])
        .arg(format!("--cachegrind-out-file={}", report.path().display()))
        .arg(std::env::current_exe()?)
        .args([PROBE, solver, &disks.to_string()])
        .output()
        .context("could not run valgrind")?;
    ensure!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));

    let report = std::fs::read_to_string(report)?;
    let line = |key| report.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
    let total = |events: &[&str]| {
        let counts = line("events:").split_whitespace().zip(line("summary:").split_whitespace());
        counts
            .filter(|(event, _)| events.contains(event))
            .map(|(_, n)| n.parse::<f64>())
            .sum::<Result<f64, _>>()
    };
    Ok([total(&["Ir"])?, total(&["Bc", "Bi"])?, total(&["Bcm", "Bim"])?])
}
