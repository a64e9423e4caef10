//! One module for each command: its arguments, and what it does with them.

mod compare;
mod completions;
mod count;
mod explore;
mod locate;
mod solve;
mod state;

use crate::{Status, classroom};

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Count(count::Args),
    State(state::Args),
    Locate(locate::Args),
    Compare(compare::Args),
    Explore(explore::Args),
    #[command(flatten)]
    Classroom(classroom::Command),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Status> {
        if matches!(self, Self::Explore(_)) {
            crate::threads::start(None)?;
        }
        match self {
            Self::Solve(args) => args.run(),
            Self::Count(args) => args.run(),
            Self::State(args) => args.run(),
            Self::Locate(args) => args.run(),
            Self::Compare(args) => args.run(),
            Self::Explore(args) => args.run(),
            Self::Classroom(command) => command.run(),
            Self::Completions(args) => args.run(),
        }
    }
}
