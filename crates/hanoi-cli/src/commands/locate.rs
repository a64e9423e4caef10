use anyhow::Result;
use hanoi_core::Position;
use hanoi_notation::parse_position;
use hanoi_solvers::closed_form::step_of;

use crate::args::RouteArgs;
use crate::{Status, output};

/// Find after how many moves the shortest solution reaches a position
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi locate 6,3,2,1/5,4/8,7
  hanoi locate '[[3],[],[2,1]]' --to 2

The status is 1 if the shortest solution never passes through the position.")]
pub struct Args {
    /// Three pegs from left to right, each from the bottom up, as in 3,1/2/
    #[arg(value_parser = position)]
    position: Position,

    #[command(flatten)]
    route: RouteArgs,
}

fn position(text: &str) -> Result<Position> {
    let position = parse_position(text).map_err(crate::limits::explain)?;
    position.fits(3, position.disks())?;
    Ok(position)
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let route = self.route.route()?;
        if let Some(step) = step_of(&self.position, route) {
            return output::result(format_args!("{step}\n"));
        }
        output::remark(format_args!(
            "the shortest solution from peg {} to peg {} never passes through this position",
            route.from(),
            route.to(),
        ));
        Ok(Status::No)
    }
}
