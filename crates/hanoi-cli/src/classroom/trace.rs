use anyhow::{Result, ensure};
use hanoi_core::Tower;
use hanoi_lecture::trace::{SIDE_BY_SIDE, Trace, traceable};
use hanoi_notation::parse_number;
use hanoi_solvers::{Algorithm, BigUint};

use crate::args::{NameArgs, RouteArgs, choices};
use crate::limits::Limit;
use crate::{Status, output};

const LIMIT: Limit = Limit {
    disks: hanoi_lecture::trace::LIMIT,
    purpose: "a trace",
    advice: "`hanoi solve` lists the moves alone for up to 64",
};

/// Show each move beside the solver's own state
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  hanoi trace 3
  hanoi trace 4 --solver gray --format markdown

3:A→C is a tower of three disks that goes from A to C, and (3:A→C) is the move of disk 3 alone.
Brackets mark the bit that names the disk.
For closed-form, b is the value of that bit, and the disk goes from k−b to k+b, modulo 3."
)]
pub struct Args {
    /// The number of disks, up to 12
    #[arg(value_name = "N", value_parser = parse_number)]
    disks: BigUint,

    /// The algorithm [default: the first four, side by side]
    #[arg(long, value_name = "NAME", value_parser = choices::solvers(traceable()))]
    solver: Option<Algorithm>,

    /// The form of the table
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    route: RouteArgs,

    #[command(flatten)]
    names: NameArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let tower = Tower::along(LIMIT.admit(&self.disks)?, self.route.route()?)?;
        let solvers = self.solver.as_ref().map_or(&SIDE_BY_SIDE[..], std::slice::from_ref);
        let trace = Trace::new(solvers, tower, &self.names.for_pegs(3)?.or_letters())?;
        output::result(match self.format {
            Format::Text => trace.text(),
            Format::Markdown => trace.markdown(),
            Format::Json => {
                ensure!(self.names.names.is_none(), "JSON numbers the pegs: leave out --names");
                trace.json()
            }
        })
    }
}
