//! Takes the samples of each group, and takes them again if they were disturbed.

mod criterion;
mod machine;
mod programs;
mod races;
mod work;

use anyhow::Result;
use hanoi_compare::{Comparison, Consumer};
use hanoi_solvers::{Algorithm, Tower};
pub use races::add;

use crate::data::{Data, Figure};
use crate::settings::{ATTEMPTS, FLOOR, OVER_SIZES, ROUNDS, SIZES};

/// Something that can be measured by itself.
pub struct Group {
    pub name: &'static str,
    measure: fn(&Data) -> Result<()>,
}

pub const GROUPS: [Group; 13] = [
    Group { name: "solvers", measure: criterion::solvers },
    Group {
        name: "ladder",
        measure: |data| {
            races::ladder(data, Consumer::Checksum)?;
            races::ladder(data, Consumer::Buffer)
        },
    },
    Group { name: "consumers", measure: |data| races::ladder(data, Consumer::Board) },
    Group { name: "languages", measure: races::languages },
    Group { name: "work", measure: |data| data.save("work", &work::count_all()?) },
    Group { name: "sizes", measure: |data| data.save("sizes", &sizes()?) },
    Group { name: "threads", measure: |data| data.save("threads", &threads()?) },
    Group { name: "text", measure: |data| criterion::sweep(data, "text") },
    Group { name: "reach", measure: |data| criterion::sweep(data, "reach") },
    Group { name: "count", measure: |data| criterion::sweep(data, "count") },
    Group { name: "ratios", measure: |data| criterion::ratios(data, "ratios") },
    Group { name: "long", measure: |data| criterion::ratios(data, "long") },
    Group { name: "memory", measure: |data| data.save("memory", &machine::footprints()?) },
];

impl Group {
    pub fn measure(&self, data: &Data) -> Result<()> {
        (self.measure)(data)?;
        machine::record(self.name, data)
    }
}

fn sizes() -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for disks in SIZES {
        let comparison = comparison(disks)?.consumer(Consumer::Buffer).on_one_thread();
        figures.extend(race(comparison.with_all(OVER_SIZES), disks)?);
    }
    Ok(figures)
}

fn threads() -> Result<Vec<Figure>> {
    let mut figures = Vec::new();
    for disks in [16, 18, 20, 22, 24] {
        figures.extend(race(comparison(disks)?.with_all(Algorithm::untuned()), disks)?);
    }
    Ok(figures)
}

fn comparison(disks: usize) -> Result<Comparison> {
    Ok(Comparison::new(Tower::classic(disks)?)?.rounds(ROUNDS.try_into()?))
}

/// The solvers of a race took turns, so it is kept or run again as a whole.
fn race(comparison: Comparison, disks: usize) -> Result<Vec<Figure>> {
    let mut report = comparison.run(|_, _| {})?;
    for _ in 1..ATTEMPTS {
        if !report.has_settled() {
            eprintln!("Disturbed: measuring {disks} disks again");
            report = comparison.run(|_, _| {})?;
        }
    }
    let results = report.results.iter().map(|result| {
        let name =
            format!("{}{}", result.solver, if result.threads > 1 { ", all threads" } else { "" });
        Figure::new(&name, disks, &result.samples, report.is_settled(result))
    });
    let floor =
        report.floor.iter().map(|floor| Figure::new(FLOOR, disks, floor, floor.have_settled()));
    Ok(results.chain(floor).collect())
}
