//! The tables of our own machine's races.

use anyhow::{Context, Result};
use hanoi_compare::{Consumer, Samples, Speed};
use hanoi_notation::human::{grouped, three_digits as digits};
use hanoi_solvers::{Algorithm, Form, Solver};

use super::cells::{speed, table};
use crate::data::{Data, Interval, Toolchain, Work};
use crate::race::{Race, our_lab, our_ladder};
use crate::settings::{FLOOR, LANGUAGES, ends_of_the_ladders};

/// Criterion's intervals, beside the same solvers in a race.
pub fn criterion(intervals: &[Interval], race: &Race) -> Result<String> {
    let baseline = intervals.iter().find(|it| it.solver == Algorithm::Recursive.name());
    let baseline = baseline.context("measure solvers again")?.mean;
    let mut rows = Vec::new();
    for Interval { solver, low, mean, high } in intervals {
        rows.push(vec![
            format!("`{solver}`"),
            digits(*mean),
            format!("{} to {}", digits(*low), digits(*high)),
            Speed(Samples(vec![baseline / mean])).without_margin(),
            speed(&race.report.speed(race.result(solver.parse()?)?)),
        ]);
    }
    Ok(table(["Solver", "Mean, in ns per move", "Interval", "Speed", "Speed in the race"], rows))
}

pub fn languages(data: &Data) -> Result<String> {
    let languages = LANGUAGES.map(|(language, _)| language);
    let races = languages.iter().map(|language| Race::named(data, &our_lab(language)));
    let races = races.collect::<Result<Vec<_>>>()?;
    let solvers = races[0].report.results.iter().map(|result| Ok(result.solver.parse()?));
    side_by_side(&solvers.collect::<Result<Vec<_>>>()?, &languages, &races)
}

pub fn toolchains(data: &Data) -> Result<String> {
    let mut lines = Vec::new();
    for Toolchain { language, version } in data.load("toolchains")? {
        let disks = Race::named(data, &our_lab(&language))?.report.tower.disks();
        lines.push(format!("- {language}: {disks} disks, `{version}`"));
    }
    Ok(lines.join("\n"))
}

pub fn consumers(data: &Data) -> Result<String> {
    let races = Consumer::ALL.iter().map(|&consumer| Race::named(data, &our_ladder(consumer)));
    let races = races.collect::<Result<Vec<_>>>()?;
    side_by_side(&ends_of_the_ladders(), &["Checksum", "Buffer", "Board"], &races)
}

/// A column for each race, with each solver's time and its speed.
fn side_by_side(solvers: &[Algorithm], headings: &[&str], races: &[Race]) -> Result<String> {
    let mut rows = Vec::new();
    for &solver in solvers {
        let mut row = vec![format!("`{solver}`")];
        for race in races {
            let result = race.result(solver)?;
            let speed = speed(&race.report.speed(result));
            row.push(format!("{} ({speed})", digits(result.ns_per_move)));
        }
        rows.push(row);
    }
    Ok(table(["Solver"].iter().chain(headings).copied(), rows))
}

/// Every rung of a race, with what was counted for its consumer.
pub fn ladder(race: &Race, work: &[Work]) -> Result<String> {
    let is_a_buffer = race.report.consumer == Consumer::Buffer;
    let mut rows = Vec::new();
    for solver in Algorithm::ALL {
        let result = race.result(solver)?;
        let memory = result.memory.context("the race has no memory")?;
        let work =
            work.iter().find(|it| it.solver == solver.name()).context("measure work again")?;
        let stress = if solver.form() == Form::Untuned { "**" } else { "" };
        let mut row = vec![
            format!("{stress}`{solver}`{stress}{}", if memory.is_bulk { "\u{a0}†" } else { "" }),
            digits(result.ns_per_move),
            race.report.gain(result).as_ref().map(speed).unwrap_or_default(),
        ];
        if is_a_buffer {
            row.push(format!("{:.1}", work.instructions_into_a_buffer));
            row.push(format!("{:.2}", work.branches_into_a_buffer));
            row.push(format!("{:.1}", work.arm_instructions_into_a_buffer));
        } else {
            row.push(format!("{:.1}", work.instructions_into_a_checksum));
            row.push(grouped(memory.bytes()));
        }
        rows.push(row);
    }
    rows.extend(race.report.floor.iter().map(|floor| vec![FLOOR.into(), digits(floor.median())]));
    let more: &[_] = if is_a_buffer {
        &["Branches per move", "Instructions on Arm"]
    } else {
        &["Bytes of memory"]
    };
    let headings = ["Solver", "ns per move", "Gain", "Instructions per move"];
    Ok(table(headings.iter().chain(more).copied(), rows))
}
