//! What a measurement was made on, and what single runs of the command take there.

use anyhow::{Context, Result};
use hanoi_compare::Machine;

use super::programs::{built_command, shell};
use crate::data::{Data, Footprint, Run};

/// Notes the date, the version, the flags and the machine for a group.
pub fn record(group: &str, data: &Data) -> Result<()> {
    let flags = std::env::var("RUSTFLAGS").unwrap_or_default();
    let Machine { processor, threads: cores, system, architecture } = Machine::current();
    let run = Run {
        group: group.to_owned(),
        date: shell("date +%F")?,
        version: env!("CARGO_PKG_VERSION").to_owned(),
        flags: format!("--release, RUSTFLAGS='{flags}'"),
        rustc: shell("rustc --version")?,
        processor,
        cores,
        system,
        architecture,
        hypervisor: shell("lscpu | sed -n 's/^Hypervisor vendor: *//p'")?,
    };
    let mut runs: Vec<Run> = data.load("runs").unwrap_or_default();
    runs.retain(|earlier| earlier.group != group);
    runs.push(run);
    data.save("runs", &runs)
}

pub fn footprints() -> Result<Vec<Footprint>> {
    let hanoi = built_command()?;
    let report = tempfile::NamedTempFile::new()?;
    let footprint = |command: &str| {
        // In a pipeline, the last `hanoi` is the one that is measured.
        let (before, last) = command.rsplit_once("hanoi").context("no command")?;
        let script = format!(
            "hanoi() {{ '{hanoi}' \"$@\"; }}; {before} env time -f '%e %M' -o '{}' '{hanoi}' {last} | tail -c 4000 | grep . | tail -n 1",
            report.path().display(),
            hanoi = hanoi.display(),
        );
        let (output, figures) = (shell(&script)?, std::fs::read_to_string(&report)?);
        let (seconds, kib) = figures.trim().split_once(' ').context("GNU time gave no figures")?;
        Ok(Footprint {
            command: command.to_owned(),
            seconds: seconds.parse()?,
            kib: kib.parse()?,
            output,
        })
    };
    let commands = [
        "hanoi solve 28 --format pairs",
        "hanoi solve 64 --format jsonl --take 100000000 --threads 16",
        "hanoi solve 26 --format jsonl | hanoi check 26",
        "hanoi explore 15 --pegs 4 --format json",
    ];
    commands.into_iter().map(footprint).collect()
}
