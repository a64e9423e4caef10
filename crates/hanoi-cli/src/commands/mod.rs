//! One module for each command: its arguments, and what it does with them.

mod check;
mod compare;
mod completions;
mod count;
mod draw;
mod explore;
mod grade;
mod homework;
mod lab;
mod lab_grade;
mod locate;
mod page;
mod quiz;
mod solve;
mod state;
mod trace;

use crate::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Count(count::Args),
    State(state::Args),
    Locate(locate::Args),
    Compare(compare::Args),
    Explore(explore::Args),
    Check(check::Args),
    Grade(grade::Args),
    Lab(lab::Args),
    Trace(trace::Args),
    Draw(draw::Args),
    Page(page::Args),
    Quiz(quiz::Args),
    Homework(homework::Args),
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
            Self::Check(args) => args.run(),
            Self::Grade(args) => args.run(),
            Self::Lab(args) => args.run(),
            Self::Trace(args) => args.run(),
            Self::Draw(args) => args.run(),
            Self::Page(args) => args.run(),
            Self::Quiz(args) => args.run(),
            Self::Homework(args) => args.run(),
            Self::Completions(args) => args.run(),
        }
    }
}
