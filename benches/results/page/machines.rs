//! Every machine's files, side by side.

use std::collections::BTreeMap;

use hanoi_compare::Measurement;
use hanoi_notation::human::three_digits;
use hanoi_notation::safe;
use hanoi_solvers::{Algorithm, Solver};

use super::cells::{speed, table};
use crate::race::Race;

/// Each machine, and the files that are from it.
pub fn list(races: &[Race]) -> String {
    let mut machines = BTreeMap::<_, Vec<_>>::new();
    for Race { name, report, .. } in races {
        let machine = format!("{} {}", report.machine, report.machine.architecture);
        machines.entry(machine).or_default().push(format!("[`{name}`](results/{name}.json)"));
    }
    let line = |(machine, files): (String, Vec<_>)| {
        format!("- **{}:** {}", safe::for_markdown(&machine), files.join(", "))
    };
    Vec::from_iter(machines.into_iter().map(line)).join("\n")
}

pub fn plain_forms(races: &[Race]) -> String {
    let is_a_rival = |solver: &_| ![Algorithm::Recursive, Algorithm::Tiled].contains(solver);
    let rivals = Vec::from_iter(Algorithm::untuned().filter(is_a_rival));
    let row = |race: &Race| {
        let time = race.result(Algorithm::Recursive).map(|result| three_digits(result.ns_per_move));
        let mut row = [about(race), vec![time.unwrap_or_default() + "\u{a0}ns"]].concat();
        row.extend(rivals.iter().map(|&solver| speed_in(race, race.result(solver).ok())));
        row
    };
    let names = rivals.iter().map(|solver| solver.name());
    table(ABOUT.into_iter().chain(["recursive"]).chain(names), races.iter().map(row))
}

pub fn fastest_rungs(races: &[Race]) -> String {
    let row = |race: &Race| {
        let fastest = Algorithm::untuned().map(|plain| match plain {
            Algorithm::Tiled => race.result(plain).ok(),
            _ => race.fastest(plain.family().rungs()),
        });
        about(race).into_iter().chain(fastest.map(|result| speed_in(race, result))).collect()
    };
    let names = Algorithm::untuned().map(|solver| solver.name());
    let of_the_library = races.iter().filter(|race| !race.is_of_the_lab());
    table(ABOUT.into_iter().chain(names), of_the_library.map(row))
}

const ABOUT: [&str; 3] = ["File", "Version", "Race"];

fn about(race: &Race) -> Vec<String> {
    let (report, disks) = (&race.report, race.report.tower.disks());
    let job = if race.is_of_the_lab() { &report.language } else { report.consumer.name() };
    let name = safe::for_markdown(&race.name);
    vec![name, safe::for_markdown(&race.version), format!("{job},\u{a0}{disks}")]
}

fn speed_in(race: &Race, result: Option<&Measurement>) -> String {
    result.map_or(String::new(), |result| speed(&race.report.speed(result)))
}
