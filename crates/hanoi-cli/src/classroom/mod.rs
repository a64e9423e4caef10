//! The classroom's commands. They are built only with the feature `classroom`.

mod args;
mod check;
mod draw;
mod grade;
mod homework;
mod interrupt;
mod lab;
mod lab_grade;
mod page;
mod quiz;
mod trace;

pub use hanoi_sandbox::launch_if_asked;

use crate::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Args),
    Grade(grade::Args),
    Lab(lab::Args),
    Trace(trace::Args),
    Draw(draw::Args),
    Page(page::Args),
    Quiz(quiz::Args),
    Homework(homework::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Status> {
        let outcome = match self {
            Self::Check(args) => args.run(),
            Self::Grade(args) => args.run(),
            Self::Lab(args) => args.run(),
            Self::Trace(args) => args.run(),
            Self::Draw(args) => args.run(),
            Self::Page(args) => args.run(),
            Self::Quiz(args) => args.run(),
            Self::Homework(args) => args.run(),
        };
        outcome.or_else(
            |error| if interrupt::has_come() { Ok(Status::Interrupted) } else { Err(error) },
        )
    }
}
