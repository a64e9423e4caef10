//! The tables of the groups that are kept as CSV.

use anyhow::{Context, Result};
use hanoi_compare::Samples;
use hanoi_notation::human::{grouped, three_digits as digits};
use hanoi_solvers::{Algorithm, Solver};
use serde_json::Value;

use super::cells::{speed, table};
use crate::data::{Data, Figure, Footprint, Run, distinct};

pub fn threads(data: &Data) -> Result<String> {
    let figures = data.load("threads")?;
    let sizes = distinct(&figures, |figure| &figure.case);
    let mut rows = Vec::new();
    for solver in Algorithm::untuned() {
        let gain = |size: &&str| {
            let one = data.find("threads", solver.name(), size)?.samples();
            let all = data.find("threads", &format!("{solver}, all threads"), size)?;
            Ok(speed(&all.samples().speed_against(&one)))
        };
        rows.push(
            [Ok(format!("`{solver}`"))]
                .into_iter()
                .chain(sizes.iter().map(gain))
                .collect::<Result<_>>()?,
        );
    }
    Ok(table([""].into_iter().chain(sizes), rows))
}

/// A row for each name in a group, and a column for each case.
pub fn sweep(figures: &[Figure], show: fn(f64) -> String) -> String {
    let cases = distinct(figures, |figure| &figure.case);
    let row = |name: &str| {
        let find =
            |case: &&str| figures.iter().find(|figure| figure.name == name && figure.case == *case);
        let cells = cases
            .iter()
            .map(|case| find(case).map(|figure| cell(figure, show)).unwrap_or_default());
        [name.to_owned()].into_iter().chain(cells).collect()
    };
    let rows = distinct(figures, |figure| &figure.name).into_iter().map(row);
    table([""].into_iter().chain(cases.iter().copied()), rows)
}

/// The cases of one pair of benchmarks, as speeds. Each sample is our time over that of the reference.
pub fn pairs(figures: &[Figure], name: &str) -> String {
    let own = figures.iter().filter(|figure| figure.name == name);
    let ratio = |figure: &Figure| {
        let times = figure.samples();
        let reference = Samples(vec![1.0; times.0.len()]);
        format!("{}: **{}**", figure.case, speed(&times.speed_against(&reference)))
    };
    Vec::from_iter(own.map(ratio)).join("; ")
}

pub fn footprints(footprints: &[Footprint]) -> String {
    let row = |Footprint { command, seconds, kib, .. }: &Footprint| {
        vec![
            format!("`{}`", command.replace('|', "\\|")),
            format!("{seconds} s"),
            format!("{} MiB", digits(kib / 1024.0)),
        ]
    };
    table(["Command", "Time", "Peak memory"], footprints.iter().map(row))
}

pub fn korf(footprints: &[Footprint]) -> Result<String> {
    let search =
        footprints.iter().find(|run| run.command.contains("explore")).context("no search")?;
    let found: Value = serde_json::from_str(&search.output)?;
    let last = found["layers"].as_array().and_then(|layers| layers.last()).context("no layers")?;
    let row = [&found["positions"], &found["shortest"], &found["radius"], &found["width"], last];
    let header = ["Positions", "Moves for the tower", "Radius", "Widest layer", "Last layer"];
    Ok(table(header, [row.map(grouped).to_vec()]))
}

/// Each group's date and version, and the machines that were used.
pub fn runs(data: &Data) -> Result<String> {
    let (mut machines, mut rows) = (Vec::new(), Vec::new());
    for run in data.load("runs")? {
        let Run { group, date, version, flags, rustc, processor, cores, .. } = run;
        let under = if run.hypervisor.is_empty() { "" } else { " under " };
        let system = format!("{} {}{under}{}", run.system, run.architecture, run.hypervisor);
        let machine = format!("{processor}, {cores} cores; {system}; {rustc}; `{flags}`.");
        if !machines.contains(&machine) {
            machines.push(machine.clone());
        }
        let number = 1 + machines.iter().take_while(|other| **other != machine).count();
        let file = format!("{group}.csv");
        let name = match data.path(&file).exists() {
            true => format!("[`{group}`](results/{file})"),
            false => format!("`{group}`"),
        };
        rows.push(vec![name, number.to_string(), date, version]);
    }
    let list =
        (1..).zip(machines).map(|(number, machine)| format!("Machine {number}: {machine}\n\n"));
    let headings = ["Group", "Machine", "Date", "Version"];
    Ok(String::from_iter(list) + &table(headings, rows))
}

/// A median, with a question mark if it never settled.
fn cell(figure: &Figure, show: impl Fn(f64) -> String) -> String {
    show(figure.median()) + if figure.settled { "" } else { "?" }
}
