//! Counts the instructions and the branches of each solver: with valgrind here, and with QEMU for Arm.
//!
//! The example `repeat` solves a tower once, and then twice. Starting the program and checking the
//! answer cost the same in both runs, so the difference is one solution.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use hanoi_compare::Consumer::{self, Buffer, Checksum};
use hanoi_solvers::{Algorithm, Solver, steps};

use super::programs::{built, output_of, workspace};
use crate::data::Work;

const DISKS: u8 = 20;

/// QEMU prints a line for each instruction, so its tower is smaller.
const ARM_DISKS: u8 = 14;

pub fn count_all() -> Result<Vec<Work>> {
    let example = ["--package", "hanoi-solvers", "--example", "repeat"];
    let here = built(env!("CARGO"), &example)?;
    let for_arm = built(workspace().join(".ci/arm"), &example)?;
    let count = |solver: Algorithm| {
        let [into_a_checksum, _] = per_move(solver, Checksum, DISKS, |job| valgrind(&here, job))?;
        let [into_a_buffer, branches] =
            per_move(solver, Buffer, DISKS, |job| valgrind(&here, job))?;
        let [on_arm] = per_move(solver, Buffer, ARM_DISKS, |job| qemu(&for_arm, job))?;
        Ok(Work {
            solver: solver.name().to_owned(),
            instructions_into_a_checksum: into_a_checksum,
            instructions_into_a_buffer: into_a_buffer,
            branches_into_a_buffer: branches,
            arm_instructions_into_a_buffer: on_arm,
        })
    };
    Algorithm::ALL.into_iter().map(count).collect()
}

/// `count` is given the arguments of `repeat`, and returns the totals of that run.
fn per_move<const EVENTS: usize>(
    solver: Algorithm,
    consumer: Consumer,
    disks: u8,
    count: impl Fn([&str; 4]) -> Result<[f64; EVENTS]>,
) -> Result<[f64; EVENTS]> {
    let totals = |repeats| count([solver.name(), consumer.name(), &disks.to_string(), repeats]);
    let (once, twice) = (totals("1")?, totals("2")?);
    let per_move = |event: usize| (twice[event] - once[event]) / steps(disks) as f64;
    Ok(std::array::from_fn(|event| (1e3 * per_move(event)).round() / 1e3))
}

/// The instructions and the branches of a run.
fn valgrind(program: &Path, arguments: [&str; 4]) -> Result<[f64; 2]> {
    let report = tempfile::NamedTempFile::new()?;
    let mut valgrind = Command::new("valgrind");
    valgrind.args([
        "--tool=cachegrind",
        "--cache-sim=no",
        "--branch-sim=yes",
        "--log-file=/dev/null",
    ]);
    valgrind.arg(format!("--cachegrind-out-file={}", report.path().display()));
    output_of(valgrind.arg(program).args(arguments))?;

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

/// The instructions of a run for Arm.
fn qemu(program: &Path, arguments: [&str; 4]) -> Result<[f64; 1]> {
    let mut qemu = Command::new("qemu-aarch64")
        .args(["-L", "/usr/aarch64-linux-gnu", "-d", "exec,nochain"])
        // Each line of the log is then one instruction. QEMU 8.1 renamed the setting.
        .envs([("QEMU_SINGLESTEP", "1"), ("QEMU_ONE_INSN_PER_TB", "1")])
        .arg(program)
        .args(arguments)
        .stderr(Stdio::piped())
        .spawn()
        .context("could not run qemu-aarch64")?;
    let log = BufReader::new(qemu.stderr.take().context("QEMU has no log")?);
    let instructions = log.lines().map_while(Result::ok).filter(|l| l.starts_with("Trace")).count();
    ensure!(qemu.wait()?.success(), "{} failed under QEMU", arguments[0]);
    Ok([instructions as f64])
}
