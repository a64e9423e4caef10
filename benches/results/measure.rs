//! Runs criterion and gathers its samples.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use crate::data::{Benchmark, Data};
use crate::work;

/// The runs of criterion. They are spread out, since a noisy spell can last a minute.
const RUNS: [&str; 6] = ["sweeps", "targets", "sweeps", "long", "sweeps", "targets"];

/// The single runs of the command whose peak memory is taken.
const FOOTPRINTS: [&str; 3] = [
    "hanoi solve 28 --format pairs",
    "hanoi solve 64 --format jsonl --take 100000000 --threads 16",
    "hanoi explore 15 --pegs 4 --format json",
];

/// A benchmark's group, name, size and number of moves.
type Id = (String, String, String, u64);

pub fn everything() -> Result<Data> {
    let work = work::count_all()?; // First, because it fails at once without valgrind.
    let mut samples: Vec<(Id, Vec<f64>)> = Vec::new();
    for bench in RUNS {
        for (id, values) in run(bench)? {
            match samples.iter_mut().find(|(known, _)| *known == id) {
                Some((_, known)) => known.extend(values),
                None => samples.push((id, values)),
            }
        }
    }
    Ok(Data { benchmarks: samples.into_iter().map(summarise).collect(), work, facts: facts()? })
}

fn run(bench: &str) -> Result<Vec<(Id, Vec<f64>)>> {
    let home = tempfile::tempdir()?;
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["bench", "--package", "hanoi-benches", "--bench", bench]);
    ensure!(cargo.env("CRITERION_HOME", home.path()).status()?.success(), "{bench} failed");

    let mut folders = Vec::new();
    for entry in walkdir::WalkDir::new(home.path()) {
        let entry = entry?;
        if entry.path().ends_with("new/sample.json") {
            folders.push((entry.metadata()?.modified()?, entry.into_path()));
        }
    }
    folders.sort();
    folders.iter().map(|(_, path)| read(path)).collect()
}

fn read(path: &Path) -> Result<(Id, Vec<f64>)> {
    #[derive(Deserialize)]
    struct Samples {
        iters: Vec<f64>,
        times: Vec<f64>,
    }
    let Samples { iters, times } = serde_json::from_slice(&std::fs::read(path)?)?;
    let id: Value = serde_json::from_slice(&std::fs::read(path.with_file_name("benchmark.json"))?)?;
    let text = |key: &str| id[key].as_str().unwrap_or_default().to_owned();
    let moves = id["throughput"]["Elements"].as_u64().unwrap_or(1);
    let values = times.iter().zip(iters).map(|(time, iters)| time / iters).collect();
    Ok(((text("group_id"), text("function_id"), text("value_str"), moves), values))
}

fn summarise(((group, name, size, moves), mut values): (Id, Vec<f64>)) -> Benchmark {
    values.sort_by(f64::total_cmp);
    let [least, lower_quartile, median, upper_quartile] = [0, 1, 2, 3].map(|quarters| {
        let place = (values.len() - 1) * quarters;
        let value = values[place / 4].midpoint(values[place.div_ceil(4)]);
        format!("{value:.4e}").parse().unwrap_or(value)
    });
    let samples = values.len();
    Benchmark { group, name, size, moves, samples, least, lower_quartile, median, upper_quartile }
}

fn facts() -> Result<BTreeMap<String, String>> {
    let mut facts = BTreeMap::new();
    for (fact, script) in [
        ("processor", "lscpu | sed -n 's/^Model name: *//p'"),
        ("hypervisor", "lscpu | sed -n 's/^Hypervisor vendor: *//p'"),
        ("caches", "lscpu --caches=NAME,ONE-SIZE | tail -n +2 | tr -s ' ' | paste -sd,"),
        ("cores", "nproc"),
        ("system", "uname -sm"),
        ("rustc", "rustc --version"),
        ("cc", "cc --version | head -n 1"),
        ("valgrind", "valgrind --version"),
        ("date", "date +%F"),
    ] {
        facts.insert(fact.to_owned(), shell(script)?);
    }

    let hanoi = std::env::current_exe()?.with_file_name("../hanoi");
    let report = tempfile::NamedTempFile::new()?;
    for command in FOOTPRINTS {
        let real = command.replacen("hanoi", &format!("'{}'", hanoi.display()), 1);
        let timed = format!("env time -f '%e %M' -o '{}' {real}", report.path().display());
        let last_bytes = shell(&format!("{timed} | tail -c 2000"))?;
        facts.insert(format!("seconds and KiB: {command}"), std::fs::read_to_string(&report)?);
        if command.contains("explore") {
            facts.insert("explored".to_owned(), last_bytes);
        }
    }
    Ok(facts)
}

fn shell(script: &str) -> Result<String> {
    let output = Command::new("sh").args(["-c", script]).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("could not run {script}"))?;
    ensure!(output.status.success(), "{script} failed");
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}
