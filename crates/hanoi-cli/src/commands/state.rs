use anyhow::{Result, ensure};
use hanoi_notation::parse_number;
use hanoi_solvers::BigUint;
use hanoi_solvers::closed_form::position_after;

use crate::args::{NameArgs, RouteArgs};
use crate::{Status, limits, output};

/// Show the position after K moves, without making them
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  hanoi state 8 216
  hanoi state 4 5 --to B --format board"
)]
pub struct Args {
    /// The number of disks, up to 1,000
    #[arg(value_name = "N", value_parser = parse_number)]
    disks: BigUint,

    /// The number of moves made; 0 is the start
    #[arg(value_name = "K", value_parser = parse_number)]
    moves: BigUint,

    #[command(flatten)]
    route: RouteArgs,

    /// How to show the position
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    names: NameArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Board,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let disks = limits::POSITION.admit(&self.disks)?;
        let position = position_after(disks, self.route.route()?, &self.moves)?;
        match self.format {
            Format::Text => {
                ensure!(
                    self.names.names.is_none(),
                    "only a board shows --names: add --format board"
                );
                output::result(format_args!("{position}\n"))
            }
            Format::Board => {
                output::result(hanoi_notation::board(&position, &self.names.for_pegs(3)?))
            }
        }
    }
}
