use std::path::PathBuf;

use anyhow::Result;
use hanoi_core::Tower;
use hanoi_notation::parse_number;
use hanoi_solvers::BigUint;

use crate::args::{NameArgs, RouteArgs};
use crate::limits::Limit;
use crate::{Status, output};

const LIMIT: Limit = Limit {
    disks: hanoi_page::LIMIT,
    purpose: "a page",
    advice: "`hanoi trace` goes to 12 disks, and `hanoi solve` to 64",
};

/// Write one HTML file that explains the algorithms, and lets a student play
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  hanoi page 4 -o hanoi.html
  hanoi page 3 --names left,middle,right -o hanoi.html

The page works offline, opened from disk."
)]
pub struct Args {
    /// The number of disks at which the page opens, from 1 to 8
    #[arg(value_name = "N", default_value = "3", value_parser = parse_number)]
    disks: BigUint,

    /// The file to write [default: stdout]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    route: RouteArgs,

    #[command(flatten)]
    names: NameArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let tower = Tower::along(LIMIT.admit(&self.disks)?, self.route.route()?)?;
        let page = hanoi_page::html(tower, &self.names.for_pegs(3)?.or_letters())?;
        output::result_to(self.output.as_deref(), page)
    }
}
