//! The charts. The data becomes a report again, so that it is drawn as `hanoi compare` draws.

use anyhow::{Context, Result};
use hanoi_compare::{Consumer, Machine, Measurement, Report, Sweep, Width};
use hanoi_solvers::{Solver, Tower};

use crate::data::{Data, Run};
use crate::race::{Race, our_ladder};
use crate::settings::{FLOOR, OVER_SIZES, SIZES, ends_of_the_ladders};

pub fn draw_all(data: &Data) -> Result<()> {
    let ladders = Race::named(data, &our_ladder(Consumer::Buffer))?;
    let ends = ends_of_the_ladders().into_iter().map(|solver| ladders.result(solver).cloned());
    let race = Report { results: ends.collect::<Result<_>>()?, ..ladders.report.clone() };
    let sizes = SIZES.iter().map(|&disks| one_size(data, disks));
    let sizes = Sweep::new(sizes.collect::<Result<_>>()?).context("no sizes")?;
    // On a phone, the book shows a picture's narrow form.
    for (width, suffix) in [(Width::Wide, ""), (Width::Narrow, "-narrow")] {
        let charts = [
            ("race", race.svg(width)),
            ("ladders", ladders.report.svg(width)),
            ("sizes", sizes.svg(width)),
        ];
        for (name, chart) in charts {
            std::fs::write(data.path(&format!("{name}{suffix}.svg")), chart)?;
        }
    }
    Ok(())
}

fn one_size(data: &Data, disks: usize) -> Result<Report> {
    let samples = |name| anyhow::Ok(data.find("sizes", name, &disks.to_string())?.samples());
    let mut results = Vec::new();
    for solver in OVER_SIZES {
        let samples = samples(solver.name())?;
        let (solver, ns_per_move) = (solver.to_string(), samples.median());
        results.push(Measurement { solver, threads: 1, ns_per_move, samples, memory: None });
    }
    let Run { processor, cores, system, architecture, .. } = data.run("sizes")?;
    let floor = samples(FLOOR)?;
    Ok(Report {
        tower: Tower::classic(disks)?,
        language: "Rust".to_owned(),
        machine: Machine { processor, threads: cores, system, architecture },
        is_debug_build: false,
        consumer: Consumer::Buffer,
        rounds: floor.0.len() as u64,
        results,
        floor: Some(floor),
    })
}
