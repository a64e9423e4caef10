use std::path::PathBuf;

use anyhow::{Context, Result};
use hanoi_sandbox::{Isolation, Runner};

use crate::classroom::interrupt;

/// The flags that say what students' programs may reach.
#[derive(clap::Args)]
pub struct SafetyArgs {
    /// Let programs read this file or folder too, if their tools need it
    #[arg(long, value_name = "PATH")]
    allow_read: Vec<PathBuf>,

    /// Let programs read, write and connect to all that you can
    #[arg(long)]
    unconfined: bool,
}

impl SafetyArgs {
    pub fn runner(&self) -> Result<Runner> {
        let isolation = if self.unconfined { Isolation::Unconfined } else { Isolation::Confined };
        Ok(Runner::new(isolation, interrupt::flag()?)?)
    }

    pub fn readable(&self) -> Result<Vec<PathBuf>> {
        let absolute = |path: &PathBuf| {
            path.canonicalize().with_context(|| format!("--allow-read {}", path.display()))
        };
        self.allow_read.iter().map(absolute).collect()
    }
}
