//! What the real solvers do for a tower, in counts of instructions and branches, which need no clock.

use std::hint::black_box;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use hanoi_compare::Memory;
use hanoi_solvers::{Algorithm, Checksum, Move, Solver, Tower, fill};
use serde::{Deserialize, Serialize};

use crate::measure::DISKS;

/// The argument with which this program runs itself under valgrind.
pub const PROBE: &str = "--probe";

#[derive(Deserialize, Serialize)]
pub struct Work {
    pub solver: String,
    pub is_bulk: bool,
    /// The most stack and heap in use at once.
    pub bytes: u64,
    pub instructions_per_move: f64,
    pub branches_per_move: f64,
}

pub fn count_all() -> Result<Vec<Work>> {
    Algorithm::ALL.iter().map(count).collect()
}

fn count(solver: &impl Solver) -> Result<Work> {
    let tower = Tower::classic(DISKS)?;
    let memory = Memory::of(solver, tower);
    // Starting the program and checking the answer cost the same in both runs, and cancel.
    let (once, twice) = (simulate(solver.name(), 1)?, simulate(solver.name(), 2)?);
    let per_move =
        |event: usize| (1e3 * (twice[event] - once[event]) / tower.steps() as f64).round() / 1e3;
    Ok(Work {
        solver: solver.name().to_owned(),
        is_bulk: memory.is_bulk,
        bytes: memory.bytes(),
        instructions_per_move: per_move(0),
        branches_per_move: per_move(1),
    })
}

/// Fills a buffer a number of times, for valgrind to watch.
pub fn probe(solver: &str, repeats: usize) -> Result<()> {
    let (tower, solver) = (Tower::classic(DISKS)?, solver.parse::<Algorithm>()?);
    let mut buffer = vec![Move::BLANK; tower.steps() as usize];
    for _ in 0..repeats {
        fill(&solver, black_box(&tower), 0, black_box(&mut buffer));
    }
    ensure!(Checksum::of(&buffer) == Checksum::expected(tower), "{solver} is wrong");
    Ok(())
}

/// The instructions and the branches of a probe.
fn simulate(solver: &str, repeats: usize) -> Result<[f64; 2]> {
    let report = tempfile::NamedTempFile::new()?;
    let run = Command::new("valgrind")
        .args(["--tool=cachegrind", "--cache-sim=no", "--branch-sim=yes"])
        .arg(format!("--cachegrind-out-file={}", report.path().display()))
        .arg(std::env::current_exe()?)
        .args([PROBE, solver, &repeats.to_string()])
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
    Ok([total(&["Ir"])?, total(&["Bc", "Bi"])?])
}
