//! What takes the place of the classroom's commands in a build without the feature `classroom`.

use std::ffi::OsString;

use anyhow::{Result, bail};

use crate::Status;

/// This build runs no student's program, so it is never asked to launch one.
pub fn launch_if_asked() {}

#[derive(clap::Subcommand)]
pub enum Command {
    Check(Ignored),
    Grade(Ignored),
    Lab(Ignored),
    Trace(Ignored),
    Draw(Ignored),
    Page(Ignored),
    Quiz(Ignored),
    Homework(Ignored),
}

/// A classroom command, which this build leaves out
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Ignored {
    #[arg(allow_hyphen_values = true, hide = true)]
    arguments: Vec<OsString>,
}

impl Command {
    pub fn run(self) -> Result<Status> {
        bail!(
            "this build leaves out the classroom's commands: for the full one, run \
             `cargo install --locked --path crates/hanoi-cli` in a clone"
        )
    }
}
