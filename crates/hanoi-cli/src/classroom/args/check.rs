use anyhow::{Context, Result};
use hanoi_check::{Checker, Pattern};
use hanoi_notation::Template;
use hanoi_solvers::BigUint;

use crate::args::{NameArgs, PuzzleArgs};
use crate::{limits, output};

/// The flags that say how a list of moves is read and judged.
#[derive(clap::Args)]
pub struct CheckArgs {
    /// The wording of a move, with {from} and {to}, and perhaps {disk} and {step}
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pattern: Option<Template>,

    #[command(flatten)]
    names: NameArgs,

    /// Pass any legal solution, however long
    #[arg(long)]
    allow_longer: bool,

    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

impl CheckArgs {
    pub fn checker(&self, disks: &BigUint) -> Result<Checker> {
        let puzzle = self.puzzle.build(Some(disks), limits::MOVES)?;
        let names = self.names.for_pegs(puzzle.rules().pegs())?;
        let pattern = self.pattern.as_ref().map(Pattern::new);
        let pattern = pattern.transpose().context("--pattern")?;
        let checker = Checker::new(puzzle, &output::progress("Finding the minimum"))?;
        Ok(checker.reading(names, pattern).allowing_longer(self.allow_longer))
    }

    /// Whether none of the flags changes anything.
    pub fn is_plain(&self) -> bool {
        let reads_plainly = self.pattern.is_none() && self.names.names.is_none();
        reads_plainly && !self.allow_longer && self.puzzle.is_plain()
    }
}
