//! Runs criterion's benchmarks, and reads what it leaves in its folder.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use hanoi_compare::{Samples, bench};
use hanoi_solvers::{Algorithm, Tower};
use serde::Deserialize;
use serde_json::Value;
use tempfile::TempDir;

use crate::data::{Data, Figure, Interval};
use crate::settings::ATTEMPTS;

/// A sweep has many benchmarks, and runs several times, so its samples are short.
const SHORT: [&str; 6] =
    ["--sample-size", "10", "--warm-up-time", "0.1", "--measurement-time", "0.3"];

/// How often the group `solvers` is run.
const RUNS: usize = 8;

/// Keeps criterion's own plot and intervals for the group `solvers`. Its benchmarks do not take
/// turns, so a busy moment slows only some. Noise only adds time, so the fastest run is kept whole.
pub fn solvers(data: &Data) -> Result<()> {
    let runs = (0..RUNS).map(|_| run_solvers()).collect::<Result<Vec<_>>>()?;
    let slowness = |intervals: &[Interval]| intervals.iter().map(|it| it.mean).product::<f64>();
    let fastest = runs.iter().min_by(|a, b| slowness(&a.1).total_cmp(&slowness(&b.1)));
    let (home, intervals) = fastest.context("nothing was run")?;
    fs::copy(home.path().join("solvers/report/violin.svg"), data.path("solvers.svg"))?;
    data.save("solvers", intervals)
}

fn run_solvers() -> Result<(TempDir, Vec<Interval>)> {
    let home = cargo_bench("solvers", &["^solvers/"])?;
    let (group, moves) = (home.path().join("solvers"), Tower::classic(bench::DISKS)?.steps());
    let mut intervals = Vec::new();
    for solver in Algorithm::untuned() {
        let file = group.join(format!("{solver}/{}/new/estimates.json", bench::DISKS));
        let estimates: Value = serde_json::from_slice(&fs::read(file)?)?;
        let per_move = |field: &str| {
            let time = estimates.pointer(field).and_then(Value::as_f64).context("no estimate")?;
            anyhow::Ok((1e4 * time / moves as f64).round() / 1e4)
        };
        intervals.push(Interval {
            solver: solver.to_string(),
            low: per_move("/mean/confidence_interval/lower_bound")?,
            mean: per_move("/mean/point_estimate")?,
            high: per_move("/mean/confidence_interval/upper_bound")?,
        });
    }
    Ok((home, intervals))
}

/// The benchmarks of a sweep do not take turns, so a busy moment can slow all the samples of one
/// alike. Noise only adds time: of several runs, each keeps the fastest that has settled.
pub fn sweep(data: &Data, group: &str) -> Result<()> {
    let (filter, rank) =
        (format!("^{group}/"), |figure: &Figure| (!figure.settled, figure.median()));
    let flags = [&[&*filter][..], &SHORT].concat();
    let mut kept = run("sweeps", &flags)?;
    for _ in 1..ATTEMPTS {
        for ((_, kept), (_, figure)) in kept.iter_mut().zip(run("sweeps", &flags)?) {
            if rank(&figure) < rank(kept) {
                *kept = figure;
            }
        }
    }
    data.save(group, &Vec::from_iter(kept.into_iter().map(|(_, figure)| figure)))
}

/// Runs a benchmark of ratios, and again for each benchmark that has not settled.
pub fn ratios(data: &Data, bench: &str) -> Result<()> {
    let mut figures = run(bench, &[])?;
    for (id, figure) in &mut figures {
        for _ in 1..ATTEMPTS {
            if !figure.settled {
                eprintln!("Disturbed: measuring {id} again");
                *figure = run(bench, &["--exact", id])?.remove(0).1;
            }
        }
    }
    data.save(bench, &Vec::from_iter(figures.into_iter().map(|(_, figure)| figure)))
}

/// Runs a benchmark, and returns the folder that holds its results.
fn cargo_bench(bench: &str, flags: &[&str]) -> Result<TempDir> {
    let home = tempfile::tempdir()?;
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["bench", "--quiet", "--package", "hanoi-benches", "--bench", bench, "--"]);
    let status = cargo.args(flags).env("CRITERION_HOME", home.path()).status()?;
    ensure!(status.success(), "{bench} failed");
    Ok(home)
}

/// The figures of a benchmark, each with its full name, in the order in which they were taken.
fn run(bench: &str, filter: &[&str]) -> Result<Vec<(String, Figure)>> {
    let home = cargo_bench(bench, &[&["--noplot"], filter].concat())?;
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(home.path()) {
        let entry = entry?;
        if entry.path().ends_with("new/sample.json") {
            files.push((entry.metadata()?.modified()?, entry.into_path()));
        }
    }
    files.sort();
    ensure!(!files.is_empty(), "no benchmark of {bench} fits {filter:?}");
    files.iter().map(|(_, path)| read(path)).collect()
}

fn read(path: &Path) -> Result<(String, Figure)> {
    #[derive(Deserialize)]
    struct Sampled {
        iters: Vec<f64>,
        times: Vec<f64>,
    }
    let Sampled { iters, times } = serde_json::from_slice(&fs::read(path)?)?;
    let id: Value = serde_json::from_slice(&fs::read(path.with_file_name("benchmark.json"))?)?;
    let moves = id["throughput"]["Elements"].as_f64().unwrap_or(1.0);
    let samples =
        Samples(times.iter().zip(iters).map(|(time, iters)| time / iters / moves).collect());
    // A sweep's benchmark has a group, a name and a size. A ratio has only the first two.
    let parts = Vec::from_iter(
        ["group_id", "function_id", "value_str"].iter().filter_map(|key| id[key].as_str()),
    );
    let [.., name, case] = parts[..] else { anyhow::bail!("{} has no name", path.display()) };
    Ok((parts.join("/"), Figure::new(name, case, &samples, samples.have_settled())))
}
