//! Flags that several commands share.

pub mod choices;
mod puzzle;
mod race;

use anyhow::{Context, Result, ensure};
use hanoi_core::{Peg, Route};
use hanoi_notation::{Names, parse_number, parse_peg};
pub use puzzle::{PuzzleArgs, admit_presumption, admit_presumption_advising};
pub use race::{RaceFormatArgs, parse_rounds};

/// Where a tower on three pegs starts and ends.
#[derive(clap::Args)]
pub struct RouteArgs {
    /// The peg on which the tower starts: 1, 2, 3 or A, B, C
    #[arg(long, value_name = "PEG", default_value = "1", value_parser = parse_peg)]
    pub from: Peg,

    /// The peg on which the tower ends
    #[arg(long, value_name = "PEG", default_value = "3", value_parser = parse_peg)]
    pub to: Peg,
}

impl RouteArgs {
    pub fn route(&self) -> Result<Route> {
        ensure!(
            self.from != self.to,
            "the start and the goal are both peg {}: choose different pegs with --from and --to",
            self.from
        );
        Route::new(self.from, self.to).context("--from and --to")
    }
}

/// What the pegs are called.
#[derive(clap::Args)]
pub struct NameArgs {
    /// What the pegs are called, from left to right
    #[arg(long, value_name = "A,B,C", allow_hyphen_values = true)]
    pub names: Option<Names>,
}

impl NameArgs {
    pub fn for_pegs(&self, pegs: usize) -> Result<Names> {
        self.names.clone().unwrap_or_default().for_pegs(pegs).context("--names")
    }
}

/// The form of a report.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}

/// Reads a number of moves. No solution has 2¹²⁸, so any larger number means the same as that.
pub fn steps(text: &str) -> Result<u128> {
    Ok(parse_number(text)?.try_into().unwrap_or(u128::MAX))
}
