use std::collections::BTreeSet;
use std::num::NonZero;

use anyhow::{Result, anyhow, ensure};
use hanoi_compare::{Comparison, Consumer, Disagreement, Report, Sweep};
use hanoi_core::Tower;
use hanoi_notation::parse_number;
use hanoi_solvers::{Algorithm, BigUint};

use crate::args::choices::{self, Choices};
use crate::args::{RaceFormatArgs, parse_rounds};
use crate::{Status, limits, output, threads};

/// Enough disks for steady times, and few enough for a wait of a second or two.
const DEFAULT_DISKS: &str = if cfg!(debug_assertions) { "16" } else { "22" };

/// Time the solvers on one tower or on several, and check that they agree
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  hanoi compare
  hanoi compare --ladder --consumer buffer
  hanoi compare --consumer board
  hanoi compare 28 --solvers recursive,tiled
  hanoi compare --solvers gray,gray:tables
  hanoi compare --format csv > times.csv
  hanoi compare 10..24 --format svg > sizes.svg

The status is 1 if the solvers disagree."
)]
pub struct Args {
    /// The number of disks, from 1 to 32, or a range such as 10..24, with both ends included
    #[arg(value_name = "N", default_value = DEFAULT_DISKS, value_parser = sizes)]
    sizes: (BigUint, BigUint),

    /// The solvers to time, split by commas [default: each algorithm, and its fastest rung]
    #[arg(long, alias = "solver", value_name = "NAMES", value_delimiter = ',')]
    #[arg(value_parser = choices::solvers(Algorithm::ALL))]
    solvers: Vec<Algorithm>,

    /// Add every rung (a version with one more change for speed), with its gain over the plain form
    #[arg(long)]
    ladder: bool,

    /// What is done with the moves
    #[arg(long, default_value = "checksum")]
    #[arg(value_parser = Choices::new(|name| Ok(name.parse::<Consumer>()?), Consumer::ALL.map(Consumer::name)))]
    consumer: Consumer,

    /// Time each solver R times, from 1 to 1000 [default: 5, and more until the margins are narrow]
    #[arg(long, value_name = "R", value_parser = parse_rounds)]
    rounds: Option<NonZero<u64>>,

    /// Compare one thread with T, from 1 to 256 [default: all]
    #[arg(long, value_name = "T", value_parser = threads::parse)]
    threads: Option<usize>,

    #[command(flatten)]
    format: RaceFormatArgs,
}

/// Reads the fewest and the most disks.
fn sizes(text: &str) -> Result<(BigUint, BigUint)> {
    let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let number =
        |text| parse_number(text).map_err(|error| anyhow!("{error}; or a range, as in 10..24"));
    let (first, last) = (number(first)?, number(last)?);
    ensure!(first <= last, "put the smaller number first, as in {last}..{first}");
    Ok((first, last))
}

impl Args {
    /// The solvers of the race. Where a rung must be picked, the trial is on this comparison.
    fn solvers(&self, trial: &Comparison) -> Result<Vec<Algorithm>, Disagreement> {
        let mut solvers = BTreeSet::from_iter(self.solvers.iter().copied());
        if solvers.is_empty() {
            solvers.extend(Algorithm::untuned());
        }
        for solver in solvers.clone() {
            if self.ladder {
                solvers.extend(solver.family().solvers());
            } else if self.solvers.is_empty() {
                solvers.extend(trial.fastest_rung(solver.family())?);
            }
        }
        Ok(Vec::from_iter(solvers))
    }

    /// The table of a ladder has no room for threads. A chart or a sweep has them only on request.
    fn shows_threads(&self) -> bool {
        let is_crowded = self.format.is_a_chart() || self.sizes.0 != self.sizes.1;
        self.format.is_for_programs() || (!self.ladder && (self.threads.is_some() || !is_crowded))
    }

    fn comparison(&self, disks: usize) -> Result<Comparison> {
        let mut comparison = Comparison::new(Tower::classic(disks)?)?.consumer(self.consumer);
        if let Some(rounds) = self.rounds {
            comparison = comparison.rounds(rounds);
        }
        Ok(if self.shows_threads() { comparison } else { comparison.on_one_thread() })
    }

    /// Every size has the same solvers: those that suit the largest.
    fn race(&self, comparisons: Vec<Comparison>) -> Result<Vec<Report>, Disagreement> {
        let solvers = self.solvers(comparisons.last().expect("a range has a size"))?;
        let (progress, sizes) = (output::progress("Timing"), comparisons.len() as u64);
        let race = |(size, comparison): (u64, Comparison)| {
            let progress = |done, rounds| progress(size * rounds + done, sizes * rounds);
            comparison.with_all(solvers.clone()).run(progress)
        };
        (0..).zip(comparisons).map(race).collect()
    }

    pub fn run(self) -> Result<Status> {
        let (first, last) = &self.sizes;
        let sizes = limits::COMPARISON.admit(first)?..=limits::COMPARISON.admit(last)?;
        let comparisons = sizes.map(|disks| self.comparison(disks)).collect::<Result<_>>()?;
        threads::start(self.threads)?;
        let sweep = match self.race(comparisons) {
            Ok(reports) => Sweep::new(reports).expect("a range has a size"),
            Err(disagreement) => {
                output::error(disagreement);
                return Ok(Status::No);
            }
        };
        match sweep.reports() {
            [report] => self.format.print(report)?,
            _ => self.format.print_sweep(&sweep)?,
        };
        if cfg!(debug_assertions) {
            output::remark(
                "this is a debug build, so its times mean nothing: build with --release",
            );
        }
        Ok(Status::Done)
    }
}
